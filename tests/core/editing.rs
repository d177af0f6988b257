use crate::plot::*;
use crate::random_edits::{edit, subject};
use crate::strategies::config;
use crate::tally::Tally;
use proptest::collection::vec;
use proptest::prelude::*;
use ridgepole::commands::{Command, Event};
use ridgepole::lot::{Code, EntityType, Summary, file};
use strum::VariantNames;

#[test]
fn a_thousand_steps_can_be_undone() {
    let mut plot = Plot::new();
    let id = plot.roof("gable", json!({}));
    (0..1200).for_each(|step| plot.update(id, json!({ "knee": f64::from(step + 1) / 100.0 })));
    assert_eq!(std::iter::from_fn(|| plot.0.undo().unwrap().then_some(())).count(), 1201);
    assert_eq!(plot.hash(), Plot::new().hash());
    assert_ne!(plot.roof("gable", json!({})), id, "an id is never reused");
}

#[test]
fn transactions_with_one_key_share_a_step_and_an_aborted_one_leaves_nothing() {
    let mut plot = Plot::new();
    let id = plot.roof("gable", json!({}));
    let before = plot.hash();
    for height in [4, 5] {
        plot.0.begin();
        plot.update(id, json!({ "height": height }));
        plot.0.commit(Some("slider".into()));
    }
    plot.0.take_events();
    plot.0.begin();
    plot.remove(id);
    plot.0.abort();
    assert!(plot.0.take_events().is_empty() && plot.0.undo().unwrap());
    assert!(
        plot.hash() == before && matches!(&plot.0.take_events()[..], [Event::Change(change)] if change.changed == [id])
    );
}

#[test]
fn a_lot_does_not_shrink_from_under_a_roof() {
    let mut plot = Plot::new();
    plot.roof("gable", json!({}));
    assert_eq!(plot.attempt("configure", json!({ "width": 12 })).unwrap_err().code, Code::OutsideLot);
    assert_eq!(plot.attempt("configure", json!({ "width": 513 })).unwrap_err().code, Code::Limit);
}

#[test]
fn a_replaced_lot_has_its_room_names_where_the_file_has_them() {
    let mut plot = Plot::with_room(1, rect([2, 2], [8, 6]));
    plot.run("setRoom", json!({ "level": 1, "at": [7, 4], "name": "Hall" }));
    let mut other = Plot::with_room(1, rect([2, 2], [5, 6]));
    other.room(1, rect([5, 2], [8, 6]));
    other.run("setRoom", json!({ "level": 1, "at": [7, 4], "name": "Hall" }));
    plot.run("replace", json!({ "file": file::save(other.0.lot()) }));
    assert_eq!(plot.hash(), other.hash());
    assert_eq!(plot.attempt("replace", json!({ "file": "{" })).unwrap_err().code, Code::BadFile);
    assert_eq!(plot.hash(), other.hash());
}

#[test]
fn a_summary_tells_an_empty_lot_from_one_with_only_ground_or_paving() {
    assert_eq!(Plot::new().0.lot().summary(), Summary { entities: 0, is_sculpted: false, is_empty: true });
    let mut plot = Plot::new();
    plot.run("paintFloor", json!({ "level": 1, "at": [3, 3], "material": "paving" }));
    assert_eq!(plot.0.lot().summary(), Summary { entities: 0, is_sculpted: false, is_empty: false });
    plot.hold(json!({ "strength": 1 }), crate::ground::at(20.0, 20.0), 0.0);
    plot.roof("gable", json!({}));
    assert_eq!(plot.0.lot().summary(), Summary { entities: 1, is_sculpted: true, is_empty: false });
}

#[test]
fn every_command_can_be_saved_rebuilt_undone_and_redone_in_any_order() {
    let tally = Tally::of(100, vec(edit(), 1..30), |edits, tally| {
        let mut plot = Plot::with_house();
        for edit in edits {
            let (name, subject) = (edit.0, subject(&edit));
            if plot.play(edit) {
                tally.count(&subject);
                if subject != name {
                    tally.count(name);
                }
            }
            plot.0.scene().parts().count();
        }
        let end = plot.hash();
        plot.assert_is_as_fresh();
        while plot.0.undo().unwrap() {}
        prop_assert_eq!(plot.hash(), Plot::new().hash());
        while plot.0.redo().unwrap() {}
        prop_assert_eq!(plot.hash(), end);
        Ok(())
    });
    let types = EntityType::ALL.iter().map(|entity_type| entity_type.name());
    for name in Command::VARIANTS.iter().copied().chain(types) {
        tally.assert_share(name, 0.03);
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn a_lot_that_is_replaced_equals_the_file_and_one_undo_brings_it_back(
        shared in vec(edit(), 0..10),
        own in vec(edit(), 0..10),
        theirs in vec(edit(), 0..10),
    ) {
        let mut plot = Plot::new();
        plot.play_all(shared);
        let mut other = plot.reloaded();
        plot.play_all(own);
        other.play_all(theirs);
        let before = plot.hash();
        plot.0.scene();
        plot.0.clear_history();

        plot.run("replace", json!({ "file": file::save(other.0.lot()) }));
        prop_assert_eq!(plot.hash(), other.hash());
        prop_assert!(plot.0.scene().parts().eq(other.0.scene().parts()), "what is drawn differs from the file");
        prop_assert!(plot.0.lot().next_id(0) >= other.0.lot().next_id(0));
        prop_assert_eq!(plot.0.undo().unwrap(), before != other.hash());
        prop_assert_eq!(plot.hash(), before);
    }
}
