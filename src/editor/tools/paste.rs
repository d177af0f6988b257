//! Placing what has been copied.

use super::rooftop::Start;
use super::{Action, Tool};
use crate::commands::{Clip, Command, Pasting};
use crate::editor::context::{Aim, Context};
use crate::editor::proposal::Proposal;
use crate::geometry::{Frame, Rect, V2, lift, plan};
use crate::lot::{Milli, Result, Storey};
use std::rc::Rc;

/// A clip in the user's hand, with what placing it needs to know.
pub struct HeldClip {
    text: Rc<str>,
    anchor: V2,
    /// The box round its walls and decks, from its anchor.
    extent: Rect,
    storey: Storey,
    /// How far its floor was raised off the ground.
    clearance: Milli,
    is_attached: bool,
    is_roof: bool,
}

impl HeldClip {
    pub fn read(text: String) -> Result<Self> {
        let clip = Clip::read(&text)?;
        let storey = clip.storey();
        let anchor = clip.anchor();
        let corners = clip.floor_corners();
        let clearance = if corners.is_empty() { Milli::ZERO } else { storey.base - clip.ground };
        Ok(Self {
            text: text.into(),
            anchor,
            extent: Rect::around(corners.into_iter().map(|corner| corner - anchor)),
            storey,
            clearance,
            is_attached: clip.is_attached(),
            is_roof: clip.is_roof(),
        })
    }
}

/// It is in no tool bar, since it has nothing to place until something is pasted.
pub fn tool() -> Tool {
    let hint = "Click to place it. Comma and full stop turn it, and Escape puts it away";
    Tool::new("paste", None, Action::new("paste", propose, hint).holding())
}

fn propose(context: &Context) -> Proposal {
    let (Some(clip), pointer) = (context.clip, &context.pointer) else { return Proposal::default() };
    let pasting = |at: V2, Storey { level, base }: Storey| {
        let text = clip.text.clone();
        let by = (at - clip.anchor).into();
        let degrees = context.gesture.yaw;
        Proposal::placing(Command::Paste(Pasting { text, by, degrees, level: Some(level), base: Some(base) }), "")
    };
    if clip.is_attached {
        let hit = context.hit(pointer).filter(|hit| hit.id.is_some());
        return hit.map_or_else(
            || Proposal::hint("Point at the wall or the roof that it goes in"),
            |hit| pasting(plan(hit.position()), Storey { level: hit.level, ..clip.storey }),
        );
    }
    let aim = if clip.is_roof { Start::of(context).aim } else { context.aim_to_build(pointer) };
    let at = context.corner(aim.point, aim.storey.level, pointer);
    let is_on_bare_ground = context.built_base(at, aim.storey.level).is_none();
    let base = if is_on_bare_ground { aim.storey.base + clip.clearance } else { aim.storey.base };
    // A porch or a room takes the floor of a house that it is put against.
    let outline = Frame::new(at, context.gesture.yaw.get()).ring(clip.extent);
    let alone = Aim { storey: Storey { base, ..aim.storey }, ..aim };
    let base = if clip.extent.is_empty() { base } else { context.storey_touching(&alone, &outline).base };
    // A house with a basement is held by its ground floor.
    let level = if clip.storey.level == 0 { aim.storey.level.saturating_sub(1) } else { aim.storey.level };
    Proposal { dots: vec![lift(at, aim.floor)], ..pasting(at, Storey { level, base }) }
}
