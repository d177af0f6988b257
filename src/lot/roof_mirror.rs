//! The mirror image of a roof of a kind.

use super::{Milli, ProfileHandle, Roof, RoofKind, RoofPlan, Side, swap_in_names};

const ACROSS: [Side; 2] = [Side::Left, Side::Right];
const ALONG: [Side; 2] = [Side::Front, Side::Back];
const SUFFIX: &str = " mirrored";

fn swapped(side: Side, pair: [Side; 2]) -> Side {
    if pair.contains(&side) { side.opposite() } else { side }
}

impl RoofKind {
    /// A slope's number is its side's place among those that slope, plus this for each step up the profile.
    pub const FACES_PER_STEP: u64 = 4;

    fn is_alike_on(&self, [one, other]: [Side; 2]) -> bool {
        self.plan == RoofPlan::Ellipse || self.profiles.get(&one) == self.profiles.get(&other)
    }

    /// The kind with its left and right swapped. None if a turn of its own gives that.
    pub fn mirror_image(&self) -> Option<Self> {
        if self.is_alike_on(ACROSS) || self.is_alike_on(ALONG) {
            return None;
        }
        let flipped = |side: Side| swapped(side, ACROSS);
        let handle = |handle: &ProfileHandle| ProfileHandle { side: flipped(handle.side), ..handle.clone() };
        Some(Self {
            name: self.name.strip_suffix(SUFFIX).map_or_else(|| format!("{}{SUFFIX}", self.name), str::to_owned),
            profiles: self.profiles.iter().map(|(&side, points)| (flipped(side), points.clone())).collect(),
            walls: self.walls.iter().copied().map(flipped).collect(),
            handles: self.handles.iter().map(handle).collect(),
            ..self.clone()
        })
    }

    /// Whether it was defined only to mirror a roof of another kind.
    pub fn is_mirror_image(&self) -> bool {
        self.name.ends_with(SUFFIX)
    }
}

impl Roof {
    /// A shed swaps its front and back and turns round, since its kind cannot slope the other way.
    pub(super) fn swap_sides(&mut self, kind: &RoofKind) {
        let image = kind.mirror_image();
        let pair = if image.is_some() || kind.is_alike_on(ACROSS) { ACROSS } else { ALONG };
        let overhang = &mut self.overhang;
        if pair == ACROSS {
            std::mem::swap(&mut self.left, &mut self.right);
            std::mem::swap(&mut overhang.left, &mut overhang.right);
        } else {
            std::mem::swap(&mut self.front, &mut self.back);
            std::mem::swap(&mut overhang.front, &mut overhang.back);
            self.yaw = self.yaw + Milli::new(180.0);
        }
        self.walls = self.walls.iter().map(|&side| swapped(side, pair)).collect();
        swap_in_names(&mut self.paint, pair);
        let new_kind = image.as_ref().unwrap_or(kind);
        let renamed = |group: &String| slope_after_swap(group, [kind, new_kind], pair).unwrap_or_else(|| group.clone());
        self.paint = self.paint.iter().map(|(group, material)| (renamed(group), *material)).collect();
        self.kind.clone_from(&new_kind.name);
    }
}

/// None for a mesh group that is no side's slope.
fn slope_after_swap(group: &str, [old, new]: [&RoofKind; 2], pair: [Side; 2]) -> Option<String> {
    let face: u64 = group.strip_prefix("slope-")?.parse().ok()?;
    let order = face % RoofKind::FACES_PER_STEP;
    let side = swapped(*old.profiles.keys().nth(order as usize)?, pair);
    let new_order = new.profiles.keys().position(|&other| other == side).filter(|_| old.plan == RoofPlan::Rectangle)?;
    Some(format!("slope-{}", face - order + new_order as u64))
}
