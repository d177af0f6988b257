//! A sheet of SVG at 1:100, drawn in metres.

use crate::geometry::{Frame, Rect, Region, Segment, V2, angle_of};
use crate::lot::{Lexicon, Phrase, Settings, phrase};
use serde::Deserialize;
use tsify::Tsify;

const MILLIMETRES_PER_METRE: f64 = 10.0;
pub const FOOT: f64 = 0.3048;
pub const INK: &str = "#22262b";

/// How lengths and areas are written on a plan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Units {
    /// Metres and square metres.
    #[default]
    Metric,
    /// Feet and inches, and square feet.
    Imperial,
}

/// How a plan or a report gives its words and figures.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Lettering {
    /// Metric by default.
    pub units: Units,
    /// English by default.
    pub lexicon: Lexicon,
}

impl Lettering {
    /// As a label, to the centimetre or the inch.
    pub fn length(&self, metres: f64) -> String {
        let inches = (metres / FOOT * 12.0).round() as i64;
        if self.units == Units::Metric {
            self.lexicon.figure(format!("{metres:.2} m"))
        } else {
            format!("{}′ {}″", inches / 12, inches % 12)
        }
    }

    /// As a label, to a hundredth of a square metre or to the square foot.
    pub fn area(&self, square_metres: f64) -> String {
        if self.units == Units::Metric {
            self.lexicon.figure(format!("{square_metres:.2} m²"))
        } else {
            format!("{:.0} ft²", square_metres / FOOT / FOOT)
        }
    }
}

pub struct Sheet<'a> {
    lettering: &'a Lettering,
    elements: Vec<String>,
    pub drawn: Rect,
}

fn pair(point: V2) -> String {
    let point = (point * 1000.0).round() / 1000.0 + 0.0;
    format!("{} {}", point.x, point.y)
}

/// Text as text. Characters that XML cannot hold are left out.
fn escape(text: &str) -> String {
    let allowed: String =
        text.chars().filter(|&letter| !letter.is_control() && !matches!(letter, '\u{fffe}' | '\u{ffff}')).collect();
    allowed.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

impl<'a> Sheet<'a> {
    pub fn new(lettering: &'a Lettering) -> Self {
        Self { lettering, elements: Vec::new(), drawn: Rect::EMPTY }
    }

    fn trace(&mut self, points: &[V2]) -> String {
        self.drawn = self.drawn.union(Rect::around(points.iter().copied()));
        format!("M{}", points.iter().map(|&point| pair(point)).collect::<Vec<_>>().join("L"))
    }

    pub fn fill(&mut self, class: &str, region: &Region, colour: &str, outline: f64) {
        let path: String = region.rings().map(|ring| self.trace(ring) + "Z").collect();
        if !path.is_empty() {
            self.elements
                .push(format!(r#"<path class="{class}" d="{path}" fill="{colour}" stroke-width="{outline}"/>"#));
        }
    }

    pub fn line(&mut self, class: &str, points: &[V2], width: f64) {
        let path = self.trace(points);
        self.elements.push(format!(r#"<path class="{class}" d="{path}" stroke-width="{width}"/>"#));
    }

    /// A door leaf standing open, and the quarter circle that it sweeps.
    pub fn swing(&mut self, hinge: V2, closed: V2, open: V2) {
        let (leaf, radius, sweep) = (
            self.trace(&[hinge, open]),
            hinge.distance(closed),
            u8::from((open - hinge).perp_dot(closed - hinge) > 0.0),
        );
        self.elements.push(format!(
            r#"<path class="door" d="{leaf}A{radius:.3} {radius:.3} 0 0 {sweep} {}" stroke-width="0.02"/>"#,
            pair(closed)
        ));
    }

    pub fn text(&mut self, text: &str, at: V2, size: f64, degrees: f64) {
        // Drawn large and scaled down, since some viewers refuse tiny font sizes.
        let place = format!("translate({}) rotate({degrees:.1}) scale({:.4})", pair(at), size / 16.0);
        self.elements
            .push(format!(r#"<text transform="{place}" y="5" fill="{INK}" stroke="none">{}</text>"#, escape(text)));
    }

    /// A measured line, `offset` outside an edge whose inside is on its normal's side.
    pub fn dimension(&mut self, edge: Segment, offset: f64) {
        let (line, tick) = (edge.shifted(-offset), (edge.direction() + edge.normal()) * 0.08);
        self.line("dimension", &[line.a, line.b], 0.012);
        [line.a, line.b].into_iter().for_each(|end| self.line("dimension", &[end - tick, end + tick], 0.025));
        let upright = (angle_of(edge.direction()).to_degrees() + 450.0) % 180.0 - 90.0;
        self.text(&self.lettering.length(edge.length()), edge.shifted(-offset - 0.22).middle(), 0.26, upright);
    }

    /// Adds the overall dimensions of `measured`, a north arrow, a scale bar and the title.
    pub fn finish(mut self, title: Phrase, measured: Rect, settings: &Settings) -> String {
        let lexicon = &self.lettering.lexicon;
        let title = lexicon.say(title);
        if !measured.is_empty() {
            let [north_west, north_east, _, south_west] = measured.corners();
            let clear = (measured.min - self.drawn.min).max_element() + 0.8;
            self.dimension(Segment::new(north_west, north_east), clear);
            self.dimension(Segment::new(south_west, north_west), clear);
        }
        let drawn = if self.drawn.is_empty() {
            Rect::square(V2::splat(4.0), 4.0)
        } else {
            self.drawn.union(Rect::square(self.drawn.centre(), 3.5))
        };
        let (north, foot) =
            (V2::new(drawn.max.x + 1.2, drawn.min.y + 0.8), V2::new(drawn.centre().x, drawn.max.y + 1.2));
        let compass = Frame::new(north, settings.own_bearing(0.0));
        self.fill(
            "north",
            &Region::simple(
                [(0.0, -0.5), (0.25, 0.4), (0.0, 0.2), (-0.25, 0.4)]
                    .map(|offset| compass.place(offset.into()))
                    .to_vec(),
            ),
            INK,
            0.0,
        );
        self.text(&lexicon.say(phrase!("N")), compass.place(V2::NEG_Y * 0.8), 0.36, 0.0);
        self.text(&format!("{title} · 1:100"), foot, 0.4, 0.0);
        let bar = V2::X * if self.lettering.units == Units::Metric { 2.5 } else { 8.0 * FOOT };
        self.dimension(Segment::new(foot + bar, foot - bar), 0.6);
        settings.attribution.iter().for_each(|credit| self.text(credit, foot + V2::Y * 1.4, 0.2, 0.0));
        let sheet = self.drawn.grown(1.2);
        let size = sheet.size() * MILLIMETRES_PER_METRE;
        let style = format!(
            r#"fill="none" fill-rule="evenodd" stroke="{INK}" stroke-linejoin="round" font-family="sans-serif" font-size="16" text-anchor="middle""#
        );
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{:.2}mm\" height=\"{:.2}mm\" viewBox=\"{} {}\" {style}>\n<title>{}</title>\n{}\n</svg>\n",
            size.x,
            size.y,
            pair(sheet.min),
            pair(sheet.size()),
            escape(&title),
            self.elements.join("\n"),
        )
    }
}
