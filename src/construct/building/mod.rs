//! A building as ordinary walls, openings, floors and a roof. Construction and "make editable" both use this,
//! so the two look the same.

mod posts;
mod roof;

pub use roof::{Roofing, roof_outline, roofing, usual_direction, wing_ends};

use crate::geometry::{Curve, Region, Ring, Segment, SortByNumber};
use crate::lot::{
    Building, Design, Entity, Error, FenceDesign, FloorPatch, Hand, Hinge, Id, Lot, Milli, Opening, OpeningKind,
    Pattern, RailingDesign, RoomMark, Storey, StoreyParts, Swing, Wall, WallKind, WallPaint,
};

const THICKNESS: Milli = Milli(200);
/// The wall left between an opening and the end of its bay.
const PIER: f64 = 0.2;
/// A lower storey has no doors or windows.
pub const LOWEST_LIVED_IN: f64 = 2.0;

/// The ordinary entries that a building stands for.
#[derive(Default)]
pub struct Contents {
    /// Each storey's walls and openings from the ground up, and then the roof.
    pub entities: Vec<Entity>,
    /// They give each storey its floor, and make its holes courtyards.
    pub marks: Vec<RoomMark>,
    /// The terraces: decks over what a storey leaves bare of the one below.
    pub patches: Vec<FloorPatch>,
    /// Why it has no roof, if it has none.
    pub roof_fault: Option<Error>,
}

/// The entities are numbered from `first`, which is how openings name their walls.
pub fn expand(building: &Building, lot: &Lot, first: Id) -> Contents {
    let parts = building.parts(lot);
    let mut contents = Contents::default();
    let mut below = Region::default();
    for (index, outline) in building.storeys.iter().enumerate() {
        let sides = outline.sides(building.segment);
        let outer_count = sides.first().map_or(0, Vec::len);
        let rings: Vec<_> = sides.iter().map(|ring| Curve::corners_round(ring)).collect();
        let (storey, region) = (building.storey(index, lot), Region::filled(&rings));
        let chosen = StoreyParts {
            wall: building.overrides.wall_material.unwrap_or(parts.storey(index).wall),
            ..*parts.storey(index)
        };
        if building.open {
            contents.add_open_storey(&rings, storey, index, building, &chosen);
            continue;
        }
        contents.marks.push(RoomMark {
            floor: Some(chosen.floor),
            attic: Some(false),
            ..RoomMark::within(&region, storey)
        });
        contents.marks.extend(
            rings
                .iter()
                .skip(1)
                .map(|hole| RoomMark { open_air: true, ..RoomMark::within(&Region::simple(hole.clone()), storey) }),
        );
        let terrace = below.minus(&region);
        contents
            .patches
            .extend(terrace.shapes().iter().map(|shape| FloorPatch::new(shape, storey, Pattern::PAVING.plain(), true)));
        let walls = sides.concat().into_iter().map(|side| wall(side, storey, building, &chosen, parts.corners));
        let sides: Vec<(Id, Wall)> = (first + contents.entities.len() as Id..).zip(walls).collect();
        contents.entities.extend(sides.iter().map(|(_, wall)| Entity::Wall(wall.clone())));
        if building.storey_height.get() < LOWEST_LIVED_IN {
            below = region;
            continue;
        }
        // Doors are offered from the longest side down, and the first that leads outdoors is built. An upper storey
        // gets one onto a terrace. The window in its bay gives way.
        let is_on_ground = index == 0 && !building.is_raised();
        let leads_out = |(_, side): &&(Id, Wall)| is_on_ground || terrace.contains(side.line().shifted(-0.6).middle());
        let mut entrances: Vec<_> = sides.iter().take(outer_count).filter(leads_out).collect();
        // Of two sides that are as long, the one that faces south is the front.
        let appeal = |side: Segment| side.length() * (1.0 - 0.05 * side.normal().y);
        entrances.sort_by_number(|(_, side)| -appeal(side.chord()));
        for (host, side) in entrances {
            contents.entities.extend(bays(side, *host, OpeningKind::Door, building, &chosen).map(Entity::Opening));
        }
        for (host, side) in &sides {
            contents.entities.extend(bays(side, *host, OpeningKind::Window, building, &chosen).map(Entity::Opening));
        }
        below = region;
    }
    match roofing(building, lot) {
        Ok(Roofing { roof, .. }) => contents.entities.push(Entity::AutoRoof(roof)),
        Err(error) => contents.roof_fault = Some(error),
    }
    contents
}

