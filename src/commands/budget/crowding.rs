//! How many roofs, or plots of the garden, lie over one spot. Joining them takes time by the square of their number.

use super::{Budget, Draft};
use crate::construct::area_of;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Index, Rect};
use crate::lot::{Code, Entity, Error, Occupancy, Result, phrase};

/// The most paths, beds, pools and ponds whose boxes in plan share a point.
pub const PLOTS_ON_ONE_SPOT: usize = 40;

pub fn takes_a_plot(entity: &Entity) -> bool {
    entity.occupancy() == Occupancy::Plot
}

pub fn is_roof_like(entity: &Entity) -> bool {
    entity.is_roof() || matches!(entity, Entity::Dormer(_) | Entity::Building(_))
}

/// Whether changing it can bring roofs over one another.
pub fn bears_on_roofs(entity: &Entity) -> bool {
    is_roof_like(entity) || entity.as_wall().is_some()
}

/// Whether more than `most` of these boxes share a point. If they do, they share one on the west side of one of them.
fn is_crowded(boxes: &[Rect], most: usize) -> bool {
    if boxes.len() <= most {
        return false;
    }
    let index = Index::of(&mut (0..).zip(boxes.iter().map(|rect| rect.at(0.0))));
    boxes.iter().any(|rect| {
        let west = Rect::new([rect.min.x; 2], [rect.min.y, rect.max.y]);
        let mut crossing = Vec::new();
        index.touching(&west.at(0.0), &mut |other| crossing.push(&boxes[other as usize]));
        crossing.retain(|other| other.touches(&west));
        crossing.len() > most && deepest(&crossing) > most
    })
}

/// The most of these boxes that share a place from north to south.
fn deepest(boxes: &[&Rect]) -> usize {
    let sorted = |side: fn(&Rect) -> f64| {
        let mut sides: Vec<f64> = boxes.iter().map(|rect| side(rect)).collect();
        sides.sort_by(f64::total_cmp);
        sides
    };
    let starts = sorted(|rect| rect.min.y);
    let ends = sorted(|rect| rect.max.y);
    let open_at = |(index, &start): (usize, &f64)| (index + 1).saturating_sub(ends.partition_point(|&end| end < start));
    starts.iter().enumerate().map(open_at).max().unwrap_or(0)
}

impl Draft {
    /// Looks at the plots in these areas.
    pub(super) fn check_plots(&self, changed: &[Rect]) -> Result<()> {
        let near = self.built().entries(changed);
        let plots = near.iter().filter(|stored| stored.entry.entity().is_some_and(takes_a_plot));
        let boxes: Vec<Rect> = plots.filter_map(|stored| area_of(&stored.entry, &self.lot)).collect();
        if is_crowded(&boxes, PLOTS_ON_ONE_SPOT) {
            let reason = phrase!(
                "more than the limit of {most} paths, beds, pools and ponds would lie on one spot",
                most = PLOTS_ON_ONE_SPOT
            );
            return Err(Error::new(Code::Limit, reason));
        }
        Ok(())
    }

    /// Looks at the roofs in these areas. Those that follow walls have to be built to be looked at, and so are left out
    /// unless `with_following`.
    pub(super) fn check_crowding(&self, changed: &[Rect], with_following: bool, budget: Budget) -> Result<()> {
        if changed.is_empty() {
            return Ok(());
        }
        let built = self.built();
        let mut areas = changed.to_vec();
        let mut boxes = Vec::new();
        if with_following {
            let follows = |id| self.lot.entity(id).is_ok_and(Entity::follows_building);
            areas.extend(built.bare_roofs(changed).iter().filter(|roof| follows(roof.id)).map(|roof| roof.bounds));
            let following = built.bare_roofs(&areas).into_iter().filter(|roof| follows(roof.id));
            boxes.extend(following.map(|roof| roof.footprint.bounds()));
        }
        let entries = if with_following { built.entries_with_roofs(&areas) } else { built.entries(&areas) };
        for (_, entity) in entries.iter().filter_map(|stored| stored.entity()) {
            if let Entity::Dormer(dormer) = entity {
                boxes.extend(self.place_of(entity).map(|(_, at)| Rect::square(at.get(), dormer.width.get() / 2.0)));
            } else if is_roof_like(entity) && !entity.follows_building() {
                boxes.push(Rect::around(entity.corners(self.settings())));
            }
        }
        // Roofs that only stand side by side share no spot.
        boxes.iter_mut().for_each(|rect| *rect = rect.grown(-TOUCH));
        let most = budget.roofs_on_one_spot;
        if is_crowded(&boxes, most) {
            return Err(Error::new(
                Code::Limit,
                phrase!("more than the limit of {most} roofs would lie over one spot", most),
            ));
        }
        Ok(())
    }
}
