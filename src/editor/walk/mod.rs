//! Walking through the lot at eye height.

mod body;
mod doors;

pub use doors::OpenDoor;

use super::Camera;
use crate::construct::Scene;
use crate::geometry::{Rect, V2, V3, bearing_of, heading, lift, plan, shortest_turn};
use crate::lot::{Error, LEVEL, Milli, Result, Storey};
use body::{STEP, STRIDE, Surroundings};
use doors::Doors;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::Tsify;

const EYE_HEIGHT: f64 = 1.6;
/// Metres a second.
const PACE: f64 = 1.9;
const RUNNING: f64 = 4.6;
const GRAVITY: f64 = 9.81;
/// Degrees a second, with a key.
const TURNING: f64 = 100.0;
/// The seconds that it takes to start or stop, and for the eye to follow the feet up a step.
const LAG: f64 = 0.1;
/// Time passes in slices of at most this, so that a slow machine walks the same way.
const SLICE: f64 = STRIDE / RUNNING;
const ARRIVED: f64 = 0.12;
/// How far ahead the camera's target is put.
const GAZE: f64 = 3.0;

/// Where a walk starts.
#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct WalkStart {
    /// The walker stands on this level's floor, or else on whatever is below.
    pub level: u8,
    /// If something is in the way there, the nearest free place is taken.
    #[tsify(type = "Point")]
    pub at: [f64; 2],
    /// The compass bearing in which the walker looks.
    pub bearing: f64,
}

/// Where a walker is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Walker {
    /// The feet.
    #[tsify(type = "Vec3")]
    pub at: [f64; 3],
    /// The compass bearing in which the walker looks.
    pub bearing: f64,
}

/// What the keys or a thumb ask for. Each is from -1 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Steering {
    /// Forward.
    pub ahead: f64,
    /// To the right.
    pub aside: f64,
    /// To the right.
    pub turn: f64,
    /// Whether to run.
    pub is_running: bool,
}

/// A spot that has been clicked.
struct Errand {
    to: V2,
    /// The nearest that the walker has been, and for how many seconds it has got no nearer.
    best: f64,
    stalled: f64,
    /// Whether the walker turns to look that way, as it does until the user looks elsewhere.
    turns_head: bool,
}

/// One walk.
pub struct Walk {
    feet: V3,
    pub bearing: f64,
    pub tilt: f64,
    /// How far the eye lags under its height, after a step up.
    lag: f64,
    velocity: V3,
    steering: Steering,
    errand: Option<Errand>,
    pub doors: Doors,
    surroundings: Surroundings,
}

impl WalkStart {
    /// A point on the floor that it names.
    pub fn feet(&self, scene: &Scene) -> Result<V3> {
        let at = V2::from(self.at);
        LEVEL.check(&self.level)?;
        Error::unless_within("bearing", self.bearing, [-1e6, 1e6])?;
        scene.settings.check_inside("at", [at])?;
        let slabs = scene.slabs.near(Rect::square(at, 0.0)).into_iter();
        let floors = slabs.filter(|slab| slab.storey.level == self.level && slab.region.contains(at));
        let usual = scene.settings.floor(Storey { level: self.level, base: Milli::ZERO });
        let ground = scene.terrain.height(at);
        let otherwise = if self.level <= 1 { ground } else { usual.max(ground) };
        // A low platform or a flight of steps may stand on the ground.
        Ok(lift(at, floors.map(|slab| slab.top).reduce(f64::max).unwrap_or(otherwise + 2.0 * STEP)))
    }
}

impl Walk {
    /// Stands on what is under a point, or as near to that as there is room.
    pub fn new(scene: &Rc<Scene>, point: V3, bearing: f64) -> Self {
        let mut surroundings = Surroundings::of(scene, point);
        let mut feet = point;
        // A long way down is further than one gathering reaches.
        for _ in 0..2 {
            feet.y = surroundings.support(feet);
            surroundings.follow(scene, feet);
        }
        Self {
            feet: surroundings.room_near(feet),
            bearing: bearing.rem_euclid(360.0),
            tilt: 4.0,
            lag: 0.0,
            velocity: V3::ZERO,
            steering: Steering::default(),
            errand: None,
            doors: Doors::default(),
            surroundings,
        }
    }

    pub fn walker(&self) -> Walker {
        Walker { at: self.feet.into(), bearing: self.bearing }
    }

    pub fn camera(&self) -> Camera {
        let looking = Camera { target: [0.0; 3], bearing: self.bearing, tilt: self.tilt, distance: GAZE };
        let eye = self.feet + V3::Y * (EYE_HEIGHT - self.lag);
        Camera { target: (eye - looking.eye()).into(), ..looking }
    }

    /// Adds these degrees to the bearing and the tilt.
    pub fn look(&mut self, by: V2) {
        self.bearing = (self.bearing + by.x).rem_euclid(360.0);
        self.tilt = (self.tilt + by.y).clamp(-80.0, 80.0);
        if let Some(errand) = &mut self.errand {
            errand.turns_head = false;
        }
        // A door may now be ahead, or no longer.
        self.doors.advance(&self.surroundings.scene, self.feet, heading(self.bearing), 0.0);
    }

