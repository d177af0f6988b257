//! What one control of a panel does where that changes several fields, or where no field holds its value.

use super::Draft;
use crate::lot::{
    AutoRoof, AutoRoofPatch, Building, BuildingPatch, Corners, Entity, Error, Field, Id, MAX_STOREYS, Material, Milli,
    Pattern, Result, Roof, RoofEdge, RoofPatch, SPANS, Side, Wall, WallOrnament, WallPatch, phrase,
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A roof's left and right extents together.
pub const ROOF_WIDTH: Field = Field::new("width", "Width", "").length().range(SPANS).step(0.5);
/// A roof's front and back extents together.
pub const ROOF_DEPTH: Field = Field::new("depth", "", "").like(ROOF_WIDTH).label("Depth");
/// The length of a building's `storeys`.
pub const STOREY_COUNT: Field = Field::new("storeys", "Storeys", "").number().range([1.0, MAX_STOREYS as f64]);

/// A change to one entity that is more than setting a field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum Adjustment {
    /// Of a roof. Its right side moves, and its left only when it must.
    Width(Milli),
    /// Of a roof. Its back moves, and its front only when it must.
    Depth(Milli),
    /// Turns a roof by a quarter, and keeps its footprint.
    TurnRidge,
    /// Of a roof's supporting walls, also those that were painted one by one.
    WallMaterial(Material),
    /// Of one edge of an auto roof.
    Edge {
        /// Its place in `roofEdges`.
        index: usize,
        /// Whether it is a gable.
        #[serde(default)]
        gable: Option<bool>,
        /// Of its slope.
        #[serde(default)]
        pitch: Option<Milli>,
    },
    /// Of a wall. They are made of its trim, which comes and goes with them.
    Corners(Corners),
    /// Of a curved wall, and of all that go round its circle on any storey. A roof that fits them follows.
    Radius(Milli),
    /// Of a wall, and of all the others on its storey of the house.
    Ornament(WallOrnament),
    /// How many a building has. It is brought into range, and new ones are like the top one.
    Storeys(f64),
}

impl Draft {
    pub(super) fn adjust(&mut self, id: Id, adjustment: Adjustment) -> Result<()> {
        match (self.copy_of(id)?.0, adjustment) {
            (Entity::Roof(roof), Adjustment::Width(width)) => {
                let [left, right] = spanned(&roof, Side::Left, ROOF_WIDTH, width)?.map(Some);
                self.change::<Roof>(id, RoofPatch { left, right, ..RoofPatch::default() })
            }
            (Entity::Roof(roof), Adjustment::Depth(depth)) => {
                let [front, back] = spanned(&roof, Side::Front, ROOF_DEPTH, depth)?.map(Some);
                self.change::<Roof>(id, RoofPatch { front, back, ..RoofPatch::default() })
            }
            (Entity::Roof(roof), Adjustment::TurnRidge) => {
                // One that looks the same from both sides turns there and back, so that what is on it comes back too.
                let profiles = &self.lot.roof_kind(&roof.kind)?.profiles;
                let is_symmetric = Side::ALL.iter().all(|side| profiles.get(side) == profiles.get(&side.opposite()));
                let (turn, extents) = if is_symmetric && roof.yaw.0 % 180_000 >= 90_000 {
                    (-90.0, [roof.left, roof.front, roof.right, roof.back])
                } else {
                    (90.0, [roof.right, roof.back, roof.left, roof.front])
                };
                let [front, right, back, left] = extents.map(Some);
                let yaw = Some(roof.yaw + Milli::new(turn));
                self.change::<Roof>(id, RoofPatch { yaw, front, right, back, left, ..RoofPatch::default() })
            }
            (Entity::Roof(_) | Entity::AutoRoof(_), Adjustment::WallMaterial(material)) => self.edit(id, |entity| {
                if let Entity::Roof(roof) = entity {
                    roof.finish().paint_walls(material);
                } else if let Entity::AutoRoof(roof) = entity {
                    roof.finish().paint_walls(material);
                }
            }),
            (Entity::AutoRoof(roof), Adjustment::Edge { index, gable, pitch }) => {
                let edges = Some(self.edges_with(id, &roof, index, gable, pitch)?);
                self.change::<AutoRoof>(id, AutoRoofPatch { edges, ..AutoRoofPatch::default() })
            }
            (Entity::Wall(wall), Adjustment::Corners(corners)) => {
                let trim = (corners != Corners::None).then(|| wall.trim.unwrap_or(Pattern::PAINT.plain()));
                self.change::<Wall>(id, WallPatch { corners: Some(corners), trim: Some(trim), ..WallPatch::default() })
            }
            (Entity::Wall(wall), Adjustment::Radius(radius)) => self.set_radius(&wall, radius),
            (Entity::Wall(wall), Adjustment::Ornament(ornament)) => {
                for id in self.house_with(id).into_iter().chain([id]) {
                    let Some(mut other) =
                        self.wall(id).filter(|other| (other.level, other.kind) == (wall.level, wall.kind)).cloned()
                    else {
                        continue;
                    };
                    other.set_ornament(ornament);
                    self.edit(id, |entity| *entity = Entity::Wall(other))?;
                }
                Ok(())
            }
            (Entity::Building(Building { mut storeys, .. }), Adjustment::Storeys(count)) => {
                let count = STOREY_COUNT.clamp(count.round() as u32);
                storeys.resize(count as usize, storeys[storeys.len() - 1].clone());
                self.change::<Building>(id, BuildingPatch { storeys: Some(storeys), ..BuildingPatch::default() })
            }
            (other, _) => Err(Error::invalid(
                "adjustment",
                phrase!("does not apply to a {found}", found = other.entity_type().name()),
            )),
        }
    }

    /// What the roof has to say about its edges as they are built, once one of them is changed.
    fn edges_with(
        &self,
        id: Id,
        roof: &AutoRoof,
        changed: usize,
        gable: Option<bool>,
        pitch: Option<Milli>,
    ) -> Result<Vec<RoofEdge>> {
        let mut said: Vec<RoofEdge> = roof.edges.iter().filter(|edge| edge.waiting).cloned().collect();
        for (index, edge) in self.roof_edges(id)?.into_iter().enumerate() {
            let is_gable = gable.filter(|_| index == changed).unwrap_or(edge.gable);
            let pitch = pitch.filter(|_| index == changed).unwrap_or(Milli::new(edge.pitch));
            let has_own_pitch = pitch != roof.pitch && pitch != Milli::ZERO;
            if is_gable || has_own_pitch {
                said.push(RoofEdge {
                    at: edge.at,
                    gable: is_gable.then_some(true),
                    pitch: has_own_pitch.then_some(pitch),
                    waiting: false,
                });
            }
        }
        Ok(said)
    }
}

/// The extents to `near` and to its opposite that add up to a span.
fn spanned(roof: &Roof, near: Side, field: Field, span: Milli) -> Result<[Milli; 2]> {
    field.check(&span).map_err(|error| error.with_field(Some(near.name())))?;
    let kept = roof.extent(near).min(span);
    Ok([kept, span - kept])
}
