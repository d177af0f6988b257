//! Keeps a batch for each square of the lot, and refills those whose contents have changed.

use super::batch::Batch;
use super::materials::Materials;
use crate::construct::ground::{self, Patch};
use crate::construct::{Cluster, Part};
use crate::editor::Picture;
use crate::geometry::{Box3, Rect};
use std::collections::BTreeMap;
use std::rc::Rc;
use three_d::core::Context;

/// The side of the squares that the lot is batched by, in metres.
const CELL: f64 = 64.0;

/// What stands in one square of the lot.
#[derive(Default)]
struct Contents {
    clusters: Vec<Rc<Cluster>>,
    ground: Vec<Rc<Patch>>,
}

impl Contents {
    fn is(&self, other: &Self) -> bool {
        self.clusters.iter().map(Rc::as_ptr).eq(other.clusters.iter().map(Rc::as_ptr))
            && self.ground.iter().map(Rc::as_ptr).eq(other.ground.iter().map(Rc::as_ptr))
    }

    fn parts(&self) -> Vec<&Part> {
        self.clusters
            .iter()
            .flat_map(|cluster| &cluster.structure().parts)
            .chain(self.ground.iter().flat_map(|patch| patch.parts().iter().chain(patch.footing_parts())))
            .collect()
    }
}

struct Cell {
    contents: Contents,
    batch: Batch,
    shown: Vec<bool>,
    /// Of what can cast a shadow. Level ground cannot.
    casters: Box3,
}

#[derive(Default)]
pub struct Batches {
    cells: BTreeMap<[i32; 2], Cell>,
    /// The land round the lot, or the soil under it, and what it was made for.
    land: Option<((Rect, Option<f64>), Batch)>,
    pub ghost: Option<Batch>,
}

impl Batches {
    pub fn shadowing(&self) -> impl Iterator<Item = &Batch> {
        self.cells.values().map(|cell| &cell.batch)
    }

    pub fn land(&self) -> Option<&Batch> {
        self.land.as_ref().map(|land| &land.1)
    }

    pub fn casters(&self) -> Box3 {
        self.cells.values().fold(Box3::default(), |bounds, cell| bounds.union(cell.casters))
    }

    /// Returns whether anything that casts a shadow has changed.
    pub fn update(&mut self, context: &Context, picture: &Picture, materials: &mut Materials) -> bool {
        let (scene, mut wanted) = (&picture.scene, BTreeMap::<[i32; 2], Contents>::default());
        let cell_of = |area: Rect| (area.centre() / CELL).floor().to_array().map(|index| index as i32);
        scene
            .clusters
            .iter()
            .for_each(|cluster| wanted.entry(cell_of(cluster.bounds)).or_default().clusters.push(cluster.clone()));
        scene.ground.iter().for_each(|patch| wanted.entry(cell_of(patch.area)).or_default().ground.push(patch.clone()));
        let is_ghost = |part: &Part| part.owner.is_some_and(|id| picture.ghosts.0.contains(&id));

        let (mut old, mut has_changed) = (std::mem::take(&mut self.cells), false);
        for (key, contents) in wanted {
            let mut cell = old.remove(&key).filter(|cell| cell.contents.is(&contents)).unwrap_or_else(|| {
                let batch = Batch::new(context, &contents.parts(), materials);
                Cell { contents, batch, shown: Vec::new(), casters: Box3::default() }
            });
            let parts = cell.contents.parts();
            let shown: Vec<bool> = parts.iter().map(|part| picture.view.shows(part) && !is_ghost(part)).collect();
            if shown != cell.shown {
                cell.batch.show(&parts, &shown);
                let standing = parts.iter().zip(&shown).filter(|(part, is_shown)| **is_shown && part.casts_shadow());
                cell.casters = standing.fold(Box3::default(), |bounds, (part, _)| bounds.union(part.bounds));
                (cell.shown, has_changed) = (shown, true);
            }
            self.cells.insert(key, cell);
        }

        let ghosts: Vec<&Part> = scene
            .parts()
            .take_while(|_| !picture.ghosts.0.is_empty())
            .filter(|part| is_ghost(part) && part.is_model())
            .collect();
        self.ghost = (!ghosts.is_empty()).then(|| Batch::whole(context, &ghosts, materials));
        let land = (scene.settings.bounds(), picture.view.is_underground().then(|| scene.soil()));
        if self.land.as_ref().is_none_or(|known| known.0 != land) {
            self.land = Some((land, Batch::whole(context, &[&ground::surroundings(land.0, land.1)], materials)));
        }
        has_changed || !old.is_empty()
    }
}
