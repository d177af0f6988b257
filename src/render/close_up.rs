//! The grass and the relief that are near the camera. They are made a piece at a time, and dropped when left behind.

use super::batch::Batch;
use super::lens::Lens;
use super::materials::Materials;
use crate::construct::model::Detail;
use crate::construct::scenery::{GRASS_CELL, grass_area, grass_in, has_relief, relief_of};
use crate::construct::{Part, PartGroup};
use crate::editor::Picture;
use crate::geometry::{Box3, Rect, SortByNumber, plan};
use crate::lot::{Pattern, Scenery};
use std::collections::BTreeMap;
use std::rc::Rc;
use three_d::core::Context;

/// Blades of grass grow within this distance of the eye.
pub const GRASS_REACH: f64 = 11.0;
/// Relief shows where a pixel covers less than this, on at most so many groups and no further off than this.
const RELIEF_PIXEL: f64 = 0.03;
const MOST_RELIEFS: usize = 48;
const RELIEF_REACH: f64 = 45.0;
/// Textures are sharpened where a pixel covers less than this.
const SHARP_PIXEL: f64 = 0.007;

struct Relief {
    /// It is held so that no other takes its address.
    source: Rc<PartGroup>,
    batch: Option<Batch>,
}

#[derive(Default)]
pub struct CloseUp {
    /// None for a square that has no lawn.
    grass: BTreeMap<[i32; 2], Option<Batch>>,
    reliefs: BTreeMap<*const PartGroup, Relief>,
    scenery: Scenery,
}

fn distance_to(cell: [i32; 2], picture: &Picture, lens: &Lens) -> f64 {
    let area = grass_area(cell);
    let heights = area.corners().map(|corner| picture.scene.terrain.height(corner));
    let [low, high] = [f64::min, f64::max].map(|pick| heights.into_iter().fold(heights[0], pick));
    lens.distance(&area.between(low, high))
}

impl CloseUp {
    /// Drops what these groups, which have come or gone, make untrue; and what the camera has left behind.
    pub fn prune(&mut self, changed: &[Rc<PartGroup>], picture: &Picture, lens: &Lens) {
        if std::mem::replace(&mut self.scenery, picture.scenery) != picture.scenery || picture.view.is_underground() {
            self.grass.clear();
        }
        for group in changed {
            self.reliefs.remove(&Rc::as_ptr(group));
        }
        let is_touched = |cell| changed.iter().any(|group| group.bounds().plan().touches(&grass_area(cell)));
        self.grass.retain(|&cell, _| distance_to(cell, picture, lens) < GRASS_REACH + GRASS_CELL && !is_touched(cell));
        self.reliefs.retain(|_, relief| {
            let bounds = relief.source.bounds();
            lens.metres_per_pixel(&bounds) < 1.5 * RELIEF_PIXEL && lens.distance(&bounds) < 1.2 * RELIEF_REACH
        });
        for batch in self.reliefs.values_mut().flat_map(|relief| &mut relief.batch) {
            batch.show(&|part| picture.shows(part));
        }
    }

    /// What is still to be made, most needed last.
    pub fn wanted(&self, picture: &Picture, lens: &Lens) -> Vec<Wanted> {
        let has_lawn =
            !picture.view.is_underground() && picture.scenery.is_landscape() && picture.scenery != Scenery::Snow;
        let cells = Rect::square(plan(lens.eye), GRASS_REACH)
            .cells(GRASS_CELL)
            .filter(|cell| has_lawn && !self.grass.contains_key(cell));
        let mut cells: Vec<_> = cells.filter(|&cell| distance_to(cell, picture, lens) < GRASS_REACH).collect();
        cells.sort_by_number(|&cell| distance_to(cell, picture, lens));

        let mut groups = picture.scene.groups_near(Rect::square(plan(lens.eye), RELIEF_REACH));
        groups.retain(|group| {
            let bounds = group.bounds();
            lens.metres_per_pixel(&bounds) < RELIEF_PIXEL
                && lens.distance(&bounds) < RELIEF_REACH
                && group.parts().iter().any(has_relief)
        });
        groups.sort_by_number(|group| lens.distance(&group.bounds()));
        let groups =
            groups.into_iter().take(MOST_RELIEFS).filter(|group| !self.reliefs.contains_key(&Rc::as_ptr(group)));
        groups.map(Wanted::Relief).chain(cells.into_iter().map(Wanted::Grass)).rev().collect()
    }

    pub fn make(&mut self, context: &Context, wanted: Wanted, picture: &Picture, materials: &mut Materials) {
        let mut batch_of = |parts: Vec<Part>| {
            let groups = (!parts.is_empty()).then(|| vec![Rc::new(PartGroup::new(parts))])?;
            Some(Batch::new(context, groups, Detail::Near, &|part| picture.shows(part), materials))
        };
        match wanted {
            Wanted::Grass(cell) => {
                self.grass
                    .insert(cell, batch_of(grass_in(&picture.scene, picture.scenery, cell).into_iter().collect()));
            }
            Wanted::Relief(source) => {
                let batch = batch_of(source.parts().iter().filter_map(relief_of).collect());
                self.reliefs.insert(Rc::as_ptr(&source), Relief { source, batch });
            }
        }
    }

    pub fn grass(&self) -> impl Iterator<Item = &Batch> {
        self.grass.values().flatten()
    }

    pub fn reliefs(&self) -> impl Iterator<Item = &Batch> {
        self.reliefs.values().flat_map(|relief| &relief.batch)
    }
}

/// One piece of work.
pub enum Wanted {
    Grass([i32; 2]),
    Relief(Rc<PartGroup>),
}

/// The patterns that are seen from so near that their texels would show, nearest first.
pub fn patterns_seen_close(picture: &Picture, lens: &Lens) -> Vec<Pattern> {
    const REACH: f64 = 12.0;
    let is_close = |bounds: &Box3| lens.metres_per_pixel(bounds) < SHARP_PIXEL && lens.may_show(bounds);
    let groups = picture.scene.groups_near(Rect::square(plan(lens.eye), REACH));
    let mut parts: Vec<&Part> = groups.iter().flat_map(|group| group.parts()).collect();
    parts.retain(|part| {
        let pattern = part.material.pattern;
        (pattern.is_own() || pattern.info().texture.has_edges()) && picture.shows(part) && is_close(&part.bounds)
    });
    parts.sort_by_number(|part| lens.distance(&part.bounds));
    let mut patterns = Vec::new();
    for part in parts {
        if !patterns.contains(&part.material.pattern) {
            patterns.push(part.material.pattern);
        }
    }
    patterns
}
