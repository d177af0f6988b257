//! The dimensions of a plan. Each side of a house gets up to three chains: its openings, the faces of its walls, and
//! its whole length.

use super::canvas::Canvas;
use super::chain::{Chain, SPACING, Stops};
use super::label::{Label, MANY_ALIKE, SMALL};
use super::subject::{Subject, main_axes};
use crate::construct::room::Room;
use crate::construct::wall::{Hole, Piece};
use crate::geometry::tolerance::{CLEAR, TOUCH};
use crate::geometry::{Frame, PickByNumber, Rect, Region, Segment, V2, ring};
use crate::lot::{Entity, Id, phrase};
use crate::quantities::Lettering;
use std::collections::BTreeMap;

/// Lines whose directions have a smaller cosine are not parallel. It is about 0.8°.
const PARALLEL: f64 = 0.9999;
/// A house that is smaller than this on paper gets no dimensions, in millimetres.
const SMALLEST_HOUSE: f64 = 12.0;
/// On a drawing that is smaller than this, a house gets only its whole length and width.
pub const SMALLEST_DETAILED: f64 = 250.0;
/// A side that is askew gets a chain of its own if it is this long on paper.
const SHORTEST_SIDE: f64 = 7.0;

/// Walls that hang together on one level.
struct House<'a> {
    lettering: &'a Lettering,
    /// Its outer faces, each with the house on its normal's side.
    sides: Vec<Segment>,
    outline: Region,
    walls: Vec<&'a Piece>,
    holes: Vec<&'a Hole>,
    /// The corners of the house and of its decks and steps, which chains keep clear of.
    bulk: Vec<V2>,
    /// The plan of the other houses, which no chain runs over.
    others: Region,
}

fn is_parallel(line: &Segment, way: V2) -> bool {
    line.direction().dot(way).abs() > PARALLEL
}

fn is_in(hole: &Hole, side: &Segment) -> bool {
    let is_along = hole.line.straight().is_some_and(|line| is_parallel(&line, side.direction()));
    is_along && side.distance(hole.line.middle()) < hole.half_depth + 10.0 * CLEAR
}

