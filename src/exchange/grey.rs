//! Reads any PNG or JPEG as shades of grey, for height maps and brush masks.

use crate::commands::GreyImage;
use crate::lot::bitmap::{Bitmap, Flaw};
use crate::lot::{Code, Error, Phrase, Result, foreign, phrase, text};
use png::{BitDepth, DecodeOptions, Decoder, DecodingError, Transformations};
use std::io::Cursor;

const MAX_SIDE: usize = 4097;

fn damaged(error: DecodingError) -> Error {
    let cause = if matches!(error, DecodingError::IoError(_)) {
        "it is cut short".into()
    } else {
        Phrase::verbatim(error.to_string().trim_end_matches('.'))
    };
    Error::new(Code::BadFile, phrase!("the file is not a whole PNG image: {cause}", cause))
}

/// Reads 1 to 16 bits of grey. Colour counts by its mean, and what is transparent as black.
pub fn read_grey(bytes: &[u8]) -> Result<GreyImage> {
    foreign::check_not_map(bytes)?;
    Error::unless_at_most("file", bytes.len(), text::MAX_FILE_BYTES, phrase!("bytes"))?;
    if bytes.starts_with(&[0xff, 0xd8]) { read_jpeg(bytes) } else { read_png(bytes) }
}

fn check_side(side: usize) -> Result<()> {
    Error::unless_at_most("file", side, MAX_SIDE, phrase!("pixels along a side"))
}

fn read_jpeg(bytes: &[u8]) -> Result<GreyImage> {
    let not_whole =
        |cause: Phrase| Error::new(Code::BadFile, phrase!("the file is not a whole JPEG image: {cause}", cause));
    let bitmap = Bitmap::decode(bytes, |[width, height]| check_side(width.max(height))).map_err(|flaw| match flaw {
        Flaw::Refused(error) => error,
        Flaw::Damaged(cause) => not_whole(Phrase::verbatim(cause)),
        Flaw::CutShort | Flaw::OtherFormat => not_whole("it is cut short".into()),
    })?;
    let [width, height] = bitmap.size;
    let values = (0..width * height).map(|index| grey(&bitmap.pixel(index), 1)).collect();
    Ok(GreyImage { width: width as u32, height: height as u32, values })
}

fn read_png(bytes: &[u8]) -> Result<GreyImage> {
    let mut options = DecodeOptions::default();
    // A damaged transparency chunk would otherwise be passed over, and change the heights.
    options.set_skip_ancillary_crc_failures(false);
    let mut decoder = Decoder::new_with_options(Cursor::new(bytes), options);
    // Palettes, colour keys and depths under 8 bits all become plain samples.
    decoder.set_transformations(Transformations::EXPAND);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    check_side(width.max(height) as usize)?;

    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size().expect("an image within the limit fits in memory")];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    reader.finish().map_err(damaged)?;

    let sample_bytes = if frame.bit_depth == BitDepth::Sixteen { 2 } else { 1 };
    let pixels = samples[..frame.buffer_size()].chunks_exact(frame.color_type.samples() * sample_bytes);
    let values = pixels.map(|pixel| grey(pixel, sample_bytes)).collect();
    Ok(GreyImage { width: frame.width, height: frame.height, values })
}

/// A pixel has one or three samples of colour, and may have one of opacity.
fn grey(pixel: &[u8], sample_bytes: usize) -> f64 {
    let white = if sample_bytes == 2 { 65_535.0 } else { 255.0 };
    let value = |sample: &[u8]| sample.iter().fold(0.0, |value, &byte| value * 256.0 + f64::from(byte));
    let colours = if pixel.len() / sample_bytes > 2 { 3 } else { 1 };
    let (colour, alpha) = pixel.split_at(colours * sample_bytes);
    let opacity = if alpha.is_empty() { 1.0 } else { value(alpha) / white };
    colour.chunks_exact(sample_bytes).map(value).sum::<f64>() / colours as f64 / white * opacity
}
