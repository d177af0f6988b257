//! Painting floors, and laying or removing decks, by tile.

use super::{Action, Sight, Tool, ToolGroup, ToolOptions, ToolOptionsPatch, veranda};
use crate::commands::{Command, FloorPainting};

use crate::construct::tiles::{self, Tile, TileShape};
use crate::editor::Row;
use crate::editor::context::Context;
use crate::editor::proposal::Proposal;
use crate::geometry::{Mesh, Plane, Rect, Region, V2, ring};
use crate::lot::{Control, Milli, Pattern, Point, Storey};

pub const FLOOR: Action =
    Action::new("floor", propose, "Click or drag to lay floor. Shift fills the room, Ctrl removes")
        .seeing(Sight::Indoors);

/// A drag that reaches no further into a tile than this share of it leaves the tile out.
const GRAZE: f64 = 0.2;

/// The same tool lays a deck and paints a floor. It is in two groups, which remember their own settings.
pub fn tool(name: &str, group: ToolGroup) -> Tool {
    let usual = ToolOptionsPatch {
        material: Some(Pattern::DECKING.plain()),
        shape: Some(TileShape::Square),
        ..ToolOptionsPatch::default()
    };
    Tool::new(name, group, FLOOR).with_options(usual).with_rows(|_| {
        let palette = ToolOptions::MATERIAL.control(Control::FloorPalette);
        Row::of_fields(&[
            palette,
            ToolOptions::SHAPE,
            ToolOptions::SIZE,
            ToolOptions::LIFT,
            ToolOptions::FILL,
            ToolOptions::ERASE,
        ])
    })
}

pub fn propose(context: &Context) -> Proposal {
    let start = context.start();
    let pointer = &context.pointer;
    let settings = &context.scene.settings;
    let mut aim = context.aim_to_build(start);
    // A height that was asked for holds beside a house too.
    let lift = context.options.lift;
    if aim.is_on_ground && lift != Milli::ZERO {
        aim.storey.base = Milli::new(context.scene.terrain.height(context.snapped(aim.point, start))) + lift;
        aim.floor = settings.floor(aim.storey);
    }
    let material = (!context.erases()).then_some(context.options.material);
    let level = aim.storey.level;
    let painting = FloorPainting {
        level,
        base: aim.storey.base,
        at: Some(aim.point.into()),
        tiles: None,
        outline: None,
        material,
        fill: false,
    };
    if context.fills() {
        let room = context.draft.room_at(level, aim.point).map(|room| room.region);
        let area = room.or_else(|| Some(context.draft.outdoor_area_at(aim.storey, aim.point)?.1));
        let Some(area) = area else {
            return Proposal::hint("Point into a room, at a deck or between railings to fill it");
        };
        let filling = FloorPainting { at: Some(area.inner_point().into()), fill: true, ..painting };
        return Proposal::of(Command::PaintFloor(filling), "");
    }
    let ends = [aim.point, context.reached(&aim, pointer)];
    let base_beside =
        |outline: &[V2]| if lift == Milli::ZERO { context.storey_touching(&aim, outline) } else { aim.storey };
    let may_follow_wall = context.gesture.is_drag && material.is_some() && !pointer.modifiers.free;
    if let Some(outline) = may_follow_wall.then(|| veranda::along_wall(context, level, ends)).flatten() {
        let (base, outline) = (base_beside(&outline).base, Some(Point::list(&outline)));
        let hint = "Release to lay a deck along the wall. Alt for whole tiles";
        return Proposal::of(Command::PaintFloor(FloorPainting { base, outline, ..painting }), hint);
    }
    if context.gesture.is_drag {
        let squares = squares_between(context, ends);
        if context.grid.spacing() != context.tile() || pointer.typed != [None; 2] {
            return by_outline(
                context,
                squares,
                FloorPainting { base: base_beside(&squares.corners()).base, ..painting },
            );
        }
    } else if context.grid.spacing() != context.tile() {
        let square = squares_between(context, [aim.point; 2]);
        return by_outline(context, square, FloorPainting { base: base_beside(&square.corners()).base, ..painting });
    }
    // A drag sweeps the brush over a rectangle.
    let tile_of = |point: V2| (point / context.tile()).floor();
    // A drag from grid corner to grid corner means the tiles between them.
    let inward = (ends[1] - ends[0]).map(|span| if span.abs() > 0.5 * context.tile() { span.signum() } else { 0.0 });
    let [first, last] = [ends[0] + inward * GRAZE * context.tile(), ends[1] - inward * GRAZE * context.tile()];
    let swept = Rect::around([first, last].map(tile_of));
    let (shape, size) = (context.options.shape, ToolOptions::SIZE.clamp(context.options.size).get());
    let is_covered = |&[column, row]: &Tile| {
        let tile = V2::new(column.into(), row.into());
        shape.distance(tile - tile.clamp(swept.min, swept.max)) <= size + 1e-9
    };
    let around = tiles::tiles_in(TileShape::Square, swept.centre(), swept.size().max_element() / 2.0 + size, settings);
    let tiles: Vec<Tile> = around.into_iter().filter(is_covered).collect();
    if tiles.is_empty() {
        return Proposal::default();
    }
    let bounds = tiles.iter().fold(Rect::EMPTY, |bounds, &tile| bounds.union(tiles::tile_rect(tile, settings)));
    let storey = base_beside(&bounds.corners());
    let painting = FloorPainting { base: storey.base, at: Some(first.into()), ..painting };
    let mut area = Mesh::default();
    for &tile in &tiles {
        area.add_lying(
            &tiles::tile_rect(tile, settings).grown(-0.05 * context.tile()).into(),
            Plane::level(settings.floor(storey)),
            true,
        );
    }
    Proposal { area, ..Proposal::of(Command::PaintFloor(FloorPainting { tiles: Some(tiles), ..painting }), "") }
}

