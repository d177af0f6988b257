//! Drawn walls: mitred where they meet, and trimmed by the roofs over them.

use super::outline::{outline_among, outline_of};
use super::{Piece, Role, outer_hand};
use crate::construct::Facing;
use crate::construct::kept::{Job, Name};
use crate::construct::net::{self, Edge, on_floor};
use crate::construct::roof::RoofBody;
use crate::construct::room::{self, RoomKind};
use crate::construct::tables::{BODIES, JOINED_ROOFS, LINES, PIECES, RUNS, SEAMS};
use crate::geometry::tolerance::{PROBE, TOUCH};
use crate::geometry::{Curve, Plane, Prism, Region, Segment, Solid};
use crate::lot::{Corners, Hand, Storey};
use std::rc::Rc;

/// How far bands, boards and quoins stand out from the wall.
pub(super) const RELIEF: f64 = 0.025;

/// An edge as its wall runs, with what that needs to know of the rooms beside it. A room changes far more often than
/// this does.
#[derive(PartialEq)]
pub struct Run {
    pub(super) edge: Rc<Edge>,
    pub(super) line: Segment,
    /// To the left and the right.
    pub(super) beside: [Option<RoomKind>; 2],
    /// As a piece's.
    floors: [f64; 2],
    /// The height of its storey's floor.
    pub(super) datum: f64,
    /// The highest ceiling of those rooms.
    ceiling: f64,
}

pub(in crate::construct) fn look_beside(job: &Job, edge: &Rc<Edge>) {
    let is_reversed = edge.wall.line.runs_against(&edge.line);
    let line = if is_reversed { edge.line.reversed() } else { edge.line };
    let rooms = room::found_beside(job, edge.storey, &line);
    let ceiled = rooms.iter().flatten().filter(|room| room.kind == RoomKind::Ceiled);
    let ceiling = ceiled.map(|room| room.top).fold(f64::NEG_INFINITY, f64::max);
    let datum = job.settings().floor(edge.storey);
    let [left, right] = rooms.map(|room| Some(room?.floor));
    let floors = [left.or(right), right.or(left)].map(|floor| floor.unwrap_or(datum));
    let run = Run { edge: edge.clone(), line, beside: rooms.map(|room| Some(room?.kind)), floors, datum, ceiling };
    job.put(RUNS, job.name(), line.bounds().between(run.foot(), run.top()), run);
}

impl Run {
    /// It reaches down to the lower floor beside it.
    pub(super) fn foot(&self) -> f64 {
        self.datum.min(self.floors[0]).min(self.floors[1])
    }

    /// A low wall that stands in a raised room goes up with that room's floor.
    pub(super) fn top(&self) -> f64 {
        let stands_on = if self.edge.encloses { self.datum } else { self.floors[0].max(self.floors[1]) };
        stands_on + self.edge.wall.height.get()
    }

    /// Below its storey's floor it is mitred only with the walls that reach down as far.
    fn body(&self, job: &Job, outline: &Region) -> Solid {
        let mut solid = Solid::from(Prism::level(outline.clone(), self.datum, self.top()));
        if self.foot() == self.datum {
            return solid;
        }
        let foot_of =
            |edge: &Edge| job.named(RUNS, Name::of_line(edge.storey, edge.line)).map_or(self.datum, Run::foot);
        let arms = [self.line.a, self.line.b].into_iter().flat_map(|end| net::leaving(job, self.edge.storey, end));
        let mut heights: Vec<f64> = arms.map(|arm| foot_of(arm.edge).max(self.foot())).collect();
        heights.push(self.datum.min(self.top()));
        heights.retain(|&height| height <= self.top());
        heights.sort_by(f64::total_cmp);
        heights.dedup();
        for band in heights.windows(2) {
            let plan = outline_among(job, &self.edge, 0.0, &|other| foot_of(other) <= band[0]);
            solid.add(Prism::level(plan, band[0], band[1]));
        }
        solid
    }
}

