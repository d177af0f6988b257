//! Words on a drawing, and the room that they take. Sizes are in millimetres of paper.

use super::canvas::{INK, number, pair};
use crate::geometry::{Frame, Index, Rect, Ring, V2, angle_of, ring};

/// The size of dimensions and of most other words.
pub const TEXT: f64 = 2.4;
/// The least that is easily read in print.
pub const SMALL: f64 = 2.0;
/// This many like things, such as the hips or the sides of a turret, share a label.
pub const MANY_ALIKE: usize = 5;
/// The face whose widths [`width_of`] knows, and those that have the same.
pub const FONT: &str = r#"Helvetica, Arial, 'Liberation Sans', sans-serif"#;
/// From one line to the next, as a share of the size.
const LEADING: f64 = 1.2;
const MARGIN: f64 = 0.2;
/// Words are set at this size and scaled down, since some viewers refuse tiny font sizes.
pub const SET_AT: f64 = 16.0;

/// One or more lines that are centred over one another.
#[derive(Clone)]
pub struct Label {
    /// Each with its size.
    lines: Vec<(String, f64)>,
    /// The way that it reads.
    way: V2,
    colour: &'static str,
    /// Whether its first line is.
    is_bold: bool,
    is_from_left: bool,
    is_backed: bool,
}

/// As a share of the size. It errs on the wide side.
fn width_of(letter: char) -> f64 {
    match letter {
        ' ' | '.' | ',' | ':' | ';' | '/' | '!' | '\'' | '′' | 'i' | 'j' | 'l' | 't' | 'f' | 'I' | '·' => 0.29,
        'r' | '(' | ')' | '-' | '²' | '″' | '°' => 0.4,
        'm' | 'w' | 'M' | 'W' | '%' | '@' => 1.0,
        'A'..='Z' | 'À'..='Þ' | '&' | '©' => 0.78,
        ..='ÿ' | '−' | '–' => 0.59,
        ..='ӿ' => 0.85,
        _ => 1.3,
    }
}

fn width(text: &str, size: f64) -> f64 {
    text.chars().map(width_of).sum::<f64>() * size
}

/// Text as text. Characters that XML cannot hold are left out.
pub fn escape(text: &str) -> String {
    let allowed: String =
        text.chars().filter(|&letter| !letter.is_control() && !matches!(letter, '\u{fffe}' | '\u{ffff}')).collect();
    allowed.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// As much of a text as fits a width, with a mark if that is not all.
pub fn shortened(text: &str, size: f64, room: f64) -> String {
    if width(text, size) <= room {
        return text.to_owned();
    }
    let mut left = room - width("…", size);
    let fitting = text.chars().take_while(|&letter| {
        left -= width_of(letter) * size;
        left >= 0.0
    });
    fitting.chain(['…']).collect()
}

/// A text in lines that fit a width.
pub fn wrapped(text: &str, size: f64, room: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut().filter(|line| width(line, size) + width(" ", size) + width(word, size) <= room) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(shortened(word, size, room)),
        }
    }
    lines
}

impl Label {
    pub fn new(text: impl Into<String>, size: f64) -> Self {
        Self {
            lines: vec![(text.into(), size)],
            way: V2::X,
            colour: INK,
            is_bold: false,
            is_from_left: false,
            is_backed: false,
        }
    }

    pub fn with_line(mut self, text: impl Into<String>, size: f64) -> Self {
        self.lines.push((text.into(), size));
        self
    }

    /// It reads from the bottom or the right of the sheet, whichever way the line runs.
    pub fn along(self, direction: V2) -> Self {
        let is_forward = direction.dot(V2::new(1.0, -0.01)) > 0.0;
        Self { way: if is_forward { direction } else { -direction }, ..self }
    }

    pub fn flush_left(self) -> Self {
        Self { is_from_left: true, ..self }
    }

    /// It blanks out the lines that would strike through it.
    pub fn backed(self) -> Self {
        Self { is_backed: true, ..self }
    }

    pub fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub fn coloured(self, colour: &'static str) -> Self {
        Self { colour, ..self }
    }

    /// The way from its foot to its head.
    pub fn up(&self) -> V2 {
        -self.way.perp()
    }

    pub fn size(&self) -> V2 {
        let widest = self.lines.iter().map(|(text, size)| width(text, *size)).fold(0.0, f64::max);
        let height: f64 = self.lines.iter().map(|(_, size)| size * LEADING).sum();
        V2::new(widest * if self.is_bold { 1.1 } else { 1.0 } + 2.0 * MARGIN, height)
    }

    /// `mm` is what a millimetre of paper stands for.
    pub fn outline(&self, at: V2, mm: f64) -> Ring {
        let half = self.size() * mm / 2.0;
        Frame { origin: at, right: self.way }.ring(Rect { min: -half, max: half })
    }
}

/// Those that have been written.
#[derive(Default)]
pub struct Labels {
    elements: Vec<String>,
    taken: Vec<Ring>,
    index: Index,
}

impl Labels {
    /// The outline must be convex.
    pub fn reserve(&mut self, outline: Ring) {
        self.index.change(self.taken.len() as u32, None, Some(&Rect::around(outline.iter().copied()).at(0.0)));
        self.taken.push(outline);
    }

    pub fn is_clear(&self, outline: &Ring) -> bool {
        let mut is_clear = true;
        self.index.touching(&Rect::around(outline.iter().copied()).at(0.0), &mut |number| {
            let other = &self.taken[number as usize];
            is_clear &= ring::has_parting_edge(outline, other) || ring::has_parting_edge(other, outline);
        });
        is_clear
    }

    pub fn add(&mut self, label: &Label, at: V2, mm: f64) {
        self.reserve(label.outline(at, mm));
        let (frame, half) = (Frame { origin: at, right: label.way }, label.size() / 2.0);
        if label.is_backed {
            let corners: Vec<String> =
                frame.ring(Rect { min: -half * mm * 0.9, max: half * mm * 0.9 }).into_iter().map(pair).collect();
            self.elements.push(format!(r#"<path d="M{}Z" fill="white" stroke="none"/>"#, corners.join("L")));
        }
        let start = if label.is_from_left { MARGIN - half.x } else { 0.0 };
        let mut top = -half.y;
        for (index, (text, size)) in label.lines.iter().enumerate() {
            let middle = pair(frame.place(V2::new(start, top + size * LEADING / 2.0) * mm));
            let (degrees, scale) = (number(angle_of(label.way).to_degrees()), size * mm / SET_AT);
            let weight = if label.is_bold && index == 0 { r#" font-weight="bold""# } else { "" };
            let anchor = if label.is_from_left { r#" text-anchor="start""# } else { "" };
            self.elements.push(format!(
                r#"<text transform="translate({middle}) rotate({degrees}) scale({scale:.6})" y="5.6" fill="{}"{weight}{anchor}>{}</text>"#,
                label.colour,
                escape(text)
            ));
            top += size * LEADING;
        }
    }

    /// Each has a white rim, so that it can be read over furniture and lines.
    pub fn into_elements(self) -> Vec<String> {
        let rimmed = r#"<g stroke="white" stroke-width="3.5" paint-order="stroke">"#;
        [vec![rimmed.to_owned()], self.elements, vec!["</g>".to_owned()]].concat()
    }
}
