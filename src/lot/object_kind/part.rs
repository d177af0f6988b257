//! The parts that a kind of object is made of.

use super::{OBJECT_SIZES, PackedMesh, Shoot, check_material, check_numbers, shoot};
use crate::geometry::{Box3, V3};
use crate::lot::{Error, GroupPaint, Milli, Point, Result, is_usual, phrase};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const MOST_POINTS: usize = 64;
const MOST_HOLES: usize = 8;
const MOST_COPIES: f64 = 100.0;
const DEEPEST_GROUP: usize = 4;
const PLACES: [f64; 2] = [-OBJECT_SIZES[1], OBJECT_SIZES[1]];

/// An axis of a piece: x across it, y up it and z from its front to its back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Axis {
    /// Across.
    X,
    /// Up.
    #[default]
    Y,
    /// Back.
    Z,
}

/// What fills a part's box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum PartShape {
    /// A box with round edges: a board, a leg or a cushion.
    #[default]
    Box,
    /// A `profile` turned round the axis, or a cylinder without one.
    Turned,
    /// A ball, as long, wide and high as the box.
    Ball,
    /// A round bar along a `path`. It needs no box.
    Tube,
    /// An `outline` with `holes`, as thick as the box is along the axis.
    Slab,
    /// Cloth that hangs in `folds`.
    Cloth,
    /// A plant, grown from `shoots`.
    Plant,
    /// A stored `mesh`, as an imported model has.
    Mesh,
    /// Other `parts`, which are fitted, turned and copied together.
    Group,
}

/// Copies of a part in a row. A larger piece gets more of them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Repeat {
    /// Which way the row runs, from the part itself toward greater values.
    pub axis: Axis,
    /// With the part itself.
    pub count: u32,
    /// From each to the next, in metres.
    pub step: Milli,
}

/// One part of a kind of object. Lengths are in metres.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct KindPart {
    /// What fills its box.
    #[serde(skip_serializing_if = "is_usual")]
    pub shape: PartShape,
    /// One of the kind's materials. A group or a plant needs none.
    #[serde(skip_serializing_if = "is_usual")]
    pub material: String,
    /// Where its box starts and ends across the piece.
    #[serde(skip_serializing_if = "is_usual")]
    pub x: [Milli; 2],
    /// The same, up the piece.
    #[serde(skip_serializing_if = "is_usual")]
    pub y: [Milli; 2],
    /// The same, toward the back.
    #[serde(skip_serializing_if = "is_usual")]
    pub z: [Milli; 2],
    /// The way that a box puffs, that a slab is thick, or that a profile is turned round. It is y unless given.
    #[serde(skip_serializing_if = "is_usual")]
    pub axis: Axis,
    /// The radius of the edges of a box, a slab or a cylinder. It is 0.004 unless given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<Milli>,
    /// The radius of a box's four edges along the axis, where they are rounder than the rest.
    #[serde(skip_serializing_if = "is_usual")]
    pub corner: Milli,
    /// How much thinner a box is at its rim than in its middle, from 0 to 1, as a cushion is.
    #[serde(skip_serializing_if = "is_usual")]
    pub puff: Milli,
    /// How near to square a turned shape or a ball is, from 0 to 1.
    #[serde(skip_serializing_if = "is_usual")]
    pub squareness: Milli,
    /// A closed loop of radii and heights, in shares of the box. A solid starts and ends at radius 0.
    #[serde(skip_serializing_if = "is_usual")]
    pub profile: Vec<Point>,
    /// A slab's corners, in shares of the box: [x, z] along y, [x, y] along z, and [z, y] along x.
    #[serde(skip_serializing_if = "is_usual")]
    pub outline: Vec<Point>,
    /// Holes in a slab, each given as its outline is.
    #[serde(skip_serializing_if = "is_usual")]
    pub holes: Vec<Vec<Point>>,
    /// The points that a tube passes through.
    #[serde(skip_serializing_if = "is_usual")]
    pub path: Vec<[Milli; 3]>,
    /// Of a tube.
    #[serde(skip_serializing_if = "is_usual")]
    pub radius: Milli,
    /// Whether a profile, an outline or a path curves through its points. A point given twice stays a corner.
    #[serde(skip_serializing_if = "is_usual")]
    pub smooth: bool,
    /// How many folds cloth has across its width.
    #[serde(skip_serializing_if = "is_usual")]
    pub folds: u32,
    /// What a plant grows from its foot.
    #[serde(skip_serializing_if = "is_usual")]
    pub shoots: Vec<Shoot>,
    /// The triangles that fill its box.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "PackedMeshText", optional)]
    pub mesh: Option<PackedMesh>,
    /// What a group holds, in the piece's own coordinates.
    #[serde(skip_serializing_if = "is_usual")]
    pub parts: Vec<KindPart>,
    /// Its width and depth at the bottom, as shares of those at the top. Over 1, the top is the narrower.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub taper: Option<[Milli; 2]>,
    /// How far its top is shifted from its bottom along x and z.
    #[serde(skip_serializing_if = "is_usual")]
    pub lean: [Milli; 2],
    /// How far its two ends are bowed toward the front, as the back of a chair is.
    #[serde(skip_serializing_if = "is_usual")]
    pub curve: Milli,
    /// Degrees round x, then y, then z, about the middle of its box.
    #[serde(skip_serializing_if = "is_usual")]
    pub turn: [Milli; 3],
    /// Copies in a row.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repeat: Option<Repeat>,
    /// Mirrored copies, across the middle of its group or piece.
    #[serde(skip_serializing_if = "is_usual")]
    pub mirror: Vec<Axis>,
    /// This many, with itself, in a ring round the middle of its group or piece.
    #[serde(skip_serializing_if = "is_usual")]
    pub ring: u32,
    /// The axes along which it keeps its share of a resized piece, in place of its size or its margins.
    #[serde(skip_serializing_if = "is_usual")]
    pub stretch: Vec<Axis>,
}