impl House<'_> {
    fn straight_walls(&self) -> impl Iterator<Item = &Piece> {
        self.walls.iter().copied().filter(|wall| wall.rounding.is_none())
    }

    fn jambs_in(&self, side: &Segment) -> impl Iterator<Item = V2> {
        let holes = self.holes.iter().filter(|hole| is_in(hole, side));
        holes.flat_map(|hole| [hole.line.chord().a, hole.line.chord().b])
    }

    /// Those of the side that faces `outward`, from the house out, as distances along `along`.
    fn stops_toward(&self, along: V2, outward: V2) -> [Stops; 3] {
        let axes = Frame { origin: V2::ZERO, right: along };
        let bounds = Rect::around(self.outline.corners().map(|corner| axes.local(corner)));
        let (whole, middle) = ([bounds.min.x, bounds.max.x], axes.place(bounds.centre()));
        let facing: Vec<&Segment> = self.sides.iter().filter(|side| side.normal().dot(outward) < -PARALLEL).collect();

        let mut openings = Vec::from(whole);
        for side in facing.iter().filter(|side| self.jambs_in(side).next().is_some()) {
            openings.extend(self.jambs_in(side).chain([side.a, side.b]).map(|point| point.dot(along)));
        }
        let mut faces = Vec::from(whole);
        for wall in self.straight_walls().filter(|wall| is_parallel(&wall.line, outward)) {
            let meets_side = facing.iter().any(|side| side.comes_within(&wall.line, 2.0 * wall.half_width + 0.1));
            if meets_side || (wall.line.middle() - middle).dot(outward) > -TOUCH {
                faces.extend([-wall.half_width, wall.half_width].map(|half| wall.line.middle().dot(along) + half));
            }
        }
        [openings, faces, whole.into()].map(Stops::from_iter)
    }

    fn draw_chains(&self, canvas: &mut Canvas, along: V2) {
        let mut opposite = <[Stops; 3]>::default();
        let first = if along.perp().element_sum() < 0.0 { along.perp() } else { -along.perp() };
        for outward in [first, -first] {
            let chains = self.stops_toward(along, outward);
            let clear = self.bulk.iter().map(|corner| corner.dot(outward)).fold(f64::NEG_INFINITY, f64::max);
            let mut reach = canvas.mm(1.5);
            for (index, stops) in chains.iter().enumerate() {
                let is_whole = index == 2;
                let is_plain = !is_whole && chains[2].covers(stops);
                let is_too_fine = !is_whole && canvas.scale > SMALLEST_DETAILED;
                if is_plain || is_too_fine || (index > 0 && opposite[index].covers(stops)) {
                    continue;
                }
                let start = outward * (clear + reach + canvas.mm(SPACING));
                let line = Segment::new(start, start + along);
                if Region::simple(line.stretch(stops.ends()).strip([-canvas.mm(SPACING), canvas.mm(SPACING)]))
                    .overlaps(&self.others)
                {
                    canvas.left_out += usize::from(index == 0 || outward != first);
                    continue;
                }
                reach += canvas.mm(SPACING);
                opposite[index] = stops.clone();
                let extension = outward * (canvas.mm(1.0) - reach);
                let figure = if is_whole { Lettering::length } else { Lettering::figure };
                Chain { line, stops, extension, figure, is_minor: false }.draw(canvas, self.lettering);
            }
        }
    }

    fn is_askew_face(&self, side: &Segment, axes: Frame) -> bool {
        let is_square = is_parallel(side, axes.right) || is_parallel(side, axes.right.perp());
        let is_its_face = |wall: &Piece| {
            is_parallel(&wall.line, side.direction()) && side.comes_within(&wall.line, wall.half_width + CLEAR)
        };
        !is_square && self.straight_walls().any(is_its_face)
    }

    /// Returns whether any side was passed over because another stands for it.
    fn draw_askew_sides(&self, canvas: &mut Canvas, axes: Frame) -> bool {
        let mut sides: Vec<&Segment> = self.sides.iter().filter(|side| self.is_askew_face(side, axes)).collect();
        sides.retain(|side| side.length() > canvas.mm(SHORTEST_SIDE));
        let mut drawn: Vec<Stops> = Vec::new();
        for side in &sides {
            let stops: Stops = self.jambs_in(side).chain([side.a, side.b]).map(|point| side.along(point)).collect();
            let is_repeat = drawn.iter().any(|other| other.covers(&stops) && stops.covers(other));
            let as_long = sides.iter().filter(|other| (other.length() - side.length()).abs() < CLEAR);
            if is_repeat && as_long.count() >= MANY_ALIKE {
                continue;
            }
            let (line, extension) = (side.shifted(-canvas.mm(5.5)), side.normal() * canvas.mm(4.5));
            Chain { line, stops: &stops, extension, figure: Lettering::figure, is_minor: true }
                .draw(canvas, self.lettering);
            drawn.push(stops);
        }
        drawn.len() < sides.len()
    }

    /// From the nearest wall's face to an inner door, and across it.
    fn draw_inner_openings(&self, canvas: &mut Canvas) {
        const FARTHEST: f64 = 50.0;
        let solid = Region::union_of(self.walls.iter().map(|wall| &wall.outline));
        for hole in self.holes.iter().filter(|hole| !hole.is_bare && !self.sides.iter().any(|side| is_in(hole, side))) {
            let Some(line) = hole.line.straight().filter(|line| line.length() > canvas.mm(4.0)) else { continue };
            let swings_right = hole.leaves().first().is_some_and(|(_, way)| way.dot(line.normal()) > 0.0);
            let beside = |by: f64| line.shifted(if swings_right { -1.0 } else { 1.0 } * (hole.half_depth + by));
            let probe = beside(5.0 * CLEAR).stretch([-FARTHEST, FARTHEST]);
            let faces = solid.spans(&probe).into_flattened().into_iter().map(|along| along - FARTHEST);
            let from_middle = |along: &f64| (along - line.length() / 2.0).abs();
            let nearest = faces.min_by_number(from_middle);
            let stops = nearest.into_iter().chain([0.0, line.length()]).collect();
            let line = beside(canvas.mm(3.4));
            let extension = beside(canvas.mm(0.6)).a - beside(canvas.mm(3.4)).a;
            Chain { line, stops: &stops, extension, figure: Lettering::figure, is_minor: true }
                .draw(canvas, self.lettering);
        }
    }

    /// Each curve gets the radius of its outer face, once.
    fn draw_radii(&self, subject: &Subject, canvas: &mut Canvas) {
        let mut curves: BTreeMap<[i64; 3], Vec<&Piece>> = BTreeMap::new();
        for (wall, circle) in self.walls.iter().filter_map(|wall| Some((wall, wall.curve.circle()?))) {
            let key = [circle.centre.x, circle.centre.y, circle.radius].map(|value| (value * 20.0).round() as i64);
            curves.entry(key).or_default().push(wall);
        }
        for facets in curves.into_values() {
            let Some(circle) = facets[0].curve.circle() else { continue };
            let radius = circle.radius + facets[0].half_width;
            let text = subject.say(phrase!("R {radius}", radius = self.lettering.rough_length(radius)));
            let label = Label::new(text, SMALL);
            let outside = |facet: &&Piece| {
                let way = (facet.line.middle() - circle.centre).normalize_or_zero();
                circle.centre + way * (radius + canvas.mm(0.8 + label.size().dot(way.abs()) / 2.0))
            };
            let (earlier, later) = facets.split_at(facets.len() / 2);
            let places: Vec<V2> = later.iter().chain(earlier).map(outside).collect();
            canvas.place_or_lead(&label, places, later[0].line.middle());
        }
    }
}

