//! Doors and windows.

use crate::lot::{
    Declared, Error, Id, Key, Look, Lot, Material, Milli, ObjectKind, Occupancy, Patchable, Pattern, Placeable, Point,
    Pose, Reference, Result, Side, Standing, is_usual, json, phrase,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use strum::{IntoStaticStr, VariantNames};
use tsify::Tsify;

/// A door or a window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantNames, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum OpeningKind {
    /// It stands on the floor.
    Door,
    /// It has a sill.
    Window,
}

impl OpeningKind {
    /// The names of its designs.
    pub const fn designs(self) -> &'static [&'static str] {
        let (doors, windows) = Design::VARIANTS.split_at(Design::Casement as usize);
        match self {
            Self::Door => doors,
            Self::Window => windows,
        }
    }

    /// The category of the kinds of object that are models of it.
    pub fn category(self) -> &'static str {
        match self {
            Self::Door => "doors",
            Self::Window => "windows",
        }
    }

    /// Those kinds.
    pub fn models(self, lot: &Lot) -> impl Iterator<Item = &Arc<ObjectKind>> {
        lot.object_kinds().filter(move |kind| kind.category == self.category())
    }

    fn usual_design(self) -> Design {
        match self {
            Self::Door => Design::Panel,
            Self::Window => Design::Casement,
        }
    }
}

/// Doors are panel, glazed, double, garage, archway or gate; the rest are windows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantNames, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Design {
    /// A solid door.
    Panel,
    /// A door with glass.
    Glazed,
    /// A pair of doors.
    Double,
    /// A wide door with no handle.
    Garage,
    /// An opening with no leaf.
    Archway,
    /// A low leaf that matches the fence or the railing that it is in.
    Gate,
    /// A hinged window. It must stay the first of the windows.
    Casement,
    /// A tall sliding window.
    Sash,
    /// One large pane.
    Picture,
    /// A window with shutters.
    Shuttered,
    /// A window with a round head.
    Arched,
    /// A circular window.
    Round,
}

impl Design {
    /// Whether it is a door's or a window's.
    pub fn kind(self) -> OpeningKind {
        if (self as u8) < Self::Casement as u8 { OpeningKind::Door } else { OpeningKind::Window }
    }

    /// The usual width, height and sill.
    pub fn size(self) -> [Milli; 3] {
        let millimetres = match self {
            Self::Panel | Self::Glazed => [900, 2000, 0],
            Self::Double => [1600, 2100, 0],
            Self::Garage => [2500, 2100, 0],
            Self::Archway => [1200, 2300, 0],
            Self::Gate => [1000, 1000, 0],
            Self::Casement => [1200, 1200, 900],
            Self::Sash => [900, 1500, 800],
            Self::Picture => [1800, 1900, 400],
            Self::Shuttered => [900, 1200, 900],
            Self::Arched => [900, 1600, 800],
            Self::Round => [700, 700, 1200],
        };
        millimetres.map(Milli)
    }

    /// Whether it has any glass for bars to divide.
    pub fn has_glass(self) -> bool {
        self.kind() == OpeningKind::Window || matches!(self, Self::Glazed | Self::Double)
    }

    /// How many leaves it has that swing.
    pub fn leaves(self) -> usize {
        match self {
            Self::Panel | Self::Glazed | Self::Gate => 1,
            Self::Double => 2,
            _ => 0,
        }
    }

    fn material(self) -> Material {
        match self {
            Self::Panel | Self::Glazed | Self::Double => Pattern::PAINT.tinted(0x3f_5d_6b),
            Self::Shuttered => Pattern::PAINT.tinted(0x55_78_60),
            Self::Garage
            | Self::Archway
            | Self::Gate
            | Self::Casement
            | Self::Sash
            | Self::Picture
            | Self::Arched
            | Self::Round => Pattern::PAINT.plain(),
        }
    }
}

/// The bars that divide the glass of a window or a door.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Bars {
    /// As its design has them.
    #[default]
    Usual,
    /// One pane.
    None,
    /// Four panes.
    Cross,
    /// Many small panes.
    Grid,
    /// A slanting lattice.
    Diamond,
    /// Narrow panes round a large one.
    Border,
    /// Small panes over a large one.
    Upper,
}

/// The way that a door opens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Swing {
    /// Into the house. Between two rooms, or with none, that is to the wall's right.
    #[default]
    In,
    /// The other way.
    Out,
}

/// The jamb that a door hangs on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Hinge {
    /// The one nearer to the wall's start.
    #[default]
    Start,
    /// The one nearer to its end.
    End,
}

/// A door or a window.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, Declared, Patchable)]
#[serde(rename_all = "camelCase")]
#[stands_on(Wall)]
pub struct Opening {
    /// Which of the two it is.
    #[field(choices = OpeningKind::VARIANTS)]
    pub kind: OpeningKind,
    /// One of its kind's designs.
    #[field(choices = Design::VARIANTS, usual = "A panel door or a casement window")]
    pub design: Design,
    /// A kind of object in the category "doors" or "windows", which fills its hole. The design still shapes the hole,
    /// and says how it opens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<String>,
    /// The wall or the shape, or the roof whose supporting wall it is in.
    pub host: Id,
    /// Its centre in the host's own axes.
    pub offset: Point,
    /// Which of a roof's walls, or of a shape's sides.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub side: Option<Side>,
    /// Along the wall.
    #[field(length, range = [0.1, 100.0], usual = "The design's")]
    pub width: Milli,
    /// From its sill to its head.
    #[field(length, range = [0.1, 100.0], usual = "The design's")]
    pub height: Milli,
    /// How far above the floor it starts.
    #[field(length, range = [0.0, 100.0], usual = "The design's")]
    pub sill: Milli,
    /// Of the door leaf, the sashes or the shutters.
    #[field(material, usual = "The design's")]
    pub material: Material,
    /// Of the frame round it.
    #[field(material, label = "Frame", default = Pattern::PAINT)]
    pub frame_material: Material,
    /// What divides its glass.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(choices = Bars::VARIANTS, label = "Glazing bars", default = Bars::Usual)]
    pub bars: Bars,
    /// The jamb that a door hangs on.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(choices = Hinge::VARIANTS, default = Hinge::Start)]
    pub hinge: Hinge,
    /// The way that a door opens.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(choices = Swing::VARIANTS, default = Swing::In)]
    pub swing: Swing,
}

