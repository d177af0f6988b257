//! The picture of a tracing. It is stored as the `data:` URL that it was given as.

use super::bitmap::{Bitmap, Flaw};
use super::{Error, Result, json};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::rc::Rc;

const MOST_BYTES: usize = 8 * 1024 * 1024;
const LONGEST_SIDE: usize = 4096;

/// A picture that is known to decode. Copies share its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TracedImage {
    url: Rc<str>,
    size: [usize; 2],
}

fn decode(url: &str) -> Result<Bitmap> {
    Error::unless_at_most("", url.len(), MOST_BYTES, "bytes")?;
    let encoded = url.strip_prefix("data:").and_then(|rest| Some(rest.split_once(";base64,")?.1));
    let bytes = encoded.and_then(|text| STANDARD.decode(text).ok());
    let bytes = bytes.ok_or_else(|| Error::invalid("", "must be a data: URL in base 64"))?;
    let check =
        |[width, height]: [usize; 2]| Error::unless_at_most("", width.max(height), LONGEST_SIDE, "pixels along a side");
    Bitmap::decode(&bytes, check).map_err(|flaw| match flaw {
        Flaw::OtherFormat => Error::invalid("", "the picture is neither PNG nor JPEG"),
        Flaw::CutShort => Error::invalid("", "the picture is cut short"),
        Flaw::Damaged(cause) => Error::invalid("", format!("the picture cannot be read ({cause})")),
        Flaw::Refused(error) => error,
    })
}

impl TracedImage {
    /// Its height over its width.
    pub fn aspect(&self) -> f64 {
        self.size[1] as f64 / self.size[0] as f64
    }

    /// Decodes it again, since its pixels take too much memory to keep.
    pub fn bitmap(&self) -> Bitmap {
        decode(&self.url).expect("it was decoded when it was read")
    }
}

impl Serialize for TracedImage {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.url)
    }
}

impl<'de> Deserialize<'de> for TracedImage {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        json::read_by(deserializer, |value| {
            let url: String = json::read(value)?;
            Ok(Self { size: decode(&url)?.size, url: url.into() })
        })
    }
}
