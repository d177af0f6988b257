//! Turning and copying the selection with a key or a button.

use super::Editor;
use crate::commands::{Command, Document, Repeating};
use crate::geometry::{Rect, V2};
use crate::lot::{Code, Entity, Error, Id, LotObject, Milli, Mount, Patchable};

impl Editor {
    pub(super) fn turn_selection(&mut self, document: &mut Document, degrees: Milli) {
        let ids = self.selection.ids.clone();
        if self.selection.is_one_object(document) {
            return self.turn_object(document, ids[0], degrees);
        }
        let pivot = document.pivot_of(&ids, self.ruler.grid(document.settings()).step);
        let about = pivot.ok().flatten().map(Into::into);
        self.apply(document, vec![Command::Rotate { ids, degrees, about, together: true }]);
    }

    /// It moves out from a wall that it would swing into.
    fn turn_object(&mut self, document: &mut Document, id: Id, degrees: Milli) {
        let Some(object) = document.object(id) else { return };
        if document.lot().object_kind(&object.kind).is_ok_and(|kind| kind.mount == Mount::Wall) {
            return self.refuse("it hangs on its wall. Drag it to another wall to turn it");
        }
        let turned = LotObject { yaw: (object.yaw + degrees).as_bearing(), ..object.clone() };
        let Some(turned) = document.vacancy_for_turned(id, &turned) else {
            return self.refuse("there is no room to turn it here");
        };
        self.apply(document, vec![Command::update::<LotObject>(id, turned.to_patch())]);
    }

    /// The copy goes beside the original, on the first side where it may. Only small things may overlap it.
    pub(super) fn duplicate(&mut self, document: &mut Document, is_linked: bool) {
        let ids = self.selection.ids.clone();
        let tile = self.ruler.grid(document.settings()).spacing();
        if ids.is_empty() {
            return;
        }
        if self.selection.is_one_object(document) && !is_linked {
            return self.duplicate_object(document, ids[0]);
        }
        let entities: Vec<&Entity> = ids.iter().filter_map(|&id| document.lot().entity(id).ok()).collect();
        let is_shell = |entity: &&Entity| matches!(entity, Entity::Wall(_) | Entity::Building(_));
        let is_house = entities.iter().any(is_shell) && (ids.len() > 1 || document.wall(ids[0]).is_none());
        let drawn = document.shown_scene().bounds(&|part| part.owner.is_some_and(|id| ids.contains(&id))).plan();
        let footprint = Rect::around(entities.iter().flat_map(|entity| entity.corners(document.settings())));
        let mut strides = Vec::new();
        for bounds in [drawn, footprint].into_iter().filter(|bounds| !bounds.is_empty()) {
            strides.push((bounds.size() / tile + 0.25).ceil() * tile);
        }
        if !is_house {
            strides.push(V2::splat(tile));
        }
        let sides = [V2::X, V2::Y, V2::NEG_X, V2::NEG_Y];
        for by in strides.into_iter().flat_map(|stride| sides.map(|side| side * stride)) {
            let copy = if is_linked {
                Command::Repeat(Repeating {
                    ids: ids.clone(),
                    count: 1,
                    by: Some(by.into()),
                    linked: true,
                    ..Repeating::default()
                })
            } else {
                Command::Duplicate { ids: ids.clone(), by: by.into(), together: true }
            };
            if let Some(made) = self.apply(document, vec![copy]) {
                (self.awaited, self.notice) = (made, None);
                return;
            }
        }
        if is_house && self.notice.as_ref().is_some_and(|error| error.code == Code::OutsideLot) {
            let reason = "there is no room beside it for a copy. Move it aside, or make the lot larger in the menu";
            self.notice = Some(Error::new(Code::OutsideLot, reason));
        }
    }

    fn duplicate_object(&mut self, document: &mut Document, id: Id) {
        let Some(by) = document.vacancy_beside(id) else {
            return self.refuse("there is no room beside it for a copy. Use the eyedropper to place one elsewhere");
        };
        if let Some(made) =
            self.apply(document, vec![Command::Duplicate { ids: vec![id], by: by.into(), together: true }])
        {
            (self.awaited, self.notice) = (made, None);
        }
    }

    pub(super) fn refuse(&mut self, reason: &'static str) {
        self.notice = Some(Error::new(Code::DoesNotFit, reason));
    }
}
