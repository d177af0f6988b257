//! Walks a GeoJSON document for its polygons.

use super::tags;
use crate::geometry::{Ring, V2};
use crate::lot::json::{self, Value};
use crate::lot::{BuildingPatch, Code, Error, Given, Phrase, Result, phrase};

const GEOMETRIES: [&str; 7] =
    ["Polygon", "MultiPolygon", "GeometryCollection", "Point", "MultiPoint", "LineString", "MultiLineString"];

pub struct Footprint {
    /// How a message names it.
    pub label: Phrase,
    pub source_id: Option<String>,
    /// In longitude and latitude.
    pub rings: Vec<Ring>,
    /// The number of storeys, and the building's other fields.
    pub described: (usize, Given<BuildingPatch>),
}

pub fn text_of(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned).or(value.is_number().then(|| json::write(value)))
}

pub fn attribution(root: &Value) -> Option<String> {
    let places = [root, &root["properties"], &root["metadata"], &root["osm3s"]];
    let credit = places
        .iter()
        .flat_map(|place| ["attribution", "copyright", "license", "licence"].map(|key| &place[key]))
        .find_map(Value::as_str)?;
    Some(credit.chars().take(2000).collect())
}

pub fn footprints(root: &Value, skipped: &mut Vec<Phrase>) -> Result<Vec<Footprint>> {
    let bad = |field: &str, reason: &'static str| Error::new(Code::BadFile, reason).at(field);
    let features = match root["type"].as_str() {
        Some("FeatureCollection") => {
            root["features"].as_array().ok_or_else(|| bad("features", "must be an array"))?.as_slice()
        }
        Some(kind) if kind == "Feature" || GEOMETRIES.contains(&kind) => std::slice::from_ref(root),
        _ if root["format"] == "ridgepole" => {
            return Err(bad("type", "this is a lot file, not GeoJSON; open it instead"));
        }
        _ => return Err(bad("type", "this is not GeoJSON: expected a FeatureCollection, a Feature or a geometry")),
    };
    let projected = || {
        bad(
            "coordinates",
            "the coordinates are projected, not longitude and latitude; export the file as WGS 84 (EPSG:4326)",
        )
    };
    let is_geographic =
        |name: &str| ["CRS84", "4326", "4258", "4269", "4283", "4979"].iter().any(|code| name.contains(code));
    if root["crs"]["properties"]["name"].as_str().is_some_and(|name| !is_geographic(name)) {
        return Err(projected());
    }
    let mut footprints = Vec::new();
    for (index, feature) in features.iter().enumerate() {
        let properties = if feature["properties"]["tags"].is_object() {
            &feature["properties"]["tags"]
        } else {
            &feature["properties"]
        };
        let source_id = [
            &feature["id"],
            &feature["properties"]["@id"],
            &feature["properties"]["id"],
            &feature["properties"]["osm_id"],
        ]
        .into_iter()
        .find_map(text_of);
        let name = source_id.as_ref().map_or_else(|| (index + 1).to_string(), |id| id.chars().take(80).collect());
        let label = phrase!("feature {name}", name);
        let polygons = match polygons(if feature.get("geometry").is_some() || feature["type"] == "Feature" {
            &feature["geometry"]
        } else {
            feature
        }) {
            Ok(polygons) => polygons,
            Err(reason) => {
                skipped.push(phrase!("{feature} was left out: {reason}", feature = label, reason));
                continue;
            }
        };
        if polygons.iter().flatten().flatten().any(|position| position.x.abs() > 360.0 || position.y.abs() > 90.0) {
            return Err(projected());
        }
        let described = tags::describe(properties, source_id.as_deref(), &mut |line| {
            skipped.push(phrase!("{subject}: {reason}", subject = label.clone(), reason = line))
        });
        footprints.extend(polygons.into_iter().map(|rings| Footprint {
            label: label.clone(),
            source_id: source_id.clone(),
            rings,
            described: described.clone(),
        }));
    }
    Ok(footprints)
}

fn polygons(geometry: &Value) -> std::result::Result<Vec<Vec<Ring>>, Phrase> {
    fn each<T>(list: &Value, read: impl Fn(&Value) -> Option<T>) -> Option<Vec<T>> {
        list.as_array().filter(|items| !items.is_empty())?.iter().map(read).collect()
    }
    let polygon = |rings: &Value| {
        each(rings, |ring| each(ring, |position| Some(V2::new(position[0].as_f64()?, position[1].as_f64()?))))
    };
    let found = match geometry["type"].as_str() {
        Some("Polygon") => polygon(&geometry["coordinates"]).map(|rings| vec![rings]),
        Some("MultiPolygon") => each(&geometry["coordinates"], polygon),
        Some("GeometryCollection") => {
            let members: Vec<_> =
                geometry["geometries"].as_array().into_iter().flatten().flat_map(polygons).flatten().collect();
            return if members.is_empty() { Err("its collection holds no polygon".into()) } else { Ok(members) };
        }
        Some(kind) if GEOMETRIES.contains(&kind) => return Err(phrase!("it is a {kind}, not a polygon", kind)),
        _ => return Err("it has no geometry".into()),
    };
    found.ok_or_else(|| "its coordinates are not rings of [longitude, latitude]".into())
}
