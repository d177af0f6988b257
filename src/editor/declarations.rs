//! Every declaration in one value. The build writes the reference and the page's constants from it.

use super::panel::{self, Row};
use super::tools::{Tool, ToolGroup, ToolOptions};
use super::{Camera, Editor, MAX_PICTURE_SIDE, Viewing};
use crate::commands::{Brush, NO_MODEL, Porch, QueueLimits};
use crate::exchange::drawing::{Paper, SheetChoices};
use crate::exchange::geojson::{GeoJsonOptions, MapCircle};
use crate::exchange::image::HeightRange;
use crate::exchange::print::StlOptions;
use crate::lot::json::Value;
use crate::lot::{
    CHUNK, Code, Colour, Declared, EntityType, Field, Lot, MAX_LEVEL, Overrides, Patchable, Photo, Place, RoofEdge,
    RoofKind, RoofParts, RoomMark, Scenery, Settings, StoreyParts, Support, Units, file, text,
};
use serde::Serialize;
use serde_json::json;
use std::collections::BTreeMap;
use strum::{EnumMessage, VariantArray};
use tsify::Tsify;

/// The declared fields of one struct.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct DeclaredFields {
    /// An entity's type, or the name of a TypeScript type.
    pub name: &'static str,
    /// What it is placed on, if it is an entity.
    pub support: Option<Support>,
    /// In the struct's order.
    pub fields: Vec<Field>,
    /// By the field's name.
    #[tsify(type = "Record<string, unknown>")]
    pub defaults: Value,
}

/// What the page needs to know before the wasm has loaded, or without asking it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Constants {
    /// The highest level.
    pub max_level: u8,
    /// The size of the largest file that is read.
    pub max_file_bytes: usize,
    /// The reason of the error for a file that is no lot, but may be a map.
    pub may_be_geo_json: &'static str,
    /// What a rule's choices call an opening that has no model.
    pub no_model: &'static str,
    /// Grid corners along the side of a chunk of ground.
    pub chunk_side: i32,
    /// The longest side of a screenshot, in pixels.
    pub max_picture_side: u32,
    /// The least and the most focal length of photo mode.
    pub lenses: [f64; 2],
    /// What can lie round a lot.
    #[tsify(type = "Scenery[]")]
    pub sceneries: &'static [&'static str],
    /// What sheets can be printed on.
    #[tsify(type = "Paper[]")]
    pub papers: &'static [Paper],
    /// What sheets are offered with in each of the units.
    #[tsify(type = "Record<Units, SheetChoices>")]
    pub sheets: BTreeMap<&'static str, SheetChoices>,
    /// Those of the heat map, from no sun to all of it.
    #[tsify(type = "[number, number, number][]")]
    pub heat_colours: Vec<Colour>,
    /// How a lot is looked at to begin with.
    pub first_view: Viewing,
    /// The groups of tools.
    pub tool_groups: Vec<ToolGroup>,
    /// The rows of the lot's settings.
    pub settings_rows: Vec<Row>,
    /// The rows of a room.
    pub room_rows: Vec<Row>,
    /// The rows of a selected house.
    pub house_rows: Vec<Row>,
    /// The rows of a deck.
    pub deck_rows: Vec<Row>,
}

/// Everything that is declared.
#[derive(Serialize, Tsify)]
pub struct Declarations {
    /// Those of the entities, and then of the other things that calls take.
    pub structs: Vec<DeclaredFields>,
    /// Each error code with its meaning.
    pub codes: Vec<(Code, &'static str)>,
    /// The tools of a new lot.
    pub tools: Vec<Tool>,
    /// What the page keeps a copy of.
    pub constants: Constants,
}

fn without_defaults<T: Declared>(name: &'static str) -> DeclaredFields {
    DeclaredFields { name, support: None, fields: T::FIELDS.to_vec(), defaults: json!({}) }
}

fn with_defaults<T: Patchable>(name: &'static str) -> DeclaredFields {
    DeclaredFields { defaults: json!(T::defaults()), ..without_defaults::<T>(name) }
}

/// Gathers them.
pub fn declarations() -> Declarations {
    let entities = EntityType::ALL.iter().map(|entity_type| DeclaredFields {
        name: entity_type.name(),
        support: Some(entity_type.support()),
        fields: entity_type.fields().to_vec(),
        defaults: json!(entity_type.defaults()),
    });
    let others = [
        with_defaults::<Settings>("LotSettings"),
        without_defaults::<Place>("EarthPlace"),
        with_defaults::<RoomMark>("RoomSettings"),
        without_defaults::<RoofEdge>("RoofEdgeSetting"),
        with_defaults::<RoofKind>("RoofKind"),
        without_defaults::<Overrides>("BuildingOverrides"),
        without_defaults::<StoreyParts>("StoreyParts"),
        without_defaults::<RoofParts>("RoofParts"),
        without_defaults::<Porch>("PorchSpec"),
        with_defaults::<Brush>("Brush"),
        with_defaults::<HeightRange>("HeightRange"),
        with_defaults::<QueueLimits>("QueueLimits"),
        with_defaults::<GeoJsonOptions>("GeoJsonOptions"),
        without_defaults::<MapCircle>("MapCircle"),
        with_defaults::<StlOptions>("StlOptions"),
        with_defaults::<ToolOptions>("ToolSettings"),
        with_defaults::<Camera>("Camera"),
        with_defaults::<Photo>("PhotoSettings"),
    ];
    Declarations {
        structs: entities.chain(others).collect(),
        codes: Code::VARIANTS
            .iter()
            .map(|&code| (code, code.get_documentation().expect("each code has a comment")))
            .collect(),
        tools: Tool::all(&Lot::new(Settings::default())),
        constants: Constants {
            max_level: MAX_LEVEL,
            max_file_bytes: text::MAX_FILE_BYTES,
            may_be_geo_json: file::MAY_BE_GEOJSON,
            no_model: NO_MODEL,
            chunk_side: CHUNK,
            max_picture_side: MAX_PICTURE_SIDE,
            lenses: Photo::LENS.range.expect("it has one"),
            sceneries: <Scenery as strum::VariantNames>::VARIANTS,
            papers: Paper::VARIANTS,
            sheets: [("metric", SheetChoices::of(Units::Metric)), ("imperial", SheetChoices::of(Units::Imperial))]
                .into(),
            heat_colours: super::heat_colours().into(),
            first_view: Editor::default().viewing(),
            tool_groups: ToolGroup::VARIANTS.to_vec(),
            settings_rows: panel::settings_rows(),
            room_rows: panel::room_rows(),
            house_rows: panel::house_rows(),
            deck_rows: panel::deck_rows(),
        },
    }
}
