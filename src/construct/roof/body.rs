//! A roof as it is built: its slopes, its rims and its outline.

use super::Skin;
use crate::construct::elements::Element;
use crate::construct::kept::Name;
use crate::geometry::tolerance::{PROBE, TOUCH};
use crate::geometry::{
    Box3, Curve, PickByNumber, Plane, Prism, Rect, Region, Rounding, Segment, SortByNumber, V2, ring,
};
use crate::lot::{Id, Milli, Side, Storey};
use std::rc::Rc;

/// One plane of a roof. A curved slope is many of them with one number.
#[derive(Clone, Debug, PartialEq)]
pub struct Slope {
    /// Its number within the roof, as in the report and in its mesh group's name.
    pub face: u64,
    /// Tells the planes of a curved slope apart.
    pub facet: u32,
    /// The plan that it covers.
    pub region: Region,
    /// The slab's underside.
    pub under: Plane,
    /// None unless it is a facet of a curved slope.
    pub skin: Option<Rc<Skin>>,
}

impl Slope {
    pub(super) fn flat(face: u64, region: Region, under: Plane) -> Self {
        Self { face, facet: 0, region, under, skin: None }
    }

    pub(in crate::construct) fn over(&self, region: Region) -> Option<Self> {
        (!region.is_empty()).then(|| Self { region, skin: self.skin.clone(), ..*self })
    }

    /// Whether it is a facet of a slope that is curved in plan.
    pub(super) fn is_round(&self) -> bool {
        self.skin.as_ref().is_some_and(|skin| skin.round.is_some())
    }
}

/// One edge of a footprint, with the inside on its normal's side.
#[derive(Clone, Debug, PartialEq)]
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
    /// None unless it is a facet of a curve.
    pub rounding: Option<Rounding>,
}

impl Rim {
    /// Its line, bowed if it stands for an arc.
    pub fn curve(&self) -> Curve {
        self.rounding.map_or(self.line.into(), |rounding| rounding.arc(self.line))
    }

    pub(super) fn of_side(line: Segment, side: Side, walls: &[Side]) -> Self {
        let name = format!("wall-{}", side.name());
        Self { line, name, side: Some(side), wall: walls.contains(&side), rise: 0.0, rounding: None }
    }
}

/// An edge of an auto roof's outline, as it was built.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OutlineEdge {
    /// With the inside on its normal's side.
    pub line: Segment,
    /// The number of the slope that rises from it. The facets of a curve share one.
    pub face: u64,
    /// Whether it has a wall in place of a slope.
    pub gable: bool,
    /// Of its slope, in degrees.
    pub pitch: f64,
    /// None unless it is a facet of a curve.
    pub rounding: Option<Rounding>,
}

impl OutlineEdge {
    /// Each straight edge, and each curve as its facets in order.
    pub fn by_face(edges: &[Self]) -> Vec<Vec<Self>> {
        let mut faces: Vec<Vec<Self>> = Vec::new();
        for edge in edges {
            match edge.rounding.and_then(|_| faces.iter_mut().find(|facets| facets[0].face == edge.face)) {
                Some(facets) => facets.push(*edge),
                None => faces.push(vec![*edge]),
            }
        }
        for facets in &mut faces {
            facets.sort_by_number(|facet| facet.rounding.map_or(0.0, |rounding| rounding.along[0]));
        }
        faces
    }

    /// The index of the edge that a point names.
    pub fn nearest(edges: &[Self], point: V2) -> Option<usize> {
        (0..edges.len()).min_by_number(|&index| edges[index].line.distance(point))
    }
}

/// How thick and how high a roof is built.
#[derive(Clone, Debug, PartialEq)]
pub struct RoofMakeup {
    /// Of the slab, measured straight up.
    pub thickness: f64,
    /// How far the supporting walls rise above the slab. At 0 they end under it.
    pub parapet: f64,
    /// Of the supporting walls, which are centred on the footprint's edges.
    pub wall_thickness: f64,
    /// It closes no space, whatever its shape.
    pub is_open: bool,
}

/// Both types of roof name these fields alike.
macro_rules! makeup_of {
    ($roof:expr) => {
        $crate::construct::roof::RoofMakeup {
            thickness: $roof.thickness.get(),
            parapet: $roof.parapet.get(),
            wall_thickness: $roof.wall_thickness.get(),
            is_open: false,
        }
    };
}
pub(super) use makeup_of;

/// A roof's shape before anything else is considered.
pub(super) struct BareRoof {
    pub footprint: Region,
    pub slopes: Vec<Slope>,
    /// The slopes within the footprint.
    pub inner: Vec<Slope>,
    /// The slopes carried on far enough to cover the walls, if they do not.
    pub canopy: Option<Vec<Slope>>,
    pub rims: Vec<Rim>,
}

