//! Procedural, tileable textures, true to scale. The renderer, the exports and the swatches all use these.

use crate::geometry::V2;
use crate::lot::{Colour, Courses, Material, Noise, OwnMaterial, OwnMaterials, Pattern, Texture};

/// Texels along a side. Recipes give widths in these.
pub const SIDE: usize = 256;
/// The same for a texture that is seen from arm's length.
pub const SHARP_SIDE: usize = 1024;
/// The colour of a pattern's joints, whatever the material's own.
pub const MORTAR: Colour = [0xcf, 0xc8, 0xba];

/// A last channel of 0 marks a texel of a picture, so a pattern keeps above that.
const LEAST_TILT: f32 = 0.02;

/// A place on a pattern: its brightness round 1, its share of mortar, and its relief in metres.
struct Texel {
    shade: f64,
    mortar: f64,
    relief: f64,
}

/// From 0 to 1, and always the same for one cell and one salt.
pub(super) fn random(cell: V2, salt: u32) -> f64 {
    let bits = (cell.x as i32 as u32).wrapping_mul(0x27d4_eb2d)
        ^ (cell.y as i32 as u32).wrapping_mul(0x1656_67b1)
        ^ salt.wrapping_mul(0x9e37_79b9);
    let bits = (bits ^ (bits >> 15)).wrapping_mul(0x85eb_ca6b);
    f64::from((bits ^ (bits >> 13)).wrapping_mul(0xc2b2_ae35) >> 8) / f64::from(1 << 24)
}

/// Smooth noise from -0.5 to 0.5, with this many waves to a repeat.
pub fn noise(uv: V2, across: f64, up: f64) -> f64 {
    let waves = V2::new(across, up);
    let (cell, within) = ((uv * waves).floor(), (uv * waves).fract_gl());
    let blend = within * within * (3.0 - 2.0 * within);
    let corner = |step: V2| random((cell + step).rem_euclid(waves), 7);
    let row = |y: f64| corner(V2::new(0.0, y)) * (1.0 - blend.x) + corner(V2::new(1.0, y)) * blend.x;
    row(0.0) * (1.0 - blend.y) + row(1.0) * blend.y - 0.5
}

/// From 0 to 1 as the value goes from 0 to `width`.
fn ramp(value: f64, width: f64) -> f64 {
    (value / width).clamp(0.0, 1.0)
}

/// The same, but narrower in a sharp texture. `blur` is the width of its texels, in those of the usual one.
fn edge(value: f64, width: f64, blur: f64) -> f64 {
    ramp(value - width * (1.0 - blur) / 2.0, width * blur)
}

/// One unit of a pattern that is laid in courses.
struct Unit {
    /// From 0 to 1 across and up it.
    within: V2,
    /// The distance to its nearest side, and to its top or bottom, in texels.
    edge: V2,
    /// From -0.5 to 0.5, different for each unit.
    tone: f64,
}

/// The share of a unit by which a row of a repeat is shifted.
pub(super) fn row_shift(row: f64, courses: Courses) -> f64 {
    courses.stagger.map_or_else(|| random(V2::splat(row), 3), |share| share * row)
}

/// What makes stones uneven: each place shows what is this far from it in even courses.
pub(super) fn rubble_warp(uv: V2) -> V2 {
    V2::new(noise(uv, 12.0, 12.0), noise(turned(uv), 9.0, 9.0)) * 0.022
}

impl Unit {
    fn at(uv: V2, courses: Courses) -> Self {
        let counts = V2::new(courses.columns, courses.rows);
        let place = uv * counts + V2::X * row_shift((uv.y * courses.rows).floor(), courses);
        let within = place.fract_gl();
        Self {
            within,
            edge: within.min(1.0 - within) / counts * SIDE as f64,
            tone: random(place.floor().rem_euclid(counts), 1) - 0.5,
        }
    }

