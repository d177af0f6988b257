//! Meshes and measures the joined slopes.
//!
//! Guarantee: each roof's slab is closed and faces outward.

use super::cap;
use super::edges::{self, Beside, Obstacles};
use super::fixture::Piercings;
use super::report::EdgeReport;
use super::{EdgeKind, FaceReport, Measure, RoofBody, Slope};
use crate::construct::part::Tag;
use crate::construct::room::{Room, RoomKind};
use crate::construct::wall::Piece;
use crate::construct::{Part, Show, Surface};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Mesh, Prism, Region, Segment, Solid, V2, bearing_of, pitch_of, ring};

const STEP_WALL_THICKNESS: f64 = 0.1;

pub(in crate::construct) fn add_slabs(
    bodies: &[RoofBody],
    rooms: &[Room],
    walls: &[Piece],
    piercings: &Piercings,
    parts: &mut Vec<Part>,
) -> Vec<Measure> {
    let volumes: Vec<Prism> = rooms.iter().filter(|room| room.kind == RoomKind::Ceiled).map(Room::volume).collect();
    let solid = volumes.iter().chain(&piercings.chimneys).chain(bodies.iter().flat_map(|body| &body.attic));
    let solid: Vec<&Prism> = solid.chain(walls.iter().flat_map(|piece| piece.solid.prisms())).collect();
    let measure = |body: &RoofBody| {
        let near = || bodies.iter().filter(|other| other.bounds.touches(&body.bounds));
        let neighbours: Vec<(&RoofBody, &Slope)> =
            near().flat_map(|other| other.kept.iter().map(move |slope| (other, slope))).collect();
        let slabs = near().filter(|other| other.id != body.id).flat_map(RoofBody::slabs);
        let slabs = slabs.map(|slab| Prism { bottom: slab.bottom.raised(-2.0 * TOUCH), ..slab });
        let obstacles = Obstacles {
            walls: solid
                .iter()
                .copied()
                .filter(|prism| prism.region.bounds().touches(&body.bounds.grown(TOUCH)))
                .collect(),
            unmeasured: slabs.chain(piercings.skylights.iter().cloned()).collect(),
        };
        add_slab(
            body,
            &neighbours,
            &obstacles,
            walls,
            Tag::new(body.owner, Surface::Roof, body.storey.level).showing(show_of(body, rooms)),
            parts,
        )
    };
    bodies.iter().map(measure).collect()
}

pub(super) fn show_of(body: &RoofBody, rooms: &[Room]) -> Show {
    let is_under =
        |room: &Room| room.is_roof_room() && room.storey == body.storey && room.region.may_overlap(&body.footprint);
    if !body.encloses() || rooms.iter().any(is_under) { Show::Lid } else { Show::Always }
}

fn add_slab(
    body: &RoofBody,
    neighbours: &[(&RoofBody, &Slope)],
    obstacles: &Obstacles,
    walls: &[Piece],
    tag: Tag,
    parts: &mut Vec<Part>,
) -> Measure {
    let mut measure = Measure { roof: body.owner, host: body.host, ..Measure::default() };
    // One solid, so that no face is left inside it to show as a seam.
    let mut step_walls = Solid::default();
    for slope in &body.kept {
        let (top, tag) = (body.top_of(slope), Tag { face: Some(slope.face), ..tag });
        let (mut fascia, mut closers, mut caps) = (Mesh::default(), Mesh::default(), Vec::new());
        for stretch in slope.region.edges().flat_map(|edge| edges::stretches(edge, body, slope, neighbours)) {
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
                edges::open_kinds(line, top, obstacles)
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

        let name = format!("slope-{}", slope.face);
        let (makeup, covering) = (&body.makeup, body.makeup.painted(&name, body.makeup.material));
        tag.add(parts, &name, covering, |mesh| {
            mesh.add_lying(&slope.region, top, true);
            mesh.append(&closers);
        });
        tag.add(parts, "soffit", makeup.painted("soffit", makeup.trim), |mesh| {
            mesh.add_lying(&slope.region, slope.under, false)
        });
        tag.push(parts, "fascia", makeup.painted("fascia", makeup.trim), fascia);
        Tag { is_trim: true, ..tag }
            .add(parts, "cap", cap::material(covering), |mesh| cap::add(mesh, &caps, &slope.region, top));
    }
    walls.iter().flat_map(|piece| piece.solid.prisms()).for_each(|wall| step_walls.subtract(wall));
    let material = body.makeup.painted("wall-step", body.makeup.wall_material);
    Tag { surface: Surface::Wall, ..tag }.add(parts, "wall-step", material, |mesh| mesh.add_solid(&step_walls));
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
