//! Elevations and sections: the house from the side, with hidden lines removed.

use super::Drawing;
use super::canvas::{Canvas, INK, Pen};
use super::cut::Cut;
use super::heights::{self, Pitch};
use super::subject::Subject;
use crate::construct::{FLOOR_THICKNESS, Part, Surface};
use crate::geometry::sight::{Finish, Screens, Sight, Weight};
use crate::geometry::{Frame, Mesh, Plane, Prism, Rect, Region, Segment, V2, V3, bearing_of, heading, lift, plan};
use crate::lot::{Code, Error, Material, Milli, Phrase, Result, phrase};
use serde::Deserialize;
use std::collections::BTreeMap;
use tsify::Tsify;

/// A view of more triangles is refused.
const MOST_TRIANGLES: usize = 600_000;
/// How far the ground is drawn past the house.
const GROUND_MARGIN: f64 = 0.8;
/// The height between the lines that shade a roof.
const COURSE: f64 = 0.25;
/// The depth of something that is in front of everything.
const NEAREST: f64 = -1e5;

/// A side of a house.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "they are the points of the compass")]
pub enum Compass {
    North,
    East,
    South,
    West,
}

impl Compass {
    pub(super) const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    fn title(self) -> Phrase {
        match self {
            Self::North => phrase!("North elevation"),
            Self::East => phrase!("East elevation"),
            Self::South => phrase!("South elevation"),
            Self::West => phrase!("West elevation"),
        }
    }
}

/// Where the house is seen from. It looks to the front of its axes.
#[derive(Clone, Copy)]
pub struct Eye {
    pub axes: Frame,
    /// Whether what lies before its x axis is cut away.
    pub cuts: bool,
}

impl Eye {
    /// On the page, where y runs down, and in depth.
    pub fn sees(&self, point: V3) -> V3 {
        let local = self.axes.local(plan(point));
        V3::new(local.x, -point.y, -local.y)
    }

    pub fn looking(&self) -> V2 {
        -self.axes.right.perp()
    }

    /// What the cut leaves of a polygon that it has seen.
    fn beyond_cut(&self, corners: &[V3]) -> Vec<V3> {
        let mut kept = Vec::new();
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            if from.z >= 0.0 || !self.cuts {
                kept.push(from);
            }
            if self.cuts && (from.z < 0.0) != (to.z < 0.0) {
                kept.push(from.lerp(to, from.z / (from.z - to.z)));
            }
        }
        kept
    }

    /// The line of its cut, as far as any lot reaches.
    pub fn line(&self) -> Segment {
        Segment::new(self.axes.place(V2::NEG_X * REACH), self.axes.place(V2::X * REACH))
    }
}

/// No lot reaches further than this from one of its points.
pub const REACH: f64 = 8_000.0;

pub struct Upright {
    title: Phrase,
    pub eye: Eye,
    lines: Vec<(Weight, Segment)>,
    /// The walls, floors and roofs that the cut goes through.
    solid: Region,
    /// From left to right.
    pub ground: Vec<V2>,
    /// Round the house.
    pub bounds: Rect,
    pitches: Vec<Pitch>,
}

/// Fails if there is too much to remove the hidden lines of.
pub fn check_size(parts: &[Part]) -> Result<()> {
    let count: usize = parts.iter().map(|part| part.mesh.triangle_count()).sum();
    if count <= MOST_TRIANGLES {
        return Ok(());
    }
    let limit = MOST_TRIANGLES;
    Err(Error::new(
        Code::Limit,
        phrase!("there are {count} triangles to draw, and the limit is {limit}; draw a selection", count, limit),
    ))
}

fn add_part(screens: &mut Screens, eye: &Eye, mesh: &Mesh, coat: usize) {
    for (index, corners @ [a, b, c]) in mesh.triangles().enumerate() {
        let normal = (b - a).cross(c - a).normalize_or_zero();
        // Only a cut shows the back of anything.
        if !eye.cuts && plan(normal).dot(eye.looking()) > 0.0 {
            continue;
        }
        let leans = |vertex: &u32| glam::Vec3::from(mesh.normals[*vertex as usize]).as_dvec3().dot(normal) < 0.99999;
        let finish = Finish { coat, is_curved: mesh.indices[3 * index..][..3].iter().any(leans) };
        let seen = eye.beyond_cut(&corners.map(|corner| eye.sees(corner)));
        for pair in seen.windows(2).skip(1) {
            screens.add([seen[0], pair[0], pair[1]], finish);
        }
    }
}

/// Level lines on the slopes that face the eye.
fn roof_courses(subject: &Subject, eye: &Eye) -> Vec<[V3; 2]> {
    let mut courses = Vec::new();
    for roof in subject.roofs() {
        for slope in roof.kept.iter().filter(|slope| slope.under.gradient.dot(eye.looking()) > 0.01) {
            let (top, bounds) = (roof.top_of(slope), slope.region.bounds());
            let (low, high) = slope.region.range(top);
            let uphill = top.gradient.normalize();
            for height in ((low / COURSE).ceil() as i32..=(high / COURSE) as i32).map(|step| f64::from(step) * COURSE) {
                let middle = bounds.centre() + uphill * (height - top.at(bounds.centre())) / top.gradient.length();
                let half = uphill.perp() * bounds.size().length();
                let line = Segment::new(middle - half, middle + half);
                for span in slope.region.spans(&line) {
                    let ends = eye.beyond_cut(&span.map(|along| eye.sees(lift(line.at(along), height))));
                    let other = ends.iter().find(|end| **end != ends[0]);
                    courses.extend(other.map(|&other| [ends[0], other]));
                }
            }
        }
    }
    courses
}

