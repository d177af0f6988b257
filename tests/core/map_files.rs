//! Map files as their tools write them, and the part of one that is taken.

use crate::maps::*;
use crate::plot::*;
use ridgepole::construct::Surface;
use ridgepole::exchange::geojson::Overview;
use ridgepole::geometry::V2;
use ridgepole::lot::{Code, file};

/// About 10 m east to west and 20 m north to south.
fn house(longitude: f64, properties: Value) -> Value {
    let ring = [[0.0, 0.0], [0.0, 1.0], [1.0, 1.0], [1.0, 0.0], [0.0, 0.0]]
        .map(|[east, north]| [longitude + east * 0.000_179_2, 60.0 + north * 0.000_179_5, 12.0]);
    json!({ "type": "Feature", "properties": properties, "geometry": { "type": "Polygon", "coordinates": [ring] } })
}

#[test]
fn map_tags_are_read_as_people_write_them() {
    for (height, metres) in
        [(json!("14 m"), 14.0), (json!("7,5"), 7.5), (json!("30'"), 9.144), (json!(9), 9.0), (json!("24'6\""), 7.468)]
    {
        let tags = json!({ "height": height, "building:levels": "2", "roof:shape": "gabled", "roof:height": "2", "roof:colour": "red", "building:colour": "cccccc" });
        let (plot, import) = import(&house(179.9999, tags)).unwrap();
        assert!(lines(&import).is_empty() && !import.buildings[0].roof_assumed);
        assert_near(plot.room_areas(2)[0], 200.0, 0.1);
        assert_near(plot.0.scene().roofs.sorted()[0].peak + 0.15, metres, 0.003);
        assert_eq!(plot.get(1)["overrides"]["roofMaterial"], "shingle #ff0000");
    }
}

#[test]
fn odd_spellings_of_numbers_and_colours_are_read_and_nonsense_is_not() {
    let overrides = |tags: Value| import(&house(5.0, tags)).unwrap().0.get(1)["overrides"].clone();
    for (text, metres) in [("02", 2.0), ("+2", 2.0), ("2.", 2.0), (".5", 0.5), ("0,50 M", 0.5), ("250cm", 2.5)] {
        assert_eq!(overrides(json!({ "roof:height": text }))["roofHeight"].as_f64(), Some(metres), "{text}");
    }
    for text in ["m", ".", "-2", "2;3", "1.2.3"] {
        assert_eq!(lines(&import(&house(5.0, json!({ "roof:height": text }))).unwrap().1).len(), 1, "{text}");
    }
    for text in ["Dark Red", "dark_red", "#8B0000", "8b0000", "rgb(139, 0, 0)"] {
        assert_eq!(overrides(json!({ "roof:colour": text }))["roofMaterial"], "shingle #8b0000", "{text}");
    }
}

#[test]
fn what_is_left_out_of_a_map_gets_a_line_and_a_wrong_map_names_its_cause() {
    let collection =
        |features: Value| json!({ "type": "FeatureCollection", "copyright": "Survey", "features": features });
    let point = json!({ "type": "Feature", "id": "node/7", "geometry": { "type": "Point", "coordinates": [5, 60] } });
    let (plot, found) = import(&collection(json!([house(5.0, json!({ "height": "tall" })), point]))).unwrap();
    let said = lines(&found);
    assert!(said.len() == 2 && said[0].contains("\"tall\"") && said[1].contains("node/7"), "{said:?}");
    assert!(plot.report().faces[0].assumed && plot.reloaded().0.settings().attribution.as_deref() == Some("Survey"));
    for (document, code, words) in [
        (collection(json!([house(5.0, json!({})), house(5.1, json!({}))])), Code::Limit, "far apart"),
        (house(500_000.0, json!({})), Code::BadFile, "projected"),
    ] {
        let error = import(&document).err().unwrap();
        assert!(error.code == code && error.reason.contains(words), "{error}");
    }
}

