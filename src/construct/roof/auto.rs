//! Roofs over any outline, from the weighted straight skeleton.

use super::bend::Bend;
use super::follow::GroundPlan;
use super::{
    BareRoof, OutlineEdge, Rim, RoofBody, RoofMakeup, Slope, cover_for, eaves, half_hips, makeup_of, round, spanning,
};
use crate::construct::elements::Element;
use crate::geometry::surveyed::SnugBox;
use crate::geometry::tolerance::{ON_LINE, TOUCH};
use crate::geometry::{
    CurvedRun, Plane, Region, Ring, Rounding, Segment, V2, curved_runs, gradient_of, heading, ring, skeleton,
};
use crate::lot::{AutoRoof, AutoRoofShape, Milli, Phrase, Settings};

/// The roof, and what had to be changed to build it.
pub(super) fn body(
    element: &Element,
    roof: &AutoRoof,
    plan: &GroundPlan,
    settings: &Settings,
) -> Result<(RoofBody, Option<&'static str>), Phrase> {
    let floor = settings.floor(roof.storey()) + roof.elevation.get();
    let spring = floor + roof.knee.get();
    let whole = Region::from_shapes(vec![plan.rings.clone()]);
    let footprint = whole.minus(&plan.covered);
    let asked = edges_of(roof, plan);
    let Structure { edges, mut slopes, note } = structure(roof, plan, &asked, whole.clone(), spring)?;
    let (rise, gradient) = (peak_of(&slopes) - spring, gradient_of(roof.pitch.get()));
    if roof.half_hips {
        for gable in gables_of(roof, &asked, &edges) {
            half_hips::clip_gable(&mut slopes, &whole, gable, spring, gradient);
        }
    }
    let inner: Vec<Slope> = slopes.iter().filter_map(|slope| slope.over(slope.region.minus(&plan.covered))).collect();

    let widened = |width: f64| eaves::with_overhang(&inner, &footprint, &plan.covered, width);
    let (overhang, cover) = (roof.overhang.get(), cover_for(roof.wall_thickness));
    let spans_walls = matches!(roof.shape, AutoRoofShape::Shed | AutoRoofShape::Gable);
    let has_gables = !roof.open && (spans_walls || edges.iter().any(|edge| edge.gable) || !plan.covered.is_empty());
    let has_walls = !roof.open && (roof.knee > Milli::ZERO || roof.parapet > Milli::ZERO);
    let rim = |(index, line): (usize, Segment)| {
        let under = asked
            .iter()
            .find(|edge| edge.line.bounds().grown(TOUCH).contains(line.a) && edge.line.overlap(&line, TOUCH).is_some());
        let name = under.map_or_else(|| format!("wall-upper-{index}"), |edge| format!("wall-{}", edge.face));
        let rounding = under.filter(|edge| edge.line.length() - line.length() < TOUCH).and_then(|edge| edge.rounding);
        Rim { line, name, side: None, wall: has_walls, rise: 0.0, rounding }
    };
    let bare = BareRoof {
        slopes: widened(overhang),
        canopy: (overhang < cover).then(|| widened(cover)),
        rims: footprint.edges().enumerate().map(rim).collect(),
        footprint,
        inner,
    };
    let bare = Bend::of_section(roof.section, gradient).shaped(roof.curve, roof.flare).apply(bare, spring, rise);
    let makeup = RoofMakeup { is_open: roof.open, ..makeup_of!(roof) };
    let mut body = RoofBody::new(element, roof.storey(), floor, bare, makeup);
    body.rims.iter_mut().for_each(|rim| rim.wall |= has_gables && rim.rise > TOUCH);
    body.outline = edges;
    body.asked = asked;
    Ok((body, note))
}

/// What an auto roof's pitch has no part in.
pub(in crate::construct) struct Layout {
    /// How far it rises for each unit of its gradient.
    pub run: f64,
    /// What has to be changed to build it.
    pub note: Option<&'static str>,
    /// Its one slope, if it has no ridge to end at. That goes on rising in its overhang.
    plane: Option<Slope>,
}

