//! Roofs over any outline.

use super::roof::check_build;
use super::{Error, Lot, Material, Milli, OVERHANGS, PITCHES, Point, Result, Spec, Storey, rings_of};
use crate::geometry::V2;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tsify::Tsify;

/// A fixed outline; or a point in a room on the level below, whose building the roof follows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Over {
    Rings(#[tsify(type = "Rings")] Vec<Vec<Point>>),
    BuildingAt(Point),
}

/// How the edge nearest to `at` differs from the rest of an auto roof.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct RoofEdge {
    pub at: Point,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gable: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pitch: Option<Milli>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AutoRoof {
    pub over: Over,
    pub level: u8,
    pub base: Milli,
    /// 0 makes it flat.
    pub pitch: Milli,
    pub overhang: Milli,
    pub edges: Vec<RoofEdge>,
    pub elevation: Milli,
    pub knee: Milli,
    pub parapet: Milli,
    pub thickness: Milli,
    pub material: Material,
    pub trim_material: Material,
    pub wall_thickness: Milli,
    pub wall_material: Material,
    #[tsify(type = "Record<string, Material>")]
    pub paint: BTreeMap<String, Material>,
}

impl AutoRoof {
    pub fn storey(&self) -> Storey {
        Storey { level: self.level, base: self.base }
    }
}

impl Spec for AutoRoof {
    const DEFAULTS: &str = r#"{
        "base": 0, "pitch": 35, "overhang": 0.5, "edges": [], "elevation": 0, "knee": 0, "parapet": 0,
        "thickness": 0.15, "material": "shingle", "trimMaterial": "paint", "wallThickness": 0.2,
        "wallMaterial": "plaster", "paint": {}
    }"#;

    fn settle(&mut self, _lot: &Lot) -> Result<()> {
        self.storey().check()?;
        if let Over::Rings(rings) = &self.over {
            rings_of(rings).map_err(|error| error.at("over.rings"))?;
        }
        if self.pitch != Milli::ZERO {
            self.pitch.check("pitch", PITCHES)?;
        }
        self.overhang.check("overhang", OVERHANGS)?;
        self.parapet.check("parapet", [0.0, 10.0])?;
        Error::unless_at_most("edges", self.edges.len(), crate::geometry::outline::MAX_CORNERS, "edges")?;
        for (index, edge) in self.edges.iter().enumerate() {
            edge.pitch.map_or(Ok(()), |pitch| pitch.check(&format!("edges[{index}].pitch"), PITCHES))?;
        }
        check_build([self.elevation, self.knee, self.thickness, self.wall_thickness])
    }

    fn corners(&self, _lot: &Lot) -> Vec<V2> {
        match &self.over {
            Over::Rings(rings) => rings.iter().flatten().map(|point| point.get()).collect(),
            Over::BuildingAt(point) => vec![point.get()],
        }
    }

    fn points_mut(&mut self) -> Vec<&mut Point> {
        let mut points: Vec<&mut Point> = self.edges.iter_mut().map(|edge| &mut edge.at).collect();
        match &mut self.over {
            Over::Rings(rings) => points.extend(rings.iter_mut().flatten()),
            Over::BuildingAt(point) => points.push(point),
        }
        points
    }
}