#[test]
fn other_tools_names_for_tags_give_the_same_house() {
    let plain = json!({
        "building": "yes", "name": "The \"Mill\"", "building:levels": "3", "roof:shape": "gambrel", "roof:colour": "#aa3322",
        "building:colour": "#eeeedd", "building:material": "brick",
    });
    let dialects = [
        json!({ "tags": plain }),
        json!({ "building": "yes", "amenity": null, "other_tags": r##""name"=>"The \"Mill\"","building:levels"=>"3","roof:shape"=>"gambrel","roof:colour"=>"#aa3322","building:colour"=>"#eeeedd","building:material"=>"brick""## }),
        json!({ "other_tags": plain.to_string() }),
        json!({
            "BUILDING": "yes", "name": "The \"Mill\"", "building_levels": 3.0, "roof_shape": "gambrel", "roof_colour": "#aa3322",
            "building_colour": "#eeeedd", "building_material": "brick", "height": -1.0,
        }),
        json!({
            "names": { "primary": "The \"Mill\"" }, "num_floors": 3, "roof_shape": "gambrel", "roof_color": "#aa3322",
            "facade_color": "#eeeedd", "facade_material": "brick", "is_underground": false, "has_parts": false,
        }),
    ];
    let expected = one(plain.clone()).0.get(1);
    assert_eq!((&expected["name"], &expected["overrides"]["wallMaterial"]), (&plain["name"], &json!("brick #eeeedd")));
    for tags in dialects {
        let (plot, found) = all(vec![feature(tags.clone(), &[BOX])]);
        assert_eq!((plot.get(1), lines(&found)), (expected.clone(), vec![]), "{tags}");
    }
}

#[test]
fn a_part_from_overture_is_known_by_its_building() {
    let whole = feature(json!({ "id": "a1", "has_parts": true, "height": 9, "facade_color": "#fda" }), &[BOX]);
    let (plot, found) = all(vec![whole, feature(json!({ "id": "b2", "building_id": "a1", "height": 7 }), &[BOX])]);
    assert_eq!((found.buildings.len(), found.buildings[0].source_id.as_deref()), (1, Some("b2")));
    assert_eq!(plot.get(1)["overrides"]["wallMaterial"], "plaster #ffddaa");
}

#[test]
fn a_feature_to_a_line_reads_as_a_collection_does() {
    let features = vec![building(json!({}), BOX), building(json!({}), [20.0, 0.0, 32.0, 8.0])];
    let expected = all(features.clone()).0.hash();
    for (before, after) in [("", "\n"), ("", "\r\n\r\n"), ("\u{1e}", "\n")] {
        let text: String = features.iter().map(|feature| format!("{before}{feature}{after}")).collect();
        assert_eq!(read(text.as_bytes(), json!({})).unwrap().0.hash(), expected);
        assert!(file::load(text.as_bytes()).err().unwrap().reason.contains("if it is GeoJSON"));
    }
    assert_eq!(import(&json!(features)).unwrap().0.hash(), expected);
    let cut = format!("{}\n{{\"type\": \"Fea", features[0]);
    assert!(read(cut.as_bytes(), json!({})).err().unwrap().reason.contains("line 2"));
}

#[test]
fn the_numbers_say_whether_a_crs_is_longitude_and_latitude() {
    let named = |code: u32, feature: Value| {
        let crs = json!({ "type": "name", "properties": { "name": format!("urn:ogc:def:crs:EPSG::{code}") } });
        import(&json!({ "type": "FeatureCollection", "crs": crs, "features": [feature] }))
    };
    for code in [7844, 6668, 4674, 4490] {
        assert_eq!(named(code, building(json!({}), BOX)).unwrap().1.buildings.len(), 1);
    }
    let in_metres = json!({ "type": "Polygon", "coordinates": [rect([0, 0], [12, 8])] });
    assert!(named(27700, in_metres).err().unwrap().reason.contains("projected"));
}

#[test]
fn another_format_is_named_by_both_readers() {
    let files: [(&[u8], &str); 7] = [
        (b"<?xml version='1.0'?>\n<osm version='0.6'></osm>", "OSM XML"),
        (b"\0\0\x27\x0a\0\0\0\0", "shapefile"),
        (b"PK\x03\x04....houses.shp", "zipped shapefile"),
        (b"II*\0\x08\0\0\0", "TIFF"),
        (b"MM\0*\0\0\0\x08", "TIFF"),
        (b"\0\0\0\x0d\x0a\x09OSMHeader", "OSM PBF"),
        (b"SQLite format 3\0", "GeoPackage"),
    ];
    for (bytes, name) in files {
        for error in [read(bytes, json!({})).err().unwrap(), file::load(bytes).err().unwrap()] {
            assert!(error.code == Code::BadFile && error.reason.contains(name), "{error}");
        }
    }
    assert!(import(&json!({ "elements": [] })).err().unwrap().reason.contains("Overpass"));
}

#[test]
fn only_buildings_above_the_ground_are_built() {
    let others = [
        json!({ "leisure": "park", "name": "Green" }),
        json!({ "building": "no" }),
        json!({ "building": "yes", "location": "underground", "building:levels": "2" }),
        json!({ "building": "parking", "layer": "-1" }),
        json!({ "has_parts": false, "is_underground": true }),
    ];
    for tags in others {
        let (plot, found) = all(vec![building(json!({}), BOX), feature(tags.clone(), &[[-900.0, 0.0, -5.0, 30.0]])]);
        assert_eq!((found.buildings.len(), lines(&found).len(), plot.0.settings().width), (1, 1, 32), "{tags}");
    }
    let untagged =
        vec![feature(json!({ "use": 4 }), &[BOX]), feature(json!({ "natural": "water" }), &[[20.0, 0.0, 30.0, 9.0]])];
    assert_eq!(all(untagged).1.buildings.len(), 1);
}

#[test]
fn a_closed_line_that_is_tagged_as_a_building_is_built_once() {
    let polygon = building(json!({ "osm_id": 5 }), BOX);
    let line = json!({ "type": "LineString", "coordinates": polygon["geometry"]["coordinates"][0] });
    let as_line = with(polygon.clone(), json!({ "geometry": line }));
    let (plot, found) = all(vec![as_line, polygon]);
    assert_eq!((plot.room_areas(1), lines(&found).len()), (vec![96.0], 1));
    assert_eq!(plot.0.settings().attribution.as_deref(), Some("© OpenStreetMap contributors"));
}

fn street() -> Value {
    let house =
        |index: u32| building(json!({ "id": index }), [0.0, 0.0, 12.0, 8.0].map(|at| at + 100.0 * f64::from(index)));
    json!({ "type": "FeatureCollection", "features": (0..9).map(house).collect::<Vec<_>>() })
}

#[test]
fn around_takes_the_buildings_whose_middles_are_in_its_circle() {
    let taken = |[x, y]: [f64; 2], radius: f64| {
        let [longitude, latitude] = degrees([x, y]);
        let options = json!({ "around": { "longitude": longitude, "latitude": latitude, "radius": radius } });
        let found = read(street().to_string().as_bytes(), options)?.1;
        Ok((found.buildings.iter().filter_map(|each| each.source_id.clone()).collect::<Vec<_>>(), lines(&found)))
    };
    let (ids, said) = taken([406.0, 404.0], 141.5).unwrap();
    assert_eq!((ids, said.len()), (vec!["3".to_owned(), "4".into(), "5".into()], 1));
    assert!(said[0].ends_with(": 6"), "{said:?}");
    assert_eq!(taken([406.0, 404.0], 141.3).unwrap().0, ["4"]);
    let fault = |error: ridgepole::lot::Error| (error.code, error.field.clone().unwrap());
    assert_eq!(taken([406.0, 0.0], 50.0).map_err(fault), Err((Code::NotFound, "around".into())));
    assert_eq!(taken([406.0, 404.0], -1.0).map_err(fault), Err((Code::InvalidArgument, "around.radius".into())));
    assert_eq!(taken([406.0, 404.0], 900.0).map_err(fault), Err((Code::Limit, "features".into())));
}

#[test]
fn the_overview_shows_what_its_circle_will_import() {
    let text = street().to_string();
    let overview = Overview::read(text.as_bytes()).unwrap();
    let first = overview.first_pick();
    for pick in [overview.pick(V2::from(first.centre) + V2::new(50.0, -50.0), 90.0), first] {
        let found = read(text.as_bytes(), json!({ "around": pick.around })).unwrap().1;
        let ids: Vec<usize> =
            found.buildings.iter().map(|each| each.source_id.as_ref().unwrap().parse().unwrap()).collect();
        assert!(!ids.is_empty() && ids == pick.taken, "{ids:?}");
    }
}

#[test]
fn like_lines_are_grouped() {
    let house = |index: u32, tags: Value| building(tags, [0.0, 0.0, 12.0, 8.0].map(|at| at + 20.0 * f64::from(index)));
    let tags = [json!({ "height": "tall" }), json!({ "roof:height": "low" }), json!({ "height": "3 floors" })];
    let found = all((0..).zip(tags).map(|(index, tags)| house(index, tags)).collect()).1;
    assert_eq!(found.skipped.grouped().iter().map(|group| group.lines.len()).collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn on_request_roads_water_lawns_and_trees_become_entities() {
    let placed = |tags: Value, kind: &str, coordinates: Value| json!({ "type": "Feature", "properties": tags, "geometry": { "type": kind, "coordinates": coordinates } });
    let line = |tags: Value, ends: [[f64; 2]; 2]| placed(tags, "LineString", json!(ends.map(degrees)));
    let features = vec![
        building(json!({}), BOX),
        line(json!({ "highway": "residential" }), [[-900.0, -6.0], [900.0, -6.0]]),
        line(json!({ "highway": "primary", "tunnel": "yes" }), [[-900.0, 12.0], [900.0, 12.0]]),
        feature(json!({ "natural": "water" }), &[[-25.0, 16.0, -10.0, 28.0]]),
        feature(json!({ "natural": "water" }), &[[-900.0, -28.0, 900.0, -20.0]]),
        feature(json!({ "landuse": "meadow" }), &[[20.0, 0.0, 36.0, 30.0]]),
        feature(json!({ "highway": "pedestrian" }), &[[-20.0, 0.0, 6.0, 6.0]]),
        placed(json!({ "natural": "tree", "genus": "Betula", "height": "17" }), "Point", json!(degrees([5.0, 30.0]))),
    ];
    assert_eq!(all(features.clone()).0.0.lot().entity_count(), 1);
    let text = json!({ "type": "FeatureCollection", "features": features }).to_string();
    let (plot, found) = read(text.as_bytes(), json!({ "surroundings": true, "margin": 30 })).unwrap();
    let types: Vec<Value> = found.surroundings.iter().map(|&id| plot.get(id)["type"].clone()).collect();
    assert_eq!(types, ["ground-paint", "pool", "pond", "path", "object"]);
    assert_eq!(
        (lines(&found), plot.problems()),
        (vec!["feature 3 was left out: it is underground".to_owned()], vec![])
    );
    // The map's origin is 30 m from the lot's west side, and 38 m from its north.
    let at = |east: f64, north: f64| plot.rain(30.0 + east, 38.0 - north);
    let surfaces = [at(35.0, -6.0), at(-17.0, 22.0), at(0.0, -24.0), at(-10.0, 3.0)].map(|hit| hit.surface);
    assert_eq!(surfaces, [Surface::Garden, Surface::Water, Surface::Water, Surface::Floor]);
    assert_eq!(plot.get(found.surroundings[4])["size"], json!([8, 17, 8]));
    let scene = plot.0.scene();
    let painted: f64 = scene.parts().filter(|part| part.is_ground_paint() && part.group == "meadow").map(area_of).sum();
    assert!((480.0..560.0).contains(&painted), "{painted}");
}

fn area_of(part: &ridgepole::construct::Part) -> f64 {
    part.mesh.triangles().map(|[a, b, c]| (b - a).cross(c - a).length() / 2.0).sum()
}
