//! A drawing on its paper, with a title block, a scale bar and true north. Sizes are in millimetres of paper.

use super::canvas::{Canvas, FAINT, INK, Pen, number, pair};
use super::label::{FONT, Label, SET_AT, SMALL, TEXT, escape, shortened, wrapped};
use super::subject::Subject;
use super::{Drawing, Paper, paper};
use crate::geometry::{Frame, Rect, Region, V2};
use crate::lot::{Units, phrase};

/// From the paper's edge to the border. No printer needs more.
const MARGIN: f64 = 8.0;
/// From the border to the drawing.
const PADDING: f64 = 3.0;
const BLOCK_HEIGHT: f64 = 15.0;
/// Of the cells for the scale, for north and for the sheet's number.
const CELLS: [f64; 3] = [62.0, 17.0, 34.0];
const NARROWEST: f64 = 190.0;
const NOTE_HEIGHT: f64 = 2.7;
const MOST_NOTES: usize = 8;

/// What the title block says.
#[derive(Default)]
pub struct Heading {
    pub title: String,
    pub project: String,
    pub date: String,
    /// Such as "2 / 9".
    pub number: String,
    pub paper: Option<Paper>,
    pub has_north: bool,
    pub has_scale: bool,
}

/// What the drawing has asked to be said, and then the lot's attribution, in lines.
fn notes(subject: &Subject, canvas: &Canvas, paper_width: f64) -> Vec<String> {
    let mut notes = canvas.notes.clone();
    if canvas.left_out > 0 {
        let count = canvas.left_out;
        notes.push(subject.say(phrase!("Labels left out for lack of room: {count}. A larger scale has more.", count)));
    }
    if subject.chosen.is_some() {
        notes.push(subject.say(phrase!("Only a selection is drawn.")));
    }
    let room = paper_width - 2.0 * (MARGIN + PADDING);
    let credit = subject.lot.settings().attribution.as_deref().unwrap_or_default();
    let mut lines = [wrapped(&notes.join(" "), SMALL, room), wrapped(credit, SMALL, room)].concat();
    lines.truncate(MOST_NOTES);
    lines
}

/// What is left of a paper for the drawing.
pub fn room_on(subject: &Subject, canvas: &Canvas, paper: V2) -> V2 {
    let notes = notes(subject, canvas, paper.x).len() as f64 * NOTE_HEIGHT;
    paper - 2.0 * (MARGIN + PADDING) - V2::Y * (BLOCK_HEIGHT + notes)
}

/// What has been drawn, on paper.
pub fn size_of(canvas: &Canvas) -> V2 {
    if canvas.drawn.is_empty() { V2::ZERO } else { canvas.drawn.size() / canvas.mm(1.0) }
}

struct Sheet<'a> {
    subject: &'a Subject,
    canvas: Canvas,
    /// Where the paper's top left corner is in the drawing.
    corner: V2,
}

