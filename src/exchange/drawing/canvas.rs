//! A drawing on its way to SVG. Places are in metres with y down the page, and pens and words in millimetres of paper.

use super::label::{Label, Labels};
use crate::geometry::{Frame, Rect, Region, Segment, V2, heading};

pub const INK: &str = "#22262b";
pub const FAINT: &str = "#8a9099";

/// How a line is drawn.
#[derive(Clone, Copy)]
pub struct Pen {
    pub width: f64,
    pub colour: &'static str,
    /// The lengths of dashes and of the gaps between them.
    pub dashes: &'static [f64],
}

impl Pen {
    pub const NONE: Self = Self::ink(0.0);
    pub const HAIR: Self = Self { colour: FAINT, ..Self::ink(0.08) };
    pub const THIN: Self = Self::ink(0.12);
    pub const MEDIUM: Self = Self::ink(0.25);
    pub const HEAVY: Self = Self::ink(0.5);

    pub const fn ink(width: f64) -> Self {
        Self { width, colour: INK, dashes: &[] }
    }
}

pub struct Canvas {
    /// 100 for 1:100.
    pub scale: f64,
    pub drawn: Rect,
    /// What is to be said of the drawing, under it.
    pub notes: Vec<String>,
    /// How many labels have found no room.
    pub left_out: usize,
    shapes: Vec<String>,
    labels: Labels,
}

pub fn number(value: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (value * 1e4).round() / 1e4 + 0.0
}

pub fn pair(point: V2) -> String {
    format!("{} {}", number(point.x), number(point.y))
}

impl Canvas {
    pub fn new(scale: f64) -> Self {
        let (notes, shapes, labels) = Default::default();
        Self { scale, drawn: Rect::EMPTY, notes, left_out: 0, shapes, labels }
    }

    /// The metres that some millimetres of paper stand for.
    pub fn mm(&self, millimetres: f64) -> f64 {
        millimetres * self.scale / 1000.0
    }

    fn trace(&mut self, points: &[V2]) -> String {
        self.drawn = self.drawn.union(Rect::around(points.iter().copied()));
        format!("M{}", points.iter().map(|&point| pair(point)).collect::<Vec<_>>().join("L"))
    }

    fn add_path(&mut self, class: &str, path: &str, fill: &str, Pen { width, colour, dashes }: Pen) {
        if path.is_empty() {
            return;
        }
        let mut stroke = format!(r#"stroke="{colour}" stroke-width="{}""#, number(self.mm(width)));
        if !dashes.is_empty() {
            let lengths: Vec<String> = dashes.iter().map(|&length| number(self.mm(length)).to_string()).collect();
            stroke += &format!(r#" stroke-dasharray="{}""#, lengths.join(" "));
        }
        self.shapes.push(format!(r#"<path class="{class}" d="{path}" fill="{fill}" {stroke}/>"#));
    }

    pub fn fill(&mut self, class: &str, region: &Region, colour: &str, pen: Pen) {
        let path: String = region.rings().map(|ring| self.trace(ring) + "Z").collect();
        self.add_path(class, &path, colour, pen);
    }

    pub fn line(&mut self, class: &str, points: &[V2], pen: Pen) {
        let path = self.trace(points);
        self.add_path(class, &path, "none", pen);
    }

    pub fn segments(&mut self, class: &str, segments: impl IntoIterator<Item = Segment>, pen: Pen) {
        let path: String = segments.into_iter().map(|segment| self.trace(&[segment.a, segment.b])).collect();
        self.add_path(class, &path, "none", pen);
    }

    /// A door leaf standing open, and the quarter circle that it sweeps.
    pub fn swing(&mut self, hinge: V2, closed: V2, open: V2) {
        let radius = hinge.distance(closed);
        let sweep = u8::from((open - hinge).perp_dot(closed - hinge) > 0.0);
        let path = format!("{}A{radius:.3} {radius:.3} 0 0 {sweep} {}", self.trace(&[hinge, open]), pair(closed));
        self.add_path("door", &path, "none", Pen::ink(0.16));
    }

    /// One that is `length` millimetres long, about its middle.
    pub fn arrow(&mut self, middle: V2, direction: V2, length: f64) {
        let (frame, half) = (Frame { origin: middle, right: direction }, self.mm(length / 2.0));
        let points = [(-1.0, 0.0), (1.0, 0.0), (0.55, 0.25), (1.0, 0.0), (0.55, -0.25)];
        self.line("arrow", &points.map(|point| frame.place(V2::from(point) * half)), Pen::ink(0.18));
    }

    /// Keeps the labels that come later off a strip this far to each side of a line.
    pub fn keep_clear(&mut self, line: Segment, half_width: f64) {
        self.labels.reserve(line.frame().ring(Rect::new([0.0, line.length()], [-half_width, half_width])));
    }

    /// Takes a box for a symbol, if no label or other symbol has any of it.
    pub fn claim(&mut self, area: Rect) -> bool {
        let is_clear = self.labels.is_clear(&area.corners().into());
        if is_clear {
            self.labels.reserve(area.corners().into());
        }
        is_clear
    }

    /// What a label with its middle there would cover.
    pub fn outline_of(&self, label: &Label, at: V2) -> Region {
        Region::simple(label.outline(at, self.mm(1.0)))
    }

    /// Writes a label with its middle at a point, whatever is there.
    pub fn write(&mut self, label: &Label, at: V2) {
        self.drawn = self.drawn.union(Rect::around(label.outline(at, self.mm(1.0))));
        self.labels.add(label, at, self.mm(1.0));
    }

    /// The same from its left end.
    pub fn write_from(&mut self, label: &Label, start: V2) {
        let label = label.clone().flush_left();
        self.write(&label, start + V2::X * self.mm(label.size().x / 2.0));
    }

    /// Writes a label at the first of some places where it lies on no other, and returns that.
    pub fn place(&mut self, label: &Label, places: impl IntoIterator<Item = V2>) -> Option<V2> {
        let at = places.into_iter().find(|&at| self.labels.is_clear(&label.outline(at, self.mm(1.0))))?;
        self.write(label, at);
        Some(at)
    }

    /// The same, or else nearby with a line to what it is about.
    pub fn place_or_lead(&mut self, label: &Label, places: impl IntoIterator<Item = V2>, subject: V2) {
        /// In millimetres.
        const FARTHEST: u32 = 24;
        if self.place(label, places).is_some() {
            return;
        }
        let (half, mm) = (label.size() * self.mm(0.5), self.mm(1.0));
        let round_it = |gap: u32| {
            let ways = [45, 135, 225, 315, 0, 90, 180, 270, 22, 67, 112, 157, 202, 247, 292, 337];
            ways.map(|bearing| heading(bearing.into())).map(|way| subject + way * (half + f64::from(gap) * mm))
        };
        let label = label.clone().along(V2::X);
        match self.place(&label, (2..=FARTHEST).step_by(2).flat_map(round_it)) {
            Some(at) => {
                self.line("leader", &[subject, subject.clamp(at - half, at + half)], Pen::ink(0.1));
                self.fill("leader", &Rect::square(subject, 0.2 * mm).into(), INK, Pen::NONE);
            }
            None => self.left_out += 1,
        }
    }

    /// Its elements, with the words over the shapes.
    pub fn into_elements(self) -> String {
        [self.shapes, self.labels.into_elements()].concat().join("\n")
    }
}
