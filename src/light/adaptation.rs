//! How the eye adapts to the room that it is in.

use super::{Lighting, RoomLight, luminance};
use crate::geometry::{V3, smoothstep};

/// How bright the eye makes a daylit room, beside the light out of doors, and the most that it adapts by.
const ADAPTED: f64 = 0.8;
const MOST_GAIN: f64 = 60.0;
/// The share of the light out of doors that a usual room has.
const USUAL_SHARE: f64 = 0.05;
/// An eye out of doors sees rooms this much brighter than they are, or every window would be black.
const FROM_OUTDOORS: f64 = 5.0;
/// And lamps by this much, after dark.
const LAMPS_FROM_OUTDOORS: f64 = 1.5;

/// What the light in rooms is multiplied by. Daylight out of doors never is, so a view from a window is not burnt out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Adaptation {
    /// For what comes through windows.
    pub daylight: f64,
    /// For every lamp.
    pub lamplight: f64,
}

impl Adaptation {
    /// After some seconds of getting used to another light.
    pub fn toward(self, goal: Self, seconds: f64) -> Self {
        self.blended(goal, 1.0 - libm::exp(-seconds / 0.25))
    }

    fn blended(self, goal: Self, share: f64) -> Self {
        Self {
            daylight: self.daylight + (goal.daylight - self.daylight) * share,
            lamplight: self.lamplight + (goal.lamplight - self.lamplight) * share,
        }
    }
}

impl Lighting {
    /// How an eye that is there, and looks that way, has adapted.
    pub fn adaptation_at(&self, eye: V3, forward: V3) -> Adaptation {
        /// From this near, it has begun to adapt to the room behind a door or a window.
        const PEERING: f64 = 2.2;
        if let Some(zone) = self.zones.at(eye) {
            return self.adaptation_in(&self.rooms[zone]);
        }
        let darkness = self.darkness();
        let outdoors =
            Adaptation { daylight: FROM_OUTDOORS * (1.0 - 0.7 * darkness), lamplight: LAMPS_FROM_OUTDOORS * darkness };
        let ahead = self.zones.at(eye + forward * PEERING);
        ahead.map_or(outdoors, |zone| outdoors.blended(self.adaptation_in(&self.rooms[zone]), 0.5))
    }

    /// From 0 by day to 1 once the sun is so low that people light their lamps.
    fn darkness(&self) -> f64 {
        1.0 - smoothstep([0.05, 0.28], self.sky.sun.y)
    }

    fn adaptation_in(&self, room: &RoomLight) -> Adaptation {
        // It adapts only partly, so a dim room still looks dimmer than a bright one.
        let share = luminance(room.mean.truncate().into()).max(1e-4);
        let adapted = ADAPTED / USUAL_SHARE * libm::pow(USUAL_SHARE / share, 0.9);
        // From dusk on it adapts less, and lamps make up for that.
        let fading = 1.0 - 0.5 * self.darkness() - 0.22 * self.sky.night;
        let daylight = adapted.clamp(1.0, MOST_GAIN) * fading;
        let wanted = ADAPTED * (0.58 + 0.14 * (self.darkness() - self.sky.night));
        let lacking = (wanted - share * daylight * self.sky.brightness()).max(0.03);
        // The direct light of lamps is a little over half of what has bounced.
        let of_lamps = 1.6 * f64::from(room.mean.w) + f64::from(room.unshadowed);
        Adaptation { daylight, lamplight: (lacking / of_lamps.max(1e-3)).min(1.0) }
    }
}
