//! The meshes of a grown plant. Leaves are shaded as the mass that they are part of, which keeps a crown calm.

use super::growth::{Organ, grow};
use super::{Detail, Meshes};
use crate::geometry::{Affine, Box3, Dice, Mesh, V2, V3, path};
use crate::lot::{Shoot, ShootForm};
use std::f64::consts::{PI, TAU};

/// The share of its many small leaves that a plant keeps at each detail. Those that are kept grow to fill the gaps.
const LEAVES_KEPT: [f64; 3] = [1.0, 0.22, 0.045];
/// However far away, a parent keeps about this many of each sort of shoot.
const FEWEST_KEPT: [f64; 3] = [1.0, 3.0, 1.2];
/// Branches thinner than this share of the plant's size are left out, at each detail.
const THINNEST_BRANCH: [f64; 3] = [0.0, 0.003, 0.009];
/// Balls smaller than this share of the plant's size are thinned as leaves are.
const SMALL_BALL: f64 = 0.05;

/// Grows a plant to fill a box, with its foot in the middle of the underside.
pub(super) fn build(shoots: &[Shoot], bounds: Box3, dice: &Dice, detail: Detail) -> Meshes {
    let organs = grow(shoots, dice);
    let grown = Box3::around(organs.iter().flat_map(extremes));
    let reach = grown.min.abs().max(grown.max).with_y(grown.max.y).max(V3::splat(1e-3));
    let foliage = organs.iter().filter(|organ| organ.shoot.form != ShootForm::Branch);
    let crown = Box3::around(foliage.flat_map(extremes));
    let mut plant = Plant { meshes: Meshes::default(), crown, size: (reach * V3::new(2.0, 1.0, 2.0)).length(), detail };
    for organ in &organs {
        plant.add(organ);
    }
    let scale = bounds.size() * V3::new(0.5, 1.0, 0.5) / reach;
    let foot = bounds.centre().with_y(bounds.min.y);
    plant.meshes.transformed(&(Affine::from_translation(foot) * Affine::from_scale(scale)))
}

fn extremes(organ: &Organ) -> Vec<V3> {
    if organ.shoot.form != ShootForm::Ball {
        return organ.spine.clone();
    }
    let poles = [(0.0, -1.0), (0.0, 1.0), (0.0, 0.0), (90.0, 0.0), (180.0, 0.0), (270.0, 0.0)];
    poles.map(|(bearing, height)| organ.centre() + organ.ball_radius(bearing, height)).to_vec()
}

struct Plant {
    meshes: Meshes,
    /// The box round all but its branches.
    crown: Box3,
    /// From corner to corner, as it grew.
    size: f64,
    detail: Detail,
}

impl Plant {
    fn add(&mut self, organ: &Organ) {
        let kept = self.share_kept(organ);
        if organ.rank >= kept {
            return;
        }
        match organ.shoot.form {
            ShootForm::Branch => self.add_branch(organ),
            ShootForm::Blade => self.add_blade(organ, 1.0 / kept),
            ShootForm::Leaf => self.add_leaf(organ, leaf_growth(organ, kept)),
            ShootForm::Ball => self.add_ball(organ, libm::pow(kept, -0.3)),
        }
    }

    fn share_kept(&self, organ: &Organ) -> f64 {
        let fewest = self.detail.pick(FEWEST_KEPT) / f64::from(organ.siblings);
        let of_leaves = self.detail.pick(LEAVES_KEPT);
        match organ.shoot.form {
            ShootForm::Branch if organ.width < self.size * self.detail.pick(THINNEST_BRANCH) => 0.0,
            ShootForm::Branch => 1.0,
            ShootForm::Ball if organ.width > self.size * SMALL_BALL || !organ.shoot.shoots.is_empty() => 1.0,
            ShootForm::Leaf if organ.shoot.ranks > 0 => of_leaves.max(4.0 * fewest).min(1.0),
            ShootForm::Blade => of_leaves.sqrt().max(3.0 * fewest).min(1.0),
            ShootForm::Ball | ShootForm::Leaf => of_leaves.max(fewest).min(1.0),
        }
    }

    /// From the middle of the crown to a point, where 1 is about its skin.
    fn in_crown(&self, point: V3) -> V3 {
        2.0 * (point - self.crown.centre()) / self.crown.size().max(V3::splat(1e-3))
    }