impl Layout {
    /// As `run`, to the highest point of an overhang.
    pub fn run_with(&self, overhang: f64) -> f64 {
        let to_edge = |slope: &Slope| slope.region.grown(overhang).range(slope.under).1 / slope.under.gradient.length();
        self.plane.as_ref().filter(|_| overhang >= TOUCH).map_or(self.run, to_edge)
    }
}

/// For a pitched roof on these rings, with no pitches of single edges.
pub(in crate::construct) fn layout_of(roof: &AutoRoof, rings: &[Ring]) -> Layout {
    let plan = GroundPlan::of_rings(rings.to_vec(), Region::default());
    let whole = Region::from_shapes(vec![plan.rings.clone()]);
    match structure(roof, &plan, &edges_of(roof, &plan), whole, 0.0) {
        Ok(Structure { mut slopes, note, .. }) => {
            let run = (peak_of(&slopes) / gradient_of(roof.pitch.get())).max(TOUCH);
            Layout { run, note, plane: slopes.pop().filter(|_| roof.shape == AutoRoofShape::Shed) }
        }
        Err(reason) => Layout { run: TOUCH, note: Some(reason), plane: None },
    }
}

fn peak_of(slopes: &[Slope]) -> f64 {
    slopes.iter().map(|slope| slope.region.range(slope.under).1).fold(f64::NEG_INFINITY, f64::max)
}

/// The walls that a ridge may end in, each with a number that no slope has.
fn gables_of(roof: &AutoRoof, asked: &[OutlineEdge], built: &[OutlineEdge]) -> Vec<(Segment, u64)> {
    if roof.shape == AutoRoofShape::Gable {
        return asked.iter().map(|edge| edge.line).zip(2..).collect();
    }
    built.iter().filter(|edge| edge.gable).map(|edge| (edge.line, edge.face)).collect()
}

/// The straight slopes over a whole outline.
struct Structure {
    /// Those that a user can make gables, as they were built.
    edges: Vec<OutlineEdge>,
    slopes: Vec<Slope>,
    /// What had to be changed.
    note: Option<&'static str>,
}

fn structure(
    roof: &AutoRoof,
    plan: &GroundPlan,
    asked: &[OutlineEdge],
    whole: Region,
    spring: f64,
) -> Result<Structure, &'static str> {
    let without_edges = |slopes: Vec<Slope>| Ok(Structure { edges: Vec::new(), slopes, note: None });
    let gradient = gradient_of(roof.pitch.get());
    if roof.pitch == Milli::ZERO {
        return without_edges(vec![Slope::flat(0, whole, Plane::level(spring))]);
    }
    let direction = roof.direction.map(|direction| heading(direction.get()));
    let to_point = || Some(pyramid(asked, spanning::apex_over(&plan.rings)?, spring, gradient));
    let spanned = match roof.shape {
        AutoRoofShape::Ridged => None,
        AutoRoofShape::Shed => {
            let downhill = direction.unwrap_or_else(|| -longest(asked.iter().map(|edge| edge.line)).normal());
            Some(vec![spanning::plane(&whole, downhill, spring, gradient)])
        }
        AutoRoofShape::Gable => {
            let downhill = direction.unwrap_or_else(|| SnugBox::around(&plan.rings[0]).across());
            Some(spanning::saddle(&whole, downhill, spring, gradient))
        }
        AutoRoofShape::Pyramid => to_point(),
        AutoRoofShape::Conical if spanning::is_round(&plan.rings) => to_point(),
        AutoRoofShape::Conical => spanning::cone_on_flat(&whole, spring, gradient).or_else(to_point),
    };
    if let Some(slopes) = spanned {
        return without_edges(slopes);
    }
    let instead = (roof.shape != AutoRoofShape::Ridged)
        .then_some("the roof was built with ridges, since no one point can be reached from every edge");
    let mut attempts = fallbacks(asked, plan, roof.pitch.get());
    let found = attempts.find_map(|(edges, note)| {
        Some(Structure { slopes: slopes_of(&plan.rings, &edges, spring)?, edges, note: note.or(instead) })
    });
    found.ok_or("no roof could be found for this outline")
}

