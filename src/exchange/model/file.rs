//! The parts of a GLB file, and the numbers in its buffer.
//!
//! The library's own validation and readers panic on some damaged files, so every index and length is checked here.

use super::{MOST_TRIANGLES, damaged, unsupported};
use crate::lot::{Error, Phrase, Result, phrase};
use gltf::json::accessor::{ComponentType, GenericComponentType};
use gltf::json::root::Get;
use gltf::json::validation::Checked::Valid;
use gltf::json::{Accessor, Index, Root, buffer};
use std::borrow::Cow;

const HEADER_BYTES: usize = 12;
/// Without these a mesh cannot be read at all.
const COMPRESSIONS: [&str; 3] = ["KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression"];

pub struct GlbFile<'a> {
    pub root: Root,
    buffer: Cow<'a, [u8]>,
}

/// What a file that is not a GLB seems to be.
fn mistaken(bytes: &[u8]) -> Error {
    if bytes.trim_ascii_start().starts_with(b"{") {
        return unsupported("it is text, such as a .gltf file; export it as glTF Binary (.glb)");
    }
    damaged(if bytes.is_empty() { "it is empty" } else { "it does not start as one does" })
}

impl<'a> GlbFile<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self> {
        if !bytes.starts_with(b"glTF") {
            return Err(mistaken(bytes));
        }
        let stated = bytes.get(8..HEADER_BYTES).and_then(|length| length.try_into().ok()).map(u32::from_le_bytes);
        let whole = stated.and_then(|length| bytes.get(..length as usize)).filter(|whole| whole.len() > HEADER_BYTES);
        let file = gltf::Glb::from_slice(whole.ok_or_else(|| damaged("it is cut short"))?)
            .map_err(|cause| damaged(Phrase::verbatim(cause)))?;
        // Some writers pad with zeros in place of spaces.
        let end = file.json.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
        let root = Root::from_slice(&file.json[..end]).map_err(|cause| damaged(Phrase::verbatim(cause)))?;
        if let Some(name) = root.extensions_required.iter().find(|name| COMPRESSIONS.contains(&name.as_str())) {
            return Err(unsupported(phrase!(
                "it is compressed with {name}; export it without compression",
                name = name.as_str()
            )));
        }
        Ok(Self { root, buffer: file.bin.unwrap_or_default() })
    }

    pub fn get<T>(&self, index: Index<T>) -> Result<&T>
    where
        Root: Get<T>,
    {
        self.root.get(index).ok_or_else(|| damaged("it refers to a part that it does not have"))
    }

    pub fn bytes_of(&self, view: Index<buffer::View>) -> Result<&[u8]> {
        let view = self.get(view)?;
        if self.get(view.buffer)?.uri.is_some() {
            return Err(unsupported("it keeps its meshes outside its own data; export it as one .glb file"));
        }
        within(&self.buffer, view.byte_offset.map_or(0, |offset| offset.0), view.byte_length.0)
    }

    /// The first `N` numbers of each element. Those that an element lacks are 1.
    pub fn numbers<const N: usize>(&self, index: Index<Accessor>) -> Result<Vec<[f64; N]>> {
        let accessor = self.get(index)?;
        let (Valid(GenericComponentType(component)), Valid(shape)) = (accessor.component_type, accessor.type_) else {
            return Err(damaged("some of its numbers are of no known type"));
        };
        let Some(view) = accessor.buffer_view.filter(|_| accessor.sparse.is_none()) else {
            return Err(unsupported("it has sparse or compressed meshes; export it with plain ones"));
        };
        let count = usize::try_from(accessor.count.0).unwrap_or(usize::MAX);
        Error::unless_at_most("file", count / 3, MOST_TRIANGLES, phrase!("triangles"))?;
        let size = component.size() * shape.multiplicity();
        let stride = self.get(view)?.byte_stride.map_or(size, |stride| stride.0.min(256).max(size));
        let length = count.checked_sub(1).map_or(0, |last| last * stride + size);
        let bytes = within(self.bytes_of(view)?, accessor.byte_offset.map_or(0, |offset| offset.0), length as u64)?;
        let element = |bytes: &[u8]| {
            let mut numbers =
                bytes[..size].chunks(component.size()).map(|bytes| number(bytes, component, accessor.normalized));
            std::array::from_fn(|_| numbers.next().unwrap_or(1.0))
        };
        let elements: Vec<[f64; N]> = bytes.chunks(stride).map(element).collect();
        if elements.as_flattened().iter().any(|number| !number.is_finite()) {
            return Err(damaged("some of its numbers are not numbers"));
        }
        Ok(elements)
    }
}

fn within(bytes: &[u8], start: u64, length: u64) -> Result<&[u8]> {
    let slice = || bytes.get(usize::try_from(start).ok()?..)?.get(..usize::try_from(length).ok()?);
    slice().ok_or_else(|| damaged("it has less data than it says"))
}

fn number(bytes: &[u8], component: ComponentType, is_share: bool) -> f64 {
    let bits = bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u32::from(byte));
    let (value, most) = match component {
        ComponentType::I8 => (f64::from(bits as i8), 127.0),
        ComponentType::U8 => (f64::from(bits), 255.0),
        ComponentType::I16 => (f64::from(bits as i16), 32_767.0),
        ComponentType::U16 => (f64::from(bits), 65_535.0),
        ComponentType::U32 => (f64::from(bits), 1.0),
        ComponentType::F32 => (f64::from(f32::from_bits(bits)), 1.0),
    };
    if is_share { value / most } else { value }
}
