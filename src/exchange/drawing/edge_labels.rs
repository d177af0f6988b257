//! The lines and the words of a roof plan's edges.

use super::canvas::{Canvas, Pen};
use super::label::{Label, MANY_ALIKE, SMALL, TEXT};
use super::roof_edges::{Edge, Sort};
use super::subject::Subject;
use crate::geometry::tolerance::FAR;
use crate::geometry::{Plane, Prism, Region, Segment, SortByNumber, V2, plan};
use crate::lot::Id;
use std::collections::BTreeMap;

/// An edge that is shorter than this on paper gets no label, in millimetres.
const SHORTEST_EDGE: f64 = 0.15;

/// The fewest first letters that tell each name from the others. One alone would look like a slope's letter.
pub fn short_names(names: &BTreeMap<Sort, String>) -> BTreeMap<Sort, String> {
    let shorten = |name: &String| {
        let starts = name.char_indices().skip(2).map(|(end, _)| &name[..end]);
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
    let edge = alike[0];
    let times = if alike.len() > 1 { format!("{} × ", alike.len()) } else { String::new() };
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

pub fn label_edges(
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
pub fn draw_edge(subject: &Subject, canvas: &mut Canvas, edge: &Edge) {
    const CLEARANCE: f64 = 0.01;
    let line = edge.line.iter().map(|&point| plan(point)).collect::<Vec<V2>>();
    let pen = edge.sort.pen();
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
