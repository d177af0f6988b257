//! What is written on an elevation or a section: heights, pitches and the names of rooms.

use super::canvas::{Canvas, INK, Pen};
use super::chain::{Chain, SPACING, Stops};
use super::label::{Label, SMALL, TEXT, shortened};
use super::roof_plan::plan_of;
use super::subject::Subject;
use super::upright::{Eye, REACH, Upright};
use crate::construct::roof::FaceReport;
use crate::geometry::sight::Sight;
use crate::geometry::{
    Box3, PickByNumber, Plane, Rect, Region, Segment, SortByNumber, V2, V3, gradient_of, heading, plan,
};
use crate::lot::{Milli, Phrase, phrase};
use crate::quantities::Lettering;
use std::collections::{BTreeMap, BTreeSet};

/// Of the ridges and the eaves, only those of this many of the largest roofs are marked.
const MOST_ROOFS: usize = 4;
/// Of heights that are nearer than this on paper, in millimetres, only the first is marked.
const CROWDED: f64 = 1.4;
/// Heights that differ by less are the same.
const SAME_HEIGHT: f64 = 0.03;
const MOST_PITCHES: usize = 12;

/// A slope's pitch, at a point of it that can be seen.
pub struct Pitch {
    degrees: f64,
    at: V2,
    /// Along the page: 1 if it rises to the right, and -1 to the left. It is 0 if the slope faces the eye.
    rises: f64,
}

impl Pitch {
    fn of(face: &FaceReport, downhill: V2, eye: &Eye, sight: &Sight) -> Option<Self> {
        const EDGE_ON: f64 = 0.02;
        /// Clear of the boards and caps along the slope's edge.
        const OVER: V3 = V3::new(0.0, -0.15, 0.0);
        let outline: Vec<V3> = face.rings.first()?.iter().map(|&corner| eye.sees(corner.into())).collect();
        if downhill.dot(eye.looking()).abs() > EDGE_ON {
            let top =
                Plane::through(plan(face.rings[0][0].into()), face.rings[0][0][1], -downhill * gradient_of(face.pitch));
            let middle = eye.sees(top.point(plan_of(face).inner_point()));
            let shows = !eye.cuts && downhill.dot(eye.looking()) < -0.5 && sight.shows(middle - V3::Z * 0.5);
            return shows.then_some(Self { degrees: face.pitch, at: middle.truncate(), rises: 0.0 });
        }
        let nearest = outline.iter().map(|corner| corner.z).fold(f64::INFINITY, f64::min);
        let farthest = outline.iter().map(|corner| corner.z).fold(f64::NEG_INFINITY, f64::max);
        let [top, foot] = [1.0, -1.0].map(|sign| outline.iter().copied().min_by_number(|each| sign * each.y));
        let middle = top?.midpoint(foot?).with_z(if eye.cuts { nearest.max(0.0) } else { nearest });
        let shows = (!eye.cuts || (nearest..farthest).contains(&0.0))
            && [1.0, 5.0].iter().all(|&times| sight.shows(middle + OVER * times));
        let rises = -downhill.dot(eye.axes.right).signum();
        shows.then_some(Self { degrees: face.pitch, at: middle.truncate(), rises })
    }

    /// One that is seen edge on gets a small triangle over it.
    pub fn draw(&self, subject: &Subject, canvas: &mut Canvas) {
        let (label, mm) = (Label::new(subject.lettering.pitch(self.degrees), TEXT), canvas.mm(1.0));
        if self.rises == 0.0 {
            canvas.place(&label, [0.0, 4.0, -4.0].map(|by| self.at + V2::X * by * mm));
            return;
        }
        let uphill = V2::new(self.rises, -gradient_of(self.degrees)).normalize();
        let middle = self.at + uphill.perp() * -self.rises * 2.0 * mm;
        let (foot, head) = (middle - uphill * 3.5 * mm, middle + uphill * 3.5 * mm);
        let corner = V2::new(foot.x, head.y);
        let over = corner + V2::new(self.rises * (2.0 - label.size().x / 2.0), -0.3 - label.size().y / 2.0) * mm;
        if canvas.claim(Rect::around([foot, head])) && canvas.place(&label, [over]).is_some() {
            canvas.line("pitch", &[foot, corner, head, foot], Pen::ink(0.15));
        }
    }
}

