//! Small maps for the tests, drawn in metres east and north at the equator.

use crate::plot::*;
use ridgepole::exchange::geojson::Import;
use ridgepole::lot::{Result, json};

/// West, south, east and north.
pub type Sides = [f64; 4];
/// Alone on a lot, it runs from 10 to 22 along x and from 10 to 18 along z.
pub const BOX: Sides = [0.0, 0.0, 12.0, 8.0];

pub fn degrees([east, north]: [f64; 2]) -> [f64; 2] {
    [10.0 + east / 111_319.491, north / 110_574.276]
}

pub fn polygon(tags: Value, rings: &[Vec<[f64; 2]>]) -> Value {
    let closed = |ring: &Vec<[f64; 2]>| ring.iter().chain(&ring[..1]).map(|&corner| degrees(corner)).collect();
    let coordinates: Vec<Vec<[f64; 2]>> = rings.iter().map(closed).collect();
    json!({ "type": "Feature", "properties": tags, "geometry": { "type": "Polygon", "coordinates": coordinates } })
}

pub fn feature(tags: Value, rings: &[Sides]) -> Value {
    let corners =
        |&[west, south, east, north]: &Sides| vec![[west, south], [east, south], [east, north], [west, north]];
    polygon(tags, &rings.iter().map(corners).collect::<Vec<_>>())
}

pub fn building(tags: Value, sides: Sides) -> Value {
    feature(with(json!({ "building": "yes" }), tags), &[sides])
}

pub fn read(bytes: &[u8], options: Value) -> Result<(Plot, Import)> {
    let (mut document, mut import) = Import::begin(bytes, json::read(&options)?)?;
    while import.remaining() > 0 {
        import.step(&mut document);
    }
    Ok((Plot(document), import))
}

pub fn import(document: &Value) -> Result<(Plot, Import)> {
    read(document.to_string().as_bytes(), json!({}))
}

pub fn all(features: Vec<Value>) -> (Plot, Import) {
    import(&json!({ "type": "FeatureCollection", "features": features })).unwrap()
}

pub fn one(tags: Value) -> (Plot, Import) {
    all(vec![building(tags, BOX)])
}

pub fn lines(import: &Import) -> Vec<String> {
    import.skipped.lines().map(|line| line.to_string()).collect()
}
