//! What is counted by the piece.

use super::{Coverage, Whereabouts};
use crate::construct::wall::Hole;
use crate::construct::{Part, Scene};
use crate::geometry::{Box3, lift};
use crate::lot::{Design, Entity, Id, Lot, Milli, OpeningKind, Phrase, phrase, titled};
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use tsify::Tsify;

/// Doors, windows or skylights of one design and size.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct OpeningCount {
    /// Such as "D1", "W2" or "S1", as the plans mark them. They are given over the whole lot.
    pub mark: String,
    /// What it is.
    #[tsify(type = "\"door\" | \"window\" | \"skylight\"")]
    pub kind: &'static str,
    /// Null for a skylight.
    #[tsify(type = "Design | null")]
    pub design: Option<Design>,
    /// The kind of object that stands in for its design, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<String>,
    /// Of the hole in the wall, or of a skylight's frame.
    pub width: Milli,
    /// The same. A skylight's is up the slope.
    pub height: Milli,
    /// How many there are.
    pub count: usize,
    /// The openings, and the dormers, bays and buildings that have one.
    pub ids: BTreeSet<Id>,
    /// Their outlines.
    #[serde(skip)]
    pub whereabouts: Rc<Whereabouts>,
    /// Each as it is built. A skylight has none.
    #[serde(skip)]
    pub holes: Vec<Hole>,
}

/// Solar panels of one size and power.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct PanelCount {
    /// The shorter side.
    pub width: Milli,
    /// The longer side.
    pub length: Milli,
    /// Of one.
    pub watts: u32,
    /// How many are built.
    pub count: usize,
    /// Their outlines.
    #[serde(skip)]
    pub whereabouts: Rc<Whereabouts>,
}

/// Pieces of furniture or plants of one kind.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct ObjectCount {
    /// The kind's name.
    pub kind: String,
    /// How many there are.
    pub count: usize,
    /// In order.
    pub ids: Vec<Id>,
    /// Their outlines.
    #[serde(skip)]
    pub whereabouts: Rc<Whereabouts>,
}

impl OpeningCount {
    /// What a list calls it, without its size.
    pub fn title(&self) -> Phrase {
        let design = |design: Design| Phrase::naming("choice", titled(design.into()));
        let model = self.model.as_ref().map(|name| Phrase::naming("object", titled(name)));
        let kind = Phrase::naming("entity", titled(self.kind));
        match model.or(self.design.map(design)) {
            Some(design) => phrase!("{kind}: {design}", kind, design),
            None => kind,
        }
    }
}

/// What makes openings alike, in the order of a schedule.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    /// Doors, then windows, then skylights.
    rank: u8,
    design: Option<u8>,
    model: Option<String>,
    size: [Milli; 2],
}

impl Likeness {
    fn of_hole(hole: &Hole, lot: &Lot) -> Self {
        let model = lot.entity(hole.id).ok().and_then(|entity| entity.as_opening()?.model.clone());
        Self {
            rank: u8::from(hole.design.kind() == OpeningKind::Window),
            design: Some(hole.design as u8),
            model,
            size: [hole.line.length(), hole.top - hole.bottom].map(Milli::new),
        }
    }

    fn uncounted(&self, design: Option<Design>) -> OpeningCount {
        OpeningCount {
            mark: String::new(),
            kind: ["door", "window", "skylight"][usize::from(self.rank)],
            design,
            model: self.model.clone(),
            width: self.size[0],
            height: self.size[1],
            count: 0,
            ids: BTreeSet::new(),
            whereabouts: Rc::default(),
            holes: Vec::new(),
        }
    }
}

/// The level and the box of each entity that is built.
fn places(scene: &Scene) -> BTreeMap<Id, (u8, Box3)> {
    let mut places = BTreeMap::new();
    for Part { owner, level, bounds, .. } in scene.groups.iter().flat_map(|group| group.parts()) {
        let place = owner.map(|id| places.entry(id).or_insert((*level, *bounds)));
        place.into_iter().for_each(|(_, all)| *all = all.union(*bounds));
    }
    places
}

