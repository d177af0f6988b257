//! The four sides of a roof, and its overhang on each.

use super::{Accepts, Measured, Milli};
use crate::geometry::{Frame, Rect, Segment, V2};
use serde::{Deserialize, Deserializer, Serialize, de};
use serde_untagged::UntaggedEnumVisitor;
use std::collections::BTreeMap;
use tsify::Tsify;

/// A side of a roof, in its own axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// North, at a yaw of 0.
    Front,
    /// South, at a yaw of 0.
    Back,
    /// West, at a yaw of 0.
    Left,
    /// East, at a yaw of 0.
    Right,
}

/// The path of an error has a map's key only if that was read as text.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SideAsText(Side);

impl<'de> Deserialize<'de> for SideAsText {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Side::deserialize(de::value::StringDeserializer::new(name)).map(Self)
    }
}

impl Side {
    /// In the order that stored lists have.
    pub const ALL: [Self; 4] = [Self::Front, Self::Back, Self::Left, Self::Right];

    /// As calls spell it.
    pub fn name(self) -> &'static str {
        ["front", "back", "left", "right"][self as usize]
    }

    /// For `deserialize_with` on a map, so that an error within it names the side.
    pub fn read_map<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
        deserializer: D,
    ) -> Result<BTreeMap<Self, T>, D::Error> {
        let named = BTreeMap::<SideAsText, T>::deserialize(deserializer)?;
        Ok(named.into_iter().map(|(side, value)| (side.0, value)).collect())
    }

    /// The side across from it.
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// In the roof's own frame.
    pub fn outward(self) -> V2 {
        [V2::NEG_Y, V2::Y, V2::NEG_X, V2::X][self as usize]
    }

    /// This side of a rectangle, with the inside on its normal's side.
    pub fn edge(self, frame: &Frame, rect: Rect) -> Segment {
        let (corners, first) = (rect.corners(), [0, 2, 3, 1][self as usize]);
        Segment::new(frame.place(corners[first]), frame.place(corners[(first + 1) % 4]))
    }
}

/// How far a roof reaches past each side of its footprint.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Overhangs {
    /// Past the front.
    pub front: Milli,
    /// Past the back.
    pub back: Milli,
    /// Past the left side.
    pub left: Milli,
    /// Past the right side.
    pub right: Milli,
}

impl Overhangs {
    /// The same on every side.
    pub fn all(value: Milli) -> Self {
        Self { front: value, back: value, left: value, right: value }
    }

    /// In the order of [`Side::ALL`].
    pub fn each(&self) -> [Milli; 4] {
        [self.front, self.back, self.left, self.right]
    }

    /// The greatest of the four.
    pub fn widest(&self) -> Milli {
        self.each().into_iter().max().unwrap_or_default()
    }

    /// These with some or all of them changed.
    pub fn with(self, given: &GivenOverhang) -> Self {
        match given {
            GivenOverhang::All(width) => Self::all(*width),
            GivenOverhang::Sides(sides) => Self {
                front: sides.front.unwrap_or(self.front),
                back: sides.back.unwrap_or(self.back),
                left: sides.left.unwrap_or(self.left),
                right: sides.right.unwrap_or(self.right),
            },
        }
    }
}

impl Measured for Overhangs {
    fn number(&self) -> Option<f64> {
        self.widest().number()
    }
}

/// A distance for any of a roof's four sides, along the roof's own axes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Extents {
    /// To the front.
    #[serde(deserialize_with = "super::json::given", skip_serializing_if = "Option::is_none")]
    pub front: Option<Milli>,
    /// To the back.
    #[serde(deserialize_with = "super::json::given", skip_serializing_if = "Option::is_none")]
    pub back: Option<Milli>,
    /// To the left.
    #[serde(deserialize_with = "super::json::given", skip_serializing_if = "Option::is_none")]
    pub left: Option<Milli>,
    /// To the right.
    #[serde(deserialize_with = "super::json::given", skip_serializing_if = "Option::is_none")]
    pub right: Option<Milli>,
}

impl Extents {
    /// One side's alone.
    pub fn of(side: Side, distance: Milli) -> Self {
        let only = |wanted: Side| (side == wanted).then_some(distance);
        Self { front: only(Side::Front), back: only(Side::Back), left: only(Side::Left), right: only(Side::Right) }
    }

    /// Those that are given.
    pub fn given(&self) -> impl Iterator<Item = (Side, Milli)> + use<> {
        let distances = [self.front, self.back, self.left, self.right];
        Side::ALL.into_iter().zip(distances).filter_map(|(side, distance)| Some((side, distance?)))
    }
}

/// An overhang is given as one number, or as the sides that change.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(untagged)]
pub enum GivenOverhang {
    /// On every side.
    All(Milli),
    /// The others stay.
    Sides(Extents),
}

/// serde's own untagged reading would lose the reason and the side of a fault.
impl<'de> Deserialize<'de> for GivenOverhang {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let all = |width: f64| Milli::checked(width).map(Self::All).map_err(de::Error::custom);
        UntaggedEnumVisitor::new()
            .expecting("a number or an object")
            .f64(all)
            .i64(|width| all(width as f64))
            .map(|sides| sides.deserialize().map(Self::Sides))
            .deserialize(deserializer)
    }
}

impl Accepts<GivenOverhang> for Overhangs {
    fn accept(given: GivenOverhang) -> Self {
        Self::all(Milli::ZERO).with(&given)
    }

    fn offer(&self) -> GivenOverhang {
        if *self == Self::all(self.front) {
            return GivenOverhang::All(self.front);
        }
        let [front, back, left, right] = self.each().map(Some);
        GivenOverhang::Sides(Extents { front, back, left, right })
    }
}

/// Gives the paint of each mesh group that is named after one of two sides to that of the other.
pub(super) fn swap_in_names(paint: &mut super::GroupPaint, sides: [Side; 2]) {
    let [one, other] = sides.map(Side::name);
    let swapped = |group: &str| if group.contains(one) { group.replace(one, other) } else { group.replace(other, one) };
    *paint = paint.iter().map(|(group, material)| (swapped(group), *material)).collect();
}
