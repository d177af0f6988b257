//! A picture of one object for the catalogue, or of a copy for the library. It is drawn without GL, so a lot with no
//! canvas can make one too.

use super::image::square_png;
use crate::commands::Clip;
use crate::construct::model::{self, Detail};
use crate::construct::{Surface, View, WallMode};
use crate::geometry::{Box3, Mesh, V2, V3, heading, lift};
use crate::lot::{Error, Material, Mount, ObjectKind, Result};

/// Each pixel is the mean of this many samples across and down.
const SAMPLES: usize = 3;
/// The least and the most pixels along a side.
const SIDES: [f64; 2] = [16.0, 512.0];
/// The share of the picture that the object fills.
const FILL: f64 = 0.92;

/// The bearing that a portrait is taken from, and the degrees that it looks down by.
#[derive(Clone, Copy, Debug)]
pub struct Viewpoint {
    /// 0 is straight in front.
    pub bearing: f64,
    /// 0 is level.
    pub pitch: f64,
}

impl Viewpoint {
    /// From in front, a little to one side and above.
    pub const USUAL: Self = Self { bearing: 28.0, pitch: 20.0 };

    /// Takes a point to the right, down the picture and toward the eye.
    fn projection(self) -> glam::DMat3 {
        let rise = heading(self.pitch);
        let toward_eye = lift(heading(self.bearing) * -rise.y, rise.x);
        let right = V3::Y.cross(toward_eye).normalize();
        glam::DMat3::from_cols(right, right.cross(toward_eye), toward_eye).transpose()
    }
}

/// A kind at its usual size, as a square PNG file on a clear ground.
pub fn png(kind: &ObjectKind, side: u32) -> Result<Vec<u8>> {
    Error::unless_within("size", side.into(), SIDES)?;
    let meshes = model::build(kind, kind.usual_size(), 0, Detail::Near);
    let painted: Vec<_> = meshes.0.iter().map(|(name, mesh)| (kind.materials[name], mesh)).collect();
    let pitch = match kind.mount {
        Mount::Ceiling => -15.0,
        // What lies flat is seen from higher up.
        _ if kind.usual_size().y < 0.1 * kind.usual_size().z => 50.0,
        _ => Viewpoint::USUAL.pitch,
    };
    let viewpoint = Viewpoint { pitch, ..Viewpoint::USUAL };
    Ok(square_png(draw(&painted, viewpoint, side as usize).as_flattened(), side, png::ColorType::Rgba))
}

/// What has been copied, as a square PNG file on a clear ground. A room with no roof is looked into from above.
pub fn of_clip(clip: &Clip, side: u32) -> Result<Vec<u8>> {
    Error::unless_within("size", side.into(), SIDES)?;
    let scene = clip.scene();
    let is_roofed = scene.parts().any(|part| part.surface == Surface::Roof);
    let top = scene.walls.iter().map(|piece| piece.storey.level).max().filter(|_| !is_roofed);
    let opened = |level| View {
        level,
        all_levels: false,
        wall_mode: WallMode::Cutaway,
        looking: heading(Viewpoint::USUAL.bearing),
    };
    let view = top.map_or(View::WHOLE, opened);
    let shown = scene.parts().filter(|part| part.surface != Surface::Ground && view.shows(part));
    let meshes: Vec<_> = shown.map(|part| (part.material, part.placed_at(Detail::Middle))).collect();
    let painted: Vec<(Material, &Mesh)> = meshes.iter().map(|(material, mesh)| (*material, &**mesh)).collect();
    let viewpoint = Viewpoint { pitch: if is_roofed { 28.0 } else { 40.0 }, ..Viewpoint::USUAL };
    Ok(square_png(draw(&painted, viewpoint, side as usize).as_flattened(), side, png::ColorType::Rgba))
}

/// Square rows of sRGB and opacity, from the top down, on a clear ground.
pub fn draw(meshes: &[(Material, &Mesh)], viewpoint: Viewpoint, side: usize) -> Vec<[u8; 4]> {
    let projection = viewpoint.projection();
    let seen = Box3::around(meshes.iter().flat_map(|(_, mesh)| &mesh.positions).map(|&point| projection * point));
    let mut film = Film::new(side * SAMPLES);
    let scale = FILL * film.side as f64 / seen.size().truncate().max_element();
    let middle = V3::splat(film.side as f64 / 2.0);
    let sun = lift(heading(viewpoint.bearing - 55.0), 1.1).normalize();
    // Glass comes last, over what is seen through it.
    for wants_glass in [false, true] {
        for &(material, mesh) in meshes.iter().filter(|(material, _)| material.pattern.info().is_glass == wants_glass) {
            let corner = |index: usize| Corner {
                place: (projection * mesh.positions[index] - seen.centre()) * scale + middle,
                colour: lit(material, mesh, index, sun),
            };
            let corners: Vec<Corner> = (0..mesh.positions.len()).map(corner).collect();
            for triangle in mesh.indices.chunks_exact(3) {
                let opacity = if wants_glass { 0.4 } else { 1.0 };
                film.fill([0, 1, 2].map(|corner| corners[triangle[corner] as usize]), opacity);
            }
        }
    }
    film.developed()
}