    pub fn steer(&mut self, steering: Steering) {
        if steering.ahead != 0.0 || steering.aside != 0.0 {
            self.errand = None;
        }
        self.steering = steering;
    }

    pub fn go_to(&mut self, to: V2) {
        self.errand = Some(Errand { to, best: f64::INFINITY, stalled: 0.0, turns_head: true });
    }

    /// Whether anything would change if time passed.
    pub fn is_moving(&self) -> bool {
        let is_steered = Steering { is_running: false, ..self.steering } != Steering::default();
        is_steered || self.errand.is_some() || self.velocity != V3::ZERO || self.lag != 0.0 || self.doors.are_swinging
    }

    /// Keeps the walker on a floor and out of the walls, when the lot has been edited.
    pub fn follow(&mut self, scene: &Rc<Scene>) {
        self.surroundings.follow(scene, self.feet);
        self.feet.y = self.surroundings.support(self.feet);
        self.feet = self.surroundings.room_near(self.feet);
        self.doors.advance(scene, self.feet, heading(self.bearing), 0.0);
    }

    /// Lets some time pass.
    pub fn advance(&mut self, scene: &Rc<Scene>, seconds: f64) {
        let slices = (seconds / SLICE).ceil();
        for _ in 0..slices as u32 {
            self.surroundings.follow(scene, self.feet);
            self.bearing =
                (self.bearing + self.steering.turn.clamp(-1.0, 1.0) * TURNING * seconds / slices).rem_euclid(360.0);
            self.stride(seconds / slices);
            self.settle(seconds / slices);
        }
        let way = plan(self.velocity).try_normalize().unwrap_or(heading(self.bearing));
        self.doors.advance(scene, self.feet, way, seconds);
    }

    fn stride(&mut self, seconds: f64) {
        let Steering { ahead, aside, is_running, .. } = self.steering;
        let steered = (heading(self.bearing) * ahead + heading(self.bearing).perp() * aside).clamp_length_max(1.0);
        let wanted = self.way_of_errand(seconds).unwrap_or(steered) * if is_running { RUNNING } else { PACE };
        let velocity = plan(self.velocity).lerp(wanted, (seconds / LAG).min(1.0));
        let velocity = if wanted == V2::ZERO && velocity.length() < 0.05 { V2::ZERO } else { velocity };
        self.velocity = lift(velocity, self.velocity.y);
        if velocity != V2::ZERO {
            self.feet = self.surroundings.slide(self.feet, velocity * seconds);
        }
    }

    /// Straight for the spot, or round what is in the way. It gives up when it gets no nearer.
    fn way_of_errand(&mut self, seconds: f64) -> Option<V2> {
        const PATIENCE: f64 = 1.2;
        let errand = self.errand.as_mut()?;
        let (straight, distance) = (errand.to - plan(self.feet)).normalize_and_length();
        /// Coming nearer by less than this, in metres, is no progress.
        const PROGRESS: f64 = 0.05;
        /// The share of the way to the spot that the head turns in a second.
        const HEAD_SPEED: f64 = 2.5;
        const LOOK_AHEAD: f64 = 0.3;
        /// In degrees, the straightest first.
        const DETOURS: [f64; 7] = [0.0, 25.0, -25.0, 50.0, -50.0, 75.0, -75.0];
        if distance < errand.best - PROGRESS {
            errand.best = distance;
            errand.stalled = 0.0;
        } else {
            errand.stalled += seconds;
        }
        if distance < ARRIVED || errand.stalled > PATIENCE {
            self.errand = None;
            return None;
        }
        if errand.turns_head && distance > 4.0 * ARRIVED {
            let turn = shortest_turn(self.bearing, bearing_of(straight));
            self.bearing = (self.bearing + turn * (HEAD_SPEED * seconds).min(1.0)).rem_euclid(360.0);
        }
        let is_clear = |way: &V2| {
            let ahead = self.feet + lift(*way * distance.min(LOOK_AHEAD), 0.0);
            self.surroundings.has_room(ahead.with_y(self.surroundings.support(ahead).max(ahead.y)))
        };
        let mut ways = DETOURS.into_iter().map(|turn| heading(bearing_of(straight) + turn));
        // It slows down as it arrives.
        let pace = (0.3 + 2.0 * distance).min(1.0);
        Some(ways.find(is_clear).unwrap_or(straight) * pace)
    }

    /// The feet keep to the floor up and down steps, and otherwise fall to it.
    fn settle(&mut self, seconds: f64) {
        let drop = self.feet.y - self.surroundings.support(self.feet);
        if drop <= STEP && self.velocity.y == 0.0 {
            self.feet.y -= drop;
            self.lag = (self.lag - drop).clamp(-STEP, STEP);
        } else {
            self.velocity.y -= GRAVITY * seconds;
            let fall = -self.velocity.y * seconds;
            self.feet.y -= fall.min(drop);
            if fall >= drop {
                self.velocity.y = 0.0;
            }
        }
        self.lag *= 1.0 - (seconds / LAG).min(1.0);
        if self.lag.abs() < 0.002 {
            self.lag = 0.0;
        }
    }
}
