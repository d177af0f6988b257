//! Roofs over any outline, from the weighted straight skeleton.

use super::follow::GroundPlan;
use super::{BareRoof, OutlineEdge, Rim, RoofBody, Slope, cover_for, eaves, makeup_of};
use crate::construct::elements::Element;
use crate::geometry::tolerance::{ON_LINE, TOUCH};
use crate::geometry::{Plane, Region, Ring, Segment, gradient_of, ring, skeleton};
use crate::lot::{AutoRoof, Milli, Settings};

/// The roof, and what had to be changed to build it.
pub(super) fn body(
    element: &Element,
    roof: &AutoRoof,
    plan: &GroundPlan,
    settings: &Settings,
) -> Result<(RoofBody, Option<&'static str>), String> {
    let floor = settings.floor(roof.storey()) + roof.elevation.get();
    let spring = floor + roof.knee.get();
    let whole = Region::from_shapes(vec![plan.rings.clone()]);
    let footprint = whole.minus(&plan.covered);
    let asked = edges_of(roof, plan);
    let (edges, slopes, note) = if roof.pitch == Milli::ZERO {
        (Vec::new(), vec![Slope { face: 0, region: whole, under: Plane::level(spring) }], None)
    } else {
        let structure = fallbacks(&asked, plan, roof.pitch.get())
            .find_map(|(edges, note)| Some((slopes_of(&plan.rings, &edges, spring)?, edges, note)));
        let (slopes, edges, note) = structure.ok_or("no roof could be found for this outline")?;
        (edges, slopes, note)
    };
    let inner: Vec<Slope> = slopes.iter().filter_map(|slope| slope.over(slope.region.minus(&plan.covered))).collect();

    let widened = |width: f64| eaves::with_overhang(&inner, &footprint, &plan.covered, width);
    let (overhang, cover) = (roof.overhang.get(), cover_for(roof.wall_thickness));
    let has_gables = edges.iter().any(|edge| edge.gable) || !plan.covered.is_empty();
    let has_walls = roof.knee > Milli::ZERO || roof.parapet > Milli::ZERO;
    let rim = |(index, line): (usize, Segment)| {
        let under = asked
            .iter()
            .find(|edge| edge.line.bounds().grown(TOUCH).contains(line.a) && edge.line.overlap(&line, TOUCH).is_some());
        let name = under.map_or_else(|| format!("wall-upper-{index}"), |edge| format!("wall-{}", edge.face));
        Rim { line, name, side: None, wall: has_walls, rise: 0.0 }
    };
    let bare = BareRoof {
        slopes: widened(overhang),
        canopy: (overhang < cover).then(|| widened(cover)),
        rims: footprint.edges().enumerate().map(rim).collect(),
        footprint,
        inner,
    };
    let mut body = RoofBody::new(element, roof.storey(), floor, bare, makeup_of!(roof));
    body.rims.iter_mut().for_each(|rim| rim.wall |= has_gables && rim.rise > TOUCH);
    body.outline = edges;
    body.asked = asked;
    Ok((body, note))
}

fn edges_of(roof: &AutoRoof, plan: &GroundPlan) -> Vec<OutlineEdge> {
    let lines = plan.rings.iter().flat_map(|ring| ring::edges(ring));
    let mut edges: Vec<OutlineEdge> = lines
        .zip(&plan.faces)
        .map(|(line, &face)| OutlineEdge { line, face, gable: false, pitch: roof.pitch.get() })
        .collect();
    for said in roof.edges.iter().filter(|said| !said.waiting) {
        if let Some(edge) = OutlineEdge::nearest(&edges, said.at.get()).map(|index| &mut edges[index]) {
            edge.gable = said.gable.unwrap_or(edge.gable);
            edge.pitch = said.pitch.map_or(edge.pitch, Milli::get);
        }
    }
    edges
}

/// The edges as asked, then ever plainer, each with the words that tell the user so.
fn fallbacks(
    asked: &[OutlineEdge],
    plan: &GroundPlan,
    pitch: f64,
) -> impl Iterator<Item = (Vec<OutlineEdge>, Option<&'static str>)> {
    let is_reflex = |ring: &Ring, i: usize| {
        let [before, at, after] = [ring.len() - 1, 0, 1].map(|step| ring[(i + step) % ring.len()]);
        (at - before).perp_dot(after - at) < 0.0
    };
    let beside_reflex: Vec<bool> = plan
        .rings
        .iter()
        .flat_map(|ring| (0..ring.len()).map(move |i| is_reflex(ring, i) || is_reflex(ring, i + 1)))
        .collect();
    let plainer = |keeps_gables: bool, keeps_pitches: bool| -> Vec<OutlineEdge> {
        let edges = asked.iter().zip(&beside_reflex);
        edges
            .map(|(edge, &reflex)| OutlineEdge {
                gable: keeps_gables && edge.gable && !reflex,
                pitch: if keeps_pitches { edge.pitch } else { pitch },
                ..*edge
            })
            .collect()
    };
    let mut attempts = vec![
        (asked.to_vec(), None),
        (plainer(true, true), Some("gables beside inner corners were built as hips, since the roof would not close")),
        (
            plainer(true, false),
            Some("the roof was built at one pitch, with no gable beside an inner corner, since it would not close"),
        ),
        (plainer(false, false), Some("the roof was built with hips all round at one pitch, since it would not close")),
    ];
    attempts.dedup_by(|next, last| next.0.iter().zip(&last.0).all(|(a, b)| (a.gable, a.pitch) == (b.gable, b.pitch)));
    attempts.into_iter()
}

fn slopes_of(rings: &[Ring], edges: &[OutlineEdge], spring: f64) -> Option<Vec<Slope>> {
    // Speeds are relative to the gentlest slope, so that the skeleton's tolerances hold at any pitch.
    let gentlest = gradient_of(edges.iter().filter(|edge| !edge.gable).map(|edge| edge.pitch).reduce(f64::min)?);
    let speeds: Vec<f64> =
        edges.iter().map(|edge| if edge.gable { 0.0 } else { gentlest / gradient_of(edge.pitch) }).collect();
    let faces = skeleton::sweep(rings, &speeds)?;
    let slopes = faces.into_iter().zip(edges).filter(|(region, edge)| !edge.gable && region.area() > ON_LINE * ON_LINE);
    let plane = |edge: &OutlineEdge| Plane::through(edge.line.a, spring, edge.line.normal() * gradient_of(edge.pitch));
    Some(slopes.map(|(region, edge)| Slope { face: edge.face, region, under: plane(edge) }).collect())
}
