//! What rests on an object goes with it, and so do the chairs at a table.

use super::{Draft, Origin};
use crate::commands::furnishing::is_over;
use crate::lot::{Entity, Id, Key, Labels, LotObject, Result};
use std::collections::{BTreeMap, BTreeSet};

/// An object as it was, or its original as that is.
struct Host {
    id: Id,
    was: LotObject,
    /// The id of its original, if it is a copy.
    original: Option<Id>,
}

/// An object that keeps its place on or at another. Within that it keeps its share, and outside it its distance.
fn carried(object: &LotObject, was: &LotObject, now: &LotObject) -> LotObject {
    let (local, half) = (was.frame().local(object.at.get()), was.rect().max);
    let within = local.clamp(-half, half);
    let at = now.frame().place(within * now.rect().max / half + local - within);
    LotObject { at: at.into(), yaw: object.yaw + now.yaw - was.yaw, level: now.level, ..object.clone() }
}

impl Draft {
    pub(super) fn carry_on_objects(&mut self, mark: usize, origins: &BTreeMap<Id, Origin>) -> Result<()> {
        let mut hosts = Vec::new();
        let mut written = BTreeSet::new();
        let mut copies = BTreeMap::new();
        for (key, [before, _]) in &self.diff_since(mark).0 {
            let Some(id) = key.id() else { continue };
            let original = origins.get(&id).map(|origin| origin.id).filter(|&original| original != id);
            let was = before.as_ref().and_then(|entry| entry.entity()?.as_object()).or_else(|| self.object(original?));
            written.insert(id);
            copies.extend(original.map(|original| (original, id)));
            hosts.extend(was.map(|was| Host { id, was: was.clone(), original }));
        }
        let changed: Vec<Id> = hosts.iter().map(|host| host.id).collect();
        for host in hosts.iter().filter(|host| host.original.is_some()) {
            self.edit_object(host.id, |copy| {
                copy.on = copy.on.map(|on| copies.get(&on).copied().unwrap_or(on));
                // No two plants are alike.
                copy.seed = None;
            })?;
        }
        while let Some(host) = hosts.pop() {
            let more = match host.original {
                Some(original) => self.copy_riders(&host, original, &copies)?,
                None => self.move_riders(&host, &mut written),
            };
            hosts.extend(more);
        }
        changed.into_iter().try_for_each(|id| self.drop_if_off_host(id))
    }

    /// Returns the copies, which may have riders of their own.
    fn copy_riders(&mut self, host: &Host, original: Id, copies: &BTreeMap<Id, Id>) -> Result<Vec<Host>> {
        let Some(now) = self.object(host.id).cloned() else { return Ok(Vec::new()) };
        let mut made = Vec::new();
        for (id, rider) in self.riders_of(original, &host.was).into_iter().filter(|(id, _)| !copies.contains_key(id)) {
            let copy = LotObject { on: Some(host.id), seed: None, ..carried(&rider, &host.was, &now) };
            let (own, of_host) = (self.lot.labelled(id)?.1, self.lot.labelled(host.id)?.1);
            let labels = Labels { group: own.group.and(of_host.group), twin: None, ..own.clone() };
            made.push(Host { id: self.put_new(Entity::LotObject(copy), labels)?, was: rider, original: Some(id) });
        }
        Ok(made)
    }

    /// Returns those that it has moved or removed. What has been `written` already is not moved again.
    fn move_riders(&mut self, Host { id, was, .. }: &Host, written: &mut BTreeSet<Id>) -> Vec<Host> {
        let now = self.object(*id).cloned();
        let placing = |object: &LotObject| (object.at, object.yaw, object.size, object.level);
        if now.as_ref().is_some_and(|now| placing(now) == placing(was)) {
            return Vec::new();
        }
        let mut followers = self.riders_of(*id, was);
        if now.is_some() {
            followers.extend(self.chairs_at(was));
            followers.retain(|(id, _)| written.insert(*id));
        }
        for (id, follower) in &followers {
            let Some(now) = &now else {
                self.set(Key::Entity(*id), None);
                continue;
            };
            let moved = carried(follower, was, now);
            // One that would be off the lot is left behind, on the floor.
            if !self.attempt(|draft| draft.edit_object(*id, |object| *object = moved)) {
                self.attempt(|draft| draft.drop_if_off_host(*id));
            }
        }
        followers.into_iter().map(|(id, was)| Host { id, was, original: None }).collect()
    }

    /// What has been moved off its host stands on the floor.
    fn drop_if_off_host(&mut self, id: Id) -> Result<()> {
        let Some((object, on)) = self.object(id).and_then(|object| Some((object, object.on?))) else { return Ok(()) };
        if self.object(on).is_some_and(|host| host.level == object.level && is_over(object, host)) {
            return Ok(());
        }
        self.edit_object(id, |object| object.on = None)
    }
}
