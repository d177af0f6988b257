//! Reflecting entities where they are.

use super::Besides;
use super::placing::Placing;
use super::taking::{Taken, part_along};
use crate::commands::Draft;
use crate::commands::furnishing::is_over;
use crate::commands::motion::Motion;
use crate::commands::transform::lines_along;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Segment, V2};
use crate::lot::{Entity, Entry, Error, FARTHEST, Group, Id, Key, Labels, Lot, Result, Wall};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use tsify::Tsify;

/// What to reflect, and in which line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Mirroring {
    /// The entities.
    #[tsify(type = "readonly Id[]")]
    pub ids: Vec<Id>,
    /// A point of the line. It is not rounded, since the middle of a house may lie between two millimetres.
    #[tsify(type = "Point")]
    pub from: [f64; 2],
    /// Another.
    #[tsify(type = "Point")]
    pub to: [f64; 2],
    /// As for a move.
    #[serde(default)]
    #[tsify(optional)]
    pub together: bool,
}

impl Mirroring {
    fn motion(&self) -> Result<Motion> {
        for (field, point) in [("from", self.from), ("to", self.to)] {
            point.into_iter().try_for_each(|value| Error::unless_within(field, value, [-FARTHEST, FARTHEST]))?;
        }
        let line = Segment::new(V2::from(self.from), V2::from(self.to));
        if line.length() < TOUCH {
            return Err(Error::invalid("to", "the line needs two points that differ"));
        }
        Ok(Motion::reflection(line))
    }
}

impl Draft {
    pub(in crate::commands) fn mirror(&mut self, given: &Mirroring) -> Result<()> {
        let motion = given.motion()?;
        self.check_free_to_move(&given.ids)?;
        let follows = |id: &Id| self.lot.entity(*id).is_ok_and(Entity::follows_building);
        let followers = self.with_company(&given.ids).into_iter().filter(follows);
        let ids: Vec<Id> = given.ids.iter().copied().chain(followers).collect();
        let Taken { clip, party, .. } = self.take(&ids, given.together, Besides::default(), &|_| true)?;

        let walls = self.walls_of(&party);
        self.intent.departed.extend(party.walls_of_its_rooms());
        let to_replace = lines_along(self.stretches_to_replace(&party), &walls);
        let lacking = self.lacking_lines(&party);
        let mut own_labels = BTreeMap::new();
        for &id in &clip.ids {
            own_labels.insert(id, self.copy_of(id)?.1);
        }
        let linked: Vec<Group> =
            self.whole_groups_among(&clip.ids).into_iter().map(|(group, _)| group.clone()).collect();

        self.lift_floors(&clip);
        let targets = clip.ids.iter().map(|&id| (id, id)).collect();
        self.place_entities(&mut Placing { clip: &clip, motion, targets, labels: &|id| own_labels[&id].clone() })?;
        for (id, line) in to_replace {
            self.fill_with(&part_along(&walls[&id], line))?;
        }
        for (id, line) in lacking {
            let mut image = Entity::Wall(part_along(&walls[&id], line));
            motion.apply(&mut image);
            image.mirror(&self.lot);
            image.as_wall().map_or(Ok(()), |wall| self.fill_with(wall))?;
        }
        self.place_floors(&clip, motion)?;
        for group in linked {
            self.write(
                Key::Group(group.id),
                Entry::Group(Group { link: group.link.map(|link| motion.link(link)), ..group }),
            );
        }
        self.keep_riders_on_hosts(&clip.lot, &clip.ids)?;
        self.drop_unused_mirror_images(&clip.lot);
        Ok(())
    }

    /// Builds the parts of a wall where none stands yet, with its paint.
    fn fill_with(&mut self, wall: &Wall) -> Result<()> {
        for span in self.gaps_along(wall, wall.line()) {
            self.put_new(Entity::Wall(wall.part(span)), Labels::default())?;
        }
        Ok(())
    }

    /// A lamp that is mirrored without its table stays on that, if it is still over it.
    fn keep_riders_on_hosts(&mut self, before: &Lot, ids: &BTreeSet<Id>) -> Result<()> {
        for (id, was) in before.entities().filter_map(|(id, entity)| Some((id, entity.as_object()?))) {
            let Some(on) = was.on.filter(|on| !ids.contains(on)) else { continue };
            if self.object(id).zip(self.object(on)).is_some_and(|(rider, host)| is_over(rider, host)) {
                self.edit_object(id, |rider| (rider.on, rider.shelf) = (was.on, was.shelf))?;
            }
        }
        Ok(())
    }

    /// So that mirroring twice leaves nothing behind.
    fn drop_unused_mirror_images(&mut self, before: &Lot) {
        for kind in before.roof_kinds().filter(|kind| kind.is_mirror_image()) {
            let is_used = |entity: &Entity| matches!(entity, Entity::Roof(roof) if roof.kind == kind.name);
            if self.ids_where(is_used).is_empty() {
                self.set(Key::RoofKind(kind.name.clone()), None);
            }
        }
    }
}
