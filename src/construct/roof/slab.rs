//! Meshes and measures the joined slopes.
//!
//! Guarantee: each roof's slab is closed and faces outward.

use super::cap;
use super::edges::{self, Beside, Obstacles};
use super::interior::show_of;
use super::report::EdgeReport;
use super::{EdgeKind, FaceReport, Measure, RoofBody, Slope};
use crate::construct::kept::{Job, Name};
use crate::construct::part::Tag;
use crate::construct::room::{self, Room, RoomKind};
use crate::construct::tables::{ELEMENTS, MEASURES, PIECES, PIERCINGS, ROOFS, UNPAINTED_ROOFS};
use crate::construct::{Part, Surface};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Mesh, Prism, Region, Segment, Solid, V2, bearing_of, pitch_of, ring};
use crate::lot::{Entity, Material, Pattern};

const STEP_WALL_THICKNESS: f64 = 0.1;
/// Until `paint.rs` gives each part its own.
const UNPAINTED: Material = Pattern::PAINT.plain();

pub(in crate::construct) fn add_slab(job: &Job, body: &RoofBody) {
    let (space, column) = (job.bounds().grown(2.0 * TOUCH), body.bounds.grown(TOUCH).column());
    let (near, piercings) = (job.near(ROOFS, column), job.near(PIERCINGS, column));
    let neighbours: Vec<(&RoofBody, &Slope)> =
        near.iter().flat_map(|&other| other.kept.iter().map(move |slope| (other, slope))).collect();
    let passing = |is_chimney: bool| {
        piercings.iter().filter(move |piercing| piercing.is_chimney == is_chimney).map(|piercing| &piercing.space)
    };

    let walls: Vec<&Prism> = job.near(PIECES, space).into_iter().flat_map(|piece| piece.solid.prisms()).collect();
    let rooms = room::drawn_near(job, space).into_iter().filter(|room| room.kind == RoomKind::Ceiled);
    let volumes: Vec<Prism> = rooms.map(Room::volume).collect();
    let attics = near.iter().flat_map(|other| &other.attic);
    let slabs = near.iter().filter(|other| !other.is(body)).flat_map(|other| other.slabs());
    let slabs: Vec<Prism> = slabs.map(|slab| Prism { bottom: slab.bottom.raised(-2.0 * TOUCH), ..slab }).collect();
    let obstacles = Obstacles {
        walls: volumes.iter().chain(passing(true)).chain(attics).chain(walls.iter().copied()).collect(),
        unmeasured: slabs.iter().chain(passing(false)).collect(),
    };

    let (tag, mut parts) = (Tag::new(body.owner, Surface::Roof, body.storey.level), Vec::new());
    let mut measure =
        mesh_and_measure(body, &neighbours, &obstacles, &walls, tag.showing(show_of(job, body)), &mut parts);
    measure.assumed = is_assumed(job, body);
    job.put(MEASURES, job.name(), job.bounds(), measure);
    job.put(UNPAINTED_ROOFS, job.name(), job.bounds(), parts);
}

fn is_assumed(job: &Job, body: &RoofBody) -> bool {
    let owner = || job.named(ELEMENTS, Name::of_element(body.owner, body.owner)).map(|element| &element.entity);
    body.owner != body.id && matches!(owner(), Some(Entity::Building(building)) if building.roof_assumed)
}

fn mesh_and_measure(
    body: &RoofBody,
    neighbours: &[(&RoofBody, &Slope)],
    obstacles: &Obstacles,
    walls: &[&Prism],
    tag: Tag,
    parts: &mut Vec<Part>,
) -> Measure {
    let mut measure = Measure { roof: body.owner, host: body.host, ..Measure::default() };
    // One solid, so that no face is left inside it to show as a seam.
    let mut step_walls = Solid::default();
    for slope in &body.kept {
        let (top, tag) = (body.top_of(slope), Tag { face: Some(slope.face), ..tag });
        let reach = slope.region.bounds().grown(TOUCH);
        let neighbours: Vec<_> =
            neighbours.iter().copied().filter(|(_, other)| other.region.bounds().touches(&reach)).collect();
        let obstacles = obstacles.near(reach);
        let (mut fascia, mut closers, mut caps) = (Mesh::default(), Mesh::default(), Vec::new());
        for stretch in slope.region.edges().flat_map(|edge| edges::stretches(edge, body, slope, &neighbours)) {
            let (line, is_shared) = (stretch.line, matches!(stretch.beside, Beside::Own | Beside::Other { .. }));
            match stretch.beside {
                Beside::Own => {}
                // What hangs below a thinner neighbour is seen from under it.
                Beside::Other { thickness } if thickness < body.makeup.thickness => {
                    closers.add_side(line.a, line.b, top.raised(-thickness), top);
                    fascia.add_side(line.a, line.b, slope.under, top.raised(-thickness));
                }
                Beside::Other { .. } => closers.add_side(line.a, line.b, slope.under, top),
                Beside::Step(_) | Beside::Nothing => fascia.add_side(line.a, line.b, slope.under, top),
            }
            if let Beside::Step(lower) = stretch.beside {
                let region = Region::simple(line.strip([0.0, STEP_WALL_THICKNESS]))
                    .intersection(&slope.region)
                    .intersection(&body.footprint);
                step_walls.add(Prism { region, bottom: lower.under.along(&line), top: slope.under });
            }
            if matches!(stretch.kind, Some(EdgeKind::Ridge | EdgeKind::Hip)) {
                caps.push(line);
            }
            let kinds = if is_shared {
                stretch.kind.map(|kind| (line, kind)).into_iter().collect()
            } else {
                edges::open_kinds(line, top, &obstacles)
            };
            let report = |(line, kind): (Segment, EdgeKind)| EdgeReport {
                kind,
                from: top.point(line.a).into(),
                to: top.point(line.b).into(),
                is_shared,
            };
            measure.edges.extend(kinds.into_iter().map(report));
        }
        measure.faces.extend(slope.region.shapes().iter().map(|shape| face_report(body, slope, shape)));

        tag.add(parts, &format!("slope-{}", slope.face), UNPAINTED, |mesh| {
            mesh.add_lying(&slope.region, top, true);
            mesh.append(&closers);
        });
        tag.add(parts, "soffit", UNPAINTED, |mesh| mesh.add_lying(&slope.region, slope.under, false));
        tag.push(parts, "fascia", UNPAINTED, fascia);
        Tag { is_trim: true, ..tag }.add(parts, "cap", UNPAINTED, |mesh| cap::add(mesh, &caps, &slope.region, top));
    }
    walls.iter().for_each(|wall| step_walls.subtract(wall));
    Tag { surface: Surface::Wall, ..tag }.add(parts, "wall-step", UNPAINTED, |mesh| mesh.add_solid(&step_walls));
    measure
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
