//! The rules for what is no entity: the settings, groups, rooms and floors.

use super::case::Case;
use super::judge::refusal;
use super::readings::{self, Readings};
use super::{Presence, Rules, Scrutiny, Subject};
use crate::lot::{Diff, Entry, FloorPatch, Patchable, Result, RoomMark};
use serde_json::json;
use std::rc::Rc;

impl Rules {
    /// The settings, a group, or what is said of a room.
    pub(super) fn judge_record(&self, before: Option<&Entry>, after: Option<&Entry>, scrutiny: Scrutiny) -> Result<()> {
        let read = |entry: Option<&Entry>| match entry {
            Some(Entry::Settings(settings)) => readings::of_fields(&settings.to_patch()),
            Some(Entry::Group(group)) => readings::of_fields(group),
            Some(Entry::Room(mark)) => of_room(mark),
            _ => of_room(&RoomMark::default()),
        };
        let subject = match (before, after) {
            (Some(Entry::Settings(_)), _) => Subject::Settings,
            (Some(Entry::Group(old)), Some(Entry::Group(new))) if old.locked != new.locked => {
                return Err(refusal("locks cannot be changed here"));
            }
            (Some(Entry::Group(_)), Some(_)) => Subject::Group,
            (Some(Entry::Group(_)), None) | (None, Some(Entry::Group(_))) => {
                return self.judge_presence(
                    Subject::Group,
                    Presence { is_added: after.is_some(), is_removed: before.is_some() },
                );
            }
            _ => Subject::Room,
        };
        self.judge_fields(&Case::new(subject, Some(read(before)), read(after)), scrutiny, |_| false)
    }

    /// Patches are cut up and joined at each stroke, so they are judged all together.
    pub(super) fn judge_floors(&self, diff: &Diff, is_carried: bool, scrutiny: Scrutiny) -> Result<()> {
        /// Less than this many square metres is rounding.
        const SLIVER: f64 = 0.01;
        fn patch_in(side: &Option<Rc<Entry>>) -> Option<&FloorPatch> {
            if let Entry::Floor(patch) = side.as_deref()? { Some(patch) } else { None }
        }
        let before: Vec<&FloorPatch> = diff.0.values().filter_map(|[before, _]| patch_in(before)).collect();
        let after: Vec<&FloorPatch> = diff.0.values().filter_map(|[_, after]| patch_in(after)).collect();
        let growth = |counts: &dyn Fn(&FloorPatch) -> bool| {
            let area = |patches: &[&FloorPatch]| -> f64 {
                patches.iter().filter(|patch| counts(patch)).map(|patch| patch.region().area()).sum()
            };
            area(&after) - area(&before)
        };
        let decks = growth(&|patch| patch.deck);
        let is_new = !is_carried || before.is_empty();
        let presence = Presence { is_added: is_new && decks > SLIVER, is_removed: !is_carried && decks < -SLIVER };
        self.judge_presence(Subject::Floor, presence)?;
        if !is_new {
            return Ok(());
        }
        let read = |patches: &[&FloorPatch], others: &[&FloorPatch], sign: f64| {
            let has_spread = |patch: &&&FloorPatch| sign * growth(&|other| other.material == patch.material) > SLIVER;
            let materials: Vec<_> = patches.iter().filter(has_spread).map(|patch| patch.material).collect();
            let is_raised = |patch: &&&FloorPatch| others.iter().any(|other| other.rings == patch.rings);
            let bases: Vec<_> = patches.iter().filter(is_raised).map(|patch| patch.base).collect();
            Readings::from([("material".into(), json!(materials)), ("base".into(), json!(bases))])
        };
        let case = Case::new(Subject::Floor, Some(read(&before, &after, -1.0)), read(&after, &before, 1.0));
        self.judge_fields(&case, scrutiny, |_| decks.abs() > SLIVER)
    }
}

fn of_room(mark: &RoomMark) -> Readings {
    readings::of_fields(
        &RoomMark { level: 0, base: Default::default(), at: Default::default(), ..mark.clone() }.to_patch(),
    )
}
