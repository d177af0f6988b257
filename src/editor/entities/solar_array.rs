//! The tool that fills a slope with solar panels, and takes single ones out.

use crate::commands::{Command, Draft};
use crate::construct::roof::RoofBody;
use crate::construct::{Hit, Surface};
use crate::editor::context::Context;
use crate::editor::editable::Editable;
use crate::editor::handles::Handle;
use crate::editor::proposal::{Cursor, Line, Proposal, Then};
use crate::editor::tools::{Action, Sight, Tool, ToolGroup};
use crate::editor::{Row, outline};
use crate::geometry::{Rect, plan};
use crate::lot::{Entity, Given, Id, Lot, Milli, Patchable, Placement, SolarArray, SolarArrayPatch};

impl Editable for SolarArray {
    fn tools(_lot: &Lot) -> Vec<Tool> {
        let hint = "Click a slope to fill it with panels, or a panel to take it out";
        let action = Action::new("solar-panels", propose, hint).seeing(Sight::Roofs);
        let rows = |_: &_| {
            let fields = [Self::WIDTH, Self::LENGTH, Self::WATTS, Self::SETBACK, Self::RIDGE_SETBACK, Self::MIN_ACCESS];
            fields.map(Row::of_spec).into()
        };
        vec![
            Tool::new("solar-panels", ToolGroup::Roofs, action)
                .making::<Self>(SolarArrayPatch::default())
                .with_rows(rows),
        ]
    }

    fn outline(&self, id: Id, draft: &Draft) -> Vec<Line> {
        outline::of_unbuilt(draft, id, self.width, self.length)
    }

    fn handles(&self, _id: Id, _draft: &Draft, _level: u8) -> Vec<Handle> {
        Vec::new()
    }
}

/// Takes out the panel that is hit, if one is.
pub fn removal(context: &Context, hit: &Hit) -> Option<Proposal> {
    let (id, index) = (hit.id?, SolarArray::panel_in(&hit.group)?);
    let panels = context.scene.panels.iter().find(|panels| panels.id == id)?;
    let mut proposal = Proposal {
        commands: vec![Command::RemovePanel { id, index }],
        cursor: Cursor::Pointer,
        ..Proposal::hint("Click to take this panel out")
    };
    proposal.doomed_area.add_polygon(&panels.all.iter().find(|panel| panel.index == index)?.outline_from_above());
    Some(proposal)
}

/// The array that is on a slope already.
fn array_on(context: &Context, roof: &RoofBody, face: u64) -> Option<Id> {
    let mut near = context.scene.panels.near(roof.bounds).into_iter();
    near.find(|panels| (panels.roof, panels.face) == (roof.id, face)).map(|panels| panels.id)
}

fn propose(context: &Context) -> Proposal {
    let Some(hit) = context.hit(&context.pointer).filter(|hit| hit.surface == Surface::Roof) else {
        return Proposal::default();
    };
    if let Some(proposal) = removal(context, &hit) {
        return proposal;
    }
    match context.entity_of(&hit) {
        Some(Entity::Building(_)) => {
            return Proposal::refused("a building's roof takes panels once it is made editable");
        }
        Some(Entity::Dormer(_)) => return Proposal::refused("a dormer takes no panels"),
        _ => {}
    }
    let roofs = context.scene.roofs.near(Rect::square(plan(hit.position()), 0.1));
    let Some((roof, face)) = roofs.into_iter().find(|roof| Some(roof.id) == hit.id).zip(hit.face) else {
        return Proposal::default();
    };
    let warning =
        context.scene.settings.place.is_none().then_some("shade is not counted until the lot has coordinates");
    if let Some(id) = array_on(context, roof, face) {
        let (chosen, anew) = (context.settings.spec_of::<SolarArray>(), Some(Vec::new()));
        let fields = SolarArray::layered(chosen.fields, SolarArrayPatch { material: None, ..SolarArray::defaults() });
        // It is not previewed, since that would put back a panel that has just been taken out.
        return Proposal {
            commands: vec![Command::update::<SolarArray>(id, SolarArrayPatch { panels: anew, ..fields })],
            cursor: Cursor::Pointer,
            ..Proposal::hint("Click to fill this slope again")
        };
    }
    // The same point wherever the pointer is, so that the slope is filled only once for the preview.
    let pieces = roof.kept.iter().filter(|slope| slope.face == face);
    let Some(largest) = pieces.max_by_key(|slope| Milli::new(slope.region.area())) else { return Proposal::default() };
    let mut spec = context.settings.spec_of::<SolarArray>();
    let axes = context.entity_of(&hit).map(Entity::frame);
    spec.fields.host = Some(roof.id);
    spec.fields.offset = axes.map(|axes| axes.local(largest.region.inner_point()).into());
    let command = Command::add::<SolarArray>(Given { placement: Placement::default(), ..spec });
    Proposal { then: Then::Stay, warning, ..Proposal::placing(command, "Click to fill this slope") }
}
