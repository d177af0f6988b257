use crate::site::*;
use crate::strategies::{self, config};
use proptest::collection::vec;
use proptest::prelude::*;
use ridgepole::commands::Event;
use ridgepole::lot::{Code, Summary, file};
use std::rc::Rc;

#[test]
fn a_thousand_steps_can_be_undone() {
    let mut site = Site::new();
    let id = site.roof("gable", json!({}));
    (0..1200).for_each(|step| site.update(id, json!({ "knee": f64::from(step + 1) / 100.0 })));
    assert_eq!(std::iter::from_fn(|| site.0.undo().unwrap().then_some(())).count(), 1201);
    assert_eq!(site.hash(), Site::new().hash());
    assert_ne!(site.roof("gable", json!({})), id, "an id is never reused");
}

#[test]
fn transactions_with_one_key_share_a_step_and_an_aborted_one_leaves_nothing() {
    let mut site = Site::new();
    let id = site.roof("gable", json!({}));
    let before = site.hash();
    for height in [4, 5] {
        site.0.begin();
        site.update(id, json!({ "height": height }));
        site.0.commit(Some("slider".into()));
    }
    site.0.take_events();
    site.0.begin();
    site.remove(id);
    site.0.abort();
    assert!(site.0.take_events().is_empty() && site.0.undo().unwrap());
    assert!(
        site.hash() == before && matches!(&site.0.take_events()[..], [Event::Change(change)] if change.changed == [id])
    );
}

#[test]
fn a_lot_does_not_shrink_from_under_a_roof() {
    let mut site = Site::new();
    site.roof("gable", json!({}));
    assert_eq!(site.attempt("configure", json!({ "width": 12 })).unwrap_err().code, Code::OutsideLot);
    assert_eq!(site.attempt("configure", json!({ "width": 513 })).unwrap_err().code, Code::Limit);
}

#[test]
fn an_edit_rebuilds_only_the_site_that_it_touches() {
    let mut site = Site::new();
    let (near, far) = (site.roof("gable", json!({})), site.roof("hip", json!({ "at": [25, 25] })));
    let before = [near, far].map(|id| site.0.site_of(id).unwrap());
    site.update(near, json!({ "height": 4 }));
    assert_eq!(
        [(near, &before[0]), (far, &before[1])].map(|(id, old)| Rc::ptr_eq(&site.0.site_of(id).unwrap(), old)),
        [false, true]
    );
}

#[test]
fn a_replaced_lot_has_its_room_names_where_the_file_has_them() {
    let mut site = Site::with_room(1, rect([2, 2], [8, 6]));
    site.run("setRoom", json!({ "level": 1, "at": [7, 4], "name": "Hall" }));
    let mut other = Site::with_room(1, rect([2, 2], [5, 6]));
    other.room(1, rect([5, 2], [8, 6]));
    other.run("setRoom", json!({ "level": 1, "at": [7, 4], "name": "Hall" }));
    site.run("replace", json!({ "file": file::save(other.0.lot()) }));
    assert_eq!(site.hash(), other.hash());
    assert_eq!(site.attempt("replace", json!({ "file": "{" })).unwrap_err().code, Code::BadFile);
    assert_eq!(site.hash(), other.hash());
}

#[test]
fn a_summary_tells_an_empty_lot_from_one_with_only_ground_or_paving() {
    assert_eq!(Site::new().0.lot().summary(), Summary { entities: 0, is_sculpted: false, is_empty: true });
    let mut site = Site::new();
    site.run("paintFloor", json!({ "level": 1, "at": [3, 3], "material": "paving" }));
    assert_eq!(site.0.lot().summary(), Summary { entities: 0, is_sculpted: false, is_empty: false });
    site.hold(json!({ "strength": 1 }), crate::ground::at(20.0, 20.0), 0.0);
    site.roof("gable", json!({}));
    assert_eq!(site.0.lot().summary(), Summary { entities: 1, is_sculpted: true, is_empty: false });
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn random_edits_can_be_saved_rebuilt_undone_and_redone(edits in vec(strategies::edit(), 1..30)) {
        let mut site = Site::new();
        for edit in edits {
            site.play(edit);
            site.0.scene();
        }
        let (fresh, end) = (site.reloaded(), site.hash());
        prop_assert_eq!(&fresh.hash(), &end);
        let (cached, rebuilt) = (site.0.scene(), fresh.0.scene());
        prop_assert!(cached.parts().eq(rebuilt.parts()), "the cache differs from a full rebuild");
        prop_assert!(cached.ground.iter().flat_map(|patch| patch.parts()).eq(rebuilt.ground.iter().flat_map(|patch| patch.parts())));
        while site.0.undo().unwrap() {}
        prop_assert_eq!(site.hash(), Site::new().hash());
        while site.0.redo().unwrap() {}
        prop_assert_eq!(site.hash(), end);
    }

    #[test]
    fn a_lot_that_is_replaced_equals_the_file_and_one_undo_brings_it_back(
        shared in vec(strategies::edit(), 0..10),
        own in vec(strategies::edit(), 0..10),
        theirs in vec(strategies::edit(), 0..10),
    ) {
        let mut site = Site::new();
        shared.into_iter().for_each(|edit| site.play(edit));
        let mut other = site.reloaded();
        own.into_iter().for_each(|edit| site.play(edit));
        theirs.into_iter().for_each(|edit| other.play(edit));
        let before = site.hash();
        site.0.scene();
        site.0.clear_history();

        site.run("replace", json!({ "file": file::save(other.0.lot()) }));
        prop_assert_eq!(site.hash(), other.hash());
        prop_assert!(site.0.scene().parts().eq(other.0.scene().parts()), "what is drawn differs from the file");
        prop_assert!(site.0.lot().next_id(0) >= other.0.lot().next_id(0));
        prop_assert_eq!(site.0.undo().unwrap(), before != other.hash());
        prop_assert_eq!(site.hash(), before);
    }
}
