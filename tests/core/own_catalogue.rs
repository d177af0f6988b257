//! A shop's own materials, doors and windows.

use crate::hands::Hands;
use crate::plot::*;
use ridgepole::commands::{Command, Document};
use ridgepole::exchange::glb::{self, GlbOptions};
use ridgepole::exchange::model::{ModelOptions, read_kind};
use ridgepole::lot::{Code, Id, OwnMaterial, Result, file, json};

const LARCH: &[u8] = include_bytes!("../../examples/shop/laerche.jpg");
const DOOR: &[u8] = include_bytes!("../../examples/shop/brettertuer.glb");

impl Plot {
    fn define(&mut self, file: &[u8], options: Value) -> Result<Vec<Id>> {
        self.0.apply(Command::DefineMaterial(OwnMaterial::new(file, json::read(&options)?)?))
    }

    fn with_larch() -> Self {
        let mut plot = Self::with_room(1, rect([4, 4], [10, 8]));
        plot.define(LARCH, json!({ "name": "larch", "width": 1.2, "height": 0.6 })).unwrap();
        plot
    }

    /// In the south wall.
    fn with_door() -> (Self, Id) {
        let mut plot = Self::with_room(1, rect([4, 4], [10, 8]));
        let options = ModelOptions { name: "barn".into(), category: Some("doors".into()) };
        plot.0.apply(Command::DefineObjectKind(read_kind(DOOR, &options, plot.0.lot()).unwrap().into())).unwrap();
        let door = plot.add("opening", json!({ "kind": "door", "model": "barn", "level": 1, "at": [7, 8] }));
        (plot, door)
    }

    fn reopened(&self) -> Self {
        Self(Document::load(file::save(self.0.lot()).as_bytes()).unwrap())
    }
}

#[test]
fn a_picture_is_exported_as_it_came_once_and_at_its_true_size() {
    let mut plot = Plot::with_larch();
    let size = json!([2.4, 3, 2.4]);
    plot.add("shape", json!({ "kind": "box", "level": 1, "at": [20, 20], "size": size, "material": "own:larch" }));
    plot.fill([7.0, 9.0], "own:larch #ff8080");
    let plot = plot.reopened();
    let bytes = glb::export(&plot.0, &GlbOptions::default()).unwrap();
    assert_eq!(bytes.windows(LARCH.len()).filter(|stretch| *stretch == LARCH).count(), 1);

    let file = gltf::Gltf::from_slice(&bytes).unwrap();
    let mut primitives = file.meshes().flat_map(|mesh| mesh.primitives());
    let own = primitives.find(|primitive| primitive.material().name() == Some("own:larch")).unwrap();
    let view = own.get(&gltf::Semantic::TexCoords(0)).unwrap().view().unwrap();
    let numbers = file.blob.as_ref().unwrap()[view.offset()..][..view.length()].chunks_exact(4);
    let uvs: Vec<f64> = numbers.map(|bytes| f32::from_le_bytes(bytes.try_into().unwrap()).into()).collect();
    let extent = |face: &[f64], axis: usize| {
        let values = || face.iter().skip(axis).step_by(2).copied();
        (values().fold(f64::MIN, f64::max) - values().fold(f64::MAX, f64::min)).round()
    };
    assert!(uvs.chunks(8).any(|face| [extent(face, 0), extent(face, 1)] == [2.0, 5.0]), "{uvs:?}");
}

