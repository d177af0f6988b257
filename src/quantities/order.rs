//! A takeoff as lines to order from, in the user's words and units, with their prices.

use super::{GutterRun, Lettering, Takeoff, TakeoffOptions, Whereabouts};
use crate::commands::Draft;
use crate::geometry::V3;
use crate::lot::{ItemSort, Material, OrderUnit, Phrase, Result, Units, phrase, titled};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

/// One thing to order.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct OrderLine {
    /// No other line of the list has it. `highlight` takes it.
    pub key: String,
    /// What its price is stored under, such as "roofing:slate". The runs of gutter share one.
    pub item: String,
    /// What it is, in words.
    pub title: String,
    /// Its size, or how its quantity came about. It may be empty.
    pub detail: String,
    /// That of a covering or a finish.
    pub material: Option<Material>,
    /// On a line of packs, what one covers in square metres or square feet.
    pub pack_size: Option<f64>,
    /// In `unit`, to two decimals.
    pub quantity: f64,
    /// What the quantity is in, and what the price is for.
    pub unit: OrderUnit,
    /// Null until one is entered.
    pub price: Option<f64>,
    /// The quantity times the price, to two decimals.
    pub cost: Option<f64>,
    /// What a view lights for it.
    #[serde(skip)]
    pub whereabouts: Rc<Whereabouts>,
}

/// The lines under one heading.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct OrderGroup {
    /// Such as "Roofing".
    pub title: String,
    /// There is at least one.
    pub lines: Vec<OrderLine>,
}

/// What to order, with the prices that have been entered. They are in no particular currency.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct OrderList {
    /// Whether it is of the whole lot.
    #[tsify(type = "\"lot\" | \"selection\"")]
    pub covers: &'static str,
    /// The share that has been added to the roofing.
    pub waste: f64,
    /// From the roof down.
    pub groups: Vec<OrderGroup>,
    /// Of the lines that have a price.
    pub total: f64,
}

fn rounded(value: f64, decimals: i32) -> f64 {
    let scale = 10_f64.powi(decimals);
    (value * scale).round() / scale
}

struct Writer<'a> {
    draft: &'a Draft,
    lettering: &'a Lettering,
    takeoff: &'a Takeoff,
}

