//! Fits a kind's parts to another size, so that a longer table grows its top and not its legs.

use super::{Detail, Meshes, foliage, forms};
use crate::geometry::{Affine, Box3, Dice, V3, rotation};
use crate::lot::{KindPart, PartShape, Repeat};

/// A part is never squeezed to less than this share of itself.
const LEAST_SHARE: f64 = 0.1;
/// Parts smaller than this every way are left out, at each detail.
const SMALLEST: [f64; 3] = [0.0, 0.025, 0.09];

/// A box as the kind gives it, and as it is built.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub from: Box3,
    pub to: Box3,
}

impl Fit {
    /// Where a point goes if all between the sides is stretched evenly.
    pub fn place(&self, point: V3) -> V3 {
        let is_flat = self.from.size().cmple(V3::ZERO);
        let scale = V3::select(is_flat, V3::ONE, self.to.size() / self.from.size());
        self.to.min + (point - self.from.min) * scale
    }

    /// A long part keeps its margins. A short one keeps its length, and near an end its distance from that end.
    fn span(&self, axis: usize, [start, end]: [f64; 2], is_stretched: bool) -> [f64; 2] {
        let (old_start, old_length) = (self.from.min[axis], self.from.size()[axis]);
        let (shift, growth) = (self.to.min[axis] - old_start, self.to.size()[axis] - old_length);
        let share = |place: f64| (place - old_start) / old_length;
        let middle = share(start.midpoint(end));
        let [start_share, end_share] = if is_stretched {
            [share(start), share(end)]
        } else if end - start > old_length / 2.0 {
            [0.0, 1.0]
        } else if middle <= 0.25 {
            [0.0; 2]
        } else if middle >= 0.75 {
            [1.0; 2]
        } else {
            [middle; 2]
        };
        let new_start = start + shift + growth * start_share;
        let new_end = end + shift + growth * end_share;
        [new_start, new_end.max(new_start + LEAST_SHARE * (end - start))]
    }
}

/// The first of a part's copies in a row, and where the rest are.
struct Row {
    first: Fit,
    count: u32,
    step: V3,
}

impl Row {
    fn of(part: &KindPart, parent: &Fit) -> Self {
        let from = part.bounds();
        let mut row = Self { first: Fit { from, to: from }, count: 1, step: V3::ZERO };
        for axis in 0..3 {
            let is_stretched = part.stretch.iter().any(|&along| along as usize == axis);
            let repeat = part.repeat.filter(|repeat| repeat.axis as usize == axis && repeat.count > 1);
            let further = repeat.map_or(0.0, |repeat| f64::from(repeat.count - 1) * repeat.step.get());
            let [start, end] = parent.span(axis, [from.min[axis], from.max[axis] + further], is_stretched);
            row.first.to.min[axis] = start;
            row.first.to.max[axis] = end;
            if let Some(repeat) = repeat {
                row.divide(axis, repeat);
            }
        }
        row
    }

    /// Shares the first box out among copies. Cushions keep the gaps between them, and slats keep their width.
    fn divide(&mut self, axis: usize, repeat: Repeat) {
        let (usual, whole) = (self.first.from.size()[axis], self.first.to.size()[axis]);
        let gap = repeat.step.get() - usual;
        let is_close_set = gap < usual;
        let fewest = if is_close_set { 1.0 } else { 2.0 };
        let count = ((whole + gap) / repeat.step.get()).round().clamp(fewest, 4.0 * f64::from(repeat.count));
        let length = if is_close_set { (whole + gap) / count - gap } else { usual };
        self.first.to.max[axis] = self.first.to.min[axis] + length.max(LEAST_SHARE * usual);
        self.step[axis] = (whole - length) / (count - 1.0).max(1.0);
        self.count = count as u32;
    }
}

/// Builds the parts of a piece or of a group.
pub(super) fn build_all(parts: &[KindPart], parent: &Fit, dice: &Dice, detail: Detail) -> Meshes {
    let mut all = Meshes::default();
    for (index, part) in parts.iter().enumerate() {
        let row = Row::of(part, parent);
        let is_too_small = row.first.to.size().max_element() < detail.pick(SMALLEST);
        let is_most_of_parent = row.first.to.size().length() > parent.to.size().length() / 4.0;
        if is_too_small && !is_most_of_parent {
            continue;
        }
        let one = build_one(part, &row.first, &dice.branch(index as u64), detail);
        for place in places(part, &row, parent.to.centre()) {
            all.append(&one.clone().transformed(&place));
        }
    }
    all
}

fn build_one(part: &KindPart, fit: &Fit, dice: &Dice, detail: Detail) -> Meshes {
    match part.shape {
        PartShape::Group => build_all(&part.parts, fit, dice, detail),
        PartShape::Plant => foliage::build(&part.shoots, fit.to, dice, detail),
        _ => Meshes([(part.material.clone(), forms::build(part, fit, detail))].into()),
    }
}

/// What takes a part to the place of each of its copies.
fn places(part: &KindPart, row: &Row, middle: V3) -> Vec<Affine> {
    let [round_x, round_y, round_z] = [0, 1, 2].map(|axis| rotation(V3::AXES[axis], part.turn[axis].get()));
    let turn = round_z * round_y * round_x;
    let turned = about(row.first.to.centre(), turn);
    let in_row = |index: u32| Affine::from_translation(row.step * f64::from(index)) * turned;
    let mut places: Vec<Affine> = (0..row.count).map(in_row).collect();
    for &axis in &part.mirror {
        let mirror = about(middle, Affine::from_scale(V3::ONE - 2.0 * V3::AXES[axis as usize]));
        places.extend(places.clone().into_iter().map(|place| mirror * place));
    }
    let first_of_ring = places.clone();
    for index in 1..part.ring {
        let round = about(middle, rotation(V3::Y, 360.0 * f64::from(index) / f64::from(part.ring)));
        places.extend(first_of_ring.iter().map(|&place| round * place));
    }
    places
}

fn about(centre: V3, change: Affine) -> Affine {
    Affine::from_translation(centre) * change * Affine::from_translation(-centre)
}
