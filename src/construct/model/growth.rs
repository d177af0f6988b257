//! Grows a plant's shoots from a seed. What grows is the same at every detail.

use crate::geometry::{Dice, V3, heading};
use crate::lot::{Milli, Shoot, ShootForm};

/// Degrees from each shoot of a spiral to the next, which leaves none in the shade of another.
const GOLDEN_ANGLE: f64 = 137.507_764;
const USUAL_VARIETY: f64 = 0.2;
/// Straight pieces in a branch or a blade that bends.
const JOINTS: usize = 6;

/// One branch, blade, leaf or ball.
pub(super) struct Organ<'a> {
    pub shoot: &'a Shoot,
    /// From its foot to its tip, in even steps.
    pub spine: Vec<V3>,
    /// The way that a leaf or a blade is wide, of length 1.
    pub side: V3,
    pub width: f64,
    /// The way that the ball that bears it faces there.
    pub outward: Option<V3>,
    /// How many of its sort its parent bears.
    pub siblings: u32,
    /// From 0 to 1, and evenly spread among its siblings. Those with the lowest are kept far away.
    pub rank: f64,
    /// From 0 to 1, for whatever else differs by chance.
    pub luck: f64,
}

/// Where a shoot starts.
struct Bud {
    at: V3,
    /// The way that its parent grows there.
    onward: V3,
    /// Square to `onward`.
    side: V3,
    is_on_ball: bool,
}

impl Organ<'_> {
    pub fn foot(&self) -> V3 {
        self.spine[0]
    }

    pub fn tip(&self) -> V3 {
        self.spine[self.spine.len() - 1]
    }

    /// The middle of a ball, which sits a little way down over its foot.
    pub fn centre(&self) -> V3 {
        self.foot().lerp(self.tip(), 0.25)
    }

    /// From a ball's middle to its skin, at a bearing round its spine and a height from -1 to 1.
    pub fn ball_radius(&self, bearing: f64, height: f64) -> V3 {
        let spine = self.tip() - self.foot();
        let across = spine.normalize_or(V3::Y).cross(self.side);
        let way = heading(bearing) * (1.0 - height * height).max(0.0).sqrt();
        let lumps = heading(3.0 * bearing + 720.0 * self.luck).x * heading(260.0 * height + 1800.0 * self.luck).x;
        let swelling = 1.0 + 0.4 * self.shoot.wiggle.get() * lumps * way.length();
        ((self.side * way.x + across * way.y) * self.width + spine * height) * swelling / 2.0
    }

    /// The place for a shoot, a share of the way along it. On a ball it also depends on the bearing.
    fn bud(&self, share: f64, bearing: f64) -> Bud {
        if self.shoot.form == ShootForm::Ball {
            let radius = self.ball_radius(bearing, 2.0 * share - 1.0);
            let onward = radius.normalize_or(V3::Y);
            return Bud { at: self.centre() + radius, onward, side: level_side(onward, self.side), is_on_ball: true };
        }
        let joints = share * (self.spine.len() - 1) as f64;
        let index = (joints as usize).min(self.spine.len() - 2);
        let (from, to) = (self.spine[index], self.spine[index + 1]);
        let onward = (to - from).normalize_or(V3::Y);
        let side = self.side.reject_from_normalized(onward).normalize_or(onward.any_orthonormal_vector());
        Bud { at: from.lerp(to, joints - index as f64), onward, side, is_on_ball: false }
    }
}

/// The level direction square to `onward`, or else `fallback` where `onward` is upright.
fn level_side(onward: V3, fallback: V3) -> V3 {
    onward.cross(V3::Y).try_normalize().unwrap_or(fallback)
}

/// A value of a list, a share of the way from its first to its last.
fn value_at(values: &[Milli], share: f64) -> f64 {
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    let place = share.clamp(0.0, 1.0) * last as f64;
    let (before, after) = (values[place.floor() as usize].get(), values[place.ceil() as usize].get());
    before + (after - before) * place.fract()
}

/// Everything that grows from a plant's foot, which is at the origin.
pub(super) fn grow<'a>(shoots: &'a [Shoot], dice: &Dice) -> Vec<Organ<'a>> {
    let mut organs = Vec::new();
    grow_from(None, shoots, 1.0, dice, &mut organs);
    organs
}

/// `vigour` is the parent's length as a share of the longest of its sort. A weak parent bears less.
fn grow_from<'a>(parent: Option<&Organ>, shoots: &'a [Shoot], vigour: f64, dice: &Dice, organs: &mut Vec<Organ<'a>>) {
    for (sort, shoot) in shoots.iter().enumerate() {
        let mut dice = dice.branch(sort as u64);
        let brood = Brood::new(shoot, parent, vigour, &mut dice);
        for index in 0..brood.count {
            let mut dice = dice.branch(index.into());
            let (organ, vigour) = brood.grow(index, &mut dice);
            grow_from(Some(&organ), &shoot.shoots, vigour, &dice, organs);
            organs.push(organ);
        }
    }
}

/// The shoots of one sort on one parent.
struct Brood<'a, 'p> {
    shoot: &'a Shoot,
    parent: Option<&'p Organ<'p>>,
    count: u32,
    /// What their lengths are multiplied by.
    scale: f64,
    variety: f64,
    /// From 0 to 1: where their spiral and their ranks start.
    phase: f64,
}

