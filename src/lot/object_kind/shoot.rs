//! How a plant grows: shoots that bear other shoots.

use super::{OBJECT_SIZES, check_material, check_numbers};
use crate::lot::{Error, GroupPaint, Milli, Result, is_usual, phrase};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const DEEPEST_SHOOT: usize = 6;
const MOST_VALUES: usize = 12;
const MOST_OF_ONE: f64 = 5_000.0;

/// What a shoot is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum ShootForm {
    /// A round trunk, branch or stalk.
    #[default]
    Branch,
    /// A long leaf that bends: a blade of grass, a frond or a large petal.
    Blade,
    /// A small flat leaf or petal.
    Leaf,
    /// A bud, a fruit, or a mass of foliage. Its shoots grow from all over it.
    Ball,
}

/// Like shoots on one parent. A list of values runs from the first of them to the last. Lengths are in metres.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Shoot {
    /// What each is.
    #[serde(skip_serializing_if = "is_usual")]
    pub form: ShootForm,
    /// One of the kind's materials.
    pub material: String,
    /// How many there are. It is 1 unless given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u32>,
    /// The stretch of the parent that they grow from, in shares of it. It is the tip, or all of a ball, unless given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub along: Option<[Milli; 2]>,
    /// How many stand round the parent at each place: 2 makes a feather. Without it they stand in a spiral.
    #[serde(skip_serializing_if = "is_usual")]
    pub ranks: u32,
    /// They start at up to this far to the side of the parent.
    #[serde(skip_serializing_if = "is_usual")]
    pub spread: Milli,
    /// Degrees from the way that the parent grows.
    #[serde(skip_serializing_if = "is_usual")]
    pub angle: Vec<Milli>,
    /// From foot to tip.
    pub length: Vec<Milli>,
    /// Of the longest, where it is widest. A shorter one is narrower.
    pub width: Milli,
    /// The width of a branch's or a blade's end, as a share of its width.
    #[serde(skip_serializing_if = "is_usual")]
    pub tip: Milli,
    /// Degrees that it bends toward the sky on its way, or toward the ground if negative.
    #[serde(skip_serializing_if = "is_usual")]
    pub bend: Milli,
    /// How crooked a branch is, how lumpy a ball, or how untidily leaves lie, from 0 to 1.
    #[serde(skip_serializing_if = "is_usual")]
    pub wiggle: Milli,
    /// How much they differ by chance, from 0 to 1. It is 0.2 unless given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub vary: Option<Milli>,
    /// What each of them bears.
    #[serde(skip_serializing_if = "is_usual")]
    pub shoots: Vec<Shoot>,
}

/// Checks the shoots of one parent.
pub(super) fn check_all(shoots: &[Shoot], materials: &GroupPaint, depth: usize) -> Result<()> {
    for (index, shoot) in shoots.iter().enumerate() {
        shoot.check(materials, depth).map_err(|error| error.at(&format!("shoots[{index}]")))?;
    }
    Ok(())
}

impl Shoot {
    /// How many there are on a parent of full size.
    pub fn number(&self) -> u32 {
        self.count.unwrap_or(1)
    }

    /// An estimate on the high side, with all that they bear.
    pub(super) fn most_triangles(&self) -> usize {
        let own = match self.form {
            ShootForm::Branch | ShootForm::Ball => 150,
            ShootForm::Blade => 24,
            ShootForm::Leaf => 8,
        };
        let each = self.shoots.iter().map(Self::most_triangles).fold(own, usize::saturating_add);
        each.saturating_mul(self.number() as usize)
    }

    fn check(&self, materials: &GroupPaint, depth: usize) -> Result<()> {
        if depth >= DEEPEST_SHOOT {
            return Err(Error::invalid("", phrase!("shoots may lie at most {most} deep", most = DEEPEST_SHOOT)));
        }
        if self.length.is_empty() {
            return Err(Error::invalid("length", "must have at least one length"));
        }
        check_material(&self.material, materials)?;
        Error::unless_within("count", self.number().into(), [1.0, MOST_OF_ONE])?;
        Error::unless_within("ranks", self.ranks.into(), [0.0, 64.0])?;
        Error::unless_at_most("length", self.length.len(), MOST_VALUES, phrase!("values"))?;
        Error::unless_at_most("angle", self.angle.len(), MOST_VALUES, phrase!("values"))?;
        check_numbers("length", &self.length, OBJECT_SIZES)?;
        check_numbers("width", [&self.width], OBJECT_SIZES)?;
        check_numbers("spread", [&self.spread], [0.0, OBJECT_SIZES[1]])?;
        check_numbers("angle", &self.angle, [0.0, 180.0])?;
        check_numbers("bend", [&self.bend], [-360.0, 360.0])?;
        check_numbers("along", self.along.iter().flatten(), [0.0, 1.0])?;
        check_numbers("tip", [&self.tip], [0.0, 4.0])?;
        check_numbers("wiggle", [&self.wiggle], [0.0, 1.0])?;
        check_numbers("vary", &self.vary, [0.0, 1.0])?;
        check_all(&self.shoots, materials, depth + 1)
    }
}
