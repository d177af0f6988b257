//! Keeps what was built from one lot, and hands its changes to the stages.

use super::ground::{Land, Terrain};
use super::kept::{Job, Name, Snapshot, Stages, Table, Value};
use super::tables::{
    CUTS, EDGES, ENTRIES, FOOTINGS, HEIGHTS, HOLES, PANELS, PARTS, PLOTS, PROBLEMS, ROOFS, ROOMS, SKETCHES, SLABS,
    WALLS,
};
use super::{Reach, Scene, Stored, buildable, stages};
use crate::geometry::{Box3, Rect};
use crate::lot::{Chunk, ChunkAt, Entry, Key, Lot, Spot, Storey};
use std::collections::BTreeSet;
use std::rc::Rc;

/// The stages, for one set of settings and one catalogue.
struct Works {
    context: Lot,
    stages: Stages,
    /// Entries that have changed since the stages were last told.
    unfed: BTreeSet<Key>,
    /// Attached entities whose host is missing. It may come back, as when an edit is rolled back.
    hostless: BTreeSet<Key>,
}

/// Everything built from one lot, brought up to date when it is asked for.
#[derive(Default)]
pub struct Construction {
    works: Option<Works>,
    land: Land,
    scene: Option<Rc<Scene>>,
}

impl Construction {
    /// Notes that an entry has changed. The settings, a kind or a style make everything out of date.
    pub fn touch(&mut self, key: &Key) {
        self.scene = None;
        match key {
            Key::Settings | Key::Material(_) | Key::RoofKind(_) | Key::Style(_) | Key::ObjectKind(_) => {
                self.works = None;
                self.land.reset();
            }
            Key::Ground(at) => self.land.touch(*at),
            Key::Group(_) => {}
            Key::Entity(_) | Key::Room(_) | Key::Floor(_) => {
                if let Some(works) = &mut self.works {
                    works.unfed.insert(key.clone());
                }
            }
        }
    }

    /// Takes heights that the stored ones are offsets from.
    pub fn supply(&mut self, chunk: Chunk) {
        self.scene = None;
        self.land.supply(chunk);
    }

    /// Forgets every supplied height, which leaves only the stored ones.
    pub fn drop_source(&mut self) {
        self.scene = None;
        self.land.drop_source();
    }

    /// Takes the heights that another has been supplied with.
    pub fn take_source_of(&mut self, other: &Self) {
        if self.land.source() != other.land.source() {
            self.drop_source();
            other.land.source().values().for_each(|chunk| self.supply(chunk.clone()));
        }
    }

    /// Whether this chunk's heights have been supplied.
    pub fn has_source(&self, at: ChunkAt) -> bool {
        self.land.has_source(at)
    }

    /// The stored and the supplied heights, added together.
    pub fn terrain(&mut self, lot: &Lot) -> Rc<Terrain> {
        self.land.terrain(lot)
    }

    /// Everything built. It is the same scene until something is touched.
    pub fn scene(&mut self, lot: &Lot) -> Rc<Scene> {
        if let Some(scene) = &self.scene {
            return scene.clone();
        }
        let (cuts, footings) = (self.snapshot(lot, CUTS), self.snapshot(lot, FOOTINGS));
        let scene = Scene {
            rooms: self.snapshot(lot, ROOMS),
            roofs: self.snapshot(lot, ROOFS),
            panels: self.snapshot(lot, PANELS),
            walls: self.snapshot(lot, WALLS),
            holes: self.snapshot(lot, HOLES),
            slabs: self.snapshot(lot, SLABS),
            plots: self.snapshot(lot, PLOTS),
            sketches: self.snapshot(lot, SKETCHES),
            problems: self.snapshot(lot, PROBLEMS),
            groups: self.snapshot(lot, PARTS),
            ground: self.land.patches(lot, cuts.clone(), footings),
            cuts,
            terrain: self.land.terrain(lot),
            settings: lot.settings().clone(),
            materials: lot.own_materials(),
        };
        self.scene.insert(Rc::new(scene)).clone()
    }

    /// Does one small piece of what a scene needs, and returns how far that is along, from 0 to 1. None if nothing is
    /// left.
    pub fn step(&mut self, lot: &Lot) -> Option<f64> {
        let works = self.fed(lot);
        works.stages.step(&works.context)
    }

