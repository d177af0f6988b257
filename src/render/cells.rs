//! Keeps batches for each square of the lot and a crowd for each model, and hands each the groups that have changed.

use super::batch::{Batch, Exchange, Shows};
use super::crowd::Crowd;
use super::lens::{FURNITURE_PIXELS, Lens, detail_for};
use super::materials::Materials;
use crate::construct::ground::Patch;
use crate::construct::model::Model;
use crate::construct::{Part, PartGroup, Scene, Snapshot, View, WallMode};
use crate::editor::{OpenDoor, Picture};
use crate::geometry::{Box3, V2};
use crate::lot::{Id, Material};
use std::collections::BTreeMap;
use std::rc::Rc;
use three_d::core::Context;

/// The side of the squares that the lot is batched by, in metres.
const CELL: f64 = 64.0;
/// Up to so many like pieces of furniture are batched with the rest of their square, which saves a draw for each kind.
const MOST_BATCHED: usize = 3;
/// A batch keeps its detail until the camera is this much further past the limit, so that it is not made over and over.
const RELUCTANCE: f64 = 1.15;

/// A square of the lot. Its furniture is batched apart from the rest, since that has a detail.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cell {
    at: [i32; 2],
    is_furniture: bool,
}

impl Cell {
    fn of(group: &PartGroup) -> Self {
        let at = (group.bounds().plan().centre() / CELL).floor().to_array().map(|index| index as i32);
        Self { at, is_furniture: group.instance().is_some() }
    }
}

/// What the members of a crowd have in common.
pub type Likeness = (*const Model, Vec<Material>);

pub fn likeness_of(group: &PartGroup) -> Option<Likeness> {
    Some((Rc::as_ptr(&group.instance()?.model), group.parts().iter().map(|part| part.material).collect()))
}

fn is_batched(crowd: &Crowd) -> bool {
    crowd.len() <= MOST_BATCHED && !crowd.is_of_plants()
}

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

    /// The groups that are here and not in another.
    fn missing_from(&self, other: &Self) -> Vec<Rc<PartGroup>> {
        let mut groups = self.groups.missing_from(&other.groups);
        for (index, patch) in self.ground.iter().enumerate() {
            if !other.ground.get(index).is_some_and(|theirs| Rc::ptr_eq(patch, theirs)) {
                groups.extend(patch.groups().into_iter().filter(|group| !group.parts().is_empty()).cloned());
            }
        }
        groups
    }
}

#[derive(Default)]
pub struct Batches {
    cells: BTreeMap<Cell, Batch>,
    crowds: BTreeMap<Likeness, Crowd>,
    /// What those hold.
    contents: Contents,
    shown_for: Option<Showing>,
    pub ghost: Option<Batch>,
    /// The leaves of the doors that a walker has opened.
    doors: Option<(Vec<OpenDoor>, Batch)>,
}

/// All that decides which parts show.
#[derive(PartialEq)]
struct Showing {
    view: View,
    ghosts: Vec<Id>,
    doors: Vec<[Id; 2]>,
}

/// What one update has done.
pub struct Changes {
    /// Those that have come or gone.
    pub groups: Vec<Rc<PartGroup>>,
    /// Whether anything that may cast a shadow has changed.
    pub outdates_shadows: bool,
}

impl Batches {
    pub fn shadowing(&self) -> impl Iterator<Item = &Batch> {
        self.cells.values().chain(self.doors.iter().map(|(_, leaves)| leaves))
    }

    /// Those that draw their own members.
    pub fn crowds(&self) -> impl Iterator<Item = &Crowd> {
        self.crowds.values().filter(|crowd| !is_batched(crowd))
    }

    pub fn crowds_mut(&mut self) -> impl Iterator<Item = &mut Crowd> {
        self.crowds.values_mut().filter(|crowd| !is_batched(crowd))
    }

    pub fn casters(&self) -> Box3 {
        let all = self.cells.values().map(|batch| batch.casters).chain(self.crowds().map(|crowd| crowd.casters));
        all.fold(Box3::default(), Box3::union)
    }

