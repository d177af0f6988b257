//! The roof report for a spreadsheet.

use super::svg::{FOOT, Units};
use crate::construct::roof::Report;
use crate::geometry::gradient_of;
use crate::lot::{Lot, Result};

/// One line of the sheet. A cell that does not apply stays empty.
#[derive(Default, serde::Serialize)]
struct Row {
    item: String,
    roof: String,
    id: String,
    face: String,
    area: String,
    pitch: String,
    rise_in_12: String,
    azimuth: String,
    length: String,
    assumed: &'static str,
}

/// A line for each slope, one for the total area, and one for each kind of edge.
pub fn roof_report(lot: &Lot, report: &Report, units: Units) -> Result<String> {
    let (unit, metres) = if units == Units::Metric { ("m", 1.0) } else { ("ft", FOOT) };
    let area = |square_metres: f64| rounded(square_metres / (metres * metres), 3);
    let mut rows = vec![Row {
        item: "item".into(),
        roof: "roof".into(),
        id: "id".into(),
        face: "face".into(),
        area: format!("area ({unit}2)"),
        pitch: "pitch (degrees)".into(),
        rise_in_12: "rise in 12".into(),
        azimuth: "azimuth (degrees)".into(),
        length: format!("length ({unit})"),
        assumed: "assumed",
    }];
    for face in &report.faces {
        rows.push(Row {
            item: "slope".into(),
            roof: as_text(lot.title_of(face.roof)?),
            id: face.roof.to_string(),
            face: face.face.to_string(),
            area: area(face.area),
            pitch: rounded(face.pitch, 3),
            rise_in_12: rounded(12.0 * gradient_of(face.pitch), 1),
            azimuth: face.azimuth.map(|azimuth| rounded(azimuth, 3)).unwrap_or_default(),
            assumed: if face.assumed { "yes" } else { "no" },
            ..Row::default()
        });
    }
    rows.push(Row { item: "total".into(), area: area(report.area), ..Row::default() });
    for (kind, length) in &report.lengths {
        rows.push(Row { item: kind.to_string(), length: rounded(length / metres, 3), ..Row::default() });
    }
    Ok(write(&rows))
}

fn write(rows: &[Row]) -> String {
    let mut format = csv::WriterBuilder::new();
    // Where a comma is the decimal mark, a spreadsheet splits cells at semicolons. As the comment mark, it gets quoted.
    format.has_headers(false).terminator(csv::Terminator::CRLF).comment(Some(b';'));
    // The byte-order mark tells a spreadsheet that it is UTF-8.
    let mut writer = format.from_writer(Vec::from("\u{feff}"));
    for row in rows {
        writer.serialize(row).expect("memory takes any write");
    }
    String::from_utf8(writer.into_inner().expect("memory takes any write")).expect("every cell is text")
}

/// To at most this many decimals, with no zeros at the end. It rounds as the page does.
fn rounded(value: f64, decimals: i32) -> String {
    let scale = 10_f64.powi(decimals);
    let scaled = value * scale;
    // Scaling must not make an exact half of what was just under one.
    let was_rounded_up = value.mul_add(scale, -scaled) < 0.0;
    let whole = if was_rounded_up { scaled.next_down().round() } else { scaled.round() };
    // Adding zero turns -0 into 0.
    (whole / scale + 0.0).to_string()
}

/// A name that a spreadsheet would run as a formula is marked as text.
fn as_text(name: String) -> String {
    let is_formula = name.trim_start().starts_with(['=', '+', '-', '@']) || name.starts_with(['\t', '\r']);
    if is_formula { format!("'{name}") } else { name }
}
