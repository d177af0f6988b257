//! The roofs from above, with every edge's kind and length, and every slope's letter, pitch and area.

use super::canvas::{Canvas, FAINT, Pen};
use super::chain::{Chain, SPACING, Stops};
use super::label::{Label, SMALL, TEXT};
use super::roof_edges::{self, Edge, Sort};
use super::subject::Subject;
use super::{Drawing, schedules};
use crate::construct::roof::FaceReport;
use crate::construct::wall::Role;
use crate::geometry::tolerance::FAR;
use crate::geometry::{Plane, Prism, Rect, Region, Ring, Segment, SortByNumber, V2, heading, plan};
use crate::lot::{Entity, Id, Labels, phrase};
use crate::quantities::{LetteredSlope, Lettering};
use std::collections::BTreeMap;

const SLOPE: &str = "#f1f2f4";
/// An edge that is shorter than this on paper gets no label, in millimetres.
const SHORTEST_EDGE: f64 = 0.15;
/// This many like edges of one roof, such as the hips of a turret, share a label.
const MANY_ALIKE: usize = 5;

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
        canvas.fill("solar-panel", &panel.plan, "#dbe3f3", Pen::HAIR);
    }
}

/// The fewest first letters that tell each name from the others.
fn short_names(names: &BTreeMap<Sort, String>) -> BTreeMap<Sort, String> {
    let shorten = |name: &String| {
        let starts = name.char_indices().skip(1).map(|(end, _)| &name[..end]);
        let mut own = starts.filter(|start| names.values().filter(|other| other.starts_with(start)).count() == 1);
        own.next().unwrap_or(name).to_owned()
    };
    names.iter().map(|(&sort, name)| (sort, shorten(name))).collect()
}

/// The stretch of an edge that lies this share of the way along it in plan, and the point there.
fn stretch_at(edge: &Edge, share: f64) -> (Segment, V2) {
    let stretches: Vec<Segment> = edge.line.windows(2).map(|pair| Segment::new(plan(pair[0]), plan(pair[1]))).collect();
    let mut left = share * stretches.iter().map(Segment::length).sum::<f64>();
    for stretch in &stretches {
        if left <= stretch.length() {
            return (*stretch, stretch.at(left));
        }
        left -= stretch.length();
    }
    (stretches[0], stretches[0].a)
}

/// `names` are its kind's, in full and in short. `roofs` is the plan of them all.
fn label_edge(canvas: &mut Canvas, alike: &[&Edge], length: &str, names: [&String; 2], roofs: &Region) {
    let (edge, times) = (alike[0], if alike.len() > 1 { format!("{} × ", alike.len()) } else { String::new() });
    let room: f64 = edge.line.windows(2).map(|pair| plan(pair[0]).distance(plan(pair[1]))).sum();
    let label =
        |name: &String, size: f64| Label::new(format!("{times}{name} {length}"), size).coloured(edge.sort.pen().colour);
    let (full, short) = (label(names[0], TEXT), label(names[1], SMALL));
    for (label, overhang) in [(&full, -3.0), (&short, 3.0)] {
        if canvas.mm(label.size().x - overhang) > room {
            continue;
        }
        let slack = (room - canvas.mm(label.size().x)).max(0.0) / room;
        for share in [0.0, -0.2, 0.2, -0.4, 0.4].map(|off| 0.5 + off * slack) {
            let (stretch, at) = stretch_at(edge, share);
            let label = label.clone().along(stretch.direction());
            let over = label.up() * canvas.mm(label.size().y / 2.0 + 0.45);
            // Off the roof there is more room.
            let sides = if roofs.contains(at - over) { [at + over, at - over] } else { [at - over, at + over] };
            if canvas.place(&label, sides).is_some() {
                return;
            }
        }
    }
    canvas.place_or_lead(&short, [], stretch_at(edge, 0.5).1);
}

fn label_edges(
    subject: &Subject,
    canvas: &mut Canvas,
    edges: &[Edge],
    names: [&BTreeMap<Sort, String>; 2],
    roofs: &Region,
) {
    let mut groups: BTreeMap<(Id, Sort, String), Vec<&Edge>> = BTreeMap::new();
    for edge in edges {
        groups.entry((edge.roof, edge.sort, subject.lettering.rough_figure(edge.length()))).or_default().push(edge);
    }
    let mut labelled: Vec<(&[&Edge], &String)> = Vec::new();
    for ((.., length), alike) in &groups {
        let together = if alike.len() >= MANY_ALIKE { alike.len() } else { 1 };
        labelled.extend(alike.chunks(together).map(|edges| (edges, length)));
    }
    // The short ones have the fewest places to go, and so go first.
    labelled.sort_by_number(|(alike, _)| alike[0].length());
    for (alike, length) in labelled {
        if alike[0].length() < canvas.mm(SHORTEST_EDGE) {
            canvas.left_out += 1;
        } else {
            label_edge(canvas, alike, length, names.map(|names| &names[&alike[0].sort]), roofs);
        }
    }
}