/// The first of the longest edges.
pub(in crate::construct) fn longest(lines: impl Iterator<Item = Segment>) -> Segment {
    let longest = lines.reduce(|best, line| if line.length() > best.length() + 2.0 * TOUCH { line } else { best });
    longest.unwrap_or(Segment::new(V2::ZERO, V2::X))
}

fn pyramid(edges: &[OutlineEdge], apex: V2, spring: f64, gradient: f64) -> Vec<Slope> {
    let rise = gradient * edges.iter().map(|edge| edge.line.across(apex)).fold(f64::INFINITY, f64::min);
    let faces = edges.iter().map(|edge| Region::simple(vec![edge.line.a, edge.line.b, apex])).collect();
    let to_apex = |edge: &OutlineEdge| {
        let normals = [edge.line.a, edge.line.b].map(|end| (apex - end).normalize());
        OutlineEdge { gable: false, rounding: edge.rounding.map(|rounding| Rounding { normals, ..rounding }), ..*edge }
    };
    let edges: Vec<OutlineEdge> = edges.iter().map(to_apex).collect();
    slopes_over(faces, &edges, &|edge| round::plane_to(apex, &edge.line, spring, rise))
}

fn edges_of(roof: &AutoRoof, plan: &GroundPlan) -> Vec<OutlineEdge> {
    let (mut edges, pitch): (Vec<OutlineEdge>, _) = (Vec::new(), roof.pitch.get());
    for outline in &plan.rings {
        let first = edges.len();
        let lines = ring::edges(outline).zip(&plan.faces[first..]);
        edges.extend(lines.map(|(line, &face)| OutlineEdge { line, face, gable: false, pitch, rounding: None }));
        for CurvedRun { facets } in curved_runs(outline) {
            let face = facets.iter().map(|(index, _)| edges[first + index].face).min().unwrap_or_default();
            for (index, rounding) in facets {
                edges[first + index].face = face;
                edges[first + index].rounding = Some(rounding);
            }
        }
    }
    for said in roof.edges.iter().filter(|said| !said.waiting) {
        let face = OutlineEdge::nearest(&edges, said.at.get()).map(|index| edges[index].face);
        for edge in edges.iter_mut().filter(|edge| Some(edge.face) == face) {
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
    let plane = |edge: &OutlineEdge| Plane::through(edge.line.a, spring, edge.line.normal() * gradient_of(edge.pitch));
    Some(slopes_over(faces, edges, &plane))
}

/// One for each edge that is no gable, over its face of the plan.
fn slopes_over(faces: Vec<Region>, edges: &[OutlineEdge], plane: &dyn Fn(&OutlineEdge) -> Plane) -> Vec<Slope> {
    let mut slopes = Vec::new();
    for (index, (region, edge)) in faces.into_iter().zip(edges).enumerate() {
        if edge.gable || region.area() <= ON_LINE * ON_LINE {
            continue;
        }
        let slope = Slope::flat(edge.face, region, plane(edge));
        let Some(sides) = edge.rounding else {
            slopes.push(slope);
            continue;
        };
        // At a corner of the outline the facet has only itself to go by.
        let beside = |is_next: &dyn Fn(&Segment) -> bool| {
            let is_smooth = |other: &Segment| other.normal().dot(edge.line.normal()) > 0.97;
            plane(edges.iter().find(|other| is_next(&other.line) && is_smooth(&other.line)).unwrap_or(edge))
        };
        let planes = [beside(&|line| line.b == edge.line.a), slope.under, beside(&|line| line.a == edge.line.b)];
        slopes.push(round::rounded(slope, index, edge.line, sides, planes));
    }
    slopes
}