/// The squares of the user's grid that a drag has passed over, or the rectangle that has been typed.
fn squares_between(context: &Context, [first, last]: [V2; 2]) -> Rect {
    let (side, way) = (context.grid.spacing(), (last - first).signum());
    let inward = way * (last - first).abs().min(V2::splat(side)) * GRAZE;
    let [start, end] = [first + inward, last - inward].map(|point| ((point / side).floor() + 0.5) * side);
    let corner = start - way * side / 2.0;
    Rect::around([corner, corner + context.sized_sides(&context.pointer, end - start + way * side, None)])
}

/// For squares that are not the lot's tiles. A round brush rounds the corners off.
fn by_outline(context: &Context, squares: Rect, painting: FloorPainting) -> Proposal {
    let reach = ToolOptions::SIZE.clamp(context.options.size).get() * context.grid.spacing();
    let ways = match context.options.shape {
        TileShape::Square => Rect::square(V2::ZERO, 1.0).corners().to_vec(),
        TileShape::Diamond => ring::circle(4),
        TileShape::Circle => ring::circle(24),
    };
    let dabs = squares.corners().map(|corner| Region::simple(ways.iter().map(|&way| corner + way * reach).collect()));
    let cross = [V2::X, V2::Y]
        .map(|axis| Region::from(Rect { min: squares.min - axis * reach, max: squares.max + axis * reach }));
    let swept = Region::union_of(dabs.iter().chain(&cross)).intersection(&context.scene.settings.bounds().into());
    let Some(outline) = swept.rings().next() else { return Proposal::default() };
    let mut area = Mesh::default();
    let floor = context.scene.settings.floor(Storey { level: painting.level, base: painting.base });
    area.add_lying(&swept, Plane::level(floor), true);
    Proposal {
        area,
        ..Proposal::of(Command::PaintFloor(FloorPainting { outline: Some(Point::list(outline)), ..painting }), "")
    }
}
