//! The roofs from above, with every edge's kind and length, and every slope's letter, pitch and area.

use super::canvas::{Canvas, FAINT, Pen};
use super::chain::{Chain, SPACING, Stops};
use super::edge_labels::{draw_edge, label_edges, short_names};
use super::label::{Label, SMALL, TEXT};
use super::roof_edges::{self, Edge, Sort};
use super::subject::Subject;
use super::{Drawing, schedules};
use crate::construct::roof::{FaceReport, Panel};
use crate::construct::wall::Role;
use crate::geometry::{Rect, Region, Ring, Segment, SortByNumber, V2, heading, plan, ring};
use crate::lot::{Entity, Labels, Phrase, phrase};
use crate::quantities::{LetteredSlope, Lettering};
use std::collections::BTreeMap;

const SLOPE: &str = "#f1f2f4";
const PANEL: &str = "#dbe3f3";
const WALL_BELOW: Pen = Pen { colour: FAINT, dashes: &[0.25, 0.6], ..Pen::ink(0.15) };

pub struct RoofPlan {
    /// Whether the table of slopes goes under it. In a set it has a sheet of its own.
    pub lists_slopes: bool,
}

pub fn plan_of(face: &FaceReport) -> Region {
    let flat = |ring: &Vec<[f64; 3]>| ring.iter().rev().map(|&corner| plan(corner.into())).collect();
    Region::filled(&face.rings.iter().map(flat).collect::<Vec<Ring>>())
}

/// Lower slopes come first, so that higher eaves cover them.
fn faces(subject: &Subject) -> Vec<&FaceReport> {
    let mut faces: Vec<&FaceReport> = subject.measures.iter().flat_map(|measure| &measure.faces).collect();
    faces.sort_by_number(|face| face.rings.iter().flatten().map(|corner| corner[1]).fold(f64::INFINITY, f64::min));
    faces
}

/// With their solar panels.
pub fn draw_slopes(subject: &Subject, canvas: &mut Canvas) {
    faces(subject).into_iter().for_each(|face| canvas.fill("slope", &plan_of(face), SLOPE, Pen::ink(0.1)));
    let arrays = subject.scene.panels.sorted().into_iter().filter(|panels| subject.has(panels.id));
    for panel in arrays.flat_map(|panels| &panels.all) {
        canvas.fill("solar-panel", &panel.plan, PANEL, Pen::HAIR);
    }
}

/// Skylights and chimneys are holes in the slopes, which need a word.
fn name_fixtures(subject: &Subject, canvas: &mut Canvas) {
    for group in subject.scene.groups.sorted() {
        let entity = group.owner().filter(|&id| subject.has(id)).and_then(|id| subject.lot.entity(id).ok());
        if let Some(fixture @ (Entity::Skylight(_) | Entity::Chimney(_))) = entity {
            let label = Label::new(subject.say(fixture.title_with(&Labels::default())), SMALL).coloured("#565c66");
            let area = group.bounds().plan();
            let beside = V2::Y * (area.size().y / 2.0 + canvas.mm(1.6));
            canvas.place_or_lead(
                &label,
                [area.centre(), area.centre() - beside, area.centre() + beside],
                area.centre(),
            );
        }
    }
}