/// Where it runs under another roof, its line is thin.
fn draw_edge(subject: &Subject, canvas: &mut Canvas, edge: &Edge) {
    const CLEARANCE: f64 = 0.01;
    let (line, pen) = (edge.line.iter().map(|&point| plan(point)).collect::<Vec<V2>>(), edge.sort.pen());
    let mut open = Vec::new();
    for pair in edge.line.windows(2) {
        let stretch = Segment::new(plan(pair[0]), plan(pair[1]));
        let rise = stretch.direction() * (pair[1].y - pair[0].y) / stretch.length().max(CLEARANCE);
        let height = Plane::through(stretch.a, pair[0].y + CLEARANCE, rise);
        let slopes = subject.scene.roofs.near(stretch.bounds()).into_iter().flat_map(|roof| &roof.kept);
        let under =
            slopes.map(|slope| Prism { region: slope.region.clone(), bottom: Plane::level(-FAR), top: slope.under });
        let covered = under.flat_map(|space| space.spans(&stretch, height)).collect();
        open.extend(stretch.gaps(covered, CLEARANCE).into_iter().map(|span| stretch.stretch(span)));
        canvas.keep_clear(stretch, canvas.mm(0.1));
    }
    let length_of = |stretches: &[Segment]| stretches.iter().map(Segment::length).sum::<f64>();
    let whole: Vec<Segment> = line.windows(2).map(|pair| Segment::new(pair[0], pair[1])).collect();
    if length_of(&open) > length_of(&whole) - CLEARANCE {
        return canvas.line(&edge.sort.class(), &line, pen);
    }
    canvas.line(&edge.sort.class(), &line, Pen { width: 0.14, ..pen });
    canvas.segments(&edge.sort.class(), open, pen);
}

/// Skylights and chimneys are holes in the slopes, which need a word.
fn name_fixtures(subject: &Subject, canvas: &mut Canvas) {
    for group in subject.scene.groups.sorted() {
        let entity = group.owner().filter(|&id| subject.has(id)).and_then(|id| subject.lot.entity(id).ok());
        if let Some(fixture @ (Entity::Skylight(_) | Entity::Chimney(_))) = entity {
            let label = Label::new(subject.say(fixture.title_with(&Labels::default())), SMALL).coloured("#565c66");
            let area = group.bounds().plan();
            let beside = V2::Y * (area.size().y / 2.0 + canvas.mm(1.6));
            canvas.place(&label, [area.centre() - beside, area.centre() + beside]);
        }
    }
}

/// `seen` is what no higher roof covers of it.
fn label_slope(subject: &Subject, canvas: &mut Canvas, slope: &LetteredSlope, seen: &Region, is_whole: bool) {
    let (lettering, inner, bounds) = (&subject.lettering, seen.inner_point(), seen.bounds());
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
    let area = subject.lettering.area(subject.slopes.iter().map(|slope| slope.area).sum());
    canvas
        .write_from(&Label::new(subject.say(phrase!("Area: {area}", area)), TEXT).bold(), at + V2::Y * canvas.mm(1.0));
}

fn draw_overall_sizes(subject: &Subject, canvas: &mut Canvas, roofs: &Region) {
    let (axes, drawn) = (subject.axes(), canvas.drawn);
    for (along, outward) in [(axes.right, -axes.right.perp()), (axes.right.perp(), -axes.right)] {
        let range = |way: V2| Rect::around(roofs.corners().map(|corner| V2::splat(corner.dot(way))));
        let words = (roofs.bounds().min - drawn.min).max_element();
        let (reach, stops) = (words + canvas.mm(5.0), Stops::from_iter([range(along).min.x, range(along).max.x]));
        let start = outward * (range(outward).max.x + reach);
        let (line, extension) = (Segment::new(start, start + along), outward * (canvas.mm(1.0) - reach));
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
            let under = Pen { colour: FAINT, dashes: &[0.8, 0.8], ..Pen::THIN };
            canvas.fill("wall", &Region::simple(shape[0].clone()), "none", under);
        }
        let edges = roof_edges::of(&subject.measures);
        edges.iter().for_each(|edge| draw_edge(subject, canvas, edge));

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
