//! Roofs. Every kind becomes a [`RoofBody`]; joining, measuring and meshing know only bodies.

mod auto;
mod cap;
mod dormer;
mod eaves;
mod edges;
mod fixture;
mod follow;
mod join;
mod perch;
mod profile;
mod report;
mod slab;

pub(super) use fixture::add_fixtures;
pub use follow::building_at;
pub(super) use join::join;
pub use perch::Perch;
pub use profile::profile_point;
pub use report::{EdgeKind, FaceReport, Measure, Report};
pub(super) use slab::add_slabs;

use super::Problem;
use super::elements::{Element, Elements, each};
use super::room::{Plan, Room};
use crate::geometry::tolerance::{PROBE, TOUCH};
use crate::geometry::{Plane, Prism, Rect, Region, Segment, V2};
use crate::lot::{Id, Lot, Material, Milli, Side, Storey};
use std::collections::BTreeMap;

/// One plane of a roof.
#[derive(Clone, Debug)]
pub struct Slope {
    /// Its number within the roof, as in the report and in its mesh group's name.
    pub face: u64,
    /// The plan that it covers.
    pub region: Region,
    /// The slab's underside.
    pub under: Plane,
}

impl Slope {
    pub(super) fn over(&self, region: Region) -> Option<Self> {
        (!region.is_empty()).then_some(Self { region, ..*self })
    }
}

/// One edge of a footprint, with the inside on its normal's side.
#[derive(Clone, Debug)]
pub struct Rim {
    /// The centre line of its supporting wall, if it has one.
    pub line: Segment,
    /// Its supporting wall's mesh group.
    pub name: String,
    /// Which side of a rectangular roof or a dormer it is. None on an auto roof.
    pub side: Option<Side>,
    /// Whether a supporting wall stands on it.
    pub wall: bool,
    /// How far above the roof's floor the underside gets along it.
    pub rise: f64,
}

/// An edge of an auto roof's outline, as it was built.
#[derive(Clone, Copy, Debug)]
pub struct OutlineEdge {
    /// With the inside on its normal's side.
    pub line: Segment,
    /// The number of the slope that rises from it.
    pub face: u64,
    /// Whether it has a wall in place of a slope.
    pub gable: bool,
    /// Of its slope, in degrees.
    pub pitch: f64,
}

impl OutlineEdge {
    /// The index of the edge that a point names.
    pub fn nearest(edges: &[Self], point: V2) -> Option<usize> {
        (0..edges.len()).min_by(|&a, &b| edges[a].line.distance(point).total_cmp(&edges[b].line.distance(point)))
    }
}

/// What a roof is made of.
#[derive(Clone, Debug)]
pub struct RoofMakeup {
    /// Of the slab, measured straight up.
    pub thickness: f64,
    /// How far the supporting walls rise above the slab. At 0 they end under it.
    pub parapet: f64,
    /// Of the supporting walls, which are centred on the footprint's edges.
    pub wall_thickness: f64,
    /// Of the slopes.
    pub material: Material,
    /// Of the fascia and the soffit.
    pub trim: Material,
    /// Of the supporting walls.
    pub wall_material: Material,
    /// By mesh group. It overrides the materials above.
    pub paint: BTreeMap<String, Material>,
}

impl RoofMakeup {
    /// The paint on a mesh group, or `otherwise` if it has none.
    pub fn painted(&self, group: &str, otherwise: Material) -> Material {
        self.paint.get(group).copied().unwrap_or(otherwise)
    }
}

/// Both types of roof name these fields alike.
macro_rules! makeup_of {
    ($roof:expr) => {
        $crate::construct::roof::RoofMakeup {
            thickness: $roof.thickness.get(),
            parapet: $roof.parapet.get(),
            wall_thickness: $roof.wall_thickness.get(),
            material: $roof.material,
            trim: $roof.trim_material,
            wall_material: $roof.wall_material,
            paint: $roof.paint.clone(),
        }
    };
}
use makeup_of;

/// A roof's shape before anything else is considered.
struct BareRoof {
    footprint: Region,
    slopes: Vec<Slope>,
    /// The slopes within the footprint.
    inner: Vec<Slope>,
    /// The slopes carried on far enough to cover the walls, if they do not.
    canopy: Option<Vec<Slope>>,
    rims: Vec<Rim>,
}

/// A roof of any kind, or a dormer, as slopes over a footprint.
#[derive(Clone, Debug)]
pub struct RoofBody {
    /// The entity that answers for it: itself, or its building.
    pub owner: Id,
    /// Its own id. That of a building's roof is made up, and holds only within the cluster.
    pub id: Id,
    /// The roof that a dormer sits on.
    pub host: Option<Id>,
    /// The storey that it stands on. A dormer has its host's.
    pub storey: Storey,
    /// Where its walls start.
    pub floor: f64,
    /// The underside's highest point over the footprint.
    pub peak: f64,
    /// The plan that it stands on, without the overhangs.
    pub footprint: Region,
    /// Round the footprint and the canopy, so with the overhangs.
    pub bounds: Rect,
    /// With the overhangs, before joins and cuts.
    pub slopes: Vec<Slope>,
    /// The slopes, carried on where the overhang is too short to cover the walls.
    pub canopy: Vec<Slope>,
    /// The space under each slope, within the footprint.
    pub attic: Vec<Prism>,
    /// Every edge of the footprint.
    pub rims: Vec<Rim>,
    /// The edges that a pitched auto roof rises from. Empty for any other roof.
    pub outline: Vec<OutlineEdge>,
    /// The edges of an auto roof as they were asked for, before any was made plainer. A flat one has them too.
    pub asked: Vec<OutlineEdge>,
    /// Its thicknesses and materials.
    pub makeup: RoofMakeup,
    /// The slopes that are left after joins and cuts.
    pub kept: Vec<Slope>,
    /// The canopy that is left after joins. It trims walls.
    pub shelter: Vec<Slope>,
}

