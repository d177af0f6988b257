//! Puts a model's colours into its vertices. A textured triangle is divided, so that it has vertices enough for them.

use super::file::GlbFile;
use super::picture::Picture;
use super::surface::{Corner, Surface};
use crate::geometry::{Mesh, V2};
use crate::lot::colour::srgb;
use crate::lot::{Colour, Result};
use glam::DVec4;
use gltf::json::material::AlphaMode;
use gltf::json::validation::Checked::Valid;
use gltf::json::{Index, Material, Texture};
use std::collections::{BTreeMap, BTreeSet};

/// Dividing adds about this many triangles to a model at most.
const ADDED_TRIANGLES: f64 = 40_000.0;
/// No side of a triangle is divided into pieces of fewer texels than this, or into more pieces than this.
const FINEST_TEXELS: f64 = 2.0;
const MOST_PIECES: f64 = 128.0;

/// How one material colours its triangles.
struct Paint<'a> {
    factor: DVec4,
    picture: Option<&'a Picture>,
    /// What is less opaque than this is a hole.
    cutoff: f64,
    is_two_sided: bool,
}

/// The bits of a position, with a coarse normal and a colour.
type VertexKey = ([u32; 3], [i8; 3], [u8; 4]);

/// A mesh that has each distinct vertex once.
#[derive(Default)]
struct Welded {
    mesh: Mesh,
    numbers: BTreeMap<VertexKey, u32>,
}

/// A mesh for each material in use, by that material's number.
pub fn meshes_by_material(file: &GlbFile, surfaces: Vec<Surface>) -> Result<BTreeMap<Option<usize>, Mesh>> {
    let mut triangles: BTreeMap<Option<usize>, Vec<[Corner; 3]>> = BTreeMap::new();
    for surface in surfaces {
        triangles.entry(surface.material).or_default().extend(surface.triangles);
    }
    let plain = Material::default();
    let material_of = |number: &Option<usize>| number.map_or(&plain, |number| &file.root.materials[number]);
    let texture_of = |material: &Material| Some(material.pbr_metallic_roughness.base_color_texture.as_ref()?.index);
    let mut pictures: BTreeMap<Index<Texture>, Picture> = BTreeMap::new();
    let textures: Vec<_> = triangles.keys().filter_map(|number| texture_of(material_of(number))).collect();
    let mut pixels = 0;
    for &texture in BTreeSet::from_iter(&textures) {
        pictures.insert(texture, Picture::of(file, texture, &mut pixels)?);
    }
    let mut meshes = BTreeMap::new();
    for (number, triangles) in triangles {
        let material = material_of(&number);
        let paint = Paint::new(material, texture_of(material).map(|texture| &pictures[&texture]));
        meshes.insert(number, paint.baked(&triangles, ADDED_TRIANGLES / textures.len().max(1) as f64));
    }
    meshes.retain(|_, mesh| !mesh.indices.is_empty());
    Ok(meshes)
}

/// Gives a mesh's brightest colour, and leaves its tints as shares of that, so that painting it replaces the colour.
pub fn take_out_colour(mesh: &mut Mesh) -> Colour {
    let colour = [0, 1, 2].map(|channel| mesh.tints.iter().map(|tint| tint[channel]).max().unwrap_or(u8::MAX));
    for tint in &mut mesh.tints {
        for (share, most) in tint.iter_mut().zip(colour) {
            *share = (255 * u16::from(*share)).checked_div(most.into()).unwrap_or(255) as u8;
        }
    }
    colour
}

impl<'a> Paint<'a> {
    fn new(material: &Material, picture: Option<&'a Picture>) -> Self {
        let cutoff = match material.alpha_mode {
            Valid(AlphaMode::Mask) => material.alpha_cutoff.map_or(0.5, |cutoff| cutoff.0.into()),
            Valid(AlphaMode::Blend) if picture.is_some() => 0.05,
            _ => 0.0,
        };
        let factor = DVec4::from_array(material.pbr_metallic_roughness.base_color_factor.0.map(f64::from));
        Self { factor, picture, cutoff, is_two_sided: material.double_sided }
    }

