//! What the user or a host page has set for a tool.

use crate::commands::{Brush, BrushPatch, Porch, Repeating, RoomUse, STOREY_COUNT, Scattering};
use crate::construct::tiles::TileShape;
use crate::exchange::image::HeightRange;
use crate::lot::json::{self, Value};
use crate::lot::{
    BASE, ColumnKind, Control, Declared, Given, InPatch, Lot, Material, Milli, Patch, Patchable, Pattern,
    RailingDesign, Result,
};
use serde::Serialize;
use strum::VariantNames;
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

/// How tools behave. Each reads the fields that concern it.
#[derive(Clone, Debug, PartialEq, Declared, Patchable)]
pub struct ToolOptions {
    /// Walls, rooms and floors: how far above the ground a new house stands.
    #[field(like = BASE, label = "Raise off the ground", default = 0.0)]
    pub lift: Milli,
    /// Paint and floors: what they lay. The floor tools start with decking.
    #[field(material, default = Pattern::BRICK)]
    pub material: Material,
    /// Paint and floors: the whole room, as with Shift.
    #[field(flag, label = "Whole room", default = false)]
    pub fill: bool,
    /// Paint: a click on a wall fills its room, or the outside of its storey alone.
    #[field(flag, label = "Outside of one storey", default = false)]
    pub one_storey: bool,
    /// Porches: how far one reaches from the walls.
    #[field(like = Porch::DEPTH, default = 2.0)]
    pub depth: Milli,
    /// Porches: the shape of the posts.
    #[field(choices = ColumnKind::VARIANTS, label = "Posts", default = ColumnKind::Square)]
    pub posts: ColumnKind,
    /// Porches: the design of the railing.
    #[field(choices = RailingDesign::VARIANTS, default = RailingDesign::Balusters)]
    pub railing: RailingDesign,
    /// Walls and floors: removes, as with Ctrl.
    #[field(flag, label = "Remove", default = false)]
    pub erase: bool,
    /// Floors: the brush's shape. The floor tools start with a square.
    #[field(choices = &["square", "circle", "diamond"], label = "Brush", default = TileShape::default())]
    pub shape: TileShape,
    /// Floors: the brush's reach in tiles.
    #[field(number, label = "Brush size", range = [0.0, 64.0], clamps, step = 0.5, default = 0.0)]
    pub size: Milli,
    /// Buildings: how many storeys a new one has.
    #[field(like = STOREY_COUNT, default = 2_u8)]
    pub storeys: u8,
    /// Buildings: a spline through the corners.
    #[field(flag, label = "Smooth outline", default = false)]
    pub smooth: bool,
    /// What the style tool applies.
    #[field(control = Control::Style, default = "farmhouse")]
    pub style: String,
    /// What the furnish tools make of a room.
    #[field(default = RoomUse::LivingRoom)]
    pub room_use: RoomUse,
    /// What the scatter brush mixes.
    #[field(control = Control::Plants, default = ["daisies", "poppies", "meadow-grass"].map(String::from).to_vec())]
    pub plants: Vec<String>,
    /// Of the scatter brush.
    #[field(like = Scattering::RADIUS, default = 2.0)]
    pub radius: Milli,
    /// How thickly the scatter brush plants.
    #[field(like = Scattering::DENSITY, default = 0.8)]
    pub density: Milli,
    /// Repeating: how many copies are made.
    #[field(like = Repeating::COUNT, default = 3_u32)]
    pub copies: u32,
    /// Repeating: the copies change with the original.
    #[field(flag, label = "Keep them linked", default = false)]
    pub linked: bool,
    /// Ground brushes: aims at the centre of the view, not at the pointer.
    #[field(flag, default = false)]
    pub centred: bool,
    /// Ground brushes: how far from the camera the brush works.
    #[field(length, default = 1000.0)]
    pub reach: f64,
    /// Ground brushes: the height that white stands for when the user imports a height map.
    #[field(like = HeightRange::HIGH, control = Control::HeightMap, default = HeightRange::usual().high)]
    pub high: Milli,
}

#[wasm_bindgen(typescript_custom_section)]
const TOOL_SETTINGS: &str = r#"
/** What `update` takes. */
export type Changes<Type extends EntityType = EntityType> = {
  [Each in Type]: Input<Patches[Each]> & LabelsPatch & Placement;
}[Type];
/** What can be set for a tool. Each tool reads the fields that concern it. */
export interface ToolSettings extends ToolOptionsPatch {
  /** Fields of what the tool makes, or of its brush. */
  spec?: Changes | BrushPatch;
}"#;

