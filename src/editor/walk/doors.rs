//! Doors and gates swing open as a walker comes, and shut behind. The lot itself does not change.

use crate::construct::wall::Hole;
use crate::construct::{Part, Scene};
use crate::geometry::{Affine, Mesh, Rect, Segment, V2, V3, lift, plan, rotation, smoothstep};
use crate::lot::{Design, Id, OpeningKind};
use std::collections::BTreeMap;
use std::rc::Rc;

/// A door is open for someone who is in its doorway, or this near and heading through it.
const DOORWAY: f64 = 0.3;
const AHEAD: f64 = 2.1;
/// It stays open until someone who has come through is this far off.
const BEHIND: f64 = 1.4;
const SECONDS: f64 = 0.55;
const WIDE_OPEN: f64 = 88.0;
/// The parts of a leaf lie within this of its hole.
const SLACK: f64 = 0.3;

/// A door that is not shut.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenDoor {
    hole: Rc<Hole>,
    /// From 0 to 1.
    openness: f64,
}

impl OpenDoor {
    /// Whether a part moves with its leaves.
    pub fn moves(&self, part: &Part) -> bool {
        let is_in_hole = || self.hole.line.bounds().grown(SLACK).holds(&part.bounds.plan());
        let is_its_own = part.owner == Some(self.hole.owner) && part.level == self.hole.storey.level;
        part.is_door && is_its_own && part.group != "frame" && is_in_hole()
    }

    /// Each leaf while it is shut, with what takes it to where it is now.
    fn swings(&self) -> Vec<(Segment, Affine)> {
        let (hole, degrees) = (&self.hole, WIDE_OPEN * smoothstep([0.0, 1.0], self.openness));
        let about = |pivot: V3, turn: Affine| Affine::from_translation(pivot) * turn * Affine::from_translation(-pivot);
        let line = hole.line.chord();
        if hole.design == Design::Garage {
            let tilt = rotation(lift(line.direction(), 0.0), -degrees * hole.inward);
            return vec![(line, about(lift(line.middle(), hole.top - 0.05), tilt))];
        }
        let swing = |(leaf, opens_to): (Segment, V2)| {
            let way = leaf.direction().perp_dot(opens_to).signum();
            let hinge = line.nearest(leaf.at(0.045)) + opens_to * 0.025;
            (leaf, about(lift(hinge, 0.0), rotation(V3::Y, -way * degrees)))
        };
        hole.leaves().into_iter().map(swing).collect()
    }

    /// The parts of its leaves, where they are now.
    pub fn parts(&self, scene: &Scene) -> Vec<Part> {
        let (groups, swings) = (scene.groups_near(self.hole.line.bounds().grown(SLACK)), self.swings());
        let mut moved = Vec::new();
        for part in groups.iter().flat_map(|group| group.parts()).filter(|part| self.moves(part)) {
            for (index, (_, swing)) in swings.iter().enumerate() {
                let is_its_own = |triangle: &&[u32]| {
                    let middle =
                        triangle.iter().map(|&corner| plan(part.mesh.positions[corner as usize])).sum::<V2>() / 3.0;
                    swings.iter().all(|(other, _)| swings[index].0.a.distance(middle) <= other.a.distance(middle))
                };
                let indices = part.mesh.indices.chunks_exact(3).filter(is_its_own).flatten().copied().collect();
                let mut mesh = Mesh { indices, ..Mesh::clone(&part.mesh) };
                mesh.transform(swing);
                moved.push(Part { bounds: mesh.bounds(), mesh: Rc::new(mesh), ..part.clone() });
            }
        }
        moved
    }

    /// Tells it from other doors.
    pub fn key(&self) -> [Id; 2] {
        key_of(&self.hole)
    }
}

fn key_of(hole: &Hole) -> [Id; 2] {
    [hole.owner, hole.id]
}

/// The doors that are not shut.
#[derive(Default)]
pub struct Doors {
    pub open: Vec<OpenDoor>,
    pub are_swinging: bool,
}

impl Doors {
    /// Lets some time pass, for a walker who is heading this way.
    pub fn advance(&mut self, scene: &Scene, feet: V3, heading: V2, seconds: f64) {
        let before: BTreeMap<[Id; 2], f64> = self.open.iter().map(|door| (door.key(), door.openness)).collect();
        let area = Rect::square(plan(feet), 4.0 * AHEAD);
        let is_door = |hole: &Rc<Hole>| {
            hole.fits
                && hole.in_shape.is_none_or(|place| place.leaning == Affine::IDENTITY)
                && hole.design.kind() == OpeningKind::Door
                && hole.design != Design::Archway
        };
        (self.open, self.are_swinging) = (Vec::new(), false);
        for hole in scene.holes.shared_near(area).into_iter().filter(is_door) {
            let was = before.get(&key_of(&hole)).copied().unwrap_or(0.0);
            let (toward, distance) = (hole.line.nearest(plan(feet)) - plan(feet)).normalize_and_length();
            let floor = if hole.design == Design::Gate {
                scene.terrain.height(hole.line.middle()).max(hole.bottom)
            } else {
                hole.bottom
            };
            // It stays shut for someone who only walks along its wall.
            let is_crossing = hole.line.chord().normal().dot(heading).abs() > 0.35;
            let is_coming = distance < AHEAD && toward.dot(heading) > 0.6;
            let is_leaving = distance < BEHIND && was > 0.0;
            let is_wanted = distance < DOORWAY || (is_crossing && (is_coming || is_leaving));
            let goal = if is_wanted && (feet.y - floor).abs() < 1.3 { 1.0 } else { 0.0 };
            let openness = was + (goal - was).clamp(-seconds / SECONDS, seconds / SECONDS);
            self.are_swinging |= openness != goal;
            if openness > 0.0 {
                self.open.push(OpenDoor { hole, openness });
            }
        }
    }
}
