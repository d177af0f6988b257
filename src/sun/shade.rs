//! What stands between a roof and the sun.

use super::Year;
use crate::construct::model::Detail;
use crate::construct::roof::RoofBody;
use crate::construct::{Part, PartGroup, Scene};
use crate::geometry::{Box3, Collider, Gathered, Ray, Rect, V3, plan};
use crate::lot::Id;
use std::rc::Rc;

/// Trees of triangles are built with about this many in each, so that none takes long.
const TRIANGLES_PER_STEP: usize = 12_000;
/// Groups in one square of this side go into the same trees.
const SQUARE: f64 = 32.0;
/// A parapet's top may lie this far above where its height says.
const COPING: f64 = 0.1;

/// The groups of parts that could shade something at or above a height. Solar panels and the scenery are none.
#[derive(Clone)]
pub struct Casters {
    groups: Vec<Rc<PartGroup>>,
    lowest: f64,
}

/// They are equal while nothing that they hold has been built again.
impl PartialEq for Casters {
    fn eq(&self, other: &Self) -> bool {
        self.groups.iter().map(Rc::as_ptr).eq(other.groups.iter().map(Rc::as_ptr))
    }
}

fn shades(part: &Part, lowest: f64) -> bool {
    part.bounds.max.y > lowest && part.is_model() && !part.is_trim && !part.is_fine && !part.is_solar_panel()
}

impl Casters {
    /// Those of the whole lot.
    pub fn above(scene: &Scene, lowest: f64) -> Self {
        let mut groups = scene.groups_near(Rect::EVERYWHERE);
        groups.retain(|group| group.parts().iter().any(|part| shades(part, lowest)));
        groups.sort_by_cached_key(|group| {
            (plan(group.bounds().centre()) / SQUARE).floor().to_array().map(|at| at as i32)
        });
        Self { groups, lowest }
    }
}

/// What a triangle belongs to.
#[derive(Clone, Copy)]
struct Caster {
    owner: Option<Id>,
    top: f32,
}

/// A year's direct sun on a surface, in no particular unit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sunshine {
    /// What would fall on it with nothing in the way.
    pub unshaded: f64,
    /// What would if its roof had no parapet.
    pub over_parapet: f64,
    /// What does.
    pub received: f64,
}

impl Sunshine {
    /// Adds that on an area of another surface.
    pub fn add(&mut self, other: Self, area: f64) {
        self.unshaded += other.unshaded * area;
        self.over_parapet += other.over_parapet * area;
        self.received += other.received * area;
    }

    /// As a share of the unshaded sun. It is 0 on a surface that the sun never reaches.
    pub fn share(&self, amount: f64) -> f64 {
        if self.unshaded > 0.0 { amount / self.unshaded } else { 0.0 }
    }
}

/// The triangles of some casters, for rays.
pub struct Shade {
    waiting: Casters,
    trees: Vec<(Box3, Collider<Caster>)>,
}

impl Shade {
    /// It holds nothing until [`Self::gather`] has been called to the end.
    pub fn of(casters: Casters) -> Self {
        Self { waiting: casters, trees: Vec::new() }
    }

    /// Takes in some more of the casters. Returns false once none is left.
    pub fn gather(&mut self) -> bool {
        let Casters { groups, lowest } = &mut self.waiting;
        if groups.is_empty() {
            return false;
        }
        let mut gathered = Gathered::within(Rect::EVERYWHERE.between(*lowest, f64::INFINITY));
        let mut bounds = Box3::default();
        let mut triangles = 0;
        while let Some(group) = groups.pop_if(|_| triangles < TRIANGLES_PER_STEP) {
            for part in group.parts().iter().filter(|part| shades(part, *lowest)) {
                let mesh = part.placed_at(Detail::Middle);
                gathered.add(&mesh, Caster { owner: part.owner, top: part.bounds.max.y as f32 });
                bounds = bounds.union(mesh.bounds());
                triangles += mesh.triangle_count();
            }
        }
        self.trees.push((bounds.grown(0.01), gathered.finish()));
        true
    }

    fn blocks(&self, ray: &Ray, counts: impl Fn(Caster) -> bool + Copy) -> bool {
        self.trees.iter().any(|(bounds, tree)| {
            ray.through_box(bounds).is_some_and(|[_, leave]| tree.cast(ray, leave, counts).is_some())
        })
    }

    /// At a point just over a roof, on a surface that faces this way.
    pub fn sunshine(&self, year: &Year, roof: &RoofBody, origin: V3, normal: V3) -> Sunshine {
        let has_parapet = roof.makeup.parapet > 0.0 && normal == V3::Y;
        let parapet_top = (roof.peak + roof.makeup.thickness + roof.makeup.parapet + COPING) as f32;
        let is_parapet = |caster: Caster| caster.owner == Some(roof.owner) && caster.top <= parapet_top;
        let mut sunshine = Sunshine::default();
        for beam in year.beams.iter().filter(|beam| beam.on(normal) > 0.0) {
            let (ray, amount) = (Ray { origin, direction: beam.direction }, beam.on(normal));
            let is_received = !self.blocks(&ray, |_| true);
            sunshine.unshaded += amount;
            if is_received {
                sunshine.received += amount;
            }
            if is_received || (has_parapet && !self.blocks(&ray, |caster| !is_parapet(caster))) {
                sunshine.over_parapet += amount;
            }
        }
        sunshine
    }
}
