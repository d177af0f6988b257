//! Keeps the ground's heights and its patches, and makes a patch again only when something in it has changed.

use super::{Block, Cut, Footing, Patch, Terrain};
use crate::construct::Snapshot;
use crate::construct::kept::Name;
use crate::geometry::{Box3, Rect};
use crate::lot::{CHUNK, Chunk, ChunkAt, Key, Lot};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// A fence's rail that belongs to a patch may stand on a floor this far outside it.
const MARGIN: f64 = 0.6;

#[derive(Default)]
pub struct Land {
    /// None until it has been given the lot's size.
    terrain: Option<Rc<Terrain>>,
    /// The heights that the stored ones are offsets from.
    source: BTreeMap<ChunkAt, Chunk>,
    /// Chunks whose heights have not been read since they changed.
    unread: BTreeSet<ChunkAt>,
    /// Where heights have changed since the patches were made.
    moved: BTreeSet<ChunkAt>,
    /// The same, since the stages were last told.
    unfed: BTreeSet<ChunkAt>,
    patches: BTreeMap<ChunkAt, Rc<Patch>>,
    /// Those that the patches were made with.
    cuts: Snapshot<Cut>,
    footings: Snapshot<Footing>,
}

impl Land {
    /// Forgets all but the source, for a lot whose settings have changed.
    pub fn reset(&mut self) {
        *self = Self { source: std::mem::take(&mut self.source), ..Self::default() };
    }

    pub fn touch(&mut self, at: ChunkAt) {
        self.unread.insert(at);
    }

    pub fn supply(&mut self, chunk: Chunk) {
        self.touch(chunk.at);
        self.source.insert(chunk.at, chunk);
    }

    pub fn drop_source(&mut self) {
        self.unread.extend(std::mem::take(&mut self.source).keys());
    }

    pub fn source(&self) -> &BTreeMap<ChunkAt, Chunk> {
        &self.source
    }

    pub fn has_source(&self, at: ChunkAt) -> bool {
        self.source.contains_key(&at)
    }

    /// The stored and the supplied heights, added together.
    pub fn terrain(&mut self, lot: &Lot) -> Rc<Terrain> {
        let terrain = self.terrain.get_or_insert_with(|| {
            let terrain = Terrain::new(lot.settings());
            self.unread.extend(lot.chunks().map(|chunk| chunk.at).chain(self.source.keys().copied()));
            self.moved.extend(chunks_in(&terrain, terrain.bounds()));
            Rc::new(terrain)
        });
        for at in std::mem::take(&mut self.unread) {
            let stored = lot.entry(&Key::Ground(at)).and_then(|entry| entry.chunk());
            let area = Rc::make_mut(terrain).set(at, [stored, self.source.get(&at)]);
            self.moved.extend(chunks_in(terrain, area));
            self.unfed.insert(at);
        }
        terrain.clone()
    }

    /// The blocks that may have changed since it was last asked, each with its place. Level ones are None.
    pub fn changed_blocks(&mut self, lot: &Lot) -> Vec<(Name, Option<(Box3, Block)>)> {
        let terrain = self.terrain(lot);
        let blocks = std::mem::take(&mut self.unfed).into_iter().flat_map(|at| Block::all_of(&terrain, at));
        blocks
            .map(|block| (block.name(), (!block.is_level()).then(|| (block.area(&terrain).column(), block))))
            .collect()
    }

    /// One for each chunk that has tiles on the lot.
    pub fn patches(&mut self, lot: &Lot, cuts: Snapshot<Cut>, footings: Snapshot<Footing>) -> Vec<Rc<Patch>> {
        let (terrain, moved) = (self.terrain(lot), std::mem::take(&mut self.moved));
        let mut changed: Vec<Rect> = Vec::new();
        for (one, other) in [(&cuts, &self.cuts), (&self.cuts, &cuts)] {
            changed.extend(one.missing_from(other).iter().map(|cut| cut.region.bounds()));
        }
        for (one, other) in [(&footings, &self.footings), (&self.footings, &footings)] {
            changed.extend(one.missing_from(other).iter().map(|footing| footing.bounds()));
        }
        // A fence reads the ground at its ends, which may be in other chunks than the rest of it.
        for area in moved.iter().filter_map(|&at| terrain.area_of(at)) {
            changed.extend(footings.near(area).into_iter().map(Footing::bounds));
        }
        let mut stale = moved.clone();
        stale.extend(changed.into_iter().flat_map(|area| chunks_in(&terrain, area.grown(MARGIN))));

        for at in stale {
            let Some(area) = terrain.area_of(at) else { continue };
            let own_cuts = Cut::merged(cuts.near(area.grown(MARGIN)));
            let own_footings = footings.near(area.grown(MARGIN)).iter().map(|footing| footing.on(&terrain)).collect();
            let is_current = |patch: &Rc<Patch>| patch.cuts == own_cuts && patch.footings == own_footings;
            if moved.contains(&at) || !self.patches.get(&at).is_some_and(is_current) {
                self.patches.insert(at, Rc::new(Patch::new(area, terrain.clone(), own_cuts, own_footings)));
            }
        }
        (self.cuts, self.footings) = (cuts, footings);
        self.patches.values().cloned().collect()
    }
}

/// What lies off the lot counts as in its nearest chunk.
fn chunks_in(terrain: &Terrain, area: Rect) -> impl Iterator<Item = ChunkAt> + use<> {
    let lot = terrain.bounds();
    // An area that ends on a chunk's border touches the chunks on both sides.
    let grown = area.grown(crate::geometry::tolerance::TOUCH);
    let clamped = Rect { min: grown.min.clamp(lot.min, lot.max), max: grown.max.clamp(lot.min, lot.max) };
    let is_empty = area.is_empty();
    clamped.cells(f64::from(CHUNK) * terrain.tile).filter(move |_| !is_empty)
}