impl Sheet<'_> {
    fn at(&self, on_paper: V2) -> V2 {
        self.corner + on_paper * self.canvas.mm(1.0)
    }

    fn rectangle(&mut self, class: &str, on_paper: Rect, colour: &str, pen: Pen) {
        let rect = Rect { min: self.at(on_paper.min), max: self.at(on_paper.max) };
        self.canvas.fill(class, &rect.into(), colour, pen);
    }

    /// From the left of a cell, this far down it.
    fn write(&mut self, cell: Rect, down: f64, text: &str, size: f64, is_bold: bool) {
        if !text.is_empty() {
            let label = Label::new(shortened(text, size * 1.1, cell.size().x - 5.0), size);
            self.canvas.write_from(&if is_bold { label.bold() } else { label }, self.at(cell.min + V2::new(2.0, down)));
        }
    }

    fn draw_scale(&mut self, cell: Rect, paper: Option<Paper>) {
        const STEPS: u32 = 4;
        let subject = self.subject;
        let units = subject.lettering.units;
        let scale = paper::name_of(self.canvas.scale, &subject.lettering);
        let text = paper.map_or(scale.clone(), |paper| {
            subject.say(phrase!("{scale} on {paper}", scale, paper = paper.to_string()))
        });
        self.write(cell, 3.4, &text, 2.8, true);

        // The longest round step that fits.
        let unit = units.of_length().size() / self.canvas.mm(1.0);
        let round = (-2..6).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
        let step = round.rev().find(|step| step * unit * f64::from(STEPS) <= cell.size().x - 14.0).unwrap_or(0.01);
        for index in 0..=STEPS {
            let start = cell.min + V2::new(4.0 + f64::from(index) * step * unit, 7.0);
            if index < STEPS {
                let colour = if index % 2 == 0 { INK } else { "#fff" };
                self.rectangle(
                    "scale-bar",
                    Rect { min: start, max: start + V2::new(step * unit, 1.6) },
                    colour,
                    Pen::THIN,
                );
            }
            let sign = if index < STEPS {
                ""
            } else if units == Units::Metric {
                " m"
            } else {
                " ft"
            };
            let figure = subject.lettering.lexicon.figure(number(f64::from(index) * step)) + sign;
            if index % 2 == 0 {
                self.canvas.write(&Label::new(figure, SMALL), self.at(start + V2::Y * 4.0));
            }
        }
    }

    fn draw_north(&mut self, cell: Rect) {
        let compass = Frame::new(cell.centre(), self.subject.lot.settings().own_bearing(0.0));
        let needle =
            [(0.0, -2.6), (1.8, 4.4), (0.0, 3.0), (-1.8, 4.4)].map(|corner| self.at(compass.place(corner.into())));
        self.canvas.fill("north", &Region::simple(needle.into()), INK, Pen::NONE);
        let label = Label::new(self.subject.say(phrase!("N")), 3.0).bold();
        self.canvas.write(&label, self.at(compass.place(V2::NEG_Y * 4.8)));
    }

    fn draw_block(&mut self, heading: &Heading, border: Rect) {
        let mut rest = Rect { min: V2::new(border.min.x, border.max.y - BLOCK_HEIGHT), ..border };
        self.rectangle("title-block", rest, "none", Pen::MEDIUM);
        let [scale, north, number] = CELLS;
        let mut cell = |sheet: &mut Self, width: f64| {
            let cell = Rect { min: V2::new(rest.max.x - width, rest.min.y), ..rest };
            sheet.rectangle("title-block", cell, "none", Pen::THIN);
            rest.max.x = cell.min.x;
            cell
        };
        if heading.paper.is_some() {
            let number = cell(self, number);
            self.write(number, 5.0, &heading.number, 3.6, true);
            self.write(number, 10.6, &heading.date, TEXT, false);
        }
        if heading.has_north {
            let north = cell(self, north);
            self.draw_north(north);
        }
        if heading.has_scale {
            let scale = cell(self, scale);
            self.draw_scale(scale, heading.paper);
        }
        self.write(rest, 5.0, &heading.title, 4.4, true);
        self.write(rest, 10.8, &heading.project, 2.8, false);
    }
}

/// The SVG of a drawing in the middle of a paper.
pub fn finish(subject: &Subject, canvas: Canvas, heading: &Heading, paper: V2) -> String {
    let mm = canvas.mm(1.0);
    let notes = notes(subject, &canvas, paper.x);
    let room = room_on(subject, &canvas, paper);
    let middle = if canvas.drawn.is_empty() { V2::ZERO } else { canvas.drawn.centre() };
    let corner = middle - (room / 2.0 + MARGIN + PADDING) * mm;
    let border = Rect { min: V2::splat(MARGIN), max: paper - MARGIN };
    let mut sheet = Sheet { subject, canvas, corner };
    sheet.rectangle("border", border, "none", Pen::ink(0.35));
    sheet.draw_block(heading, border);
    for (note, above) in notes.iter().rev().zip(0..) {
        let start = V2::new(border.min.x + 2.0, border.max.y - BLOCK_HEIGHT - 2.0 - f64::from(above) * NOTE_HEIGHT);
        sheet.canvas.write_from(&Label::new(note, SMALL).coloured("#565c66"), sheet.at(start));
    }
    let view = format!("{} {}", pair(corner), pair(paper * mm));
    let size = paper.map(|side| (side * 100.0).round() / 100.0);
    let frame = format!(r#"width="{}mm" height="{}mm" viewBox="{view}""#, size.x, size.y);
    let style = format!(
        r#"fill-rule="evenodd" stroke="{FAINT}" stroke-linejoin="round" font-family="{FONT}" font-size="{SET_AT}" text-anchor="middle""#
    );
    let white = format!(
        r#"<path d="M{}h{}v{}h-{1}Z" fill="white" stroke="none"/>"#,
        pair(corner),
        number(paper.x * mm),
        number(paper.y * mm)
    );
    let (title, elements) = (escape(&heading.title), sheet.canvas.into_elements());
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" {frame} {style}>\n<title>{title}</title>\n{white}\n{elements}\n</svg>\n"
    )
}

/// The SVG of a drawing on a paper that is just large enough.
pub fn alone(subject: &Subject, drawing: &dyn Drawing, scale: f64) -> String {
    let mut canvas = Canvas::new(scale);
    drawing.draw(subject, &mut canvas);
    let wanted = (size_of(&canvas) + 2.0 * PADDING).ceil();
    let mut paper = V2::new((wanted.x + 2.0 * (MARGIN + PADDING)).max(NARROWEST), 0.0);
    paper.y = wanted.y - room_on(subject, &canvas, paper).y;
    let heading =
        Heading { title: drawing.title(subject), has_north: drawing.is_plan(), has_scale: true, ..Heading::default() };
    finish(subject, canvas, &heading, paper)
}
