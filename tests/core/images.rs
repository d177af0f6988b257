//! PNG files, beside the `png` crate.

use crate::strategies::config;
use png::{BitDepth, ColorType, Filter};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use ridgepole::construct::texture;
use ridgepole::exchange::grey::read_grey;
use ridgepole::exchange::image::material_png;
use ridgepole::lot::{Code, Pattern};

fn decoded(file: &[u8]) -> (png::OutputInfo, Vec<u8>) {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut samples = vec![0; reader.output_buffer_size().unwrap()];
    (reader.next_frame(&mut samples).unwrap(), samples)
}

fn greys(file: &[u8]) -> Vec<f64> {
    let (info, samples) = decoded(file);
    let (channels, depth) = (info.color_type.samples(), if info.bit_depth == BitDepth::Sixteen { 2 } else { 1 });
    let shares: Vec<f64> = samples
        .chunks(depth)
        .map(|bytes| f64::from(u16::from_be_bytes([bytes[0], bytes[depth - 1]])) / 65_535.0)
        .collect();
    let colours = if channels > 2 { 3 } else { 1 };
    shares
        .chunks(channels)
        .map(|pixel| pixel[..colours].iter().sum::<f64>() / colours as f64 * pixel.get(colours).unwrap_or(&1.0))
        .collect()
}

/// Any bytes are valid filtered rows, so each row is a filter's number and then noise.
fn file(
    [width, height]: [u32; 2],
    (colour, depth): (ColorType, BitDepth),
    interlaced: bool,
    is_keyed: bool,
    noise: &[u8],
) -> Vec<u8> {
    let adam7 = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];
    let (mut noise, mut rows) = (noise.iter().copied().cycle(), Vec::new());
    for &[left, top, across, down] in if interlaced { adam7.as_slice() } else { &[[0, 0, 1, 1]] } {
        let bits = (left..width).step_by(across as usize).count() * colour.samples() * depth as usize;
        for _ in (top..height).step_by(down as usize).filter(|_| bits > 0) {
            rows.push(noise.next().unwrap() % 5);
            rows.extend(noise.by_ref().take(bits.div_ceil(8)));
        }
    }
    let mut info = png::Info::with_size(width, height);
    (info.color_type, info.bit_depth, info.interlaced) = (colour, depth, interlaced);
    if colour == ColorType::Indexed {
        info.palette = Some(noise.by_ref().take(3 << depth as usize).collect());
    }
    info.trns = (is_keyed && colour.samples() % 2 == 1).then(|| [0, 1].repeat(colour.samples()).into());
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::with_info(&mut bytes, info).unwrap().write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &fdeflate::compress_to_vec(&rows)).unwrap();
    drop(writer);
    bytes
}

fn any_file() -> impl Strategy<Value = Vec<u8>> {
    use {BitDepth::*, ColorType::*};
    let packed =
        [Grayscale, Indexed].into_iter().flat_map(|colour| [One, Two, Four, Eight].map(|depth| (colour, depth)));
    let whole =
        [Grayscale, GrayscaleAlpha, Rgb, Rgba].into_iter().flat_map(|colour| [(colour, Eight), (colour, Sixteen)]);
    ([1..20_u32, 1..20], select(packed.chain(whole).collect::<Vec<_>>()), any::<[bool; 2]>(), vec(any::<u8>(), 97))
        .prop_map(|(size, format, [interlaced, is_keyed], noise)| file(size, format, interlaced, is_keyed, &noise))
}

#[test]
fn a_material_is_written_without_loss() {
    let material = Pattern::BRICK.plain();
    assert_eq!(
        decoded(&material_png(material, &Default::default())).1,
        texture::bake(material, &Default::default()).as_flattened()
    );
}

#[test]
fn a_jpeg_reads_as_its_greys_and_a_tiff_is_named() {
    let file = include_bytes!("../fixtures/ramp.jpg");
    let image = read_grey(file).unwrap();
    assert_eq!((image.width, image.height), (16, 8));
    assert!(image.values.iter().enumerate().all(|(index, grey)| (grey - (index % 16) as f64 / 15.0).abs() < 0.02));
    assert!(read_grey(&file[..100]).unwrap_err().reason.contains("JPEG"));
    assert!(read_grey(b"II*\0\x08\0\0\0").unwrap_err().reason.contains("TIFF"));
}

#[test]
fn an_image_past_the_limit_is_refused() {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 4098, 1);
    encoder.set_filter(Filter::Up);
    encoder.write_header().unwrap().write_image_data(&[0; 4098]).unwrap();
    assert_eq!(read_grey(&file).unwrap_err().code, Code::Limit);
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn every_standard_format_reads_as_the_png_crate_reads_it(file in any_file()) {
        let (found, expected) = (read_grey(&file).unwrap().values, greys(&file));
        prop_assert!(found.len() == expected.len() && found.iter().zip(&expected).all(|(a, b)| (a - b).abs() < 1e-9), "{found:?} {expected:?}");
    }

    #[test]
    fn a_cut_or_damaged_image_is_refused_or_reads_the_same(mut file in any_file(), place in 0.0..1.0, flip in 1..=255_u8) {
        let (whole, at) = (read_grey(&file).unwrap(), (place * file.len() as f64) as usize);
        prop_assert_eq!(read_grey(&file[..at]).unwrap_err().code, Code::BadFile);
        file[at] ^= flip;
        prop_assert!(read_grey(&file).map_or_else(|error| error.code == Code::BadFile, |image| image == whole));
    }
}
