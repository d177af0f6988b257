//! Kinds of object: furniture and plants, as data. The built-in ones are the files in `catalogue/`.

mod packed;
mod part;
mod shoot;

pub use packed::PackedMesh;
pub use part::{Axis, KindPart, PartShape, Repeat};
pub use shoot::{Shoot, ShootForm};

use super::{Error, GroupPaint, Milli, Result, check_catalogue_name, is_usual};
use crate::geometry::{Box3, V3};
use crate::lot::phrase;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};
use tsify::Tsify;

/// The least and the most that an object measures along each axis, in metres.
pub const OBJECT_SIZES: [f64; 2] = [0.002, 100.0];
/// The most that [`ObjectKind::most_triangles`] may be.
const MOST_TRIANGLES: usize = 1_000_000;
/// The most materials in a kind.
pub const MOST_MATERIALS: usize = 32;
const MOST_WORDS: usize = 200;

const CATALOGUE: &[&str] = &[
    include_str!("catalogue/living.json"),
    include_str!("catalogue/kitchen.json"),
    include_str!("catalogue/dining.json"),
    include_str!("catalogue/bedroom.json"),
    include_str!("catalogue/bathroom.json"),
    include_str!("catalogue/study.json"),
    include_str!("catalogue/hall.json"),
    include_str!("catalogue/lighting.json"),
    include_str!("catalogue/decor.json"),
    include_str!("catalogue/outdoor.json"),
    include_str!("catalogue/trees.json"),
    include_str!("catalogue/plants.json"),
];

/// Where a kind of object is put.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Mount {
    /// On a floor or on the ground.
    #[default]
    Floor,
    /// On another piece, or else on the floor.
    Top,
    /// With its back on a wall, at its elevation.
    Wall,
    /// Hanging from the ceiling.
    Ceiling,
}

/// What a kind of object looks for as it is placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Nothing.
    #[default]
    Free,
    /// A wall for its back.
    Backed,
    /// A wall for its back, and other units to make a run with.
    Unit,
    /// The corner of a room, with walls at its back and on its left. Runs of units start from its other two sides.
    Corner,
    /// A table to face.
    Chair,
    /// Nothing, but chairs look for it.
    Table,
    /// Nothing. It lies under other pieces and is in nobody's way.
    Rug,
    /// A window to hang over.
    Curtain,
}

/// The sizes that a kind can be built in, each from least to most. At any other it is stretched as a whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct SizeRanges {
    /// From side to side.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub width: Option<[Milli; 2]>,
    /// From bottom to top.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub height: Option<[Milli; 2]>,
    /// From front to back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub depth: Option<[Milli; 2]>,
}

impl SizeRanges {
    /// Along x, y and z.
    pub fn by_axis(&self) -> [Option<[Milli; 2]>; 3] {
        [self.width, self.height, self.depth]
    }
}

/// A kind of object, as data. Its parts are in metres from the middle of its underside, and its front faces -z.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[tsify(rename = "ObjectKindDefinition")]
pub struct ObjectKind {
    /// From 1 to 60 characters.
    pub name: String,
    /// Where the catalogue offers it, such as "kitchen" or "plants".
    pub category: String,
    /// More words that a search finds it by.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub keywords: String,
    /// Its usual width, height and depth.
    pub size: [Milli; 3],
    /// The other sizes that its parts can be fitted to.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub sizes: SizeRanges,
    /// Where it is put.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub mount: Mount,
    /// What it looks for as it is placed.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub role: Role,
    /// The kind that a unit gives way to in the corner of a room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub corner: Option<String>,
    /// How far above the floor its underside usually is, on a wall.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub elevation: Milli,
    /// The materials that its parts name. Each can be painted on an object.
    #[tsify(type = "Record<string, Material>")]
    pub materials: GroupPaint,
    /// What it is made of.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub parts: Vec<KindPart>,
}

/// A kind of object, as the catalogue lists it.
#[derive(Serialize, Tsify)]
pub struct ObjectKindInfo<'a> {
    /// What `addObject` takes as `kind`.
    pub name: &'a str,
    /// Such as "kitchen", "living", "bedroom", "bathroom", "lighting", "outdoor" or "plants".
    pub category: &'a str,
    /// More words that a search finds it by.
    pub keywords: &'a str,
    /// Its usual width, height and depth.
    #[tsify(type = "Vec3")]
    pub size: [Milli; 3],
    /// The other sizes that its parts can be fitted to.
    pub sizes: SizeRanges,
    /// Where it is put.
    pub mount: Mount,
    /// The groups that can be painted, with what they are made of until then.
    #[tsify(type = "Record<string, Material>")]
    pub materials: &'a GroupPaint,
}