    pub fn update(&mut self, context: &Context, picture: &Picture, lens: &Lens, materials: &mut Materials) -> Changes {
        let scene = &picture.scene;
        let view = picture.view;
        let proposed = &picture.ghosts.0;
        let shows = |part: &Part| picture.shows(part);

        let old = std::mem::replace(&mut self.contents, Contents::of(scene));
        let (gone, new) = (old.missing_from(&self.contents), self.contents.missing_from(&old));
        let groups: Vec<Rc<PartGroup>> = gone.iter().chain(&new).cloned().collect();
        let mut has_changed = !groups.is_empty();
        for (cell, exchange) in self.exchanges_for(gone, new, &shows) {
            if let Some(batch) = self.cells.get_mut(&cell) {
                batch.exchange(context, exchange, &shows, materials);
            } else {
                let bounds = exchange.new.iter().fold(Box3::default(), |bounds, group| bounds.union(group.bounds()));
                let detail = detail_for(1.0 / lens.metres_per_pixel(&bounds), FURNITURE_PIXELS);
                self.cells.insert(cell, Batch::new(context, exchange.new, detail, &shows, materials));
            }
        }
        self.cells.retain(|_, batch| !batch.is_empty());
        for (_, batch) in self.cells.iter_mut().filter(|(cell, _)| cell.is_furniture) {
            let per_metre = 1.0 / lens.metres_per_pixel(&batch.bounds);
            let [most, least] =
                [RELUCTANCE, 1.0 / RELUCTANCE].map(|factor| detail_for(per_metre * factor, FURNITURE_PIXELS));
            has_changed |= batch.set_detail(context, batch.detail().clamp(most, least), &shows, materials);
        }

        // Only a cutaway depends on where the camera looks.
        let looking = if view.wall_mode == WallMode::Cutaway { view.looking } else { V2::ZERO };
        let doors = picture.doors.iter().map(OpenDoor::key).collect();
        let showing = Some(Showing { view: View { looking, ..view }, ghosts: proposed.clone(), doors });
        if self.shown_for != showing {
            self.cells.values_mut().for_each(|batch| has_changed |= batch.show(&shows));
            for crowd in self.crowds.values_mut() {
                has_changed |= crowd.show(&shows);
            }
            self.shown_for = showing;
        }
        for crowd in self.crowds_mut() {
            crowd.aim(context, lens, materials);
        }

        let ghosts: Vec<Part> = scene.owned_by(proposed).filter(|part| part.is_model()).cloned().collect();
        self.ghost = (!ghosts.is_empty()).then(|| Batch::whole(context, ghosts, materials));
        if has_changed || self.doors.as_ref().map_or(&[][..], |(doors, _)| doors) != picture.doors {
            let leaves: Vec<Part> = picture.doors.iter().flat_map(|door| door.parts(scene)).collect();
            self.doors =
                (!picture.doors.is_empty()).then(|| (picture.doors.clone(), Batch::whole(context, leaves, materials)));
            has_changed = true;
        }
        Changes { groups, outdates_shadows: has_changed }
    }

    /// Gives the crowds their changes, and returns those of the batches.
    fn exchanges_for(
        &mut self,
        gone: Vec<Rc<PartGroup>>,
        new: Vec<Rc<PartGroup>>,
        shows: Shows,
    ) -> BTreeMap<Cell, Exchange> {
        let batched = |crowd: &Crowd| if is_batched(crowd) { crowd.groups().cloned().collect() } else { Vec::new() };
        let mut leaving = Vec::new();
        let mut coming = Vec::new();
        // For each crowd that changes, the members that were in batches.
        let mut changed: BTreeMap<Likeness, Vec<Rc<PartGroup>>> = BTreeMap::new();
        for (group, is_new) in
            gone.into_iter().map(|group| (group, false)).chain(new.into_iter().map(|group| (group, true)))
        {
            let Some(likeness) = likeness_of(&group) else {
                if is_new { &mut coming } else { &mut leaving }.push(group);
                continue;
            };
            let crowd = self.crowds.entry(likeness.clone()).or_default();
            changed.entry(likeness).or_insert_with(|| batched(crowd));
            if is_new { crowd.insert(group, shows) } else { crowd.remove(&group) }
        }
        for (likeness, were_batched) in changed {
            leaving.extend(were_batched);
            coming.extend(batched(&self.crowds[&likeness]));
            if self.crowds[&likeness].len() == 0 {
                self.crowds.remove(&likeness);
            }
        }
        let mut exchanges: BTreeMap<Cell, Exchange> = BTreeMap::new();
        for group in leaving {
            exchanges.entry(Cell::of(&group)).or_default().gone.push(Rc::as_ptr(&group));
        }
        for group in coming {
            exchanges.entry(Cell::of(&group)).or_default().new.push(group);
        }
        exchanges
    }
}
