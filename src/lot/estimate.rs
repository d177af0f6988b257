//! What a user has entered to turn quantities into an order: the waste, the sizes of packs, and prices.

use super::{Error, Material, OrderUnit, Result, SQUARE, Units, phrase};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::VariantNames;
use tsify::Tsify;

const USUAL_WASTE: f64 = 0.1;
/// A bundle of shingles.
const USUAL_PACK: f64 = SQUARE / 3.0;
const PACK_SIZES: [f64; 2] = [0.001, 10_000.0];
const PRICES: [f64; 2] = [0.0, 1e9];
const MOST_ENTRIES: usize = 2_000;
const LONGEST_ITEM: usize = 200;

/// What sort of thing a line of an order is for. An item's name starts with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum ItemSort {
    /// A roof covering by area, with its waste.
    Roofing,
    /// The same in whole packs.
    Packs,
    /// Caps, strips and flashing.
    Edging,
    /// Gutters by length.
    Gutter,
    /// Their corners and downpipes.
    Fitting,
    /// A finish of walls out of doors.
    WallOutdoors,
    /// One indoors.
    WallIndoors,
    /// A floor's finish.
    Floor,
    /// Doors, windows or skylights of one design and size.
    Opening,
    /// Solar panels of one size and power.
    SolarPanel,
    /// Furniture or plants of one kind.
    Object,
}

impl ItemSort {
    /// That of an item such as "roofing:slate".
    pub fn of_item(item: &str) -> Result<Self> {
        Error::unless_at_most("", item.chars().count(), LONGEST_ITEM, phrase!("characters"))?;
        let sort = item.split_once(':').and_then(|(sort, _)| sort.parse().ok());
        sort.ok_or_else(|| Error::invalid(item, "is not an item of an order; orderList() lists them"))
    }

    /// What it is counted and priced in.
    pub fn unit(self, units: Units) -> OrderUnit {
        match self {
            Self::Roofing if units == Units::Imperial => OrderUnit::Square,
            Self::Roofing | Self::WallOutdoors | Self::WallIndoors | Self::Floor => units.of_area(),
            Self::Edging | Self::Gutter => units.of_length(),
            Self::Packs | Self::Fitting | Self::Opening | Self::SolarPanel | Self::Object => OrderUnit::Piece,
        }
    }
}

/// The waste, the packs and the prices that are saved with a lot. They are metric, whatever they were entered in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Estimate {
    /// The share that is added to roofing, from 0 to 1. Without it, that is 0.1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub waste: Option<f64>,
    /// The square metres that one pack covers, by material. Without one, a pack is a third of a square.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[tsify(type = "Record<Material, number>")]
    pub packs: BTreeMap<String, f64>,
    /// For a metre, a square metre or a piece, by the `item` of a line of the order list.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[tsify(type = "Record<string, number>")]
    pub prices: BTreeMap<String, f64>,
}

/// What `setEstimate` changes. What is left out stays, and null takes a pack's size or a price away.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct EstimateChange {
    /// The share that is added to roofing, from 0 to 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub waste: Option<f64>,
    /// What one pack covers, by material, in square metres or square feet.
    #[tsify(type = "Record<Material, number | null>")]
    pub packs: BTreeMap<String, Option<f64>>,
    /// By the `item` of a line of the order list, and for that line's `unit`.
    #[tsify(type = "Record<string, number | null>")]
    pub prices: BTreeMap<String, Option<f64>>,
    /// Those that `packs` and `prices` are given in. Metric by default.
    pub units: Units,
}

fn store(entries: &mut BTreeMap<String, f64>, key: String, value: Option<f64>) {
    match value {
        Some(value) => entries.insert(key, value),
        None => entries.remove(&key),
    };
}

impl Estimate {
    /// Fails unless a share can be a waste.
    pub fn check_waste(waste: f64) -> Result<()> {
        Error::unless_within("waste", waste, [0.0, 1.0])
    }

    /// The share that is added to roofing.
    pub fn waste(&self) -> f64 {
        self.waste.unwrap_or(USUAL_WASTE)
    }

    /// The square metres that one pack covers.
    pub fn pack_of(&self, material: Material) -> f64 {
        self.packs.get(&material.to_string()).copied().unwrap_or(USUAL_PACK)
    }

    /// The same with some of it changed. It still has to be checked.
    pub fn changed(mut self, change: EstimateChange) -> Result<Self> {
        self.waste = change.waste.or(self.waste).filter(|&waste| waste != USUAL_WASTE);
        for (name, size) in change.packs {
            let material: Material = name.parse().map_err(|error: Error| error.at("packs"))?;
            store(&mut self.packs, material.to_string(), size.map(|size| size * change.units.of_area().size()));
        }
        for (item, price) in change.prices {
            let unit = ItemSort::of_item(&item).map_err(|error| error.at("prices"))?.unit(change.units);
            store(&mut self.prices, item, price.map(|price| price / unit.size()));
        }
        Ok(self)
    }

    /// Fails if anything in it is out of range or unknown.
    pub fn check(&self) -> Result<()> {
        Self::check_waste(self.waste())?;
        Error::unless_at_most("packs", self.packs.len(), MOST_ENTRIES, phrase!("entries"))?;
        Error::unless_at_most("prices", self.prices.len(), MOST_ENTRIES, phrase!("entries"))?;
        for (name, &size) in &self.packs {
            let checked = name.parse::<Material>().and_then(|_| Error::unless_within(name, size, PACK_SIZES));
            checked.map_err(|error| error.at("packs"))?;
        }
        for (item, &price) in &self.prices {
            let checked = ItemSort::of_item(item).and_then(|_| Error::unless_within(item, price, PRICES));
            checked.map_err(|error| error.at("prices"))?;
        }
        Ok(())
    }
}