impl Writer<'_> {
    fn say(&self, phrase: Phrase) -> String {
        self.lettering.lexicon.say(phrase)
    }

    /// `amount` is in metres, square metres or pieces.
    fn line(&self, sort: ItemSort, name: impl ToString, amount: f64, whereabouts: &Rc<Whereabouts>) -> OrderLine {
        let (item, unit) = (format!("{sort}:{}", name.to_string()), sort.unit(self.lettering.units));
        let quantity = rounded(amount / unit.size(), 2);
        let price = self.draft.settings().estimate.prices.get(&item).map(|price| rounded(price * unit.size(), 4));
        OrderLine {
            key: item.clone(),
            item,
            title: String::new(),
            detail: String::new(),
            material: None,
            pack_size: None,
            quantity,
            unit,
            price,
            cost: price.map(|price| rounded(price * quantity, 2)),
            whereabouts: whereabouts.clone(),
        }
    }

    fn finish(&self, sort: ItemSort, material: Material, area: f64, whereabouts: &Rc<Whereabouts>) -> OrderLine {
        let title = self.lettering.material(material);
        OrderLine { title, material: Some(material), ..self.line(sort, material, area, whereabouts) }
    }

    fn roofing(&self) -> Vec<OrderLine> {
        let mut lines = Vec::new();
        let units = self.lettering.units;
        for roofing in &self.takeoff.roofing {
            let area = self.lettering.area(roofing.area);
            let percent = rounded(100.0 * self.takeoff.waste, 2);
            lines.push(OrderLine {
                detail: self.say(phrase!("{area} and {percent}% waste", area, percent)),
                ..self.finish(ItemSort::Roofing, roofing.material, roofing.with_waste, &roofing.whereabouts)
            });
            let packs = self.finish(ItemSort::Packs, roofing.material, roofing.packs, &roofing.whereabouts);
            let material = packs.title.clone();
            let pack_size = roofing.pack_size / units.of_area().size();
            let is_metric = units == Units::Metric;
            let size = self.lettering.lexicon.figure(rounded(pack_size, 2)) + if is_metric { " m²" } else { " ft²" };
            let title = if is_metric {
                phrase!("{material} in packs", material)
            } else {
                phrase!("{material} in bundles", material)
            };
            lines.push(OrderLine {
                title: self.say(title),
                detail: self.say(phrase!("{size} each", size)),
                pack_size: Some(rounded(pack_size, 4)),
                ..packs
            });
        }
        lines
    }

    fn edging(&self) -> Vec<OrderLine> {
        let all = self.takeoff.edging.iter();
        all.map(|edging| OrderLine {
            title: self.say(edging.kind.title()),
            ..self.line(ItemSort::Edging, edging.kind, edging.length, &edging.whereabouts)
        })
        .collect()
    }

    fn gutter(&self, run: &GutterRun, number: usize) -> OrderLine {
        let (corners, downpipes) = (run.corners, run.downpipes);
        let roof = self.draft.lot().title_of(run.roof).unwrap_or_default();
        OrderLine {
            key: format!("{}:{number}", ItemSort::Gutter),
            title: self.say(phrase!("Gutter run {number}", number)),
            detail: self.say(phrase!("{roof}. Corners: {corners}. Downpipes: {downpipes}", roof, corners, downpipes)),
            ..self.line(ItemSort::Gutter, "run", run.length, &run.whereabouts)
        }
    }

    fn gutters(&self) -> Vec<OrderLine> {
        /// A corner is shown by an upright stroke that reaches this far.
        const STROKE: V3 = V3::new(0.0, 0.2, 0.0);
        let runs = &self.takeoff.gutters;
        let mut lines: Vec<OrderLine> = runs.iter().zip(1..).map(|(run, number)| self.gutter(run, number)).collect();
        let [mut corners, mut pipes] = <[Whereabouts; 2]>::default();
        for GutterRun { corner_points, built, .. } in runs {
            corners.on(built.level).lines.extend(corner_points.iter().map(|&at| vec![at - STROKE, at + STROKE]));
            pipes.on(built.level).lines.extend(built.downpipes.iter().cloned());
        }
        let sum = |of_run: fn(&GutterRun) -> f64| runs.iter().map(of_run).sum::<f64>();
        lines.push(OrderLine {
            title: self.say(phrase!("Gutter corners")),
            ..self.line(ItemSort::Fitting, "corner", sum(|run| run.corners as f64), &corners.into())
        });
        let length = self.lettering.rough_length(sum(|run| run.downpipe_length));
        lines.push(OrderLine {
            title: self.say(phrase!("Downpipes")),
            detail: self.say(phrase!("{length} in all", length)),
            ..self.line(ItemSort::Fitting, "downpipe", sum(|run| run.downpipes as f64), &pipes.into())
        });
        lines
    }

    fn walls(&self, sort: ItemSort) -> Vec<OrderLine> {
        let side = usize::from(sort == ItemSort::WallIndoors);
        let all = self.takeoff.walls.iter();
        all.map(|walls| {
            self.finish(sort, walls.material, [walls.outdoors, walls.indoors][side], &walls.whereabouts[side])
        })
        .collect()
    }

    fn floors(&self) -> Vec<OrderLine> {
        let all = self.takeoff.floors.iter();
        all.map(|floors| self.finish(ItemSort::Floor, floors.material, floors.area, &floors.whereabouts)).collect()
    }

    fn openings(&self) -> Vec<OrderLine> {
        let mut lines = Vec::new();
        for like in &self.takeoff.openings {
            // A shop may call its own model as a built-in design is called.
            let design = match &like.model {
                Some(model) => format!("model:{model}"),
                None => like.design.map_or(like.kind, Into::into).to_owned(),
            };
            let name = format!("{design} {}x{}", like.width.0, like.height.0);
            lines.push(OrderLine {
                key: format!("{}:{}", ItemSort::Opening, like.mark),
                title: format!("{} · {}", like.mark, self.say(like.title())),
                detail: self.lettering.size([like.width.get(), like.height.get()]),
                ..self.line(ItemSort::Opening, name, like.count as f64, &like.whereabouts)
            });
        }
        lines
    }

    fn solar_panels(&self) -> Vec<OrderLine> {
        let mut lines = Vec::new();
        for like in &self.takeoff.solar_panels {
            let name = format!("{} {}x{}", like.watts, like.width.0, like.length.0);
            let kilowatts = f64::from(like.watts) * like.count as f64 / 1000.0;
            let size = self.lettering.size([like.width.get(), like.length.get()]);
            lines.push(OrderLine {
                title: self.say(phrase!("Solar panel, {watts} W", watts = like.watts)),
                detail: self.say(phrase!("{size}, {kilowatts} kWp in all", size, kilowatts)),
                ..self.line(ItemSort::SolarPanel, name, like.count as f64, &like.whereabouts)
            });
        }
        lines
    }

    fn objects(&self) -> Vec<OrderLine> {
        let all = self.takeoff.objects.iter();
        all.map(|like| OrderLine {
            title: self.say(Phrase::naming("object", titled(&like.kind))),
            ..self.line(ItemSort::Object, &like.kind, like.count as f64, &like.whereabouts)
        })
        .collect()
    }
}

impl OrderList {
    /// Fails as a takeoff does.
    pub fn of(draft: &Draft, options: &TakeoffOptions, lettering: &Lettering) -> Result<Self> {
        let takeoff = &Takeoff::of(draft, options)?;
        let writer = Writer { draft, lettering, takeoff };
        let headed = [
            (phrase!("Roofing"), writer.roofing()),
            (phrase!("Caps, strips and flashing"), writer.edging()),
            (phrase!("Gutters"), writer.gutters()),
            (phrase!("Solar panels"), writer.solar_panels()),
            (phrase!("Walls outside"), writer.walls(ItemSort::WallOutdoors)),
            (phrase!("Walls inside"), writer.walls(ItemSort::WallIndoors)),
            (phrase!("Floors"), writer.floors()),
            (phrase!("Doors and windows"), writer.openings()),
            (phrase!("Furniture and plants"), writer.objects()),
        ];
        let mut groups = Vec::new();
        for (title, mut lines) in headed {
            lines.retain(|line| line.quantity > 0.0);
            if !lines.is_empty() {
                groups.push(OrderGroup { title: writer.say(title), lines });
            }
        }
        let costs = groups.iter().flat_map(|group| &group.lines).filter_map(|line| line.cost);
        let total = rounded(costs.fold(0.0, |sum, cost| sum + cost), 2);
        let covers = if options.ids.is_some() { "selection" } else { "lot" };
        Ok(Self { covers, waste: takeoff.waste, groups, total })
    }

    /// Every line, in order.
    pub fn lines(&self) -> impl Iterator<Item = &OrderLine> {
        self.groups.iter().flat_map(|group| &group.lines)
    }
}
