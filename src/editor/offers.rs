//! Which of the page's buttons would do something now. The others are not shown.

use super::{Editor, Selection, faces};
use crate::commands::Draft;
use crate::geometry::tolerance::TOUCH;
use crate::lot::{Entity, Id, Milli, RoofPlan, Side, Wall, WallKind};
use serde::Serialize;
use tsify::Tsify;

/// What can be done with the selection.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Offers {
    /// Whether the selection may be removed.
    pub delete: bool,
    /// Whether turning the selection would change it.
    pub turn: bool,
    /// Whether the selection can be copied.
    pub duplicate: bool,
    /// Whether a roof is selected that has a ridge or a single slope to turn.
    pub turn_ridge: bool,
    /// Whether the selection is part of a house, and not all of it.
    pub select_house: bool,

    /// The base of the first selected wall, by which its house is raised.
    pub house_base: Option<Milli>,
    /// The group that is selected whole.
    pub group: Option<Id>,
    /// The selected room's area or the selected wall's length, to the faces that the user measures to.
    pub measure: Option<f64>,
}

impl Selection {
    fn solid_wall<'a>(&self, draft: &'a Draft) -> Option<(Id, &'a Wall)> {
        self.ids.iter().filter_map(|&id| Some((id, draft.wall(id)?))).find(|(_, wall)| wall.kind == WallKind::Wall)
    }

    pub(super) fn is_one_object(&self, draft: &Draft) -> bool {
        matches!(self.ids[..], [id] if draft.object(id).is_some())
    }

    /// The house that it is in, with anything else that is selected.
    pub(super) fn house(&self, draft: &Draft) -> Vec<Id> {
        let mut house = match (self.room, self.solid_wall(draft)) {
            (Some((_, at)), _) => draft.house_at(at.get()),
            (None, Some((wall, _))) => draft.house_with(wall),
            (None, None) => Vec::new(),
        };
        let others: Vec<Id> = self.ids.iter().copied().filter(|id| !house.contains(id)).collect();
        house.extend(others);
        house
    }

    /// The walls round its room.
    pub(super) fn walls_of_room(&self, draft: &Draft) -> Vec<Id> {
        let Some(room) = self.room.and_then(|(level, at)| draft.room_at(level, at.get())) else { return Vec::new() };
        let near = draft.walls_near(room.storey.level, room.region.bounds()).into_iter();
        let round = near.filter(|(_, wall)| {
            wall.base == room.storey.base
                && room.region.edges().any(|edge| wall.line().is_overlapped_by(&edge.into(), 2.0 * TOUCH))
        });
        round.map(|(id, _)| id).collect()
    }
}

impl Editor {
    /// Whether the current level has walls that the one above lacks.
    pub fn can_copy_storey(&self, draft: &Draft) -> bool {
        draft.can_copy_storey(self.level, self.selection.room.map(|(_, at)| at))
    }

    fn measure_of_selection(&self, draft: &Draft) -> Option<f64> {
        if let Some((level, at)) = self.selection.room {
            return Some(faces::area_of(draft, &draft.room_at(level, at.get())?, self.ruler.faces));
        }
        let &[id] = &self.selection.ids[..] else { return None };
        Some(faces::of_wall(draft, id, draft.wall(id)?, self.ruler.faces).length)
    }

    /// What can be done now.
    pub fn offers(&self, draft: &Draft) -> Offers {
        let ids = &self.selection.ids;
        let entities: Vec<&Entity> = ids.iter().filter_map(|&id| draft.lot().entity(id).ok()).collect();
        let has_direction = |entity: &&Entity| {
            entity.corners(draft.settings()).len() > 1 || matches!(entity, Entity::Marker(_) | Entity::SectionLine(_))
        };
        let standing = entities.iter().filter(|entity| entity.host().is_none()).count();
        let is_free = !ids.is_empty() && draft.are_free_to_move(ids);
        let solid_wall = self.selection.solid_wall(draft);
        let has_ridge = |entity: &&Entity| {
            let Entity::Roof(roof) = entity else { return false };
            let kind = draft.lot().roof_kind(&roof.kind).ok().filter(|kind| kind.plan == RoofPlan::Rectangle);
            let profile = |side: Side| kind.and_then(|kind| kind.profiles.get(&side));
            Side::ALL.into_iter().any(|side| profile(side) != profile(Side::Front))
        };
        let may_add = |entity: &&Entity| self.rules().is_none_or(|rules| rules.may_add(entity.entity_type()));
        Offers {
            delete: !self.withheld.delete,
            turn: is_free && !self.withheld.turn && (standing > 1 || entities.iter().any(has_direction)),
            duplicate: is_free && entities.iter().all(may_add),
            turn_ridge: !self.withheld.turn_ridge && entities.iter().any(has_ridge),
            select_house: self.selection.house(draft).len() > ids.len(),

            house_base: solid_wall.map(|(_, wall)| wall.base),
            group: draft.group_made_of(ids).map(|group| group.id),
            measure: self.measure_of_selection(draft),
        }
    }
}