    /// How many stretches of wall lie between joints. Past `most`, it is only some number above that.
    pub fn stretch_count(&mut self, lot: &Lot, most: usize) -> usize {
        let works = self.fed(lot);
        works.stages.count(EDGES.number, most, &works.context)
    }

    /// How many jobs have been run since the settings or the catalogue last changed.
    pub fn jobs_run(&self) -> u64 {
        self.works.as_ref().map_or(0, |works| works.stages.jobs_run())
    }

    /// Brings a table up to date, with all that comes before it, and returns something to read them with.
    pub(super) fn complete<T>(&mut self, lot: &Lot, table: Table<T>) -> Job<'_> {
        let works = self.fed(lot);
        works.stages.complete(table.number, &works.context)
    }

    /// One published table, brought up to date.
    pub(super) fn snapshot<T: Value>(&mut self, lot: &Lot, table: Table<T>) -> Snapshot<T> {
        self.complete(lot, table);
        self.fed(lot).stages.snapshot(table)
    }

    fn fed(&mut self, lot: &Lot) -> &mut Works {
        let works = self.works.get_or_insert_with(|| Works {
            context: lot.without_contents(),
            stages: stages::new(),
            unfed: lot.entries().map(|(key, _)| key.clone()).collect(),
            hostless: BTreeSet::new(),
        });
        if !works.unfed.is_empty() {
            works.unfed.append(&mut works.hostless);
        }
        while let Some(key) = works.unfed.pop_first() {
            works.feed(lot, key);
        }
        for (name, placed) in self.land.changed_blocks(lot) {
            works.stages.feed(HEIGHTS, name, placed);
        }
        works
    }
}

impl Works {
    fn feed(&mut self, lot: &Lot, key: Key) {
        let Some(name) = name_of(&key) else { return };
        let entry = lot.entry(&key);
        let bounds = entry.and_then(|entry| area_of(entry, lot)).map(Rect::column);
        if entry.is_some() && bounds.is_none() {
            self.hostless.insert(key.clone());
        }
        let placed = bounds.zip(entry.map(|entry| Stored { key: key.clone(), entry: entry.clone() }));
        let former = self.stages.feed(ENTRIES, name, placed);

        // What is attached lies where its host does.
        if let (Some(former), Some(host)) = (former.filter(|&former| Some(former) != bounds), key.id()) {
            let near = self.stages.complete(ENTRIES.number, &self.context).near(ENTRIES, Box3::around([former.min]));
            let is_attached = |stored: &&Stored| stored.entity().is_some_and(|(_, entity)| entity.host() == Some(host));
            self.unfed.extend(near.into_iter().filter(is_attached).map(|stored| stored.key.clone()));
        }
    }
}

/// In the order of the keys. None for an entry that has no place on the lot.
fn name_of(key: &Key) -> Option<Name> {
    let of_spot = |&Spot(level, base, at): &Spot| Name::of_point(Storey { level, base }, at.get());
    match key {
        Key::Entity(id) => Some(Name::of_element(*id, *id)),
        Key::Room(spot) => Some(of_spot(spot).under(1)),
        Key::Floor(spot) => Some(of_spot(spot).under(2)),
        Key::Settings
        | Key::Material(_)
        | Key::RoofKind(_)
        | Key::Style(_)
        | Key::ObjectKind(_)
        | Key::Group(_)
        | Key::Ground(_) => None,
    }
}

/// Where an entry is. None for something attached whose host is missing.
pub fn area_of(entry: &Entry, lot: &Lot) -> Option<Rect> {
    match entry {
        Entry::Entity(entity, _) => match buildable(entity).reach(lot) {
            Reach::Area(area) => Some(area),
            // A damaged record could name a host that has a host itself, and so make a circle.
            Reach::Host(host) => match buildable(lot.entity(host).ok()?).reach(lot) {
                Reach::Area(area) => Some(area),
                Reach::Host(_) => None,
            },
        },
        Entry::Room(mark) => Some(Rect::around([mark.at.get()])),
        Entry::Floor(patch) => Some(patch.bounds()),
        Entry::Settings(_)
        | Entry::Material(_)
        | Entry::RoofKind(_)
        | Entry::Style(_)
        | Entry::ObjectKind(_)
        | Entry::Group(_)
        | Entry::Ground(_) => None,
    }
}
