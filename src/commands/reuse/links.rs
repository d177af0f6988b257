//! Linked groups. When an edit changes one, the others are made again from it, and their entities keep their ids.

use super::Besides;
use super::placing::Placing;
use super::taking::Taken;
use crate::commands::Draft;
use crate::commands::motion::Motion;
use crate::construct::area_of;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Rect, Segment, V2, heading};
use crate::lot::{Diff, Entity, Entry, Error, Group, Id, Key, Labels, Link, Milli, Result, Storey, phrase};
use std::collections::{BTreeMap, BTreeSet};

/// The points that say where an entity stands. An auto roof's are left out, since carrying moves them about.
fn landmarks(entity: &Entity) -> Vec<V2> {
    if matches!(entity, Entity::AutoRoof(_)) {
        return Vec::new();
    }
    let mut entity = entity.clone();
    let pose = entity.pose();
    let mut points: Vec<V2> = pose.points.iter().map(|point| point.get()).collect();
    points.extend(points.first().zip(pose.yaw).map(|(&anchor, yaw)| anchor + heading(yaw.get())));
    points
}

/// The one move that takes each of some entities from how it was to how it is, if there is one.
fn rigid_motion(pairs: &[[&Entity; 2]]) -> Option<Motion> {
    let before: Vec<V2> = pairs.iter().flat_map(|[was, _]| landmarks(was)).collect();
    let after: Vec<V2> = pairs.iter().flat_map(|[_, now]| landmarks(now)).collect();
    if before.len() != after.len() {
        return None;
    }
    // The first landmark and the one furthest from it fix the move in plan.
    let far = (0..before.len()).max_by_key(|&index| Milli::new(before[index].distance(before[0])))?;
    let frame_of = |points: &[V2]| Segment::new(points[0], points[far]).frame();
    let in_plan = Motion::between(frame_of(&before), frame_of(&after));
    let is_rigid = before.iter().zip(&after).all(|(&was, &now)| in_plan.point(was).distance(now) < 4.0 * TOUCH);

    let with_base: Vec<&[&Entity; 2]> = pairs.iter().filter(|[was, _]| was.has_base()).collect();
    let [lead_was, lead_now] =
        with_base.first().copied().or_else(|| pairs.iter().find(|[was, _]| was.storey().is_some()))?;
    let motion = in_plan.climbing(lead_was.storey()?, lead_now.storey()?);
    let climbs_alike =
        with_base.iter().all(|[was, now]| was.storey().map(|storey| motion.storey(storey)) == now.storey());
    let has_moved = before != after || lead_was.storey() != lead_now.storey();
    (is_rigid && climbs_alike && has_moved).then_some(motion)
}

fn names_group(entry: &Entry, group: Id) -> bool {
    matches!(entry, Entry::Entity(_, labels) if labels.group == Some(group))
}

impl Draft {
    /// Returns the entities of the copies.
    pub(super) fn add_linked_copies(&mut self, ids: &[Id], motions: &[Motion]) -> Result<Vec<Id>> {
        let id = match self.group_made_of(ids) {
            Some(group) => group.id,
            None => self.group(ids, None)?,
        };
        let (group, taken) = (self.lot.group(id)?.clone(), self.adopt(id)?);
        let Storey { level, base } = taken.clip.storey();
        let first = Link {
            family: self.new_id(),
            at: taken.clip.anchor().into(),
            yaw: Milli::ZERO,
            mirrored: false,
            level,
            base,
        };
        let link = group.link.unwrap_or(first);
        self.put_group(Group { link: Some(link), ..group.clone() })?;
        let own_labels = self.labels_of(&taken)?;
        let mut made = Vec::new();
        for &motion in motions {
            let name = self.unused_group_name(&group.name, 2);
            let copy = self.add_group(Group { link: Some(motion.link(link)), name, ..Group::default() })?;
            let labels = |id: Id| Labels { group: Some(copy), ..own_labels[&id].clone() };
            // Through the links, as later changes will go, so that those move nothing by a rounding.
            let motion = Motion::between_links(&link, &motion.link(link));
            made.extend(self.place_new(Placing {
                clip: &taken.clip,
                motion,
                targets: BTreeMap::new(),
                labels: &labels,
            })?);
        }
        Ok(made)
    }

    fn labels_of(&self, taken: &Taken) -> Result<BTreeMap<Id, Labels>> {
        taken.clip.ids.iter().map(|&id| Ok((id, self.copy_of(id)?.1))).collect()
    }

    /// A group with all that stands in its rooms, unless that is in another group.
    fn take_group(&self, group: Id) -> Result<Taken> {
        let members = self.lot.members_by_group().remove(&group).unwrap_or_default();
        self.take(&members, true, Besides::default(), &|id| self.lot.group_of(id).is_none())
    }

    /// Makes all of that its members, each with a twin of its own.
    fn adopt(&mut self, group: Id) -> Result<Taken> {
        let taken = self.take_group(group)?;
        let mut twins = BTreeSet::new();
        for &id in &taken.clip.ids {
            let labels = self.lot.labelled(id)?.1;
            let own = labels.twin.filter(|&twin| labels.group == Some(group) && twins.insert(twin));
            let twin = own.unwrap_or_else(|| self.new_id());
            self.put_in_group(id, Some(group), Some(twin))?;
        }
        Ok(taken)
    }