/// `seen` is what no higher roof covers of it.
fn label_slope(subject: &Subject, canvas: &mut Canvas, slope: &LetteredSlope, seen: &Region, is_whole: bool) {
    let lettering = &subject.lettering;
    let inner = seen.inner_point();
    let bounds = seen.bounds();
    let letter = Label::new(&slope.letter, 3.0).bold();
    let (pitch, area) = (lettering.pitch(slope.pitch), lettering.area(slope.area));
    let full = letter.clone().with_line(&pitch, SMALL + 0.2).with_line(&area, SMALL + 0.2);
    let in_line = Label::new(format!("{} · {pitch} · {area}", slope.letter), SMALL).bold();
    let downhill = slope.azimuth.map(|azimuth| heading(subject.lot.settings().own_bearing(azimuth)));
    let step = bounds.size().max_element() / 24.0;
    let mut places: Vec<V2> = bounds.cells(step).map(|cell| V2::new(cell[0].into(), cell[1].into()) * step).collect();
    places.push(inner);
    places.retain(|&place| seen.contains(place));
    places.sort_by_number(|place| place.distance(inner));
    let panels: Vec<&Panel> = subject.scene.panels.near(bounds).into_iter().flat_map(|panels| &panels.all).collect();
    places
        .sort_by_cached_key(|&place| panels.iter().any(|panel| panel.plan.overlaps(&canvas.outline_of(&full, place))));

    let in_line = in_line.along(downhill.map_or(V2::X, V2::perp));
    let labels = if is_whole { vec![&full, &in_line, &letter] } else { vec![&letter] };
    for label in labels {
        let is_within = |place: &V2| canvas.outline_of(label, *place).corners().all(|corner| seen.contains(corner));
        let within: Vec<V2> = places.iter().copied().filter(is_within).collect();
        let Some(at) = canvas.place(label, within) else { continue };
        if let Some(way) = downhill.filter(|_| std::ptr::eq(label, &full)) {
            let middle = at + way * canvas.mm(label.size().dot(way.abs()) / 2.0 + 2.4);
            let arrow = Segment::new(middle - way * canvas.mm(2.0), middle + way * canvas.mm(2.0));
            if seen.contains(arrow.b + way * canvas.mm(3.0)) {
                canvas.arrow(middle, way, 4.0);
                canvas.keep_clear(arrow, canvas.mm(0.5));
            }
        }
        return;
    }
    canvas.place_or_lead(&Label::new(&slope.letter, TEXT).bold(), [inner], inner);
}

fn label_slopes(subject: &Subject, canvas: &mut Canvas) {
    let faces = faces(subject);
    let plans: Vec<Region> = faces.iter().map(|face| plan_of(face)).collect();
    for slope in &subject.slopes {
        let is_piece = |index: &usize| (faces[*index].roof, faces[*index].face) == (slope.roof, slope.face);
        let mut pieces: Vec<usize> = (0..faces.len()).filter(is_piece).collect();
        pieces.sort_by_number(|&index| -faces[index].area);
        for (rank, index) in pieces.into_iter().enumerate().filter(|&(_, index)| !plans[index].is_empty()) {
            let seen = Some(plans[index].minus_all(&plans[index + 1..]))
                .filter(|seen| seen.area() > 0.1 * plans[index].area());
            label_slope(subject, canvas, slope, seen.as_ref().unwrap_or(&plans[index]), rank == 0);
        }
    }
}

fn draw_downpipe(canvas: &mut Canvas, at: V2) {
    let ring = ring::circle(12).into_iter().map(|way| at + way * canvas.mm(0.7)).collect();
    canvas.fill("downpipe", &Region::simple(ring), "#fff", Pen::MEDIUM);
    canvas.claim(Rect::square(at, canvas.mm(0.7)));
}

/// Beside the drawing: each kind of edge with its line and its length in all.
fn draw_legend(subject: &Subject, canvas: &mut Canvas, edges: &[Edge], names: [&BTreeMap<Sort, String>; 2]) {
    let mut at = V2::new(canvas.drawn.max.x + canvas.mm(5.0), canvas.drawn.min.y + canvas.mm(SPACING));
    for (sort, name) in names[0] {
        let total: f64 = edges.iter().filter(|edge| edge.sort == *sort).map(Edge::length).sum();
        let text = format!("{name} ({}): {}", names[1][sort], subject.lettering.rough_length(total));
        canvas.line("legend", &[at, at + V2::X * canvas.mm(7.0)], sort.pen());
        canvas.write_from(&Label::new(text, SMALL + 0.2), at + V2::X * canvas.mm(8.0));
        at.y += canvas.mm(4.0);
    }
    let mut entry = |canvas: &mut Canvas, text: String| {
        let sample = Rect { min: at - V2::Y * canvas.mm(1.0), max: at + V2::new(canvas.mm(7.0), canvas.mm(1.0)) };
        canvas.write_from(&Label::new(text, SMALL + 0.2), at + V2::X * canvas.mm(8.0));
        at.y += canvas.mm(4.0);
        sample
    };
    if subject.walls().iter().any(|wall| wall.role == Role::Drawn) {
        let sample = entry(canvas, subject.say(phrase!("Walls below")));
        canvas.fill("legend", &sample.into(), "none", WALL_BELOW);
    }
    let counted = |name: Phrase, count: usize| format!("{}: {count}", subject.say(name));
    if !subject.downpipes.is_empty() {
        let sample = entry(canvas, counted(phrase!("Downpipes"), subject.downpipes.len()));
        draw_downpipe(canvas, sample.centre());
    }
    let panels =
        subject.scene.panels.iter().filter(|panels| subject.has(panels.id)).map(|panels| panels.all.len()).sum();
    if panels > 0 {
        let sample = entry(canvas, counted(phrase!("Solar panels"), panels));
        canvas.fill("legend", &sample.into(), PANEL, Pen::HAIR);
    }
    let area = subject.lettering.area(subject.slopes.iter().map(|slope| slope.area).sum());
    canvas
        .write_from(&Label::new(subject.say(phrase!("Area: {area}", area)), TEXT).bold(), at + V2::Y * canvas.mm(1.0));
}

