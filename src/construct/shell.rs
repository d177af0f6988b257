//! What other things stand on, hang from or reach up to.

use super::FLOOR_THICKNESS;
use super::floor::Slab;
use super::garden::Plot;
use super::ground::{Cut, Terrain};
use super::kept::{Job, Name};
use super::roof::RoofBody;
use super::stairwell::Well;
use super::tables::{COVERS, CUTS, ELEMENTS, HEIGHTS, HOLES, PLOTS, ROOFS, SLABS, WALLS, WELLS};
use super::wall::{Hole, Piece};
use crate::geometry::{PickByNumber, Plane, Rect, Region, V2};
use crate::lot::{Entity, Id, Lot, Settings};

/// Nothing lower than this over a floor counts as being overhead.
const LOWEST_OVERHEAD: f64 = 0.3;

/// The roofs, floors, walls and ground. Whatever looks at a part of them is built again when that part changes.
pub struct Shell<'a> {
    /// The lot's.
    pub settings: &'a Settings,
    /// The settings and the catalogue, without the entities.
    pub lot: &'a Lot,
    job: &'a Job<'a>,
}

impl<'a> Shell<'a> {
    pub(super) fn new(job: &'a Job<'a>) -> Self {
        Self { settings: job.settings(), lot: job.lot, job }
    }

    /// The roofs over or under an area, joined and cut.
    pub fn roofs(&self, area: Rect) -> Vec<&'a RoofBody> {
        self.job.near(ROOFS, area.column())
    }

    /// The floors, ceilings and decks over or under an area.
    pub fn slabs(&self, area: Rect) -> Vec<&'a Slab> {
        self.job.near(SLABS, area.column())
    }

    /// The walls of every level that reach into an area, with their openings cut, and the fences.
    pub fn walls(&self, area: Rect) -> Vec<&'a Piece> {
        self.job.near(WALLS, area.column())
    }

    /// The doors and windows that reach into an area.
    pub fn holes(&self, area: Rect) -> Vec<&'a Hole> {
        self.job.near(HOLES, area.column())
    }

    /// The holes over the stairs in an area.
    pub(super) fn wells(&self, area: Rect) -> Vec<&'a Well> {
        self.job.near(WELLS, area.column())
    }

    /// Where floors and pools replace the ground in an area.
    pub fn cuts(&self, area: Rect) -> Vec<&'a Cut> {
        self.job.near(CUTS, area.column())
    }

    /// The paths, beds and water that reach into an area, in order of id.
    pub fn plots(&self, area: Rect) -> Vec<&'a Plot> {
        self.job.near(PLOTS, area.column())
    }

    /// That of a path, a bed, a pool or a pond, if it is built.
    pub fn plot_of(&self, id: Id) -> Option<&'a Plot> {
        self.plots(self.job.bounds().plan()).into_iter().find(|plot| plot.owner == id)
    }

    /// Ground that has the right heights and slopes within an area, and may be level elsewhere.
    pub fn ground(&self, area: Rect) -> Terrain {
        let with_slopes = area.grown(2.0 * self.settings.tile.get());
        Terrain::patchwork(self.settings, self.job.near(HEIGHTS, with_slopes.column()))
    }

    /// Another entity, wherever it is.
    pub fn entity(&self, id: Id) -> Option<&'a Entity> {
        Some(&self.job.named(ELEMENTS, Name::of_element(id, id))?.entity)
    }

    /// The underside of the lowest roof or floor over what reaches `half` from a point on a floor, or else the next
    /// level.
    pub fn overhead(&self, at: V2, half: f64, floor: f64, level: u8) -> Plane {
        let is_over = |region: &Region| {
            region.contains(at) || (region.bounds().grown(half).contains(at) && region.edge_distance(at) < half)
        };
        let space = Rect::square(at, half).column();
        let roofs = self.roofs(space.plan()).into_iter();
        let slopes = roofs.flat_map(|roof| &roof.kept).filter(|slope| is_over(&slope.region));
        let slabs = self.job.near(COVERS, space).into_iter().filter(|slab| is_over(&slab.region));
        let ceilings = slabs.map(|slab| Plane::level(slab.top - FLOOR_THICKNESS));
        let undersides = slopes.map(|slope| slope.under).chain(ceilings);
        let above = undersides.filter(|plane| plane.at(at) > floor + LOWEST_OVERHEAD);
        let lowest = above.min_by_number(|each| each.at(at));
        lowest.unwrap_or(Plane::level(floor + self.settings.height_of(level).get()))
    }
}