    fn colour_at(&self, corner: &Corner) -> DVec4 {
        self.factor * corner.colour * self.picture.map_or(DVec4::ONE, |picture| picture.at(corner.uv))
    }

    /// The longest side of a triangle in its texture.
    fn texels_along(&self, [a, b, c]: &[Corner; 3]) -> f64 {
        let size = self.picture.map_or(V2::ZERO, |picture| V2::from_array(picture.0.size.map(|side| side as f64)));
        [(a, b), (b, c), (c, a)].map(|(from, to)| ((to.uv - from.uv) * size).length()).into_iter().fold(0.0, f64::max)
    }

    fn baked(&self, triangles: &[[Corner; 3]], added: f64) -> Mesh {
        let squares: f64 = triangles.iter().map(|triangle| self.texels_along(triangle).powi(2)).sum();
        let step = (squares / added).sqrt().max(FINEST_TEXELS);
        let mut welded = Welded::default();
        for triangle in triangles {
            let pieces = (self.texels_along(triangle) / step).min(MOST_PIECES) as u32;
            for piece in divided(triangle, pieces.max(1)) {
                self.add(&piece, &mut welded);
            }
        }
        welded.mesh
    }

    fn add(&self, triangle: &[Corner; 3], welded: &mut Welded) {
        let middle = triangle.iter().map(|corner| corner.uv).sum::<V2>() / 3.0;
        // A hair inside, since a corner often lies just on the edge of its part of the texture.
        let colours = triangle.map(|corner| self.colour_at(&Corner { uv: corner.uv.lerp(middle, 1e-4), ..corner }));
        if colours.iter().map(|colour| colour.w).sum::<f64>() / 3.0 < self.cutoff {
            return;
        }
        let tints = colours.map(|colour| [srgb(colour.x), srgb(colour.y), srgb(colour.z), u8::MAX]);
        for corner in [0, 1, 2] {
            welded.add(&triangle[corner], tints[corner]);
        }
        for corner in [2, 1, 0].into_iter().filter(|_| self.is_two_sided) {
            welded.add(&Corner { normal: -triangle[corner].normal, ..triangle[corner] }, tints[corner]);
        }
    }
}

impl Welded {
    /// Adds the next corner of a triangle.
    fn add(&mut self, corner: &Corner, tint: [u8; 4]) {
        let place = corner.position.as_vec3().to_array().map(f32::to_bits);
        let facing = corner.normal.to_array().map(|share| (127.0 * share).round() as i8);
        let number = self.numbers.entry((place, facing, tint)).or_insert_with(|| {
            self.mesh.add_vertex(corner.position, corner.normal, V2::ZERO);
            self.mesh.tints.push(tint);
            self.mesh.positions.len() as u32 - 1
        });
        self.mesh.indices.push(*number);
    }
}

/// Triangles like it, with so many along each of its sides.
fn divided(&[a, b, c]: &[Corner; 3], pieces: u32) -> Vec<[Corner; 3]> {
    let at = |[toward_b, toward_c]: [u32; 2]| {
        let [of_a, of_b, of_c] =
            [pieces - toward_b - toward_c, toward_b, toward_c].map(|steps| f64::from(steps) / f64::from(pieces));
        Corner {
            position: a.position * of_a + b.position * of_b + c.position * of_c,
            normal: (a.normal * of_a + b.normal * of_b + c.normal * of_c).normalize_or(a.normal),
            uv: a.uv * of_a + b.uv * of_b + c.uv * of_c,
            colour: a.colour * of_a + b.colour * of_b + c.colour * of_c,
        }
    };
    let mut triangles = Vec::new();
    for (along, up) in (0..pieces).flat_map(|up| (0..pieces - up).map(move |along| (along, up))) {
        triangles.push([[along, up], [along + 1, up], [along, up + 1]].map(at));
        if along + up + 1 < pieces {
            triangles.push([[along + 1, up], [along + 1, up + 1], [along, up + 1]].map(at));
        }
    }
    triangles
}