#[test]
fn a_material_goes_with_a_copy_and_one_that_is_not_defined_is_refused_everywhere() {
    let mut plot = Plot::with_larch();
    let roof = plot.roof("gable", json!({ "paint": { "slope-0": "own:larch" }, "name": "own:nothing" }));
    let mut other = Plot::new();
    let error = other.try_add("roof", json!({ "kind": "hip", "level": 1, "at": [9, 9], "material": "own:larch" }));
    assert!(error.unwrap_err().reason.contains("own:larch"));
    assert_eq!(other.0.lot().entity_count(), 0);
    other.run("paste", json!({ "text": plot.copy(&[roof]), "by": [0, 0] }));
    assert_eq!(other.reopened().0.lot().own_materials(), plot.0.lot().own_materials());

    let damaged = file::save(plot.0.lot()).replacen("own:larch", "own:pine", 1);
    assert_eq!(Document::load(damaged.as_bytes()).err().unwrap().code, Code::BadFile);
}

#[test]
fn a_bad_picture_name_or_size_is_refused_and_so_is_one_material_too_many() {
    let mut plot = Plot::new();
    let mut fault = |file: &[u8], name: &str, width: f64| {
        plot.define(file, json!({ "name": name, "width": width })).err().map(|error| (error.code, error.field.clone()))
    };
    assert_eq!(fault(DOOR, "a", 1.0), Some((Code::BadFile, Some("file".into()))));
    assert_eq!(fault(&LARCH[..300], "a", 1.0), Some((Code::BadFile, Some("file".into()))));
    assert_eq!(fault(LARCH, "Lärche", 1.0), Some((Code::InvalidArgument, Some("name".into()))));
    assert_eq!(fault(LARCH, "a", 0.0), Some((Code::InvalidArgument, Some("width".into()))));
    assert!((0..16).chain([3]).all(|number| fault(LARCH, &number.to_string(), 1.0).is_none()));
    assert_eq!(fault(LARCH, "one-more", 1.0), Some((Code::Limit, None)));
}

#[test]
fn a_modelled_door_fills_its_hole_with_its_front_outdoors_and_goes_with_its_wall() {
    let (mut plot, door) = Plot::with_door();
    assert_eq!([&plot.get(door)["width"], &plot.get(door)["height"]], [&json!(0.96), &json!(2)]);
    let ironwork =
        |plot: &Plot| plot.group(door, "iron").positions.iter().copied().sum::<ridgepole::geometry::V3>() / 72.0;
    let first = ironwork(&plot);
    assert!(first.z > 8.02, "the straps are at {first}");
    plot.update(door, json!({ "hinge": "end", "width": 1.2, "material": "paint #aa0000" }));
    assert!((ironwork(&plot).x - 7.0) * (first.x - 7.0) < 0.0 && volume(&plot.group(door, "leaf")) > 0.0);
    plot.push([7, 8], [0, 2]);
    let (plot, bounds) = (plot.reopened(), plot.bounds(door));
    assert!(
        bounds.min.distance([6.4, 0.0, 9.93].into()) < 0.002 && bounds.max.distance([7.6, 2.0, 10.07].into()) < 0.002
    );
    let leaf = plot.0.scene().owned_by(&[door]).find(|part| part.group == "leaf").map(|part| part.material.to_string());
    assert_eq!(leaf.unwrap(), "paint #aa0000");
    plot.assert_is_as_fresh();
}

#[test]
fn a_model_has_a_tool_goes_with_a_copy_and_must_be_of_the_openings_kind() {
    let (plot, door) = Plot::with_door();
    let mut other = Plot::with_room(1, rect([4, 4], [10, 8]));
    let pasted = other.run("paste", json!({ "text": plot.copy(&[door]), "by": [0, 0] }))[0];
    assert_eq!(other.reopened().get(pasted)["model"], "barn");
    let window = other.try_add("opening", json!({ "kind": "window", "model": "barn", "level": 1, "at": [4, 6] }));
    assert_eq!(window.unwrap_err().field.as_deref(), Some("model"));
    other.update(pasted, json!({ "model": null }));
    assert_eq!(other.get(pasted)["width"], 0.9);

    let mut hands = Hands::on(plot);
    hands.tool("door:barn").click([9.0, 1.0, 8.1]);
    assert_eq!(hands.plot.get(door + 1)["model"], "barn");
}
