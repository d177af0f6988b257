//! The lot as light meets it: whole, whichever walls the camera has lowered.

use crate::construct::model::Detail;
use crate::construct::{Part, Scene, Surface, View};
use crate::geometry::{Box3, Collider, Gathered, Ray, Strike, V3};
use crate::lot::colour::linear;
use crate::lot::{Colour, Pattern};

/// No ray looks further than this.
const REACH: f64 = 200.0;
/// A ray starts this far off the surface that it leaves.
pub const LIFT: f64 = 0.02;

/// What a surface does to light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Matter {
    /// It sends this share back.
    Solid(glam::Vec3),
    /// A window or a glass roof. The light that comes through it is counted by `windows.rs`.
    Pane,
    /// A piece of furniture or a plant. It shades, but is too full of holes to tell inside from outside by.
    Object(glam::Vec3),
    /// A lamp, which must not hide its own bulb.
    Lamp,
}

impl Matter {
    fn of(part: &Part, colour: Colour, is_lamp: bool) -> Option<Self> {
        // Paint that sent all light back would make a room endlessly bright.
        const WHITEST: f32 = 0.85;
        let reflectance = glam::Vec3::from(colour.map(linear)).min(glam::Vec3::splat(WHITEST));
        match part {
            _ if part.is_trim || part.is_fine || !View::WHOLE.shows(part) => None,
            _ if part.is_pane() => Some(Self::Pane),
            _ if part.material.pattern.info().is_glass => None,
            _ if is_lamp => Some(Self::Lamp),
            _ if part.instance.is_some() || part.surface == Surface::Garden => Some(Self::Object(reflectance)),
            _ => Some(Self::Solid(reflectance)),
        }
    }

    /// The share of light that it sends back.
    pub fn reflectance(self) -> V3 {
        match self {
            Self::Solid(share) | Self::Object(share) => share.as_dvec3(),
            Self::Pane | Self::Lamp => V3::ZERO,
        }
    }
}

/// The triangles in one part of the lot.
pub struct World(Collider<Matter>);

impl World {
    /// What is within a box. Furniture and plants have their least detail.
    pub fn within(scene: &Scene, bounds: Box3) -> Self {
        let mut gathered = Gathered::within(bounds);
        for group in scene.groups_near(bounds.plan()) {
            let glows = group.parts().iter().any(|part| part.material.pattern == Pattern::LIGHT);
            let is_lamp = glows && group.instance().is_some_and(|copy| copy.model.kind.category == "lighting");
            for part in group.parts().iter().filter(|part| part.bounds.touches(&bounds)) {
                if let Some(matter) = Matter::of(
                    part,
                    scene.materials.colour_of(part.material),
                    is_lamp || part.material.pattern == Pattern::LIGHT,
                ) {
                    gathered.add(&part.placed_at(Detail::Far), matter);
                }
            }
        }
        Self(gathered.finish())
    }

    /// The first surface along a ray, panes included.
    pub fn first(&self, origin: V3, direction: V3, reach: f64) -> Option<Strike<Matter>> {
        self.0.cast(&Ray { origin, direction }, reach.min(REACH), |matter| matter != Matter::Lamp)
    }

    /// The first surface that light cannot pass.
    pub fn first_opaque(&self, origin: V3, direction: V3, reach: f64) -> Option<Strike<Matter>> {
        let is_opaque = |matter| matches!(matter, Matter::Solid(_) | Matter::Object(_));
        self.0.cast(&Ray { origin, direction }, reach.min(REACH), is_opaque)
    }

    /// Whether nothing at all, not even a pane, stands along a ray.
    pub fn is_open(&self, origin: V3, direction: V3) -> bool {
        self.first(origin, direction, REACH).is_none()
    }
}
