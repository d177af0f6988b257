//! A model's texture, as colours to look up.

use super::file::GlbFile;
use super::{damaged, unsupported};
use crate::geometry::V2;
use crate::lot::bitmap::{Bitmap, Flaw};
use crate::lot::colour::linear;
use crate::lot::{Error, Result, phrase};
use glam::DVec4;
use gltf::json::{Index, Texture};

/// The most pixels along a side of a texture, and in all the textures of a model.
const LONGEST_SIDE: usize = 4096;
const MOST_PIXELS: usize = 4 * LONGEST_SIDE * LONGEST_SIDE;

pub struct Picture(pub Bitmap);

impl Picture {
    /// `pixels` counts those that have been read so far.
    pub fn of(file: &GlbFile, texture: Index<Texture>, pixels: &mut usize) -> Result<Self> {
        let other_format = || unsupported("it has a texture that is neither PNG nor JPEG");
        let image = file.get(file.get(texture)?.source).map_err(|_| other_format())?;
        let outside = || unsupported("it keeps a texture outside its own data; export it as one .glb file");
        let bytes = file.bytes_of(image.buffer_view.ok_or_else(outside)?)?;
        let check = |[width, height]: [usize; 2]| {
            Error::unless_at_most(
                "file",
                width.max(height),
                LONGEST_SIDE,
                phrase!("pixels along a side of a texture"),
            )?;
            *pixels += width * height;
            Error::unless_at_most("file", *pixels, MOST_PIXELS, phrase!("pixels in its textures"))
        };
        Bitmap::decode(bytes, check).map(Self).map_err(|flaw| match flaw {
            Flaw::OtherFormat => other_format(),
            Flaw::CutShort => damaged("a texture is cut short"),
            Flaw::Damaged(cause) => damaged(phrase!("a texture cannot be read ({cause})", cause)),
            Flaw::Refused(error) => error,
        })
    }

    /// Linear light and opacity at a place. The picture repeats.
    pub fn at(&self, uv: V2) -> DVec4 {
        let size = self.0.size;
        let [column, row] =
            [0, 1].map(|axis| ((uv[axis].rem_euclid(1.0) * size[axis] as f64) as usize).min(size[axis] - 1));
        let [red, green, blue, opacity] = self.0.pixel(row * size[0] + column);
        glam::Vec3::from_array([red, green, blue].map(linear)).as_dvec3().extend(f64::from(opacity) / 255.0)
    }
}
