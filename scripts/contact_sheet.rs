//! Draws kinds of object onto one picture, for whoever writes them. Each is shown in full from the front, at the
//! middle detail from behind, and at the least detail.
//!
//! `cargo run --example contact_sheet -- FILE.json OUT.png [NAME...]`

use ridgepole::construct::model::{self, Detail, Meshes};
use ridgepole::exchange::portrait::{self, Viewpoint};
use ridgepole::geometry::Box3;
use ridgepole::lot::{ObjectKind, standing_box};
use std::error::Error;

const SIDE: usize = 300;
const KINDS_ACROSS: usize = 2;
const PAPER: u8 = 236;
const BEHIND: Viewpoint = Viewpoint { bearing: 235.0, pitch: 8.0 };
const VIEWS: [(Detail, Viewpoint); 3] =
    [(Detail::Near, Viewpoint::USUAL), (Detail::Middle, BEHIND), (Detail::Far, Viewpoint::USUAL)];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [file, out, names @ ..] = &arguments[..] else { return Err("give FILE.json OUT.png [NAME...]".into()) };
    let mut kinds: Vec<ObjectKind> = serde_json::from_str(&std::fs::read_to_string(file)?)?;
    kinds.retain(|kind| names.is_empty() || names.contains(&kind.name));
    let columns = KINDS_ACROSS * VIEWS.len();
    let (width, height) = (columns * SIDE, kinds.len().div_ceil(KINDS_ACROSS) * SIDE);
    let mut sheet = vec![[PAPER; 3]; width * height];
    for (index, kind) in kinds.iter().enumerate() {
        kind.check().map_err(|error| format!("{}: {error}", kind.name))?;
        for (view, (detail, viewpoint)) in VIEWS.into_iter().enumerate() {
            let meshes = model::build(kind, kind.usual_size(), view as u32, detail);
            report(kind, &meshes, detail);
            let painted: Vec<_> = meshes.0.iter().map(|(name, mesh)| (kind.materials[name], mesh)).collect();
            let cell = index * VIEWS.len() + view;
            let corner = (cell / columns * width + cell % columns) * SIDE;
            paste(&portrait::draw(&painted, viewpoint, SIDE), &mut sheet[corner..], width);
        }
    }
    let mut encoder = png::Encoder::new(std::fs::File::create(out)?, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    Ok(encoder.write_header()?.write_image_data(sheet.as_flattened())?)
}

/// Prints its triangles, and how far its meshes are from filling its size.
fn report(kind: &ObjectKind, meshes: &Meshes, detail: Detail) {
    let triangles: usize = meshes.0.values().map(|mesh| mesh.indices.len() / 3).sum();
    let built = Box3::around(meshes.0.values().flat_map(|mesh| mesh.positions.iter().copied()));
    let stated = standing_box(kind.usual_size());
    let misfit = (built.min - stated.min).abs().max((built.max - stated.max).abs());
    println!("{} {detail:?}: {triangles} triangles, {misfit:.3} m from its size", kind.name);
}

fn paste(picture: &[[u8; 4]], sheet: &mut [[u8; 3]], width: usize) {
    for (index, [colour @ .., opacity]) in picture.iter().enumerate() {
        let share = f64::from(*opacity) / 255.0;
        let over_paper = |channel: u8| (f64::from(channel) * share + f64::from(PAPER) * (1.0 - share)) as u8;
        sheet[index / SIDE * width + index % SIDE] = colour.map(over_paper);
    }
}