impl RoofBody {
    fn new(element: &Element, storey: Storey, floor: f64, bare: BareRoof, makeup: RoofMakeup) -> Self {
        let BareRoof { footprint, slopes, inner, canopy, mut rims } = bare;
        let space = |slope: Slope| Prism { region: slope.region, bottom: Plane::level(floor), top: slope.under };
        let attic: Vec<Prism> = inner.into_iter().map(space).collect();
        for rim in &mut rims {
            let probe = rim.line.shifted(PROBE);

            // A probe also clips the tip of the next slope at a corner.
            let spans = attic
                .iter()
                .flat_map(|space| space.region.spans(&probe).into_iter().map(move |span| (space.top, span)));
            let heights = spans
                .filter(|(_, [from, to])| to - from > 5.0 * TOUCH)
                .map(|(top, span)| top.range(span.map(|at| rim.line.at(at))).1);
            rim.rise = heights.fold(floor, f64::max) - floor;
        }
        let canopy = canopy.unwrap_or_else(|| slopes.clone());
        Self {
            owner: element.owner,
            id: element.id,
            host: None,
            storey,
            floor,
            peak: attic.iter().map(|space| space.region.range(space.top).1).fold(floor, f64::max),
            bounds: canopy.iter().fold(footprint.bounds(), |bounds, slope| bounds.union(slope.region.bounds())),
            footprint,
            slopes,
            canopy,
            attic,
            rims,
            outline: Vec::new(),
            asked: Vec::new(),
            makeup,
            kept: Vec::new(),
            shelter: Vec::new(),
        }
    }

    /// The plane of a slope's upper face.
    pub fn top_of(&self, slope: &Slope) -> Plane {
        slope.under.raised(self.makeup.thickness)
    }

    /// The space between a slope's underside and its upper face.
    pub fn slab_of(&self, slope: &Slope) -> Prism {
        Prism { region: slope.region.clone(), bottom: slope.under, top: self.top_of(slope) }
    }

    /// What is left of it after joins and cuts.
    pub fn slabs(&self) -> impl Iterator<Item = Prism> + '_ {
        self.kept.iter().map(|slope| self.slab_of(slope))
    }

    /// False for a roof that stands open all round, such as a porch's. It opens no wall and joins no attic.
    pub fn encloses(&self) -> bool {
        self.rims.iter().any(|rim| rim.wall) || self.rims.iter().filter(|rim| rim.rise < TOUCH).count() > 1
    }

    /// Whether its underside is above this height anywhere in a region, within the footprint.
    pub fn rises_over(&self, region: &Region, height: f64) -> bool {
        self.attic.iter().any(|space| space.region.where_positive(space.top.raised(-height)).overlaps(region))
    }

    /// The slope over a point, before joins. A point on a ridge or hip counts as on either side of it.
    pub fn slope_at(&self, point: V2) -> Option<&Slope> {
        let nudges = [V2::ZERO, V2::new(PROBE, 0.4 * PROBE), V2::new(-PROBE, -0.4 * PROBE)];
        nudges.into_iter().find_map(|nudge| self.slopes.iter().find(|slope| slope.region.contains(point + nudge)))
    }
}

/// How many times as far as its sides the overhang reaches at a square corner.
pub(super) const SQUARE_MITRE: f64 = 1.6;
/// The same at the sharpest corner that is still mitred.
pub(super) const SHARPEST_MITRE: f64 = 2.7;

/// How far past its footprint anything of a roof can lie.
pub(super) fn eaves_reach(overhang: Milli, wall_thickness: Milli, mitre: f64) -> f64 {
    cover_for(overhang.max(wall_thickness)) * mitre + 0.2
}

/// How far a canopy must reach past the footprint to cover walls centred on it.
fn cover_for(wall_thickness: Milli) -> f64 {
    wall_thickness.get().max(0.2)
}

/// Every roof of a cluster, in order of id.
pub(super) fn bodies(
    elements: &Elements,
    plans: &[Plan],
    rooms: &[Room],
    lot: &Lot,
    problems: &mut Vec<Problem>,
) -> Vec<RoofBody> {
    let mut bodies: Vec<RoofBody> =
        each!(elements, Roof).filter_map(|(element, roof)| profile::body(element, roof, lot)).collect();
    // What a roof leaves to the storey above depends on the roofs higher up.
    let mut automatic: Vec<_> = each!(elements, AutoRoof).collect();
    automatic.sort_by_key(|(_, roof)| std::cmp::Reverse(roof.level));
    for (element, roof) in automatic {
        match follow::ground_plan(roof, plans, rooms, &bodies)
            .and_then(|plan| auto::body(element, roof, &plan, lot.settings()))
        {
            Ok((body, note)) => {
                bodies.push(body);
                problems.extend(note.map(|note| Problem::shown(element.owner, note)));
            }
            Err(reason) => problems.push(Problem::hidden(element.owner, reason)),
        }
    }
    bodies.sort_by_key(|body| body.id);
    bodies
}

/// Keeps the bodies in order of id.
pub(super) fn add_dormers(elements: &Elements, bodies: &mut Vec<RoofBody>, problems: &mut Vec<Problem>) {
    for (element, spec) in each!(elements, Dormer) {
        let perch = Perch::of(spec.host, spec.offset, elements, bodies);
        match perch.and_then(|perch| dormer::body(element, spec, &perch)) {
            Ok(body) => bodies.push(body),
            Err(reason) => problems.push(Problem::hidden(element.owner, reason)),
        }
    }
    bodies.sort_by_key(|body| body.id);
}
