//! A lot's materials as glTF's, with their colours, their relief and their roughness.

use super::file::File;
use crate::construct::Part;
use crate::exchange::image;
use crate::lot::colour::linear;
use crate::lot::{Material, Pattern, Texture};
use gltf::json::material::{
    AlphaMode, EmissiveFactor, NormalTexture, PbrBaseColorFactor, PbrMetallicRoughness, StrengthFactor,
};
use gltf::json::validation::Checked::Valid;
use gltf::json::{self, Index};
use std::collections::BTreeMap;

/// What tells one of the file's materials from another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Look {
    /// Ground paint, whose vertices have opacities.
    pub is_blended: bool,
    pub material: Material,
}

impl Look {
    pub fn of(part: &Part) -> Self {
        Self { is_blended: part.is_ground_paint(), material: part.material }
    }
}

/// What has been written so far.
#[derive(Default)]
pub struct Written {
    materials: BTreeMap<Look, Index<json::Material>>,
    /// A picture or a relief is written once, whatever its tints.
    pictures: BTreeMap<Pattern, Index<json::Texture>>,
    reliefs: BTreeMap<Pattern, Option<Index<json::Texture>>>,
}

impl File {
    pub(super) fn material(&mut self, look @ Look { material, is_blended }: Look) -> Index<json::Material> {
        if let Some(&known) = self.written.materials.get(&look) {
            return known;
        }
        let info = material.pattern.info();
        let mut surface = PbrMetallicRoughness {
            metallic_factor: StrengthFactor(info.metalness() as f32),
            roughness_factor: StrengthFactor(info.roughness() as f32),
            ..PbrMetallicRoughness::default()
        };
        if matches!(info.texture, Texture::Plain) {
            let [red, green, blue] = material.colour().map(linear);
            surface.base_color_factor = PbrBaseColorFactor([red, green, blue, info.opacity() as f32]);
        }
        surface.base_color_texture = self.colours(material).map(|index| json::texture::Info {
            index,
            tex_coord: 0,
            extensions: None,
            extras: None,
        });
        let relief = self.relief(material.pattern);
        let glow = if material.pattern == Pattern::LIGHT { material.colour().map(linear) } else { [0.0; 3] };
        let index = self.root.push(json::Material {
            emissive_factor: EmissiveFactor(glow),
            name: Some(if is_blended { format!("{material} (ground paint)") } else { material.to_string() }),
            pbr_metallic_roughness: surface,
            normal_texture: relief.map(|index| NormalTexture {
                index,
                scale: 1.0,
                tex_coord: 0,
                extensions: None,
                extras: None,
            }),
            alpha_mode: Valid(if info.is_glass || is_blended { AlphaMode::Blend } else { AlphaMode::Opaque }),
            ..json::Material::default()
        });
        self.written.materials.insert(look, index);
        index
    }

    /// A pattern is drawn in its material's colour, and a picture goes in as it came.
    fn colours(&mut self, material: Material) -> Option<Index<json::Texture>> {
        let pattern = material.pattern;
        if let Some(image) = self.own.get(pattern).map(|own| own.image.clone()) {
            let known = self.written.pictures.get(&pattern).copied();
            let index = known.unwrap_or_else(|| self.texture(pattern.name().to_owned(), image.file()));
            self.written.pictures.insert(pattern, index);
            return Some(index);
        }
        let is_plain = matches!(pattern.info().texture, Texture::Plain);
        (!is_plain).then(|| self.texture(material.to_string(), (image::material_png(material, &self.own), "image/png")))
    }

    /// None for a pattern that is flat.
    pub(super) fn relief(&mut self, pattern: Pattern) -> Option<Index<json::Texture>> {
        if let Some(&known) = self.written.reliefs.get(&pattern) {
            return known;
        }
        let name = format!("{} normal", pattern.name());
        let index = image::relief_png(pattern).map(|file| self.texture(name, (file, "image/png")));
        self.written.reliefs.insert(pattern, index);
        index
    }

    fn texture(&mut self, name: String, (file, media_type): (Vec<u8>, &str)) -> Index<json::Texture> {
        let view = self.view(file, None);
        let source = self.root.push(json::Image {
            name: Some(name),
            buffer_view: Some(view),
            mime_type: Some(json::image::MimeType(media_type.into())),
            uri: None,
            extensions: None,
            extras: None,
        });
        self.root.push(json::Texture { source, sampler: None, name: None, extensions: None, extras: None })
    }
}
