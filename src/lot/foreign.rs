//! Names the formats that people bring in place of those that can be read, so that they are not called damaged.

use super::{Code, Error, Phrase, Result, phrase};

/// Fails for a file in a well-known format of maps, with words that say what it is and what to do.
pub fn check_not_map(bytes: &[u8]) -> Result<()> {
    let head = &bytes[..bytes.len().min(2048)];
    let holds = |part: &[u8], word: &str| part.windows(word.len()).any(|window| window == word.as_bytes());
    let is_xml = head.strip_prefix("\u{feff}".as_bytes()).unwrap_or(head).trim_ascii_start().starts_with(b"<");
    let format: Phrase = match bytes {
        [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => {
            let reason = "the file is a TIFF image; save a height map as a PNG or a JPEG, and a map as GeoJSON";
            return Err(Error::new(Code::BadFile, reason));
        }
        [0, 0, 0x27, 0x0a, ..] => phrase!("a shapefile"),
        // An archive lists its files at its end.
        [b'P', b'K', 3, 4, ..] if holds(&bytes[bytes.len().saturating_sub(4096)..], ".shp") => {
            phrase!("a zipped shapefile")
        }
        [0, 0, 0, _, 0x0a, ..] if holds(head, "OSMHeader") => Phrase::verbatim("OSM PBF"),
        [b'P', b'A', b'R', b'1', ..] => Phrase::verbatim("GeoParquet"),
        _ if head.starts_with(b"SQLite format 3") => phrase!("a GeoPackage or another database"),
        _ if is_xml && holds(head, "<osm") => Phrase::verbatim("OSM XML"),
        _ if is_xml && holds(head, "<kml") => Phrase::verbatim("KML"),
        _ => return Ok(()),
    };
    let reason = phrase!("the file is {format}; convert it to GeoJSON first, with QGIS or ogr2ogr for example", format);
    Err(Error::new(Code::BadFile, reason))
}
