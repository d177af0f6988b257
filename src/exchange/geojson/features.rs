//! Reads a GeoJSON file, or one with a feature to a line, as features with their tags.

use super::tags::{Tags, text_of};
use crate::geometry::{Rect, Ring, V2, ring};
use crate::lot::json::{self, Value};
use crate::lot::{Code, Error, Phrase, Result, phrase, text};
use std::collections::BTreeSet;

const GEOMETRIES: [&str; 7] =
    ["Polygon", "MultiPolygon", "GeometryCollection", "Point", "MultiPoint", "LineString", "MultiLineString"];
/// In degrees. No building is as wide, so its coordinates are in some other unit.
const WIDEST_BUILDING: f64 = 0.1;

/// What a file holds.
pub struct MapFile {
    pub features: Vec<Feature>,
    pub attribution: Option<String>,
}

pub struct Feature {
    /// Its place in the file, from 1.
    number: usize,
    pub source_id: Option<String>,
    pub tags: Tags,
    pub geometry: Geometry,
}

/// In longitude and latitude, until it is projected.
#[derive(Default)]
pub struct Geometry {
    /// Each is an outer ring and its holes.
    pub polygons: Vec<Vec<Ring>>,
    pub lines: Vec<Vec<V2>>,
    pub points: Vec<V2>,
    /// Why it has no polygon, if it has none.
    pub lack: Option<Phrase>,
}

fn bad(field: &str, reason: &'static str) -> Error {
    Error::new(Code::BadFile, reason).at(field)
}

impl MapFile {
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let documents = json::parse_sequence(&text::decode(bytes)?).map_err(Error::in_file)?;
        let mut features = Vec::new();
        for document in &documents {
            // One odd line among many is one odd feature.
            let is_line = documents.len() > 1 && document.get("geometry").is_some();
            for feature in if is_line { std::slice::from_ref(document) } else { features_in(document)? } {
                features.push(Feature::read(feature, features.len() + 1));
            }
        }
        mark_parts(&mut features);
        check_degrees(&features, documents.iter().any(|document| document["crs"].is_object()))?;
        let stated = documents.iter().find_map(attribution);
        let attribution = stated.or_else(|| features.iter().find_map(Feature::known_source).map(str::to_owned));
        Ok(Self { features, attribution })
    }
}

fn features_in(document: &Value) -> Result<&[Value]> {
    if let Some(list) = document.as_array().filter(|list| list.iter().any(|item| item["type"] == "Feature")) {
        return Ok(list);
    }
    match document["type"].as_str() {
        Some("FeatureCollection") => {
            document["features"].as_array().map(Vec::as_slice).ok_or_else(|| bad("features", "must be an array"))
        }
        Some(kind) if kind == "Feature" || GEOMETRIES.contains(&kind) => Ok(std::slice::from_ref(document)),
        Some("Topology") => Err(bad("type", "this is TopoJSON; convert it to GeoJSON first")),
        _ if document["elements"].is_array() => {
            Err(bad("type", "this is OpenStreetMap's own JSON; export it from Overpass as GeoJSON instead"))
        }
        _ if document["format"] == "ridgepole" => Err(bad("type", "this is a lot file, not GeoJSON; open it instead")),
        _ => Err(bad("type", "this is not GeoJSON: expected a FeatureCollection, a Feature or a geometry")),
    }
}

/// Overture's parts name their building, which is all that is left to know them by when columns have been dropped.
fn mark_parts(features: &mut [Feature]) {
    let wholes = features.iter().filter(|feature| feature.tags.affirms("has_parts"));
    let wholes: BTreeSet<String> = wholes.filter_map(|feature| feature.source_id.clone()).collect();
    for Feature { tags, .. } in features {
        if !tags.has("has_parts") && tags.text("building_id").is_some_and(|id| wholes.contains(&id)) {
            tags.add("building:part", &"yes".into());
        }
    }
}

/// There are hundreds of names for longitude and latitude, so the numbers decide, whatever a `crs` is called.
fn check_degrees(features: &[Feature], names_system: bool) -> Result<()> {
    let outlines = || features.iter().flat_map(|feature| &feature.geometry.polygons).map(|rings| &rings[0]);
    let is_off_earth = |position: &V2| position.x.abs() > 360.0 || position.y.abs() > 90.0;
    let is_huge = |outline: &Ring| Rect::around(outline.iter().copied()).size().y > WIDEST_BUILDING;
    let is_local_grid = names_system && outlines().next().is_some() && outlines().all(is_huge);
    if is_local_grid || outlines().flatten().any(is_off_earth) {
        let reason = "the coordinates are projected, not longitude and latitude; export the file as WGS 84 (EPSG:4326)";
        return Err(bad("coordinates", reason));
    }
    Ok(())
}

