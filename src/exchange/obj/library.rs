//! The material file that goes with an OBJ model, and its textures.

use super::material_name;
use crate::exchange::image;
use crate::lot::{Material, OwnMaterials, Pattern, Texture};
use std::collections::{BTreeMap, BTreeSet};

fn shares(colour: [u8; 3]) -> String {
    colour.map(|channel| format!("{:.4}", f64::from(channel) / 255.0)).join(" ")
}

/// The file's lines, and the pictures that they name. Colours are in sRGB.
pub fn of(materials: &BTreeSet<Material>, own: &OwnMaterials) -> (Vec<String>, BTreeMap<String, Vec<u8>>) {
    let mut lines = Vec::new();
    let mut pictures = BTreeMap::new();
    let mut reliefs: BTreeMap<Pattern, Option<Vec<u8>>> = BTreeMap::new();
    for &material in materials {
        let (name, info) = (material_name(material), material.pattern.info());
        let is_drawn = !matches!(info.texture, Texture::Plain);
        lines.push(format!("\nnewmtl {name}"));
        lines.push(format!("Kd {}", shares(if is_drawn { [u8::MAX; 3] } else { material.colour() })));
        // Blender turns this exponent back into the same roughness.
        lines.push(format!("Ks 0.04 0.04 0.04\nNs {:.0}", 1000.0 * (1.0 - info.roughness()).powi(2)));
        lines.push(format!("d {}", info.opacity()));
        if material.pattern == Pattern::LIGHT {
            lines.push(format!("Ke {}", shares(material.colour())));
        }
        if let Some((file, media_type)) = own.get(material.pattern).map(|own| own.image.file()) {
            let path =
                format!("textures/{}.{}", material.pattern.name().replace(':', "_"), &media_type["image/".len()..]);
            lines.push(format!("map_Kd {path}"));
            pictures.insert(path, file);
        } else if is_drawn {
            let path = format!("textures/{name}.png");
            lines.push(format!("map_Kd {path}"));
            pictures.insert(path, image::material_png(material, own));
        }
        if let Some(file) = reliefs.entry(material.pattern).or_insert_with(|| image::relief_png(material.pattern)) {
            // Programs differ in which of the two they read a normal map from.
            let path = format!("textures/{}-normal.png", material.pattern.name());
            lines.push(format!("norm {path}\nmap_Bump {path}"));
            pictures.insert(path, file.clone());
        }
    }
    (lines, pictures)
}
