//! Sets of tiles, and the mesh that highlights them.

use super::ground::Terrain;
use crate::geometry::{Mesh, Rect, V2, V3, lift};
use crate::lot::Settings;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use tsify::Tsify;

/// A column and a row.
pub type Tile = [i32; 2];

/// The outline of a set of tiles round a centre.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum TileShape {
    /// The tiles within a straight-line distance.
    #[default]
    Circle,
    /// With its sides along the grid.
    Square,
    /// A square on its corner.
    Diamond,
}

impl TileShape {
    /// How far an offset is from the centre, as this shape measures.
    pub fn distance(self, offset: V2) -> f64 {
        match self {
            Self::Circle => offset.length(),
            Self::Square => offset.abs().max_element(),
            Self::Diamond => offset.abs().element_sum(),
        }
    }
}

/// The lot's tiles within `size` of a tile.
pub fn tiles_in(shape: TileShape, centre: V2, size: f64, settings: &Settings) -> Vec<Tile> {
    let last = V2::new(settings.width.into(), settings.depth.into()) - 1.0;
    let reach = Rect { min: (centre - size).max(V2::ZERO), max: (centre + size).min(last) };
    reach
        .cells(1.0)
        .filter(|&[column, row]| shape.distance(V2::new(column.into(), row.into()) - centre) <= size + 1e-9)
        .collect()
}

/// A tile's square in plan, in metres.
pub fn tile_rect([column, row]: Tile, settings: &Settings) -> Rect {
    let min = V2::new(column.into(), row.into()) * settings.tile.get();
    Rect { min, max: min + settings.tile.get() }
}

/// One quad per tile, shrunk to `inset` of its size and draped on the ground, with UVs from 0 to 1.
pub fn highlight(tiles: &[Tile], inset: f64, terrain: &Terrain, settings: &Settings) -> Mesh {
    const CLEARANCE: f64 = 0.015;
    let mut mesh = Mesh::default();

    for rect in tiles
        .iter()
        .collect::<BTreeSet<_>>()
        .into_iter()
        .map(|&tile| tile_rect(tile, settings))
        .filter(|rect| settings.bounds().contains(rect.centre()))
    {
        let first = mesh.positions.len() as u32;
        for (corner, uv) in rect.corners().into_iter().zip(Rect::new([0.0, 1.0], [0.0, 1.0]).corners()) {
            let point = rect.centre().lerp(corner, inset);
            mesh.add_vertex(lift(point, terrain.height(point) + CLEARANCE), V3::Y, uv);
        }
        // Split along the same diagonal as the ground.
        mesh.indices.extend([0, 2, 1, 0, 3, 2].map(|corner| first + corner));
    }
    mesh
}
