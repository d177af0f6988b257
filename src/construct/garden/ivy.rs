//! Ivy: leaves on a lattice over each face of wall, so that dabs which overlap grow no thicker.

use super::leaves::add_leaf;
use crate::construct::ground::Terrain;
use crate::construct::part::Tag;
use crate::construct::wall::{Piece, Role};
use crate::construct::{Part, Shell, Show, Surface};
use crate::geometry::{Dice, Mesh, Rect, V2, V3, lift, plan};
use crate::lot::{Id, Ivy};
use std::collections::BTreeSet;

/// From each place for a leaf to the next.
pub const LATTICE: f64 = 0.06;
const LEAF_LENGTH: f64 = 0.115;
/// Leaves thin out from this share of the radius.
const DENSE: f64 = 0.5;
/// They stand between these distances off the wall.
const STANDOFF: [f64; 2] = [0.05, 0.12];

/// A part for each face that it grows on, which is lowered with its wall.
pub fn add_parts(ivy: &Ivy, owner: Id, shell: &Shell, area: Rect, parts: &mut Vec<Part>) {
    let terrain = shell.ground(area);
    let dabs = ivy.dabs.iter().map(|dab| lift(dab.at.get(), terrain.height(dab.at.get()) + dab.height.get()));
    let dabs: Vec<V3> = dabs.collect();
    for piece in shell.walls(area) {
        for (side, is_indoors) in [-1.0, 1.0].into_iter().zip(piece.facing.indoors) {
            let face = Face { piece, side, terrain: &terrain, radius: ivy.radius.get() };
            let show = if piece.role == Role::Open { Show::Always } else { Show::Standing(piece.facing) };
            if !is_indoors {
                let tag = Tag::new(owner, Surface::Garden, piece.storey.level).showing(show);
                tag.push(parts, "leaves", ivy.material, face.leaves(&dabs));
            }
        }
    }
}

struct Face<'a> {
    piece: &'a Piece,
    /// 1 on the right.
    side: f64,
    terrain: &'a Terrain,
    radius: f64,
}

impl Face<'_> {
    fn leaves(&self, dabs: &[V3]) -> Mesh {
        let line = self.piece.line;
        let mut grown = BTreeSet::new();
        let mut mesh = Mesh::default();
        // Ivy goes round the corner of a house, but not through a garden wall.
        let is_house = self.piece.facing.indoors.contains(&true);
        for &dab in dabs.iter().filter(|&&dab| is_house || line.across(plan(dab)) * self.side > 0.0) {
            if line.distance(plan(dab)) > self.radius + self.piece.half_width {
                continue;
            }
            for cell in
                Rect::square(V2::new(line.along(plan(dab)), dab.y - self.piece.floor), self.radius).cells(LATTICE)
            {
                let mut dice = Dice::new(cell[0] as u64).branch(cell[1] as u64);
                let along = (f64::from(cell[0]) + dice.share()) * LATTICE;
                let height = (f64::from(cell[1]) + dice.share()) * LATTICE + self.piece.floor;
                let outward = line.normal() * self.side;
                let on_face = line.shifted(self.side * self.piece.half_width);
                let reach = self.radius * (DENSE + (1.0 - DENSE) * dice.share().powi(2));
                let root = lift(on_face.at(along), height);
                if root.distance(dab) < reach && grown.insert(cell) && self.holds(root, along) {
                    let depth = dice.share();
                    let at = root + lift(outward, 0.0) * (STANDOFF[0] + (STANDOFF[1] - STANDOFF[0]) * depth);
                    add_leaf(&mut mesh, at, lift(outward, 0.0), LEAF_LENGTH, 0.7 + 0.3 * depth, &mut dice);
                }
            }
        }
        mesh
    }

    /// Whether there is wall behind a point of the face, and not an opening or the sky.
    fn holds(&self, root: V3, along: f64) -> bool {
        let Piece { line, role, floor, top, solid, .. } = self.piece;
        let ground = self.terrain.height(plan(root));
        let is_beside = (0.0..line.length()).contains(&along);
        if *role == Role::Open {
            return is_beside && (ground..ground.max(*floor) + top - floor).contains(&root.y);
        }
        if root.y < *floor {
            // The plinth.
            return is_beside && self.piece.storey.level == 1 && root.y > ground;
        }
        let inside = plan(root) - line.normal() * self.side * 0.01;
        let mut prisms = solid.prisms().iter();
        prisms.any(|prism| {
            (prism.bottom.at(inside)..prism.top.at(inside)).contains(&root.y) && prism.region.contains(inside)
        })
    }
}