    /// If an edit has changed several of a family in different ways, the first of them counts.
    pub(super) fn keep_links(&mut self, mark: usize) -> Result<()> {
        let linked: Vec<(Id, Link)> = self.lot.groups().filter_map(|group| Some((group.id, group.link?))).collect();
        if linked.is_empty() {
            return Ok(());
        }
        let (diff, members) = (self.diff_since(mark), self.lot.members_by_group());
        // The command has seen to those whose links it wrote.
        let link_in = |entry: Option<&Entry>| if let Some(Entry::Group(group)) = entry { group.link } else { None };
        let is_seen_to = |id: Id| {
            diff.0.get(&Key::Group(id)).is_some_and(|[old, new]| link_in(old.as_deref()) != link_in(new.as_deref()))
        };
        let has_new_links = linked.iter().any(|&(id, _)| is_seen_to(id));
        let mut sources: BTreeMap<Id, Id> = BTreeMap::new();
        for (id, link) in linked.into_iter().filter(|&(id, _)| !is_seen_to(id)) {
            let motion = self.motion_of_whole(&members[&id], &diff);
            if let Some(motion) = motion {
                self.put_group(Group { link: Some(motion.link(link)), ..self.lot.group(id)?.clone() })?;
            }
            let is_touched = diff.entries().any(|entry| names_group(entry, id));
            // One thing alone may have been resized as its middle moved.
            let has_changed = match motion {
                Some(_) => members[&id].len() == 1,
                None => is_touched || (!has_new_links && self.is_added_to(id, &members[&id], &diff)?),
            };
            if has_changed {
                sources.entry(link.family).or_insert(id);
            }
        }
        sources.into_values().try_for_each(|source| self.spread_from(source))
    }

    fn motion_of_whole(&self, members: &[Id], diff: &Diff) -> Option<Motion> {
        let pair = |&id: &Id| {
            let now = self.lot.entity(id).ok()?;
            let was = diff.0.get(&Key::Entity(id)).map_or(Some(now), |[was, _]| was.as_ref()?.entity())?;
            Some([was, now])
        };
        rigid_motion(&members.iter().map(pair).collect::<Option<Vec<_>>>()?)
    }

    /// Whether an edit has put something new in a group's rooms or walls, or has changed those rooms' floors.
    fn is_added_to(&self, group: Id, members: &[Id], diff: &Diff) -> Result<bool> {
        let bounds = members.iter().fold(Rect::EMPTY, |all, &id| all.union(self.built().reach_of(id)));
        let entries = diff.0.iter().flat_map(|(key, sides)| sides.iter().flatten().map(move |entry| (key, entry)));
        let near: Vec<_> =
            entries.filter(|(_, entry)| area_of(entry, &self.lot).is_some_and(|area| area.touches(&bounds))).collect();
        if near.is_empty() {
            return Ok(false);
        }
        let Taken { clip, floors, party } = self.take_group(group)?;
        let decks = party.decks.iter().map(|deck| (deck.storey, &deck.region));
        let own: Vec<_> = floors.iter().map(|(storey, region)| (*storey, region)).chain(decks).collect();
        Ok(near.into_iter().any(|(key, entry)| match entry.as_ref() {
            Entry::Room(mark) => {
                own.iter().any(|(storey, region)| *storey == mark.storey() && region.contains(mark.at.get()))
            }
            Entry::Floor(patch) => {
                own.iter().any(|(storey, region)| *storey == patch.storey() && region.overlaps(&patch.region()))
            }
            _ => key.id().is_some_and(|id| clip.ids.contains(&id)),
        }))
    }

    fn spread_from(&mut self, source: Id) -> Result<()> {
        let (taken, group) = (self.adopt(source)?, self.lot.group(source)?.clone());
        let own_labels = self.labels_of(&taken)?;
        let by_twin: BTreeMap<Option<Id>, Id> = own_labels.iter().map(|(&id, labels)| (labels.twin, id)).collect();
        for other in self.linked_to(&group).into_iter().cloned().collect::<Vec<_>>() {
            let (Some(from), Some(to)) = (group.link, other.link) else { continue };
            let former = self.take_group(other.id)?;
            self.lift_floors(&former.clip);

            // Each member keeps its id if it still has a twin in the source, and goes if it has none.
            let mut targets = BTreeMap::new();
            for id in self.lot.members_by_group().remove(&other.id).unwrap_or_default() {
                let Ok((_, labels)) = self.lot.labelled(id) else { continue };
                match by_twin.get(&labels.twin) {
                    Some(&original) if !targets.contains_key(&original) => {
                        targets.insert(original, id);
                    }
                    _ => self.set(Key::Entity(id), None),
                }
            }

            let motion = Motion::between_links(&from, &to);
            let labels = |id: Id| Labels { group: Some(other.id), ..own_labels[&id].clone() };
            let in_copy = |error: Error| error.within(phrase!("in a linked copy, {reason}"));
            let mut placing = Placing { clip: &taken.clip, motion, targets, labels: &labels };
            self.place_entities(&mut placing).map_err(in_copy)?;
            self.place_floors(&taken.clip, motion).map_err(in_copy)?;
            self.remove_orphans(&former)?;
        }
        Ok(())
    }

    /// What was attached to a member that has gone, and was in no group itself.
    fn remove_orphans(&mut self, former: &Taken) -> Result<()> {
        let is_orphan = |id: &Id| {
            self.lot.entity(*id).is_ok_and(|entity| entity.host().is_some_and(|host| self.lot.entity(host).is_err()))
        };
        let orphans: Vec<Id> = former.clip.ids.iter().copied().filter(is_orphan).collect();
        self.remove(&orphans)
    }
}
