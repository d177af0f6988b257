//! Railings and fences.

use super::{OPEN, Piece, Role};
use crate::construct::elements::Element;
use crate::construct::ground::{Footing, FootingShape};
use crate::construct::kept::Job;
use crate::construct::part::Tag;
use crate::construct::tables::{ELEMENTS, WALLS};
use crate::construct::{Facing, PartGroup, Surface};
use crate::geometry::tolerance::{CLEAR, TOUCH};
use crate::geometry::{Mesh, Rect, Region, Ring, Segment, Solid, V2, bearing_of, ring};
use crate::lot::{Settings, Wall, WallKind};
use std::rc::Rc;

const POST: f64 = 0.04;
const POST_SPACING: f64 = 2.0;
const PICKET_SPACING: f64 = 0.15;
/// Half a picket's width.
const PICKET: f64 = 0.038;
/// A fence's rails bend with the ground about this often.
const RAIL_STEP: f64 = 0.5;

pub(in crate::construct) fn fence_piece(element: &Element, wall: &Wall, settings: &Settings) -> Piece {
    let (line, floor) = (wall.line(), settings.floor(wall.storey()));
    Piece {
        owner: element.owner,
        id: element.id,
        role: Role::Open,
        storey: wall.storey(),
        floor,
        top: floor + wall.height.get(),
        line,
        half_width: POST,
        outline: Region::simple(line.strip([-POST, POST])),
        solid: Solid::default(),
        facing: Facing { normal: line.normal(), indoors: [false; 2] },
        outer: None,
        dressing: None,
    }
}

pub(in crate::construct) fn add_fence_parts(job: &Job, piece: &Rc<Piece>) {
    let Some(wall) = job.named(ELEMENTS, piece.element()).and_then(|element| element.entity.as_wall()) else { return };
    let (line, floor, height) = (piece.line, piece.floor, wall.height.get());
    let (level, mut parts) = (|_: V2| Stand { ground: floor, floor }, Vec::new());
    Tag::new(piece.owner, Surface::Wall, wall.level).add(&mut parts, "fence", wall.material, |mesh| match wall.kind {
        // The ground builds it.
        WallKind::Fence if wall.level == 1 => {}
        WallKind::Fence => add_fence(mesh, &line, height, &level, &|_| true),
        WallKind::Railing | WallKind::Wall => add_railing(mesh, &line, [floor; 2], height),
    });
    PartGroup::put(job, parts);
    job.put(WALLS, job.name().under(OPEN), piece.bounds(), piece.clone());
    let footing = Footing::under(piece.owner, Surface::Wall, piece.storey, floor, wall.material, footing_shape(wall));
    Footing::put(job, footing);
}

/// Places along a length, its ends among them, about `spacing` apart.
fn stations(length: f64, spacing: f64) -> impl Iterator<Item = f64> {
    let count = (length / spacing).round().clamp(1.0, 4000.0);
    (0..=count as u32).map(move |index| length * f64::from(index) / count)
}

/// A square upright, in distance along a line and height.
fn add_upright(mesh: &mut Mesh, line: &Segment, along: f64, half: f64, heights: [f64; 2]) {
    mesh.add_extrusion(line, &Rect::new([along - half, along + half], heights).into(), [-half, half]);
}

/// Runs that meet each bring a post, and know nothing of each other. An end post is stouter by a hair that depends
/// on which way its run leaves it, so that one hides the other.
fn hair(line: &Segment, along: f64) -> f64 {
    let leaving = if along == 0.0 { line.direction() } else { -line.direction() };
    let is_end = along == 0.0 || along > line.length() - TOUCH;
    if is_end { CLEAR * bearing_of(leaving) / 360.0 } else { 0.0 }
}

fn add_posts(mesh: &mut Mesh, line: &Segment, heights: &dyn Fn(f64) -> [f64; 2]) {
    for along in stations(line.length(), POST_SPACING) {
        let hair = hair(line, along);
        let [low, high] = heights(along);
        add_upright(mesh, line, along, POST + hair, [low - hair, high + hair]);
    }
}

