//! GLB files as kinds of object.

use crate::plot::*;
use ridgepole::commands::Command;
use ridgepole::construct::model::{Detail, build};
use ridgepole::exchange::glb::{self, GlbOptions};
use ridgepole::exchange::model::{MOST_BYTES, ModelOptions, read_kind};
use ridgepole::geometry::V3;
use ridgepole::lot::{Code, ObjectKind, Result};

fn called(name: &str) -> ModelOptions {
    ModelOptions { name: name.into(), category: None }
}

fn read(bytes: &[u8]) -> Result<ObjectKind> {
    read_kind(bytes, &called("thing"), Plot::new().0.lot())
}

fn exported(plot: &Plot) -> Vec<u8> {
    glb::export(&plot.0, &GlbOptions { collision: true, ..GlbOptions::default() }).unwrap()
}

/// A square of 2 m as a strip of two triangles, with a texture whose left half is red and whose right half is blue.
fn square(change: impl FnOnce(&mut Value)) -> Vec<u8> {
    let corners = [
        [0.0_f32, 0.0, 0.0, 0.0, 0.0],
        [0.0, 0.0, 2.0, 0.0, 1.0],
        [2.0, 0.0, 0.0, 1.0, 0.0],
        [2.0, 0.0, 2.0, 1.0, 1.0],
    ];
    let mut buffer: Vec<u8> = corners.as_flattened().iter().flat_map(|number| number.to_le_bytes()).collect();
    let mut encoder = png::Encoder::new(&mut buffer, 32, 32);
    encoder.set_color(png::ColorType::Rgb);
    let pixels: Vec<u8> =
        (0..32 * 32).flat_map(|index| if index % 32 < 16 { [255, 0, 0] } else { [0, 0, 255] }).collect();
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    let mut root = json!({
        "asset": { "version": "2.0" },
        "scenes": [{ "nodes": [0] }],
        "nodes": [{ "mesh": 0 }],
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0, "TEXCOORD_0": 1 }, "mode": 5, "material": 0 }] }],
        "materials": [{ "name": "Flag.001", "pbrMetallicRoughness": { "baseColorTexture": { "index": 0 } } }],
        "textures": [{ "source": 0 }],
        "images": [{ "bufferView": 1, "mimeType": "image/png" }],
        "accessors": [
            { "bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3" },
            { "bufferView": 0, "byteOffset": 12, "componentType": 5126, "count": 4, "type": "VEC2" },
        ],
        "bufferViews": [
            { "buffer": 0, "byteLength": 80, "byteStride": 20 },
            { "buffer": 0, "byteOffset": 80, "byteLength": buffer.len() - 80 },
        ],
        "buffers": [{ "byteLength": buffer.len() }],
    });
    change(&mut root);
    let header = gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
    gltf::Glb { header, json: root.to_string().into_bytes().into(), bin: Some(buffer.into()) }.to_vec().unwrap()
}

#[test]
fn a_model_keeps_its_shape_and_colours_and_is_saved_with_the_lot() {
    let mut source = Plot::new();
    source.add(
        "shape",
        json!({ "kind": "ramp", "level": 1, "at": [5, 5], "size": [1, 2, 4], "material": "paint #336699" }),
    );
    let mut plot = Plot::new();
    plot.0.apply(Command::DefineObjectKind(read(&exported(&source)).unwrap().into())).unwrap();
    let id = plot.object("thing", [16.0, 16.0], json!({}));
    assert_eq!(plot.get(id)["size"], json!([1, 2, 4]));
    assert_near(volume(&plot.mesh_where(id, |_| true)), 4.0, 1e-3);
    assert_near(plot.rain(16.0, 17.0).point[1], source.rain(5.0, 6.0).point[1], 1e-3);
    assert_eq!(plot.rain(16.0, 17.0).material.to_string(), "paint #336699");
    plot.assert_is_as_fresh();
}