pub(in crate::construct) fn drawn(job: &Job, run: &Run) {
    let edge = &run.edge;
    let wall = run.edge.wall;
    let line = run.line;
    let beside = run.beside;
    let storey = edge.storey;
    let floor = run.foot();
    let top = run.top();
    let outline = outline_of(job, edge, 0.0);
    let mut seams = job.near(SEAMS, outline.bounds().between(floor + TOUCH, top - TOUCH));
    seams.retain(|seam| seam.storey == storey);
    let rounding = wall.line.rounding(&line);
    let mut piece = Piece {
        owner: wall.owner,
        id: wall.id,
        role: Role::Drawn,
        storey,
        floor,
        top,
        line,
        rounding,
        curve: rounding.map_or(Curve::from(line), |rounding| rounding.arc(line)),
        half_width: wall.thickness.get() / 2.0,
        floors: run.floors,
        is_shared: seams.iter().any(|seam| seam.line == line),
        solid: run.body(job, &outline),
        outline,
        facing: Facing {
            normal: line.normal(),
            indoors: beside.map(|room| room.is_some()),
            is_curved: rounding.is_some(),
        },
        outer: outer_hand(beside),
        dressing: None,
    };
    if edge.encloses {
        reach_up(job, &mut piece);
    }
    if let (Some(corners), Some(hand)) = (wall.dressing, piece.outer) {
        piece.dressing = Some(dressing(&piece, &outline_of(job, edge, RELIEF), hand, corners));
    }
    let roofs = job.near(JOINED_ROOFS, piece.outline.bounds().grown(RELIEF).between(floor, piece.top));
    let mut cuts: Vec<Prism> = roofs.iter().flat_map(|roof| trims(roof, &piece, run)).collect();
    if !cuts.is_empty() && roofs.len() > 1 {
        // Where one roof's trim ends, the wall could be flush with another roof that passes through it.
        let slopes = roofs.iter().flat_map(|roof| roof.kept.iter().map(move |slope| (roof, slope)));
        let passing = slopes.filter(|(_, slope)| {
            slope.region.may_overlap(&piece.outline) && piece.outline.range(slope.under).0 < piece.top
        });
        cuts.extend(passing.map(|(roof, slope)| roof.slab_of(slope)).collect::<Vec<_>>());
    }
    cuts.extend(seams.iter().filter_map(|seam| seam.taken_from(line)));
    for cut in cuts {
        piece.solid.subtract(&cut);
        piece.dressing.iter_mut().for_each(|solid| solid.subtract(&cut));
    }
    job.put(PIECES, job.name(), piece.bounds(), piece);
}

/// A wall that is lower than its storey is built up to what stands on it, so that no sky shows between them.
fn reach_up(job: &Job, piece: &mut Piece) {
    let above = Storey { level: piece.storey.level + 1, ..piece.storey };
    let (line, next_floor) = (piece.line, job.settings().floor(above));
    if piece.top > next_floor - TOUCH {
        return;
    }
    let over = on_floor(job, above, line.bounds().grown(3.0 * TOUCH + piece.curve.slack()));
    let upper_walls = job.near(LINES, over).into_iter().filter(|upper| upper.storey == above);
    let mut loads: Vec<([f64; 2], f64)> = upper_walls
        .flat_map(|upper| piece.curve.overlaps(&upper.wall.line, TOUCH))
        .map(|span| (span, next_floor))
        .collect();
    if let Some(outer) = piece.outer {
        let inside = line.shifted(-outer.sign() * (2.0 * TOUCH + piece.curve.slack()));
        let mut upper_rooms = room::drawn_near(job, over);
        upper_rooms.retain(|room| room.storey == above && room.kind == RoomKind::Ceiled);
        loads.extend(upper_rooms.iter().flat_map(|room| room.region.spans(&inside)).map(|span| (span, next_floor)));
        // A roof that was lifted off its level's floor is meant to stand clear.
        let roofs = job.near(BODIES, over.plan().column());
        for roof in roofs.iter().filter(|roof| roof.storey == above && roof.floor < next_floor + TOUCH) {
            loads.extend(roof.footprint.spans(&inside).into_iter().map(|span| (span, roof.floor)));
        }
    }
    let own_top = piece.top;
    loads.retain(|&([from, to], height)| to - from > 5.0 * TOUCH && height > own_top + TOUCH);
    for (span, height) in loads {
        let band = Prism::level(piece.outline.intersection(&piece.through(span)), own_top, height);
        piece.solid.subtract(&band);
        piece.solid.add(band);
        piece.top = piece.top.max(height);
    }
}

