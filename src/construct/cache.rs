//! Groups entries into clusters and keeps what was built, so that an edit rebuilds only what it touches.
//!
//! Guarantee: the clusters are the same whatever edits led to the lot, so cached equals freshly built.

use super::ground::{Patch, Terrain};
use super::{Cluster, Reach, Scene, buildable};
use crate::geometry::Rect;
use crate::lot::{CHUNK, Chunk, ChunkAt, Entry, Id, Key, Lot};

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;

/// Clusters kept after they were replaced, since a preview or an undo soon wants them back.
const RETIRED: usize = 6;

/// How far entries reach.
#[derive(Clone, Copy)]
struct Extent {
    core: Rect,
    /// How far a roof that follows the walls may stick out past any of them.
    spill: f64,
    /// It affects nothing else, so a fence does not tie a street into one cluster.
    is_solitary: bool,
}

impl Extent {
    fn bounds(&self) -> Rect {
        self.core.grown(self.spill)
    }
}

struct Group {
    extent: Extent,
    members: Vec<(Key, Rc<Entry>)>,
    cluster: Option<Rc<Cluster>>,
}

/// The clusters and the ground of one lot, brought up to date when they are asked for.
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
    /// Notes that an entry has changed. The settings, a roof kind or a style make everything out of date.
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

    /// Forgets every supplied height, which leaves only the stored ones.
    pub fn drop_source(&mut self) {
        std::mem::take(&mut self.source).keys().for_each(|&at| self.touch(&Key::Ground(at)));
    }

    /// Whether this chunk's heights have been supplied.
    pub fn has_source(&self, at: ChunkAt) -> bool {
        self.source.contains_key(&at)
    }

    /// The stored and the supplied heights, added together.
    pub fn terrain(&mut self, lot: &Lot) -> Rc<Terrain> {
        self.sync(lot);
        self.terrain.clone()
    }

    /// The cluster that holds an entity, or None if there is no such entity.
    pub fn cluster_of(&mut self, lot: &Lot, id: Id) -> Option<Rc<Cluster>> {
        self.sync(lot);
        self.groups.get(self.homes.get(&Key::Entity(id))?)?.cluster.clone()
    }

    /// The clusters whose bounds touch an area, in order of their first keys.
    pub fn clusters_near(&mut self, lot: &Lot, area: Rect) -> Vec<Rc<Cluster>> {
        self.sync(lot);
        sorted(self.touching(area).iter().map(|number| &self.groups[number]))
    }

    /// Every cluster and patch of ground. It is the same scene until something is touched.
    pub fn scene(&mut self, lot: &Lot) -> Rc<Scene> {
        if let Some(scene) = &self.scene {
            return scene.clone();
        }
        self.sync(lot);
        for (at, has_new_heights) in std::mem::take(&mut self.stale) {
            let Some(area) = self.terrain.area_of(at) else { continue };
            let near = self.clusters_near(lot, area);
            let structures = || near.iter().map(|cluster| cluster.structure());
            let cuts = structures().flat_map(|structure| structure.cuts.clone()).collect();
            let footings = structures()
                .flat_map(|structure| &structure.footings)
                .map(|footing| footing.on(&self.terrain))
                .collect();
            let is_current = |patch: &Rc<Patch>| patch.cuts == cuts && patch.footings == footings;
            if has_new_heights || !self.patches.get(&at).is_some_and(is_current) {
                self.patches.insert(at, Rc::new(Patch::new(area, self.terrain.clone(), cuts, footings)));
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
            if let Some((entry, extent)) = lot.entry(&key).and_then(|entry| Some((entry, extent_of(entry, lot)?))) {
                self.place(Group { extent, members: vec![(key, entry.clone())], cluster: None });
            }
        }
        for (&number, group) in self.groups.range_mut(first_new..) {
            group.members.sort_by(|a, b| a.0.cmp(&b.0));
            self.homes.extend(group.members.iter().map(|member| (member.0.clone(), number)));
            let known = self.retired.iter().position(|cluster| cluster.members == group.members);
            group.cluster = known.and_then(|index| self.retired.remove(index)).or_else(|| {
                let (members, bounds) = (group.members.clone(), group.extent.bounds());
                Some(Rc::new(Cluster::new(members, bounds, context.clone())))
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
        // A fence reads the ground at its ends, which may be in other chunks than the rest of it.
        for number in self.touching(moved) {
            for cell in self.cells_of(self.groups[&number].extent.bounds()) {
                self.stale.entry(cell).or_default();
            }
        }
    }

    /// Merges a group with all that it touches, until it touches none.
    fn place(&mut self, mut group: Group) {
        while !group.extent.is_solitary {
            let mut others = self.touching(group.extent.bounds());
            others.retain(|number| !self.groups[number].extent.is_solitary);
            if others.is_empty() {
                break;
            }
            for mut other in others.into_iter().filter_map(|number| self.take(number)) {
                if other.members.len() > group.members.len() {
                    std::mem::swap(&mut other.members, &mut group.members);
                }
                group.members.append(&mut other.members);
                group.extent.core = group.extent.core.union(other.extent.core);
                group.extent.spill = group.extent.spill.max(other.extent.spill);
            }
        }
        for cell in self.cells_of(group.extent.bounds()) {
            self.cells.entry(cell).or_default().push(self.group_count);
            self.stale.entry(cell).or_default();
        }
        self.groups.insert(self.group_count, group);
        self.group_count += 1;
    }

    fn take(&mut self, number: u64) -> Option<Group> {
        let mut group = self.groups.remove(&number)?;
        for cell in self.cells_of(group.extent.bounds()) {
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
        near.copied().filter(|number| self.groups[number].extent.bounds().touches(&area)).collect::<BTreeSet<_>>()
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

fn extent_of(entry: &Entry, lot: &Lot) -> Option<Extent> {
    let reach = match entry {
        Entry::Entity(entity, _) => buildable(entity).reach(lot),
        Entry::Room(mark) => Reach::Shared(Rect::around([mark.at.get()])),
        Entry::Floor(patch) => Reach::Shared(patch.bounds()),
        Entry::Settings(_) | Entry::RoofKind(_) | Entry::Style(_) | Entry::Ground(_) => return None,
    };
    match reach {
        Reach::Shared(core) => Some(Extent { core, spill: 0.0, is_solitary: false }),
        Reach::Solitary(core) => Some(Extent { core, spill: 0.0, is_solitary: true }),
        Reach::Spilling(point, spill) => Some(Extent { core: Rect::around([point]), spill, is_solitary: false }),
        // A damaged record could name a host that has a host itself, and so make a circle.
        Reach::Host(host) => {
            let host = lot.entry(&Key::Entity(host))?;
            host.entity()?.host().is_none().then(|| extent_of(host, lot))?
        }
    }
}
