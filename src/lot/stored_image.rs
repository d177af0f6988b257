//! The picture of a tracing or of a material. It is stored as the `data:` URL that it was given as.

use super::bitmap::{Bitmap, Flaw};
use super::{Colour, Error, Result, json, phrase};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::rc::Rc;

const MOST_BYTES: usize = 8 * 1024 * 1024;
const LONGEST_SIDE: usize = 4096;

/// A picture that is known to decode. Copies share its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredImage {
    url: Rc<str>,
    size: [usize; 2],
    mean: Colour,
}

fn bytes_of(url: &str) -> Result<Vec<u8>> {
    Error::unless_at_most("", url.len(), MOST_BYTES, phrase!("bytes"))?;
    let encoded = url.strip_prefix("data:").and_then(|rest| Some(rest.split_once(";base64,")?.1));
    let bytes = encoded.and_then(|text| STANDARD.decode(text).ok());
    bytes.ok_or_else(|| Error::invalid("", "must be a data: URL in base 64"))
}

fn decode(url: &str) -> Result<Bitmap> {
    let check = |[width, height]: [usize; 2]| {
        Error::unless_at_most("", width.max(height), LONGEST_SIDE, phrase!("pixels along a side"))
    };
    Bitmap::decode(&bytes_of(url)?, check).map_err(|flaw| match flaw {
        Flaw::OtherFormat => Error::invalid("", "the picture is neither PNG nor JPEG"),
        Flaw::CutShort => Error::invalid("", "the picture is cut short"),
        Flaw::Damaged(cause) => Error::invalid("", phrase!("the picture cannot be read ({cause})", cause)),
        Flaw::Refused(error) => error,
    })
}

fn media_type_of(file: &[u8]) -> &'static str {
    if file.starts_with(&[0xff, 0xd8]) { "image/jpeg" } else { "image/png" }
}

impl StoredImage {
    fn read(url: String) -> Result<Self> {
        let bitmap = decode(&url)?;
        Ok(Self { size: bitmap.size, mean: bitmap.mean(), url: url.into() })
    }

    /// A PNG or a JPEG file.
    pub fn of_file(bytes: &[u8]) -> Result<Self> {
        Error::unless_at_most("", bytes.len(), MOST_BYTES / 4 * 3 - 32, phrase!("bytes"))?;
        Self::read(format!("data:{};base64,{}", media_type_of(bytes), STANDARD.encode(bytes)))
    }

    /// Its file, with the media type of that.
    pub fn file(&self) -> (Vec<u8>, &'static str) {
        let bytes = bytes_of(&self.url).expect("it was decoded when it was read");
        let media_type = media_type_of(&bytes);
        (bytes, media_type)
    }

    /// Its colour from far off.
    pub fn mean(&self) -> Colour {
        self.mean
    }

    /// Its height over its width.
    pub fn aspect(&self) -> f64 {
        self.size[1] as f64 / self.size[0] as f64
    }

    /// Decodes it again, since its pixels take too much memory to keep.
    pub fn bitmap(&self) -> Bitmap {
        decode(&self.url).expect("it was decoded when it was read")
    }
}

impl Serialize for StoredImage {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.url)
    }
}

impl<'de> Deserialize<'de> for StoredImage {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        json::read_by(deserializer, |value| {
            let url: String = json::read(value)?;
            Self::read(url)
        })
    }
}