/// In an elevation it is the ground at the foot of the nearest wall or deck, and in a section that along the cut.
fn ground_line(subject: &Subject, eye: &Eye, parts: &[Part]) -> Vec<V2> {
    const MOST_STEPS: f64 = 400.0;
    let corners = parts.iter().flat_map(|part| part.placed().positions.clone()).map(|corner| eye.sees(corner));
    let on_plan = |corner: V3| V2::new(corner.x, corner.z);
    let (all, near) = (Rect::around(corners.map(on_plan)), subject.surrounds().at(0.0).corners());
    let near = Rect::around(near.map(|corner| on_plan(eye.sees(corner))));
    let seen = Rect { min: all.min.max(near.min), max: all.max.min(near.max) };
    let (scene, walls) = (&subject.scene, subject.walls());
    let standing = walls.iter().map(|wall| &wall.outline).chain(subject.decks().map(|(_, deck)| deck));
    let (house, width) = (Region::union_of(standing), seen.size().x + 2.0 * GROUND_MARGIN);
    let steps = (width / 0.05).min(MOST_STEPS).ceil();
    let across: Vec<f64> =
        (0..=steps as u32).map(|step| seen.min.x - GROUND_MARGIN + width * f64::from(step) / steps).collect();
    let place = |x: f64, depth: f64| eye.axes.place(V2::new(x, -depth));
    let facade = |x: f64| {
        let sightline = Segment::new(place(x, seen.min.y - 1.0), place(x, seen.max.y));
        house.spans(&sightline).first().map(|span| (x, seen.min.y - 1.0 + span[0]))
    };
    let facades: Vec<(f64, f64)> = across.iter().filter_map(|&x| facade(x)).collect();
    let height_at = |x: f64| {
        if !eye.cuts {
            // The end of a wall that stands out past a deck must not make a spike.
            let gap = facades.iter().map(|(other, _)| (other - x).abs()).fold(f64::INFINITY, f64::min);
            let about = facades.iter().filter(|(other, _)| (other - x).abs() <= gap + 0.5).map(|(_, depth)| *depth);
            return scene.terrain.height(place(x, about.reduce(f64::min).unwrap_or(seen.centre().y)));
        }
        let point = place(x, 0.0);
        let cuts = scene.cuts.near(Rect::around([point])).into_iter().filter(|cut| cut.region.contains(point));
        cuts.map(|cut| cut.floor - FLOOR_THICKNESS).fold(scene.terrain.height(point), f64::min)
    };
    across.iter().map(|&x| V2::new(x, -height_at(x))).collect()
}

fn cut_solids(subject: &Subject, eye: &Eye) -> Region {
    let slabs = subject.scene.slabs.sorted().into_iter().filter(|slab| !slab.is_deck);
    let chosen = slabs.filter(|slab| {
        subject.chosen.as_ref().is_none_or(|chosen| chosen.has_floor(slab.storey.level, slab.region.inner_point()))
    });
    let mut prisms: Vec<Prism> = chosen.map(|slab| slab.prism()).collect();
    let decks = subject.scene.slabs.sorted().into_iter();
    let surrounds = Region::from(subject.surrounds());
    let decks = decks.filter(|slab| slab.is_deck && subject.has_floor(slab.storey.level, &slab.region));
    prisms.extend(decks.map(|deck| Prism { region: deck.region.intersection(&surrounds), ..deck.prism() }));
    prisms.extend(subject.roofs().into_iter().flat_map(|roof| roof.slabs()));
    prisms.extend(subject.walls().into_iter().flat_map(|wall| wall.solid.prisms()).cloned());
    let on_page = |ring: Vec<V2>| Region::simple(ring.into_iter().map(|at| V2::new(at.x - REACH, -at.y)).collect());
    Region::union_of(&prisms.iter().flat_map(|prism| prism.section(&eye.line())).map(on_page).collect::<Vec<_>>())
}

fn sight_of(parts: &[Part], eye: &Eye, ground: &[V2]) -> Sight {
    let (mut screens, mut coats) = (Screens::default(), BTreeMap::<Material, usize>::new());
    for part in parts {
        let next = coats.len();
        add_part(&mut screens, eye, &part.placed(), *coats.entry(part.material).or_insert(next));
    }
    // The earth hides what is in it. It starts a little down, so that a line on the ground still shows.
    let (earth, bottom) = (Finish { coat: usize::MAX, is_curved: false }, Plane::level(1e4));
    for pair in ground.windows(2) {
        let [left, right] = [pair[0], pair[1]].map(|top| (top + V2::Y * 0.01).extend(NEAREST));
        let [left_foot, right_foot] = [left, right].map(|top| top.with_y(bottom.offset));
        screens.add_screen([left, right, right_foot], earth);
        screens.add_screen([left, right_foot, left_foot], earth);
    }
    screens.finish()
}

