//! Digs a hollow, and fills it with a pond.

use super::Draft;
use crate::geometry::Region;
use crate::lot::{
    Chunk, ChunkAt, Code, Entity, Error, Id, Key, Labels, MAX_HEIGHT, Milli, Point, Pond, PondPatch, Result,
    area_within, check_outline, make,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tsify::Tsify;

const USUAL_DEPTH: f64 = 0.7;
const DEPTHS: [f64; 2] = [0.2, 10.0];
/// The water stands this far under the lowest ground round it.
const BANK: f64 = 0.15;
/// How far the bed falls for each metre from the shore.
const GRADIENT: f64 = 0.45;

/// A pond to dig.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Digging {
    /// Points that its shore curves through.
    #[tsify(type = "readonly Point[]")]
    pub outline: Vec<Point>,
    /// Of its water, where it is wide enough. It is 0.7 unless given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub depth: Option<Milli>,
}

impl Draft {
    pub(super) fn dig_pond(&mut self, given: &Digging) -> Result<Id> {
        check_outline(&given.outline, true)?;
        let depth = given.depth.map_or(USUAL_DEPTH, Milli::get);
        let shore = area_within(&given.outline, true);
        Error::unless_within("depth", depth, DEPTHS)?;
        // The banks need ground all round them.
        let area = shore.bounds().grown(BANK / GRADIENT + self.settings().tile.get());
        self.settings().check_inside("outline", area.corners())?;
        let at = shore.inner_point();
        let reach = area.corners().iter().map(|corner| corner.distance(at)).fold(0.0, f64::max);
        Pond::RADIUS
            .check(&reach)
            .map_err(|_| Error::new(Code::Limit, "a pond may reach at most 60 m").at("outline"))?;
        let terrain = self.terrain();
        let level = shore.corners().map(|corner| terrain.height(corner)).fold(f64::INFINITY, f64::min) - BANK;
        self.hollow_out(&shore, level, depth);
        let at = Some(at.into());
        let water_level = Some(Some(level.into()));
        let radius = Some(reach.ceil().into());
        let pond = make::<Pond>(PondPatch { at, water_level, radius, ..PondPatch::default() }, None, &self.lot)?;
        let id = self.put_new(Entity::Pond(pond), Labels::default())?;
        let is_dry = self.problem_of(id).is_some();
        self.refuse(if is_dry {
            Err(Error::new(Code::DoesNotFit, "it is too small to hold water").at("outline"))
        } else {
            Ok(())
        })?;
        Ok(id)
    }

    /// Lowers the ground to a bed that meets the water's level along the shore, and goes on up as a bank.
    fn hollow_out(&mut self, shore: &Region, level: f64, depth: f64) {
        const WIDEST_BANK: f64 = 4.0;
        let (terrain, mut chunks) = (self.terrain(), BTreeMap::<ChunkAt, Chunk>::new());
        for corner in shore.bounds().grown(WIDEST_BANK).cells(terrain.tile) {
            let point = terrain.position(corner);
            let outward = shore.edge_distance(point) * if shore.contains(point) { -1.0 } else { 1.0 };
            let bed = Milli::new(level + (GRADIENT * outward).max(-depth));
            let fall = terrain.millimetres(corner) - bed.0;
            if fall > 0 && outward < WIDEST_BANK && terrain.bounds().contains(point) {
                let (at, index) = Chunk::locate(corner);
                let chunk = chunks.entry(at).or_insert_with(|| Chunk::of(self.lot.entry(&Key::Ground(at)), at));
                chunk.heights[index] = (chunk.heights[index] - fall).max(-MAX_HEIGHT);
            }
        }
        for chunk in chunks.into_values() {
            self.write_chunk(chunk);
        }
    }
}