fn lit(material: Material, mesh: &Mesh, index: usize, sun: V3) -> V3 {
    let normal = glam::Vec3::from_array(mesh.normals[index]).as_dvec3();
    let light = 0.7 + 0.1 * normal.y + 0.3 * normal.dot(sun).max(0.0);
    let (colour, tint) = (material.colour(), mesh.tint(index));
    V3::from_array([0, 1, 2].map(|channel| f64::from(colour[channel]) * f64::from(tint[channel]) / 255.0)) * light
}

#[derive(Clone, Copy)]
struct Corner {
    /// In samples: across, down, and toward the eye.
    place: V3,
    colour: V3,
}

#[derive(Clone, Copy)]
struct Sample {
    /// Already multiplied by the opacity.
    colour: V3,
    opacity: f64,
    nearness: f64,
}

struct Film {
    side: usize,
    samples: Vec<Sample>,
}

impl Film {
    fn new(side: usize) -> Self {
        let clear = Sample { colour: V3::ZERO, opacity: 0.0, nearness: f64::NEG_INFINITY };
        Self { side, samples: vec![clear; side * side] }
    }

    fn fill(&mut self, corners: [Corner; 3], opacity: f64) {
        let [a, b, c] = corners.map(|corner| corner.place.truncate());
        let area = (c - a).perp_dot(b - a);
        if area <= 0.0 {
            return;
        }
        let low = a.min(b).min(c).ceil();
        let high = a.max(b).max(c).min(V2::splat(self.side as f64 - 1.0));
        for row in low.y as usize..=high.y as usize {
            for column in low.x as usize..=high.x as usize {
                let point = V2::new(column as f64, row as f64);
                let weights = [(b, c), (c, a), (a, b)].map(|(from, to)| (to - point).perp_dot(from - point) / area);
                if weights.iter().any(|&weight| weight < 0.0) {
                    continue;
                }
                let nearness: f64 = (0..3).map(|index| weights[index] * corners[index].place.z).sum();
                let sample = &mut self.samples[row * self.side + column];
                if nearness > sample.nearness {
                    let colour: V3 = (0..3).map(|index| weights[index] * corners[index].colour).sum();
                    sample.colour = sample.colour.lerp(colour, opacity);
                    sample.opacity += (1.0 - sample.opacity) * opacity;
                    sample.nearness = if opacity < 1.0 { sample.nearness } else { nearness };
                }
            }
        }
    }

    /// From 0 to 1: how much of what lies round a sample stands in front of it. This sets white apart from white.
    fn hemmed_in(&self, column: usize, row: usize) -> f64 {
        let nearness = |column: Option<usize>, row: Option<usize>| {
            let column = column.filter(|&at| at < self.side)?;
            let row = row.filter(|&at| at < self.side)?;
            Some(self.samples[row * self.side + column].nearness).filter(|nearness| nearness.is_finite())
        };
        let Some(own) = nearness(Some(column), Some(row)) else { return 0.0 };
        let mut total = 0.0;
        for reach in [self.side / 150 + 1, self.side / 45 + 1] {
            for (across, down) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                let toward = |way: isize| {
                    let step = way * reach as isize;
                    nearness(column.checked_add_signed(across * step), row.checked_add_signed(down * step))
                };
                if let (Some(one), Some(other)) = (toward(1), toward(-1)) {
                    total += ((one.midpoint(other) - own) / reach as f64).clamp(0.0, 1.0) / 8.0;
                }
            }
        }
        total
    }

    fn developed(&self) -> Vec<[u8; 4]> {
        let side = self.side / SAMPLES;
        let pixel = |index: usize| {
            let mut colour = V3::ZERO;
            let mut opacity = 0.0;
            for within in 0..SAMPLES * SAMPLES {
                let column = index % side * SAMPLES + within % SAMPLES;
                let row = index / side * SAMPLES + within / SAMPLES;
                let sample = &self.samples[row * self.side + column];
                colour += sample.colour * (1.0 - 0.35 * self.hemmed_in(column, row));
                opacity += sample.opacity;
            }
            let colour = colour / opacity.max(f64::EPSILON);
            [colour.x, colour.y, colour.z, 255.0 * opacity / (SAMPLES * SAMPLES) as f64].map(|value| value as u8)
        };
        (0..side * side).map(pixel).collect()
    }
}
