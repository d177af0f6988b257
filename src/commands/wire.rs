//! The envelope of requests and records: a tag, the file format's version, a checksum, and JSON.

use crate::lot::json::{self, Value};
use crate::lot::migration::VERSION;
use crate::lot::{Code, Error, Result, phrase, text};

#[derive(Clone, Copy)]
pub enum Envelope {
    Request,
    Record,
}

/// FNV-1a.
fn checksum(bytes: &[u8]) -> [u8; 8] {
    bytes
        .iter()
        .fold(0xcbf2_9ce4_8422_2325, |sum: u64, &byte| (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
        .to_le_bytes()
}

impl Envelope {
    fn tag(self) -> (&'static [u8], &'static str) {
        match self {
            Self::Request => (b"RPQ", "request"),
            Self::Record => (b"RPR", "record"),
        }
    }

    pub fn seal(self, body: &str) -> Vec<u8> {
        [self.tag().0, &[VERSION], &checksum(body.as_bytes()), body.as_bytes()].concat()
    }

    /// The version that it was written in, and its body.
    pub fn open(self, bytes: &[u8]) -> Result<(u8, Value)> {
        let (tag, name) = self.tag();
        let damaged = || Error::new(Code::BadFile, "is damaged, or is something else").at(name);
        Error::unless_at_most(name, bytes.len(), text::MAX_FILE_BYTES, phrase!("bytes"))?;
        let (&version, rest) = bytes.strip_prefix(tag).and_then(<[u8]>::split_first).ok_or_else(damaged)?;
        let (sum, body) = rest.split_first_chunk::<8>().ok_or_else(damaged)?;
        if version > VERSION {
            return Err(Error::new(
                Code::NewerVersion,
                phrase!("is version {version}, from a newer Ridgepole", version),
            )
            .at(name));
        }
        let text =
            std::str::from_utf8(body).ok().filter(|_| version > 0 && *sum == checksum(body)).ok_or_else(damaged)?;
        Ok((
            version,
            json::parse(text).map_err(|error| if error.code == Code::Limit { error.at(name) } else { damaged() })?,
        ))
    }
}
