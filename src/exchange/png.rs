//! The PNG container: colour out, and any standard image in as grey. The `png` crate, which the tests compare this
//! with, would add an eighth to the download.

use crate::commands::GreyImage;
use crate::lot::{Code, Colour, Error, Result, text};

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
const MAX_SIDE: usize = 4097;
/// Each pass of an interlaced image: its first column and row, and the steps between them.
const ADAM7: [[usize; 4]; 7] =
    [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];
const PAETH: u8 = 4;

fn crc(bytes: &[u8]) -> [u8; 4] {
    let shift = |sum: u32, _| (sum >> 1) ^ (0xedb8_8320 * (sum & 1));
    let table: Vec<u32> = (0..256).map(|byte| (0..8).fold(byte, shift)).collect();
    (!bytes.iter().fold(!0, |sum: u32, &byte| (sum >> 8) ^ table[usize::from(sum as u8 ^ byte)])).to_be_bytes()
}

/// What a filter expects of a byte, from those one pixel to its left and above it.
fn predict(filter: u8, row: &[u8], above: &[u8], index: usize, stride: usize) -> u8 {
    let [left, corner] = index.checked_sub(stride).map_or([0; 2], |before| [row[before], above[before]]);
    let [left, up, corner] = [left, above[index], corner].map(i32::from);
    let miss = |guess: i32| (left + up - corner - guess).abs();
    (match filter {
        0 => 0,
        1 => left,
        2 => up,
        3 => (left + up) / 2,
        _ if miss(left) <= miss(up).min(miss(corner)) => left,
        _ if miss(up) <= miss(corner) => up,
        _ => corner,
    }) as u8
}

/// A square image, with its rows from the top down.
pub fn write(pixels: &[Colour], side: usize) -> Vec<u8> {
    let (blank, mut filtered) = (vec![0; 3 * side], Vec::new());
    let mut above = blank.as_slice();
    for row in pixels.as_flattened().chunks_exact(3 * side) {
        filtered.push(PAETH);
        filtered.extend((0..row.len()).map(|index| row[index].wrapping_sub(predict(PAETH, row, above, index, 3))));
        above = row;
    }
    let (side, mut file) = ((side as u32).to_be_bytes(), SIGNATURE.to_vec());
    let header = [&side, &side, [8, 2, 0, 0, 0].as_slice()].concat();
    for (name, data) in [(b"IHDR", header), (b"IDAT", fdeflate::compress_to_vec(&filtered)), (b"IEND", Vec::new())] {
        let chunk = [name.as_slice(), &data].concat();
        file.extend([(data.len() as u32).to_be_bytes().as_slice(), &chunk, &crc(&chunk)].concat());
    }
    file
}

fn damaged(why: &str) -> Error {
    Error::new(Code::BadFile, format!("the file is not a whole PNG image: {why}"))
}

/// The chunks that say what the pixels are.
#[derive(Default)]
struct Chunks<'a> {
    header: &'a [u8],
    palette: &'a [u8],
    transparency: &'a [u8],
    compressed: Vec<u8>,
}

impl<'a> Chunks<'a> {
    fn read(bytes: &'a [u8]) -> Result<Self> {
        let mut rest = bytes.strip_prefix(SIGNATURE).ok_or_else(|| damaged("it does not start like one"))?;
        let mut chunks = Self::default();
        loop {
            let split = rest.split_first_chunk().and_then(|(length, rest)| {
                let (chunk, rest) = rest.split_at_checked((u32::from_be_bytes(*length) as usize).checked_add(4)?)?;
                Some((chunk, rest.split_first_chunk()?))
            });
            let (chunk, (sum, next)) = split.ok_or_else(|| damaged("it is cut short"))?;
            match chunk.split_at(4) {
                (b"IEND", _) => return Ok(chunks),
                _ if *sum != crc(chunk) => return Err(damaged("a checksum is wrong")),
                (b"IHDR", data) => chunks.header = data,
                (b"PLTE", data) => chunks.palette = data,
                (b"tRNS", data) => chunks.transparency = data,
                (b"IDAT", data) => chunks.compressed.extend(data),
                _ => {}
            }
            rest = next;
        }
    }

