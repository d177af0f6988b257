//! The lot without its hidden groups. It is built by itself, so that their floors and their shadows go with them, while
//! edits, reports and exports still see everything.

use crate::commands::Draft;
use crate::construct::{Construction, Scene};
use crate::lot::{Key, Lot};
use std::collections::BTreeSet;
use std::rc::Rc;

/// It exists only while a group is hidden.
#[derive(Default)]
pub(in crate::commands) struct Veil {
    lot: Lot,
    construction: Construction,
    /// Cleared whenever the real lot changes.
    pub is_current: bool,
}

impl Veil {
    fn follow(&mut self, real: &Lot, hidden: &BTreeSet<Key>) {
        let shown = |key: &Key| real.entry(key).filter(|_| !hidden.contains(key));
        let keys = self.lot.entries().chain(real.entries()).map(|(key, _)| key);
        let stale: BTreeSet<Key> =
            keys.filter(|key| self.lot.entry(key).map(Rc::as_ptr) != shown(key).map(Rc::as_ptr)).cloned().collect();
        for key in stale {
            self.construction.touch(&key);
            self.lot.set(key.clone(), shown(&key).cloned());
        }
        self.is_current = true;
    }
}

impl Draft {
    /// What the view shows. It is the same as [`Self::scene`] unless a group is hidden.
    pub fn shown_scene(&self) -> Rc<Scene> {
        let mut veil = self.veil.borrow_mut();
        if !self.lot.groups().any(|group| group.hidden) {
            *veil = None;
            return self.scene();
        }
        let veil = veil.get_or_insert_default();
        if !veil.is_current {
            veil.follow(&self.lot, &self.hidden_keys());
        }
        veil.construction.take_source_of(&self.construction.borrow());
        veil.construction.scene(&veil.lot)
    }

    /// The members of the hidden groups, what is attached to them or rests on them, and their decks.
    fn hidden_keys(&self) -> BTreeSet<Key> {
        let members = self.lot.members_by_group().into_values().flatten();
        let ids = self.with_dependants(&members.filter(|&id| self.lot.is_hidden(id)).collect());
        let mut keys: BTreeSet<Key> = ids.iter().map(|&id| Key::Entity(id)).collect();
        for deck in self.party_of(&Vec::from_iter(ids), true).decks {
            let patches = self.built().patches(&[deck.region.bounds()]).into_iter();
            let own = patches.filter(|patch| patch.storey() == deck.storey && patch.region().overlaps(&deck.region));
            keys.extend(own.map(|patch| patch.key()));
        }
        keys
    }
}
