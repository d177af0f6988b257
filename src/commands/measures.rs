//! The API's questions about heights, rays, tiles and shapes, with the checks on their arguments.

use super::Draft;
use crate::construct::room::RoomInfo;
use crate::construct::shape::{Block, PolygonsInfo};
use crate::construct::tiles::{self, Tile, TileShape};
use crate::construct::{Hit, Part, Problem, View, buildable};
use crate::geometry::{Mesh, Ray, V2, V3};
use crate::lot::{Entity, Error, Id, LEVEL, Material, Point, Result, RoofRise, phrase};
use serde::Serialize;
use std::collections::BTreeMap;
use tsify::Tsify;

/// No ray starts farther from the lot's corner than this, and no set of tiles is larger.
const FARTHEST: f64 = 1e6;
/// About the most memory that handing a mesh out takes, with its copies.
const BYTES_PER_VERTEX: u64 = 100;

/// A stretch of a mesh's indices that has one name and one material.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct MeshGroup {
    /// Such as "slope-0" or "top".
    pub name: String,
    /// What it is made of.
    pub material: Material,
    /// Its first index.
    pub start: usize,
    /// How many indices it has.
    pub count: usize,
}

fn ray(origin: V3, direction: V3) -> Result<Ray> {
    for coordinate in origin.to_array() {
        Error::unless_within("origin", coordinate, [-FARTHEST, FARTHEST])?;
    }
    Ray::new(origin, direction).ok_or_else(|| Error::invalid("direction", "must have a length"))
}

impl Draft {
    /// What is kept on the lot but could not be built as asked.
    pub fn problems(&self) -> Vec<Problem> {
        self.built().problems()
    }

    /// The rooms of one level, or of all.
    pub fn rooms(&self, level: Option<u8>) -> Result<Vec<RoomInfo>> {
        LEVEL.check(&level)?;
        Ok(self.built().room_infos(level))
    }

    /// Both the height and the pitch of a roof of a kind.
    pub fn roof_rise(&self, id: Id) -> Result<RoofRise> {
        let Entity::Roof(roof) = self.lot.entity(id)? else {
            return Err(Error::invalid("id", phrase!("{id} is not a roof of a kind", id)));
        };
        roof.height_and_pitch(&self.lot)
    }

    /// The lot's tiles in a shape round a tile.
    pub fn tiles_in(&self, shape: TileShape, centre: Point, size: f64) -> Result<Vec<Tile>> {
        Error::unless_within("size", size, [0.0, FARTHEST])?;
        if centre.get().fract() != V2::ZERO {
            return Err(Error::invalid("centre", "must be a tile: a whole column and row"));
        }
        Ok(tiles::tiles_in(shape, centre.get(), size, self.settings()))
    }

    /// A shape's polygons before triangulation.
    pub fn polygons(&self, id: Id) -> Result<PolygonsInfo> {
        let polygons = buildable(self.lot.entity(id)?).block(self.settings()).map(Block::polygons);
        Ok(polygons.ok_or_else(|| Error::invalid("id", phrase!("{id} is not a shape", id)))?.info())
    }

    /// An entity's parts as one mesh, in groups by name and material.
    pub fn mesh(&self, id: Id) -> Result<(Mesh, Vec<MeshGroup>)> {
        self.with_parts(id, |parts| {
            let mut mesh = Mesh::default();
            let mut groups = Vec::new();
            let vertices: usize = parts.iter().map(|part| part.mesh.positions.len()).sum();
            self.check_free(vertices as u64 * BYTES_PER_VERTEX)?;
            mesh.reserve(vertices);
            let mut grouped: BTreeMap<(&str, Material), Vec<&Part>> = BTreeMap::new();
            for part in parts {
                grouped.entry((&part.group, part.material)).or_default().push(part);
            }
            for ((name, material), pieces) in grouped {
                let start = mesh.indices.len();
                for piece in pieces {
                    mesh.append(&piece.placed());
                }
                groups.push(MeshGroup { name: name.to_owned(), material, start, count: mesh.indices.len() - start });
            }
            Ok((mesh, groups))
        })?
    }

    /// To a nanometre, so that interpolation leaves no stray digits.
    pub fn ground_height(&self, at: Point) -> f64 {
        // Adding zero turns -0 into 0.
        (self.terrain().height(at.get()) * 1e9).round() / 1e9 + 0.0
    }

    /// Where a ray meets the height field, whatever is built in the way.
    pub fn raycast_ground(&self, origin: V3, direction: V3, max_distance: Option<f64>) -> Result<Option<V3>> {
        Ok(self.terrain().raycast(&ray(origin, direction)?, max_distance.unwrap_or(f64::INFINITY)))
    }

    /// The first surface that a ray hits, whatever a view hides.
    pub fn raycast(&self, origin: V3, direction: V3) -> Result<Option<Hit>> {
        let ray = ray(origin, direction)?;
        self.check_memory(0)?;
        Ok(self.scene().raycast(&ray, &View::WHOLE))
    }
}