    /// Darker low down and deep in the crown, and a little yellower or bluer by chance.
    fn tint(&self, point: V3, luck: f64, brightness: f64) -> [u8; 4] {
        let place = self.in_crown(point);
        let exposure = (0.55 * place.length() + 0.3 * place.y + 0.3).clamp(0.0, 1.0);
        let light = brightness * (0.66 + 0.34 * exposure) * (0.9 + 0.1 * luck);
        let warmth = 0.93 + 0.07 * (luck * 7.0).fract();
        [light * warmth, light, light, 1.0].map(|share| (255.0 * share) as u8)
    }

    /// A normal between that of a leaf itself and that of the mass round it.
    fn softened(&self, organ: &Organ, point: V3, own: V3) -> V3 {
        let of_crown = (self.in_crown(point).normalize_or_zero() + V3::Y * 0.7).normalize_or(V3::Y);
        let of_mass = organ.outward.map_or(of_crown, |outward| (outward + of_crown).normalize_or(of_crown));
        (of_mass + own * 0.45_f64.copysign(own.dot(of_mass))).normalize_or(of_mass)
    }

    fn add_branch(&mut self, organ: &Organ) {
        let stoutness = organ.width / self.size;
        let sides = ((stoutness.sqrt() * self.detail.pick([55.0, 32.0, 22.0])) as usize).clamp(3, 10);
        let step = if sides > 3 { self.detail.pick([1, 2, 3]) } else { self.detail.pick([2, 3, 6]) };
        let mut line = every(&organ.spine, step);
        let last = (line.len() - 1) as f64;
        let is_trunk = organ.foot().y == 0.0 && sides > 4;
        let mut radii: Vec<f64> = (0..line.len())
            .map(|index| organ.width / 2.0 * (1.0 + (organ.shoot.tip.get() - 1.0) * index as f64 / last))
            .collect();
        if is_trunk {
            // It flares at its foot.
            let above_flare = line[0].move_towards(line[1], organ.width.min(line[0].distance(line[1]) / 2.0));
            line.insert(1, above_flare);
            radii.insert(0, 1.5 * radii[0]);
        }
        let loops = path::loops_round(&line, sides, |index| radii[index]);
        let mesh = self.meshes.of(&organ.shoot.material);
        let first = mesh.positions.len();
        for (points, centre) in loops.iter().zip(&line) {
            for (index, &point) in points.iter().chain(&points[..1]).enumerate() {
                let uv = V2::new(centre.distance(line[0]), PI * organ.width * index as f64 / sides as f64);
                mesh.add_vertex(above_ground(point), (point - centre).normalize_or(V3::Y), uv);
            }
        }
        mesh.tint_rest(Mesh::UNTINTED);
        add_grid(mesh, first, sides + 1);
    }

    fn add_blade(&mut self, organ: &Organ, widening: f64) {
        let mut line = every(&organ.spine, self.detail.pick([1, 2, 3]));
        if line.len() == 2 {
            line.insert(1, line[0].lerp(line[1], 0.45));
        }
        let last = line.len() - 1;
        let mut blade = Mesh::default();
        for (index, &centre) in line.iter().enumerate() {
            let share = index as f64 / last as f64;
            let swell = libm::sin(PI * (0.06 + 0.94 * share)).max(0.0).sqrt().max(organ.shoot.tip.get() * share);
            let onward = line[(index + 1).min(last)] - line[index.saturating_sub(1)];
            let normal = self.softened(organ, centre, onward.cross(organ.side).normalize_or(V3::Y));
            for way in [-0.5, 0.5] {
                let point = centre + organ.side * way * organ.width * widening.min(3.0) * swell;
                blade.add_vertex(above_ground(point), normal, V2::ZERO);
            }
            blade.tint_rest(self.tint(centre, organ.luck, 0.85 + 0.15 * share));
        }
        add_grid(&mut blade, 0, 2);
        self.add_both_sides(organ, blade);
    }

