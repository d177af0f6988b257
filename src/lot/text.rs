//! Turns a file's bytes into text, however an editor saved it.

use super::{Code, Error, Result, foreign, phrase};

/// The size limit for any file, record or request that is read.
pub const MAX_FILE_BYTES: usize = 32 * 1024 * 1024;

/// Reads UTF-8 or UTF-16, with or without a byte-order mark. The text must start with an ASCII character.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let bad = |reason: &'static str| Error::new(Code::BadFile, reason);
    foreign::check_not_map(bytes)?;
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Error::new(
            Code::Limit,
            phrase!("the file has {size} bytes, and the limit is 32 MB", size = bytes.len()),
        ));
    }
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
        String::from_utf16(&units).map_err(|_| bad("the file is damaged: it is not valid UTF-16"))
    };
    let text = match bytes {
        [0x1f, 0x8b, ..] | [b'P', b'K', 3, 4, ..] => return Err(bad("the file is compressed: unpack it first")),
        [0xff, 0xfe, 0, 0, ..] | [0, 0, ..] | [_, 0, 0, 0, ..] => {
            return Err(bad("the file is UTF-32 or not text: save it as UTF-8"));
        }
        [0xff, 0xfe, ..] | [_, 0, ..] => utf16(u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, _, ..] => utf16(u16::from_be_bytes)?,
        _ => std::str::from_utf8(bytes).map(str::to_owned).map_err(|error| {
            let line = bytes[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count() + 1;
            let reason = match error.error_len() {
                Some(_) => phrase!("the file is not UTF-8 or UTF-16 text, at line {line}", line),
                None => phrase!("the file is cut short, at line {line}", line),
            };
            Error::new(Code::BadFile, reason)
        })?,
    };
    // Old editors end a file with Ctrl-Z, and some transfers pad it with zeros.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']);
    if text.trim().is_empty() { Err(bad("the file is empty")) } else { Ok(text.to_owned()) }
}