    /// In courses that are not staggered.
    fn in_grid(uv: V2, columns: f64, rows: f64) -> Self {
        Self::at(uv, Courses { columns, rows, stagger: Some(0.0) })
    }
}

fn speckle(uv: V2) -> f64 {
    noise(uv, 96.0, 96.0)
}

fn cloud(uv: V2) -> f64 {
    noise(uv, 5.0, 5.0)
}

fn with_noises(start: f64, noises: &[Noise], uv: V2) -> f64 {
    noises.iter().fold(start, |sum, &Noise { waves: [across, up], amount }| sum + noise(uv, across, up) * amount)
}

fn turned(uv: V2) -> V2 {
    V2::new(uv.y, uv.x)
}

fn is_light_square(uv: V2, squares: f64) -> bool {
    (uv * squares).floor().element_sum() % 2.0 == 0.0
}

/// With no mortar.
fn dry(shade: f64, relief: f64) -> Texel {
    Texel { shade, mortar: 0.0, relief }
}

/// Each course lies on the one below, and is shaded by the one above.
fn lapped(uv: V2, unit: &Unit, variety: f64, gap: f64, blur: f64) -> Texel {
    let tone = 1.04 + unit.tone * variety + speckle(uv) * 0.08 * blur.sqrt();
    let shadow = 0.62 + 0.38 * ramp(1.0 - unit.within.y, 0.2);
    let between = 1.0 - gap + gap * edge(unit.edge.x, 1.2, blur);
    dry(tone * shadow * between, 0.008 * (1.0 - unit.within.y))
}

/// In the corners that a tile's round foot leaves, the course below shows.
fn scaled(uv: V2, courses: Courses, variety: f64) -> Texel {
    let own = Unit::at(uv, courses);
    // How far inside the foot's curve a place is, in shares of a tile.
    let inside = |within: V2| 1.0 - V2::new(2.0 * within.x - 1.0, (1.0 - within.y).max(0.0) / 0.95).length();
    let depth = inside(own.within);
    let below = Unit::at((uv - V2::Y / courses.rows).rem_euclid(V2::ONE), courses);
    if depth >= 0.0 {
        return dry(1.06 + own.tone * variety + speckle(uv) * 0.06, 0.008 * (2.0 - own.within.y));
    }
    let shadow = 0.5 + 0.5 * ramp(-depth, 0.3);
    dry((1.06 + below.tone * variety) * shadow, 0.008 * (1.0 - own.within.y))
}

fn jointed(uv: V2, unit: &Unit, variety: f64, joint: f64, blur: f64) -> Texel {
    let face = edge(unit.edge.min_element() - joint + 0.5, 1.0, blur);
    Texel {
        shade: 1.0 + unit.tone * variety * face + speckle(uv) * 0.1 * blur.sqrt(),
        mortar: 1.0 - face,
        relief: 0.004 * ramp(unit.edge.min_element(), joint + 1.5),
    }
}