    fn add_leaf(&mut self, organ: &Organ, growth: V2) {
        const KITE: &[[f64; 2]] = &[[0.0, 0.0], [0.45, 0.5], [1.0, 0.0], [0.45, -0.5]];
        const OVAL: &[[f64; 2]] = &[[0.0, 0.0], [0.3, 0.48], [0.72, 0.42], [1.0, 0.0], [0.72, -0.42], [0.3, -0.48]];
        let (reach, middle) = (organ.tip() - organ.foot(), organ.foot().midpoint(organ.tip()));
        let is_large = self.detail == Detail::Near && reach.length() > 0.035 * self.size;
        let normal = self.softened(organ, middle, reach.cross(organ.side).normalize_or(V3::Y));
        let mut leaf = Mesh::default();
        for &[along, across] in if is_large { OVAL } else { KITE } {
            let point = middle + reach * (along - 0.5) * growth.x + organ.side * organ.width * across * growth.y;
            leaf.add_vertex(above_ground(point), normal, V2::ZERO);
        }
        leaf.tint_rest(self.tint(middle, organ.luck, 1.0));
        leaf.add_fan(0, false);
        self.add_both_sides(organ, leaf);
    }

    fn add_both_sides(&mut self, organ: &Organ, mut sheet: Mesh) {
        let back: Vec<u32> = sheet.indices.iter().rev().copied().collect();
        sheet.indices.extend(back);
        self.meshes.of(&organ.shoot.material).append(&sheet);
    }

    fn add_ball(&mut self, organ: &Organ, growth: f64) {
        let bulk = (organ.width / self.size).sqrt();
        let sides = ((bulk * self.detail.pick([24.0, 18.0, 13.0])) as usize).clamp(self.detail.pick([5, 4, 4]), 14);
        let rows = if sides > 4 { sides.div_ceil(2) + usize::from(sides > 6) } else { 2 };
        // Near by, a mass that bears leaves is the shade between them.
        let brightness = if organ.shoot.shoots.is_empty() { 1.0 } else { self.detail.pick([0.8, 0.86, 0.94]) };
        // A ball with few faces lies inside the true one.
        let growth = growth * (1.0 + 4.0 / (sides * sides) as f64);
        let mut ball = Mesh::default();
        for row in 0..=rows {
            let height = -libm::cos(PI * row as f64 / rows as f64);
            for column in 0..=sides {
                let bearing = (TAU * column as f64 / sides as f64).to_degrees();
                let radius = organ.ball_radius(-bearing, height);
                let point = organ.centre() + radius * growth;
                let normal = (radius.normalize_or(V3::Y) + self.softened(organ, point, V3::ZERO)).normalize_or(V3::Y);
                ball.add_vertex(above_ground(point), normal, V2::new(point.y, point.x + point.z));
                ball.tint_rest(self.tint(point, organ.luck, brightness));
            }
        }
        add_grid(&mut ball, 0, sides + 1);
        self.meshes.of(&organ.shoot.material).append(&ball);
    }
}

/// How much longer and wider a leaf is where only a share of its sort are kept.
fn leaf_growth(organ: &Organ, kept: f64) -> V2 {
    if organ.shoot.ranks > 0 {
        // A frond or a flower keeps its outline.
        return V2::new(1.0, 1.0 / kept);
    }
    let has_mass_behind = organ.outward.is_some();
    V2::splat(libm::pow(kept, if has_mass_behind { -0.27 } else { -0.42 }))
}

/// Every so many points of a line, with its last.
fn every(line: &[V3], step: usize) -> Vec<V3> {
    let (last, before) = line.split_last().expect("a spine has two points or more");
    before.iter().step_by(step).chain([last]).copied().collect()
}

fn above_ground(point: V3) -> V3 {
    point.with_y(point.y.max(0.0))
}

/// Joins the vertices from `first` on, which lie in rows of `columns`.
fn add_grid(mesh: &mut Mesh, first: usize, columns: usize) {
    for row in (first..mesh.positions.len() - columns).step_by(columns) {
        for low in row..row + columns - 1 {
            let high = low + columns;
            for triangle in [[low, high, high + 1], [low, high + 1, low + 1]] {
                let has_area = Mesh::area_vector(&triangle.map(|index| mesh.positions[index])).length() > 1e-12;
                if has_area {
                    mesh.indices.extend(triangle.map(|index| index as u32));
                }
            }
        }
    }
}
