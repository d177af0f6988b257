//! Named groups: hidden, locked and linked.

use crate::hands::Hands;
use crate::plot::*;
use ridgepole::lot::Id;

/// A hut with a door and a chair, as a group. Returns the group, and the hut's walls.
fn hut(plot: &mut Plot) -> (Id, Vec<Id>) {
    let walls = plot.room(1, rect([10, 10], [14, 14]));
    plot.add("opening", json!({ "kind": "door", "level": 1, "at": [11, 14] }));
    let chair = plot.object("dining-chair", [11.0, 11.0], json!({}));
    let ids = [walls.clone(), vec![chair]].concat();
    (plot.run("group", json!({ "ids": ids, "name": "Hut" }))[0], walls)
}

fn members(plot: &Plot, index: usize) -> Vec<Id> {
    plot.0.groups()[index].members.clone()
}

/// Two linked huts, the second 8 m to the east of the first.
fn linked_huts() -> Plot {
    let mut plot = Plot::new();
    hut(&mut plot);
    plot.run("repeat", json!({ "ids": members(&plot, 0), "count": 1, "by": [8, 0], "linked": true }));
    plot
}

#[test]
fn a_group_is_saved_and_goes_with_its_last_member() {
    let mut plot = Plot::new();
    hut(&mut plot);
    assert_eq!(json!(plot.reloaded().0.groups()), json!(plot.0.groups()));
    plot.run("remove", json!({ "ids": members(&plot, 0) }));
    assert!(plot.0.groups().is_empty());
    plot.0.undo().unwrap();
    assert_eq!(plot.0.groups()[0].name, "Hut");
}

#[test]
fn a_click_selects_a_whole_group_and_a_double_click_one_part() {
    let mut hands = Hands::on(Plot::new());
    hut(&mut hands.plot);
    let wall = [13.0, 1.5, 14.1];
    assert_eq!(hands.click(wall).status().selection.ids, members(&hands.plot, 0));
    let part = hands.keys(json!({ "double": true })).click(wall).status().selection.ids;
    assert_eq!(part, [hands.plot.wall_at(13, 14)]);
}

#[test]
fn a_hidden_group_is_not_shown_or_selected_but_is_still_measured() {
    let mut hands = Hands::on(Plot::new());
    let (id, _) = hut(&mut hands.plot);
    hands.plot.run("setGroup", json!({ "id": id, "fields": { "hidden": true } }));
    assert_eq!(hands.picture().scene.parts().count(), 0);
    assert!(hands.input("reuse", json!("selectAll")).status().selection.ids.is_empty());
    assert_eq!(hands.plot.room_areas(1), [16.0]);
    hands.plot.0.undo().unwrap();
    assert_eq!(hands.picture().scene.parts().count(), hands.plot.0.scene().parts().count());
}

#[test]
fn a_locked_group_is_safe_from_the_user_and_not_from_a_script() {
    let mut hands = Hands::on(Plot::new());
    let (id, walls) = hut(&mut hands.plot);
    hands.plot.run("setGroup", json!({ "id": id, "fields": { "locked": true } }));
    let (before, wall) = (hands.plot.hash(), [13.0, 1.5, 14.1]);
    assert!(hands.click(wall).status().selection.ids.is_empty());
    hands.drag(wall, [13.0, 1.5, 17.0]);
    for tool in ["demolish", "paint", "window"] {
        hands.tool(tool).click(wall);
        assert_eq!(hands.plot.hash(), before, "{tool}");
    }
    hands.tool("select").input("level", json!(1)).input("wallMode", json!("down"));
    assert!(hands.click([12.5, 0.0, 12.5]).status().selection.room.is_none());
    assert_eq!(hands.tool("floor").click([12.5, 0.0, 12.5]).plot.hash(), before);
    hands.tool("select").input("selection", json!(walls)).input("delete", Value::Null);
    assert!(hands.status().refusal.unwrap().reason.contains("locked"));
    assert_eq!(hands.plot.hash(), before);
    hands.plot.remove(walls[0]);
    assert_ne!(hands.plot.hash(), before);
}

#[test]
fn a_change_to_one_linked_copy_is_made_in_the_other_as_one_step() {
    let mut plot = linked_huts();
    let before = plot.hash();
    plot.push([14, 12], [2, 0]);
    assert_eq!(plot.room_areas(1), [24.0, 24.0]);
    plot.0.undo().unwrap();
    assert_eq!(plot.hash(), before);

    plot.fill([18.3, 12.0], "brick");
    plot.tile([19, 12], [21, 13], "tile");
    assert_eq!([plot.seen([12.0, 12.5], [-1, 0]), plot.floor_at(12.0, 12.5)], ["brick", "tile"]);
    let window = plot.add("opening", json!({ "kind": "window", "level": 1, "at": [20, 10] }));
    let count = plot.0.lot().entity_count();
    assert_eq!(
        plot.hit([12.2, 1.6, 12.0], [0.0, 0.0, -1.0]).unwrap().surface,
        plot.hit([20.2, 1.6, 12.0], [0.0, 0.0, -1.0]).unwrap().surface
    );
    plot.remove(window);
    assert_eq!(plot.0.lot().entity_count(), count - 2);
    plot.assert_is_as_fresh();
}

#[test]
fn a_linked_copy_is_moved_turned_and_mirrored_by_itself_and_then_changes_in_its_own_axes() {
    let mut plot = linked_huts();
    let (first_chair, second_chair) = (plot.objects()[0].0, plot.objects()[1].0);
    let second = members(&plot, 1);
    plot.run("move", json!({ "ids": second, "by": [0, 10], "together": true }));
    plot.run("rotate", json!({ "ids": second, "degrees": 90, "about": [20, 22], "together": true }));
    plot.run("mirror", json!({ "ids": second, "from": [20, 0], "to": [20, 1], "together": true }));
    assert_eq!([plot.stance(first_chair), plot.stance(second_chair)], [[11.0, 11.0, 0.0], [19.0, 21.0, 270.0]]);
    plot.update(first_chair, json!({ "at": [13, 11] }));
    assert_eq!(plot.stance(second_chair), [19.0, 23.0, 270.0]);
}

#[test]
fn an_unlinked_copy_changes_by_itself_and_removing_one_leaves_the_other() {
    let mut plot = linked_huts();
    plot.run("remove", json!({ "ids": members(&plot, 1) }));
    assert_eq!((plot.room_areas(1), plot.0.groups().len()), (vec![16.0], 1));
    plot.0.undo().unwrap();
    plot.run("setGroup", json!({ "id": plot.0.groups()[1].id, "fields": { "linked": false } }));
    plot.push([14, 12], [2, 0]);
    assert_eq!(plot.room_areas(1), [16.0, 24.0]);
}

#[test]
fn a_change_that_a_linked_copy_has_no_room_for_is_refused_whole() {
    let mut plot = Plot::new();
    hut(&mut plot);
    plot.run("repeat", json!({ "ids": members(&plot, 0), "count": 1, "by": [17, 0], "linked": true }));
    let before = plot.hash();
    let error = plot.attempt("moveWall", json!({ "id": plot.wall_at(14, 12), "by": [3, 0] })).unwrap_err();
    assert!(error.reason.contains("linked copy"));
    assert_eq!(plot.hash(), before);
}
