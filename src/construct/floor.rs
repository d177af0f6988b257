//! Floors, ceilings and decks, and the ground that they cut away.

use super::garden::PlotSort;
use super::ground::Cut;
use super::kept::{Job, Name};
use super::net::on_floor;
use super::part::Tag;
use super::room::{Room, RoomKind};
use super::tables::{
    BARE_ROOFS, COVERS, ELEMENTS, GLAZINGS, PLOTS, ROOFS, SLABS, SPACES, TILE_RUNS, VOIDS, WANTED_SLABS, WELLS,
};
use super::{FLOOR_THICKNESS, PartGroup, Surface};
use crate::geometry::tolerance::{PROBE, TOUCH};
use crate::geometry::{Box3, Facet, Mesh, Plane, Prism, Rect, Region, Segment, SortByNumber, V2};
use crate::lot::{Entity, FloorPatch, Id, Material, Pattern, Storey};
use std::rc::Rc;

/// The floor of a room that has not been given one.
pub const BARE_FLOOR: Material = Pattern::PLANK.plain();
const BARE_CEILING_TOP: Material = Pattern::CONCRETE.tinted(0xc9_c5_bc);
const CEILING: Material = Pattern::PAINT.plain();

/// An area of floor in one material. A ceiling is a slab of the level above.
#[derive(Clone, Debug, PartialEq)]
pub struct Slab {
    /// The storey that it is the floor of.
    pub storey: Storey,
    /// The height of its upper face.
    pub top: f64,
    /// Its plan, without stairwells. In a room it reaches the walls' centre lines.
    pub region: Region,
    /// Of its upper face.
    pub material: Material,
    /// Whether it is a floor in its own right, which needs no room.
    pub is_deck: bool,
    /// Whether it is only the top of a ceiling, with no room or deck on it.
    pub is_bare: bool,
    /// The building that it belongs to.
    pub owner: Option<Id>,
}

/// Where a slab lies.
#[derive(Clone, Debug, PartialEq)]
pub struct Cover {
    /// As the slab's.
    pub top: f64,
    /// As the slab's.
    pub region: Region,
    /// As the slab's.
    pub is_deck: bool,
}

/// Some of the squares that a building's floor is laid in. A large floor has many runs, so that no job is long.
#[derive(PartialEq)]
pub(super) struct TileRun {
    slab: Rc<Slab>,
    side: f64,
    squares: Vec<[i32; 2]>,
}

/// The group of the squares that a long floor is cut into, after those that the rooms have.
const OF_LONG_FLOOR: u8 = 3;

/// Of slabs at one height, the one that comes first here wins.
#[derive(Clone, Copy)]
enum Claim {
    Paint,
    Terrace,
    Floor,
    Ceiling,
}

impl Slab {
    fn bounds(&self) -> Box3 {
        self.region.bounds().at(self.top)
    }

    /// A very long floor, as in the one attic of a terrace, is cut into squares. A change then reaches only what stands
    /// in its own square.
    fn want(self, job: &Job, claim: Claim, number: usize) {
        const SQUARE: f64 = 32.0;
        let (name, bounds) = (numbered(job.name(), number).under(claim as u8), self.region.bounds());
        if self.region.is_empty() {
            return;
        }
        if self.owner.is_some() || bounds.size().max_element() <= 2.0 * SQUARE {
            return job.put(WANTED_SLABS, name, self.bounds(), self);
        }
        for cell in bounds.cells(SQUARE) {
            let corner = V2::new(cell[0].into(), cell[1].into()) * SQUARE;
            let square = Rect { min: corner, max: corner + SQUARE };
            // The sweep rounds to its grid, so a square comes out the same whatever happens in the others.
            let part = Self { region: self.region.within_rings(&[square.corners().to_vec()]), ..self };
            if !part.region.is_empty() {
                let name = Name::of_line(self.storey, Segment::new(corner, part.region.inner_point()));
                job.put(WANTED_SLABS, name.under(OF_LONG_FLOOR).under(claim as u8), part.bounds(), part);
            }
        }
    }

    /// The space that it takes.
    pub fn prism(&self) -> Prism {
        Prism::level(self.region.clone(), self.top - FLOOR_THICKNESS, self.top)
    }

    fn tag(&self) -> Tag {
        Tag::new(self.owner, Surface::Floor, self.storey.level)
    }
}