/// The materials of a model that an opening's own `material` and `frameMaterial` stand in for. A door's frame stays
/// put while the rest swings.
pub const MODEL_LEAF: &str = "leaf";
/// See [`MODEL_LEAF`].
pub const MODEL_FRAME: &str = "frame";

/// What a design or a model brings with it.
#[derive(Clone, Copy)]
struct Usual {
    /// The width, the height and the sill.
    size: [Milli; 3],
    material: Material,
    frame: Material,
}

impl Usual {
    fn of(design: Design, model: Option<&Arc<ObjectKind>>) -> Self {
        let own = |name: &str| model.and_then(|model| model.materials.get(name).copied());
        Self {
            size: model.map_or(design.size(), |model| [model.size[0], model.size[1], design.size()[2]]),
            material: own(MODEL_LEAF).unwrap_or(design.material()),
            frame: own(MODEL_FRAME).unwrap_or(Pattern::PAINT.plain()),
        }
    }
}

fn model_named<'a>(name: Option<&str>, kind: OpeningKind, lot: &'a Lot) -> Result<Option<&'a Arc<ObjectKind>>> {
    let Some(name) = name else { return Ok(None) };
    let reason = || {
        phrase!(
            "the lot has no model called \"{name}\" in the category \"{category}\"",
            name,
            category = kind.category()
        )
    };
    kind.models(lot).find(|model| model.name == name).map(Some).ok_or_else(|| Error::invalid("model", reason()))
}

impl Opening {
    /// The kind that fills its hole, if it has one.
    pub fn model_in<'a>(&self, lot: &'a Lot) -> Option<&'a Arc<ObjectKind>> {
        lot.object_kind(self.model.as_ref()?).ok()
    }
}

impl Placeable for Opening {
    const OCCUPANCY: Occupancy = Occupancy::Free;

    fn complete(given: &mut OpeningPatch, current: Option<&Self>, lot: &Lot) -> Result<()> {
        let kind = json::required(given.kind.or(current.map(|old| old.kind)), "kind")?;
        let kept = current.filter(|old| old.kind == kind).map(|old| old.design);
        let design = *given.design.get_or_insert(kept.unwrap_or(kind.usual_design()));
        let model = given.model.get_or_insert(current.filter(|old| old.kind == kind).and_then(|old| old.model.clone()));
        let usual = Usual::of(design, model_named(model.as_deref(), kind, lot)?);
        let before = current.map(|old| (old, Usual::of(old.design, old.model_in(lot))));
        // What still has the default of its design or its model follows that.
        for (index, field) in [&mut given.width, &mut given.height, &mut given.sill].into_iter().enumerate() {
            if before.is_none_or(|(old, was)| [old.width, old.height, old.sill][index] == was.size[index]) {
                field.get_or_insert(usual.size[index]);
            }
        }
        if before.is_none_or(|(old, was)| old.material == was.material) {
            given.material.get_or_insert(usual.material);
        }
        if before.is_none_or(|(old, was)| old.frame_material == was.frame) {
            given.frame_material.get_or_insert(usual.frame);
        }
        Ok(())
    }

    fn settle(&mut self, lot: &Lot) -> Result<()> {
        model_named(self.model.as_deref(), self.kind, lot)?;
        if self.design.kind() != self.kind {
            let (design, kind): (&str, &str) = (self.design.into(), self.kind.into());
            return Err(Error::invalid("design", phrase!("\"{design}\" is not a \"{kind}\"", design, kind)));
        }
        Ok(())
    }

    fn standing(&self) -> Standing {
        Standing::Host(self.host, self.offset)
    }

    fn check_place(&self, _lot: &Lot) -> Result<()> {
        Ok(())
    }

    fn pose(&mut self) -> Pose<'_> {
        Pose::attached(&mut self.host, &mut self.offset)
    }

    /// It snaps as it finds its host.
    fn snap(&mut self, _given: &OpeningPatch, _step: f64) {}

    fn mirror(&mut self, _lot: &Lot) {
        if self.design.leaves() == 1 {
            self.hinge = if self.hinge == Hinge::Start { Hinge::End } else { Hinge::Start };
        }
    }

    fn paint(&mut self, material: Material) {
        self.material = material;
    }

    /// Its size stays, and so does a design that was chosen for its purpose.
    fn dress(&mut self, look: &Look) {
        let (design, material) = match self.kind {
            OpeningKind::Door => (look.parts.door, look.parts.door_material),
            OpeningKind::Window => (look.parts.window, look.parts.window_material),
        };
        if !matches!(self.design, Design::Garage | Design::Archway | Design::Gate | Design::Round) {
            self.design = design;
        }
        self.material = material;
        self.bars = look.parts.bars;
        self.frame_material = look.parts.trim.as_paint();
    }

    fn noun(&self) -> Option<String> {
        Some(if self.design == Design::Gate { "gate" } else { self.kind.into() }.into())
    }

    fn references(&mut self) -> Vec<Reference<'_>> {
        self.model.iter_mut().map(|name| Reference { name, key: Key::ObjectKind }).collect()
    }
}