/// What lies between the ends of the ground's line. A drive may go on past them.
fn over(ground: &[V2], lines: Vec<(Weight, Segment)>) -> Vec<(Weight, Segment)> {
    let &[first, .., last] = ground else { return lines };
    let sides = [Plane::through(first, 0.0, V2::X), Plane::through(last, 0.0, V2::NEG_X)];
    let clipped =
        |line: Segment| sides.iter().try_fold([0.0, line.length()], |span, &side| line.where_positive(span, side));
    lines.into_iter().filter_map(|(weight, line)| Some((weight, line.stretch(clipped(line)?)))).collect()
}

/// Without the points that lie in line with their neighbours.
fn straightened(mut line: Vec<V2>) -> Vec<V2> {
    let mut index = 1;
    while index + 1 < line.len() {
        if Segment::new(line[index - 1], line[index + 1]).distance(line[index]) < 1e-4 {
            line.remove(index);
        } else {
            index += 1;
        }
    }
    line
}

impl Upright {
    /// It is square to the house's own walls, whichever way those are turned.
    pub fn elevation(subject: &Subject, side: Compass) -> Result<Self> {
        let (axes, north) = (subject.axes(), heading(subject.lot.settings().own_bearing(0.0)));
        let sides = [-axes.right.perp(), axes.right, axes.right.perp(), -axes.right];
        let northern = (0..4).rev().max_by_key(|&index| Milli::new(sides[index].dot(north))).unwrap_or(0);
        let outward = sides[(northern + side as usize) % 4];
        Self::new(subject, side.title(), Eye { axes: Frame::new(V2::ZERO, bearing_of(-outward)), cuts: false })
    }

    pub fn section(subject: &Subject, Cut { letter, axes }: &Cut) -> Result<Self> {
        let title = phrase!("Section {letter}", letter = letter.clone());
        Self::new(subject, title, Eye { axes: *axes, cuts: true })
    }

    fn new(subject: &Subject, title: Phrase, eye: Eye) -> Result<Self> {
        let mut parts = subject.parts();
        let is_beyond = |part: &Part| part.bounds.corners().iter().any(|&corner| eye.sees(corner).z > 0.0);
        parts.retain(|part| part.surface != Surface::Ground && (!eye.cuts || is_beyond(part)));
        check_size(&parts)?;
        let ground = if parts.is_empty() { Vec::new() } else { straightened(ground_line(subject, &eye, &parts)) };
        let sight = sight_of(&parts, &eye, &ground);
        let lines = over(&ground, sight.lines(&roof_courses(subject, &eye)));
        let solid = if eye.cuts { cut_solids(subject, &eye) } else { Region::default() };
        let bounds = lines.iter().fold(solid.bounds(), |all, (_, line)| all.union(line.bounds()));
        Ok(Self { title, pitches: heights::pitches(subject, &eye, &sight), eye, lines, solid, ground, bounds })
    }

    /// How many of its lines pass through an area.
    pub fn lines_through(&self, area: &Region) -> usize {
        self.lines.iter().filter(|(_, line)| !area.spans(line).is_empty()).count()
    }

    fn draw_ground(&self, canvas: &mut Canvas) {
        let band = V2::Y * canvas.mm(2.5);
        let under = self.ground.iter().rev().map(|&point| point + band);
        canvas.fill("earth", &Region::simple(self.ground.iter().copied().chain(under).collect()), "#e9e5dd", Pen::NONE);
        canvas.line("ground", &self.ground, Pen::HEAVY);
    }
}

impl Drawing for Upright {
    fn title(&self, subject: &Subject) -> String {
        subject.say(self.title.clone())
    }

    fn extent(&self, _subject: &Subject) -> Rect {
        self.bounds
    }

    fn draw(&self, subject: &Subject, canvas: &mut Canvas) {
        if self.bounds.is_empty() {
            return canvas.notes.push(subject.say(phrase!("There is nothing to see from here.")));
        }
        self.draw_ground(canvas);
        let pens = [
            (Weight::Hatch, "course", Pen::HAIR),
            (Weight::Detail, "detail", Pen::ink(0.1)),
            (Weight::Outline, "outline", Pen::MEDIUM),
        ];
        for (weight, class, pen) in pens {
            canvas.segments(class, self.lines.iter().filter(|(own, _)| *own == weight).map(|(_, line)| *line), pen);
        }
        canvas.fill("cut", &self.solid, INK, Pen::THIN);
        heights::draw(subject, canvas, self);
        self.pitches.iter().for_each(|pitch| pitch.draw(subject, canvas));
        let bearing = subject.lot.settings().true_bearing(bearing_of(self.eye.looking())).round() % 360.0;
        let note = phrase!("Looking toward {bearing}° from true north. Heights are over the ground floor.", bearing);
        canvas.notes.push(subject.say(note));
    }

    fn is_plan(&self) -> bool {
        false
    }
}
