//! The roof report and the order list for a spreadsheet.

use crate::construct::roof::Report;
use crate::geometry::gradient_of;
use crate::lot::{FOOT, Id, Lot, OrderUnit, Phrase, Result, Units, phrase};
use crate::quantities::{Lettering, OrderList};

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

/// One line of an order.
#[derive(Default, serde::Serialize)]
struct OrderRow {
    group: String,
    item: String,
    detail: String,
    quantity: String,
    unit: String,
    price: String,
    cost: String,
}

/// What a list calls a unit.
fn name_of(unit: OrderUnit) -> Phrase {
    match unit {
        OrderUnit::Metre => Phrase::verbatim("m"),
        OrderUnit::Foot => Phrase::verbatim("ft"),
        OrderUnit::SquareMetre => Phrase::verbatim("m²"),
        OrderUnit::SquareFoot => Phrase::verbatim("ft²"),
        OrderUnit::Square => phrase!("squares"),
        OrderUnit::Piece => phrase!("pcs"),
    }
}

/// A line that says what the list covers, one for each thing to order, one for the total, and one for the attribution.
/// `ids` are those that it was made for.
pub fn order_list(lot: &Lot, list: &OrderList, ids: &[Id], Lettering { lexicon, .. }: &Lettering) -> String {
    const MOST_NAMED: usize = 5;
    let figure = |value: f64| lexicon.figure(rounded(value, 4));
    let cell = |phrase: Phrase| as_text(lexicon.say(phrase));
    let heading = OrderRow {
        group: cell(phrase!("group")),
        item: cell(phrase!("item")),
        detail: cell(phrase!("detail")),
        quantity: cell(phrase!("quantity")),
        unit: cell(phrase!("unit")),
        price: cell(phrase!("unit price")),
        cost: cell(phrase!("cost")),
    };
    let covered = if list.covers == "lot" { phrase!("the whole lot") } else { phrase!("a selection") };
    let titles = ids.iter().filter_map(|&id| lot.title_of(id).ok()).map(|title| lexicon.say(title));
    let mut named: Vec<String> = titles.take(MOST_NAMED).collect();
    named.extend((ids.len() > MOST_NAMED).then(|| "…".to_owned()));
    let detail = as_text(named.join(", "));
    let mut rows =
        vec![heading, OrderRow { group: cell(phrase!("covers")), item: cell(covered), detail, ..OrderRow::default() }];
    for group in &list.groups {
        rows.extend(group.lines.iter().map(|line| OrderRow {
            group: as_text(group.title.clone()),
            item: as_text(line.title.clone()),
            detail: as_text(line.detail.clone()),
            quantity: figure(line.quantity),
            unit: cell(name_of(line.unit)),
            price: line.price.map(figure).unwrap_or_default(),
            cost: line.cost.map(figure).unwrap_or_default(),
        }));
    }
    rows.push(OrderRow { group: cell(phrase!("total")), cost: figure(list.total), ..OrderRow::default() });
    if let Some(credit) = lot.settings().attribution.clone() {
        rows.push(OrderRow { group: cell(phrase!("source")), item: as_text(credit), ..OrderRow::default() });
    }
    write(&rows, lexicon.has_decimal_comma)
}

fn write(rows: &[impl serde::Serialize], has_decimal_comma: bool) -> String {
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
