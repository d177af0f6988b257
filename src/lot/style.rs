//! Styles: the exact parts of a building, storey by storey.

use super::{
    Bars, ColumnKind, Corners, Declared, Design, Error, FenceDesign, MAX_LEVEL, Material, Milli, OpeningKind,
    RailingDesign, Result, Roof, RoofOrnament, WallOrnament, is_usual, phrase,
};
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;
use strum::{IntoStaticStr, VariantNames};
use tsify::Tsify;

/// How many of the built-in styles the first release had. A lot of that release may have defined any other name.
pub(super) const RESERVED_STYLES: usize = 6;

/// What one storey of a building is made of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify, Declared)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct StoreyParts {
    /// Of the walls' outer faces.
    #[field(material)]
    pub wall: Material,
    /// The design of its windows.
    #[field(choices = OpeningKind::Window.designs())]
    pub window: Design,
    /// Of the sashes or the shutters.
    #[field(material)]
    pub window_material: Material,
    /// The design of its door.
    #[field(choices = OpeningKind::Door.designs())]
    pub door: Design,
    /// Of the door's leaf.
    #[field(material)]
    pub door_material: Material,
    /// Of its floor.
    #[field(material)]
    pub floor: Material,
    /// Of frames, corners and the band along the wall's foot.
    #[field(material)]
    pub trim: Material,
    /// The glazing bars of its windows.
    #[serde(default, skip_serializing_if = "is_usual")]
    #[field(choices = Bars::VARIANTS, label = "Glazing bars", default = Bars::Usual)]
    pub bars: Bars,
    /// What dresses its walls.
    #[serde(default, skip_serializing_if = "is_usual")]
    #[field(default = WallOrnament::default())]
    pub ornament: WallOrnament,
}

/// The sort of auto roof that a building gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantNames, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum RoofShape {
    /// A slope from every edge.
    Hip,
    /// A gable at the end of each wing.
    Gable,
    /// One plane, which slopes toward the longest side.
    Shed,
    /// A slab with a parapet.
    Flat,
    /// As a gable roof, with slopes that are steep below and gentle above.
    Gambrel,
    /// As a hip roof, with slopes that are steep below and gentle above.
    Mansard,
    /// As a gable roof, with a small hip over each gable.
    HalfHip,
    /// A slope from every edge to one point.
    Pyramid,
    /// A cone. It fits a round outline, and stands on a flat roof inside any other.
    Conical,
    /// It stands as a cone does.
    Dome,
    /// A dome that is drawn up to a point.
    Onion,
    /// As a gable roof, with an arc from eave to eave.
    Barrel,
}

impl RoofShape {
    /// Whether it has a ridge that ends in walls.
    pub fn has_gables(self) -> bool {
        matches!(self, Self::Gable | Self::Gambrel | Self::HalfHip | Self::Barrel)
    }

    /// Whether it can be turned to face one way.
    pub fn has_direction(self) -> bool {
        self == Self::Shed || self.has_gables()
    }
}

/// What a building's roof is like.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify, Declared)]
#[serde(deny_unknown_fields)]
pub struct RoofParts {
    /// Its sort.
    #[field(choices = RoofShape::VARIANTS, label = "Roof")]
    pub shape: RoofShape,
    /// Of its slopes. A very wide building gets a lower one.
    #[field(like = Roof::PITCH)]
    pub pitch: Milli,
    /// How far the eaves reach past the walls.
    #[field(like = Roof::OVERHANG)]
    pub overhang: Milli,
    /// Of its slopes.
    #[field(material, label = "Roof material")]
    pub material: Material,
    /// What dresses its edges.
    #[serde(default, skip_serializing_if = "is_usual")]
    #[field(default = RoofOrnament::default())]
    pub ornament: RoofOrnament,
}

/// What a building is made of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify, Declared)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Parts {
    /// From the ground up. The last repeats upward.
    pub storeys: Vec<StoreyParts>,
    /// Its roof.
    pub roof: RoofParts,
    /// What dresses its outside corners.
    #[field(choices = Corners::VARIANTS)]
    pub corners: Corners,
    /// Of the railings of a house that is given the style, on its stairs too.
    #[serde(default, skip_serializing_if = "is_usual")]
    #[field(choices = RailingDesign::VARIANTS, label = "Railings", default = RailingDesign::Balusters)]
    pub railing_design: RailingDesign,
    /// Of the fences that touch it.
    #[serde(default, skip_serializing_if = "is_usual")]
    #[field(choices = FenceDesign::VARIANTS, label = "Fences", default = FenceDesign::Picket)]
    pub fence_design: FenceDesign,
    /// Of its columns. Without one they stay as they are.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[field(choices = ColumnKind::VARIANTS, label = "Columns")]
    pub column_kind: Option<ColumnKind>,
}

/// Parts under a name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Style {
    /// From 1 to 60 characters, and not that of a built-in style.
    pub name: String,
    /// What a building in this style is made of.
    pub parts: Parts,
}

impl Parts {
    /// The parts of the storey with this index from the ground.
    pub fn storey(&self, index: usize) -> &StoreyParts {
        &self.storeys[index.min(self.storeys.len() - 1)]
    }

    /// Fails for too few or too many storeys, a design of the wrong kind, or a roof that is out of range.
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
                        phrase!("must be a {field}'s design", field),
                    ));
                }
            }
        }
        self.roof.check_ranges().map_err(|error| error.at("roof"))
    }
}

impl Style {
    /// The styles that every lot has, from `styles.json`.
    pub fn built_in() -> &'static [Self] {
        static STYLES: LazyLock<Vec<Style>> =
            LazyLock::new(|| serde_json::from_str(include_str!("styles.json")).expect("styles.json is valid"));
        &STYLES
    }

    /// Fails unless a lot may define it: its name must not be built in, and its parts must be valid.
    pub fn check(&self) -> Result<()> {
        check_catalogue_name(&self.name, Self::built_in()[..RESERVED_STYLES].iter().map(|style| style.name.as_str()))?;
        self.parts.check().map_err(|error| error.at("parts"))
    }
}

/// A name for something that a lot adds to a catalogue.
pub fn check_catalogue_name<'a>(name: &str, mut built_in: impl Iterator<Item = &'a str>) -> Result<()> {
    if name.trim().is_empty() || name.chars().count() > 60 {
        return Err(Error::invalid("name", "must have from 1 to 60 characters"));
    }
    if built_in.any(|taken| taken == name) {
        return Err(Error::invalid("name", phrase!("\"{name}\" is built in and cannot be changed", name)));
    }
    Ok(())
}