/// The spaces above a roof that a wall under it may not enter.
fn trims(roof: &RoofBody, piece: &Piece, run: &Run) -> Vec<Prism> {
    if !roof.bounds.touches(&piece.outline.bounds()) || roof.peak < piece.floor + TOUCH {
        return Vec::new();
    }
    // A room that cuts roofs keeps its walls, but for the roof that sits on it.
    let is_tower = roof.floor < run.ceiling - TOUCH;
    let has_attic = run.beside.contains(&Some(RoomKind::Attic));
    let leans_on_it = !has_attic
        && roof.rims.iter().any(|rim| {
            !rim.wall && rim.rise > TOUCH && rim.line.overlap(&piece.line, TOUCH).is_some() && roof.peak < piece.top
        })
        && !roof.encloses();
    if is_tower || leans_on_it {
        return Vec::new();
    }
    let aside = TOUCH + PROBE + piece.curve.slack();
    let sides = [-1.0, 1.0].into_iter().flat_map(|side| roof.footprint.spans(&piece.line.shifted(side * aside)));
    let under: Vec<Region> =
        sides.filter(|[from, to]| to - from > 5.0 * TOUCH).map(|span| piece.through(span)).collect();
    let under = match under.as_slice() {
        [] => return Vec::new(),
        [only] => only.clone(),
        all => Region::union_of(all),
    };
    let low_enough = |slope: &&crate::construct::roof::Slope| {
        slope.region.may_overlap(&under) && piece.outline.range(slope.under).0 < piece.top
    };
    roof.shelter
        .iter()
        .filter(low_enough)
        .map(|slope| Prism::above(under.intersection(&slope.region), slope.under))
        .collect()
}

/// A band along the foot of the outer face, and boards or quoins at its outside corners.
fn dressing(piece: &Piece, widened: &Region, hand: Hand, corners: Corners) -> Solid {
    const BAND: [f64; 2] = [-0.06, 0.14];
    const COURSE: f64 = 0.3;
    let line = piece.line;
    let outward = if hand == Hand::Left { line.reversed() } else { line };
    let skin = widened.where_positive(outward.distance_plane().raised(-piece.half_width));
    let mut solid = Solid::from(Prism::level(skin.clone(), piece.floor + BAND[0], piece.floor + BAND[1]));
    let (foot, head) = (piece.floor + BAND[1], piece.top + BAND[0]);
    for (end, from) in [outward, outward.reversed()].into_iter().enumerate() {
        let inward = Plane::through(from.a, 0.0, from.direction());
        let tip = skin.range(inward).0;
        if corners == Corners::None || tip > -0.4 * piece.half_width || line.length() < 0.8 || piece.rounding.is_some()
        {
            continue;
        }
        let courses = if corners == Corners::Quoins { ((head - foot) / COURSE).round().max(1.0) as usize } else { 1 };
        for course in 0..courses {
            let width = if corners == Corners::Boards { 0.16 } else { [0.48, 0.28][(course + end) % 2] };
            let [low, high] = [course, course + 1].map(|i| foot + (head - foot) * i as f64 / courses as f64);
            solid.add(Prism::level(skin.where_positive((-inward).raised(tip + width)), low, high));
        }
    }
    solid
}