/// Posts, balusters and two rails, over a floor that goes from one height to another.
pub(in crate::construct) fn add_railing(mesh: &mut Mesh, line: &Segment, [start, end]: [f64; 2], height: f64) {
    let length = line.length();
    let floor = |along: f64| start + (end - start) * along / length;
    add_posts(mesh, line, &|along| [floor(along) - if start == end { 0.0 } else { 0.15 }, floor(along) + height]);
    for along in stations(length, 0.14).filter(|&along| along > POST && along < length - POST) {
        add_upright(mesh, line, along, 0.012, [0.12, 0.92].map(|share| floor(along) + height * share));
    }
    for (low, high, half) in [(0.09, 0.13, 0.018), (0.91, 0.96, 0.03)] {
        let rail = [(0.0, low), (length, low), (length, high), (0.0, high)]
            .map(|(along, share)| V2::new(along, floor(along) + height * share));
        mesh.add_extrusion(line, &Region::simple(rail.to_vec()), [-half, half]);
    }
}

/// A railing's posts go down to the ground, and a fence follows it.
fn footing_shape(wall: &Wall) -> FootingShape {
    let line = wall.line();
    if wall.kind == WallKind::Fence {
        return FootingShape::Fence { line, height: wall.height.get(), lift: 0.0 };
    }
    let post = |along: f64| {
        let half = POST + hair(&line, along);
        line.frame().ring(Rect::square(V2::X * along, half))
    };
    FootingShape::Uprights(stations(line.length(), POST_SPACING).map(post).collect())
}

/// What a fence stands on at one place.
pub(in crate::construct) struct Stand {
    /// Where its posts and pickets end.
    pub ground: f64,
    /// What its height is measured from.
    pub floor: f64,
}

/// Adds the posts, pickets and lengths of rail whose middles `include` accepts.
pub(in crate::construct) fn add_fence(
    mesh: &mut Mesh,
    line: &Segment,
    height: f64,
    stand_at: &dyn Fn(V2) -> Stand,
    include: &dyn Fn(V2) -> bool,
) {
    let length = line.length();
    let included = |spacing: f64| stations(length, spacing).filter(|&along| include(line.at(along)));
    for along in included(POST_SPACING) {
        let (Stand { ground, floor }, hair) = (stand_at(line.at(along)), hair(line, along));
        add_upright(mesh, line, along, POST + hair, [ground - hair, floor + height + hair]);
    }
    for along in included(PICKET_SPACING).filter(|&along| along > 0.0 && along < length) {
        let Stand { ground, floor } = stand_at(line.at(along));
        let (foot, shoulder, tip) = (ground + 0.05 * height, floor + 0.88 * height, floor + 0.95 * height);
        let picket = [(-PICKET, foot), (PICKET, foot), (PICKET, shoulder), (0.0, tip), (-PICKET, shoulder)];
        mesh.add_extrusion(line, &Region::simple(picket.map(|(x, y)| V2::new(along + x, y)).to_vec()), [0.01, 0.028]);
    }
    let stops: Vec<f64> = stations(length, RAIL_STEP).collect();
    let steps: Vec<&[f64]> = stops.windows(2).filter(|pair| include(line.at(pair[0].midpoint(pair[1])))).collect();
    for run in steps.chunk_by(|step, next| step[1] == next[0]) {
        let stops = run.iter().map(|step| step[0]).chain([run[run.len() - 1][1]]);
        let floors: Vec<V2> = stops.map(|along| V2::new(along, stand_at(line.at(along)).floor)).collect();
        for share in [0.22, 0.68] {
            let edge = |share: f64| floors.iter().map(move |floor| *floor + V2::Y * height * share);
            let mut rail: Ring = edge(share).chain(edge(share + 0.07).rev()).collect();
            ring::tidy(&mut rail, TOUCH);
            mesh.add_extrusion(line, &Region::simple(rail), [-0.02, 0.01]);
        }
    }
}
