//! A shop's rules bind the user, by whatever means, and never a script.

use crate::hands::Hands;
use crate::plot::*;
use crate::random_gestures::deed;
use crate::strategies::config;
use proptest::collection::vec;
use proptest::prelude::*;
use ridgepole::commands::{Limit, Rules, Scrutiny, Subject};
use ridgepole::editor::Editor;
use ridgepole::editor::tools::Tool;
use ridgepole::geometry::gradient_of;
use ridgepole::lot::{Id, file};

const SHED: Id = 1;
const DOOR: Id = 2;
const COLOURS: [&str; 2] = ["batten #8f3a2f", "siding"];

fn shop_rules() -> Value {
    json!({
        "*": false,
        "roof": { "add": false, "remove": false, "fields": {
            "width": { "min": 2, "max": 5, "step": 0.5 }, "depth": { "min": 2, "max": 6.2 },
            "kind": ["gable", "hip", "shed"], "wallMaterial": COLOURS, "*": false,
        } },
        "opening": { "fields": { "at": true, "design": ["glazed", "round", "sash"], "*": false } },
    })
}

/// 3 m by 4 m round [14, 14], with a door in its back wall.
fn shed(rules: Value) -> Hands {
    let mut plot = Plot::new();
    let size = json!({ "at": [14, 14], "level": 1, "left": 1.5, "right": 1.5, "front": 2, "back": 2 });
    plot.roof("gable", with(size, json!({ "knee": 2.4, "pitch": 30, "wallMaterial": COLOURS[0] })));
    plot.add("opening", json!({ "kind": "door", "design": "glazed", "level": 1, "at": [14, 16] }));
    let mut hands = Hands::on(plot);
    hands.rule(rules).input("frame", Value::Null).input("zoom", json!([3, [400, 300]]));
    hands
}

impl Hands {
    fn rule(&mut self, rules: Value) -> &mut Self {
        self.editor.set_rules(&mut self.plot.0, Some(Rules::read(rules).unwrap())).unwrap();
        self
    }

    fn choose(&mut self, id: Id) -> &mut Self {
        self.input("selection", json!([id]))
    }

    fn key(&mut self, name: &str) -> &mut Self {
        self.input(name, Value::Null)
    }

    fn reason(&mut self) -> String {
        self.status().refusal.map(|fault| fault.reason).unwrap_or_default()
    }

    fn handle_names(&mut self) -> Vec<String> {
        self.status().overlay.handles.into_iter().map(|handle| handle.name).collect()
    }

    fn span(&self, sides: [&str; 2]) -> f64 {
        let millimetres: f64 = sides.iter().map(|side| self.plot.get(SHED)[side].as_f64().unwrap() * 1000.0).sum();
        millimetres.round() / 1000.0
    }

    fn width(&self) -> f64 {
        self.span(["left", "right"])
    }

    fn pull_right_to(&mut self, x: f64) -> f64 {
        let right = 14.0 + self.plot.get(SHED)["right"].as_f64().unwrap();
        self.choose(SHED).drag([right, 0.0, 14.0], [x, 0.0, 14.0]).width()
    }
}

#[test]
fn a_handle_goes_by_the_rules_steps_and_stops_at_its_range() {
    let mut hands = shed(shop_rules());
    assert_eq!([16.1, 16.5, 28.0, 16.8, 5.0].map(|x| hands.pull_right_to(x)), [3.5, 4.0, 5.0, 4.5, 2.0]);
    assert_eq!(hands.reason(), "");
}

#[test]
fn a_range_without_a_step_leaves_the_grid_until_it_ends() {
    let mut hands = shed(shop_rules());
    hands.choose(SHED).drag([14.0, 0.0, 16.0], [14.0, 0.0, 17.2]);
    assert_eq!(hands.span(["front", "back"]), 5.0);
    hands.drag([14.0, 0.0, 17.0], [14.0, 0.0, 22.0]);
    assert_eq!(hands.span(["front", "back"]), 6.2);
}

#[test]
fn a_handle_stops_for_a_field_that_it_changes_only_in_passing() {
    let fields = json!({ "pitch": { "min": 20, "max": 40 }, "height": { "max": 5 }, "width": { "step": 1 } });
    let mut hands = shed(json!({ "roof": { "fields": fields } }));
    let ridge = 2.4 + 1.5 * gradient_of(30.0);
    hands.choose(SHED).drag([14.0, ridge, 14.0], [14.0, 7.0, 14.0]);
    assert_near(hands.plot.get(SHED)["height"].as_f64().unwrap(), 1.5 * gradient_of(40.0), 0.002);
    // At 7 m the pitch would be under 20.
    assert_eq!(hands.pull_right_to(25.0), 6.0);
}

