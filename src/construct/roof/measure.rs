//! Measures the joined slopes. No mesh needs this, so an edit does not wait for it.

use super::edges::{self, Obstacles};
use super::report::EdgeReport;
use super::{EdgeKind, FaceReport, Measure, RoofBody, Slope};
use crate::construct::kept::{Job, Name};
use crate::construct::room::{self, Room, RoomKind};
use crate::construct::tables::{ELEMENTS, MEASURES, PIECES, PIERCINGS, ROOFS};
use crate::geometry::tolerance::{PROBE, TOUCH};
use crate::geometry::{PickByNumber, Prism, Region, Segment, V2, V3, bearing_of, pitch_of, ring};
use crate::lot::Entity;

/// A stretch of a slope's border that counts as an edge.
pub(super) struct SlopeEdge<'a> {
    pub slope: &'a Slope,
    /// With the slope on its normal's side.
    pub line: Segment,
    pub kind: EdgeKind,
    /// Whether another slope meets it there, which lists it too.
    pub is_shared: bool,
}

/// Every edge of the roof that a job is for.
pub(super) fn edges_of<'a>(job: &Job, body: &'a RoofBody) -> Vec<SlopeEdge<'a>> {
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
    body.kept.iter().flat_map(|slope| slope_edges(body, slope, &near, &obstacles)).collect()
}

pub(in crate::construct) fn measure(job: &Job, body: &RoofBody) {
    let roof = body.owner;
    let host = body.host;
    let level = body.storey.level;
    let mut measure = Measure { roof, host, level, assumed: is_assumed(job, body), ..Measure::default() };
    let corners = body.kept.iter().flat_map(|slope| slope.region.corners().map(|at| body.top_of(slope).point(at)));
    measure.peak = corners.max_by_number(|corner| corner.y);
    let buried = buried_strips(job, body);
    for (_, facets) in body.kept_by_face() {
        match facets[..] {
            [slope] if slope.skin.is_none() => {
                // Rounding can leave a speck of a slope, or a hair.
                let shapes = slope
                    .region
                    .shapes()
                    .iter()
                    .filter(|shape| ring::area(&shape[0]) > TOUCH * ring::perimeter(&shape[0]));
                let shapes = shapes.filter(|shape| {
                    !buried.iter().any(|(face, strip)| *face == slope.face && strip.shapes()[0] == **shape)
                });
                measure.faces.extend(shapes.map(|shape| face_report(body, slope, shape)));
            }
            _ => measure.faces.push(curved_report(body, &facets)),
        }
    }
    for face in &mut measure.faces {
        face.azimuth = face.azimuth.map(|bearing| job.settings().true_bearing(bearing));
    }
    for SlopeEdge { slope, line, kind, is_shared } in edges_of(job, body) {
        if buried.iter().any(|(face, strip)| *face == slope.face && strip.edge_distance(line.middle()) < PROBE) {
            continue;
        }
        let [from, to] = [line.a, line.b].map(|end| body.top_of(slope).point(end).into());
        measure.edges.push(EdgeReport { kind, from, to, is_shared, is_pitched: slope.under.gradient != V2::ZERO });
    }
    job.put(MEASURES, job.name(), job.bounds(), measure);
}

/// Where a porch's roof passes through the eave of the house, a strip of it comes out again between that eave and the
/// wall. Nobody covers or flashes it. Each comes with the number of its slope.
fn buried_strips(job: &Job, body: &RoofBody) -> Vec<(u64, Region)> {
    const WIDEST: f64 = 0.12;
    const MOST_HEADROOM: f64 = 0.3;
    let mut strips = Vec::new();
    for slope in body.kept.iter().filter(|slope| slope.skin.is_none() && slope.region.shapes().len() > 1) {
        let is_narrow = |piece: &Region| 2.0 * piece.area() < WIDEST * ring::perimeter(&piece.shapes()[0][0]);
        for piece in slope.region.pieces().filter(|piece| !piece.is_empty() && is_narrow(piece)) {
            let others = job.near(ROOFS, piece.bounds().column()).into_iter().filter(|other| !other.is(body));
            let at = piece.inner_point();
            let mut over = others.flat_map(|other| &other.kept).filter(|other| other.region.contains(at));
            if over.any(|other| (-TOUCH..MOST_HEADROOM).contains(&(other.under - body.top_of(slope)).at(at))) {
                strips.push((slope.face, piece));
            }
        }
    }
    strips
}

