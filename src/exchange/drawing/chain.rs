//! Chains of dimensions.

use super::canvas::{Canvas, Pen};
use super::label::{Label, SMALL, TEXT};
use crate::geometry::{Segment, V2};
use crate::quantities::Lettering;

/// From one chain to the next, in millimetres of paper.
pub const SPACING: f64 = 6.8;
/// Stops that are nearer than this are one, in metres.
const SAME_STOP: f64 = 0.004;

/// The places that a chain measures between, as distances along a line. They are in order.
#[derive(Clone, Default)]
pub struct Stops(Vec<f64>);

impl FromIterator<f64> for Stops {
    fn from_iter<All: IntoIterator<Item = f64>>(all: All) -> Self {
        let mut stops = Vec::from_iter(all);
        stops.sort_by(f64::total_cmp);
        stops.dedup_by(|next, kept| *next - *kept < SAME_STOP);
        Self(stops)
    }
}

impl Stops {
    /// The first and the last.
    pub fn ends(&self) -> [f64; 2] {
        [self.0.first(), self.0.last()].map(|end| end.copied().unwrap_or_default())
    }

    /// Whether it has every stop of another.
    pub fn covers(&self, other: &Self) -> bool {
        other.0.iter().all(|stop| self.0.iter().any(|own| (own - stop).abs() < SAME_STOP))
    }
}

pub struct Chain<'a> {
    /// The stops are measured along it from its start.
    pub line: Segment,
    pub stops: &'a Stops,
    /// From the line to where its extension lines start.
    pub extension: V2,
    /// How a length is written.
    pub figure: fn(&Lettering, f64) -> String,
    pub is_minor: bool,
}

impl Chain<'_> {
    pub fn draw(&self, canvas: &mut Canvas, lettering: &Lettering) {
        let Stops(stops) = self.stops;
        let ([first, .., last], line) = (&stops[..], self.line) else { return };
        let tick = (line.direction() - line.normal()) * canvas.mm(0.7);
        let past = self.extension.normalize_or_zero();
        let points = || stops.iter().map(|&stop| line.at(stop));
        let overshoot = past * canvas.mm(1.0);
        canvas.segments("extension", points().map(|at| Segment::new(at + self.extension, at - overshoot)), Pen::HAIR);
        canvas.line("dimension", &[line.at(*first), line.at(*last)], Pen::THIN);
        canvas.segments("tick", points().map(|at| Segment::new(at - tick, at + tick)), Pen::MEDIUM);

        // The long ones take their places first, and the short ones go round them.
        let mut spans: Vec<Segment> = stops.windows(2).map(|pair| line.stretch([pair[0], pair[1]])).collect();
        spans.sort_by(|a, b| b.length().total_cmp(&a.length()));
        spans.into_iter().for_each(|span| self.label(canvas, span, (self.figure)(lettering, span.length())));
    }

    fn label(&self, canvas: &mut Canvas, span: Segment, figure: String) {
        let sized = |size: f64| Label::new(&figure, size).along(span.direction());
        let fits = |label: &Label| canvas.mm(label.size().x) < span.length();
        let label = Some(sized(TEXT)).filter(|label| fits(label) && !self.is_minor).unwrap_or_else(|| sized(SMALL));
        let over = label.up() * canvas.mm(label.size().y / 2.0 + 0.2);
        let aside = canvas.mm(label.size().x / 3.0);
        let rows = if fits(&label) { [over, -over] } else { [-over * 1.3, over * 1.3] };
        let places =
            [0.0, aside, -aside].into_iter().flat_map(|by| rows.map(|row| span.middle() + row + span.direction() * by));
        let label = if fits(&label) { label } else { label.backed() };
        canvas.place_or_lead(&label, places, span.middle());
    }
}