impl ObjectKind {
    /// The kinds that every lot has, in the order of the catalogue.
    pub fn built_in() -> &'static [Arc<Self>] {
        static KINDS: LazyLock<Vec<Arc<ObjectKind>>> = LazyLock::new(|| {
            let read =
                |file: &&str| serde_json::from_str::<Vec<Arc<ObjectKind>>>(file).expect("the catalogue is valid");
            CATALOGUE.iter().flat_map(read).collect()
        });
        &KINDS
    }

    pub(super) fn built_in_named(name: &str) -> Option<&'static Arc<Self>> {
        static BY_NAME: LazyLock<BTreeMap<&str, &Arc<ObjectKind>>> =
            LazyLock::new(|| ObjectKind::built_in().iter().map(|kind| (kind.name.as_str(), kind)).collect());
        BY_NAME.get(name).copied()
    }

    /// At most about this many triangles make up one of its models.
    pub fn most_triangles(&self) -> usize {
        self.parts.iter().map(KindPart::most_triangles).fold(0, usize::saturating_add)
    }

    /// Its usual width, height and depth, in metres.
    pub fn usual_size(&self) -> V3 {
        V3::from_array(self.size.map(Milli::get))
    }

    /// The size nearest to `wanted` that its parts can be fitted to.
    pub fn built_size(&self, wanted: V3) -> V3 {
        let mut size = self.usual_size();
        for (axis, range) in self.sizes.by_axis().into_iter().enumerate() {
            if let Some([least, most]) = range {
                size[axis] = Milli::new(wanted[axis]).clamp(least, most).get();
            }
        }
        size
    }

    /// What the catalogue says of it.
    pub fn info(&self) -> ObjectKindInfo<'_> {
        let Self { name, category, keywords, size, sizes, mount, materials, .. } = self;
        ObjectKindInfo { name, category, keywords, size: *size, sizes: *sizes, mount: *mount, materials }
    }

    /// Whether all of it is grown from a seed.
    pub fn is_plant(&self) -> bool {
        !self.parts.is_empty() && self.parts.iter().all(|part| part.shape == PartShape::Plant)
    }

    /// Fails unless a lot may define it.
    pub fn check(&self) -> Result<()> {
        check_catalogue_name(&self.name, std::iter::empty())?;
        check_catalogue_name(&self.category, std::iter::empty()).map_err(|error| error.with_field(Some("category")))?;
        Error::unless_at_most("keywords", self.keywords.chars().count(), MOST_WORDS, phrase!("characters"))?;
        Error::unless_within("elevation", self.elevation.get(), [0.0, OBJECT_SIZES[1]])?;
        self.check_sizes()?;
        Error::unless_at_most("materials", self.materials.len(), MOST_MATERIALS, phrase!("materials"))?;
        for name in self.materials.keys() {
            check_catalogue_name(name, std::iter::empty()).map_err(|error| error.with_field(Some("materials")))?;
        }
        self.check_parts()
    }

    fn check_sizes(&self) -> Result<()> {
        let ranges = ["sizes.width", "sizes.height", "sizes.depth"].into_iter().zip(self.sizes.by_axis());
        for (usual, (field, range)) in self.size.map(Milli::get).into_iter().zip(ranges) {
            Error::unless_within("size", usual, OBJECT_SIZES)?;
            if let Some([least, most]) = range {
                Error::unless_within(field, least.get(), [(usual / 4.0).max(OBJECT_SIZES[0]), usual])?;
                Error::unless_within(field, most.get(), [usual, (usual * 4.0).min(OBJECT_SIZES[1])])?;
            }
        }
        Ok(())
    }

    fn check_parts(&self) -> Result<()> {
        if self.parts.is_empty() {
            return Err(Error::invalid("parts", "must have at least one part"));
        }
        part::check_all(&self.parts, &self.materials, 0)?;
        Error::unless_at_most("parts", self.most_triangles(), MOST_TRIANGLES, phrase!("triangles"))
    }
}

/// The box of something of this size, from the middle of its underside.
pub fn standing_box(size: V3) -> Box3 {
    let half = size * V3::new(0.5, 0.0, 0.5);
    Box3 { min: -half, max: size - half }
}

/// Fails unless a part or a shoot names one of its kind's materials.
fn check_material(name: &str, materials: &GroupPaint) -> Result<()> {
    if materials.contains_key(name) {
        return Ok(());
    }
    Err(Error::unknown("material", name, materials.keys().map(String::as_str)))
}

/// Fails unless every number lies in a range.
fn check_numbers<'a>(field: &str, numbers: impl IntoIterator<Item = &'a Milli>, range: [f64; 2]) -> Result<()> {
    numbers.into_iter().try_for_each(|number| Error::unless_within(field, number.get(), range))
}