/// The first of a job's slabs keeps the name as it is, which may have a number already.
fn numbered(name: Name, number: usize) -> Name {
    if number == 0 { name } else { name.numbered(number) }
}

pub(super) fn of_patch(job: &Job, (patch, owner): &(FloorPatch, Option<Id>)) {
    let (storey, region) = (patch.storey(), patch.region());
    let claim = if owner.is_some() { Claim::Terrace } else { Claim::Paint };
    let slab = |top, region| Slab {
        storey,
        top,
        region,
        material: patch.material,
        is_deck: patch.deck,
        is_bare: false,
        owner: *owner,
    };
    if patch.deck {
        return slab(job.settings().floor(storey), region).want(job, claim, 0);
    }
    let mut rooms = job.near(SPACES, on_floor(job, storey, region.bounds()));
    rooms.retain(|room| room.storey == storey && room.is_indoors() && room.region.may_overlap(&region));
    rooms.sort_by_number(|room| room.floor);
    for (number, level_with) in rooms.chunk_by(|a, b| a.floor == b.floor).enumerate() {
        let floors: Vec<Region> = level_with.iter().map(|room| within_roofs(job, room)).collect();
        slab(level_with[0].floor, region.intersection(&Region::union_of(&floors))).want(job, claim, number);
    }
}

pub(super) fn of_room(job: &Job, room: &Room) {
    let slab = |storey, top, material| Slab {
        storey,
        top,
        region: room.region.clone(),
        material,
        is_deck: false,
        is_bare: false,
        owner: room.owner,
    };
    if room.is_indoors() {
        let floor = slab(room.storey, room.floor, room.mark.floor.unwrap_or(BARE_FLOOR));
        let region = within_roofs(job, room);
        let is_over_room = !room.is_drawn() && room.storey.level > 1;
        let region = if is_over_room { unglazed(job, region, room.storey.level) } else { region };
        Slab { region, ..floor }.want(job, Claim::Floor, 0);
    }
    if room.kind == RoomKind::Ceiled {
        let above = Storey { level: room.storey.level + 1, ..room.storey };
        let region = unglazed(job, room.region.clone(), above.level);
        Slab { region, is_bare: true, ..slab(above, room.top, BARE_CEILING_TOP) }.want(job, Claim::Ceiling, 0);
    }
}

/// What no glass roof of a level stands on.
fn unglazed(job: &Job, region: Region, level: u8) -> Region {
    let glazings = job.near(GLAZINGS, region.bounds().column());
    region.minus_all(glazings.iter().filter(|glazing| glazing.level == level).map(|glazing| &glazing.region))
}

/// The part of a room that has a floor. Under a lowered roof, that ends where the slopes come down to it.
fn within_roofs(job: &Job, room: &Room) -> Region {
    if !room.is_roof_room() {
        return room.region.clone();
    }
    let mut roofs = job.near(BARE_ROOFS, room.region.bounds().column());
    roofs.retain(|roof| roof.storey == room.storey);
    if roofs.iter().all(|roof| roof.floor > room.floor - TOUCH) {
        return room.region.clone();
    }
    let spaces = roofs.iter().flat_map(|roof| &roof.attic);
    let clear: Vec<Region> =
        spaces.map(|space| space.region.where_positive(space.top.raised(PROBE - room.floor))).collect();
    let too_low = Region::union_of(roofs.iter().map(|roof| &roof.footprint)).minus(&Region::welded(&clear));
    room.region.minus(&too_low)
}

/// What stairs, pools, voids and earlier slabs leave of one.
pub(super) fn lay(job: &Job, wanted: &Slab) {
    let level_with = wanted.region.bounds().between(wanted.top - TOUCH, wanted.top + TOUCH);
    let earlier = job.near_before(WANTED_SLABS, level_with, job.name()).into_iter();
    let earlier = earlier.filter(|other| (other.top - wanted.top).abs() < TOUCH).map(|other| &other.region);
    let wells = job.near(WELLS, level_with).into_iter().filter(|well| well.opens(wanted)).map(|well| &well.region);
    let plots = job.near(PLOTS, level_with).into_iter();
    let pools = plots.filter(|plot| plot.sort == PlotSort::Pool).map(|pool| &pool.region);
    let voids = job.near(VOIDS, level_with).into_iter().filter(|void| void.opens(wanted)).map(|void| &void.region);
    let slab = Slab { region: wanted.region.minus_all(earlier.chain(wells).chain(pools).chain(voids)), ..*wanted };
    if !slab.region.is_empty() {
        let cover = Cover { top: slab.top, region: slab.region.clone(), is_deck: slab.is_deck };
        job.put(COVERS, job.name(), slab.bounds(), cover);
        job.put(SLABS, job.name(), slab.bounds(), slab);
    }
}