fn texel(texture: &Texture, uv: V2, blur: f64) -> Texel {
    match *texture {
        Texture::Plain => dry(1.0, 0.0),
        Texture::Mottled { ref shade, ref relief } => dry(with_noises(1.0, shade, uv), with_noises(0.0, relief, uv)),
        Texture::Lapped { courses, variety, gap, ref streaks, grain } => {
            let mut unit = Unit::at(uv, courses);
            if let Some([across, up]) = grain {
                unit.tone = noise(uv, across, up);
            }
            lapped(uv, &unit, with_noises(variety, streaks, uv), gap, blur)
        }
        Texture::Rolled { courses, variety } => {
            let tile = Unit::at(uv, courses);
            let roll = libm::sin(tile.within.x * std::f64::consts::PI);
            let flat = lapped(uv, &tile, variety, 0.0, blur);
            dry(flat.shade * (0.72 + 0.36 * roll), flat.relief + 0.035 * roll)
        }
        Texture::Scaled { courses, variety } => scaled(uv, courses, variety),
        Texture::Jointed { courses, variety, joint, shadow } => {
            let texel = jointed(uv, &Unit::at(uv, courses), variety, joint, blur);
            Texel { shade: texel.shade * (1.0 - shadow * texel.mortar), ..texel }
        }
        Texture::Rubble { courses, variety } => {
            let bent = uv + rubble_warp(uv);
            let stone = jointed(uv, &Unit::at(bent.rem_euclid(V2::ONE), courses), variety, 1.0, blur);
            Texel {
                shade: (stone.shade + noise(uv, 30.0, 30.0) * 0.14) * (1.0 - 0.3 * stone.mortar),
                mortar: stone.mortar * 0.6,
                relief: stone.relief * 3.0,
            }
        }
        Texture::Boards { courses, gap, squares } => {
            let is_turned = squares.is_some_and(|squares| !is_light_square(uv, squares));
            let uv = if is_turned { turned(uv) } else { uv };
            let board = Unit::at(uv, courses);
            let grain = noise(uv + board.tone, 6.0, 128.0) * 0.14;
            let between = 1.0 - gap + gap * ramp(board.edge.min_element(), 1.1 * blur.sqrt());
            dry((1.02 + board.tone * 0.2 + grain) * between, 0.0)
        }
        Texture::Seamed { columns } => {
            let seam = 1.0 - ramp(Unit::in_grid(uv, columns, 1.0).edge.x - 0.5, 2.0);
            dry(1.0 + cloud(uv) * 0.06 - 0.12 * seam, 0.022 * seam)
        }
        Texture::Sheets { columns } => {
            let between = 0.88 + 0.12 * ramp(Unit::in_grid(uv, columns, 1.0).edge.x, 2.0);
            dry((1.0 + speckle(uv) * 0.08 + cloud(uv) * 0.05) * between, 0.0)
        }
        Texture::Battened { columns } => {
            let board = Unit::in_grid(uv, columns, 1.0);
            let batten = 1.0 - ramp(board.edge.x - 2.0, 1.5);
            dry(1.0 + board.tone * 0.08 + noise(uv, 128.0, 5.0) * 0.08 - 0.5 * batten * (1.0 - batten), 0.014 * batten)
        }
        Texture::Striped { columns } => dry(0.95 + 0.1 * ramp(Unit::in_grid(uv, columns, 1.0).edge.x - 4.0, 1.0), 0.0),
        Texture::Thatched { rows } => {
            let straw = noise(uv, 128.0, 9.0);
            let layer = Unit::in_grid(uv + V2::Y * noise(uv, 40.0, 1.0) * 0.04, 1.0, rows);
            let shadow = 0.85 + 0.15 * ramp(1.0 - layer.within.y, 0.45);
            dry((1.03 + straw * 0.32 + cloud(uv) * 0.12) * shadow, straw * 0.006)
        }
        Texture::Logs { rows } => {
            let log = Unit::in_grid(uv, 1.0, rows);
            let round = libm::sin(log.within.y * std::f64::consts::PI).sqrt();
            dry((0.5 + 0.58 * round) * (1.0 + log.tone * 0.16 + noise(uv, 5.0, 128.0) * 0.18), 0.05 * round)
        }
        Texture::Checked { squares } => {
            let square = if is_light_square(uv, squares) { 1.0 } else { 0.28 };
            dry(square + cloud(uv) * 0.03, 0.0)
        }
        Texture::Ruled { squares } => {
            let strong = 0.7 + 0.3 * ramp(Unit::in_grid(uv, 1.0, 1.0).edge.min_element() - 1.5, 1.0);
            let faint = 0.9 + 0.1 * ramp(Unit::in_grid(uv, squares, squares).edge.min_element(), 1.5);
            dry(strong * faint, 0.0)
        }
    }
}

/// A texture that is drawn a few rows at a time.
pub struct Drawing {
    pattern: Pattern,
    side: usize,
    /// The brightness, the share of mortar and the relief.
    texels: Vec<[f32; 3]>,
}

