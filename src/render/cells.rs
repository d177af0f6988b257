//! Keeps a batch for each square of the lot, and hands each the groups that have changed in it.

use super::batch::{Batch, Exchange};
use super::materials::Materials;
use crate::construct::ground::{self, Patch};
use crate::construct::{Part, PartGroup, Scene, Snapshot, View, WallMode};
use crate::editor::Picture;
use crate::geometry::{Box3, Rect, V2};
use crate::lot::Id;
use std::collections::BTreeMap;
use std::rc::Rc;
use three_d::core::Context;

/// The side of the squares that the lot is batched by, in metres.
const CELL: f64 = 64.0;

type Cell = [i32; 2];

/// The meshes of a scene.
#[derive(Default)]
struct Contents {
    groups: Snapshot<PartGroup>,
    ground: Vec<Rc<Patch>>,
}

impl Contents {
    fn of(scene: &Scene) -> Self {
        Self { groups: scene.groups.clone(), ground: scene.ground.clone() }
    }

    /// The groups that are here and not in another, each with its cell.
    fn missing_from(&self, other: &Self) -> impl Iterator<Item = (Cell, Rc<PartGroup>)> {
        let mut groups = self.groups.missing_from(&other.groups);
        for (index, patch) in self.ground.iter().enumerate() {
            if !other.ground.get(index).is_some_and(|theirs| Rc::ptr_eq(patch, theirs)) {
                groups.extend(patch.groups().into_iter().filter(|group| !group.parts().is_empty()).cloned());
            }
        }
        let cell_of = |area: Rect| (area.centre() / CELL).floor().to_array().map(|index| index as i32);
        groups.into_iter().map(move |group| (cell_of(group.bounds().plan()), group))
    }
}

#[derive(Default)]
pub struct Batches {
    cells: BTreeMap<Cell, Batch>,
    /// What those hold.
    contents: Contents,
    /// The view and the proposed entities that they show it for.
    shown_for: Option<(View, Vec<Id>)>,
    /// The land round the lot, or the soil under it, and what it was made for.
    land: Option<((Rect, Option<f64>), Batch)>,
    pub ghost: Option<Batch>,
}

fn whole(context: &Context, parts: Vec<Part>, materials: &mut Materials) -> Batch {
    Batch::new(context, vec![Rc::new(PartGroup::new(parts))], &|_| true, materials)
}

impl Batches {
    pub fn shadowing(&self) -> impl Iterator<Item = &Batch> {
        self.cells.values()
    }

    pub fn land(&self) -> Option<&Batch> {
        self.land.as_ref().map(|land| &land.1)
    }

    pub fn casters(&self) -> Box3 {
        self.cells.values().fold(Box3::default(), |bounds, batch| bounds.union(batch.casters))
    }

    /// Returns whether anything that may cast a shadow has changed.
    pub fn update(&mut self, context: &Context, picture: &Picture, materials: &mut Materials) -> bool {
        let (scene, view, proposed) = (&picture.scene, picture.view, &picture.ghosts.0);
        let shows = |part: &Part| view.shows(part) && !part.owner.is_some_and(|id| proposed.contains(&id));

        let exchanges = self.exchanges_for(scene);
        let mut has_changed = !exchanges.is_empty();
        for (cell, exchange) in exchanges {
            if let Some(batch) = self.cells.get_mut(&cell) {
                batch.exchange(context, exchange, &shows, materials);
            } else {
                self.cells.insert(cell, Batch::new(context, exchange.new, &shows, materials));
            }
        }
        self.cells.retain(|_, batch| !batch.is_empty());

        // Only a cutaway depends on where the camera looks.
        let looking = if view.wall_mode == WallMode::Cutaway { view.looking } else { V2::ZERO };
        let showing = Some((View { looking, ..view }, proposed.clone()));
        if self.shown_for != showing {
            self.cells.values_mut().for_each(|batch| has_changed |= batch.show(&shows));
            self.shown_for = showing;
        }

        let ghosts: Vec<Part> = scene.owned_by(proposed).filter(|part| part.is_model()).cloned().collect();
        self.ghost = (!ghosts.is_empty()).then(|| whole(context, ghosts, materials));
        let land = (scene.settings.bounds(), view.is_underground().then(|| scene.soil()));
        if self.land.as_ref().is_none_or(|known| known.0 != land) {
            self.land = Some((land, whole(context, vec![ground::surroundings(land.0, land.1)], materials)));
        }
        has_changed
    }

    fn exchanges_for(&mut self, scene: &Scene) -> BTreeMap<Cell, Exchange> {
        let old = std::mem::replace(&mut self.contents, Contents::of(scene));
        let mut exchanges: BTreeMap<Cell, Exchange> = BTreeMap::new();
        for (cell, group) in old.missing_from(&self.contents) {
            exchanges.entry(cell).or_default().gone.push(Rc::as_ptr(&group));
        }
        for (cell, group) in self.contents.missing_from(&old) {
            exchanges.entry(cell).or_default().new.push(group);
        }
        exchanges
    }
}
