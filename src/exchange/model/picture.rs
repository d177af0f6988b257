//! A model's texture, as colours to look up.

use super::file::GlbFile;
use super::{damaged, unsupported};
use crate::exchange::colour::linear;
use crate::geometry::V2;
use crate::lot::{Error, Result};
use glam::DVec4;
use gltf::json::{Index, Texture};
use png::{Decoder, Transformations};
use std::io::Cursor;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

/// The most pixels along a side of a texture, and in all the textures of a model.
const LONGEST_SIDE: usize = 4096;
const MOST_PIXELS: usize = 4 * LONGEST_SIDE * LONGEST_SIDE;

pub struct Picture {
    pub size: [usize; 2],
    /// Grey, or red, green and blue, and then perhaps opacity.
    channels: usize,
    samples: Vec<u8>,
}

impl Picture {
    /// `pixels` counts those that have been read so far.
    pub fn of(file: &GlbFile, texture: Index<Texture>, pixels: &mut usize) -> Result<Self> {
        let other_format = || unsupported("it has a texture that is neither PNG nor JPEG");
        let image = file.get(file.get(texture)?.source).map_err(|_| other_format())?;
        let outside = || unsupported("it keeps a texture outside its own data; export it as one .glb file");
        let bytes = file.bytes_of(image.buffer_view.ok_or_else(outside)?)?;
        let check = |[width, height]: [usize; 2]| {
            Error::unless_at_most("file", width.max(height), LONGEST_SIDE, "pixels along a side of a texture")?;
            *pixels += width * height;
            Error::unless_at_most("file", *pixels, MOST_PIXELS, "pixels in its textures")
        };
        let picture = match bytes {
            [0x89, b'P', ..] => Self::of_png(bytes, check),
            [0xff, 0xd8, ..] => Self::of_jpeg(bytes, check),
            _ => Err(other_format()),
        }?;
        let is_whole = !picture.samples.is_empty()
            && picture.samples.len() >= picture.size[0] * picture.size[1] * picture.channels;
        if is_whole && !picture.size.contains(&0) { Ok(picture) } else { Err(damaged("a texture is cut short")) }
    }

    fn of_png(bytes: &[u8], check: impl FnOnce([usize; 2]) -> Result<()>) -> Result<Self> {
        let mut decoder = Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(Transformations::normalize_to_color8());
        let (width, height) = decoder.read_header_info().map_err(bad_texture)?.size();
        check([width as usize, height as usize])?;
        let mut reader = decoder.read_info().map_err(bad_texture)?;
        let mut samples = vec![0; reader.output_buffer_size().expect("an image within the limit fits in memory")];
        let frame = reader.next_frame(&mut samples).map_err(bad_texture)?;
        Ok(Self { size: [frame.width as usize, frame.height as usize], channels: frame.color_type.samples(), samples })
    }

    fn of_jpeg(bytes: &[u8], check: impl FnOnce([usize; 2]) -> Result<()>) -> Result<Self> {
        let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGB);
        let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options);
        decoder.decode_headers().map_err(bad_texture)?;
        let size = decoder.dimensions().unwrap_or_default().into();
        check(size)?;
        Ok(Self { size, channels: 3, samples: decoder.decode().map_err(bad_texture)? })
    }

    /// Linear light and opacity at a place. The picture repeats.
    pub fn at(&self, uv: V2) -> DVec4 {
        let [column, row] =
            [0, 1].map(|axis| ((uv[axis].rem_euclid(1.0) * self.size[axis] as f64) as usize).min(self.size[axis] - 1));
        let (colour, opacity) = match self.samples[(row * self.size[0] + column) * self.channels..][..self.channels] {
            [grey] => ([grey; 3], u8::MAX),
            [grey, opacity] => ([grey; 3], opacity),
            [red, green, blue, opacity] => ([red, green, blue], opacity),
            [red, green, blue, ..] => ([red, green, blue], u8::MAX),
            [] => ([0; 3], 0),
        };
        glam::Vec3::from_array(colour.map(linear)).as_dvec3().extend(f64::from(opacity) / 255.0)
    }
}

fn bad_texture(cause: impl std::fmt::Display) -> Error {
    damaged(format!("a texture cannot be read ({})", cause.to_string().trim().trim_end_matches('.')))
}