impl Contents {
    /// Posts, on a deck unless this is the lowest storey. That of a raised building has nothing to stand on.
    fn add_open_storey(
        &mut self,
        rings: &[Ring],
        storey: Storey,
        index: usize,
        building: &Building,
        parts: &StoreyParts,
    ) {
        if index > 0 {
            self.patches.push(FloorPatch::new(rings, storey, parts.floor, true));
        }
        if index > 0 || !building.is_raised() {
            self.entities.extend(posts::posts(rings, storey, parts.trim.as_paint()).into_iter().map(Entity::Column));
        }
    }
}

fn wall(side: Curve, storey: Storey, building: &Building, parts: &StoreyParts, corners: crate::lot::Corners) -> Wall {
    Wall {
        kind: WallKind::Wall,
        from: side.a.into(),
        to: side.b.into(),
        bulge: Milli::new(side.bulge),
        level: storey.level,
        base: storey.base,
        half: false,
        height: building.storey_height,
        thickness: THICKNESS,
        material: parts.wall,
        paint: vec![WallPaint {
            side: Hand::Right,
            from: Milli::ZERO,
            to: Milli::new(side.length()),
            material: Pattern::PLASTER.plain(),
        }],
        indoor_paint: Vec::new(),
        trim: Some(parts.trim),
        corners,
        cornice: parts.ornament.cornice,
        string_course: parts.ornament.string_course,
        timbering: parts.ornament.timbering,
        skirting: parts.ornament.skirting,
        railing_design: RailingDesign::default(),
        fence_design: FenceDesign::default(),
    }
}

/// A window in each bay that is wide enough, or a door in the middle one.
fn bays(
    wall: &Wall,
    host: Id,
    kind: OpeningKind,
    building: &Building,
    parts: &StoreyParts,
) -> impl Iterator<Item = Opening> {
    /// What is left between the head of an opening and the floor above.
    const LINTEL: f64 = 0.35;
    const NARROWEST_DOOR: f64 = 0.7;
    const NARROWEST_WINDOW: f64 = 0.5;
    /// A window with its shutters open is this many times as wide.
    const SHUTTERED: f64 = 1.9;
    let length = wall.line().length();
    let count = (length / building.segment.get()).round().max(1.0) as u32;
    let bay = length / f64::from(count);
    let is_door = kind == OpeningKind::Door;
    let (design, material) =
        if is_door { (parts.door, parts.door_material) } else { (parts.window, parts.window_material) };
    let [usual_width, height, sill] = design.size().map(Milli::get);

    let room = if is_door {
        // A door may take more than its bay, if the bays are narrow.
        let in_bay = if count > 1 { (bay - PIER).max(NARROWEST_DOOR) } else { usual_width };
        (length - 2.0 * PIER).max(length / 2.0).min(in_bay)
    } else {
        bay - 2.0 * PIER
    };
    let width = usual_width.min(if design == Design::Shuttered { room / SHUTTERED } else { room });
    let squeeze = ((building.storey_height.get() - LINTEL) / (sill + height)).min(1.0);
    let chosen = if is_door {
        count / 2..count / 2 + 1
    } else if width >= NARROWEST_WINDOW {
        0..count
    } else {
        0..0
    };
    chosen.map(move |index| Opening {
        kind,
        design,
        model: None,
        host,
        offset: wall.offset_at(bay * (f64::from(index) + 0.5)),
        side: None,
        width: Milli::new(width.max(0.1)),
        height: Milli::new(height * squeeze),
        sill: Milli::new(sill * squeeze),
        material,
        frame_material: parts.trim.as_paint(),
        bars: parts.bars,
        hinge: Hinge::default(),
        swing: Swing::default(),
    })
}