/// One for each pitch and each way that it rises, on the largest slope that shows.
pub fn pitches(subject: &Subject, eye: &Eye, sight: &Sight) -> Vec<Pitch> {
    let mut faces: Vec<&FaceReport> = subject.measures.iter().flat_map(|measure| &measure.faces).collect();
    faces.sort_by_number(|face| -face.area);
    let mut found: Vec<Pitch> = Vec::new();
    for face in faces.into_iter().filter(|face| !face.curved) {
        let downhill = face.azimuth.map(|azimuth| heading(subject.lot.settings().own_bearing(azimuth)));
        let Some(pitch) = downhill.and_then(|downhill| Pitch::of(face, downhill, eye, sight)) else { continue };
        let is_like =
            |other: &Pitch| (other.degrees - pitch.degrees).abs() < 0.1 && other.rises.abs() == pitch.rises.abs();
        if !found.iter().any(is_like) && found.len() < MOST_PITCHES {
            found.push(pitch);
        }
    }
    found
}

/// The heights of the floors that are lived on, each with its level. Those with the most floor come first.
fn floors(subject: &Subject) -> Vec<(u8, f64)> {
    let (mut rooms, mut areas) = (subject.rooms(), BTreeMap::<(u8, Milli), f64>::new());
    let drawn: BTreeSet<u8> = rooms.iter().filter(|room| room.is_drawn()).map(|room| room.storey.level).collect();
    rooms.retain(|room| room.is_drawn() || (subject.is_lived_in(room) && !drawn.contains(&room.storey.level)));
    for room in rooms {
        *areas.entry((room.storey.level, Milli::new(room.floor))).or_default() += room.area();
    }
    let mut floors = Vec::from_iter(areas);
    floors.sort_by_number(|(_, area)| -area);
    floors.into_iter().map(|((level, height), _)| (level, height.get())).collect()
}

/// The top and the lowest edge of the highest roof and of the largest ones.
fn roof_heights(subject: &Subject, eye: &Eye) -> Vec<(Phrase, f64)> {
    let mut roofs: Vec<(f64, Box3)> = Vec::new();
    for measure in subject.measures.iter().filter(|measure| measure.host.is_none()) {
        let corners = measure.faces.iter().flat_map(|face| face.rings.iter().flatten());
        let points = corners.map(|&corner| corner.into()).chain(measure.peak);
        let seen = Box3::around(points.map(|point| eye.sees(point)));
        if !seen.is_empty() && (!eye.cuts || seen.max.z > 0.0) {
            roofs.push((measure.faces.iter().map(|face| face.area).sum(), seen));
        }
    }
    let highest = roofs.iter().map(|(_, seen)| seen.min.y).fold(f64::INFINITY, f64::min);
    roofs.sort_by_number(|(area, seen)| if seen.min.y == highest { f64::NEG_INFINITY } else { -area });
    let named = |(_, seen): (f64, Box3)| {
        let edge = |name: &str, down: f64| (Phrase::naming("edge", name.into()), -down);
        let is_flat = seen.size().y < SAME_HEIGHT;
        if is_flat {
            vec![(phrase!("Roof"), -seen.min.y)]
        } else {
            vec![edge("Ridge", seen.min.y), edge("Eave", seen.max.y)]
        }
    };
    roofs.into_iter().take(MOST_ROOFS).flat_map(named).collect()
}

/// A line out to the right of the house, with a small triangle on it and words after it.
fn mark_height(canvas: &mut Canvas, view: &Upright, height: f64, text: String) {
    /// On paper, in millimetres: from the ground's end to the mark, and from there to the words.
    const TO_MARK: f64 = 5.0;
    const TO_WORDS: f64 = 3.5;
    /// Words that find no room move up by this much, at most this often.
    const STEP: f64 = 0.4;
    const TRIES: u32 = 30;
    let mm = canvas.mm(1.0);
    let label = Label::new(text, SMALL + 0.2);
    let right = view.ground.last().map_or(view.bounds.max.x, |ground| ground.x);
    let end = V2::new(right + TO_MARK * mm, -height);
    let middle = end + V2::X * (TO_WORDS + label.size().x / 2.0) * mm;
    let places = (0..TRIES).map(|step| middle - V2::Y * (STEP * f64::from(step)) * mm);
    let Some(at) = canvas.place(&label, places) else {
        canvas.left_out += 1;
        return;
    };
    let start = V2::new(view.bounds.max.x + mm, end.y);
    canvas.line("height", &[start, end, V2::new(end.x + 3.0 * mm, at.y)], Pen::THIN);
    let triangle = [V2::new(-2.0, 0.0), V2::new(-3.0, -1.3), V2::new(-1.0, -1.3)].map(|corner| end + corner * mm);
    canvas.fill("height", &Region::simple(triangle.into()), INK, Pen::NONE);
}

