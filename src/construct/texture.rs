//! Procedural, tileable textures, true to scale. The renderer, the exports and the swatches all use these.

use crate::geometry::V2;
use crate::lot::{Colour, Material, Pattern};

/// Texels along a side.
pub const SIDE: usize = 256;
pub const MORTAR: Colour = [0xcf, 0xc8, 0xba];

/// A place on a pattern: its brightness round 1, its share of mortar, and its relief in metres.
struct Texel {
    shade: f64,
    mortar: f64,
    relief: f64,
}

/// The metres that one repeat covers, across and up.
pub fn size(pattern: Pattern) -> V2 {
    use Pattern::{Batten, Brick, ClayTile, Earth, Grass, Grid, Log, Metal, Plank, Stone};
    V2::splat(match pattern {
        Brick => 1.8,
        Stone | Plank | Metal | Batten | ClayTile | Log => 2.4,
        Grass | Earth => 6.0,
        Grid => 1.0,
        _ => 2.0,
    })
}

fn random(cell: V2, salt: u32) -> f64 {
    let bits = (cell.x as i32 as u32).wrapping_mul(0x27d4_eb2d)
        ^ (cell.y as i32 as u32).wrapping_mul(0x1656_67b1)
        ^ salt.wrapping_mul(0x9e37_79b9);
    let bits = (bits ^ (bits >> 15)).wrapping_mul(0x85eb_ca6b);
    f64::from((bits ^ (bits >> 13)).wrapping_mul(0xc2b2_ae35) >> 8) / f64::from(1 << 24)
}