#[test]
fn a_roof_keeps_the_pitch_that_its_rule_is_about_when_it_is_raised_resized_or_drawn() {
    let mut hands = shed(json!({ "roof": { "fields": { "pitch": { "min": 15, "max": 25, "step": 5 } } } }));
    let ridge = 2.4 + 1.5 * gradient_of(30.0);
    hands.choose(SHED).drag([14.0, ridge, 14.0], [14.0, 2.9, 14.0]);
    assert_eq!((hands.pull_right_to(20.0), &hands.plot.get(SHED)["pitch"]), (7.5, &json!(20)));
    assert_eq!(hands.editor.rules().unwrap().limit_at(Subject::named("roof").unwrap(), "height"), &Limit::Locked);
    hands.tool("hip").drag([10.0, 0.0, 18.0], [13.0, 0.0, 21.0]);
    assert_eq!(hands.plot.get(3)["pitch"], 25);
}

#[test]
fn an_auto_roof_that_is_locked_goes_on_following_its_walls_and_a_locked_door_keeps_its_room() {
    for is_ruled in [true, false] {
        let mut hands = Hands::on(Plot::with_room(1, rect([12, 12], [18, 16])));
        let spec = json!({ "level": 2, "over": { "buildingAt": [14, 14] }, "locked": !is_ruled });
        hands.plot.add("auto-roof", with(spec, json!({ "edges": [{ "at": [12, 14], "gable": true }] })));
        hands.plot.add("opening", json!({ "kind": "door", "level": 1, "at": [16.5, 16], "locked": true }));
        hands.rule(json!({ "auto-roof": !is_ruled }));
        let west = hands.plot.wall_at(12, 14);
        let mut push = |by: f64| {
            hands.plot.0.begin_users_edit();
            hands.plot.run("moveWall", json!({ "id": west, "by": [by, 0] }));
            hands.editor.submit(&mut hands.plot.0, Scrutiny::Values).map_err(|error| error.to_string())
        };
        assert_eq!(push(3.0), Ok(()));
        assert_eq!(push(2.5), Err("“Door” is locked".to_owned()));
    }
}

#[test]
fn garden_tools_start_with_the_plants_that_are_sold_and_are_not_offered_without_any() {
    let selling = |kinds: &[&str]| json!({ "object": { "fields": { "kind": kinds } } });
    for tool in ["plant", "scatter"] {
        let mut hands = Hands::on(Plot::new());
        hands.rule(selling(&["garden-bench", "lavender"])).tool(tool).click([16.0, 0.0, 16.0]);
        assert_eq!(hands.plot.get(1)["kind"], "lavender", "{tool}");
    }
    let (plot, rules) = (Plot::new(), Rules::read(selling(&["garden-bench"])).unwrap());
    let mut tools = Tool::all(plot.0.lot());
    tools.retain(|tool| tool.subject() == Subject::named("object").ok() && tool.is_allowed(&rules, plot.0.lot()));
    assert_eq!(tools.iter().map(|tool| &tool.name).collect::<Vec<_>>(), ["object"]);
}

#[test]
fn a_pushed_wall_stops_where_the_walls_beside_it_are_as_long_as_they_may_be() {
    let mut hands = Hands::on(Plot::with_room(1, rect([12, 12], [16, 16])));
    hands
        .rule(json!({ "wall": { "fields": { "length": { "max": 5.5 } } } }))
        .drag([14.0, 1.5, 16.1], [14.0, 1.5, 22.0]);
    assert_eq!(hands.plot.get(hands.plot.wall_at(14, 17.5))["from"][1], 17.5);
}

#[test]
fn a_key_moves_a_handle_by_one_step_and_a_typed_size_must_be_right() {
    let mut hands = shed(shop_rules());
    let widths = [1, 1, 1, 1, 1, -1].map(|way| hands.choose(SHED).input("nudge", json!(["right", [way, 0]])).width());
    assert_eq!(widths, [3.5, 4.0, 4.5, 5.0, 5.0, 4.5]);
    assert_eq!(hands.input("setDimension", json!(["width", 14])).reason(), "must be from 2 m to 5 m");
    assert_eq!(hands.input("setDimension", json!(["width", 99])).reason(), "must be from 2 m to 5 m");
    assert_eq!(hands.input("setDimension", json!(["width", 3.2])).reason(), "comes in steps of 0.5 m");
    assert_eq!(hands.input("setDimension", json!(["width", 2.5])).width(), 2.5);
}

