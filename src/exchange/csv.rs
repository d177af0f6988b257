//! The roof report for a spreadsheet.

use super::svg::{FOOT, Lettering, Units};
use crate::construct::roof::Report;
use crate::geometry::gradient_of;
use crate::lot::{Lot, Phrase, Result, phrase};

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
    assumed: String,
}

/// A line for each slope, one for the total area, one for each kind of edge, and one for the attribution.
pub fn roof_report(lot: &Lot, report: &Report, Lettering { units, lexicon }: &Lettering) -> Result<String> {
    let (unit, metres) = if *units == Units::Metric { ("m", 1.0) } else { ("ft", FOOT) };
    let figure = |value: f64, decimals: i32| lexicon.figure(rounded(value, decimals));
    let area = |square_metres: f64| figure(square_metres / (metres * metres), 3);
    let cell = |phrase: Phrase| as_text(lexicon.say(phrase));
    let mut rows = vec![Row {
        item: cell(phrase!("item")),
        roof: cell(phrase!("roof")),
        id: cell(phrase!("id")),
        face: cell(phrase!("face")),
        area: cell(phrase!("area ({unit}2)", unit)),
        pitch: cell(phrase!("pitch (degrees)")),
        rise_in_12: cell(phrase!("rise in 12")),
        azimuth: cell(phrase!("azimuth (degrees)")),
        length: cell(phrase!("length ({unit})", unit)),
        assumed: cell(phrase!("assumed")),
    }];
    for face in &report.faces {
        rows.push(Row {
            item: cell(phrase!("slope")),
            roof: cell(lot.title_of(face.roof)?),
            id: face.roof.to_string(),
            face: face.face.to_string(),
            area: area(face.area),
            pitch: figure(face.pitch, 3),
            rise_in_12: figure(12.0 * gradient_of(face.pitch), 1),
            azimuth: face.azimuth.map(|azimuth| figure(azimuth, 3)).unwrap_or_default(),
            assumed: cell(if face.assumed { phrase!("yes") } else { phrase!("no") }),
            ..Row::default()
        });
    }
    rows.push(Row { item: cell(phrase!("total")), area: area(report.area), ..Row::default() });
    for (kind, length) in &report.lengths {
        let item = cell(Phrase::naming("edge", kind.to_string()));
        rows.push(Row { item, length: figure(length / metres, 3), ..Row::default() });
    }
    if let Some(credit) = lot.settings().attribution.clone() {
        rows.push(Row { item: cell(phrase!("source")), roof: as_text(credit), ..Row::default() });
    }
    Ok(write(&rows, lexicon.has_decimal_comma))
}

fn write(rows: &[Row], has_decimal_comma: bool) -> String {
    let mut format = csv::WriterBuilder::new();
    // Where a comma is the decimal mark, a spreadsheet splits cells at semicolons. As the comment mark, the other of
    // the two gets quoted as well.
    let [delimiter, other] = if has_decimal_comma { *b";," } else { *b",;" };
    format.has_headers(false).terminator(csv::Terminator::CRLF).delimiter(delimiter).comment(Some(other));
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