/// A roof of any kind, or a dormer, as slopes over a footprint.
#[derive(Clone, Debug, PartialEq)]
pub struct RoofBody {
    /// The entity that answers for it: itself, or its building.
    pub owner: Id,
    /// Its own id. That of a building's roof is made up, and holds only within the building.
    pub id: Id,
    /// The roof that a dormer sits on.
    pub host: Option<Id>,
    /// The number of that roof's slope.
    pub host_face: u64,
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
    /// Its thicknesses.
    pub makeup: RoofMakeup,
    /// The slopes that are left after the joins and cuts so far.
    pub kept: Vec<Slope>,
    /// The canopy that is left after the joins so far. It trims walls.
    pub shelter: Vec<Slope>,
}

impl RoofBody {
    pub(super) fn new(element: &Element, storey: Storey, floor: f64, bare: BareRoof, makeup: RoofMakeup) -> Self {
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
            host_face: 0,
            storey,
            floor,
            peak: attic.iter().map(|space| space.region.range(space.top).1).fold(floor, f64::max),
            bounds: canopy.iter().fold(footprint.bounds(), |bounds, slope| bounds.union(slope.region.bounds())),
            footprint,
            kept: slopes.clone(),
            shelter: canopy.clone(),
            slopes,
            canopy,
            attic,
            rims,
            outline: Vec::new(),
            asked: Vec::new(),
            makeup,
        }
    }

    pub(in crate::construct) fn name(&self) -> Name {
        Name::of_element(self.owner, self.id)
    }

    /// Whether the two are one roof, at whichever stage.
    pub fn is(&self, other: &Self) -> bool {
        (self.owner, self.id) == (other.owner, other.id)
    }

    /// The space above its floor, and each eave that hangs lower. The rooms and the inner walls that it sits on touch
    /// none of these, and so do not depend on it.
    pub(super) fn boxes(&self) -> Vec<Box3> {
        let top = self.canopy.iter().map(|slope| slope.region.range(slope.under).1).fold(self.peak, f64::max);
        let mut boxes = vec![self.bounds.between(self.floor + PROBE, top + self.makeup.thickness + PROBE)];
        for slope in &self.canopy {
            let lowest = slope.region.range(slope.under).0;
            if lowest < self.floor - PROBE {
                let below =
                    slope.region.rings().flat_map(|ring| ring::clip(ring, Plane::level(self.floor) - slope.under));
                boxes.push(Rect::around(below).between(lowest, self.floor));
            }
        }
        boxes
    }

    /// The plane of a slope's upper face.
    pub fn top_of(&self, slope: &Slope) -> Plane {
        slope.under.raised(self.makeup.thickness)
    }

    /// The space between a slope's underside and its upper face.
    pub fn slab_of(&self, slope: &Slope) -> Prism {
        Prism { region: slope.region.clone(), bottom: slope.under, top: self.top_of(slope) }
    }

    /// What is left of each slope, with its number.
    pub(super) fn kept_by_face(&self) -> Vec<(u64, Vec<&Slope>)> {
        let mut faces: Vec<(u64, Vec<&Slope>)> = Vec::new();
        for slope in &self.kept {
            match slope.skin.as_ref().and_then(|_| faces.iter_mut().rfind(|(face, _)| *face == slope.face)) {
                Some((_, facets)) => facets.push(slope),
                None => faces.push((slope.face, vec![slope])),
            }
        }
        faces
    }

    /// What is left of it after joins and cuts.
    pub fn slabs(&self) -> impl Iterator<Item = Prism> + '_ {
        self.kept.iter().map(|slope| self.slab_of(slope))
    }

    /// False for a roof that stands open all round, such as a porch's. It opens no wall and joins no attic.
    pub fn encloses(&self) -> bool {
        let has_eaves = || self.rims.iter().filter(|rim| rim.rise < TOUCH).count() > 1;
        !self.makeup.is_open && (self.rims.iter().any(|rim| rim.wall) || has_eaves())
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
pub(in crate::construct) const SQUARE_MITRE: f64 = 1.6;
/// The same at the sharpest corner that is still mitred.
pub(in crate::construct) const SHARPEST_MITRE: f64 = 2.7;

/// About how many triangles an auto roof has for each side of its outline.
pub(in crate::construct) const TRIANGLES_PER_EAVE: f64 = 40.0;

/// About how many a curved roof has: 48 sides or more, each of about 8 bands.
pub(in crate::construct) const CURVED_TRIANGLES: f64 = 6000.0;

/// How far past its footprint anything of a roof can lie.
pub(in crate::construct) fn eaves_reach(overhang: Milli, wall_thickness: Milli, mitre: f64) -> f64 {
    cover_for(overhang.max(wall_thickness)) * mitre + 0.2
}

/// How far a canopy must reach past the footprint to cover walls centred on it.
pub(super) fn cover_for(wall_thickness: Milli) -> f64 {
    wall_thickness.get().max(0.2)
}