/// Each name goes where it crosses the fewest lines.
fn name_rooms(subject: &Subject, canvas: &mut Canvas, view: &Upright) {
    let eye = &view.eye;
    for room in subject.rooms() {
        let longest = room.region.spans(&eye.line()).into_iter().max_by_number(|each| each[1] - each[0]);
        let Some((name, [from, to])) = room.mark.name.as_ref().zip(longest) else { continue };
        let label = Label::new(shortened(name, TEXT, (to - from) / canvas.mm(1.0) - 3.0), TEXT);
        let slack = (to - from - canvas.mm(label.size().x + 3.0)).max(0.0);
        let heights: &[f64] = if room.is_roof_room() { &[0.6, 1.3] } else { &[1.3, 2.3, 0.6] };
        let mut places = Vec::new();
        for aside in [0.0, -0.25, 0.25, -0.5, 0.5] {
            places.extend(
                heights.iter().map(|height| V2::new(from.midpoint(to) + aside * slack - REACH, -room.floor - height)),
            );
        }
        places.sort_by_cached_key(|&place| view.lines_through(&canvas.outline_of(&label, place)));
        canvas.place(&label, places);
    }
}

pub fn draw(subject: &Subject, canvas: &mut Canvas, view: &Upright) {
    let lettering = &subject.lettering;
    let floors = floors(subject);
    let roofs = roof_heights(subject, &view.eye);
    let datum = floors.iter().find(|(level, _)| *level == 1).map_or(0.0, |(_, height)| *height);
    let shown = -view.bounds.max.y - SAME_HEIGHT..=-view.bounds.min.y + SAME_HEIGHT;
    let named_floors = floors.iter().map(|&(level, height)| (lettering.level(level), height));
    let mut marked: Vec<(String, f64)> = Vec::new();
    for (name, height) in named_floors.chain(roofs.iter().map(|(name, height)| (subject.say(name.clone()), *height))) {
        if shown.contains(&height) && marked.iter().all(|(_, other)| (other - height).abs() > canvas.mm(CROWDED)) {
            marked.push((name, height));
        }
    }
    // From the lowest up, so that words which have to give way stay in order.
    marked.sort_by_number(|(_, height)| *height);
    for (name, height) in marked {
        mark_height(canvas, view, height, format!("{} {name}", lettering.height(height - datum)));
    }

    // On the left, a chain from the ground over the floors to the highest ridge, and then that whole height.
    let top = roofs.iter().map(|(_, height)| *height).filter(|height| shown.contains(height)).reduce(f64::max);
    let ends = [-view.ground.first().map_or(0.0, |ground| ground.y), top.unwrap_or(-view.bounds.min.y)];
    let largest_of_level: BTreeMap<u8, f64> = floors.iter().rev().copied().collect();
    let storeys = largest_of_level.into_values().filter(|height| shown.contains(height));
    let (whole, steps) = (Stops::from_iter(ends), storeys.chain(ends).collect::<Stops>());
    let chains = if whole.covers(&steps) { vec![&whole] } else { vec![&steps, &whole] };
    let left = view.ground.first().map_or(view.bounds.min.x, |ground| ground.x);
    for (stops, count) in chains.into_iter().zip(1..) {
        let reach = canvas.mm(SPACING * f64::from(count));
        let start = V2::X * (left - reach);
        let line = Segment::new(start, start - V2::Y);
        let extension = V2::X * (view.bounds.min.x - start.x - canvas.mm(1.0));
        Chain { line, stops, extension, figure: Lettering::rough_length, is_minor: false }.draw(canvas, lettering);
    }
    if view.eye.cuts {
        name_rooms(subject, canvas, view);
    }
}
