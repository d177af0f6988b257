//! Doors and gates swing open as a walker comes, and shut behind. The lot itself does not change.

use crate::construct::wall::{Hole, share_of_leaf};
use crate::construct::{Part, Scene};
use crate::geometry::{Rect, V2, V3, plan, smoothstep};
use crate::lot::{Design, Id};
use std::collections::BTreeMap;
use std::rc::Rc;

/// A door is open for someone who is in its doorway, or this near and heading through it.
const DOORWAY: f64 = 0.3;
const AHEAD: f64 = 2.1;
/// It stays open until someone who has come through is this far off.
const BEHIND: f64 = 1.4;
const SECONDS: f64 = 0.55;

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
        self.hole.turns(part)
    }

    /// The parts of its leaves, where they are now.
    pub fn parts(&self, scene: &Scene) -> Vec<Part> {
        let groups = scene.groups_near(self.hole.leaf_bounds());
        let leaves = self.hole.hinged_leaves();
        let mut moved = Vec::new();
        for part in groups.iter().flat_map(|group| group.parts()).filter(|part| self.moves(part)) {
            for (index, leaf) in leaves.iter().enumerate() {
                let swing = leaf.swing(smoothstep([0.0, 1.0], self.openness));
                moved.extend(share_of_leaf(part, &leaves, index).map(|share| share.moved(&swing)));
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
        (self.open, self.are_swinging) = (Vec::new(), false);
        for hole in scene.holes.shared_near(area).into_iter().filter(|hole| hole.can_open()) {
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