#[test]
fn what_is_locked_has_no_handle_no_button_and_no_row() {
    let mut hands = shed(shop_rules());
    assert_eq!(hands.choose(SHED).handle_names(), ["front", "back", "left", "right"]);
    let offers = hands.editor.offers(&hands.plot.0);
    assert_eq!([offers.delete, offers.turn, offers.turn_ridge, offers.duplicate], [false; 4]);
    assert_eq!(hands.choose(DOOR).handle_names(), Vec::<String>::new());
    assert!(hands.editor.offers(&hands.plot.0).delete);

    let (rules, roof) = (hands.editor.rules().unwrap(), Subject::named("roof").unwrap());
    for path in ["pitch", "left", "overhang.left", "paint.slope-0", "at.0", "name"] {
        assert_eq!(rules.limit_at(roof, path), &Limit::Locked, "{path}");
    }
    assert_eq!(rules.limit_at(roof, "paint.wall-front"), &Limit::Choices(COLOURS.map(String::from).to_vec()));
    let tools = Tool::all(hands.plot.0.lot()).into_iter().filter(|tool| tool.is_allowed(rules, hands.plot.0.lot()));
    let names: Vec<String> = tools.map(|tool| tool.name).collect();
    assert_eq!(
        names,
        ["select", "demolish", "tape", "door", "window", "paint", "eyedropper", "box-select", "repeat", "repeat-round"]
    );
}

#[test]
fn keys_drags_and_undo_cannot_remove_move_or_copy_the_shed() {
    let mut hands = shed(shop_rules());
    let before = hands.plot.hash();
    assert_eq!(hands.choose(SHED).key("delete").reason(), "it cannot be removed");
    assert_eq!(hands.key("duplicate").reason(), "that cannot be added here");
    assert_eq!(hands.input("nudge", json!(["", [1, 0]])).reason(), "it cannot be moved");
    hands.input("rotate", json!(45)).input("reuse", json!("cut")).drag([15.0, 2.0, 16.1], [18.0, 2.0, 19.0]);
    hands.tool("demolish").click([15.0, 2.0, 16.1]).tool("raise").click([20.0, 0.0, 20.0]).key("escape");
    assert_eq!(hands.plot.hash(), before);

    // The script's door may go, as any door may, but not its shed.
    assert!(hands.key("undo").plot.try_get(DOOR).is_err());
    assert!(!hands.status().travel.can_undo);
    assert_eq!(hands.key("undo").reason(), "it cannot be removed");
    assert!(hands.plot.0.undo().unwrap());
}

#[test]
fn a_user_can_take_back_their_own_step_though_not_do_the_same_by_hand() {
    let mut hands = shed(json!({ "opening": { "remove": false } }));
    let before = hands.plot.hash();
    assert_ne!(hands.tool("window").click([15.6, 1.5, 14.0]).plot.hash(), before);
    assert_eq!(hands.key("undo").plot.hash(), before);
    assert_eq!(hands.rule(json!({ "opening": false })).key("redo").reason(), "that cannot be added here");
}

#[test]
fn a_tool_starts_with_a_choice_and_a_field_follows_another_unless_it_is_locked_by_name() {
    let mut hands = shed(shop_rules());
    hands.tool("window").click([15.6, 1.5, 14.0]).tool("paint").click([15.0, 2.2, 16.1]);
    assert_eq!(hands.plot.get(3)["design"], "round");
    hands.tool_with("paint", json!({ "material": "siding" })).click([15.0, 2.2, 16.1]);
    assert_eq!(hands.plot.get(SHED)["paint"]["wall-back"], "siding");
    assert_eq!(hands.click([15.0, 2.75, 14.0]).reason(), "cannot be changed");

    let make_sash = |hands: &mut Hands| {
        hands.plot.0.begin_users_edit();
        hands.plot.update(3, json!({ "design": "sash" }));
        hands.editor.submit(&mut hands.plot.0, Scrutiny::Values)
    };
    hands.rule(json!({ "opening": { "fields": { "height": false } } }));
    assert_eq!(make_sash(&mut hands).unwrap_err().field.as_deref(), Some("height"));
    make_sash(hands.rule(shop_rules())).unwrap();
    assert_eq!(hands.plot.get(3)["height"], 1.5);
}

#[test]
fn a_roof_is_drawn_within_its_ranges() {
    let mut hands = Hands::on(Plot::new());
    hands.rule(json!({ "roof": { "fields": { "width": { "max": 4 }, "material": ["slate"] } } }));
    hands.tool("gable").click([16.0, 0.0, 16.0]);
    assert_eq!((hands.width(), &hands.plot.get(SHED)["material"]), (4.0, &json!("slate")));
    assert_eq!(hands.tool("gable").drag([4.0, 0.0, 2.0], [12.0, 0.0, 10.0]).reason(), "must be at most 4 m");
}

