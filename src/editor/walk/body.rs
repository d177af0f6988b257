//! A walker's body: a capsule that floats a step above its feet, so that stairs and kerbs pass under it.

use crate::construct::model::Detail;
use crate::construct::{Part, Scene, Surface, View};
use crate::geometry::{Box3, Collider, Gathered, Overlap, Ray, Rect, V2, V3, heading, lift, plan};
use crate::lot::Pattern;
use std::rc::Rc;

/// Narrow enough for a door of 0.6 m.
const RADIUS: f64 = 0.22;
const HEIGHT: f64 = 1.72;
/// The highest step that it takes in its stride.
pub const STEP: f64 = 0.36;
/// It moves at most this far at once, which is too little to get its axis through anything.
pub const STRIDE: f64 = 0.06;
/// The feet feel for a floor this far round them, and so do not fall into a crack.
const SOLE: f64 = 0.1;
/// It does not walk into deeper water than this.
const WADING: f64 = 0.45;
/// It may walk this far off the lot, to see it from the street.
const ROAMING: f64 = 8.0;
/// Triangles are gathered this far round it, and again once it has gone half of that.
const GATHERED: f64 = 6.0;
const TOUCHING: f64 = 0.004;

#[derive(Clone, Copy, PartialEq)]
enum Matter {
    /// It stops the body, and carries the feet.
    Fabric,
    /// It only stops the body: nobody walks over a sofa.
    Furniture,
    Water,
}

impl Matter {
    /// None for what is walked through: trim, leaves, and doors, which open in time.
    fn of(part: &Part) -> Option<Self> {
        let is_plant = part.instance.as_ref().is_some_and(|copy| copy.model.kind.is_plant());
        match part.surface {
            _ if part.is_trim || part.is_door || !View::WHOLE.shows(part) => None,
            Surface::Water => Some(Self::Water),
            _ if is_plant && (part.material.pattern == Pattern::LEAF || part.bounds.size().y < 1.0) => None,
            _ if part.instance.is_some() => Some(Self::Furniture),
            _ => Some(Self::Fabric),
        }
    }
}

/// What a body can run into near one place.
pub struct Surroundings {
    pub scene: Rc<Scene>,
    centre: V3,
    collider: Collider<Matter>,
}

impl Surroundings {
    pub fn of(scene: &Rc<Scene>, centre: V3) -> Self {
        let bounds = Box3::around([centre]).grown(GATHERED);
        let mut gathered = Gathered::within(bounds);
        for group in scene.groups_near(bounds.plan()) {
            for part in group.parts().iter().filter(|part| part.bounds.touches(&bounds)) {
                if let Some(matter) = Matter::of(part) {
                    gathered.add(&part.placed_at(Detail::Middle), matter);
                }
            }
        }
        Self { scene: scene.clone(), centre, collider: gathered.finish() }
    }

    /// Gathers them again if the lot has changed or the feet have gone far.
    pub fn follow(&mut self, scene: &Rc<Scene>, feet: V3) {
        if !Rc::ptr_eq(scene, &self.scene) || feet.distance(self.centre) > GATHERED / 2.0 {
            *self = Self::of(scene, feet);
        }
    }

    fn first_below(&self, point: V3, matter: Matter) -> Option<f64> {
        let down = Ray { origin: point, direction: V3::NEG_Y };
        let strike = self.collider.cast(&down, GATHERED, |other| other == matter)?;
        // Without the noise of single precision, a level floor is level.
        Some(((point.y - strike.distance) * 1e4).round() / 1e4 + 0.0)
    }

    /// The ground, or the floor that takes its place. Nothing goes lower, even if the ground is raised over its head.
    fn bedrock(&self, at: V2) -> f64 {
        let cuts = self.scene.cuts.near(Rect::square(at, SOLE));
        let floors = cuts.into_iter().filter(|cut| cut.region.contains(at)).map(|cut| cut.floor);
        let is_on_lot = self.scene.settings.bounds().contains(at);
        floors.reduce(f64::min).unwrap_or_else(|| if is_on_lot { self.scene.terrain.height(at) } else { 0.0 })
    }