impl Drawing {
    /// With this many texels along a side.
    pub fn new(pattern: Pattern, side: usize) -> Self {
        Self { pattern, side, texels: Vec::with_capacity(side * side) }
    }

    /// Draws some more. Returns false if there was no more to draw.
    pub fn step(&mut self) -> bool {
        const TEXELS: usize = 16_384;
        let texture = &self.pattern.info().texture;
        let side = self.side;
        let start = self.texels.len();
        self.texels.extend((start..(start + TEXELS).min(side * side)).map(|index| {
            let uv = (V2::new((index % side) as f64, (index / side) as f64) + 0.5) / side as f64;
            let Texel { shade, mortar, relief } = texel(texture, uv, SIDE as f64 / side as f64);
            [shade as f32, mortar as f32, relief as f32]
        }));
        self.texels.len() > start
    }

    /// Rows from the bottom up: half the brightness, the share of mortar, and the tilt across and up, round one half.
    pub fn finish(mut self) -> Vec<[u8; 4]> {
        while self.step() {}
        let (side, spacing) = (self.side, 2.0 * self.pattern.info().size as f32 / self.side as f32);
        let relief = |x: usize, y: usize| self.texels[y % side * side + x % side][2];
        let channel = |(index, &[shade, mortar, _]): (usize, &[f32; 3])| {
            let (x, y) = (index % side + side, index / side + side);
            let falls = [relief(x - 1, y) - relief(x + 1, y), relief(x, y - 1) - relief(x, y + 1)];
            let [across, up] = falls.map(|fall| fall / spacing * 0.5 + 0.5);
            [shade / 2.0, mortar, across, up.max(LEAST_TILT)].map(|share| (share * 255.0 + 0.5) as u8)
        };
        self.texels.iter().enumerate().map(channel).collect()
    }
}

/// As [`Drawing::finish`], at the usual size.
pub fn channels(pattern: Pattern) -> Vec<[u8; 4]> {
    Drawing::new(pattern, SIDE).finish()
}

/// The same for a material that is a picture: its colours, and the 0 that tells the shader so.
pub fn picture_channels(material: &OwnMaterial, side: usize) -> Vec<[u8; 4]> {
    let colours = material.image.bitmap().as_square(side);
    colours.chunks_exact(side).rev().flatten().map(|&[red, green, blue]| [red, green, blue, 0]).collect()
}

/// A pattern's relief as a normal map with green up, rows from the top down. None if it is flat.
pub fn normals(pattern: Pattern) -> Option<Vec<Colour>> {
    if matches!(pattern.info().texture, Texture::Plain) {
        return None;
    }
    let channels = channels(pattern);
    let normal = |&[.., across, up]: &[u8; 4]| {
        let tilt = V2::new(across.into(), up.into()) / 127.5 - 1.0;
        (tilt.extend(1.0).normalize() * 127.5 + 127.5).round().to_array().map(|channel| channel as u8)
    };
    let is_flat = channels.iter().all(|texel| texel[2..] == channels[0][2..]);
    (!is_flat).then(|| channels.chunks_exact(SIDE).rev().flatten().map(normal).collect())
}

/// The material's colours as an image, rows from the top down.
pub fn bake(material: Material, own: &OwnMaterials) -> Vec<Colour> {
    if let Some(own) = own.get(material.pattern) {
        return own.image.bitmap().as_square(SIDE).into_iter().map(|colour| material.multiply(colour)).collect();
    }
    let (channels, colour) = (channels(material.pattern), material.colour());
    let paint = |&[shade, mortar, ..]: &[u8; 4]| {
        let mortar = f64::from(mortar) / 255.0;
        [0, 1, 2].map(|i| {
            ((f64::from(colour[i]) * (1.0 - mortar) + f64::from(MORTAR[i]) * mortar) * f64::from(shade) / 127.5) as u8
        })
    };
    channels.chunks_exact(SIDE).rev().flatten().map(paint).collect()
}