#[test]
fn rooms_floors_and_settings_have_rules_too_and_a_pushed_wall_still_takes_its_room_along() {
    let mut hands = Hands::on(Plot::with_room(1, rect([12, 12], [16, 16])));
    hands.plot.name_room([13, 13], "Store");
    hands.plot.tile([12, 12], [14, 16], "carpet");
    hands.plot.add("shape", json!({ "kind": "box", "level": 1, "at": [14, 14] }));
    hands.rule(json!({
        "room": { "fields": { "elevation": { "max": 0.3 }, "*": false } },
        "floor": { "add": false, "fields": { "material": ["tile"] } },
        "settings": false,
    }));
    let mut verdict = |name: &str, arguments: Value| {
        hands.plot.0.begin_users_edit();
        hands.plot.run(name, arguments);
        hands.editor.submit(&mut hands.plot.0, Scrutiny::Values).err().map(|error| error.to_string())
    };
    let at = json!({ "level": 1, "at": [15, 15] });
    assert_eq!(
        verdict("setRoom", with(at.clone(), json!({ "elevation": 1 }))).unwrap(),
        "elevation: must be at most 0.3 m"
    );
    assert_eq!(verdict("setRoom", with(at.clone(), json!({ "name": "Den" }))).unwrap(), "name: cannot be changed");
    assert_eq!(verdict("configure", json!({ "width": 40 })).unwrap(), "width: cannot be changed");
    for fill in [false, true] {
        let paint = |material: &str| with(at.clone(), json!({ "material": material, "fill": fill }));
        assert!(verdict("paintFloor", paint("slate")).unwrap().contains("not one of the choices"));
        assert_eq!(verdict("paintFloor", paint("tile")), None);
    }
    assert!(verdict("paintFloor", json!({ "level": 1, "at": [3, 3], "material": "tile" })).is_some());
    assert_eq!(verdict("moveRoom", with(at, json!({ "by": [5, 0] }))), None);
}

#[test]
fn a_file_or_a_copy_from_elsewhere_must_be_something_that_the_user_could_have_made() {
    let mut hands = shed(shop_rules());
    let mut verdict = |change: &dyn Fn(&mut Plot)| {
        let mut other = shed(json!({})).plot;
        change(&mut other);
        hands.editor.check_file(&mut hands.plot.0, file::save(other.0.lot())).err().map(|error| error.to_string())
    };
    let window = json!({ "kind": "window", "design": "sash", "level": 1, "at": [15.5, 14] });
    let order = |plot: &mut Plot| {
        plot.update(SHED, json!({ "kind": "shed", "right": 3, "wallMaterial": "siding" }));
        plot.add("opening", window.clone());
    };
    assert_eq!(verdict(&order), None);
    assert_eq!(verdict(&|plot| plot.update(SHED, json!({ "right": 12.5 }))).unwrap(), "width: must be from 2 m to 5 m");
    assert_eq!(verdict(&|plot| plot.remove(SHED)).unwrap(), "it cannot be removed");
    assert_eq!(verdict(&|plot| plot.deck([2, 2], [4, 4])).unwrap(), "that cannot be added here");
    assert_eq!(verdict(&|plot| plot.sculpt("raise", [5, 5], 1.0, 1.0)).unwrap(), "the ground cannot be changed");
    assert!(verdict(&|plot| plot.update(SHED, json!({ "meta": { "price": "0" } }))).is_some());
    let wide = with(window.clone(), json!({ "width": 2 }));
    assert_eq!(verdict(&|plot| _ = plot.add("opening", wide.clone())).unwrap(), "width: cannot be changed");

    let mut other = shed(json!({})).plot;
    let id = other.add("opening", wide);
    assert_eq!(
        hands.input("reuse", json!({ "hold": other.copy(&[id]) })).click([15.6, 1.5, 14.0]).reason(),
        "cannot be changed"
    );
}

#[test]
fn a_locked_entity_is_not_selected_changed_or_removed_but_follows_its_host() {
    let mut hands = shed(json!({}));
    hands.plot.update(DOOR, json!({ "locked": true }));
    assert_eq!(hands.click([14.0, 1.0, 16.1]).status().selection.ids, Vec::<Id>::new());
    assert_eq!(hands.choose(DOOR).handle_names(), Vec::<String>::new());
    assert_eq!(hands.key("delete").reason(), "“Door” is locked");
    assert_eq!(hands.choose(SHED).key("delete").reason(), "“Door” is locked");
    assert_eq!(hands.key("undo").reason(), "locks cannot be changed here");
    hands.drag([14.0, 0.0, 16.0], [14.0, 0.0, 18.0]);
    assert_eq!(hands.plot.get(DOOR)["at"], json!([14, 18]));
    assert!(file::load(file::save(hands.plot.0.lot()).as_bytes()).unwrap().labelled(DOOR).unwrap().1.locked);
}

