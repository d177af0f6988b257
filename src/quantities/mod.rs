//! What a house is made of, measured from what is built, and the list to order it from.

mod finishes;
mod gutters;
mod order;
mod roofing;
mod schedules;
mod sizes;

pub use finishes::{FloorArea, WallArea};
pub use gutters::GutterRun;
pub use order::{OrderGroup, OrderLine, OrderList};
pub use roofing::{Edging, EdgingKind, LetteredSlope, Roofing, letter_of};
pub use schedules::{ObjectCount, OpeningCount, PanelCount};
pub use sizes::Lettering;

use crate::commands::{Belongings, Draft};
use crate::construct::Scene;
use crate::geometry::{Mesh, Region, V3};
use crate::lot::{Estimate, Id, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;
use tsify::Tsify;

/// What a takeoff covers, and with how much waste.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct TakeoffOptions {
    /// The share that is added to roofing. By default it is the lot's own, which starts as 0.1.
    #[tsify(type = "number")]
    pub waste: Option<f64>,
    /// Only these entities, with what is attached to them and the floors of the rooms that they close.
    #[tsify(type = "readonly Id[]")]
    pub ids: Option<Vec<Id>>,
}

/// The quantities of a lot or of a part of it, in metres and square metres.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Takeoff {
    /// The share that has been added to the roofing.
    pub waste: f64,
    /// By material.
    pub roofing: Vec<Roofing>,
    /// Each slope, with the letter that the roof plan gives it.
    pub slopes: Vec<LetteredSlope>,
    /// The caps, strips and flashing that are needed, with no waste.
    pub edging: Vec<Edging>,
    /// Each run.
    pub gutters: Vec<GutterRun>,
    /// By material: the faces that can be seen, less their openings.
    pub walls: Vec<WallArea>,
    /// By material: the floors and decks between the faces of the walls, less their openings.
    pub floors: Vec<FloorArea>,
    /// The doors, windows and skylights, by design and size.
    pub openings: Vec<OpeningCount>,
    /// By size and power.
    pub solar_panels: Vec<PanelCount>,
    /// The furniture and the plants, by kind.
    pub objects: Vec<ObjectCount>,
}

/// Where a quantity is, for a view to light it. It is by level.
#[derive(Clone, Debug, Default)]
pub struct Whereabouts(pub BTreeMap<u8, Spot>);

/// What a quantity has on one level.
#[derive(Clone, Debug, Default)]
pub struct Spot {
    /// Its surfaces.
    pub mesh: Mesh,
    /// Its edges, or outlines that show it behind other things.
    pub lines: Vec<Vec<V3>>,
}

impl Whereabouts {
    fn on(&mut self, level: u8) -> &mut Spot {
        self.0.entry(level).or_default()
    }

    fn add_loop(&mut self, level: u8, corners: impl IntoIterator<Item = V3>) {
        let mut line: Vec<V3> = corners.into_iter().collect();
        line.extend(line.first().copied());
        self.on(level).lines.push(line);
    }
}

/// What is being measured.
struct Coverage<'a> {
    draft: &'a Draft,
    scene: Rc<Scene>,
    /// None for the whole lot.
    chosen: Option<Belongings>,
}

impl<'a> Coverage<'a> {
    fn of(draft: &'a Draft, options: &TakeoffOptions) -> Result<Self> {
        draft.check_memory(0)?;
        Ok(Self { draft, chosen: draft.chosen(options.ids.as_deref())?, scene: draft.scene() })
    }

    fn has(&self, id: Id) -> bool {
        self.chosen.as_ref().is_none_or(|chosen| chosen.ids.contains(&id))
    }

    /// What it takes of a floor that belongs to no entity.
    fn floor_within(&self, level: u8, region: &Region) -> Region {
        self.chosen.as_ref().map_or_else(|| region.clone(), |chosen| chosen.floor_within(level, region))
    }
}

impl Takeoff {
    /// Only its slopes and its openings, which drawings refer to by their letters and marks.
    pub fn marks(draft: &Draft, options: &TakeoffOptions) -> Result<(Vec<LetteredSlope>, Vec<OpeningCount>)> {
        let coverage = Coverage::of(draft, options)?;
        Ok((roofing::slopes(&coverage), schedules::openings(&coverage)))
    }

    /// Fails for an id that the lot does not have, or a waste that is out of range.
    pub fn of(draft: &Draft, options: &TakeoffOptions) -> Result<Self> {
        let estimate = &draft.settings().estimate;
        let waste = options.waste.unwrap_or(estimate.waste());
        Estimate::check_waste(waste)?;
        let coverage = Coverage::of(draft, options)?;
        let slopes = roofing::slopes(&coverage);
        Ok(Self {
            waste,
            roofing: roofing::by_material(&coverage, &slopes, waste, estimate),
            slopes,
            edging: roofing::edging(&coverage),
            gutters: gutters::runs(&coverage),
            walls: finishes::walls(&coverage),
            floors: finishes::floors(&coverage),
            openings: schedules::openings(&coverage),
            solar_panels: schedules::panels(&coverage),
            objects: schedules::objects(&coverage),
        })
    }
}
