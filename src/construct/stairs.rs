//! Stairs and columns.

use super::elements::{Elements, each};
use super::floor::Slab;
use super::part::Tag;
use super::roof::RoofBody;
use super::wall::add_railing;
use super::{FLOOR_THICKNESS, Part, Surface};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Mesh, Plane, Prism, Rect, Region, Segment, V2, ring};
use crate::lot::{ColumnKind, Flight, Pattern, Settings};

const BOARD: f64 = 0.04;
const HANDRAIL: f64 = 0.95;
/// How far a railing stands in from the edge.
const MARGIN: f64 = 0.045;

pub(super) fn add_stairs(elements: &Elements, settings: &Settings, parts: &mut Vec<Part>) {
    for (element, stairs) in each!(elements, Stairs) {
        let (floor, riser) =
            (settings.floor(stairs.storey()), stairs.rise(settings) / f64::from(stairs.treads(settings)));
        let height = |tread: u32| floor + riser * f64::from(tread);
        let (flights, mut meshes) = (stairs.flights(settings), <[Mesh; 3]>::default());
        let [treads, body, railing] = &mut meshes;
        for (index, flight) in flights.iter().enumerate().filter(|(_, flight)| flight.treads > 0) {
            let (length, half) = (flight.rect.size().y, flight.rect.size().x / 2.0);
            let line = Segment::new(
                flight.frame.place(V2::new(flight.rect.centre().x, flight.rect.max.y)),
                flight.frame.place(V2::new(flight.rect.centre().x, flight.rect.min.y)),
            );
            let (going, last) = (length / f64::from(flight.treads), flight.first + flight.treads - 1);
            let mut profile = Vec::new();
            for step in 0..flight.treads {
                let (along, top) = ([step, step + 1].map(|edge| going * f64::from(edge)), height(flight.first + step));
                treads.add_extrusion(&line, &Rect::new(along, [top - BOARD, top]).into(), [-half, half]);
                profile.extend(along.map(|x| V2::new(x, top - BOARD)));
            }
            // Steps to a porch are solid. A staircase has a sloping soffit, and room under it.
            let under = |tread: u32| {
                if stairs.height.is_some() {
                    floor - FLOOR_THICKNESS
                } else {
                    (height(tread) - FLOOR_THICKNESS - BOARD).max(floor)
                }
            };
            profile.extend([V2::new(length, under(last)), V2::new(0.0, under(flight.first - 1).min(under(last)))]);
            body.add_extrusion(&line, &Region::simple(profile), [-half, half]);
            if index == 1 {
                open_edges(flight, &flights).for_each(|edge| add_railing(railing, &edge, [height(last); 2], HANDRAIL));
            } else {
                let rail = line.stretch([MARGIN, length - MARGIN]);
                [MARGIN - half, half - MARGIN].into_iter().for_each(|across| {
                    add_railing(
                        railing,
                        &rail.shifted(across),
                        [height(flight.first), height(last) + riser / 2.0],
                        HANDRAIL,
                    )
                });
            }
        }
        let ([treads, body, railing], tag) = (meshes, Tag::new(element.owner, Surface::Stairs, stairs.level));
        tag.push(parts, "treads", stairs.material, treads);
        tag.push(parts, "body", Pattern::PAINT.plain(), body);
        if stairs.railing {
            tag.push(parts, "railing", Pattern::PAINT.plain(), railing);
        }
    }
}

/// The edges of a landing that no flight leaves from.
fn open_edges(landing: &Flight, flights: &[Flight]) -> impl Iterator<Item = Segment> {
    let runs = [&flights[0], &flights[2]].map(|flight| Region::simple(flight.frame.ring(flight.rect.grown(TOUCH))));
    let edges: Vec<Segment> = ring::edges(&landing.frame.ring(landing.rect.grown(-MARGIN))).collect();
    edges.into_iter().filter(move |edge| !runs.iter().any(|run| run.contains(edge.shifted(-2.0 * MARGIN).at(0.1))))
}

pub(super) fn add_columns(
    elements: &Elements,
    roofs: &[RoofBody],
    slabs: &[Slab],
    settings: &Settings,
    parts: &mut Vec<Part>,
) {
    for (element, column) in each!(elements, Column) {
        let (at, floor, half) = (column.at.get(), settings.floor(column.storey()), column.width.get() / 2.0);
        let is_over = |region: &Region| {
            region.contains(at) || (region.bounds().grown(half).contains(at) && region.edge_distance(at) < half)
        };
        let slopes = roofs.iter().flat_map(|roof| &roof.kept).filter(|slope| is_over(&slope.region));
        let decks =
            slabs.iter().filter(|slab| is_over(&slab.region)).map(|slab| Plane::level(slab.top - FLOOR_THICKNESS));
        let above = slopes.map(|slope| slope.under).chain(decks).filter(|plane| plane.at(at) > floor + 0.3);
        let head = above
            .min_by(|a, b| a.at(at).total_cmp(&b.at(at)))
            .unwrap_or(Plane::level(floor + settings.storey_height.get()));
        let square = |half: f64| Region::from(Rect::square(at, half));
        let shaft = match column.kind {
            ColumnKind::Square => square(half),
            ColumnKind::Round => Region::simple(ring::circle(16).into_iter().map(|point| at + point * half).collect()),
        };
        Tag::new(element.owner, Surface::Shape, column.level).add(parts, "column", column.material, |mesh| {
            let neck = square(half * 1.3).range(head).0 - 0.08;
            mesh.add_prism(&Prism::level(square(half * 1.3), floor, floor + 0.12));
            mesh.add_prism(&Prism::level(shaft, floor + 0.12, neck));
            mesh.add_prism(&Prism { region: square(half * 1.3), bottom: Plane::level(neck), top: head });
        });
    }
}