/// Smooth noise from -0.5 to 0.5, with this many waves to a repeat.
fn noise(uv: V2, across: f64, up: f64) -> f64 {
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

/// One unit of a pattern that is laid in courses.
struct Unit {
    /// From 0 to 1 across and up it.
    within: V2,
    /// The distance to its nearest side, and to its top or bottom, in texels.
    edge: V2,
    /// From -0.5 to 0.5, different for each unit.
    tone: f64,
}

/// `stagger` shifts each course by that share of a unit; with None, at random.
fn unit(uv: V2, columns: f64, rows: f64, stagger: Option<f64>) -> Unit {
    let (counts, row) = (V2::new(columns, rows), (uv.y * rows).floor());
    let place = uv * counts + V2::X * stagger.map_or_else(|| random(V2::splat(row), 3), |share| share * row);
    let within = place.fract_gl();
    Unit {
        within,
        edge: within.min(1.0 - within) / counts * SIDE as f64,
        tone: random(place.floor().rem_euclid(counts), 1) - 0.5,
    }
}

fn texel(pattern: Pattern, uv: V2) -> Texel {
    let dry = |shade: f64, relief: f64| Texel { shade, mortar: 0.0, relief };
    let (speckle, cloud) = (noise(uv, 96.0, 96.0), noise(uv, 5.0, 5.0));
    // Each course lies on the one below, and is shaded by the one above.
    let lapped = |unit: Unit, variety: f64, gap: f64| {
        let shadow = 0.62 + 0.38 * ramp(1.0 - unit.within.y, 0.2);
        dry(
            (1.04 + unit.tone * variety + speckle * 0.08) * shadow * (1.0 - gap + gap * ramp(unit.edge.x, 1.2)),
            0.008 * (1.0 - unit.within.y),
        )
    };
    let jointed = |unit: Unit, variety: f64, joint: f64| {
        let face = ramp(unit.edge.min_element() - joint + 0.5, 1.0);
        Texel {
            shade: 1.0 + unit.tone * variety * face + speckle * 0.1,
            mortar: 1.0 - face,
            relief: 0.004 * ramp(unit.edge.min_element(), joint + 1.5),
        }
    };
    let boards = |uv: V2, unit: Unit, gap: f64| {
        let grain = noise(uv + unit.tone, 6.0, 128.0) * 0.14;
        dry((1.02 + unit.tone * 0.2 + grain) * (1.0 - gap + gap * ramp(unit.edge.min_element(), 1.1)), 0.0)
    };
    let turned = V2::new(uv.y, uv.x);
    match pattern {
        Pattern::Shingle => lapped(unit(uv, 6.0, 12.0, Some(0.5)), 0.22, 0.3),
        Pattern::Slate => lapped(unit(uv, 8.0, 10.0, Some(0.5)), 0.3, 0.4),
        Pattern::Shake => lapped(unit(uv, 13.0, 8.0, None), 0.36 + noise(uv, 128.0, 8.0) * 0.5, 0.5),
        Pattern::Siding => lapped(Unit { tone: noise(uv, 3.0, 48.0), ..unit(uv, 1.0, 12.0, Some(0.0)) }, 0.04, 0.0),
        Pattern::ClayTile => {
            let tile = unit(uv, 10.0, 8.0, Some(0.0));
            let roll = libm::sin(tile.within.x * std::f64::consts::PI);
            let course = lapped(tile, 0.26, 0.0);
            dry(course.shade * (0.72 + 0.36 * roll), course.relief + 0.035 * roll)
        }
        Pattern::Metal => {
            let seam = 1.0 - ramp(unit(uv, 5.0, 1.0, Some(0.0)).edge.x - 0.5, 2.0);
            dry(1.0 + cloud * 0.06 - 0.12 * seam, 0.022 * seam)
        }
        Pattern::Thatch => {
            let (straw, layer) =
                (noise(uv, 128.0, 9.0), unit(uv + V2::Y * noise(uv, 40.0, 1.0) * 0.04, 1.0, 5.0, Some(0.0)).within.y);
            dry((1.03 + straw * 0.32 + cloud * 0.12) * (0.85 + 0.15 * ramp(1.0 - layer, 0.45)), straw * 0.006)
        }
        Pattern::Membrane => dry(
            (1.0 + speckle * 0.08 + cloud * 0.05) * (0.88 + 0.12 * ramp(unit(uv, 2.0, 1.0, Some(0.0)).edge.x, 2.0)),
            0.0,
        ),
        Pattern::Plaster => dry(1.0 + speckle * 0.03 + cloud * 0.025, noise(uv, 48.0, 48.0) * 0.0012),
        Pattern::Brick => jointed(unit(uv, 8.0, 24.0, Some(0.5)), 0.4, 0.7),
        Pattern::Stone => {
            let bent = uv + V2::new(noise(uv, 12.0, 12.0), noise(turned, 9.0, 9.0)) * 0.022;
            let stone = jointed(unit(bent.rem_euclid(V2::ONE), 5.0, 10.0, None), 0.42, 1.0);
            Texel {
                shade: (stone.shade + noise(uv, 30.0, 30.0) * 0.14) * (1.0 - 0.3 * stone.mortar),
                mortar: stone.mortar * 0.6,
                relief: stone.relief * 3.0,
            }
        }
        Pattern::Batten => {
            let board = unit(uv, 8.0, 1.0, Some(0.0));
            let batten = 1.0 - ramp(board.edge.x - 2.0, 1.5);
            dry(1.0 + board.tone * 0.08 + noise(uv, 128.0, 5.0) * 0.08 - 0.5 * batten * (1.0 - batten), 0.014 * batten)
        }
        Pattern::Log => {
            let log = unit(uv, 1.0, 12.0, Some(0.0));
            let round = libm::sin(log.within.y * std::f64::consts::PI).sqrt();
            dry((0.5 + 0.58 * round) * (1.0 + log.tone * 0.16 + noise(uv, 5.0, 128.0) * 0.18), 0.05 * round)
        }
        Pattern::Concrete => dry(1.0 + speckle * 0.06 + cloud * 0.08 + noise(uv, 17.0, 17.0) * 0.05, 0.0),
        Pattern::Wallpaper => dry(0.95 + 0.1 * ramp(unit(uv, 12.0, 1.0, Some(0.0)).edge.x - 4.0, 1.0), 0.0),
        Pattern::Plank => boards(uv, unit(uv, 2.0, 16.0, None), 0.3),
        Pattern::Decking => boards(uv, unit(uv, 1.0, 14.0, None), 0.65),
        Pattern::Parquet => {
            let uv = if (uv * 4.0).floor().element_sum() % 2.0 == 0.0 { uv } else { turned };
            boards(uv, unit(uv, 4.0, 16.0, Some(0.0)), 0.3)
        }
        Pattern::Tile => jointed(unit(uv, 4.0, 4.0, Some(0.0)), 0.07, 0.6).darker_joints(0.25),
        Pattern::Paving => jointed(unit(uv, 4.0, 6.0, Some(0.5)), 0.2, 0.9).darker_joints(0.4),
        Pattern::Checker => {
            dry(if (uv * 4.0).floor().element_sum() % 2.0 == 0.0 { 1.0 } else { 0.28 } + cloud * 0.03, 0.0)
        }
        Pattern::Carpet => dry(1.0 + noise(uv, 128.0, 128.0) * 0.14, 0.0),
        Pattern::Gravel => dry(1.0 + noise(uv, 80.0, 80.0) * 0.5, noise(uv, 80.0, 80.0) * 0.008),
        Pattern::Wood => dry(1.0 + noise(uv, 4.0, 96.0) * 0.2 + cloud * 0.08, 0.0),
        Pattern::Grid => dry(
            (0.7 + 0.3 * ramp(unit(uv, 1.0, 1.0, Some(0.0)).edge.min_element() - 1.5, 1.0))
                * (0.9 + 0.1 * ramp(unit(uv, 4.0, 4.0, Some(0.0)).edge.min_element(), 1.5)),
            0.0,
        ),
        Pattern::Grass => dry(1.0 + noise(uv, 128.0, 128.0) * 0.1 + noise(uv, 31.0, 31.0) * 0.05 + cloud * 0.03, 0.0),
        Pattern::Earth => dry(1.0 + speckle * 0.22 + noise(uv, 7.0, 28.0) * 0.2, 0.0),
        Pattern::Paint | Pattern::Glass => dry(1.0, 0.0),
    }
}

impl Texel {
    fn darker_joints(self, by: f64) -> Self {
        Self { shade: self.shade * (1.0 - by * self.mortar), ..self }
    }
}

/// Rows from the bottom up: half the brightness, the share of mortar, and the tilt across and up, round one half.
pub fn channels(pattern: Pattern) -> Vec<[u8; 4]> {
    let texels: Vec<Texel> = (0..SIDE * SIDE)
        .map(|i| texel(pattern, (V2::new((i % SIDE) as f64, (i / SIDE) as f64) + 0.5) / SIDE as f64))
        .collect();
    let (byte, spacing) = (|share: f64| (share * 255.0).round() as u8, 2.0 * size(pattern).x / SIDE as f64);
    let relief = |x: usize, y: usize| texels[y % SIDE * SIDE + x % SIDE].relief;
    let channel = |(i, texel): (usize, &Texel)| {
        let (x, y) = (i % SIDE + SIDE, i / SIDE + SIDE);
        let tilt =
            V2::new(relief(x - 1, y) - relief(x + 1, y), relief(x, y - 1) - relief(x, y + 1)) / spacing * 0.5 + 0.5;
        [texel.shade / 2.0, texel.mortar, tilt.x, tilt.y].map(byte)
    };
    texels.iter().enumerate().map(channel).collect()
}

/// The material's colours as an image, rows from the top down.
pub fn bake(material: Material) -> Vec<Colour> {
    let (channels, colour) = (channels(material.pattern), material.colour());
    let paint = |&[shade, mortar, ..]: &[u8; 4]| {
        let mortar = f64::from(mortar) / 255.0;
        [0, 1, 2].map(|i| {
            ((f64::from(colour[i]) * (1.0 - mortar) + f64::from(MORTAR[i]) * mortar) * f64::from(shade) / 127.5) as u8
        })
    };
    channels.chunks_exact(SIDE).rev().flatten().map(paint).collect()
}
