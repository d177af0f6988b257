//! What JavaScript can ask a lot.

use super::Core;
use super::boundary::{Finite, Id, Level, Vec3, give, give_all, read, read_fields, read_optional, to_js};
use crate::commands::{Besides, Clip, DeckInfo, EdgeInfo, GroupInfo, Travel};
use crate::construct::roof::Report;
use crate::construct::room::RoomInfo;
use crate::construct::shape::PolygonsInfo;
use crate::construct::tiles::TileShape;
use crate::construct::{Hit, Problem, buildable};
use crate::editor::Row;
use crate::editor::panel::{self, Inspection};
use crate::exchange::portrait;
use crate::lot::{
    self, EntityType, Material, MaterialInfo, OwnMaterial, Phrase, Point, Result, RoofKind, RoofRise, Settings, Style,
    Summary,
};
use js_sys::{Array, Float32Array, Uint32Array};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A point on a level.
#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct LevelPoint {
    /// 0 is the basement, and 1 the ground floor.
    level: u8,
    /// The point in plan.
    at: Point,
}

/// Some entities.
#[derive(Deserialize, Tsify)]
#[tsify(type = "readonly Id[]")]
pub struct IdList(pub Vec<lot::Id>);

#[wasm_bindgen]
impl Core {
    /// Equal for equal content.
    pub fn hash(&self) -> String {
        self.document.borrow().lot().hash()
    }

    /// The lot's size and grid.
    pub fn settings(&self) -> Ts<Settings> {
        give(self.document.borrow().settings())
    }

    /// How much has been built.
    pub fn summary(&self) -> Ts<Summary> {
        give(&self.document.borrow().lot().summary())
    }

    /// Whether undo and redo have a step.
    pub fn history(&self) -> Ts<Travel> {
        give(&self.document.borrow().can_travel())
    }

    /// One entity. With a type, one of another type is an error.
    #[wasm_bindgen(unchecked_return_type = "Entity")]
    pub fn get(&self, id: Ts<Id>, expected: Option<Ts<EntityType>>) -> Result<JsValue> {
        let expected = read_optional(expected, "id")?;
        Ok(to_js(&self.document.borrow().describe(read(id, "id")?.0, expected)?))
    }

    /// Every entity, or those of one type.
    #[wasm_bindgen(unchecked_return_type = "Entity[]")]
    pub fn list(&self, wanted: Option<Ts<EntityType>>) -> Result<JsValue> {
        Ok(to_js(&self.document.borrow().list(read_optional(wanted, "type")?)?))
    }

    /// An entity's name, or else what it is.
    pub fn title(&self, id: Ts<Id>) -> Result<Ts<Phrase>> {
        Ok(give(&self.document.borrow().lot().title_of(read(id, "id")?.0)?))
    }

    /// The catalogue's materials, and then the lot's own.
    pub fn materials(&self) -> Vec<Ts<MaterialInfo>> {
        let own: Vec<MaterialInfo> =
            self.document.borrow().lot().own_materials().all().iter().map(OwnMaterial::info).collect();
        give_all(crate::lot::materials().iter().chain(&own))
    }

