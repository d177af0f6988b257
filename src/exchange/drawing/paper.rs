//! Sizes of paper, and the scales that a drawing is fitted to them at.

use crate::geometry::V2;
use crate::lot::Units;
use crate::quantities::Lettering;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Sheets lie on their long side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify, strum::Display, strum::VariantArray)]
pub enum Paper {
    /// 297 by 210 mm.
    A4,
    /// 420 by 297 mm.
    A3,
    /// 11 by 8.5 inches.
    Letter,
    /// 17 by 11 inches.
    Tabloid,
}

impl Paper {
    /// The one that an office has.
    pub fn usual(units: Units) -> Self {
        if units == Units::Metric { Self::A4 } else { Self::Letter }
    }

    /// In millimetres.
    pub fn size(self) -> V2 {
        match self {
            Self::A4 => V2::new(297.0, 210.0),
            Self::A3 => V2::new(420.0, 297.0),
            Self::Letter => V2::new(279.4, 215.9),
            Self::Tabloid => V2::new(431.8, 279.4),
        }
    }
}

/// What a page offers for a set of sheets.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct SheetChoices {
    /// The usual one.
    pub paper: Paper,
    /// From the largest drawing to the smallest, each with its name.
    #[tsify(type = "[number, string][]")]
    pub scales: Vec<(u32, String)>,
}

impl SheetChoices {
    /// In these units.
    pub fn of(units: Units) -> Self {
        let lettering = Lettering { units, ..Lettering::default() };
        let scales = scales(units).iter().map(|&scale| (scale, name_of(scale.into(), &lettering))).collect();
        Self { paper: Paper::usual(units), scales }
    }
}

/// Those of a scale rule, from the largest drawing to the smallest.
pub fn scales(units: Units) -> &'static [u32] {
    match units {
        Units::Metric => &[20, 25, 50, 75, 100, 125, 150, 200, 250, 500, 1_000, 2_000, 5_000, 10_000, 50_000],
        Units::Imperial => &[24, 32, 48, 64, 96, 128, 192, 240, 360, 480, 720, 1_200, 2_400, 6_000, 12_000, 48_000],
    }
}

/// Such as "1:100", or in feet "1/4″ = 1′ (1:48)".
pub fn name_of(scale: f64, lettering: &Lettering) -> String {
    let ratio = format!("1:{}", lettering.lexicon.figure(scale));
    in_inches(scale)
        .filter(|_| lettering.units == Units::Imperial)
        .map_or(ratio.clone(), |inches| format!("{inches} ({ratio})"))
}

/// An architect's or an engineer's name for a scale, if it has one.
fn in_inches(scale: f64) -> Option<String> {
    let to_foot = [(24, "1/2"), (32, "3/8"), (48, "1/4"), (64, "3/16"), (96, "1/8"), (128, "3/32"), (192, "1/16")];
    match to_foot.iter().find(|(known, _)| f64::from(*known) == scale) {
        Some((_, inches)) => Some(format!("{inches}″ = 1′")),
        None => (scale % 120.0 == 0.0).then(|| format!("1″ = {}′", scale / 12.0)),
    }
}
