use crate::ground::at;
use crate::plot::*;
use crate::random_edits::edit;
use crate::tally::Tally;
use proptest::collection::vec;
use proptest::prelude::*;
use ridgepole::commands::{Command, Document, Event};
use ridgepole::lot::Code;
use strum::VariantNames;

struct Team {
    authority: Plot,
    replicas: Vec<Plot>,
    /// Requests that have left their replicas, and have not reached the authority.
    on_the_way: Vec<Vec<u8>>,
}

impl Team {
    fn of(count: u32) -> Self {
        Self::on(Plot::new(), count)
    }

    fn on(authority: Plot, count: u32) -> Self {
        let replica = |participant| {
            let mut document = Document::load(&authority.0.snapshot().unwrap()).unwrap();
            document.set_route(Some(participant)).unwrap();
            Plot(document)
        };
        Self { replicas: (1..=count).map(replica).collect(), authority, on_the_way: Vec::new() }
    }

    fn take_requests(&mut self, who: usize) -> Vec<Vec<u8>> {
        let events = self.replicas[who].0.take_events().into_iter();
        events.filter_map(|event| if let Event::Request(request) = event { Some(request) } else { None }).collect()
    }

    /// Applies what is waiting, and returns the records and the refusals.
    fn serve(&mut self) -> (Vec<Vec<u8>>, Vec<Code>) {
        let (mut records, mut refusals) = (Vec::new(), Vec::new());
        let mut requests = std::mem::take(&mut self.on_the_way);
        requests.extend((0..self.replicas.len()).flat_map(|who| self.take_requests(who)));
        for request in requests {
            match self.authority.0.apply_request(&request, None) {
                Ok(record) => records.push(record),
                Err(error) => refusals.push(error.code),
            }
        }
        (records, refusals)
    }

    fn settle(&mut self) -> Vec<Code> {
        let (records, refusals) = self.serve();
        self.replicas
            .iter_mut()
            .for_each(|replica| records.iter().for_each(|record| replica.0.apply_record(record).unwrap()));
        refusals
    }
}

#[test]
fn a_routed_transaction_sees_its_own_edits_and_changes_nothing_until_its_record_arrives() {
    let mut team = Team::of(1);
    let replica = &mut team.replicas[0];
    replica.0.begin();
    let id = replica.roof("gable", json!({}));
    replica.update(id, json!({ "height": 5 }));
    replica.0.commit(None);
    assert_eq!((id, replica.try_get(id).unwrap_err().code), ((1 << 32) + 1, Code::NotFound));
    let (records, _) = team.serve();
    team.replicas[0].0.apply_record(&records[0]).unwrap();
    assert_eq!((records.len(), &team.replicas[0].get(id)["height"]), (1, &json!(5)));
}

#[test]
fn a_record_that_is_damaged_repeated_or_out_of_order_changes_nothing() {
    let mut team = Team::of(1);
    team.replicas[0].roof("gable", json!({}));
    team.replicas[0].roof("hip", json!({}));
    let ((records, _), replica) = (team.serve(), &mut team.replicas[0]);
    assert_eq!(replica.0.apply_record(&records[1]).unwrap_err().code, Code::OutOfOrder);
    for index in 0..records[0].len() {
        let mut damaged = records[0].clone();
        damaged[index] ^= 1;
        assert!(replica.0.apply_record(&damaged).is_err() && replica.0.apply_record(&records[0][..index]).is_err());
    }
    assert_eq!(replica.hash(), Plot::new().hash());
    replica.0.apply_record(&records[0]).unwrap();
    assert_eq!(replica.0.apply_record(&records[0]).unwrap_err().code, Code::OutOfOrder);
}

#[test]
fn a_stroke_is_subtracted_but_a_wall_that_another_has_built_on_stays() {
    let mut team = Team::of(2);
    team.replicas[0].wall([2, 2], [8, 2]);
    team.replicas[0].hold(json!({ "strength": 1 }), at(20.0, 20.0), 0.0);
    team.settle();
    team.replicas[1].add("opening", json!({ "kind": "door", "level": 1, "at": [5, 2] }));
    team.replicas[1].hold(json!({ "strength": 0.25 }), at(20.0, 20.0), 0.0);
    team.settle();
    (0..3).for_each(|_| assert!(team.replicas[0].0.undo().unwrap()));
    assert_eq!(team.settle(), [Code::Conflict]);
    assert_eq!((team.replicas[1].height(20.0, 20.0), team.authority.0.lot().entity_count()), (0.25, 2));
}

#[test]
fn a_replica_replaces_the_lot_for_everyone_and_all_can_build_on() {
    let mut earlier = Team::of(2);
    let removed = [0, 1].map(|who| [(); 2].map(|()| earlier.replicas[who].roof("hip", json!({})))[1]);
    earlier.settle();
    removed.into_iter().for_each(|id| earlier.authority.remove(id));

    let mut team = Team::of(2);
    team.replicas[0].run("replace", json!({ "file": ridgepole::lot::file::save(earlier.authority.0.lot()) }));
    assert_eq!((team.settle(), team.replicas[1].hash()), (vec![], earlier.authority.hash()));
    for replica in &mut team.replicas {
        replica.roof("gable", json!({}));
    }
    assert_eq!((team.settle(), team.authority.0.lot().entity_count()), (vec![], 4));
}

#[test]
fn after_every_command_an_authority_and_three_replicas_end_with_one_hash_and_a_valid_lot() {
    let turns = vec((0..3_usize, 0..12, edit(), any::<bool>()), 20..50);
    let tally = Tally::of(80, turns, |turns, tally| {
        let mut team = Team::on(Plot::with_house(), 3);
        for (who, action, edit, settles) in turns {
            let name = edit.0;
            let replica = &mut team.replicas[who];
            match action {
                0 => drop(replica.0.undo()),
                1 => drop(replica.0.redo()),
                2 => replica.hold(json!({ "strength": 0.3 }), at(10.0 + who as f64, 10.0), 0.05),
                _ => {
                    replica.play(edit);
                    let requests = team.take_requests(who);
                    if !requests.is_empty() {
                        tally.count(name);
                    }
                    team.on_the_way.extend(requests);
                }
            }
            let rest = team.take_requests(who);
            team.on_the_way.extend(rest);
            if settles {
                team.settle();
            }
        }
        team.settle();
        let hash = team.authority.reloaded().hash();
        prop_assert!(team.replicas.iter().chain([&team.authority]).all(|plot| plot.hash() == hash));
        team.replicas[0].assert_is_as_fresh();
        Ok(())
    });
    for name in Command::VARIANTS {
        tally.assert_share(name, 0.02);
    }
}

#[test]
fn a_scripted_build_has_the_hash_that_it_has_in_the_browser() {
    assert_eq!(crate::scripted::hashes(), [crate::scripted::HASH; 2]);
}