    /// One repeat of any of those, as a PNG file.
    #[wasm_bindgen(js_name = materialPng, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn material_png(&self, material: Ts<Material>) -> Result<Vec<u8>> {
        super::picture_of(read(material, "material")?, &self.document.borrow().lot().own_materials())
    }

    /// What is wrong with an entity, if anything.
    pub fn problem(&self, id: Ts<Id>) -> Result<Option<Ts<Phrase>>> {
        Ok(self.document.borrow().problem_of(read(id, "id")?.0).map(|problem| give(&problem.message)))
    }

    /// The inspector's rows for an entity, of which this mesh group was clicked.
    pub fn inspect(&self, id: Ts<Id>, group: Option<String>) -> Result<Ts<Inspection>> {
        Ok(give(&panel::inspect(self.document.borrow().lot(), read(id, "id")?.0, group.as_deref())?))
    }

    /// The rows that several entities share.
    #[wasm_bindgen(js_name = sharedRows)]
    pub fn shared_rows(&self, ids: Ts<IdList>) -> Result<Vec<Ts<Row>>> {
        Ok(give_all(&panel::shared_rows(self.document.borrow().lot(), &read(ids, "ids")?.0)?))
    }

    /// Entities as text that any lot can paste.
    pub fn copy(&self, ids: Ts<IdList>, together: bool) -> Result<String> {
        self.document.borrow().copy(&read(ids, "ids")?.0, together, Besides::default())
    }

    /// A picture of what has been copied, as a PNG file.
    #[wasm_bindgen(js_name = clipPng, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn clip_png(text: &str, size: u32) -> Result<Vec<u8>> {
        portrait::of_clip(&Clip::read(text)?, size)
    }

    /// Every group, in order of id.
    pub fn groups(&self) -> Vec<Ts<GroupInfo>> {
        give_all(&self.document.borrow().groups())
    }

    /// What could not be built as asked.
    pub fn problems(&self) -> Vec<Ts<Problem>> {
        give_all(&self.document.borrow().problems())
    }

    /// Whether the roof report measures an entity.
    #[wasm_bindgen(js_name = hasSlopes)]
    pub fn has_slopes(&self, id: Ts<Id>) -> Result<bool> {
        Ok(buildable(self.document.borrow().lot().entity(read(id, "id")?.0)?).has_slopes())
    }

    /// The report on these entities, or else on the lot.
    #[wasm_bindgen(js_name = roofReport)]
    pub fn roof_report(&self, ids: Option<Ts<IdList>>) -> Result<Ts<Report>> {
        let ids = read_optional(ids, "id")?.map(|list| list.0);
        Ok(give(&self.document.borrow().roof_report(ids.as_deref())?))
    }

    /// The edges of an auto roof's or a building's outline.
    #[wasm_bindgen(js_name = roofEdges)]
    pub fn roof_edges(&self, id: Ts<Id>) -> Result<Vec<Ts<EdgeInfo>>> {
        Ok(give_all(&self.document.borrow().roof_edges(read(id, "id")?.0)?))
    }

    /// A roof's height and pitch.
    #[wasm_bindgen(js_name = roofRise)]
    pub fn roof_rise(&self, id: Ts<Id>) -> Result<Ts<RoofRise>> {
        Ok(give(&self.document.borrow().roof_rise(read(id, "id")?.0)?))
    }

    /// The built-in kinds, and then the lot's own.
    #[wasm_bindgen(js_name = roofKinds, unchecked_return_type = "Required<RoofKind>[]")]
    pub fn roof_kinds(&self) -> Vec<Ts<RoofKind>> {
        give_all(self.document.borrow().lot().roof_kinds())
    }

    /// The built-in styles, and then the lot's own.
    pub fn styles(&self) -> Vec<Ts<Style>> {
        give_all(self.document.borrow().lot().styles())
    }

    /// The built-in kinds of object, and then the lot's own.
    #[wasm_bindgen(js_name = objectKinds, unchecked_return_type = "ObjectKindInfo[]")]
    pub fn object_kinds(&self) -> JsValue {
        to_js(&self.document.borrow().lot().object_kinds().map(|kind| kind.info()).collect::<Vec<_>>())
    }

    /// All the data of one kind of object.
    #[wasm_bindgen(js_name = objectKindDefinition, unchecked_return_type = "ObjectKindDefinition")]
    pub fn object_kind_definition(&self, kind: &str) -> Result<JsValue> {
        Ok(to_js(self.document.borrow().lot().object_kind(kind)?))
    }

    /// A picture of a kind of object, as a PNG file.
    #[wasm_bindgen(js_name = objectPng, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn object_png(&self, kind: &str, size: Ts<Finite>) -> Result<Vec<u8>> {
        portrait::png(self.document.borrow().lot().object_kind(kind)?, read(size, "size")?.0.round() as u32)
    }

    /// The rooms of one level, or of all.
    pub fn rooms(&self, level: Option<Ts<Level>>) -> Result<Vec<Ts<RoomInfo>>> {
        let level = read_optional(level, "level")?.map(|level| level.0);
        Ok(give_all(&self.document.borrow().rooms(level)?))
    }

    /// The room or courtyard that holds a point.
    #[wasm_bindgen(js_name = roomAt)]
    pub fn room_at(&self, place: Ts<LevelPoint>) -> Result<Option<Ts<RoomInfo>>> {
        let LevelPoint { level, at } = read_fields(place, "place")?;
        Ok(self.document.borrow().room_at(level, at.get()).map(|room| give(&room.info())))
    }

    /// The deck at a point.
    #[wasm_bindgen(js_name = deckAt)]
    pub fn deck_at(&self, place: Ts<LevelPoint>) -> Result<Option<Ts<DeckInfo>>> {
        let LevelPoint { level, at } = read_fields(place, "place")?;
        Ok(self.document.borrow().deck_at(level, at.get()).map(|deck| give(&deck.info())))
    }

    /// The entities that make the house at a point.
    #[wasm_bindgen(js_name = houseAt, unchecked_return_type = "Id[]")]
    pub fn house_at(&self, at: Ts<Point>) -> Result<JsValue> {
        Ok(to_js(&self.document.borrow().house_at(read(at, "at")?.get())))
    }

    /// The lot's tiles in a shape round a tile: a column and a row for each.
    #[wasm_bindgen(js_name = tilesIn)]
    pub fn tiles_in(&self, shape: Ts<TileShape>, centre: Ts<Point>, size: Ts<Finite>) -> Result<Vec<i32>> {
        let shape = read(shape, "shape")?;
        let centre = read(centre, "centre")?;
        let size = read(size, "size")?.0;
        Ok(self.document.borrow().tiles_in(shape, centre, size)?.into_flattened())
    }

    /// A shape's polygons.
    pub fn polygons(&self, id: Ts<Id>) -> Result<Ts<PolygonsInfo>> {
        Ok(give(&self.document.borrow().polygons(read(id, "id")?.0)?))
    }

    /// An entity's positions, normals, UVs, indices and groups.
    #[wasm_bindgen(unchecked_return_type = "[Float32Array, Float32Array, Float32Array, Uint32Array, MeshGroup[]]")]
    pub fn mesh(&self, id: Ts<Id>) -> Result<Array> {
        let (mesh, groups) = self.document.borrow().mesh(read(id, "id")?.0)?;
        let positions: Vec<[f32; 3]> = mesh.positions.iter().map(|position| position.as_vec3().to_array()).collect();
        let [positions, normals, uvs] =
            [positions.as_flattened(), mesh.normals.as_flattened(), mesh.uvs.as_flattened()].map(Float32Array::from);
        Ok(Array::of5(&positions, &normals, &uvs, &Uint32Array::from(mesh.indices.as_slice()), &to_js(&groups)))
    }

    /// The height of the ground at a point.
    #[wasm_bindgen(js_name = groundHeight)]
    pub fn ground_height(&self, at: Ts<Point>) -> Result<f64> {
        Ok(self.document.borrow().ground_height(read(at, "at")?))
    }

    /// Where a ray meets the ground.
    #[wasm_bindgen(js_name = raycastGround)]
    pub fn raycast_ground(
        &self,
        origin: Ts<Vec3>,
        direction: Ts<Vec3>,
        reach: Option<Ts<Finite>>,
    ) -> Result<Option<Ts<Vec3>>> {
        let origin = read(origin, "origin")?.into();
        let direction = read(direction, "direction")?.into();
        let reach = read_optional(reach, "maxDistance")?.map(|reach| reach.0);
        Ok(self.document.borrow().raycast_ground(origin, direction, reach)?.map(|point| give(&Vec3(point.into()))))
    }

    /// The first surface that a ray hits.
    pub fn raycast(&self, origin: Ts<Vec3>, direction: Ts<Vec3>) -> Result<Option<Ts<Hit>>> {
        let origin = read(origin, "origin")?.into();
        let direction = read(direction, "direction")?.into();
        Ok(self.document.borrow().raycast(origin, direction)?.as_ref().map(give))
    }

    /// How many steps, releases, undos and redos wait for ground.
    pub fn waiting(&self) -> usize {
        self.document.borrow().waiting()
    }

    /// The chunks that the source has yet to bring: a column and a row for each.
    #[wasm_bindgen(js_name = missingGround)]
    pub fn missing_ground(&self) -> Vec<i32> {
        self.document.borrow().missing_ground().into_flattened()
    }
}
