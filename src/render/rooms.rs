//! The light of rooms and lamps as textures, which `shaders/rooms.glsl` and `shaders/lamps.glsl` read.

use super::materials::flipped;
use super::programs::Uniforms;
use super::projection::vector;
use crate::geometry::V3;
use crate::light::{Grid, LAMP_MAP_SIDE, Lighting, LitLamp, Probe, RoomLight, Zones};
use glam::UVec3;
use std::rc::Rc;
use three_d::core::{Context, Interpolation, Program, Texture2D, Texture3D, TextureDataType, Wrapping, f16};

/// Texels in a room's row of the table.
const COLUMNS: usize = 4;
const EDGE: Wrapping = Wrapping::ClampToEdge;

/// With its first row at the bottom, and no smoothing.
fn table<Texel: TextureDataType + Copy>(context: &Context, width: usize, texels: &[Texel]) -> Texture2D {
    let (exact, height) = (Interpolation::Nearest, texels.len() / width);
    let texture = Texture2D::new_empty::<Texel>(context, width as u32, height as u32, exact, exact, None, EDGE, EDGE);
    texture.fill(&flipped(texels, width));
    texture
}

/// Each texture with what it was made from.
#[derive(Default)]
pub struct RoomTextures {
    zones: Option<(Rc<Zones>, Texture2D)>,
    rooms: Option<(Rc<Vec<RoomLight>>, Texture2D, Texture3D)>,
    lamps: Option<(Rc<Vec<LitLamp>>, Texture2D)>,
}

impl RoomTextures {
    pub fn update(&mut self, context: &Context, Lighting { zones, rooms, lamps, .. }: &Lighting) {
        if self.zones.as_ref().is_none_or(|known| !Rc::ptr_eq(&known.0, zones)) {
            self.zones = Some((zones.clone(), table(context, zones.size[0], &zones.columns)));
        }
        if self.rooms.as_ref().is_none_or(|known| !Rc::ptr_eq(&known.0, rooms)) {
            let (rows, atlas) = laid_out(context, zones, rooms);
            self.rooms = Some((rooms.clone(), rows, atlas));
        }
        if self.lamps.as_ref().is_none_or(|known| !Rc::ptr_eq(&known.0, lamps)) {
            let distances: Vec<f32> = lamps.iter().flat_map(|lamp| lamp.distances.iter().copied()).collect();
            self.lamps = (!lamps.is_empty()).then(|| (lamps.clone(), table(context, LAMP_MAP_SIDE, &distances)));
        }
    }

    pub fn has_lamps(&self) -> bool {
        self.lamps.is_some()
    }

    pub fn apply(&self, program: &Program, lamp_gain: f64) {
        if let Some((zones, map)) = &self.zones {
            program.set_texture("zoneMap", map);
            program.set("zoneFrame", vector(zones.origin).extend(zones.width as f32));
        }
        if let Some((_, rows, atlas)) = self.rooms.as_ref().filter(|_| program.requires_uniform("probeAtlas")) {
            program.set_texture("roomTable", rows);
            program.use_texture_3d("probeAtlas", atlas);
        }
        if let Some((lamps, maps)) = &self.lamps {
            let places: Vec<_> = lamps.iter().map(|lit| vector(lit.lamp.at).extend(lit.lamp.reach as f32)).collect();
            let lights: Vec<_> = lamps.iter().map(|lit| vector(lit.lamp.light * lamp_gain)).collect();
            program.set("lampCount", lamps.len() as i32);
            program.set_all("lampPlaces", &places);
            program.set_all("lampLights", &lights);
            program.set_texture("lampMaps", maps);
        }
    }
}

/// The table has a row for each room. The atlas has their grids one behind the other, with the six sides of each in a
/// row. A room that is only estimated gets a grid of one probe.
fn laid_out(context: &Context, zones: &Zones, rooms: &[RoomLight]) -> (Texture2D, Texture3D) {
    let even = |room: &RoomLight| Grid {
        first: V3::ZERO,
        step: V3::ONE,
        counts: UVec3::ONE,
        probes: vec![Probe::even(room.mean)],
    };
    let grids: Vec<Rc<Grid>> =
        rooms.iter().map(|room| room.grid.clone().unwrap_or_else(|| Rc::new(even(room)))).collect();
    let widest = grids.iter().fold(UVec3::ONE, |widest, grid| widest.max(grid.counts));
    let size = UVec3::new(6 * widest.x, widest.y, grids.iter().map(|grid| grid.counts.z).sum::<u32>().max(1));

    let mut rows = Vec::new();
    let mut texels = vec![[f16::ZERO; 4]; size.element_product() as usize];
    let mut slice = 0;
    for ((grid, room), zone) in grids.iter().zip(rooms).zip(&zones.zones) {
        let with = |point: V3, last: f32| point.as_vec3().extend(last).to_array();
        // Nothing is above the floor of a room that is gone.
        let floor = if room.is_gone { f32::MAX } else { zone.bounds.min.y as f32 };
        rows.push([floor, zone.room.storey.level.into(), 0.0, 0.0]);
        rows.extend([
            with(grid.first, slice as f32),
            with(grid.step.recip(), room.unshadowed),
            with(grid.counts.into(), 0.0),
        ]);
        for (index, probe) in grid.probes.iter().enumerate() {
            let cell = grid.cell_of(index);
            let first = cell.x + size.x * (cell.y + size.y * (cell.z + slice));
            for (side, light) in (0..).zip(probe.0) {
                texels[(first + side * widest.x) as usize] = light.to_array().map(f16::from_f32);
            }
        }
        slice += grid.counts.z;
    }
    rows.resize(rows.len().max(COLUMNS), [0.0; 4]);
    let smooth = Interpolation::Linear;
    let atlas =
        Texture3D::new_empty::<[f16; 4]>(context, size.x, size.y, size.z, smooth, smooth, None, EDGE, EDGE, EDGE);
    atlas.fill(&texels);
    (table(context, COLUMNS, &rows), atlas)
}
