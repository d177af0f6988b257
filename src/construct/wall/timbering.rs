//! The pattern of half-timbering: posts beside the openings and between them, rails, and braces.

use super::ornament::Face;
use super::{Piece, Role};
use crate::construct::kept::Job;
use crate::construct::tables::HOLES;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Curve, Rect, Region, Ring, Segment, SortByNumber, V2};
use crate::lot::{Timbering, Wall};

/// Half a timber's width.
const HALF: f64 = 0.065;
/// From the edge of an opening to the middle of the post beside it.
const JAMB: f64 = 0.05 + HALF;
/// How far timbers go on past the ends of the centre line, to the corner of the face.
const PAST_END: f64 = 1.0;
/// The height of the middle rail.
const WAIST: f64 = 0.74;
/// The height of the band that a wall with trim has along its foot, and how far the one above laps down.
const BAND: [f64; 2] = [0.14, 0.06];

/// The timbers of a whole wall, in distance along it and height, so that its pieces agree.
pub(super) struct Timbers {
    line: Curve,
    members: Vec<Ring>,
    /// What other ornament covers.
    taken: Vec<Rect>,
}

impl Timbers {
    pub fn new(job: &Job, piece: &Piece, wall: &Wall, taken_heights: Vec<[f64; 2]>) -> Self {
        let is_drawn = piece.role == Role::Drawn;
        let line = if is_drawn { wall.line() } else { piece.curve };
        let length = line.length();
        let floor = piece.floor;
        let top = piece.top;
        let mut openings: Vec<[f64; 2]> = Vec::new();
        for hole in job.near(HOLES, line.bounds().grown(TOUCH).between(floor + TOUCH, top - TOUCH)) {
            let spans = line.overlaps(&hole.line, 2.0 * TOUCH).into_iter().filter(|_| hole.fits);
            openings.extend(spans.map(|[from, to]| [from - JAMB, to + JAMB]));
        }
        openings.sort_by_number(|span| span[0]);

        let across = |heights: [f64; 2]| Rect::new([-PAST_END, length + PAST_END], heights);
        let mut taken: Vec<Rect> = taken_heights.into_iter().map(across).collect();
        let mut bars = vec![across([floor, floor + 2.0 * HALF])];
        let waist = floor + WAIST;
        if is_drawn {
            bars.extend([across([waist - HALF, waist + HALF]), across([top - 4.0 * HALF, top])]);
            bars.extend(
                [[-PAST_END, HALF], [length - HALF, length + PAST_END]].map(|span| Rect::new(span, [floor, top])),
            );
            if wall.trim.is_some() {
                let [at_foot, at_head] = BAND;
                taken.push(across([floor - 1.0, floor + at_foot]));
                taken.push(across([top - at_head, top + 1.0]));
            }
        } else {
            let rails = (1..).map(|index| floor + 1.3 * f64::from(index)).take_while(|&height| height < top);
            bars.extend(rails.map(|height| across([height - HALF, height + HALF])));
        }
        let post = |along: f64| Rect::new([along - HALF, along + HALF], [floor, top]);
        bars.extend(openings.iter().flatten().map(|&along| post(along)));

        let mut members = Vec::new();
        let spacing = if wall.timbering == Timbering::Close { 0.42 } else { 1.1 };
        for [from, to] in line.gaps(openings, 4.0 * HALF) {
            let count = ((to - from) / spacing).round().max(1.0);
            let bay = (to - from) / count;
            for start in (0..count as u32).map(|index| from + bay * f64::from(index)) {
                bars.extend((start > from).then(|| post(start)));
                if wall.timbering == Timbering::Braced && bay > 0.5 {
                    // Braces lean toward the middle of the wall.
                    let [foot, head] =
                        if 2.0 * start + bay < length { [start, start + bay] } else { [start + bay, start] };
                    let [low, high] = if is_drawn { [waist, top - 3.0 * HALF] } else { [floor + HALF, floor + 1.3] };
                    members
                        .push(Segment::new(V2::new(foot, low), V2::new(head, high)).strip([-0.8 * HALF, 0.8 * HALF]));
                }
            }
        }
        members.extend(bars.iter().map(|bar| bar.corners().to_vec()));
        Self { line, members, taken }
    }

    /// In distance along one face and height.
    pub fn on(&self, face: &Face) -> Region {
        let [start, end] = [face.line.a, face.line.b].map(|end| self.line.along(end));
        let to_face = |point: &V2| V2::new((point.x - start) / (end - start) * face.line.length(), point.y);
        let placed = |ring: &[V2]| Region::simple(ring.iter().map(to_face).collect());
        let members = self.members.iter().map(|member| placed(member));
        let near: Vec<Region> = members.filter(|member| member.may_overlap(&face.region)).collect();
        Region::union_of(&near).minus_all(&self.taken.iter().map(|rect| placed(&rect.corners())).collect::<Vec<_>>())
    }
}
