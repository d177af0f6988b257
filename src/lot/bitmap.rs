//! The pixels of a PNG or a JPEG file.

use super::{Colour, Error, Result};
use png::{Decoder, Transformations};
use std::io::Cursor;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

/// A decoded picture.
pub struct Bitmap {
    /// Its width and its height, neither of them 0.
    pub size: [usize; 2],
    /// Grey, or red, green and blue, and then perhaps opacity.
    channels: usize,
    samples: Vec<u8>,
}

/// Why a file gave no picture. Each caller has its own words for that.
pub enum Flaw {
    /// It is neither PNG nor JPEG.
    OtherFormat,
    /// It has fewer pixels than it says.
    CutShort,
    /// In the decoder's words.
    Damaged(String),
    /// The caller's own check has refused its size.
    Refused(Error),
}

type Decoded = std::result::Result<Bitmap, Flaw>;

fn damaged(cause: impl std::fmt::Display) -> Flaw {
    Flaw::Damaged(cause.to_string().trim().trim_end_matches('.').to_owned())
}

impl Bitmap {
    /// `check` is given the size before any memory is taken for the pixels.
    pub fn decode(bytes: &[u8], check: impl FnOnce([usize; 2]) -> Result<()>) -> Decoded {
        let bitmap = match bytes {
            [0x89, b'P', ..] => Self::of_png(bytes, check),
            [0xff, 0xd8, ..] => Self::of_jpeg(bytes, check),
            _ => Err(Flaw::OtherFormat),
        }?;
        let [width, height] = bitmap.size;
        let is_whole = width * height > 0 && bitmap.samples.len() >= width * height * bitmap.channels;
        if is_whole { Ok(bitmap) } else { Err(Flaw::CutShort) }
    }

    fn of_png(bytes: &[u8], check: impl FnOnce([usize; 2]) -> Result<()>) -> Decoded {
        let mut decoder = Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(Transformations::normalize_to_color8());
        let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
        check([width as usize, height as usize]).map_err(Flaw::Refused)?;
        let mut reader = decoder.read_info().map_err(damaged)?;
        let mut samples = vec![0; reader.output_buffer_size().expect("an image within the limit fits in memory")];
        let frame = reader.next_frame(&mut samples).map_err(damaged)?;
        Ok(Self { size: [frame.width as usize, frame.height as usize], channels: frame.color_type.samples(), samples })
    }

    fn of_jpeg(bytes: &[u8], check: impl FnOnce([usize; 2]) -> Result<()>) -> Decoded {
        let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGB);
        let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options);
        decoder.decode_headers().map_err(damaged)?;
        let size = decoder.dimensions().unwrap_or_default().into();
        check(size).map_err(Flaw::Refused)?;
        Ok(Self { size, channels: 3, samples: decoder.decode().map_err(damaged)? })
    }

    /// Stretched to a square, row by row from the top left. Each texel is the mean of the pixels that it covers.
    pub fn as_square(&self, side: usize) -> Vec<Colour> {
        let [width, height] = self.size;
        let covered = |place: usize, length: usize| place * length / side..((place + 1) * length).div_ceil(side);
        let texel = |index: usize| {
            let (rows, columns) = (covered(index / side, height), covered(index % side, width));
            self.mean_of(rows.flat_map(|row| columns.clone().map(move |column| row * width + column)))
        };
        (0..side * side).map(texel).collect()
    }

    /// Of some thousands of its pixels.
    pub fn mean(&self) -> Colour {
        let count = self.size[0] * self.size[1];
        self.mean_of((0..count).step_by((count / 4096) | 1))
    }

    fn mean_of(&self, indices: impl Iterator<Item = usize>) -> Colour {
        let mut sums = [0; 3];
        let mut count = 0;
        for pixel in indices.map(|index| self.pixel(index)) {
            sums.iter_mut().zip(pixel).for_each(|(sum, part)| *sum += usize::from(part));
            count += 1;
        }
        sums.map(|sum| (sum / count) as u8)
    }

    /// In sRGB with opacity. Pixels are counted row by row, from the top left.
    pub fn pixel(&self, index: usize) -> [u8; 4] {
        match self.samples[index * self.channels..][..self.channels] {
            [grey] => [grey, grey, grey, u8::MAX],
            [grey, opacity] => [grey, grey, grey, opacity],
            [red, green, blue, opacity] => [red, green, blue, opacity],
            [red, green, blue, ..] => [red, green, blue, u8::MAX],
            [] => [0; 4],
        }
    }
}
