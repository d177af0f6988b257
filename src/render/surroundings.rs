//! The landscape on the GPU. Its trees and houses get out of the way of the camera.

use super::batch::Batch;
use super::cells::{Likeness, likeness_of};
use super::crowd::Crowd;
use super::lens::Lens;
use super::materials::Materials;
use crate::construct::model::Detail;
use crate::construct::scenery::Landscape;
use crate::editor::Picture;
use crate::geometry::{Box3, Rect};
use crate::lot::Scenery;
use std::collections::BTreeMap;
use std::rc::Rc;
use three_d::core::Context;

#[derive(Default)]
pub struct Surroundings {
    /// The lot's bounds, its scenery, and the soil of a basement view.
    made_for: Option<(Rect, Scenery, Option<f64>)>,
    woods: Vec<Batch>,
    ground: Option<Batch>,
    houses: Option<Batch>,
    trees: BTreeMap<Likeness, Crowd>,
}

impl Surroundings {
    /// Returns whether anything that casts a shadow has changed.
    pub fn update(&mut self, context: &Context, picture: &Picture, lens: &Lens, materials: &mut Materials) -> bool {
        let soil = picture.view.is_underground().then(|| picture.scene.soil());
        let wanted = (picture.scene.settings.bounds(), picture.scenery, soil);
        let mut has_changed = self.made_for != Some(wanted);
        if has_changed {
            *self = Self {
                made_for: Some(wanted),
                ..Self::of(context, Landscape::new(wanted.0, wanted.1, soil), materials)
            };
        }
        if let Some(houses) = &mut self.houses {
            has_changed |= houses.show(&|part| lens.clearance(&part.bounds) > 0.5);
        }
        has_changed
    }

    fn of(context: &Context, landscape: Landscape, materials: &mut Materials) -> Self {
        let mut trees: BTreeMap<Likeness, Crowd> = BTreeMap::new();
        for tree in landscape.trees {
            let likeness = likeness_of(&tree).expect("a tree is a copy of a model");
            trees.entry(likeness).or_insert_with(Crowd::of_scenery).insert(Rc::new(tree), &|_| true);
        }
        let houses: Vec<_> = landscape.houses.into_iter().map(Rc::new).collect();
        Self {
            made_for: None,
            woods: landscape.woods.into_iter().map(|wood| Batch::whole(context, vec![wood], materials)).collect(),
            ground: Some(Batch::whole(context, landscape.ground, materials)),
            houses: (!houses.is_empty()).then(|| Batch::new(context, houses, Detail::Near, &|_| true, materials)),
            trees,
        }
    }

    /// The ground is last, since most of it is hidden. A hasty picture has no far woods.
    pub fn batches(&self, is_hasty: bool) -> impl Iterator<Item = &Batch> {
        let woods = if is_hasty { &[] } else { &self.woods[..] };
        self.houses().chain(woods).chain(&self.ground)
    }

    pub fn houses(&self) -> impl Iterator<Item = &Batch> {
        self.houses.iter()
    }

    pub fn trees(&self) -> impl Iterator<Item = &Crowd> {
        self.trees.values()
    }

    pub fn trees_mut(&mut self) -> impl Iterator<Item = &mut Crowd> {
        self.trees.values_mut()
    }

    pub fn casters(&self) -> Box3 {
        let all = self.houses().map(|houses| houses.bounds).chain(self.trees().map(|crowd| crowd.casters));
        all.fold(Box3::default(), Box3::union)
    }
}
