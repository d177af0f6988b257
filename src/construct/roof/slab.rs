//! Meshes the joined slopes.
//!
//! Guarantee: each roof's slab is closed and faces outward.

use super::edges::{self, Beside};
use super::interior::show_of;
use super::{EdgeKind, RoofBody, Slope, cap};
use crate::construct::kept::Job;
use crate::construct::part::Tag;
use crate::construct::tables::{PIECES, ROOFS, UNPAINTED_ROOFS};
use crate::construct::{Part, Surface};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Mesh, Prism, Region, Solid};
use crate::lot::{Material, Pattern};

const STEP_WALL_THICKNESS: f64 = 0.1;
/// Until `paint.rs` gives each part its own.
const UNPAINTED: Material = Pattern::PAINT.plain();

pub(in crate::construct) fn add_slab(job: &Job, body: &RoofBody) {
    let near = job.near(ROOFS, body.bounds.grown(TOUCH).column());
    let tag = Tag::new(body.owner, Surface::Roof, body.storey.level).showing(show_of(job, body));
    let mut parts = Vec::new();
    // One solid, so that no face is left inside it to show as a seam.
    let mut step_walls = Solid::default();
    for slope in &body.kept {
        add_slope(body, slope, &near, Tag { face: Some(slope.face), ..tag }, &mut parts, &mut step_walls);
    }
    // Few roofs have steps, and the rest need not be meshed again when a wall changes.
    if !step_walls.prisms().is_empty() {
        for piece in job.near(PIECES, job.bounds().grown(2.0 * TOUCH)) {
            piece.solid.prisms().iter().for_each(|wall| step_walls.subtract(wall));
        }
        let tag = Tag { surface: Surface::Wall, ..tag };
        tag.add(&mut parts, "wall-step", UNPAINTED, |mesh| mesh.add_solid(&step_walls));
    }
    job.put(UNPAINTED_ROOFS, job.name(), job.bounds(), parts);
}

fn add_slope(
    body: &RoofBody,
    slope: &Slope,
    near: &[&RoofBody],
    tag: Tag,
    parts: &mut Vec<Part>,
    step_walls: &mut Solid,
) {
    let top = body.top_of(slope);
    let (mut upper, mut fascia, mut caps) = (Mesh::default(), Mesh::default(), Vec::new());
    upper.add_lying(&slope.region, top, true);
    for stretch in edges::border(body, slope, near) {
        let line = stretch.line;
        match stretch.beside {
            Beside::Own => {}
            // What hangs below a thinner neighbour is seen from under it.
            Beside::Other { thickness } if thickness < body.makeup.thickness => {
                upper.add_side(line.a, line.b, top.raised(-thickness), top);
                fascia.add_side(line.a, line.b, slope.under, top.raised(-thickness));
            }
            Beside::Other { .. } => upper.add_side(line.a, line.b, slope.under, top),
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
    }
    tag.push(parts, &format!("slope-{}", slope.face), UNPAINTED, upper);
    tag.add(parts, "soffit", UNPAINTED, |mesh| mesh.add_lying(&slope.region, slope.under, false));
    tag.push(parts, "fascia", UNPAINTED, fascia);
    Tag { is_trim: true, ..tag }.add(parts, "cap", UNPAINTED, |mesh| cap::add(mesh, &caps, &slope.region, top));
}
