//! Images: materials out, and height maps and brush masks in.

use super::grey::read_grey;
use crate::commands::{Command, GreyImage};
use crate::construct::texture;
use crate::geometry::{Rect, V2};
use crate::lot::{
    CHUNK, Chunk, Declared, GROUND_HEIGHTS, Material, Milli, OwnMaterials, Patchable, Pattern, Result, Settings,
};
use serde::Deserialize;
use tsify::Tsify;

const MASK_SIDE: u32 = 64;

/// The heights that black and white stand for.
#[derive(Clone, Copy, Debug, Deserialize, Tsify, Declared, Patchable)]
#[serde(default, deny_unknown_fields)]
pub struct HeightRange {
    /// Of black.
    #[field(length, label = "Height of black", range = GROUND_HEIGHTS, step = 1.0, default = 0.0)]
    pub low: Milli,
    /// Of white.
    #[field(like = Self::LOW, label = "Height of white", default = 10.0)]
    pub high: Milli,
}

impl Default for HeightRange {
    fn default() -> Self {
        Self::usual()
    }
}

/// One repeat of a material's texture, as a PNG file.
pub fn material_png(material: Material, own: &OwnMaterials) -> Vec<u8> {
    square_png(texture::bake(material, own).as_flattened(), texture::SIDE as u32, png::ColorType::Rgb)
}

/// One repeat of a pattern's normal map, as a PNG file. None if it is flat.
pub(super) fn relief_png(pattern: Pattern) -> Option<Vec<u8>> {
    Some(square_png(texture::normals(pattern)?.as_flattened(), texture::SIDE as u32, png::ColorType::Rgb))
}

pub(super) fn square_png(samples: &[u8], side: u32, colour: png::ColorType) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, side, side);
    encoder.set_color(colour);
    encoder.set_compression(png::Compression::Fast);
    encoder.set_filter(png::Filter::Paeth);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(samples));
    written.expect("the pixels fill the image, and memory takes any write");
    file
}

/// An image small enough to travel with a stroke.
pub fn read_mask(bytes: &[u8]) -> Result<GreyImage> {
    let image = read_grey(bytes)?;
    let (width, height) = (image.width.min(MASK_SIDE), image.height.min(MASK_SIDE));
    let last = (V2::new(width.into(), height.into()) - 1.0).max(V2::ONE);
    let value =
        |index: u32| Milli::new(image.sample(V2::new((index % width).into(), (index / width).into()) / last)).get();
    Ok(GreyImage { width, height, values: (0..width * height).map(value).collect() })
}

/// The command that stretches a height map over the lot, with its top row to the north.
pub fn height_map(bytes: &[u8], range: HeightRange, settings: &Settings) -> Result<Command> {
    range.check_ranges()?;
    let (image, size) = (read_grey(bytes)?, V2::new(settings.width.into(), settings.depth.into()));
    let chunk = |at: [i32; 2]| {
        let height = |index: i32| {
            let corner = V2::new((at[0] * CHUNK + index % CHUNK).into(), (at[1] * CHUNK + index / CHUNK).into());
            if corner.cmple(size).all() {
                Milli::new(range.low.get() + (range.high - range.low).get() * image.sample(corner / size)).0
            } else {
                0
            }
        };
        Chunk { at, heights: (0..CHUNK * CHUNK).map(height).collect() }
    };
    Ok(Command::SetGround { chunks: Rect { min: V2::ZERO, max: size }.cells(CHUNK.into()).map(chunk).collect() })
}
