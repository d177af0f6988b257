//! A bay window as an ordinary roof on knee walls, with windows in those.

use super::building::Contents;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Curve, Region, pitch_of};
use crate::lot::{
    AutoRoof, AutoRoofPatch, Bay, Coats, Design, Entity, Hand, Id, Lot, Milli, Opening, OpeningKind, OpeningPatch,
    Over, PITCHES, Point, RoofEdge, RoomMark, Wall, WallKind, make,
};

/// What its roof takes of the wall's height.
const ROOF_HEIGHT: f64 = 0.65;
const THICKNESS: f64 = 0.14;
/// The wall that is left at each side of a window.
const PIER: f64 = 0.12;
const SILL: f64 = 0.65;

/// The width and the height of the hole that it makes in its wall.
pub fn mouth_size(bay: &Bay, wall: &Wall) -> [Milli; 2] {
    [bay.width.get() - 3.0 * THICKNESS, eaves_height(wall) - 0.1].map(Milli::new)
}

fn eaves_height(wall: &Wall) -> f64 {
    (wall.height.get() - ROOF_HEIGHT).min(3.2)
}

/// The wall that a bay can be built on, or why it cannot.
pub fn wall_for<'a>(bay: &Bay, host: &'a Entity) -> Result<&'a Wall, &'static str> {
    let wall = host.as_wall().filter(|wall| wall.kind == WallKind::Wall && !wall.line().is_arc());
    let wall = wall.ok_or("a bay window needs a straight, drawn wall")?;
    let (centre, half) = (bay.offset.get().x, bay.width.get() / 2.0);
    if centre - half < -TOUCH || centre + half > wall.line().length() + TOUCH {
        return Err("it runs past the end of the wall");
    }
    if eaves_height(wall) < 1.5 { Err("the wall is not high enough there") } else { Ok(wall) }
}

/// The roof is numbered `first`, and the windows follow it.
pub fn expand(bay: &Bay, wall: &Wall, lot: &Lot, first: Id) -> Contents {
    let (sides, mouth) = (bay.sides(wall), bay.mouth(wall));
    let outline = [Curve::corners_round(&sides), vec![mouth.b]].concat();
    let paint = |hand: Hand| wall.paint.material_at(hand, bay.offset.get().x).unwrap_or(wall.material);
    let inside = paint(Hand::of(-bay.toward.sign()));
    let given = AutoRoofPatch {
        over: Some(Over::Rings(vec![Point::list(&outline)])),
        level: Some(wall.level),
        base: Some(wall.base),
        knee: Some(Milli::new(eaves_height(wall))),
        pitch: Some(Milli::new(pitch_of((ROOF_HEIGHT - 0.2) / bay.depth.get())).clamped(PITCHES)),
        overhang: Some(Milli(200)),
        thickness: Some(Milli(100)),
        edges: Some(vec![RoofEdge { at: mouth.middle().into(), gable: Some(true), pitch: None, waiting: false }]),
        material: Some(bay.material),
        trim_material: Some(bay.trim_material),
        wall_thickness: Some(Milli::new(THICKNESS)),
        wall_material: Some(paint(bay.toward)),
        paint: Some((0..outline.len()).map(|face| (format!("wall-{face}-inside"), inside)).collect()),
        ..AutoRoofPatch::default()
    };
    let mut contents = Contents::default();
    match make::<AutoRoof>(given, None, lot) {
        Ok(roof) => contents.entities.push(Entity::AutoRoof(roof)),
        Err(error) => return Contents { roof_fault: Some(error), ..contents },
    }
    contents
        .marks
        .push(RoomMark { floor: bay.floor_material, ..RoomMark::within(&Region::simple(outline), wall.storey()) });
    for side in &sides {
        // Its ends are in the thickness of the wall that it stands against, or in a corner.
        let buried = |end| if mouth.distance(end) < TOUCH { 0.75 * wall.thickness.get() } else { 0.05 };
        let clear = side.stretch([buried(side.a), side.length() - buried(side.b)]);
        let windows =
            windows_along(&clear, bay, eaves_height(wall)).map(|window| OpeningPatch { host: Some(first), ..window });
        contents
            .entities
            .extend(windows.filter_map(|window| make::<Opening>(window, None, lot).ok()).map(Entity::Opening));
    }
    contents
}

fn windows_along(side: &Curve, bay: &Bay, eaves: f64) -> impl Iterator<Item = OpeningPatch> {
    let count = (side.length() / 1.15).round().max(1.0);
    let (pitch, height) = (side.length() / count, eaves - SILL - 0.25);
    let width = pitch - 2.0 * PIER;
    let (design, width, height) = match bay.window {
        Design::Round => (Design::Round, width.min(height), width.min(height)),
        // There is no room for shutters.
        Design::Shuttered => (Design::Casement, width, height),
        design => (design, width, height),
    };
    (0..count as u32).filter(move |_| width > 0.25).map(move |index| OpeningPatch {
        kind: Some(OpeningKind::Window),
        design: Some(design),
        offset: Some(side.at(pitch * (f64::from(index) + 0.5)).into()),
        width: Some(Milli::new(width)),
        height: Some(Milli::new(height)),
        sill: Some(Milli::new(SILL)),
        material: Some(bay.trim_material),
        frame_material: Some(bay.trim_material),
        bars: Some(bay.bars),
        ..OpeningPatch::default()
    })
}