fn draw_overall_sizes(subject: &Subject, canvas: &mut Canvas, roofs: &Region) {
    let (axes, drawn) = (subject.axes(), canvas.drawn);
    for (along, outward) in [(axes.right, -axes.right.perp()), (axes.right.perp(), -axes.right)] {
        let range = |way: V2| Rect::around(roofs.corners().map(|corner| V2::splat(corner.dot(way))));
        let words = (roofs.bounds().min - drawn.min).max_element();
        let reach = words + canvas.mm(5.0);
        let stops = Stops::from_iter([range(along).min.x, range(along).max.x]);
        let start = outward * (range(outward).max.x + reach);
        let line = Segment::new(start, start + along);
        let extension = outward * (canvas.mm(1.0) - reach);
        Chain { line, stops: &stops, extension, figure: Lettering::rough_length, is_minor: false }
            .draw(canvas, &subject.lettering);
    }
}

impl Drawing for RoofPlan {
    fn title(&self, subject: &Subject) -> String {
        subject.say(phrase!("Roof"))
    }

    fn extent(&self, subject: &Subject) -> Rect {
        Rect::around(
            faces(subject).iter().flat_map(|face| face.rings.iter().flatten()).map(|&corner| plan(corner.into())),
        )
    }

    fn draw(&self, subject: &Subject, canvas: &mut Canvas) {
        let roofs = Region::union_of(&faces(subject).into_iter().map(plan_of).collect::<Vec<_>>());
        if roofs.is_empty() {
            return;
        }
        draw_slopes(subject, canvas);
        let walls = Region::union_of(
            subject.walls().into_iter().filter(|wall| wall.role == Role::Drawn).map(|wall| &wall.outline),
        );
        for shape in walls.shapes().iter().filter(|shape| Region::simple(shape[0].clone()).overlaps(&roofs)) {
            canvas.fill("wall", &Region::simple(shape[0].clone()), "none", WALL_BELOW);
        }
        let edges = roof_edges::of(&subject.measures);
        edges.iter().for_each(|edge| draw_edge(subject, canvas, edge));
        subject.downpipes.iter().for_each(|&outlet| draw_downpipe(canvas, outlet));

        label_slopes(subject, canvas);
        let names: BTreeMap<Sort, String> =
            edges.iter().map(|edge| (edge.sort, subject.say(edge.sort.title()))).collect();
        let short = short_names(&names);
        label_edges(subject, canvas, &edges, [&names, &short], &roofs);
        name_fixtures(subject, canvas);
        draw_overall_sizes(subject, canvas, &roofs);
        draw_legend(subject, canvas, &edges, [&names, &short]);
        if self.lists_slopes {
            let corner = V2::new(canvas.drawn.min.x, canvas.drawn.max.y + canvas.mm(8.0));
            schedules::of_slopes(subject).draw(canvas, corner);
        }
        canvas.notes.push(subject.say(phrase!(
            "Lengths and areas are measured on the slope, with the overhangs. Thin edges are under another roof."
        )));
    }
}
