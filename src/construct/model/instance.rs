//! One copy of a model, where it stands.

use super::Model;
use crate::construct::Part;
use crate::construct::part::Tag;
use crate::geometry::{Affine, Box3, Dice, PickByNumber, Ray, V3, rotation};
use crate::lot::{Material, ObjectKind};
use std::fmt;
use std::rc::Rc;
use std::sync::Arc;

/// Plants taller than this are grown in several ways. Smaller ones differ enough by their turn, shape and shade.
const TREE_HEIGHT: f64 = 3.0;
const TREE_VARIANTS: usize = 2;
/// The most that a plant is smaller than its size along each axis, as a share, and the degrees that it leans by.
const SHRINKING: f64 = 0.2;
const LEANING: f64 = 3.5;

/// A model that is scaled, then turned, then moved.
#[derive(Clone)]
pub struct Instance {
    /// What it is a copy of.
    pub model: Rc<Model>,
    /// Along the model's own axes.
    pub scale: V3,
    /// A turn and a move, with no scale.
    pub placing: Affine,
    /// What its colours are multiplied by, out of 255.
    pub tint: [u8; 3],
}

impl PartialEq for Instance {
    fn eq(&self, other: &Self) -> bool {
        let (own, theirs) = (&self.model, &other.model);
        (self.scale, self.placing, self.tint) == (other.scale, other.placing, other.tint)
            && (Rc::ptr_eq(own, theirs)
                || (own.size, own.variant, &own.kind) == (theirs.size, theirs.variant, &theirs.kind))
    }
}

impl fmt::Debug for Instance {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} at {}", self.model.kind.name, self.placing.translation)
    }
}

impl Instance {
    /// A copy at a size. With a seed, it differs from every other as plants do.
    pub fn new(kind: &Arc<ObjectKind>, size: V3, placing: Affine, seed: Option<u32>) -> Self {
        let built = kind.built_size(size);
        let Some(seed) = seed.filter(|_| kind.is_plant()) else {
            return Self { model: Model::shared(kind, built, 0), scale: size / built, placing, tint: [u8::MAX; 3] };
        };
        let mut dice = Dice::new(seed.into());
        let variant = dice.below(if built.y > TREE_HEIGHT { TREE_VARIANTS } else { 1 });
        let shrunk = V3::ONE - dice.jolt(SHRINKING).abs();
        let turn = rotation(V3::Y, dice.within(180.0)) * rotation(V3::X, dice.within(LEANING));
        let shade = 1.0 - 0.1 * dice.share();
        let tint = [shade - 0.1 * dice.share(), shade, shade - 0.08 * dice.share()].map(|share| (255.0 * share) as u8);
        Self {
            model: Model::shared(kind, built, variant as u32),
            scale: size / built * shrunk,
            placing: placing * turn,
            tint,
        }
    }

    /// A copy of the model that has its left and right swapped.
    pub fn mirrored(self) -> Self {
        let Model { kind, size, variant, .. } = self.model.as_ref();
        Self { model: Model::shared(kind, *size, variant ^ super::MIRRORED), ..self }
    }

    /// From its model's coordinates to the lot's.
    pub fn affine(&self) -> Affine {
        self.placing * Affine::from_scale(self.scale)
    }

    /// Adds a part for each of its model's components, in their order.
    pub(in crate::construct) fn add_parts(self, tag: Tag, paint: &dyn Fn(&str) -> Material, parts: &mut Vec<Part>) {
        let (affine, instance) = (self.affine(), Rc::new(self));
        for component in &instance.model.components {
            let bounds = Box3::around(component.bounds.corners().map(|corner| affine.transform_point3(corner)));
            let part = tag.sharing(&component.name, paint(&component.name), component.mesh.clone(), bounds);
            parts.push(Part { instance: Some(instance.clone()), ..part });
        }
    }

    /// The distance to the nearest triangle of one component, from either side, and its outward normal.
    pub(in crate::construct) fn hit(&self, component: usize, ray: &Ray) -> Option<(f64, V3)> {
        let (component, inverse) = (&self.model.components[component], self.affine().inverse());
        let (direction, stretch) = inverse.transform_vector3(ray.direction).normalize_and_length();
        let own = Ray { origin: inverse.transform_point3(ray.origin), direction };
        let (distance, normal) = component.runs.hit(&component.mesh, &own)?;
        Some((distance / stretch, (inverse.matrix3.transpose() * normal).normalize_or(V3::Y)))
    }

    /// The height of its first surface that faces up, straight below a point.
    pub fn surface_below(&self, point: V3) -> Option<f64> {
        const MOST_FACES: usize = 8;
        const PAST: f64 = 1e-3;
        let mut ray = Ray { origin: point, direction: V3::NEG_Y };
        for _ in 0..MOST_FACES {
            let hits = (0..self.model.components.len()).filter_map(|component| self.hit(component, &ray));
            let (distance, normal) = hits.min_by_number(|hit| ray.rank(*hit))?;
            if normal.y > 0.0 {
                return Some(ray.at(distance).y);
            }
            ray.origin = ray.at(distance + PAST);
        }
        None
    }
}
