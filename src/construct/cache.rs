//! Groups entries into clusters and keeps what was built, so that an edit rebuilds only what it touches.
//!
//! Guarantee: the clusters are the same whatever edits led to the lot, so cached equals freshly built.

use super::ground::{Patch, Terrain};
use super::{Cluster, Scene};
use crate::geometry::Rect;
use crate::lot::{CHUNK, Chunk, ChunkAt, Entity, Entry, Id, Key, Lot, Milli, Over, WallKind};
use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;

/// Clusters kept after they were replaced, since a preview or an undo soon wants them back.
const RETIRED: usize = 6;

/// How far entries reach.
#[derive(Clone, Copy)]
struct Reach {
    core: Rect,
    /// How far a roof that follows the walls may stick out past any of them.
    spill: f64,
    /// It affects nothing else, so a fence does not tie a street into one cluster.
    is_solitary: bool,
}

impl Reach {
    fn bounds(&self) -> Rect {
        self.core.grown(self.spill)
    }
}

struct Group {
    reach: Reach,
    members: Vec<(Key, Rc<Entry>)>,
    cluster: Option<Rc<Cluster>>,
}

#[derive(Default)]
pub struct Construction {
    context: Option<Rc<Lot>>,
    dirty: BTreeSet<Key>,
    groups: BTreeMap<u64, Group>,
    group_count: u64,
    homes: BTreeMap<Key, u64>,
    /// The groups that touch each chunk of the lot.
    cells: BTreeMap<ChunkAt, Vec<u64>>,
    cell_size: f64,
    retired: VecDeque<Rc<Cluster>>,
    terrain: Rc<Terrain>,
    source: BTreeMap<ChunkAt, Chunk>,
    patches: BTreeMap<ChunkAt, Rc<Patch>>,
    /// Chunks whose patch may be out of date, and whether that is for their heights.
    stale: BTreeMap<ChunkAt, bool>,
    scene: Option<Rc<Scene>>,
}

impl Construction {
    pub fn touch(&mut self, key: &Key) {
        if *key < Key::Entity(0) {
            self.context = None;
        }
        self.dirty.insert(key.clone());
        self.scene = None;
    }

    /// Takes heights that the stored ones are offsets from.
    pub fn supply(&mut self, chunk: Chunk) {
        self.touch(&Key::Ground(chunk.at));
        self.source.insert(chunk.at, chunk);
    }

    pub fn drop_source(&mut self) {
        std::mem::take(&mut self.source).keys().for_each(|&at| self.touch(&Key::Ground(at)));
    }

    pub fn has_source(&self, at: ChunkAt) -> bool {
        self.source.contains_key(&at)
    }

    pub fn terrain(&mut self, lot: &Lot) -> Rc<Terrain> {
        self.sync(lot);
        self.terrain.clone()
    }

    pub fn cluster_of(&mut self, lot: &Lot, id: Id) -> Option<Rc<Cluster>> {
        self.sync(lot);
        self.groups.get(self.homes.get(&Key::Entity(id))?)?.cluster.clone()
    }

    pub fn clusters_near(&mut self, lot: &Lot, area: Rect) -> Vec<Rc<Cluster>> {
        self.sync(lot);
        sorted(self.touching(area).iter().map(|number| &self.groups[number]))
    }

    pub fn scene(&mut self, lot: &Lot) -> Rc<Scene> {
        if let Some(scene) = &self.scene {
            return scene.clone();
        }
        self.sync(lot);
        for (at, has_new_heights) in std::mem::take(&mut self.stale) {
            let Some(area) = self.terrain.area_of(at) else { continue };
            let cuts =
                self.clusters_near(lot, area).iter().flat_map(|cluster| cluster.structure().cuts.clone()).collect();
            if has_new_heights || self.patches.get(&at).is_none_or(|patch| patch.cuts != cuts) {
                self.patches.insert(at, Rc::new(Patch::new(area, self.terrain.clone(), cuts)));
            }
        }
        let (clusters, ground) = (sorted(self.groups.values()), self.patches.values().cloned().collect());
        let scene = Scene { clusters, ground, terrain: self.terrain.clone(), settings: lot.settings().clone() };
        self.scene.insert(Rc::new(scene)).clone()
    }

    fn sync(&mut self, lot: &Lot) {
        let context = self.context.clone().unwrap_or_else(|| self.reset(lot));
        let mut loose = std::mem::take(&mut self.dirty);
        for key in loose.clone() {
            if let Key::Ground(at) = key {
                self.update_ground(lot, at);
            } else if let Some(group) = self.homes.remove(&key).and_then(|number| self.take(number)) {
                loose.extend(group.members.into_iter().map(|member| member.0));
            }
        }
        let first_new = self.group_count;
        for key in loose {
            if let Some((entry, reach)) = lot.entry(&key).and_then(|entry| Some((entry, reach_of(entry, lot)?))) {
                self.place(Group { reach, members: vec![(key, entry.clone())], cluster: None });
            }
        }
        for (&number, group) in self.groups.range_mut(first_new..) {
            group.members.sort_by(|a, b| a.0.cmp(&b.0));
            self.homes.extend(group.members.iter().map(|member| (member.0.clone(), number)));
            let known = self.retired.iter().position(|cluster| cluster.members == group.members);
            group.cluster = known.and_then(|index| self.retired.remove(index)).or_else(|| {
                let (members, bounds) = (group.members.clone(), group.reach.bounds());
                Some(Rc::new(Cluster { members, bounds, context: context.clone(), structure: OnceCell::new() }))
            });
        }
        self.retired.truncate(RETIRED);
    }