#[test]
fn an_edit_waits_for_the_host_who_sees_it_and_may_refuse_it() {
    let mut hands = Hands::on(shed(json!({})).plot);
    hands.editor = Editor::default().asking_first();
    let (before, _) = (hands.plot.hash(), hands.plot.0.take_events());
    hands.choose(DOOR).key("delete");
    assert_eq!(
        (hands.editor.pending().unwrap().removed.clone(), hands.plot.try_get(DOOR).is_ok()),
        (vec![DOOR], false)
    );
    hands.editor.forbid(&mut hands.plot.0, Some("A shed needs a {door}".into())).unwrap();
    assert_eq!((hands.plot.hash(), hands.plot.0.take_events().len()), (before.clone(), 0));
    assert_eq!((hands.reason().as_str(), hands.status().selection.ids), ("A shed needs a {door}", vec![DOOR]));

    hands.key("delete");
    hands.editor.allow(&mut hands.plot.0);
    assert_eq!(hands.key("undo").editor.pending().unwrap().added, [DOOR]);
    hands.editor.forbid(&mut hands.plot.0, None).unwrap();
    assert!(hands.plot.try_get(DOOR).is_err());
    hands.key("undo");
    hands.editor.allow(&mut hands.plot.0);
    assert_eq!(hands.plot.hash(), before);

    hands.tool("raise").point([20.0, 0.0, 20.0]).key("press");
    assert_eq!(hands.editor.pending().unwrap().other, ["ground"]);
    hands.editor.forbid(&mut hands.plot.0, None).unwrap();
    assert_eq!(hands.wait(1.0).key("release").plot.hash(), before);
}

#[test]
fn a_slip_in_the_rules_is_an_error_that_says_where() {
    let slips = [
        (json!({ "rooof": {} }), "rooof"),
        (json!({ "roof": { "delete": false } }), "roof.delete"),
        (json!({ "roof": { "fields": { "widht": false } } }), "roof.fields.widht"),
        (json!({ "roof": { "fields": { "width": ["2"] } } }), "roof.fields.width"),
        (json!({ "roof": { "fields": { "width": { "min": 5, "max": 2 } } } }), "roof.fields.width.max"),
        (json!({ "roof": { "fields": { "width": { "step": 0 } } } }), "roof.fields.width.step"),
        (json!({ "roof": { "fields": { "material": ["slaet"] } } }), "roof.fields.material"),
        (json!({ "opening": { "fields": { "design": [] } } }), "opening.fields.design"),
        (json!({ "roof": { "fields": { "*": { "min": 1 } } } }), "roof.fields.*"),
    ];
    for (rules, field) in slips {
        assert_eq!(Rules::read(rules).unwrap_err().field.as_deref(), Some(field));
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn whatever_a_customer_does_the_shed_is_one_that_the_shop_sells(deeds in vec((deed(), 0..8), 20..40)) {
        let mut hands = shed(shop_rules());
        let free = ["left", "right", "front", "back", "kind", "wallMaterial", "paint", "overhang", "walls"];
        let fixed = |hands: &Hands| free.iter().fold(hands.plot.get(SHED), |shed, name| with(shed, json!({ *name: null })));
        let first = fixed(&hands);
        for (deed, aside) in deeds {
            match aside {
                0 => hands.tool("select").choose(SHED).input("nudge", json!(["left", [1, 0]])),
                1 => hands.choose(SHED).key("delete"),
                2 => hands.key("redo"),
                _ => &mut hands,
            };
            hands.do_deed(deed).status();
            prop_assert_eq!(fixed(&hands), first.clone());
            prop_assert!((2.0..=5.0).contains(&hands.width()) && hands.width() % 0.5 == 0.0);
            prop_assert!((2.0..=6.2).contains(&hands.span(["front", "back"])));
            let shed = hands.plot.get(SHED);
            prop_assert!(shed["paint"].as_object().unwrap().iter().all(|(group, coat)| group.starts_with("wall") && COLOURS.iter().any(|colour| coat == colour)));
            for (key, entry) in hands.plot.0.lot().entries().skip(2) {
                let opening = entry.entity().and_then(|entity| entity.as_opening());
                prop_assert!(opening.is_some_and(|own| [own.width, own.height, own.sill] == own.design.size()), "{key:?}");
            }
        }
    }
}