    /// From a pixel's samples, each up to `white`.
    fn grey(&self, colour_type: u8, samples: &[u16], white: f64) -> f64 {
        if colour_type == 3 {
            let index = usize::from(samples[0]);
            let sum: f64 = self.palette.iter().skip(3 * index).take(3).map(|&channel| f64::from(channel)).sum();
            return sum / 765.0 * self.transparency.get(index).map_or(1.0, |&alpha| f64::from(alpha) / 255.0);
        }
        let (colours, alpha) = samples.split_at(if colour_type & 2 == 0 { 1 } else { 3 });
        let clear = self.transparency.chunks_exact(2).map(|pair| u16::from_be_bytes([pair[0], pair[1]]));
        let opacity = alpha
            .first()
            .map_or(f64::from(u8::from(clear.ne(colours.iter().copied()))), |&alpha| f64::from(alpha) / white);
        colours.iter().map(|&channel| f64::from(channel)).sum::<f64>() / colours.len() as f64 / white * opacity
    }
}

/// Reads 1 to 16 bits of grey. Colour counts by its mean, and what is transparent as black.
pub fn read_grey(bytes: &[u8]) -> Result<GreyImage> {
    Error::unless_at_most("file", bytes.len(), text::MAX_FILE_BYTES, "bytes")?;
    let chunks = Chunks::read(bytes)?;
    let unknown = || damaged("its header is not a standard one");
    let &[a, b, c, d, e, f, g, h, depth, colour_type, 0, 0, interlace @ 0..=1] = chunks.header else {
        return Err(unknown());
    };
    let [width, height] = [[a, b, c, d], [e, f, g, h]].map(|side| u32::from_be_bytes(side) as usize);
    Error::unless_at_most("file", width.max(height), MAX_SIDE, "pixels along a side")?;
    let channels = match (colour_type, depth) {
        _ if width == 0 || height == 0 => return Err(unknown()),
        (3, _) if chunks.palette.is_empty() => return Err(damaged("its palette is missing")),
        (0 | 3, 1 | 2 | 4 | 8) | (0, 16) => 1,
        (4, 8 | 16) => 2,
        (2, 8 | 16) => 3,
        (6, 8 | 16) => 4,
        _ => return Err(unknown()),
    };
    let (depth, white) = (usize::from(depth), u16::MAX >> (16 - depth));
    let stride = (channels * depth).div_ceil(8);
    // Enough for the pixels, and for a filter byte in each row of each pass.
    let inflated = fdeflate::decompress_to_vec_bounded(&chunks.compressed, (width * stride + 8) * height);
    let mut inflated = inflated.map_err(|_| damaged("its pixels are damaged"))?;
    let (mut rest, mut values) = (inflated.as_mut_slice(), vec![0.0; width * height]);
    for &[left, top, across, down] in if interlace == 1 { ADAM7.as_slice() } else { &[[0, 0, 1, 1]] } {
        let columns = width.saturating_sub(left).div_ceil(across);
        let blank = vec![0; (columns * channels * depth).div_ceil(8)];
        let mut above = blank.as_slice();
        for y in (top..height).step_by(down).filter(|_| columns > 0) {
            let Some(([filter @ 0..=PAETH, row @ ..], next)) = rest.split_at_mut_checked(1 + blank.len()) else {
                return Err(damaged("its pixels are damaged"));
            };
            for index in 0..row.len() {
                row[index] = row[index].wrapping_add(predict(*filter, row, above, index, stride));
            }
            for column in 0..columns {
                let mut samples = [0; 4];
                for (channel, sample) in samples[..channels].iter_mut().enumerate() {
                    let bit = (column * channels + channel) * depth;
                    let pair = u16::from_be_bytes([row[bit / 8], row[(bit + depth - 1) / 8]]);
                    *sample = (pair >> (16 - depth - bit % 8)) & white;
                }
                values[y * width + left + column * across] =
                    chunks.grey(colour_type, &samples[..channels], white.into());
            }
            (above, rest) = (row, next);
        }
    }
    Ok(GreyImage { width: width as u32, height: height as u32, values })
}