    fn reset(&mut self, lot: &Lot) -> Rc<Lot> {
        let (context, source) = (Rc::new(lot.without_contents()), std::mem::take(&mut self.source));
        let cell_size = f64::from(CHUNK) * lot.settings().tile.get();
        *self = Self {
            context: Some(context.clone()),
            dirty: lot.entries().map(|(key, _)| key.clone()).chain(source.keys().map(|&at| Key::Ground(at))).collect(),
            cell_size,
            terrain: Rc::new(Terrain::new(lot.settings())),
            stale: lot.settings().bounds().cells(cell_size).map(|at| (at, true)).collect(),
            source,
            ..Self::default()
        };
        context
    }

    fn update_ground(&mut self, lot: &Lot, at: ChunkAt) {
        let stored = lot.entry(&Key::Ground(at)).and_then(|entry| entry.chunk());
        let moved = Rc::make_mut(&mut self.terrain).set(at, [stored, self.source.get(&at)]);
        self.stale.extend(self.cells_of(moved).map(|cell| (cell, true)));
    }

    /// Merges a group with all that it touches, until it touches none.
    fn place(&mut self, mut group: Group) {
        while !group.reach.is_solitary {
            let mut others = self.touching(group.reach.bounds());
            others.retain(|number| !self.groups[number].reach.is_solitary);
            if others.is_empty() {
                break;
            }
            for mut other in others.into_iter().filter_map(|number| self.take(number)) {
                if other.members.len() > group.members.len() {
                    std::mem::swap(&mut other.members, &mut group.members);
                }
                group.members.append(&mut other.members);
                group.reach.core = group.reach.core.union(other.reach.core);
                group.reach.spill = group.reach.spill.max(other.reach.spill);
            }
        }
        for cell in self.cells_of(group.reach.bounds()) {
            self.cells.entry(cell).or_default().push(self.group_count);
            self.stale.entry(cell).or_default();
        }
        self.groups.insert(self.group_count, group);
        self.group_count += 1;
    }

    fn take(&mut self, number: u64) -> Option<Group> {
        let mut group = self.groups.remove(&number)?;
        for cell in self.cells_of(group.reach.bounds()) {
            self.cells.entry(cell).or_default().retain(|&other| other != number);
            self.stale.entry(cell).or_default();
        }
        if let Some(cluster) = group.cluster.take().filter(|cluster| cluster.structure.get().is_some()) {
            self.retired.push_front(cluster);
        }
        Some(group)
    }

    fn touching(&self, area: Rect) -> BTreeSet<u64> {
        let near = self.cells_of(area).filter_map(|cell| self.cells.get(&cell)).flatten();
        near.copied().filter(|number| self.groups[number].reach.bounds().touches(&area)).collect::<BTreeSet<_>>()
    }

    /// What lies off the lot counts as in its nearest cell.
    fn cells_of(&self, area: Rect) -> impl Iterator<Item = ChunkAt> + use<> {
        let lot = self.terrain.bounds();
        let clamped = Rect { min: area.min.clamp(lot.min, lot.max), max: area.max.clamp(lot.min, lot.max) };
        let is_empty = area.is_empty();
        clamped.cells(self.cell_size).filter(move |_| !is_empty)
    }
}

/// In an order that owes nothing to the history of edits.
fn sorted<'a>(groups: impl Iterator<Item = &'a Group>) -> Vec<Rc<Cluster>> {
    let mut clusters: Vec<Rc<Cluster>> = groups.filter_map(|group| group.cluster.clone()).collect();
    clusters.sort_by(|a, b| a.members[0].0.cmp(&b.members[0].0));
    clusters
}

fn reach_of(entry: &Entry, lot: &Lot) -> Option<Reach> {
    let shared = |core: Rect| Some(Reach { core, spill: 0.0, is_solitary: false });
    let entity = match entry {
        Entry::Entity(entity, _) => entity,
        Entry::Room(mark) => return shared(Rect::around([mark.at.get()])),
        Entry::Floor(patch) => return shared(patch.bounds()),
        _ => return None,
    };
    let entity = entity.host().map_or(Some(entity), |host| lot.entity(host).ok())?;
    let core = Rect::around(entity.corners(lot));
    let solitary = |core: Rect| Some(Reach { core, spill: 0.0, is_solitary: true });
    // A sharp corner's mitre reaches up to 2.7 times as far as the sides.
    let eaves = |overhang: Milli, wall: Milli, mitre: f64| overhang.max(wall).get().max(0.2) * mitre + 0.2;
    match entity {
        Entity::Roof(roof) => shared(core.grown(eaves(roof.overhang.widest(), roof.wall_thickness, 1.6))),
        Entity::AutoRoof(roof) => match (eaves(roof.overhang, roof.wall_thickness, 2.7), &roof.over) {
            (reach, Over::Rings(_)) => shared(core.grown(reach)),
            (spill, Over::BuildingAt(_)) => Some(Reach { core, spill, is_solitary: false }),
        },
        Entity::Building(building) => shared(core.grown(eaves(building.parts(lot).roof.overhang, Milli(300), 2.7))),
        Entity::Wall(wall) if wall.kind == WallKind::Wall => shared(core.grown(wall.thickness.get() * 2.0 + 0.1)),
        Entity::Wall(_) => solitary(core.grown(0.1)),
        Entity::Shape(shape) => solitary(Rect::around(shape.frame().ring(shape.rect()))),
        Entity::PolyShape(_) => solitary(core),
        Entity::Column(column) => shared(core.grown(column.width.get())),
        _ => shared(core.grown(0.1)),
    }
}
