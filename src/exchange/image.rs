//! PNG: materials out, and height maps and brush masks in.

use crate::commands::{Command, GreyImage};
use crate::construct::texture;
use crate::geometry::{Rect, V2};
use crate::lot::{CHUNK, Chunk, Code, Error, Material, Milli, Result, Settings, text};
use serde::Deserialize;
use tsify::Tsify;

const MAX_SIDE: u32 = 4097;
const MASK_SIDE: u32 = 64;

/// The heights that black and white stand for, 0 and 10 m by default.
#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct HeightRange {
    pub low: Milli,
    pub high: Milli,
}

impl Default for HeightRange {
    fn default() -> Self {
        Self { low: Milli::ZERO, high: Milli(10_000) }
    }
}

pub fn material_png(material: Material) -> Vec<u8> {
    let (mut bytes, side) = (Vec::new(), texture::SIDE as u32);
    let mut encoder = png::Encoder::new(&mut bytes, side, side);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    let written =
        encoder.write_header().and_then(|mut writer| writer.write_image_data(texture::bake(material).as_flattened()));
    // Writing to memory cannot fail.
    written.map(|()| bytes).unwrap_or_default()
}

/// Reads 1 to 16 bits of grey. Colour counts by its mean, and what is transparent as black.
pub fn read_grey(bytes: &[u8]) -> Result<GreyImage> {
    Error::unless_at_most("file", bytes.len(), text::MAX_FILE_BYTES, "bytes")?;
    let bad =
        |error: png::DecodingError| Error::new(Code::BadFile, format!("the file is not a whole PNG image: {error}"));
    let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().map_err(bad)?;
    Error::unless_at_most(
        "file",
        reader.info().width.max(reader.info().height) as usize,
        MAX_SIDE as usize,
        "pixels along a side",
    )?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let info = reader.next_frame(&mut samples).map_err(bad)?;
    let (channels, depth) = (info.color_type.samples(), if info.bit_depth == png::BitDepth::Sixteen { 2 } else { 1 });
    let grey = |pixel: &[u8]| {
        // A byte read twice is the same share of 65,535 as it is of 255.
        let share = |channel: usize| {
            f64::from(u16::from_be_bytes([pixel[channel * depth], pixel[channel * depth + depth - 1]])) / 65_535.0
        };
        let colours = if channels > 2 { 3 } else { 1 };
        (0..colours).map(share).sum::<f64>() / colours as f64 * if channels > colours { share(colours) } else { 1.0 }
    };
    Ok(GreyImage {
        width: info.width,
        height: info.height,
        values: samples[..info.buffer_size()].chunks_exact(channels * depth).map(grey).collect(),
    })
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
    range.low.check("low", [-2000.0, 2000.0])?;
    range.high.check("high", [-2000.0, 2000.0])?;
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
