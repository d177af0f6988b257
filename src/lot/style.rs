//! Styles: the exact parts of a building, storey by storey.

use super::{Corners, Design, Error, MAX_LEVEL, Material, Milli, OVERHANGS, OpeningKind, PITCHES, Result, json};
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StoreyParts {
    pub wall: Material,
    pub window: Design,
    pub window_material: Material,
    pub door: Design,
    pub door_material: Material,
    pub floor: Material,
    /// Of frames, corners and the band along the wall's foot.
    pub trim: Material,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum RoofShape {
    Hip,
    Gable,
    Shed,
    Flat,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct RoofParts {
    pub shape: RoofShape,
    pub pitch: Milli,
    pub overhang: Milli,
    pub material: Material,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Parts {
    /// From the ground up. The last repeats upward.
    pub storeys: Vec<StoreyParts>,
    pub roof: RoofParts,
    pub corners: Corners,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Style {
    pub name: String,
    pub parts: Parts,
}

impl Parts {
    /// The parts of the storey with this index from the ground.
    pub fn storey(&self, index: usize) -> &StoreyParts {
        &self.storeys[index.min(self.storeys.len() - 1)]
    }

    pub fn check(&self) -> Result<()> {
        if !(1..=MAX_LEVEL.into()).contains(&self.storeys.len()) {
            return Err(Error::invalid("storeys", "must have from 1 to 30 entries"));
        }
        for (index, storey) in self.storeys.iter().enumerate() {
            for (field, design, kind) in
                [("door", storey.door, OpeningKind::Door), ("window", storey.window, OpeningKind::Window)]
            {
                if design.kind() != kind {
                    return Err(Error::invalid(
                        &format!("storeys[{index}].{field}"),
                        format!("must be a {field}'s design"),
                    ));
                }
            }
        }
        self.roof.pitch.check("roof.pitch", PITCHES)?;
        self.roof.overhang.check("roof.overhang", OVERHANGS)
    }
}

impl Style {
    pub fn built_in() -> &'static [Self] {
        static STYLES: LazyLock<Vec<Style>> =
            LazyLock::new(|| json::read_text(include_str!("styles.json")).unwrap_or_default());
        &STYLES
    }

    pub fn check(&self) -> Result<()> {
        check_catalogue_name(&self.name, Self::built_in().iter().map(|style| style.name.as_str()))?;
        self.parts.check().map_err(|error| error.at("parts"))
    }
}

/// A name for something that a lot adds to a catalogue.
pub fn check_catalogue_name<'a>(name: &str, mut built_in: impl Iterator<Item = &'a str>) -> Result<()> {
    if name.trim().is_empty() || name.chars().count() > 60 {
        return Err(Error::invalid("name", "must have from 1 to 60 characters"));
    }
    if built_in.any(|taken| taken == name) {
        return Err(Error::invalid("name", format!("\"{name}\" is built in and cannot be changed")));
    }
    Ok(())
}
