//! Painting whatever is under the pointer, and picking its material up.

use super::{Action, Tool, ToolGroup, ToolOptions};
use super::{floor, object};
use crate::commands::{Command, WallPainting};
use crate::construct::wall::Piece;
use crate::construct::{Hit, Surface};
use crate::editor::context::Context;
use crate::editor::proposal::{Cursor, Line, Proposal, Then};
use crate::editor::{Row, outline};
use crate::geometry::{Curve, PickByNumber, Rect, plan};
use crate::lot::{Control, Entity, Hand, Material};

pub const PAINT: Action =
    Action::new("paint", propose, "Click a surface to paint it. Shift for the whole room, outside or roof");
pub const EYEDROPPER: Action =
    Action::new("eyedropper", pick_up, "Click a surface to pick up its material, or a piece to place another");

pub fn tools() -> Vec<Tool> {
    let paint = Tool::new("paint", ToolGroup::Paint, PAINT).with_rows(|_| {
        let palette = ToolOptions::MATERIAL.control(Control::WallPalette);
        Row::of_fields(&[ToolOptions::FILL.label("Whole room, outside or roof"), ToolOptions::ONE_STOREY, palette])
    });
    vec![paint, floor::tool("floor", ToolGroup::Paint), Tool::new("eyedropper", ToolGroup::Paint, EYEDROPPER)]
}

pub fn pick_up(context: &Context) -> Proposal {
    let hit = context.hit(&context.pointer).filter(|hit| hit.surface != Surface::Ground);
    let Some(hit) = hit else { return Proposal::default() };
    let (then, hint) = match context.entity_of(&hit).and_then(Entity::as_object) {
        Some(object) if !context.pointer.modifiers.more => (
            Then::PickUpObject(object::like(object).into()),
            "Click to place another like it. Shift picks up its material",
        ),
        _ => (Then::PickUp(hit.material, hit.surface), ""),
    };
    Proposal { then, cursor: Cursor::Pointer, ..Proposal::hint(hint) }
}

pub fn propose(context: &Context) -> Proposal {
    let Some(hit) = context.hit(&context.pointer) else { return Proposal::default() };
    let material = context.options.material;
    let lines = face_in_plan(context, &hit).into_iter().collect();
    let fill = context.fills() || (context.options.one_storey && hit.surface == Surface::Wall);
    let has_groups = context.entity_of(&hit).is_some_and(|entity| entity.group_paint().is_some());
    let command = match (hit.surface, hit.id) {
        (Surface::Floor, None) if hit.group == "floor" => return floor::propose(context),
        (Surface::Wall | Surface::Floor | Surface::Opening, Some(_))
            if matches!(context.entity_of(&hit), Some(Entity::Bay(_))) =>
        {
            return Proposal::hint("A bay window is painted like its wall");
        }
        (Surface::Wall, Some(id)) if hit.group != "wall-step" => wall_painting(context, &hit, material, fill)
            .map_or(Command::Paint { id, group: None, material }, Command::PaintWall),
        (Surface::Roof, Some(_)) if matches!(context.entity_of(&hit), Some(Entity::Dormer(_))) => {
            return Proposal::hint("A dormer is covered like its roof");
        }
        (Surface::Floor | Surface::Opening, Some(_))
            if matches!(context.entity_of(&hit), Some(Entity::Building(_))) =>
        {
            return Proposal::default();
        }
        (_, Some(id)) => Command::Paint { id, group: (has_groups && !fill).then_some(hit.group), material },
        _ => return Proposal::default(),
    };
    Proposal { lines, ..Proposal::of(command, "") }
}

/// A plan shows no upright face, so a line stands for it.
fn face_in_plan(context: &Context, hit: &Hit) -> Option<Line> {
    let point = plan(hit.position());
    let is_hit = |piece: &Piece| Some(piece.owner) == hit.id && piece.storey.level == hit.level;
    if !context.pointer.optics.is_flat || hit.surface != Surface::Wall {
        return None;
    }
    let piece = context.draft.nearest_piece(point, &is_hit)?;
    let face = piece.curve.shifted(Hand::of(piece.curve.across(point)).sign() * piece.half_width);
    Some(Line::open(outline::at_height(&face.corners(), hit.point[1])))
}

/// Names the face by a point beside the middle of its stretch, so that it is one command wherever it is pointed at.
fn wall_painting(context: &Context, hit: &Hit, material: Material, fill: bool) -> Option<WallPainting> {
    let (point, id) = (plan(hit.position() + hit.facing() * 0.01), hit.id?);
    let near = context.scene.walls.near(Rect::square(point, 1.0));
    let lines =
        near.iter().filter(|piece| piece.owner == id && piece.storey.level == hit.level).map(|piece| piece.curve);
    let line: Curve = lines.min_by_number(|line| line.distance(point))?;
    let at = line.shifted(Hand::of(line.across(point)).sign() * 0.004).middle().into();
    Some(WallPainting { level: hit.level, at, material, fill, one_storey: context.options.one_storey, id: hit.id })
}