/// Meshes a slab, and writes the ground that it replaces.
pub(super) fn add_parts(job: &Job, slab: &Rc<Slab>) {
    let (top, bottom) = (Plane::level(slab.top), Plane::level(slab.top - FLOOR_THICKNESS));
    let mut parts = Vec::new();
    let owner = slab.owner.and_then(|id| job.named(ELEMENTS, Name::of_element(id, id)));
    if let Some(Entity::Building(building)) = owner.map(|element| &element.entity) {
        divide_into_runs(job, slab, building.segment.get());
    } else {
        slab.tag().add(&mut parts, "floor", slab.material, |mesh| mesh.add_lying(&slab.region, top, true));
    }
    slab.tag().add(&mut parts, "ceiling", CEILING, |mesh| {
        mesh.add_lying(&slab.region, bottom, false);
        add_sides(job, &slab.region, slab.top, mesh);
    });
    PartGroup::put(job, parts);
    if slab.storey.level <= 1 {
        Cut { region: slab.region.clone(), floor: slab.top }.put(job);
    }
}

/// Where a roof passes through a slab and ends flush with it, the roof's edge is the one that shows.
pub(super) fn add_sides(job: &Job, plan: &Region, top: f64, mesh: &mut Mesh) {
    let bottom = top - FLOOR_THICKNESS;
    let roofs = job.near(ROOFS, plan.bounds().grown(PROBE).between(bottom + TOUCH, top - TOUCH));
    let slopes = roofs.iter().flat_map(|roof| roof.kept.iter().map(move |slope| (roof, slope)));
    let passing = slopes.filter(|(roof, slope)| {
        let (lowest, highest) = slope.region.range(slope.under);
        lowest < top && highest + roof.makeup.thickness > bottom
    });
    let slabs: Vec<Prism> = passing.map(|(roof, slope)| roof.slab_of(slope)).collect();
    for line in plan.edges() {
        let mut flush = Vec::new();
        for prism in slabs.iter().filter(|prism| prism.region.bounds().grown(PROBE).touches(&line.bounds())) {
            let alongside = prism.region.edges().filter(|edge| edge.direction().dot(line.direction()) > 0.0);
            for [from, to] in alongside.filter_map(|edge| line.overlap(&edge, PROBE)) {
                let corners = [(from, prism.bottom), (to, prism.bottom), (to, prism.top), (from, prism.top)];
                flush.push(Region::simple(
                    corners.map(|(along, plane)| V2::new(along, plane.at(line.at(along)))).to_vec(),
                ));
            }
        }
        if flush.is_empty() {
            mesh.add_side(line.a, line.b, Plane::level(bottom), Plane::level(top));
        } else {
            let side = Region::from(Rect::new([0.0, line.length()], [bottom, top]));
            mesh.add_facet(&Facet::Upright { line, region: side.minus_all(&flush) });
        }
    }
}

fn divide_into_runs(job: &Job, slab: &Rc<Slab>, side: f64) {
    /// Each square is cut by every corner of the slab, and a run has about this many such cuts.
    const CUTS_PER_RUN: usize = 4096;
    let squares: Vec<[i32; 2]> = slab.region.bounds().cells(side).collect();
    for (index, run) in squares.chunks(CUTS_PER_RUN.div_ceil(slab.region.corners().count())).enumerate() {
        let run = TileRun { slab: slab.clone(), side, squares: run.to_vec() };
        job.put(TILE_RUNS, job.name().numbered(index), job.bounds(), run);
    }
}

/// A building's floor is laid in squares, each cut at the outline.
pub(super) fn add_tiles(job: &Job, TileRun { slab, side, squares }: &TileRun) {
    let mut parts = Vec::new();
    slab.tag().add(&mut parts, "floor", slab.material, |mesh| {
        for &[column, row] in squares {
            let square = Rect::square((V2::new(column.into(), row.into()) + 0.5) * side, side / 2.0);
            mesh.add_lying(&slab.region.intersection(&square.into()), Plane::level(slab.top), true);
        }
    });
    PartGroup::put(job, parts);
}