    /// The height of what would carry feet that are here: at most a step above them, or any way below.
    pub fn support(&self, feet: V3) -> f64 {
        let toes = [V2::ZERO, V2::X, V2::Y, V2::NEG_X, V2::NEG_Y].map(|way| feet + lift(way * SOLE, STEP));
        let [middle, rest @ ..] = toes.map(|toe| self.first_below(toe, Matter::Fabric));
        let highest = rest.into_iter().flatten().reduce(f64::max);
        let is_over_crack = |middle: &f64| highest.is_some_and(|highest| highest > middle + STEP);
        let found = middle.filter(|middle| !is_over_crack(middle)).or(highest);
        let is_on_lot = self.scene.settings.bounds().contains(plan(feet));
        match found {
            Some(height) if is_on_lot => height,
            _ => found.unwrap_or(f64::MIN).max(self.bedrock(plan(feet))),
        }
    }

    fn overlap(&self, feet: V3) -> Option<Overlap> {
        let axis = [STEP + RADIUS, HEIGHT - RADIUS].map(|height| feet + V3::Y * height);
        let overlap = self.collider.deepest_overlap(axis, RADIUS, |matter| matter != Matter::Water);
        overlap.filter(|overlap| overlap.depth > TOUCHING)
    }

    fn is_out_of_depth(&self, feet: V3) -> bool {
        let water = self.first_below(feet + V3::Y * HEIGHT, Matter::Water);
        water.is_some_and(|water| water > self.support(feet) + WADING)
    }

    /// Whether a body fits there, with dry knees.
    pub fn has_room(&self, feet: V3) -> bool {
        self.overlap(feet).is_none() && !self.is_out_of_depth(feet)
    }

    /// Where the feet get to with one stride, sliding along whatever is in the way. Their height stays.
    pub fn slide(&self, from: V3, stride: V2) -> V3 {
        const ATTEMPTS: usize = 5;
        let bounds = self.scene.settings.bounds().grown(ROAMING);
        let mut feet = lift((plan(from) + stride).clamp(bounds.min, bounds.max), from.y);
        for _ in 0..ATTEMPTS {
            let Some(Overlap { away, depth }) = self.overlap(feet) else {
                let is_cliff = self.support(feet) > feet.y + STEP + TOUCHING;
                let is_too_deep = self.is_out_of_depth(feet) && !self.is_out_of_depth(from);
                return if is_cliff || is_too_deep { from } else { feet };
            };
            // Under a sloping ceiling the way out is partly down, and the body must go further to get clear.
            let (level, share) = plan(away).normalize_and_length();
            feet += lift(level * (depth / share.max(0.25)).min(2.0 * STRIDE), 0.0);
        }
        // A body that is already squeezed may go wherever it is squeezed less.
        let depth_at = |feet: V3| self.overlap(feet).map_or(0.0, |overlap| overlap.depth);
        if depth_at(feet) <= depth_at(from) && feet.distance(from) < 2.0 * STRIDE { feet } else { from }
    }

    /// The nearest place on the same floor that has room, or else the place itself.
    pub fn room_near(&self, feet: V3) -> V3 {
        let rings =
            (0..16).flat_map(|ring| (0..12).map(move |turn| heading(30.0 * f64::from(turn)) * 0.15 * f64::from(ring)));
        let mut places = rings.map(|offset| feet + lift(offset, 0.0)).map(|place| place.with_y(self.support(place)));
        // It may come out of a wall that it starts in, but go into none.
        let is_behind_wall = |place: V3| {
            let Some(way) = Ray::new(feet + V3::Y * HEIGHT / 2.0, place - feet) else { return false };
            let met = self.collider.cast(&way, place.distance(feet), |matter| matter == Matter::Fabric);
            met.is_some_and(|strike| strike.normal.dot(way.direction) < 0.0)
        };
        // The body would also fit inside a wardrobe, or round the top of a table.
        let is_in_furniture = |place: V3| {
            let top = self.first_below(place + V3::Y * 2.2, Matter::Furniture);
            top.is_some_and(|top| top > place.y + STEP)
        };
        let is_free = |place: &V3| self.has_room(*place) && !is_behind_wall(*place) && !is_in_furniture(*place);
        places.find(|place| (place.y - feet.y).abs() < 2.0 && is_free(place)).unwrap_or(feet)
    }
}
