//! Lengths, areas and pitches as lists and drawings write them.

use crate::geometry::gradient_of;
use crate::lot::{FOOT, Lexicon, Material, Phrase, Units, phrase, titled};
use serde::Deserialize;
use tsify::Tsify;

/// How a drawing or a list gives its words and figures.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Lettering {
    /// Metric by default.
    pub units: Units,
    /// English by default.
    pub lexicon: Lexicon,
}

/// To the nearest of this many parts of an inch.
fn feet_and_inches(metres: f64, parts: u64) -> String {
    let all = (metres.abs() / FOOT * 12.0 * parts as f64).round() as u64;
    let feet = all / parts / 12;
    let inches = all / parts % 12;
    let above = all % parts;
    let shift = above.trailing_zeros();
    let fraction = if above == 0 { String::new() } else { format!(" {}/{}", above >> shift, parts >> shift) };
    if feet == 0 { format!("{inches}{fraction}″") } else { format!("{feet}′ {inches}{fraction}″") }
}

impl Lettering {
    fn is_metric(&self) -> bool {
        self.units == Units::Metric
    }

    fn with_unit(&self, figure: String) -> String {
        if self.is_metric() { figure + " m" } else { figure }
    }

    /// To the centimetre or the inch, without the metre's sign.
    pub fn rough_figure(&self, metres: f64) -> String {
        if self.is_metric() { self.lexicon.figure(format!("{metres:.2}")) } else { feet_and_inches(metres, 1) }
    }

    /// To the millimetre or an eighth of an inch, without the metre's sign.
    pub fn figure(&self, metres: f64) -> String {
        if !self.is_metric() {
            return feet_and_inches(metres, 8);
        }
        let exact = format!("{:.3}", metres.abs());
        self.lexicon.figure(exact.strip_suffix('0').unwrap_or(&exact))
    }

    /// [`Self::rough_figure`] with the sign.
    pub fn rough_length(&self, metres: f64) -> String {
        self.with_unit(self.rough_figure(metres))
    }

    /// [`Self::figure`] with the sign.
    pub fn length(&self, metres: f64) -> String {
        self.with_unit(self.figure(metres))
    }

    /// Over a datum, with its plus or minus.
    pub fn height(&self, metres: f64) -> String {
        let sign = match metres {
            ..-0.0005 => '−',
            ..0.0005 => '±',
            _ => '+',
        };
        format!("{sign}{}", self.rough_length(metres.abs()))
    }

    /// Two sides of something.
    pub fn size(&self, [first, second]: [f64; 2]) -> String {
        format!("{} × {}", self.figure(first), self.length(second))
    }

    /// To a hundredth of a square metre or to the square foot.
    pub fn area(&self, square_metres: f64) -> String {
        if self.is_metric() {
            self.lexicon.figure(format!("{square_metres:.2} m²"))
        } else {
            format!("{:.0} ft²", square_metres / FOOT / FOOT)
        }
    }

    /// In degrees, or as a rise in 12.
    pub fn pitch(&self, degrees: f64) -> String {
        let to_tenth = |value: f64| self.lexicon.figure((value * 10.0).round() / 10.0);
        if self.is_metric() { to_tenth(degrees) + "°" } else { to_tenth(12.0 * gradient_of(degrees)) + ":12" }
    }

    /// Its name, and its colour if it has been given one.
    pub fn material(&self, material: Material) -> String {
        let name = material.pattern.name();
        // A host's words may name it by all of its text.
        if let Some(own) = self.lexicon.words.get(&material.to_string()) {
            return own.clone();
        }
        let title = Phrase::naming("material", titled(name.split_once(':').map_or(name, |(_, own)| own)));
        let colour = material.to_string().split_off(name.len());
        self.lexicon.say(title) + &colour
    }

    /// "Basement" or "Level 2".
    pub fn level(&self, level: u8) -> String {
        self.lexicon.say(if level == 0 { "Basement".into() } else { phrase!("Level {level}", level) })
    }
}
