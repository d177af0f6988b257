//! The textures of the pictures that are being traced.

use super::materials::flipped;
use super::programs::Uniforms;
use super::projection::vector;
use crate::editor::Underlay;
use crate::lot::StoredImage;
use three_d::core::{Context, Interpolation, Mipmap, Program, Texture2D, Wrapping};

#[derive(Default)]
pub struct Underlays(Vec<(StoredImage, Texture2D)>);

fn texture_of(context: &Context, image: &StoredImage) -> Texture2D {
    let bitmap = image.bitmap();
    let [width, height] = bitmap.size;
    let (smooth, clamp) = (Interpolation::Linear, Wrapping::ClampToEdge);
    let mipmap = Some(Mipmap { filter: smooth, max_levels: u32::MAX, max_ratio: 8 });
    let texture =
        Texture2D::new_empty::<[u8; 4]>(context, width as u32, height as u32, smooth, smooth, mipmap, clamp, clamp);
    let texels: Vec<[u8; 4]> = (0..width * height).map(|index| bitmap.pixel(index)).collect();
    texture.fill(&flipped(&texels, width));
    texture
}

impl Underlays {
    /// Uploads those that are new, and drops those that no longer show.
    pub fn follow(&mut self, context: &Context, shown: &[Underlay]) {
        self.0.retain(|(image, _)| shown.iter().any(|underlay| underlay.image == *image));
        for Underlay { image, .. } in shown {
            if self.0.iter().all(|(kept, _)| kept != image) {
                self.0.push((image.clone(), texture_of(context, image)));
            }
        }
    }

    pub fn apply(&self, program: &Program, underlay: &Underlay) {
        let (_, texture) = self.0.iter().find(|(image, _)| *image == underlay.image).expect("it has been followed");
        program.set_texture("image", texture);
        program.set_all("corners", &underlay.corners.map(vector));
    }
}