/// Checks some parts that lie `depth` groups deep.
pub(super) fn check_all(parts: &[KindPart], materials: &GroupPaint, depth: usize) -> Result<()> {
    for (index, part) in parts.iter().enumerate() {
        part.check(materials, depth).map_err(|error| error.at(&format!("parts[{index}]")))?;
    }
    Ok(())
}

impl KindPart {
    /// Its box, before it is bent, turned or copied. A tube's is the box round its path.
    pub fn bounds(&self) -> Box3 {
        if self.shape == PartShape::Tube {
            return Box3::around(self.path_points());
        }
        Box3::around([0, 1].map(|end| V3::new(self.x[end].get(), self.y[end].get(), self.z[end].get())))
    }

    /// A tube's path, in metres.
    pub fn path_points(&self) -> impl Iterator<Item = V3> + '_ {
        self.path.iter().map(|point| V3::from_array(point.map(Milli::get)))
    }

    /// Whether it is bent, or has edges so round that they take many faces.
    fn is_soft(&self) -> bool {
        let is_bent = self.puff != Milli::ZERO || self.curve != Milli::ZERO;
        is_bent || self.round.is_some_and(|radius| radius.get() > 0.03)
    }

    /// An estimate on the high side, for the largest size and with every copy.
    pub(super) fn most_triangles(&self) -> usize {
        let pieces = |points: usize| if self.smooth { 4 * points } else { points };
        let each = match self.shape {
            PartShape::Box if self.is_soft() => 1_500,
            PartShape::Box | PartShape::Ball => 400,
            PartShape::Turned => 48 * pieces(self.profile.len().max(6)),
            PartShape::Tube => 24 * pieces(self.path.len() + 2),
            PartShape::Slab => {
                let corners = self.outline.len() + self.holes.iter().map(Vec::len).sum::<usize>();
                pieces(corners) * if self.is_soft() { 40 } else { 16 }
            }
            PartShape::Mesh => self.mesh.as_ref().map_or(0, PackedMesh::triangle_count),
            PartShape::Cloth => 200 * self.folds as usize,
            PartShape::Plant => self.shoots.iter().map(Shoot::most_triangles).fold(0, usize::saturating_add),
            PartShape::Group => self.parts.iter().map(Self::most_triangles).fold(0, usize::saturating_add),
        };
        // A piece can be made four times as large, and its rows four times as long.
        let in_row = self.repeat.map_or(1, |repeat| 4 * repeat.count);
        each.saturating_mul(((in_row * self.ring.max(1)) as usize) << self.mirror.len())
    }

    fn check(&self, materials: &GroupPaint, depth: usize) -> Result<()> {
        self.check_ranges()?;
        self.check_shape()?;
        match self.shape {
            PartShape::Group if depth >= DEEPEST_GROUP => {
                Err(Error::invalid("parts", phrase!("groups may lie at most {most} deep", most = DEEPEST_GROUP)))
            }
            PartShape::Group => check_all(&self.parts, materials, depth + 1),
            PartShape::Plant => shoot::check_all(&self.shoots, materials, 0),
            _ => check_material(&self.material, materials),
        }
    }

    fn check_ranges(&self) -> Result<()> {
        for (field, pair) in [("x", &self.x), ("y", &self.y), ("z", &self.z), ("lean", &self.lean)] {
            check_numbers(field, pair, PLACES)?;
        }
        check_numbers("path", self.path.as_flattened(), PLACES)?;
        check_numbers("curve", [&self.curve], PLACES)?;
        check_numbers("round", &self.round, [0.0, PLACES[1]])?;
        check_numbers("corner", [&self.corner], [0.0, PLACES[1]])?;
        check_numbers("puff", [&self.puff], [0.0, 1.0])?;
        check_numbers("squareness", [&self.squareness], [0.0, 1.0])?;
        check_numbers("taper", self.taper.iter().flatten(), [0.01, 100.0])?;
        Error::unless_within("ring", self.ring.into(), [0.0, MOST_COPIES])?;
        Error::unless_at_most("mirror", self.mirror.len(), 3, phrase!("axes"))?;
        Error::unless_at_most("holes", self.holes.len(), MOST_HOLES, phrase!("holes"))?;
        if let Some(repeat) = self.repeat {
            Error::unless_within("repeat.count", repeat.count.into(), [1.0, MOST_COPIES])?;
            check_numbers("repeat.step", [&repeat.step], OBJECT_SIZES)?;
        }
        Ok(())
    }

    fn check_shape(&self) -> Result<()> {
        if self.shape == PartShape::Tube {
            check_numbers("radius", [&self.radius], [0.001, PLACES[1]])?;
            return check_point_count("path", self.path.len(), 2);
        }
        for (field, [from, to]) in [("x", self.x), ("y", self.y), ("z", self.z)] {
            if from == to {
                return Err(Error::invalid(field, "must be where the part starts and ends, such as [-0.2, 0.2]"));
            }
        }
        match self.shape {
            PartShape::Turned if !self.profile.is_empty() => check_loop("profile", &self.profile),
            PartShape::Slab => {
                check_loop("outline", &self.outline)?;
                self.holes.iter().try_for_each(|hole| check_loop("holes", hole))
            }
            PartShape::Cloth => Error::unless_within("folds", self.folds.into(), [1.0, 40.0]),
            PartShape::Mesh if self.mesh.is_none() => Err(Error::invalid("mesh", "is required")),
            PartShape::Plant if self.shoots.is_empty() => Err(Error::invalid("shoots", "must have at least one shoot")),
            PartShape::Group if self.parts.is_empty() => Err(Error::invalid("parts", "must have at least one part")),
            _ => Ok(()),
        }
    }
}

fn check_point_count(field: &str, count: usize, least: usize) -> Result<()> {
    if count < least {
        return Err(Error::invalid(field, phrase!("must have at least {least} points", least)));
    }
    Error::unless_at_most(field, count, MOST_POINTS, phrase!("points"))
}

fn check_loop(field: &str, points: &[Point]) -> Result<()> {
    check_point_count(field, points.len(), 3)?;
    check_numbers(field, points.iter().flat_map(|point| [&point.0, &point.1]), [0.0, 1.0])
}
