//! Whole buildings: one outline per storey, dressed by a style.

use super::json::{self, Fields, Value};
use super::{
    Error, HEIGHTS, Lot, MAX_LEVEL, Material, Milli, Parts, Point, Result, RoofShape, Spec, Storey, Style, rings_of,
};
use crate::geometry::{Ring, V2, ring};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct BuildingStorey {
    #[tsify(type = "Rings")]
    pub rings: Vec<Vec<Point>>,
    /// Runs a spline through the points.
    #[serde(default)]
    pub smooth: bool,
}

/// What is known of one building, whatever its style says. Map data fills it in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Overrides {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub roof_shape: Option<RoofShape>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub roof_height: Option<Milli>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub roof_material: Option<Material>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wall_material: Option<Material>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Building {
    /// One outline per storey, from the ground up.
    pub storeys: Vec<BuildingStorey>,
    pub base: Milli,
    pub storey_height: Milli,
    /// With null, `parts` says what it is made of.
    #[tsify(type = "string | null")]
    pub style: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parts: Option<Parts>,
    /// Sides are divided into equal bays near this width.
    pub segment: Milli,
    pub overrides: Overrides,
    /// Marks a roof that the source data did not describe.
    pub roof_assumed: bool,
}

impl BuildingStorey {
    /// The outline as built. A spline becomes straight pieces about a segment long.
    pub fn outline(&self, segment: Milli) -> Result<Vec<Ring>> {
        if !self.smooth {
            return rings_of(&self.rings);
        }
        let curves = self.rings.iter().map(|points| {
            let mut corners: Ring = points.iter().map(|point| point.get()).collect();
            corners.dedup();
            if corners.first() == corners.last() {
                corners.pop();
            }
            Point::list(&ring::spline(&corners, segment.get()))
        });
        rings_of(&curves.collect::<Vec<_>>())
    }
}

impl Building {
    pub fn parts<'a>(&'a self, lot: &'a Lot) -> &'a Parts {
        let styled = self.style.as_ref().and_then(|name| lot.style(name).ok()).map(|style| &style.parts);
        styled.or(self.parts.as_ref()).unwrap_or(&Style::built_in()[0].parts)
    }

    /// The storey with this index from the ground. Its base makes up for a storey height that is not the lot's.
    pub fn storey(&self, index: usize, lot: &Lot) -> Storey {
        let extra = (self.storey_height - lot.settings().storey_height).0 * index as i32;
        Storey { level: index as u8 + 1, base: self.base + Milli(extra) }
    }
}

impl Spec for Building {
    const DEFAULTS: &str =
        r#"{ "base": 0, "style": "cottage", "segment": 2.5, "overrides": {}, "roofAssumed": false }"#;

    fn expand(given: &mut Fields, current: Option<&Self>, lot: &Lot) -> Result<()> {
        if given.contains_key("parts") {
            json::or_default(given, "style", Value::Null);
        }
        // Leaving a style keeps its look, as the parts to change.
        if given.get("style").is_some_and(Value::is_null) {
            json::or_default(
                given,
                "parts",
                current.map_or(&Style::built_in()[0].parts, |building| building.parts(lot)),
            );
        }
        if current.is_none() {
            json::or_default(given, "storeyHeight", lot.settings().storey_height);
        }
        Ok(())
    }

    fn settle(&mut self, lot: &Lot) -> Result<()> {
        Storey { level: 1, base: self.base }.check()?;
        self.storey_height.check("storeyHeight", [2.0, 20.0])?;
        self.segment.check("segment", [0.5, 50.0])?;
        self.overrides.roof_height.map_or(Ok(()), |height| height.check("overrides.roofHeight", HEIGHTS))?;
        if !(1..MAX_LEVEL.into()).contains(&self.storeys.len()) {
            return Err(Error::invalid("storeys", "must have from 1 to 29 entries, which leaves a level for the roof"));
        }
        for (index, storey) in self.storeys.iter().enumerate() {
            storey.outline(self.segment).map_err(|error| error.at(&format!("storeys[{index}].rings")))?;
        }
        if let Some(name) = &self.style {
            lot.style(name)?;
            self.parts = None;
        }
        self.parts.as_ref().map_or(Ok(()), Parts::check).map_err(|error| error.at("parts"))
    }

    fn corners(&self, _lot: &Lot) -> Vec<V2> {
        let corners = |storey: &BuildingStorey| match storey.smooth {
            true => storey.outline(self.segment).unwrap_or_default().concat(),
            false => storey.rings.iter().flatten().map(|point| point.get()).collect(),
        };
        self.storeys.iter().flat_map(corners).collect()
    }

    fn points_mut(&mut self) -> Vec<&mut Point> {
        self.storeys.iter_mut().flat_map(|storey| storey.rings.iter_mut().flatten()).collect()
    }
}
