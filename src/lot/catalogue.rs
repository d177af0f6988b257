//! The kinds and styles that a lot can use: the built-in ones, and its own.

use super::roof_kind::RESERVED_KINDS;
use super::style::RESERVED_STYLES;
use super::{Entry, Error, Key, Lot, ObjectKind, Result, RoofKind, Style, phrase};
use std::sync::Arc;

impl Lot {
    /// The kinds and styles that the lot defines itself.
    pub(super) fn catalogue(&self) -> impl Iterator<Item = &Entry> {
        self.entries.range(..Key::Entity(0)).map(|(_, entry)| entry.as_ref())
    }

    /// The built-in kinds, and then the lot's own in order of name. One of its own hides a newer built-in one.
    pub fn roof_kinds(&self) -> impl Iterator<Item = &RoofKind> {
        let defined =
            || self.catalogue().filter_map(|entry| if let Entry::RoofKind(kind) = entry { Some(kind) } else { None });
        let (first, newer) = RoofKind::built_in().split_at(RESERVED_KINDS);
        let newer = newer.iter().filter(move |kind| defined().all(|own| own.name != kind.name));
        first.iter().chain(newer).chain(defined())
    }

    /// A built-in kind or one of the lot's own. An unknown name is an error in the field `kind`.
    pub fn roof_kind(&self, name: &str) -> Result<&RoofKind> {
        let names = || self.roof_kinds().map(|kind| kind.name.as_str());
        self.roof_kinds().find(|kind| kind.name == name).ok_or_else(|| Error::unknown("kind", name, names()))
    }

    /// The built-in styles, and then the lot's own in order of name. One of its own hides a newer built-in one.
    pub fn styles(&self) -> impl Iterator<Item = &Style> {
        let defined =
            || self.catalogue().filter_map(|entry| if let Entry::Style(style) = entry { Some(style) } else { None });
        let (first, newer) = Style::built_in().split_at(RESERVED_STYLES);
        let newer = newer.iter().filter(move |style| defined().all(|own| own.name != style.name));
        first.iter().chain(newer).chain(defined())
    }

    /// A built-in style or one of the lot's own. An unknown name is an error in the field `style`.
    pub fn style(&self, name: &str) -> Result<&Style> {
        let names = || self.styles().map(|style| style.name.as_str());
        self.styles().find(|style| style.name == name).ok_or_else(|| Error::unknown("style", name, names()))
    }

    /// The built-in kinds of object, and then the lot's own in order of name. One of its own hides a built-in one.
    pub fn object_kinds(&self) -> impl Iterator<Item = &Arc<ObjectKind>> {
        let is_shown = |kind: &&Arc<ObjectKind>| self.own_object_kind(&kind.name).is_none();
        ObjectKind::built_in().iter().filter(is_shown).chain(self.catalogue().filter_map(Entry::object_kind))
    }

    fn own_object_kind(&self, name: &str) -> Option<&Arc<ObjectKind>> {
        self.entry(&Key::ObjectKind(name.into()))?.object_kind()
    }

    /// A built-in kind or one of the lot's own. An unknown name is an error in the field `kind`.
    pub fn object_kind(&self, name: &str) -> Result<&Arc<ObjectKind>> {
        let found = self.own_object_kind(name).or_else(|| ObjectKind::built_in_named(name));
        found.ok_or_else(|| {
            Error::invalid(
                "kind",
                phrase!("there is no kind of object called \"{name}\"; objectKinds() lists them", name),
            )
        })
    }
}
