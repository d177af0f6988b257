//! Tables: the slopes of the roof plan, and the doors and windows of the floor plans. Sizes are in millimetres of paper.

use super::canvas::{Canvas, Pen};
use super::label::{Label, TEXT, shortened};
use super::subject::Subject;
use crate::geometry::V2;
use crate::lot::{Phrase, phrase};

const ROW: f64 = 4.4;
const PADDING: f64 = 3.0;
const WIDEST_CELL: f64 = 46.0;
const BETWEEN_TABLES: V2 = V2::new(10.0, 6.0);
/// Its title and its headings.
const HEAD_ROWS: usize = 2;

#[derive(Clone)]
pub struct Table {
    title: String,
    headings: Vec<String>,
    rows: Vec<Vec<String>>,
}

impl Table {
    fn new(subject: &Subject, title: Phrase, headings: &[Phrase], rows: Vec<Vec<String>>) -> Self {
        let fitted = |row: Vec<String>| row.iter().map(|cell| shortened(cell, TEXT, WIDEST_CELL)).collect();
        Self {
            title: shortened(&subject.say(title), TEXT, WIDEST_CELL),
            headings: fitted(headings.iter().map(|heading| subject.say(heading.clone())).collect()),
            rows: rows.into_iter().map(fitted).collect(),
        }
    }

    fn widths(&self) -> Vec<f64> {
        let of_column = |(index, heading): (usize, &String)| {
            let cells = self.rows.iter().map(|row| Label::new(&row[index], TEXT).size().x);
            cells.fold(Label::new(heading, TEXT).bold().size().x, f64::max) + PADDING
        };
        self.headings.iter().enumerate().map(of_column).collect()
    }

    fn size(&self) -> V2 {
        V2::new(self.widths().iter().sum(), (self.rows.len() + HEAD_ROWS) as f64 * ROW)
    }

    /// With its top left corner at a point of the drawing.
    pub fn draw(&self, canvas: &mut Canvas, corner: V2) {
        let (widths, mm) = (self.widths(), canvas.mm(1.0));
        let width: f64 = widths.iter().sum();
        canvas.write_from(&Label::new(&self.title, 3.0).bold(), corner + V2::Y * 0.4 * ROW * mm);
        for (index, row) in std::iter::once(&self.headings).chain(&self.rows).enumerate() {
            let mut at = corner + V2::Y * (index as f64 + 1.5) * ROW * mm;
            let rule = at + V2::Y * 0.5 * ROW * mm;
            canvas.line("rule", &[rule, rule + V2::X * width * mm], if index == 0 { Pen::MEDIUM } else { Pen::HAIR });
            for (cell, width) in row.iter().zip(&widths) {
                let label = Label::new(cell, TEXT);
                canvas.write_from(&if index == 0 { label.bold() } else { label }, at);
                at.x += width * mm;
            }
        }
    }
}

pub fn of_slopes(subject: &Subject) -> Table {
    let lettering = &subject.lettering;
    let mut rows = Vec::new();
    for slope in &subject.slopes {
        let azimuth = slope.azimuth.map(|azimuth| format!("{}°", azimuth.round() % 360.0)).unwrap_or_default();
        let [pitch, area] = [lettering.pitch(slope.pitch), lettering.area(slope.area)];
        rows.push(vec![slope.letter.clone(), pitch, azimuth, area, lettering.material(slope.material)]);
    }
    let total = lettering.area(subject.slopes.iter().map(|slope| slope.area).sum());
    if !rows.is_empty() {
        rows.push(vec![subject.say(phrase!("Total")), String::new(), String::new(), total, String::new()]);
    }
    let headings = [phrase!("Slope"), phrase!("Pitch"), phrase!("Azimuth"), phrase!("Area"), phrase!("Material")];
    Table::new(subject, phrase!("Slopes"), &headings, rows)
}

pub fn of_openings(subject: &Subject) -> Table {
    let mut rows = Vec::new();
    for like in &subject.openings {
        let size = subject.lettering.size([like.width.get(), like.height.get()]);
        rows.push(vec![like.mark.clone(), subject.say(like.title()), size, like.count.to_string()]);
    }
    let headings = [phrase!("Mark"), phrase!("Design"), phrase!("Width × height"), phrase!("Quantity")];
    Table::new(subject, phrase!("Doors and windows"), &headings, rows)
}

/// Sets tables out in columns on as many pages of this size as they need. Each piece comes with its corner.
pub fn paginate(tables: Vec<Table>, room: V2) -> Vec<Vec<(V2, Table)>> {
    let mut pages: Vec<Vec<(V2, Table)>> = Vec::new();
    // No page has been begun, which is as if one were full.
    let mut at = room;
    let mut right = room.x;
    for mut table in tables {
        while !table.rows.is_empty() {
            let rows_fitting = |top: f64| (((room.y - top) / ROW) as usize).saturating_sub(HEAD_ROWS);
            let width = table.size().x;
            if rows_fitting(at.y) < table.rows.len().min(4) {
                at = V2::new(right + BETWEEN_TABLES.x, 0.0);
            }
            if at.x + width > room.x {
                (at, right) = (V2::ZERO, 0.0);
                pages.push(Vec::new());
            }
            let rest = table.rows.split_off(rows_fitting(at.y).clamp(1, table.rows.len()));
            let piece = Table { rows: std::mem::replace(&mut table.rows, rest), ..table.clone() };
            let (corner, size) = (at, piece.size());
            (at.y, right) = (at.y + size.y + BETWEEN_TABLES.y, right.max(at.x + size.x));
            pages.last_mut().expect("a page has been begun").push((corner, piece));
        }
    }
    pages
}
