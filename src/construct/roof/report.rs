//! The roof report: the top surface left after joins and cuts.

use crate::lot::Id;
use serde::Serialize;
use std::collections::BTreeMap;
use tsify::Tsify;

/// A shed's high edge is a ridge. An edge against a wall is an abutment; a change of pitch is a break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, serde::Deserialize, Tsify, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum EdgeKind {
    /// The level edge at the top, where two slopes meet or a single one ends.
    Ridge,
    /// The sloping edge where two slopes meet at an outer corner.
    Hip,
    /// The edge where two slopes meet at an inner corner.
    Valley,
    /// The level, lower edge of a slope, or an open edge of a flat roof.
    Eave,
    /// The sloping, open edge of a roof, as above a gable.
    Rake,
    /// Where a slope ends against a wall or a chimney.
    Abutment,
    /// Where a slope changes its pitch.
    Break,
}

/// One connected piece of a slope's top surface.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct FaceReport {
    /// A roof's id, a dormer's or a building's.
    pub roof: Id,
    /// Stays the same while that slope exists. A slope that is cut in two has two entries.
    pub face: u64,
    /// In square metres, measured on the slope.
    pub area: f64,
    /// In degrees from the horizontal.
    pub pitch: f64,
    /// The true compass bearing downhill, null when flat.
    #[tsify(type = "number | null")]
    pub azimuth: Option<f64>,
    /// Its outline, anticlockwise seen from above, and then any holes.
    #[tsify(type = "Vec3[][]")]
    pub rings: Vec<Vec<[f64; 3]>>,
    /// Marks a curved slope. It has one entry, whose `pitch` and `azimuth` are means; all round a cone `azimuth` is null.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[tsify(optional)]
    pub curved: bool,
    /// Marks a roof that the source data did not describe.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[tsify(optional)]
    pub assumed: bool,
}

/// A straight stretch of a slope's border.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct EdgeReport {
    /// What lies beside it.
    pub kind: EdgeKind,
    /// One end, on the upper face.
    #[tsify(type = "Vec3")]
    pub from: [f64; 3],
    /// The other.
    #[tsify(type = "Vec3")]
    pub to: [f64; 3],
    /// Each of two slopes that share an edge answers for half.
    #[serde(skip)]
    pub is_shared: bool,
    /// False on a flat roof.
    #[serde(skip)]
    pub is_pitched: bool,
}

impl EdgeReport {
    /// What it adds to the length of its kind.
    pub fn counted_length(&self) -> f64 {
        let length = crate::geometry::V3::from(self.from).distance(self.to.into());
        if self.is_shared { length / 2.0 } else { length }
    }
}

/// What one roof adds to a report.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Measure {
    /// The id of the roof, the dormer or the building.
    pub roof: Id,
    /// The roof that a dormer sits on.
    pub host: Option<Id>,
    /// The one that it shows with.
    pub level: u8,
    /// Whether the source data did not describe the roof.
    pub assumed: bool,
    /// One for each connected piece of each slope.
    pub faces: Vec<FaceReport>,
    /// The highest point of its covering. That of a cone or a dome is on no face's border.
    pub peak: Option<crate::geometry::V3>,
    /// The stretches of its slopes' borders. One that two slopes share is listed for each.
    pub edges: Vec<EdgeReport>,
}

/// Measures the top surface left after joins and cuts, overhangs included. The ground plays no part.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Report {
    /// The sum of the faces' areas, in square metres.
    pub area: f64,
    /// In order of roof, and then of face.
    pub faces: Vec<FaceReport>,
    /// An edge that two roofs share counts half for each, so the roofs add up to the lot.
    #[tsify(type = "Record<EdgeKind, number>")]
    pub lengths: BTreeMap<EdgeKind, f64>,
}

impl Measure {
    /// A roof's report takes in its dormers.
    pub fn concerns(&self, ids: &[Id]) -> bool {
        ids.iter().any(|&id| self.roof == id || self.host == Some(id))
    }
}

impl Report {
    /// Adds up these roofs. Every kind of edge gets a length, even if that is 0.
    pub fn of<'a>(measures: impl Iterator<Item = &'a Measure>) -> Self {
        use EdgeKind::{Abutment, Break, Eave, Hip, Rake, Ridge, Valley};
        let mut lengths: BTreeMap<EdgeKind, f64> =
            [Ridge, Hip, Valley, Eave, Rake, Abutment, Break].map(|kind| (kind, 0.0)).into_iter().collect();
        let mut faces = Vec::new();
        for measure in measures {
            faces.extend(measure.faces.iter().map(|face| FaceReport { assumed: measure.assumed, ..face.clone() }));
            for edge in &measure.edges {
                *lengths.entry(edge.kind).or_default() += edge.counted_length();
            }
        }
        faces.sort_by_key(|slope| (slope.roof, slope.face));
        Self { area: faces.iter().fold(0.0, |sum, face| sum + face.area), faces, lengths }
    }
}
