//! The shapes of furniture. Each is drawn upright round the origin, then laid along its axis, bent and put in its box.

use super::fitting::Fit;
use super::{Detail, coarse};
use crate::geometry::{Box3, Mesh, Ring, Skin, V2, V3, heading, lift, path, plan, ring};
use crate::lot::{Axis, KindPart, Milli, PartShape, Point};

const USUAL_ROUND: f64 = 0.004;
/// Straight pieces between two points of a smooth profile, outline or path, at each detail.
const CURVE_PIECES: [usize; 3] = [4, 2, 1];

/// The mesh of any part but a group or a plant.
pub(super) fn build(part: &KindPart, fit: &Fit, detail: Detail) -> Mesh {
    if let Some(packed) = part.mesh.as_ref().filter(|_| part.shape == PartShape::Mesh) {
        return coarse::at_detail(packed.unpacked(fit.to), fit.to, detail);
    }
    let form = Form { part, half: upright(fit.to.size(), part.axis) / 2.0, detail };
    let mut skin = match part.shape {
        PartShape::Tube => return tube(part, fit, detail).into_mesh(),
        PartShape::Turned if part.profile.is_empty() => form.cylinder(),
        PartShape::Turned => form.turned(),
        PartShape::Ball => form.ball(),
        PartShape::Slab => form.slab(),
        PartShape::Cloth => form.cloth(fit.to.size().x / fit.from.size().x),
        _ => form.rounded_box(),
    };
    skin.bend(|point| bent(laid(point, part.axis), part, fit.to));
    skin.into_mesh()
}

/// A size with the extent along `axis` as its height.
fn upright(size: V3, axis: Axis) -> V3 {
    match axis {
        Axis::X => V3::new(size.z, size.x, size.y),
        Axis::Y => size,
        Axis::Z => V3::new(size.x, size.z, size.y),
    }
}

/// Turns an upright shape to lie along `axis`. Along z, its top faces the front.
fn laid(point: V3, axis: Axis) -> V3 {
    match axis {
        Axis::X => V3::new(point.y, point.z, point.x),
        Axis::Y => point,
        Axis::Z => V3::new(point.x, point.z, -point.y),
    }
}

/// Tapers, leans and bows a point that is given from the middle of a box, and puts it in that box.
fn bent(point: V3, part: &KindPart, bounds: Box3) -> V3 {
    let in_box = point / bounds.size();
    let height_share = in_box.y + 0.5;
    let taper = part.taper.map_or(V2::ONE, |shares| V2::from_array(shares.map(Milli::get)));
    let narrowing = taper.lerp(V2::ONE, height_share) / taper.max(V2::ONE);
    let lean = V2::from_array(part.lean.map(Milli::get)) * height_share;
    let bow = V2::NEG_Y * part.curve.get() * 4.0 * in_box.x * in_box.x;
    bounds.centre() + lift(plan(point) * narrowing + lean + bow, point.y)
}

/// How many sides a circle needs. It is a multiple of four, so that the circle touches its box.
fn sides_for(radius: f64, detail: Detail) -> usize {
    let quarters = radius.sqrt() * detail.pick([16.0, 8.0, 5.0]);
    4 * (quarters.round() as usize).clamp(detail.pick([2, 2, 1]), 10)
}

fn tube(part: &KindPart, fit: &Fit, detail: Detail) -> Skin {
    let mut line: Vec<V3> = part.path_points().map(|point| fit.place(point)).collect();
    if part.smooth {
        line = path::smoothed(&line, detail.pick(CURVE_PIECES), false);
    }
    line.dedup_by(|next, kept| next.distance(*kept) < 1e-6);
    let (radius, sides) = (part.radius.get(), sides_for(part.radius.get(), detail));
    let mut loops = path::loops_round(&line, sides, |_| radius);
    loops.insert(0, vec![line[0]; sides]);
    loops.push(vec![line[line.len() - 1]; sides]);
    let mut skin = Skin::default();
    skin.add_loft(&loops);
    skin
}

/// One loop of a shape with round edges: how far in from its side, and at what height.
#[derive(Clone, Copy)]
struct Course {
    inset: f64,
    height: f64,
}

struct Form<'a> {
    part: &'a KindPart,
    /// Half its size as it stands upright.
    half: V3,
    detail: Detail,
}