impl<'a, 'p> Brood<'a, 'p> {
    fn new(shoot: &'a Shoot, parent: Option<&'p Organ<'p>>, vigour: f64, dice: &mut Dice) -> Self {
        // A weak parent has fewer leaves, but shorter branches.
        let is_thinned = shoot.form == ShootForm::Leaf && shoot.ranks == 0;
        let (share, scale) = if is_thinned { (vigour.min(1.0), 1.0) } else { (1.0, vigour) };
        let count = (f64::from(shoot.number()) * share).ceil() as u32;
        let variety = shoot.vary.map_or(USUAL_VARIETY, Milli::get);
        Self { shoot, parent, count, scale, variety, phase: dice.share() }
    }

    /// How far through the brood a shoot is, from 0 to 1, and its bearing round the parent.
    fn position(&self, index: u32) -> (f64, f64) {
        let ranks = self.shoot.ranks.max(1);
        let (whorl, whorls) = (index / ranks, self.count.div_ceil(ranks));
        let progress = if whorls > 1 { f64::from(whorl) / f64::from(whorls - 1) } else { 0.5 };
        let round_whorl = 360.0 * f64::from(index % ranks) / f64::from(ranks);
        let is_feather = self.shoot.ranks == 2;
        let start = if is_feather { 90.0 } else { 360.0 * self.phase + GOLDEN_ANGLE * f64::from(whorl) };
        (progress, start + round_whorl)
    }

    fn bud(&self, progress: f64, bearing: f64) -> Bud {
        let Some(parent) = self.parent else {
            return Bud { at: V3::ZERO, onward: V3::Y, side: V3::X, is_on_ball: false };
        };
        let usual_start = if parent.shoot.form == ShootForm::Ball { 0.0 } else { 1.0 };
        let share =
            self.shoot.along.map_or(usual_start + (1.0 - usual_start) * progress, |ends| value_at(&ends, progress));
        parent.bud(share, bearing)
    }

    /// One shoot, and its vigour.
    fn grow(&self, index: u32, dice: &mut Dice) -> (Organ<'a>, f64) {
        let shoot = self.shoot;
        let (progress, bearing) = self.position(index);
        let bearing = bearing + dice.within(90.0 * self.variety);
        let bud = self.bud(progress, bearing);
        // On a ball, shoots lean down its side, as leaves hang.
        let round = heading(if bud.is_on_ball { 180.0 + dice.within(180.0 * shoot.wiggle.get()) } else { bearing });
        let away = bud.side * round.x + bud.onward.cross(bud.side) * round.y;
        let tilt = heading(value_at(&shoot.angle, progress) + dice.within(45.0 * self.variety));
        let direction = away * tilt.x - bud.onward * tilt.y;
        let foot = bud.at + away * shoot.spread.get() * self.scale * self.spread_share(progress, dice);
        let length = value_at(&shoot.length, progress) * self.scale * (1.0 + dice.within(0.9 * self.variety));
        let vigour = length / shoot.length.iter().max().map_or(1.0, |longest| longest.get());
        let organ = Organ {
            shoot,
            spine: spine(shoot, foot, direction * length, away, dice),
            side: self.side(&bud, away, direction, dice),
            width: shoot.width.get() * vigour,
            outward: bud.is_on_ball.then_some(bud.onward),
            siblings: self.count,
            // Not the golden ratio, or those that are kept would all be on one side.
            rank: (self.phase + f64::from(index) * std::f64::consts::SQRT_2).fract(),
            luck: dice.share(),
        };
        (organ, vigour)
    }

    /// A clump fills its circle from the middle outward. Along a parent, shoots are scattered.
    fn spread_share(&self, progress: f64, dice: &mut Dice) -> f64 {
        if self.parent.is_none() { progress.sqrt() } else { dice.share().sqrt() }
    }

    fn side(&self, bud: &Bud, away: V3, direction: V3, dice: &mut Dice) -> V3 {
        let is_feather = self.shoot.ranks == 2;
        let tidy = if is_feather { bud.onward.cross(away).cross(direction) } else { bud.onward.cross(away) };
        let untidy = tidy + dice.jolt(self.shoot.wiggle.get());
        untidy.reject_from_normalized(direction).normalize_or(direction.any_orthonormal_vector())
    }
}

/// `away` is the way that an upright shoot droops.
fn spine(shoot: &Shoot, foot: V3, reach: V3, away: V3, dice: &mut Dice) -> Vec<V3> {
    let is_straight = shoot.bend == Milli::ZERO && shoot.wiggle == Milli::ZERO;
    if is_straight || matches!(shoot.form, ShootForm::Leaf | ShootForm::Ball) {
        return vec![foot, foot + reach];
    }
    let (mut direction, length) = reach.normalize_and_length();
    let goal = V3::Y * shoot.bend.get().signum();
    let turn = shoot.bend.get().abs() / (JOINTS - 1) as f64;
    let mut spine = vec![foot];
    for joint in 0..JOINTS {
        spine.push(spine[joint] + direction * length / JOINTS as f64);
        let left = libm::acos(direction.dot(goal).clamp(-1.0, 1.0)).to_degrees();
        let toward = goal.reject_from_normalized(direction).normalize_or(away);
        let step = heading(turn.min(left));
        let crook = dice.jolt(0.6 * shoot.wiggle.get());
        direction = (toward * step.x - direction * step.y + crook).normalize_or(direction);
    }
    spine
}
