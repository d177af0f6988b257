//! Lays units side by side along the way of a pointer, and closes the slots that they would leave.

use super::site::{Bulk, Site};
use crate::geometry::{Plane, Segment, V2};
use crate::lot::{Id, LotObject, Milli, ObjectKind, Role};

/// The way is tried for a unit this often, in metres.
const STEP: f64 = 0.1;
/// A unit grows to close a slot of up to this. A wider one takes a unit of its own.
const WIDEST_SLOT: f64 = 0.3;

/// Units that are being laid.
pub struct Run<'a> {
    /// With the new units after its own objects.
    site: Site<'a>,
    /// The objects that it had.
    former: Vec<LotObject>,
}

impl<'a> Run<'a> {
    /// Starts with a unit that is in its place.
    pub fn new(site: Site<'a>, first: LotObject) -> Self {
        let mut run = Self { former: site.objects.clone(), site };
        run.add(first);
        run
    }

    /// Adds units like `sample` along a stretch, as long as each joins the last.
    pub fn extend(&mut self, sample: &LotObject, kind: &ObjectKind, way: Segment) {
        let steps = (way.length() / STEP).ceil();
        for step in 1..=steps as u32 {
            let pointed = LotObject { at: way.a.lerp(way.b, f64::from(step) / steps).into(), ..sample.clone() };
            let Some(unit) = self.site.snapped(&pointed, kind, Milli::ZERO) else { continue };
            let reach = unit.footprint().grown(WIDEST_SLOT);
            let joins = self.added().last().is_some_and(|last| reach.overlaps(&last.footprint()));
            if joins && !self.site.is_crowded(&unit, kind) && self.site.obstruction(&unit, kind).is_none() {
                self.add(unit);
            }
        }
    }

    /// The new units.
    pub fn added(&self) -> &[LotObject] {
        &self.site.objects[self.former.len()..]
    }

    /// The units that were there already, and have grown to meet the new ones.
    pub fn widened(&self) -> impl Iterator<Item = (Id, &LotObject)> {
        let known = self.site.ids.iter().zip(&self.former).zip(&self.site.objects);
        known.filter(|((_, was), now)| was != now).map(|((&id, _), now)| (id, now))
    }

    fn add(&mut self, mut unit: LotObject) {
        for index in 0..self.site.objects.len() {
            let neighbour = &self.site.objects[index];
            if let Some(grown) = self.grown_to_meet(&unit, neighbour) {
                unit = grown;
            } else if let Some(grown) = self.grown_to_meet(neighbour, &unit) {
                self.site.objects[index] = grown;
            }
        }
        self.site.objects.push(unit);
    }

    /// None unless both are units with a slot between them, and the first can be built that much wider.
    fn grown_to_meet(&self, unit: &LotObject, other: &LotObject) -> Option<LotObject> {
        let [kind, its_kind] = [unit, other].map(|object| self.site.lot.object_kind(&object.kind).ok());
        let (kind, its_kind) = (kind?, its_kind?);
        if kind.role != Role::Unit || !matches!(its_kind.role, Role::Unit | Role::Corner) {
            return None;
        }
        let side = unit.frame().local(other.at.get()).x.signum();
        let toward = unit.frame().direction(V2::X * side);
        let (distance, _) = other.footprint().range(Plane::through(unit.at.get(), 0.0, toward));
        let slot = distance - unit.rect().max.x;
        let width = Milli::new(unit.extent().x + slot);
        let [_, widest] = kind.sizes.width?;
        if !(0.002..WIDEST_SLOT).contains(&slot) || width > widest {
            return None;
        }
        let shifted = |by: f64| LotObject { at: (unit.at.get() + toward * by).into(), ..unit.clone() };
        let is_in_line = Bulk::of(&shifted(slot + WIDEST_SLOT), kind).meets(&Bulk::of(other, its_kind));
        let grown = LotObject { size: [width, unit.size[1], unit.size[2]], ..shifted(slot / 2.0) };
        (is_in_line && !self.site.is_in_wall(&Bulk::of(&grown, kind).plan)).then_some(grown)
    }
}