/// Fields of what a tool makes.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(untagged)]
#[allow(clippy::large_enum_variant, reason = "most tools make an entity, so a box would save nothing")]
pub enum ToolSpec {
    /// The tool makes nothing.
    #[default]
    None,
    /// It makes an entity.
    Entity(Given),
    /// It makes a stroke.
    Brush(BrushPatch),
}

/// What is set for one tool. Whatever is left out has its declared default.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct ToolSettings {
    /// How it behaves.
    #[serde(flatten)]
    pub options: ToolOptionsPatch,
    /// What it makes.
    pub spec: ToolSpec,
}

/// A tool's options as the page shows them.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct ToolPanel {
    /// In order.
    pub rows: Vec<crate::editor::Row>,
    /// What the rows' paths lead into, with every default filled in.
    #[tsify(type = "ToolSettings")]
    pub values: ToolSettings,
    /// What rules call the thing that the tool makes.
    #[tsify(type = "string | null")]
    pub subject: Option<&'static str>,
}

impl ToolSettings {
    /// Reads settings for the tool whose usual ones these are.
    pub fn read_like(&self, given: Value) -> Result<Self> {
        let mut members = json::object(given).map_err(|error| error.at("settings"))?;
        let spec = members.remove("spec").unwrap_or(Value::Object(json::Members::new()));
        let spec = json::object(spec).and_then(|fields| match &self.spec {
            ToolSpec::None => Ok(ToolSpec::None),
            ToolSpec::Entity(usual) => Given::read(usual.fields.entity_type(), fields).map(ToolSpec::Entity),
            ToolSpec::Brush(_) => json::read(&Value::Object(fields)).map(ToolSpec::Brush),
        });
        Ok(Self { options: json::read(&Value::Object(members))?, spec: spec.map_err(|error| error.at("spec"))? })
    }

    /// These settings, and the usual ones that they leave out.
    pub(super) fn over(self, usual: Self) -> Result<Self> {
        let spec = match (self.spec, usual.spec) {
            (ToolSpec::Entity(given), ToolSpec::Entity(usual)) => {
                ToolSpec::Entity(Given { fields: given.fields.over(usual.fields)?, ..given })
            }
            (ToolSpec::Brush(given), ToolSpec::Brush(usual)) => ToolSpec::Brush(Brush::layered(given, usual)),
            (_, usual) => usual,
        };
        Ok(Self { options: ToolOptions::layered(self.options, usual.options), spec })
    }

    /// Checks what is set, and fills in the defaults of the rest.
    pub(in crate::editor) fn with_defaults(self, lot: &Lot) -> Result<Self> {
        let options = ToolOptions::merged(self.options, None)?;
        options.check_ranges()?;
        lot.style(&options.style)?;
        let spec = self.spec.with_defaults(lot).map_err(|error| error.at("spec"))?;
        Ok(Self { options: options.to_patch(), spec })
    }

    /// Forgets a style or a kind of object that was chosen in another lot, so that the tool's own stands in for it.
    pub(super) fn fit_to(&mut self, lot: &Lot) {
        self.options.style.take_if(|style| lot.style(style).is_err());
        if let ToolSpec::Entity(Given { fields: Patch::Building(building), .. }) = &mut self.spec {
            building.style.take_if(|style| style.as_ref().is_some_and(|style| lot.style(style).is_err()));
        }
        if let ToolSpec::Entity(Given { fields: Patch::LotObject(object), .. }) = &mut self.spec
            && object.kind.as_ref().is_some_and(|kind| lot.object_kind(kind).is_err())
        {
            *object = Default::default();
        }
    }

    /// What is set of the entity that the tool makes, if it makes one of this type.
    pub fn spec_of<T: InPatch>(&self) -> Given<T::Patch> {
        match &self.spec {
            ToolSpec::Entity(given) => given.clone().map(|fields| T::unwrap(fields).unwrap_or_default()),
            ToolSpec::None | ToolSpec::Brush(_) => Given::default(),
        }
    }

    /// What is set of the tool's brush, if it has one.
    pub fn brush(&self) -> BrushPatch {
        match &self.spec {
            ToolSpec::Brush(brush) => brush.clone(),
            ToolSpec::None | ToolSpec::Entity(_) => BrushPatch::default(),
        }
    }
}

impl ToolSpec {
    fn with_defaults(self, lot: &Lot) -> Result<Self> {
        match self {
            Self::None => Ok(Self::None),
            Self::Entity(given) => Ok(Self::Entity(Given { fields: given.fields.with_defaults(lot)?, ..given })),
            Self::Brush(given) => {
                let brush = Brush::merged(given, None)?;
                brush.check()?;
                Ok(Self::Brush(brush.to_patch()))
            }
        }
    }
}
