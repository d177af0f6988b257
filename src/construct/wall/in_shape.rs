//! A door or a window in the side of a block-out shape. It is found while the shape stands upright, and leans with it.

use super::Hole;
use super::joinery::Outline;
use super::opening::{IN_THE_WAY, Place, overlaps_any};
use crate::construct::elements::Element;
use crate::construct::kept::Job;
use crate::construct::shape::Polygons;
use crate::construct::tables::{ELEMENTS, HOLES};
use crate::construct::{Problem, buildable};
use crate::geometry::tolerance::{CLEAR, TOUCH};
use crate::geometry::{Affine, Mesh, Ray, Segment, V2, V3, lift};
use crate::lot::{Id, Opening};

/// In a shape that is thicker than this, it is a recess and not a tunnel.
const THICKEST: f64 = 4.0;
const RECESS: f64 = 0.5;
/// How far it is cut past the furthest point that was tried.
const OVERSHOOT: f64 = 0.05;
/// The most that its frame is deep, halved.
const HALF_FRAME: f64 = 0.1;

/// How a hole lies in its shape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct InShape {
    /// The shape.
    pub host: Id,
    /// From and to how far behind the hole's line the shape is cut.
    depth: [f64; 2],
    /// Takes it from the upright shape to where it is.
    pub leaning: Affine,
}

pub(super) fn host_of<'a>(job: &Job<'a>, opening: &Element) -> Option<&'a Element> {
    job.named(ELEMENTS, opening.host.filter(|host| host.is_shape)?.name)
}

fn placed(line: Segment, point: V2, across: f64) -> V3 {
    lift(line.frame().place(V2::new(point.x, across)), point.y)
}

/// How far behind a hole's line some points of its outline enter a shape and leave it. None if any misses it.
fn passages(hole: &Hole, shape: &Mesh) -> Option<Vec<[f64; 2]>> {
    let line = hole.line.chord();
    let passage = |corner: V2| {
        let ray = Ray { origin: placed(line, corner, -CLEAR), direction: lift(line.normal(), 0.0) };
        let (entry, _) = ray.hit_nearest(shape.triangles())?;
        let within = Ray { origin: ray.at(entry + TOUCH / 2.0), ..ray };
        let thickness = within.hit_nearest(shape.triangles()).map_or(0.0, |(distance, _)| distance + TOUCH / 2.0);
        Some([entry - CLEAR, entry - CLEAR + thickness])
    };
    let outline = Outline::of(hole).region(2.0 * TOUCH);
    // A round shape is thickest between the corners.
    let sides = outline.edges().flat_map(|edge| [0.0, 0.25, 0.5, 0.75].map(|share| edge.a.lerp(edge.b, share)));
    sides.chain([outline.bounds().centre()]).map(passage).collect()
}

pub(super) fn find_hole(job: &Job, element: &Element, opening: &Opening, host: &Element) {
    let refuse = |reason: &'static str| Problem::hidden(element.owner, reason).report(job, element.id);
    let face = host.entity.outer_face(host.entity.frame().place(opening.offset.get()), opening.side);
    let block = buildable(&host.entity).block(job.settings());
    let (Some(face), Some(block), Some(storey)) = (face, block, host.entity.storey()) else {
        return refuse("its shape has no side to hold it");
    };
    let wall = Segment::new(face.point, face.point + face.outward.perp()).into();
    let size = [opening.width, opening.height, opening.sill];
    let place = Place { storey, wall, point: face.point, floors: [block.floor; 2], design: opening.design, size };
    let hole = Hole::new(element, place);
    let leaning = block.leaning();
    let Some(passages) = passages(&hole, &block.upright.mesh()) else {
        refuse("it runs past the edge of the shape");
        let in_shape = Some(InShape { host: host.id, depth: [0.0; 2], leaning });
        return job.put(HOLES, job.name(), hole.bounds(), Hole { in_shape, ..hole });
    };
    let entry = passages.iter().map(|passage| passage[0]).fold(0.0, f64::max);
    let exits = || passages.iter().map(|passage| passage[1]);
    let first_exit = exits().fold(f64::INFINITY, f64::min);
    let last_exit = exits().fold(0.0, f64::max);
    let half_depth = ((first_exit - entry) / 2.0).clamp(TOUCH, HALF_FRAME);
    let end = if last_exit - entry > THICKEST { entry + RECESS } else { last_exit + OVERSHOOT };
    let sunk = entry + half_depth;
    let in_shape = Some(InShape { host: host.id, depth: [-CLEAR - sunk, end - sunk], leaning });
    let hole = Hole { line: hole.line.shifted(sunk), half_depth, in_shape, ..hole };
    let fits = !overlaps_any(&hole, &job.near_before(HOLES, hole.bounds(), job.name()));
    if !fits {
        refuse(IN_THE_WAY);
    }
    job.put(HOLES, job.name(), hole.bounds(), Hole { fits, ..hole });
}

impl Hole {
    /// Where a point of it is, if its shape is tilted.
    pub fn leaned(&self, point: V3) -> V3 {
        self.in_shape.map_or(point, |place| place.leaning.transform_point3(point))
    }

    /// The space that it takes out of an upright shape. None if it is in another, or does not fit.
    pub(in crate::construct) fn cutter_in(&self, shape: Id) -> Option<Polygons> {
        let [front, back] = self.in_shape.filter(|place| place.host == shape && self.fits)?.depth;
        let line = self.line.chord();
        let mut outline = Outline::of(self);
        // A cut in the plane of the shape's underside would leave a skin.
        if self.bottom < self.floors[0] + TOUCH {
            outline.rect.min.y -= CLEAR;
        }
        let corners: Vec<_> =
            outline.region(0.0).corners().map(|corner| (placed(line, corner, front), "", false)).collect();
        Some(Polygons::sweep(&corners, lift(line.normal(), 0.0) * (back - front), ["", ""]))
    }
}
