//! What is declared once, and what is made from it: checks, panels, tools and materials.

use crate::plot::*;
use ridgepole::editor::panel;
use ridgepole::editor::tools::Tool;
use ridgepole::lot::{Code, Control, Error, Filler, Material, Pattern, file};

fn one_of_each() -> Plot {
    Plot(file::load(include_bytes!("../fixtures/version-1.json")).map(ridgepole::commands::Document::new).unwrap())
}

fn refusal(tool: &str, settings: Value) -> Error {
    let plot = Plot::new();
    let tool = Tool::named(tool, plot.0.lot()).unwrap();
    tool.read_settings(settings).and_then(|settings| tool.check(settings, plot.0.lot())).unwrap_err()
}

#[test]
fn a_value_past_a_declared_range_is_refused_under_its_name_and_label() {
    let mut plot = one_of_each();
    let entities: Vec<_> = plot.0.lot().entities().map(|(id, entity)| (id, entity.entity_type())).collect();
    let mut checked = 0;
    for (id, entity_type) in entities {
        for field in entity_type.fields().iter().filter(|field| !field.clamps) {
            let Some([_, high]) = field.range else { continue };
            let error = plot.attempt("update", json!({ "id": id, "fields": { field.name: high + 1.0 } })).unwrap_err();

            assert_eq!(
                (error.code, error.field.as_deref(), error.wording.label),
                (Code::InvalidArgument, Some(field.name), Some(field.label)),
                "{error}"
            );
            checked += 1;
        }
    }
    assert!(checked > 60, "only {checked} fields have a range");
}

#[test]
fn a_negative_width_is_blamed_on_left_for_a_script_and_on_width_for_a_person() {
    let mut plot = Plot::new();
    let id = plot.roof("gable", json!({}));
    let error = plot.attempt("adjust", json!({ "id": id, "adjustment": { "width": -3 } })).unwrap_err();
    assert_eq!((error.field.as_deref(), error.wording.label), (Some("left"), Some("Width")));
    assert_eq!(error.wording.phrase.values.last(), Some(&("value", Filler::Length(-3.0))));
}

#[test]
fn the_inspector_offers_a_walls_own_material_only_where_it_shows() {
    let mut plot = Plot::new();
    let wall = plot.room(1, rect([4, 4], [10, 10]))[0];
    let label = |plot: &Plot| {
        let rows = panel::inspect(plot.0.lot(), wall, None).unwrap().rows;
        rows.into_iter().find(|row| row.path == "material").map(|row| row.label)
    };
    assert_eq!(label(&plot).as_deref(), Some("Material"));
    plot.fill([6.0, 3.7], "brick");
    assert_eq!(label(&plot).as_deref(), Some("Where unpainted"));
    plot.fill([6.0, 4.3], "wood");
    assert_eq!(label(&plot), None);
}

#[test]
fn every_number_in_the_inspector_has_a_value() {
    let plot = one_of_each();
    for (id, _) in plot.0.lot().entities() {
        let (entity, inspection) = (plot.get(id), panel::inspect(plot.0.lot(), id, None).unwrap());
        assert!(!inspection.rows.is_empty() && !inspection.place.is_empty(), "{entity}");
        let rows = inspection.rows.iter().chain(&inspection.place);
        // The page shows one row of this path for each edge.
        for row in rows.filter(|row| {
            matches!(row.control, Control::Length | Control::Angle | Control::Number) && row.path != "edges.pitch"
        }) {
            let stored = entity.pointer(&format!("/{}", row.path.replace('.', "/"))).and_then(Value::as_f64);
            let is_left_out_at_zero = ["tilt", "roll", "elevation"].contains(&row.path.as_str());
            assert!(row.number.or(stored).is_some() || is_left_out_at_zero, "{} of {entity}", row.path);
        }
    }
}

#[test]
fn a_tool_refuses_settings_that_it_could_not_work_with() {
    let cases = [
        ("paint", json!({ "material": "brik" }), "material"),
        ("paint", json!({ "colour": "red" }), "colour"),
        ("style", json!({ "style": "gothic" }), "style"),
        ("gable", json!({ "spec": { "knee": -1 } }), "spec.knee"),
        ("gable", json!({ "spec": { "wallMaterial": "brik" } }), "spec.wallMaterial"),
        ("door", json!({ "spec": { "design": "portcullis" } }), "spec.design"),
        ("raise", json!({ "spec": { "radius": "wide" } }), "spec.radius"),
        ("building", json!({ "storeys": 90 }), "storeys"),
    ];
    for (tool, settings, field) in cases {
        let error = refusal(tool, settings);
        assert_eq!(error.field.as_deref(), Some(field), "{error}");
    }
}

#[test]
fn every_tool_has_its_own_name_and_works_with_its_usual_settings() {
    let mut plot = Plot::new();
    plot.run("defineRoofKind", json!({ "name": "door", "profiles": {} }));
    let tools = Tool::all(plot.0.lot());
    for tool in &tools {
        assert_eq!(tools.iter().filter(|other| other.name == tool.name).count(), 1, "{}", tool.name);
        assert_eq!(tool.check(tool.read_settings(json!({})).unwrap(), plot.0.lot()), Ok(()), "{}", tool.name);
    }
    assert!(tools.iter().any(|tool| tool.name == "door-roof"));
}

#[test]
fn every_material_that_the_code_names_is_in_the_catalogue() {
    for pattern in Pattern::NAMED_IN_CODE {
        let material = pattern.plain();
        assert_eq!(serde_json::from_value::<Material>(json!(material)).ok(), Some(material));
    }
}
