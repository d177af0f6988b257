//! Ridge and hip caps. Each slope carries its own half, so that caps meet wherever slopes do.

use crate::geometry::tolerance::PROBE;
use crate::geometry::{Mesh, Plane, Prism, Region, Ring, Segment, V2, ring};
use crate::lot::{Material, Pattern};

/// How far a cap reaches down each slope.
const REACH: f64 = 0.14;
const HEIGHT: f64 = 0.035;

/// The covering's colour, a little darker.
pub(super) fn material(covering: Material) -> Material {
    Material {
        pattern: Pattern::Concrete,
        tint: Some(covering.colour().map(|channel| (f64::from(channel) * 0.86) as u8)),
    }
}

pub(super) fn add(mesh: &mut Mesh, lines: &[Segment], slope: &Region, top: Plane) {
    if lines.is_empty() {
        return;
    }
    let width = |line: &Segment| REACH / V2::new(top.gradient.dot(line.normal()), 1.0).length();
    let strip = |line: &Segment| {
        line.stretch([-2.0 * width(line), line.length() + 2.0 * width(line)]).strip([-width(line), width(line)])
    };
    let region = mitred(lines, slope, &width)
        .unwrap_or_else(|| slope.within_rings(&lines.iter().map(strip).collect::<Vec<_>>()));
    mesh.add_prism(&Prism { region, bottom: top, top: top.raised(HEIGHT) });
}

/// The usual case needs no booleans: runs of whole edges, none so short that its mitres meet.
fn mitred(lines: &[Segment], slope: &Region, width: &dyn Fn(&Segment) -> f64) -> Option<Region> {
    let edges: Vec<Segment> = ring::edges(slope.lone_ring()?).collect();
    let is_capped =
        |edge: &Segment| lines.iter().any(|line| line.a.distance(edge.a) < PROBE && line.b.distance(edge.b) < PROBE);
    let widths: Vec<f64> = edges.iter().map(|edge| if is_capped(edge) { width(edge) } else { 0.0 }).collect();
    let start = widths.iter().position(|&width| width == 0.0)?;
    if widths.iter().filter(|&&width| width > 0.0).count() != lines.len() {
        return None;
    }
    let (mut bands, mut outer, mut inner) = (Vec::new(), Ring::new(), Ring::new());
    for step in 0..edges.len() {
        let [before, after] = [step, step + 1].map(|step| (start + step) % edges.len());
        if widths[before] + widths[after] == 0.0 {
            continue;
        }
        let (mine, theirs) = (edges[before].shifted(widths[before]), edges[after].shifted(widths[after]));
        let [share, _] = mine.line_crossing(&theirs).filter(|shares| shares[0] > 0.5 && shares[1] < 0.5)?;
        let corner = mine.a.lerp(mine.b, share);
        let is_convex = (mine.b - mine.a).perp_dot(theirs.b - theirs.a) > 0.0;
        let is_inside = is_convex || (widths[before] * widths[after] > 0.0 && slope.contains(corner));
        if !is_inside || corner.distance(edges[after].a) > 4.0 * REACH {
            return None;
        }
        outer.push(edges[after].a);
        inner.push(corner);
        if widths[after] == 0.0 {
            outer.extend(inner.drain(..).rev());
            bands.push(vec![std::mem::take(&mut outer)]);
        }
    }
    // Where the slope narrows, a band would run out over another of its edges.
    let is_clear = |band: &Ring| slope.corners().all(|corner| band.contains(&corner) || !ring::contains(band, corner));
    bands.iter().all(|band| is_clear(&band[0])).then(|| Region::from_shapes(bands))
}