pub(super) fn openings(coverage: &Coverage) -> Vec<OpeningCount> {
    let (lot, scene) = (coverage.draft.lot(), &coverage.scene);
    let mut counts: BTreeMap<Likeness, OpeningCount> = BTreeMap::new();
    for hole in scene.holes.sorted().into_iter().filter(|hole| hole.fits && !hole.is_bare) {
        let likeness = Likeness::of_hole(hole, lot);
        let like = counts.entry(likeness.clone()).or_insert_with(|| likeness.uncounted(Some(hole.design)));
        if coverage.has(hole.owner) {
            let line = hole.line.chord();
            let bottom = hole.bottom;
            let top = hole.top;
            let outline = [lift(line.a, bottom), lift(line.b, bottom), lift(line.b, top), lift(line.a, top)];
            Rc::make_mut(&mut like.whereabouts).add_loop(hole.storey.level, outline);
            like.count += 1;
            like.ids.insert(hole.owner);
            like.holes.push(hole.clone());
        }
    }
    for group in scene.groups.sorted() {
        let Some((id, Ok(Entity::Skylight(skylight)))) = group.owner().map(|id| (id, lot.entity(id))) else { continue };
        let likeness = Likeness { rank: 2, design: None, model: None, size: [skylight.width, skylight.length] };
        let like = counts.entry(likeness.clone()).or_insert_with(|| likeness.uncounted(None));
        if coverage.has(id) {
            group
                .parts()
                .iter()
                .for_each(|part| Rc::make_mut(&mut like.whereabouts).on(part.level).mesh.append(&part.mesh));
            like.count += 1;
            like.ids.insert(id);
        }
    }
    let mut schedule: Vec<OpeningCount> = counts.into_values().collect();
    for of_kind in schedule.chunk_by_mut(|a, b| a.kind == b.kind) {
        for (like, number) in of_kind.iter_mut().zip(1..) {
            like.mark = format!("{}{number}", like.kind[..1].to_uppercase());
        }
    }
    schedule.retain(|like| like.count > 0);
    schedule
}

pub(super) fn panels(coverage: &Coverage) -> Vec<PanelCount> {
    let mut counts: BTreeMap<(u32, [Milli; 2]), (usize, Whereabouts)> = BTreeMap::new();
    for built in coverage.scene.panels.sorted().into_iter().filter(|built| coverage.has(built.id)) {
        let Ok(Entity::SolarArray(array)) = coverage.draft.lot().entity(built.id) else { continue };
        let size = [array.width.min(array.length), array.width.max(array.length)];
        let (count, whereabouts) = counts.entry((array.watts, size)).or_default();
        *count += built.all.len();
        built.all.iter().for_each(|panel| whereabouts.add_loop(built.level, panel.corners));
    }
    let describe = |((watts, [width, length]), (count, whereabouts)): ((u32, [Milli; 2]), _)| PanelCount {
        width,
        length,
        watts,
        count,
        whereabouts: Rc::new(whereabouts),
    };
    counts.into_iter().map(describe).collect()
}

pub(super) fn objects(coverage: &Coverage) -> Vec<ObjectCount> {
    let (places, mut counts) = (places(&coverage.scene), BTreeMap::<&str, (Vec<Id>, Whereabouts)>::new());
    for (id, entity) in coverage.draft.lot().entities().filter(|&(id, _)| coverage.has(id)) {
        let Some((object, &(level, bounds))) = entity.as_object().zip(places.get(&id)) else { continue };
        let (ids, whereabouts) = counts.entry(&object.kind).or_default();
        ids.push(id);
        for height in [bounds.min.y, bounds.max.y] {
            whereabouts.add_loop(level, object.footprint().corners().map(|corner| lift(corner, height)));
        }
    }
    let describe = |(kind, (ids, whereabouts)): (&str, (Vec<Id>, Whereabouts))| ObjectCount {
        kind: kind.to_owned(),
        count: ids.len(),
        ids,
        whereabouts: whereabouts.into(),
    };
    counts.into_iter().map(describe).collect()
}
