//! The recipes that `materials.json` can give for a material's texture. Counts are per repeat of the texture.

use serde::Deserialize;

/// Smooth noise.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Noise {
    /// How many waves there are across and up.
    pub waves: [f64; 2],
    /// From its lowest value to its highest.
    pub amount: f64,
}

/// Units such as bricks or boards, laid in rows.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Courses {
    /// Units in a row.
    pub columns: f64,
    /// Rows of units.
    pub rows: f64,
    /// Each row is shifted by this share of a unit. With null, it is shifted at random.
    pub stagger: Option<f64>,
}

/// How a texture is drawn. `variety` is how much units differ in brightness, and `gap` how dark it is between them.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[expect(missing_docs, reason = "each variant's comment explains its numbers")]
pub enum Texture {
    /// One flat colour. An export gives it no image.
    Plain,
    /// Noise alone: `shade` in brightness, and `relief` in metres.
    Mottled {
        shade: Vec<Noise>,
        #[serde(default)]
        relief: Vec<Noise>,
    },
    /// Each row lies on the one below. `streaks` vary the variety, and `grain` is waves that replace the units' tones.
    Lapped {
        courses: Courses,
        variety: f64,
        gap: f64,
        #[serde(default)]
        streaks: Vec<Noise>,
        grain: Option<[f64; 2]>,
    },
    /// Lapped tiles with a rounded back.
    Rolled { courses: Courses, variety: f64 },
    /// Lapped tiles with a round foot, as the scales of a fish.
    Scaled { courses: Courses, variety: f64 },
    /// Units set in mortar. `joint` is half its width in texels, and `shadow` darkens it.
    Jointed {
        courses: Courses,
        variety: f64,
        joint: f64,
        #[serde(default)]
        shadow: f64,
    },
    /// Uneven stones set in mortar.
    Rubble { courses: Courses, variety: f64 },
    /// Boards with a grain. With `squares`, every other square of a chequerboard is turned.
    Boards { courses: Courses, gap: f64, squares: Option<f64> },
    /// Sheets with standing seams.
    Seamed { columns: f64 },
    /// Flat sheets side by side.
    Sheets { columns: f64 },
    /// Upright boards with a batten over each joint.
    Battened { columns: f64 },
    /// Upright stripes.
    Striped { columns: f64 },
    /// Layers of straw.
    Thatched { rows: f64 },
    /// Round logs, lying on one another.
    Logs { rows: f64 },
    /// Light and dark squares.
    Checked { squares: f64 },
    /// A strong line round the repeat, and faint ones between its squares.
    Ruled { squares: f64 },
}

impl Texture {
    /// Whether it has lines that would look blurred from close by.
    pub fn has_edges(&self) -> bool {
        !matches!(self, Self::Plain | Self::Mottled { .. })
    }
}
