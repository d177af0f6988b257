//! What JavaScript can have of a lot to order and to build from: quantities, drawings and the sun.

use super::Core;
use super::boundary::{Level, give, give_all, read, read_fields, read_optional};
use super::questions::IdList;
use crate::commands::SolarSummary;
use crate::exchange::csv;
use crate::exchange::drawing::{self, Compass, Draughtsman, DrawingOptions, DrawnSheet, SectionCut, SetOptions};
use crate::lot::Result;
use crate::quantities::{LetteredSlope, Lettering, OrderList, Takeoff, TakeoffOptions};
use crate::sun::{self, SlopeSun};
use std::rc::Rc;
use tsify::Ts;
use wasm_bindgen::prelude::*;

impl Core {
    fn draughtsman(&self, options: Ts<DrawingOptions>, lettering: Ts<Lettering>) -> Result<Draughtsman> {
        Draughtsman::new(&self.document.borrow(), &read_fields(options, "options")?, read_fields(lettering, "options")?)
    }
}

#[wasm_bindgen]
impl Core {
    /// The quantities.
    pub fn takeoff(&self, options: Ts<TakeoffOptions>) -> Result<Ts<Takeoff>> {
        Ok(give(&Takeoff::of(&self.document.borrow(), &read_fields(options, "options")?)?))
    }

    /// The slopes of the whole lot, with their letters.
    pub fn slopes(&self) -> Result<Vec<Ts<LetteredSlope>>> {
        Ok(give_all(&Takeoff::marks(&self.document.borrow(), &TakeoffOptions::default())?.0))
    }

    /// The quantities as lines with prices.
    #[wasm_bindgen(js_name = orderList)]
    pub fn order_list(&self, options: Ts<TakeoffOptions>, lettering: Ts<Lettering>) -> Result<Ts<OrderList>> {
        let (options, lettering) = (read_fields(options, "options")?, read_fields(lettering, "options")?);
        Ok(give(&OrderList::of(&self.document.borrow(), &options, &lettering)?))
    }

    /// The same as CSV.
    #[wasm_bindgen(js_name = orderCsv)]
    pub fn order_csv(&self, options: Ts<TakeoffOptions>, lettering: Ts<Lettering>) -> Result<String> {
        let options: TakeoffOptions = read_fields(options, "options")?;
        let lettering = read_fields(lettering, "options")?;
        let document = self.document.borrow();
        let list = OrderList::of(&document, &options, &lettering)?;
        Ok(csv::order_list(document.lot(), &list, &options.ids.unwrap_or_default(), &lettering))
    }

    /// The plan of a level, as SVG.
    pub fn plan(&self, level: Ts<Level>, options: Ts<DrawingOptions>, lettering: Ts<Lettering>) -> Result<String> {
        self.draughtsman(options, lettering)?.plan(read(level, "level")?.0)
    }

    /// The plan of the roofs, as SVG.
    #[wasm_bindgen(js_name = roofPlan)]
    pub fn roof_plan(&self, options: Ts<DrawingOptions>, lettering: Ts<Lettering>) -> Result<String> {
        Ok(self.draughtsman(options, lettering)?.roof_plan())
    }

    /// One side, as SVG.
    pub fn elevation(
        &self,
        side: Ts<Compass>,
        options: Ts<DrawingOptions>,
        lettering: Ts<Lettering>,
    ) -> Result<String> {
        let side = read(side, "side")?;
        self.draughtsman(options, lettering)?.elevation(side)
    }

    /// A section, as SVG.
    pub fn section(
        &self,
        cut: Option<Ts<SectionCut>>,
        options: Ts<DrawingOptions>,
        lettering: Ts<Lettering>,
    ) -> Result<String> {
        let cut = read_optional(cut, "line")?;
        self.draughtsman(options, lettering)?.section(cut)
    }

    /// The panels of these arrays, or of all.
    #[wasm_bindgen(js_name = solarPanels)]
    pub fn solar_panels(&self, ids: Option<Ts<IdList>>) -> Result<Ts<SolarSummary>> {
        let ids = read_optional(ids, "id")?.map(|list| list.0);
        Ok(give(&self.document.borrow().solar_panels(ids.as_deref())?))
    }
}

/// A set of sheets on its way.
#[wasm_bindgen]
pub struct SheetSet(drawing::SheetSet);

#[wasm_bindgen]
impl SheetSet {
    /// Of the lot as it stands.
    #[wasm_bindgen(constructor)]
    pub fn new(core: &Core, options: Ts<SetOptions>, lettering: Ts<Lettering>) -> Result<Self> {
        let (options, lettering) = (read_fields(options, "options")?, read_fields(lettering, "options")?);
        drawing::SheetSet::begin(&core.document.borrow(), options, lettering).map(Self)
    }

    /// Does a little more, and returns how much is done and how much there is.
    pub fn step(&mut self) -> Result<Vec<usize>> {
        self.0.step().map(Vec::from)
    }

    /// The sheets. It frees the set.
    pub fn finish(self) -> Result<Vec<Ts<DrawnSheet>>> {
        Ok(give_all(&self.0.finish()?))
    }
}

/// A study of the sun on its way.
#[wasm_bindgen]
pub struct SunStudy(sun::Study);

#[wasm_bindgen]
impl SunStudy {
    /// Of the lot as it stands.
    #[wasm_bindgen(constructor)]
    pub fn new(core: &Core) -> Result<Self> {
        let document = core.document.borrow();
        document.check_memory(0)?;
        sun::Study::of(&document.scene()).map(Self)
    }

    /// Does a little more, and returns how much is done and how much there is.
    pub fn step(&mut self) -> Vec<usize> {
        self.0.step().into()
    }

    /// What it has found. It frees the study.
    pub fn finish(self) -> SunMap {
        SunMap(Rc::new(self.0.finish()))
    }
}

/// What a study of the sun has found.
#[wasm_bindgen]
pub struct SunMap(pub(super) Rc<sun::SunMap>);

#[wasm_bindgen]
impl SunMap {
    /// The sun on each slope.
    pub fn slopes(&self) -> Vec<Ts<SlopeSun>> {
        give_all(&self.0.slopes)
    }
}
