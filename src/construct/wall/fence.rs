//! Railings and fences.

use super::{Piece, Role};
use crate::construct::elements::{Elements, each};
use crate::construct::ground::FootingShape;
use crate::construct::part::Tag;
use crate::construct::{Facing, Part, Surface};
use crate::geometry::tolerance::{CLEAR, TOUCH};
use crate::geometry::{Mesh, Rect, Region, Segment, Solid, V2, bearing_of};
use crate::lot::{Settings, Wall, WallKind};

const POST: f64 = 0.04;
const POST_SPACING: f64 = 2.0;
const PICKET_SPACING: f64 = 0.15;
/// Half a picket's width.
const PICKET: f64 = 0.038;
/// The distances of a picket's two faces from the fence's line.
const PICKET_FACES: [f64; 2] = [0.01, 0.028];
/// How far above its floor a picket starts, as a share of the fence's height.
const PICKET_FOOT: f64 = 0.05;

pub(in crate::construct) fn add_fences(elements: &Elements, settings: &Settings, parts: &mut Vec<Part>) -> Vec<Piece> {
    let fences = each!(elements, Wall).filter(|(_, wall)| wall.kind != WallKind::Wall).map(|(element, wall)| {
        let (line, floor, height) = (wall.line(), settings.floor(wall.storey()), wall.height.get());
        Tag::new(element.owner, Surface::Wall, wall.level).add(parts, "fence", wall.material, |mesh| match wall.kind {
            WallKind::Fence => add_pickets(mesh, &line, floor, height),
            _ => add_railing(mesh, &line, [floor; 2], height),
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

fn picket_stations(length: f64) -> impl Iterator<Item = f64> {
    stations(length, PICKET_SPACING).filter(move |&along| along > 0.0 && along < length)
}

/// Its posts go down to the ground, and so do a fence's pickets.
pub(super) fn footing_shape(wall: &Wall) -> FootingShape {
    let line = wall.line();
    let upright =
        |along: f64, half: f64, across: [f64; 2]| line.frame().ring(Rect::new([along - half, along + half], across));
    let post = |along: f64| {
        let half = POST + hair(&line, along);
        upright(along, half, [-half, half])
    };
    let posts = stations(line.length(), POST_SPACING).map(post).collect();
    if wall.kind != WallKind::Fence {
        return FootingShape::Uprights(posts);
    }
    let pickets = picket_stations(line.length()).map(|along| upright(along, PICKET, PICKET_FACES)).collect();
    FootingShape::Fence { posts, pickets, clearance: wall.height.get() * PICKET_FOOT }
}

fn add_pickets(mesh: &mut Mesh, line: &Segment, floor: f64, height: f64) {
    let length = line.length();
    add_posts(mesh, line, &|_| [floor, floor + height]);
    for share in [0.22, 0.68] {
        mesh.add_extrusion(
            line,
            &Rect::new([0.0, length], [floor + height * share, floor + height * (share + 0.07)]).into(),
            [-0.02, 0.01],
        );
    }
    for along in picket_stations(length) {
        let picket = [(-PICKET, PICKET_FOOT), (PICKET, PICKET_FOOT), (PICKET, 0.88), (0.0, 0.95), (-PICKET, 0.88)];
        mesh.add_extrusion(
            line,
            &Region::simple(picket.map(|(x, share)| V2::new(along + x, floor + height * share)).to_vec()),
            PICKET_FACES,
        );
    }
}