fn attribution(root: &Value) -> Option<String> {
    let places = [root, &root["properties"], &root["metadata"], &root["osm3s"]];
    let credit = places
        .iter()
        .flat_map(|place| ["attribution", "copyright", "license", "licence"].map(|key| &place[key]))
        .find_map(Value::as_str)?;
    Some(credit.chars().take(2000).collect())
}

impl Feature {
    fn read(feature: &Value, number: usize) -> Self {
        let properties = &feature["properties"];
        let ids = ["@id", "id", "osm_id", "osm_way_id"].map(|key| &properties[key]);
        let source_id = [&feature["id"]].into_iter().chain(ids).find_map(text_of);
        let is_wrapped = feature.get("geometry").is_some() || feature["type"] == "Feature";
        let mut geometry = Geometry::read(if is_wrapped { &feature["geometry"] } else { feature });
        let tags = Tags::read(properties);
        if tags.names_building() {
            geometry.close_loops();
        }
        Self { number, source_id, tags, geometry }
    }

    /// How a message names it.
    pub fn label(&self) -> Phrase {
        let name = self.source_id.as_ref().map_or_else(|| self.number.to_string(), |id| id.chars().take(80).collect());
        phrase!("feature {name}", name)
    }

    /// The credit that its source asks for, where a converter has dropped that from the file.
    fn known_source(&self) -> Option<&'static str> {
        let is_osm_id = |id: &String| ["way/", "relation/", "node/"].iter().any(|sort| id.starts_with(sort));
        if self.tags.has("has_parts") {
            Some("© OpenStreetMap contributors, Overture Maps Foundation")
        } else if self.tags.has("osm_id") || self.tags.has("osm_way_id") || self.source_id.iter().any(is_osm_id) {
            Some("© OpenStreetMap contributors")
        } else {
            None
        }
    }
}

fn each<T>(list: &Value, read: impl Fn(&Value) -> Option<T>) -> Option<Vec<T>> {
    list.as_array().filter(|items| !items.is_empty())?.iter().map(read).collect()
}

fn position(position: &Value) -> Option<V2> {
    Some(V2::new(position[0].as_f64()?, position[1].as_f64()?))
}

fn line(positions: &Value) -> Option<Vec<V2>> {
    each(positions, position)
}

fn polygon(rings: &Value) -> Option<Vec<Ring>> {
    each(rings, line)
}

impl Geometry {
    fn read(geometry: &Value) -> Self {
        let mut read = Self::default();
        read.add(geometry);
        read.lack = read.polygons.is_empty().then(|| match geometry["type"].as_str() {
            Some("Polygon" | "MultiPolygon") => "its coordinates are not rings of [longitude, latitude]".into(),
            Some("GeometryCollection") => "its collection holds no polygon".into(),
            Some(kind) if GEOMETRIES.contains(&kind) => phrase!("it is a {kind}, not a polygon", kind),
            _ => "it has no geometry".into(),
        });
        read
    }

    fn add(&mut self, geometry: &Value) {
        let coordinates = &geometry["coordinates"];
        match geometry["type"].as_str().unwrap_or_default() {
            "Polygon" => self.polygons.extend(polygon(coordinates)),
            "MultiPolygon" => self.polygons.extend(each(coordinates, polygon).unwrap_or_default()),
            "LineString" => self.lines.extend(line(coordinates)),
            "MultiLineString" => self.lines.extend(polygon(coordinates).unwrap_or_default()),
            "Point" => self.points.extend(position(coordinates)),
            "MultiPoint" => self.points.extend(line(coordinates).unwrap_or_default()),
            _ => geometry["geometries"].as_array().into_iter().flatten().for_each(|member| self.add(member)),
        }
    }

    /// GDAL writes the parts of a building as lines that end where they start.
    fn close_loops(&mut self) {
        let is_loop = |line: &mut Vec<V2>| line.len() > 3 && line.first() == line.last();
        self.polygons.extend(self.lines.extract_if(.., is_loop).map(|outline| vec![outline]));
        self.lack.take_if(|_| !self.polygons.is_empty());
    }

    pub fn positions(&self) -> impl Iterator<Item = V2> + '_ {
        self.polygons.iter().flatten().chain(&self.lines).flatten().chain(&self.points).copied()
    }

    /// The same with every position put somewhere else.
    pub fn mapped(&self, place: impl Fn(V2) -> V2) -> Self {
        let line = |positions: &Vec<V2>| positions.iter().map(|&position| place(position)).collect::<Vec<V2>>();
        Self {
            polygons: self.polygons.iter().map(|rings| rings.iter().map(line).collect()).collect(),
            lines: self.lines.iter().map(line).collect(),
            points: line(&self.points),
            lack: self.lack.clone(),
        }
    }
}

/// The centre of an outline's area, or of its box if it has none.
pub fn middle_of(outline: &[V2]) -> V2 {
    let (centroid, bounds) = (ring::centroid(outline), Rect::around(outline.iter().copied()));
    if bounds.contains(centroid) { centroid } else { bounds.centre() }
}