fn is_assumed(job: &Job, body: &RoofBody) -> bool {
    let owner = || job.named(ELEMENTS, Name::of_element(body.owner, body.owner)).map(|element| &element.entity);
    body.owner != body.id && matches!(owner(), Some(Entity::Building(building)) if building.roof_assumed)
}

fn slope_edges<'a>(body: &RoofBody, slope: &'a Slope, near: &[&RoofBody], obstacles: &Obstacles) -> Vec<SlopeEdge<'a>> {
    let (top, obstacles) = (body.top_of(slope), obstacles.near(slope.region.bounds().grown(TOUCH)));
    let mut reports = Vec::new();
    for stretch in edges::border(body, slope, near) {
        let is_shared = stretch.is_shared();
        let mut report = |line: Segment, kind: EdgeKind| reports.push(SlopeEdge { slope, line, kind, is_shared });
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
        curved: false,
        assumed: false,
    }
}

/// One entry for all the facets of a curved slope, with their mean pitch.
fn curved_report(body: &RoofBody, facets: &[&Slope]) -> FaceReport {
    /// A slope that goes nearly all the way round faces no way more than this share of its area.
    const LEAST_LEAN: f64 = 0.1;
    let mut area = 0.0;
    let mut pitches = 0.0;
    let mut downhill = V2::ZERO;
    for facet in facets {
        let own = facet.region.area() / facet.under.normal().y;
        area += own;
        pitches += own * pitch_of(facet.under.gradient.length());
        downhill -= own * facet.under.gradient.normalize_or_zero();
    }
    FaceReport {
        roof: body.owner,
        face: facets[0].face,
        area,
        pitch: pitches / area,
        azimuth: (downhill.length() > LEAST_LEAN * area).then(|| bearing_of(downhill)),
        rings: outlines(body, facets),
        curved: true,
        assumed: false,
    }
}

/// The loops round some facets, anticlockwise seen from above and the longest first.
fn outlines(body: &RoofBody, facets: &[&Slope]) -> Vec<Vec<[f64; 3]>> {
    let mut loose: Vec<[V3; 2]> = Vec::new();
    for facet in facets {
        let (top, reach) = (body.top_of(facet), facet.region.bounds().grown(TOUCH));
        let near: Vec<&&Slope> = facets.iter().filter(|other| other.region.bounds().touches(&reach)).collect();
        for edge in facet.region.edges() {
            let seams = near.iter().flat_map(|other| other.region.spans(&edge.shifted(-PROBE))).collect();
            let open = edge.gaps(seams, 20.0 * TOUCH).into_iter().map(|span| edge.stretch(span));
            loose.extend(open.map(|line| [top.point(line.b), top.point(line.a)]));
        }
    }
    let mut rings = Vec::new();
    while let Some([start, mut reached]) = loose.pop() {
        let mut ring = vec![start.to_array()];
        loop {
            let gap = |index: &usize| loose[*index][0].distance(reached);
            let nearest = (0..loose.len()).min_by_number(gap);
            let Some(next) = nearest.filter(|next| gap(next) < start.distance(reached)) else { break };
            ring.push(reached.to_array());
            reached = loose.swap_remove(next)[1];
        }
        rings.extend((ring.len() >= 3).then_some(ring));
    }
    rings.sort_by_key(|ring| std::cmp::Reverse(ring.len()));
    rings
}
