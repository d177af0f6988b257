//! The questions that a lot answers as JSON.

use crate::commands::Document;
use crate::construct::tiles::{self, TileShape};
use crate::construct::{Problem, View, shape};
use crate::exchange::{glb, obj, plan};
use crate::fields;
use crate::geometry::{Ray, V2, V3, pitch_of};
use crate::lot::json::write;
use crate::lot::{Entity, EntityType, Error, Id, MAX_LEVEL, Milli, Point, Result};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Query {
    Get { id: Id },
    List { r#type: Option<EntityType> },
    Settings {},
    Summary {},
    Problems {},
    RoofReport { id: Option<Vec<Id>> },
    RoofEdges { id: Id },
    RoofRise { id: Id },
    RoofKinds {},
    Styles {},
    Rooms { level: Option<u8> },
    RoomAt { level: u8, at: Point },
    TilesIn { shape: TileShape, centre: Point, size: f64 },
    Polygons { id: Id },
    GroundHeight { at: Point },
    RaycastGround { origin: [f64; 3], direction: [f64; 3], max_distance: Option<f64> },
    Raycast { origin: [f64; 3], direction: [f64; 3] },
    Plan { level: u8, units: Option<plan::Units> },
    RoofPlan { units: Option<plan::Units> },
    Obj(glb::GlbOptions),
    History {},
    Waiting {},
    MissingGround {},
}

fn ray(origin: [f64; 3], direction: [f64; 3]) -> Result<Ray> {
    origin.into_iter().try_for_each(|value| Error::unless_within("origin", value, [-1e6, 1e6]))?;
    Ray::new(origin.into(), direction.into()).ok_or_else(|| Error::invalid("direction", "must have a length"))
}

fn check_level(level: u8) -> Result<()> {
    Error::unless_within("level", level.into(), [0.0, MAX_LEVEL.into()])
}

impl Query {
    pub fn answer(self, document: &Document) -> Result<String> {
        let (lot, settings) = (document.lot(), document.settings());
        Ok(match self {
            Self::Get { id } => write(&document.describe(id)?),
            Self::List { r#type } => {
                let wanted =
                    lot.entities().filter(|(_, entity)| r#type.is_none_or(|wanted| entity.entity_type() == wanted));
                format!(
                    "[{}]",
                    wanted.map(|(id, _)| Ok(write(&document.describe(id)?))).collect::<Result<Vec<_>>>()?.join(",")
                )
            }
            Self::Settings {} => write(settings),
            Self::Summary {} => write(&lot.summary()),
            Self::Problems {} => write(
                &document.scene().structures().flat_map(|structure| &structure.problems).collect::<Vec<&Problem>>(),
            ),
            Self::RoofReport { id } => write(&document.roof_report(id.as_deref())?),
            Self::RoofEdges { id } => write(&document.roof_edges(id)?),
            Self::RoofRise { id } => {
                let Entity::Roof(roof) = lot.entity(id)? else {
                    return Err(Error::invalid("id", format!("{id} is not a roof of a kind")));
                };
                let kind = lot.roof_kind(&roof.kind)?;
                let (height, run) = (roof.rise(kind, settings), kind.run.length(roof.rect(settings).size()));
                write(&fields! { "height": Milli::new(height), "pitch": Milli::new(pitch_of(height / run)) })
            }
            Self::RoofKinds {} => write(&lot.roof_kinds().collect::<Vec<_>>()),
            Self::Styles {} => write(&lot.styles().collect::<Vec<_>>()),
            Self::Rooms { level } => {
                level.map_or(Ok(()), check_level)?;
                write(&document.scene().rooms(level))
            }
            Self::RoomAt { level, at } => write(&document.room_at(level, at.get()).map(|room| room.info())),
            Self::TilesIn { shape, centre, size } => {
                Error::unless_within("size", size, [0.0, 1e6])?;
                if centre.get().fract() != V2::ZERO {
                    return Err(Error::invalid("centre", "must be a tile: a whole column and row"));
                }
                write(&tiles::tiles_in(shape, centre.get(), size, settings))
            }
            Self::Polygons { id } => write(
                &shape::polygons(lot.entity(id)?, settings)
                    .ok_or_else(|| Error::invalid("id", format!("{id} is not a shape")))?
                    .info(),
            ),
            Self::GroundHeight { at } => write(&((document.terrain().height(at.get()) * 1e9).round() / 1e9 + 0.0)),
            Self::RaycastGround { origin, direction, max_distance } => write(
                &document
                    .terrain()
                    .raycast(&ray(origin, direction)?, max_distance.unwrap_or(f64::INFINITY))
                    .map(|point: V3| point.to_array()),
            ),
            Self::Raycast { origin, direction } => {
                write(&document.scene().raycast(&ray(origin, direction)?, &View::WHOLE))
            }
            Self::Plan { level, units } => check_level(level)
                .map(|()| write(&plan::level(lot, &document.scene(), level, units.unwrap_or_default())))?,
            Self::RoofPlan { units } => write(&plan::roof(lot, &document.scene(), units.unwrap_or_default())),
            Self::Obj(options) => write(&obj::export(lot, &document.scene(), options.ground)),
            Self::History {} => write(&document.can_travel()),
            Self::Waiting {} => write(&document.waiting()),
            Self::MissingGround {} => write(&document.missing_ground()),
        })
    }
}
