//! Meshes the joined slopes.
//!
//! Guarantee: each roof's slab is closed and faces outward.

use super::edges::{self, Beside};
use super::interior::show_of;
use super::{EdgeKind, RoofBody, Slope, cap, steps};
use crate::construct::Surface;
use crate::construct::kept::Job;
use crate::construct::part::Tag;
use crate::construct::tables::{ROOFS, UNPAINTED_ROOFS};
use crate::geometry::Mesh;
use crate::geometry::tolerance::TOUCH;
use crate::lot::{Material, Pattern};

/// Until `paint.rs` gives each part its own.
const UNPAINTED: Material = Pattern::PAINT.plain();

/// Those of one slope, with all its facets.
#[derive(Default)]
struct Meshes {
    upper: Mesh,
    soffit: Mesh,
    fascia: Mesh,
    caps: Mesh,
}

pub(in crate::construct) fn add_slab(job: &Job, body: &RoofBody) {
    let near = job.near(ROOFS, body.bounds.grown(TOUCH).column());
    let tag = Tag::new(body.owner, Surface::Roof, body.storey.level).showing(show_of(job, body));
    let mut parts = Vec::new();
    for (face, facets) in body.kept_by_face() {
        let mut meshes = Meshes::default();
        let tag = Tag { face: Some(face), ..tag };
        facets.into_iter().for_each(|slope| add_slope(body, slope, &near, &mut meshes));
        tag.push(&mut parts, &format!("slope-{face}"), UNPAINTED, meshes.upper);
        tag.push(&mut parts, "soffit", UNPAINTED, meshes.soffit);
        tag.push(&mut parts, "fascia", UNPAINTED, meshes.fascia);
        Tag { is_trim: true, ..tag }.push(&mut parts, "cap", UNPAINTED, meshes.caps);
    }
    let step_walls = steps::step_walls(job, body, &near);
    Tag { surface: Surface::Wall, ..tag }.add(&mut parts, "wall-step", UNPAINTED, |mesh| mesh.add_solid(&step_walls));
    job.put(UNPAINTED_ROOFS, job.name(), job.bounds(), parts);
}

fn add_slope(body: &RoofBody, slope: &Slope, near: &[&RoofBody], meshes: &mut Meshes) {
    let top = body.top_of(slope);
    let Meshes { upper, soffit, fascia, caps } = meshes;
    if let Some(skin) = &slope.skin {
        skin.add_top(upper, slope, top);
        skin.add_underside(soffit, slope);
    } else {
        upper.add_lying(&slope.region, top, true);
        soffit.add_lying(&slope.region, slope.under, false);
    }
    let mut capped = Vec::new();
    let mut open = Vec::new();
    let mut boards = Mesh::default();
    for stretch in edges::border(body, slope, near) {
        let line = stretch.line;
        match stretch.beside {
            Beside::Own => {}
            // What hangs below a thinner neighbour is seen from under it.
            Beside::Other { thickness } if thickness < body.makeup.thickness => {
                upper.add_side(line.a, line.b, top.raised(-thickness), top);
                boards.add_side(line.a, line.b, slope.under, top.raised(-thickness));
            }
            Beside::Other { .. } => upper.add_side(line.a, line.b, slope.under, top),
            Beside::Step | Beside::Crack | Beside::Nothing => boards.add_side(line.a, line.b, slope.under, top),
        }
        if matches!(stretch.kind, Some(EdgeKind::Ridge | EdgeKind::Hip)) {
            capped.push(line);
        } else if !stretch.is_shared() {
            open.push(line);
        }
    }
    if let Some(round) = slope.skin.as_ref().and_then(|skin| skin.round) {
        round.round_off(&mut boards);
    }
    fascia.append(&boards);
    cap::add(caps, &capped, &open, &slope.region, top);
}
