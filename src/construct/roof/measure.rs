//! Measures the joined slopes. No mesh needs this, so an edit does not wait for it.

use super::edges::{self, Obstacles};
use super::report::EdgeReport;
use super::{EdgeKind, FaceReport, Measure, RoofBody, Slope};
use crate::construct::kept::{Job, Name};
use crate::construct::room::{self, Room, RoomKind};
use crate::construct::tables::{ELEMENTS, MEASURES, PIECES, PIERCINGS, ROOFS};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Prism, Segment, V2, bearing_of, pitch_of, ring};
use crate::lot::Entity;

pub(in crate::construct) fn measure(job: &Job, body: &RoofBody) {
    let (space, column) = (job.bounds().grown(2.0 * TOUCH), body.bounds.grown(TOUCH).column());
    let (near, piercings) = (job.near(ROOFS, column), job.near(PIERCINGS, column));
    let passing = |is_chimney: bool| {
        piercings.iter().filter(move |piercing| piercing.is_chimney == is_chimney).map(|piercing| &piercing.space)
    };
    let walls = job.near(PIECES, space).into_iter().flat_map(|piece| piece.solid.prisms());
    let rooms = room::drawn_near(job, space).into_iter().filter(|room| room.kind == RoomKind::Ceiled);
    let volumes: Vec<Prism> = rooms.map(Room::volume).collect();
    let attics = near.iter().flat_map(|other| &other.attic);
    let slabs = near.iter().filter(|other| !other.is(body)).flat_map(|other| other.slabs());
    let slabs: Vec<Prism> = slabs.map(|slab| Prism { bottom: slab.bottom.raised(-2.0 * TOUCH), ..slab }).collect();
    let obstacles = Obstacles {
        walls: volumes.iter().chain(passing(true)).chain(attics).chain(walls).collect(),
        unmeasured: slabs.iter().chain(passing(false)).collect(),
    };

    let mut measure =
        Measure { roof: body.owner, host: body.host, assumed: is_assumed(job, body), ..Measure::default() };
    for slope in &body.kept {
        measure.faces.extend(slope.region.shapes().iter().map(|shape| face_report(body, slope, shape)));
        measure.edges.extend(edge_reports(body, slope, &near, &obstacles));
    }
    job.put(MEASURES, job.name(), job.bounds(), measure);
}

fn is_assumed(job: &Job, body: &RoofBody) -> bool {
    let owner = || job.named(ELEMENTS, Name::of_element(body.owner, body.owner)).map(|element| &element.entity);
    body.owner != body.id && matches!(owner(), Some(Entity::Building(building)) if building.roof_assumed)
}

fn edge_reports(body: &RoofBody, slope: &Slope, near: &[&RoofBody], obstacles: &Obstacles) -> Vec<EdgeReport> {
    let (top, obstacles) = (body.top_of(slope), obstacles.near(slope.region.bounds().grown(TOUCH)));
    let mut reports = Vec::new();
    for stretch in edges::border(body, slope, near) {
        let is_shared = stretch.is_shared();
        let mut report = |line: Segment, kind: EdgeKind| {
            reports.push(EdgeReport { kind, from: top.point(line.a).into(), to: top.point(line.b).into(), is_shared });
        };
        if !is_shared {
            edges::open_kinds(stretch.line, top, &obstacles).into_iter().for_each(|(line, kind)| report(line, kind));
        } else if let Some(kind) = stretch.kind {
            report(stretch.line, kind);
        }
    }
    reports
}

fn face_report(body: &RoofBody, slope: &Slope, shape: &[Vec<V2>]) -> FaceReport {
    let (top, gradient) = (body.top_of(slope), slope.under.gradient);
    FaceReport {
        roof: body.owner,
        face: slope.face,
        area: shape.iter().map(|ring| ring::area(ring)).sum::<f64>() / top.normal().y,
        pitch: (pitch_of(gradient.length()) * 1e9).round() / 1e9,
        azimuth: (gradient != V2::ZERO).then(|| bearing_of(-gradient)),
        rings: shape.iter().map(|ring| ring.iter().rev().map(|&corner| top.point(corner).into()).collect()).collect(),
        assumed: false,
    }
}
