//! Mitred bands inside some of a ring's edges, found without a polygon sweep.

use super::tolerance::ON_LINE;
use super::{Region, Ring, Segment, V2, ring};

/// How many widths a mitre may reach past the end of its edge.
pub const MITRE_LIMIT: f64 = 2.0;

/// One edge of the ring, moved inward by its band's width.
struct Inset {
    edge: usize,
    width: f64,
    line: Segment,
}

/// `widths` has one entry for each edge, and 0 where there is no band. None where only a sweep can tell.
pub fn inside(outline: &Ring, widths: &[f64]) -> Option<Region> {
    let mut insets = Vec::with_capacity(outline.len());
    for (edge, line) in ring::edges(outline).enumerate() {
        let width = widths[edge];
        insets.push(Inset { edge, width, line: if width > 0.0 { line.shifted(width) } else { line } });
    }
    let core = loop {
        if insets.len() < 3 {
            return ring::is_convex(outline).then(|| Region::simple(outline.clone()));
        }
        let core = corners(&insets, outline)?;
        match first_to_vanish(&insets, &core) {
            Some(index) => insets.remove(index),
            None => break core,
        };
    };
    let is_sound =
        ring::edges(&core).zip(&insets).all(|(side, inset)| inset.width == 0.0 || fits(side, inset, outline));
    if !is_sound || !(ring::is_convex(outline) || ring::is_simple(&core)) {
        return None;
    }
    between(outline, &core, &insets)
}

/// Where each inset starts.
fn corners(insets: &[Inset], outline: &Ring) -> Option<Ring> {
    let mut corners = Ring::with_capacity(insets.len());
    let mut before = insets.last()?;
    for after in insets {
        corners.push(if before.width + after.width > 0.0 {
            // Edges that lost what lay between them must still turn inward to meet.
            let is_next = (before.edge + 1) % outline.len() == after.edge;
            let turn = (before.line.b - before.line.a).perp_dot(after.line.b - after.line.a);
            let [share, _] = before.line.line_crossing(&after.line).filter(|_| is_next || turn > 0.0)?;
            before.line.a.lerp(before.line.b, share)
        } else {
            Some(after.line.a).filter(|&corner| corner == before.line.b)?
        });
        before = after;
    }
    Some(corners)
}

/// Of the insets that their neighbours have turned back to front, the one that this happened to first.
fn first_to_vanish(insets: &[Inset], core: &Ring) -> Option<usize> {
    let mut first = None;
    let mut least = 0.0;
    for (index, side) in ring::edges(core).enumerate() {
        let run = insets[index].line.b - insets[index].line.a;
        let left = (side.b - side.a).dot(run) / run.length_squared();
        if left <= least {
            (first, least) = (Some(index), left);
        }
    }
    first
}

/// Whether a band's inner side keeps to the mitre limit, and inside the outline.
fn fits(side: Segment, Inset { width, line, .. }: &Inset, outline: &Ring) -> bool {
    let (run, reach) = (line.direction(), MITRE_LIMIT * width);
    let inner = Segment::new(side.a + run * ON_LINE, side.b - run * ON_LINE);
    (line.a - side.a).dot(run) < reach
        && (side.b - line.b).dot(run) < reach
        && ring::contains(outline, side.middle())
        && ring::edges(outline).all(|edge| edge.crossing(&inner).is_none())
}

/// What lies between the outline and the core: one shape for each run of bands.
fn between(outline: &Ring, core: &[V2], insets: &[Inset]) -> Option<Region> {
    let count = insets.len();
    let mut shapes = Vec::new();
    let start = insets.iter().position(|inset| inset.width == 0.0)?;
    let mut last = start;
    for step in start + 1..=start + count {
        if insets[step % count].width > 0.0 {
            continue;
        }
        if step > last + 1 {
            let (from, to) = (insets[last % count].edge, insets[step % count].edge);
            let mut band = Ring::with_capacity(outline.len() + count);
            for along in 0..=(to + outline.len() - from - 1) % outline.len() {
                band.push(outline[(from + 1 + along) % outline.len()]);
            }
            for back in (last + 1..=step).rev() {
                band.push(core[back % count]);
            }
            shapes.push(vec![band]);
        }
        last = step;
    }
    Some(Region::from_shapes(shapes))
}
