//! What the lot asks of every type of entity.

use super::{
    Home, Id, Lot, Material, Milli, Parts, Patchable, Point, Reference, Result, Settings, Side, Storey, StoreyParts,
};
use crate::geometry::{Frame, V2};
use serde::Serialize;
use std::collections::BTreeMap;
use tsify::Tsify;

/// Materials by mesh group.
pub type GroupPaint = BTreeMap<String, Material>;

/// An entity's rules. The methods that have a body suit an entity with nothing of that sort.
pub trait Placeable: Supported + Clone {
    /// What furniture and plants have to make of the place where it stands.
    const OCCUPANCY: Occupancy;

    /// Fills in the defaults that depend on other fields or on the lot, before the fields are merged.
    fn complete(_given: &mut Self::Patch, _current: Option<&Self>, _lot: &Lot) -> Result<()> {
        Ok(())
    }

    /// Checks what the declared ranges cannot, and puts the fields in their one stored form.
    fn settle(&mut self, lot: &Lot) -> Result<()>;

    /// What it stands on.
    fn standing(&self) -> Standing;

    /// Fails if it may not stand where it is. A preview still shows it then, in red. Its host is checked for it.
    fn check_place(&self, lot: &Lot) -> Result<()>;

    /// The fields that change when it is moved or turned.
    fn pose(&mut self) -> Pose<'_>;

    /// Puts the fields that were given on the grid, as the tools do.
    fn snap(&mut self, _given: &Self::Patch, _step: f64) {}

    /// Swaps whatever of it has a left and a right. Its [`Self::pose`] has been reflected already.
    fn mirror(&mut self, _lot: &Lot) {}

    /// The place on one of its sides that is nearest to a point, if it is a shape that takes doors and windows. With
    /// `side`, it is on that one.
    fn outer_face(&self, _near: V2, _side: Option<Side>) -> Option<OuterFace> {
        None
    }

    /// Paints the whole of it.
    fn paint(&mut self, material: Material);

    /// The paint of its single mesh groups, if they can be painted.
    fn group_paint(&self) -> Option<&GroupPaint> {
        None
    }

    /// As [`Self::group_paint`], to change.
    fn group_paint_mut(&mut self) -> Option<&mut GroupPaint> {
        None
    }

    /// Takes on the look of a style, if styles have anything to say about it.
    fn dress(&mut self, _look: &Look) {}

    /// The axes that what is attached to it is stored in, so that those things move and turn with it exactly.
    fn frame(&self) -> Frame {
        Frame::LOT
    }

    /// Its corners in plan, where those are not the points of its [`Self::pose`].
    fn plan_corners(&self, _settings: &Settings) -> Option<Vec<V2>> {
        None
    }

    /// Whether it only stands in a room or on the ground, and is no part of a shell. A wall that comes pushes it.
    fn is_loose(&self) -> bool {
        // What has no level lies on the ground, and passes under a house.
        Self::SUPPORT == Support::Storey && self.clone().pose().level.is_some()
    }

    /// The sizes in which it may be fitted onto a slope, the best first.
    fn sizes(&self) -> Vec<Self> {
        vec![self.clone()]
    }

    /// Keeps it in step with a change to the storeys' heights, where its level alone does not.
    fn fit_to_storeys(&mut self, _before: &Settings, _after: &Settings) {}

    /// How far it is lifted off its level's floor, if it has to be told where its room's floor is.
    fn elevation_mut(&mut self) -> Option<&mut Milli> {
        None
    }

    /// The names of the kinds and styles that it needs, to change.
    fn references(&mut self) -> Vec<Reference<'_>> {
        Vec::new()
    }

    /// What to call it, where that is more than the name of its type.
    fn noun(&self) -> Option<String> {
        None
    }
}

/// How a type of entity takes up the floor or the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupancy {
    /// It is in nothing's way, or has rules of its own, as walls, hedges and objects do.
    Free,
    /// Furnishing and the scatter brush keep out of its plan.
    Solid,
    /// It takes a plot of the garden.
    Plot,
}

/// What a type of entity is placed on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Support {
    /// It has a place of its own.
    Storey,
    /// It is in a wall, drawn or supporting a roof, or in the side of a shape.
    Wall,
    /// It is on a slope.
    Roof,
}

/// Derived with [`Patchable`], from `#[stands_on(...)]`.
pub trait Supported: Patchable {
    /// What it is placed on.
    const SUPPORT: Support;

    /// Puts an attached entity on its host.
    fn seat(_patch: &mut Self::Patch, _seat: Seat) {}

    /// Whether the patch already says where on its host it is.
    fn is_seated(_patch: &Self::Patch) -> bool {
        false
    }
}

/// A place on a wall or a roof.
#[derive(Clone, Copy, Debug, Default)]
pub struct Seat {
    /// The wall or the roof.
    pub host: Id,
    /// In the host's [`Placeable::frame`].
    pub offset: Point,
    /// Which of a roof's supporting walls.
    pub side: Option<Side>,
}

/// A place on the outside of a shape, in plan and before the shape is tilted.
#[derive(Clone, Copy, Debug)]
pub struct OuterFace {
    /// On its outline.
    pub point: V2,
    /// Of length 1.
    pub outward: V2,
    /// None unless the shape has four.
    pub side: Option<Side>,
}

/// What one entity stands on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// The floor of a storey.
    Storey(Storey),
    /// A wall or a roof, and the place in that host's [`Placeable::frame`].
    Host(Id, Point),
}

/// The fields that say where an entity is.
#[derive(Default)]
pub struct Pose<'a> {
    /// Its points in the lot's axes.
    pub points: Vec<&'a mut Point>,
    /// Its bearing, unless its points give that.
    pub yaw: Option<&'a mut Milli>,
    /// Its level, unless its host or the ground gives that.
    pub level: Option<&'a mut u8>,
    /// The height of its house's ground floor, unless its host gives that.
    pub base: Option<&'a mut Milli>,
    /// Its host, and its place in that host's frame.
    pub attachment: Option<(&'a mut Id, &'a mut Point)>,
    /// Where it belongs on its roof, if it can slide away from there.
    pub home: Option<&'a mut Option<Home>>,
}

impl<'a> Pose<'a> {
    /// Of something that stands on a level.
    pub fn standing(points: Vec<&'a mut Point>, level: &'a mut u8, base: &'a mut Milli) -> Self {
        Self { points, level: Some(level), base: Some(base), ..Self::default() }
    }

    /// Of something that lies on the ground.
    pub fn on_ground(points: impl IntoIterator<Item = &'a mut Point>) -> Self {
        Self { points: points.into_iter().collect(), ..Self::default() }
    }

    /// Of something that goes with a wall or a roof.
    pub fn attached(host: &'a mut Id, offset: &'a mut Point) -> Self {
        Self { attachment: Some((host, offset)), ..Self::default() }
    }

    /// Of something that sits on a slope.
    pub fn perched(host: &'a mut Id, offset: &'a mut Point, home: &'a mut Option<Home>) -> Self {
        Self { home: Some(home), ..Self::attached(host, offset) }
    }

    /// Moves every point to the nearest grid corner.
    pub fn snap(self, step: f64) {
        for point in self.points {
            *point = point.snapped(step);
        }
    }
}

/// What a style says about one storey of a house.
pub struct Look<'a> {
    /// The style's name.
    pub style: &'a str,
    /// The storey's parts.
    pub parts: StoreyParts,
    /// Those of the whole house.
    pub whole: &'a Parts,
}
