//! Making, changing and ending groups.

use crate::commands::Draft;
use crate::lot::json;
use crate::lot::{Entry, Error, Group, Id, Key, Labels, Result};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use tsify::Tsify;

/// A group, as `groups` lists it.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GroupInfo {
    /// No entity has the same.
    pub id: Id,
    /// At most 1,000 characters.
    pub name: String,
    /// The view leaves it out. It is still measured and exported.
    pub hidden: bool,
    /// The user cannot select or change it. A script still can.
    pub locked: bool,
    /// Its entities, in order of id. What is attached to them or rests on them goes with them.
    pub members: Vec<Id>,
    /// The other groups that change when it does.
    pub linked_to: Vec<Id>,
}

/// What `setGroup` may change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct GroupChange {
    /// At most 1,000 characters.
    #[serde(deserialize_with = "json::given", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Whether the view leaves it out.
    #[serde(deserialize_with = "json::given", skip_serializing_if = "Option::is_none")]
    pub hidden: Option<bool>,
    /// Whether the user is kept from selecting and changing it.
    #[serde(deserialize_with = "json::given", skip_serializing_if = "Option::is_none")]
    pub locked: Option<bool>,
    /// False ends its link, so that it changes by itself.
    #[serde(deserialize_with = "json::given", skip_serializing_if = "Option::is_none")]
    #[tsify(type = "false")]
    pub linked: Option<bool>,
}

impl Draft {
    /// In order of id.
    pub fn groups(&self) -> Vec<GroupInfo> {
        let mut members = self.lot.members_by_group();
        let describe = |group: &Group| GroupInfo {
            id: group.id,
            name: group.name.clone(),
            hidden: group.hidden,
            locked: group.locked,
            members: members.remove(&group.id).unwrap_or_default(),
            linked_to: self.linked_to(group).into_iter().map(|other| other.id).collect(),
        };
        self.lot.groups().map(describe).collect()
    }

    pub(super) fn linked_to(&self, group: &Group) -> Vec<&Group> {
        let family = |group: &Group| group.link.map(|link| link.family);
        let others = self.lot.groups().filter(|other| other.id != group.id);
        others.filter(|other| group.link.is_some() && family(other) == family(group)).collect()
    }

    /// The groups that have no member but these, each with its members.
    pub fn whole_groups_among(&self, ids: &BTreeSet<Id>) -> Vec<(&Group, Vec<Id>)> {
        let mut found = self.lot.members_by_group();
        found.retain(|_, members| !members.is_empty() && members.iter().all(|id| ids.contains(id)));
        found.into_iter().filter_map(|(id, members)| Some((self.lot.group(id).ok()?, members))).collect()
    }

    /// The group that these entities are all of, and all in.
    pub fn group_made_of(&self, ids: &[Id]) -> Option<&Group> {
        let group = self.lot.group_of(*ids.first()?)?;
        let all = self.with_dependants(&ids.iter().copied().collect());
        let members = self.lot.members_by_group().remove(&group.id)?;
        let own = self.with_dependants(&members.iter().copied().collect());
        (own == all).then_some(group)
    }

    /// They leave any group that they were in.
    pub(in crate::commands) fn group(&mut self, ids: &[Id], name: Option<String>) -> Result<Id> {
        if ids.is_empty() {
            return Err(Error::invalid("ids", "a group needs at least one entity"));
        }
        let name = name.unwrap_or_else(|| self.unused_group_name("Group", 1));
        let group = self.add_group(Group { name, ..Group::default() })?;
        ids.iter().try_for_each(|&id| self.put_in_group(id, Some(group), None))?;
        Ok(group)
    }

    /// With a number at its end, in place of any that is there.
    pub(super) fn unused_group_name(&self, like: &str, first: u32) -> String {
        const LONGEST_STEM: usize = 900;
        let stem: String = like.trim_end_matches(char::is_numeric).trim_end().chars().take(LONGEST_STEM).collect();
        let taken: BTreeSet<&String> = self.lot.groups().map(|group| &group.name).collect();
        (first..).map(|number| format!("{stem} {number}")).find(|name| !taken.contains(name)).unwrap_or_default()
    }

    /// Gives it a new id.
    pub(super) fn add_group(&mut self, group: Group) -> Result<Id> {
        let id = self.new_id();
        self.put_group(Group { id, ..group }).map(|()| id)
    }

    pub(super) fn put_group(&mut self, group: Group) -> Result<()> {
        group.check()?;
        self.write(Key::Group(group.id), Entry::Group(group));
        Ok(())
    }

    pub(super) fn put_in_group(&mut self, id: Id, group: Option<Id>, twin: Option<Id>) -> Result<()> {
        let (entity, labels) = self.copy_of(id)?;
        self.write(Key::Entity(id), Entry::Entity(entity, Labels { group, twin, ..labels }));
        Ok(())
    }

    pub(in crate::commands) fn set_group(&mut self, id: Id, change: GroupChange) -> Result<()> {
        let old = self.lot.group(id)?.clone();
        if change.linked == Some(true) && old.link.is_none() {
            return Err(Error::invalid("linked", "only a copy can be linked; make one with repeat"));
        }
        self.put_group(Group {
            id,
            name: change.name.unwrap_or(old.name),
            hidden: change.hidden.unwrap_or(old.hidden),
            locked: change.locked.unwrap_or(old.locked),
            link: old.link.filter(|_| change.linked != Some(false)),
        })
    }

    pub(in crate::commands) fn ungroup(&mut self, id: Id) -> Result<()> {
        self.lot.group(id)?;
        for member in self.lot.members_by_group().remove(&id).unwrap_or_default() {
            self.put_in_group(member, None, None)?;
        }
        self.set(Key::Group(id), None);
        Ok(())
    }

    /// After a duplicate: the copies of a whole group make a new one, and a copy of a part stays in the old.
    pub(in crate::commands) fn group_copies(&mut self) -> Result<()> {
        let copies: BTreeMap<Id, Id> = self.intent.origins.iter().map(|(&copy, origin)| (copy, origin.id)).collect();
        let originals: BTreeSet<Id> = copies.iter().flat_map(|(&copy, &original)| [copy, original]).collect();
        let whole = self.whole_groups_among(&self.with_dependants(&originals)).into_iter();
        let whole: Vec<(String, Vec<Id>)> = whole.map(|(group, members)| (group.name.clone(), members)).collect();
        for (name, members) in whole {
            let group = self.add_group(Group { name, ..Group::default() })?;
            for id in members.into_iter().filter(|id| copies.contains_key(id)) {
                self.put_in_group(id, Some(group), None)?;
            }
        }
        Ok(())
    }

    /// After every command: linked groups are made alike again, and a group goes with its last member.
    pub(in crate::commands) fn tend_groups(&mut self, mark: usize) -> Result<()> {
        if self.lot.groups().next().is_none() {
            return Ok(());
        }
        self.drop_spent_groups()?;
        self.keep_links(mark)
    }

    fn drop_spent_groups(&mut self) -> Result<()> {
        let members = self.lot.members_by_group();
        for (&id, _) in members.iter().filter(|(_, members)| members.is_empty()) {
            self.set(Key::Group(id), None);
        }
        let alone: Vec<Group> = self.lot.groups().filter(|group| self.linked_to(group).is_empty()).cloned().collect();
        for group in alone {
            for &id in &members[&group.id] {
                if self.lot.labelled(id)?.1.twin.is_some() {
                    self.put_in_group(id, Some(group.id), None)?;
                }
            }
            self.put_group(Group { link: None, ..group })?;
        }
        Ok(())
    }
}