impl Form<'_> {
    /// The radius of its edges. One that is too small to see at this detail is none.
    fn round(&self) -> f64 {
        let radius = self.part.round.map_or(USUAL_ROUND, Milli::get).min(self.half.min_element());
        if radius < self.detail.pick([0.001, 0.012, 0.05]) { 0.0 } else { radius }
    }

    /// How many pieces a quarter circle needs.
    fn pieces(&self, radius: f64) -> u32 {
        let wanted = (radius.sqrt() * self.detail.pick([17.0, 8.0, 4.0])).round().clamp(1.0, 8.0);
        if radius > 0.0 { wanted as u32 } else { 0 }
    }

    /// From the rim of the underside to the rim of the top.
    fn courses(&self) -> Vec<Course> {
        let (round, pieces) = (self.round(), self.pieces(self.round()));
        let lower = (0..=pieces).map(|piece| {
            let way = heading(90.0 * f64::from(piece) / f64::from(pieces.max(1)));
            Course { inset: round * (1.0 - way.x), height: round * (1.0 + way.y) - self.half.y }
        });
        let upper = lower.clone().rev().map(|course| Course { height: -course.height, ..course });
        lower.chain(upper).collect()
    }

    fn rounded_box(&self) -> Skin {
        let is_puffed = self.part.puff > Milli::ZERO && self.detail != Detail::Far;
        let is_bowed = self.part.curve != Milli::ZERO;
        let side_pieces = if is_puffed || is_bowed { self.detail.pick([6, 3, 2]) } else { 1 };
        let at = |course: Course| -> Vec<V3> {
            self.rounded_rectangle(course.inset, side_pieces).iter().map(|&point| lift(point, course.height)).collect()
        };
        let mut loops: Vec<Vec<V3>> = self.courses().into_iter().map(at).collect();
        let mut skin = Skin::default();
        let (bottom, top) = (loops[0].clone(), loops[loops.len() - 1].clone());
        if side_pieces == 1 {
            for (rim, normal) in [(bottom, V3::NEG_Y), (top, V3::Y)] {
                let mut outline: Ring = rim.iter().copied().map(plan).collect();
                ring::tidy(&mut outline, 1e-7);
                skin.add_cap(&[outline], normal, &|point| lift(point, rim[0].y));
            }
        } else {
            // Loops that close in on the middle give the faces points to bend at.
            for share in [0.8, 0.45, 0.0] {
                let scale = V3::new(if is_puffed { share } else { 1.0 }, 1.0, share);
                loops.insert(0, bottom.iter().map(|point| point * scale).collect());
                loops.push(top.iter().map(|point| point * scale).collect());
            }
        }
        skin.add_loft(&loops);
        if is_puffed {
            skin.bend(|point| self.puffed(point));
        }
        skin
    }

    fn puffed(&self, point: V3) -> V3 {
        let toward_rim = (plan(point) / plan(self.half)).abs().min(V2::ONE);
        let fullness = (V2::ONE - toward_rim * toward_rim * toward_rim).element_product().sqrt();
        point.with_y(point.y * (1.0 - self.part.puff.get() * (1.0 - fullness)))
    }

    fn rounded_rectangle(&self, inset: f64, side_pieces: u32) -> Ring {
        let radius = self.part.corner.get().max(self.round()).min(plan(self.half).min_element());
        let (inner, pieces) = (plan(self.half) - radius, self.pieces(radius));
        let corner_point = |quarter: u32, piece: u32| {
            let centre = inner * heading(135.0 + 90.0 * f64::from(quarter)).signum();
            let turn = f64::from(quarter) + f64::from(piece) / f64::from(pieces.max(1));
            centre + heading(90.0 + 90.0 * turn) * (radius - inset)
        };
        let mut outline = Vec::new();
        for quarter in 0..4 {
            outline.extend((0..=pieces).map(|piece| corner_point(quarter, piece)));
            let (from, to) = (corner_point(quarter, pieces), corner_point(quarter + 1, 0));
            outline.extend((1..side_pieces).map(|piece| from.lerp(to, f64::from(piece) / f64::from(side_pieces))));
        }
        outline
    }

    fn sides(&self) -> usize {
        sides_for(plan(self.half).max_element(), self.detail)
    }

    /// Turns a profile of shares of the radius and heights in metres, which runs up the outside.
    fn lathe(&self, profile: &[V2]) -> Skin {
        let exponent = 1.0 - 0.85 * self.part.squareness.get();
        let squared = |value: f64| libm::pow(value.abs(), exponent).copysign(value);
        let section: Ring = ring::circle(self.sides()).iter().map(|way| way.map(squared) * plan(self.half)).collect();
        let at = |point: &V2| section.iter().map(|way| lift(way * point.x.max(0.0), point.y)).collect();
        let mut skin = Skin::default();
        skin.add_loft(&profile.iter().map(at).collect::<Vec<Vec<V3>>>());
        skin
    }

    fn cylinder(&self) -> Skin {
        let radius = plan(self.half).min_element();
        let mut profile = vec![V2::new(0.0, -self.half.y)];
        profile.extend(self.courses().iter().map(|course| V2::new(1.0 - course.inset / radius, course.height)));
        profile.push(V2::new(0.0, self.half.y));
        self.lathe(&profile)
    }

    fn ball(&self) -> Skin {
        let pieces = (self.sides() / 2).max(4);
        let point = |piece: usize| heading(180.0 * piece as f64 / pieces as f64) * V2::new(1.0, self.half.y);
        self.lathe(&(0..=pieces).map(point).collect::<Vec<V2>>())
    }

    fn turned(&self) -> Skin {
        let given = &self.part.profile;
        let is_solid = given[0].0 == Milli::ZERO && given[given.len() - 1].0 == Milli::ZERO;
        let mut shares = self.through(given, !is_solid);
        if ring::area(&shares) < 0.0 {
            shares.reverse();
        }
        shares.push(shares[0]);
        let profile: Vec<V2> = shares.iter().map(|share| share.with_y((2.0 * share.y - 1.0) * self.half.y)).collect();
        self.lathe(&profile)
    }

    /// The points themselves, or a curve through them if the part is smooth.
    fn through(&self, points: &[Point], is_closed: bool) -> Ring {
        let pieces = if self.part.smooth { self.detail.pick(CURVE_PIECES) } else { 1 };
        let lifted: Vec<V3> = points.iter().map(|point| lift(point.get(), 0.0)).collect();
        path::smoothed(&lifted, pieces, is_closed).into_iter().map(plan).collect()
    }

    fn slab(&self) -> Skin {
        let mut rings = Vec::new();
        for (index, shares) in std::iter::once(&self.part.outline).chain(&self.part.holes).enumerate() {
            let in_metres = |share: V2| (2.0 * share - 1.0) * plan(self.half);
            let mut outline: Ring = self.through(shares, true).into_iter().map(in_metres).collect();
            ring::tidy(&mut outline, 1e-6);
            if (ring::area(&outline) > 0.0) != (index == 0) {
                outline.reverse();
            }
            if outline.len() >= 3 {
                rings.push(outline);
            }
        }
        self.extruded(&rings, &self.courses())
    }

    fn extruded(&self, rings: &[Ring], courses: &[Course]) -> Skin {
        let mut skin = Skin::default();
        if rings.is_empty() {
            return skin;
        }
        for outline in rings {
            let at = |course: &Course| inset(outline, course.inset).iter().map(|&at| lift(at, course.height)).collect();
            skin.add_loft(&courses.iter().map(at).collect::<Vec<Vec<V3>>>());
        }
        let face: Vec<Ring> = rings.iter().map(|outline| inset(outline, courses[0].inset)).collect();
        for normal in [V3::NEG_Y, V3::Y] {
            skin.add_cap(&face, normal, &|point| lift(point, normal.y * self.half.y));
        }
        skin
    }

    /// A thin wavy sheet. Its folds are tight where it hangs from, and wander as they fall.
    fn cloth(&self, widening: f64) -> Skin {
        const THICKNESS: f64 = 0.004;
        let folds = (f64::from(self.part.folds) * widening).round().clamp(1.0, 80.0);
        let columns = folds as u32 * self.detail.pick([8, 4, 2]);
        let rows = self.detail.pick([4, 2, 1]);
        let point = |column: u32, row: u32| {
            let across = f64::from(column) / f64::from(columns);
            let fallen = 1.0 - f64::from(row) / f64::from(rows);
            let wander = 50.0 * fallen * heading(137.0 * folds * across).x;
            let wave = heading(360.0 * folds * across + wander).y * (0.6 + 0.4 * fallen);
            V3::new(2.0 * across - 1.0, 1.0 - 2.0 * fallen, wave) * self.half
        };
        let at = |row: u32| -> Vec<V3> {
            let front = (0..=columns).map(|column| point(column, row));
            front.clone().chain(front.rev().map(|point| point + V3::Z * THICKNESS)).collect()
        };
        let mut skin = Skin::default();
        skin.add_loft(&(0..=rows).map(at).collect::<Vec<Vec<V3>>>());
        skin
    }
}

/// A ring with every edge moved toward its inside, and as many corners.
fn inset(outline: &[V2], by: f64) -> Ring {
    let count = outline.len();
    let inward = |edge: usize| (outline[(edge + 1) % count] - outline[edge % count]).normalize_or_zero().perp();
    let moved = |index: usize| {
        let (before, after) = (inward(index + count - 1), inward(index));
        outline[index] + (before + after) * by / (1.0 + before.dot(after)).max(0.5)
    };
    (0..count).map(moved).collect()
}