/// The plans of the decks and the stairs of a level.
fn annexes(subject: &Subject, level: u8) -> Vec<Region> {
    let decks = subject.decks_of_house().into_iter().filter(|(own, _)| *own == level).map(|(_, deck)| deck);
    let is_stairs = |(_, entity): &(Id, &Entity)| matches!(entity, Entity::Stairs(stairs) if stairs.level == level);
    let corners = subject.entities().filter(is_stairs).map(|(_, stairs)| stairs.corners(subject.lot.settings()));
    decks.chain(corners.map(|corners| Rect::around(corners).into())).collect()
}

/// Returns the box round the houses and their dimensions.
pub fn draw(
    subject: &Subject,
    canvas: &mut Canvas,
    level: u8,
    walls: &[&Piece],
    rooms: &[&Room],
    holes: &[&Hole],
) -> Rect {
    let regions = walls.iter().map(|wall| &wall.outline).chain(rooms.iter().map(|room| &room.region));
    let (all, annexes) = (Region::union_of(regions), annexes(subject, level));
    let before = std::mem::replace(&mut canvas.drawn, all.bounds());
    let mut shares_chains = false;
    for outline in all.pieces() {
        let bounds = outline.bounds();
        let mut corners = outline.shapes()[0][0].clone();
        if bounds.size().max_element() < canvas.mm(SMALLEST_HOUSE) {
            canvas.left_out += 1;
            continue;
        }
        ring::tidy(&mut corners, TOUCH);
        let beside =
            annexes.iter().filter(|annex| annex.bounds().touches(&bounds.grown(0.1))).flat_map(Region::corners);
        let house = House {
            lettering: &subject.lettering,
            sides: ring::edges(&corners).collect(),
            walls: walls.iter().copied().filter(|wall| outline.contains(wall.line.middle())).collect(),
            holes: holes.iter().copied().filter(|hole| outline.contains(hole.line.middle())).collect(),
            bulk: outline.corners().chain(beside).collect(),
            others: all.minus(&Region::simple(corners.clone()).grown(TOUCH)),
            outline,
        };
        let axes = main_axes(house.straight_walls().map(|wall| wall.line)).unwrap_or_else(|| subject.axes());
        house.draw_chains(canvas, axes.right);
        house.draw_chains(canvas, axes.right.perp());
        if canvas.scale <= SMALLEST_DETAILED {
            shares_chains |= house.draw_askew_sides(canvas, axes);
            house.draw_inner_openings(canvas);
            house.draw_radii(subject, canvas);
        }
    }
    if shares_chains {
        canvas.notes.push(subject.say(phrase!("Slanting sides that are alike are measured once.")));
    }
    let measured = canvas.drawn;
    canvas.drawn = measured.union(before);
    measured
}