#[test]
fn an_exported_object_comes_back_at_its_size_and_gets_less_detail_far_away() {
    let mut source = Plot::new();
    source.object("corner-sofa", [5.0, 5.0], json!({ "yaw": 90 }));
    let kind = read(&exported(&source)).unwrap();
    assert!(kind.usual_size().distance(V3::new(1.9, 0.86, 2.6)) < 0.01);
    let count =
        |detail| build(&kind, kind.usual_size(), 0, detail).0.values().map(|mesh| mesh.triangle_count()).sum::<usize>();
    assert!(count(Detail::Far) * 3 < count(Detail::Near));
}

#[test]
fn a_texture_becomes_vertex_colours() {
    let kind = read(&square(|_| {})).unwrap();
    let mesh = &build(&kind, kind.usual_size(), 0, Detail::Near).0["Flag-001"];
    assert!(mesh.positions.len() > 100 && mesh.normals.iter().all(|normal| normal[1] > 0.99));
    for (point, tint) in mesh.positions.iter().zip(&mesh.tints).filter(|(point, _)| point.x.abs() > 0.01) {
        assert_eq!([tint[0], tint[2]], if point.x < 0.0 { [255, 0] } else { [0, 255] });
    }
}

#[test]
fn a_name_that_is_taken_gets_a_number_unless_it_is_the_same_model() {
    let (mut plot, file) = (Plot::new(), square(|_| {}));
    assert_eq!(read_kind(&file, &called("sofa"), plot.0.lot()).unwrap().name, "sofa 2");
    plot.0.apply(Command::DefineObjectKind(read(&file).unwrap().into())).unwrap();
    assert_eq!(read_kind(&file, &called("thing"), plot.0.lot()).unwrap().name, "thing");
    let larger = square(|root| root["nodes"][0]["scale"] = json!([2, 2, 2]));
    assert_eq!(read_kind(&larger, &called("thing"), plot.0.lot()).unwrap().name, "thing 2");
}

#[test]
fn a_file_that_cannot_be_used_is_refused_with_its_cause() {
    let changed = |path: &str, value: Value| square(|root| *root.pointer_mut(path).unwrap() = value);
    for (file, code, cause) in [
        (Vec::new(), Code::BadFile, "empty"),
        (b"{ \"asset\": {} }".to_vec(), Code::BadFile, ".gltf"),
        (square(|_| {})[..300].to_vec(), Code::BadFile, "cut short"),
        (vec![0; MOST_BYTES + 1], Code::Limit, "bytes"),
        (changed("/accessors/0/count", json!(40)), Code::BadFile, "less data"),
        (changed("/accessors/0/count", json!(4_000_000)), Code::Limit, "triangles"),
        (changed("/nodes/0/mesh", json!(7)), Code::BadFile, "does not have"),
        (changed("/nodes/0", json!({ "children": [0] })), Code::Limit, "nodes"),
        (changed("/nodes/0", json!({ "mesh": 0, "scale": [1000, 1000, 1000] })), Code::Limit, "metres"),
        (changed("/meshes/0/primitives/0/mode", json!(1)), Code::BadFile, "no triangles"),
        (changed("/images/0", json!({ "uri": "wood.png" })), Code::BadFile, "outside"),
        (
            square(|root| root["extensionsRequired"] = json!(["KHR_draco_mesh_compression"])),
            Code::BadFile,
            "compressed",
        ),
    ] {
        let error = read(&file).unwrap_err();
        assert!(error.code == code && error.to_string().contains(cause), "{cause}: {error}");
    }
}

#[test]
fn no_damaged_byte_makes_a_panic_or_a_kind_that_cannot_be_built() {
    let file = square(|_| {});
    let mut refused = 0;
    for (index, byte) in (0..file.len()).flat_map(|index| [0, b'9', 0x7f, 0xff].map(|byte| (index, byte))) {
        let mut damaged = file.clone();
        damaged[index] = byte;
        match read(&damaged) {
            Ok(kind) => kind.check().unwrap(),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > file.len());
}
