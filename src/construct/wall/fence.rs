//! Railings and fences.

use super::{Piece, Role};
use crate::construct::elements::{Elements, each};
use crate::construct::ground::FootingShape;
use crate::construct::part::Tag;
use crate::construct::{Facing, Part, Surface};
use crate::geometry::tolerance::{CLEAR, TOUCH};
use crate::geometry::{Mesh, Rect, Region, Ring, Segment, Solid, V2, bearing_of, ring};
use crate::lot::{Settings, Wall, WallKind};

const POST: f64 = 0.04;
const POST_SPACING: f64 = 2.0;
const PICKET_SPACING: f64 = 0.15;
/// Half a picket's width.
const PICKET: f64 = 0.038;
/// A fence's rails bend with the ground about this often.
const RAIL_STEP: f64 = 0.5;

pub(in crate::construct) fn add_fences(elements: &Elements, settings: &Settings, parts: &mut Vec<Part>) -> Vec<Piece> {
    let fences = each!(elements, Wall).filter(|(_, wall)| wall.kind != WallKind::Wall).map(|(element, wall)| {
        let (line, floor, height) = (wall.line(), settings.floor(wall.storey()), wall.height.get());
        let level = |_: V2| Stand { ground: floor, floor };
        Tag::new(element.owner, Surface::Wall, wall.level).add(parts, "fence", wall.material, |mesh| match wall.kind {
            // The ground builds it.
            WallKind::Fence if wall.level == 1 => {}
            WallKind::Fence => add_fence(mesh, &line, height, &level, &|_| true),
            WallKind::Railing | WallKind::Wall => add_railing(mesh, &line, [floor; 2], height),
        });
        Piece {
            owner: element.owner,
            id: element.id,
            role: Role::Open,
            storey: wall.storey(),
            floor,
            top: floor + height,
            line,
            half_width: POST,
            outline: Region::simple(line.strip([-POST, POST])),
            solid: Solid::default(),
            material: wall.material,
            coats: Default::default(),
            facing: Facing { normal: line.normal(), indoors: [false; 2] },
            outer: None,
            dressing: None,
        }
    });
    fences.collect()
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
pub(super) fn footing_shape(wall: &Wall) -> FootingShape {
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
