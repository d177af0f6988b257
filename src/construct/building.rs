//! A building as ordinary walls, openings, floors and a roof. Construction and "make editable" both use this,
//! so the two look the same.

use crate::geometry::tolerance::TOUCH;
use crate::geometry::{
    Curve, Region, Ring, Segment, SortByNumber, V2, bearing_of, gradient_of, pitch_of, ring, skeleton,
};

use crate::lot::{
    AutoRoof, AutoRoofPatch, AutoRoofShape, Building, Design, Entity, Error, FenceDesign, FloorPatch, Hand, Hinge, Id,
    Lot, Milli, Opening, OpeningKind, Over, PITCHES, Pattern, Point, RailingDesign, RoofEdge, RoofParts, RoofShape,
    RoomMark, Storey, StoreyParts, Swing, Wall, WallKind, WallPaint, make,
};

const PARAPET: Milli = Milli(500);
const THICKNESS: Milli = Milli(200);
/// The wall left between an opening and the end of its bay.
const PIER: f64 = 0.2;
/// A roof over a very wide building gets a lower pitch rather than grow taller than this.
const TALLEST_ROOF: f64 = 7.0;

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
    let (parts, mut contents) = (building.parts(lot), Contents::default());
    let (mut below, mut rings) = (Region::default(), Vec::new());
    for (index, outline) in building.storeys.iter().enumerate() {
        let sides = outline.sides(building.segment);
        let outer_count = sides.first().map_or(0, Vec::len);
        rings = sides.iter().map(|ring| Curve::corners_round(ring)).collect();
        let (storey, region) = (building.storey(index, lot), Region::filled(&rings));
        let chosen = StoreyParts {
            wall: building.overrides.wall_material.unwrap_or(parts.storey(index).wall),
            ..*parts.storey(index)
        };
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
        // Doors are offered from the longest side down, and the first that leads outdoors is built. An upper storey
        // gets one onto a terrace. The window in its bay gives way.
        let leads_out = |(_, side): &&(Id, Wall)| index == 0 || terrace.contains(side.line().shifted(-0.6).middle());
        let mut entrances: Vec<_> = sides.iter().take(outer_count).filter(leads_out).collect();
        let appeal = |side: Segment| side.length() * (1.0 - 0.05 * side.normal().y);
        entrances.sort_by_number(|entrance| -appeal(entrance.1.chord()));
        for (kind, (host, side)) in entrances
            .into_iter()
            .map(|side| (OpeningKind::Door, side))
            .chain(sides.iter().map(|side| (OpeningKind::Window, side)))
        {
            contents.entities.extend(bays(side, *host, kind, building, &chosen).map(Entity::Opening));
        }
        below = region;
    }
    let top = building.storeys.len();
    let overrides = &building.overrides;
    let style = RoofParts {
        shape: overrides.roof_shape.unwrap_or(parts.roof.shape),
        material: overrides.roof_material.unwrap_or(parts.roof.material),
        ..parts.roof
    };
    let (storey, chosen) = (building.storey(top, lot), parts.storey(top));
    let given = AutoRoofPatch {
        over: Some(Over::Rings(rings.iter().map(|ring| Point::list(ring)).collect())),
        level: Some(storey.level),
        base: Some(storey.base),
        material: Some(style.material),
        trim_material: Some(chosen.trim.as_paint()),
        wall_material: Some(overrides.wall_material.unwrap_or(chosen.wall)),
        ..roof(&rings, style, overrides.roof_height, building.storeys[top - 1].smooth)
    };
    match make(given, None, lot) {
        Ok::<AutoRoof, _>(mut roof) => {
            roof.set_ornament(style.ornament);
            contents.entities.push(Entity::AutoRoof(roof));
        }
        Err(error) => contents.roof_fault = Some(error),
    }
    contents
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
    let side = wall.line();
    let count = (side.length() / building.segment.get()).round().max(1.0) as u32;
    let (bay, headroom, parts) = (side.length() / f64::from(count), building.storey_height.get() - 0.35, *parts);
    (0..count).filter_map(move |index| {
        let is_door = kind == OpeningKind::Door;
        let (design, material) =
            if is_door { (parts.door, parts.door_material) } else { (parts.window, parts.window_material) };
        let [width, height, sill] = design.size().map(Milli::get);
        // A door may take more than its bay, if the bays are narrow.
        let room = if is_door {
            (side.length() - 2.0 * PIER).max(side.length() / 2.0).min(if count > 1 {
                (bay - PIER).max(0.7)
            } else {
                width
            })
        } else {
            bay - 2.0 * PIER
        };
        let width = width.min(if design == Design::Shuttered { room / 1.9 } else { room });
        let squeeze = (headroom / (sill + height)).min(1.0);
        (if is_door { index == count / 2 } else { width >= 0.5 }).then(|| Opening {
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
    })
}

/// The fields of an auto roof of this shape.
fn roof(rings: &[Ring], style: RoofParts, height: Option<Milli>, is_smooth: bool) -> AutoRoofPatch {
    if style.shape == RoofShape::Flat {
        let none = Some(Milli::ZERO);
        return AutoRoofPatch { pitch: none, overhang: none, parapet: Some(PARAPET), ..AutoRoofPatch::default() };
    }
    let sides: Vec<Segment> = rings.iter().flat_map(|ring| ring::edges(ring)).collect();
    let hips = skeleton::sweep(rings, &vec![1.0; sides.len()]).unwrap_or_default();
    let reach = |side: &Segment, face: &Region| side.distance_plane().range(face.corners()).1;
    let mut run = sides.iter().zip(&hips).map(|(side, face)| reach(side, face)).fold(TOUCH, f64::max);
    let longest =
        sides.iter().copied().reduce(|best, side| if side.length() > best.length() + TOUCH { side } else { best });
    let (mut gables, mut plane) = (Vec::<Segment>::new(), AutoRoofPatch::default());
    if let Some(longest) = longest.filter(|_| style.shape == RoofShape::Shed) {
        if is_smooth {
            plane.shape = Some(AutoRoofShape::Plane);
            plane.azimuth = Some(Some(Milli::new(bearing_of(-longest.normal()))));
        } else {
            gables.extend(sides.iter().filter(|side| side.normal().dot(longest.normal()) < 0.9));
        }
        run = longest.distance_plane().range(rings.iter().flatten().copied()).1.max(TOUCH);
    } else if style.shape == RoofShape::Gable {
        // A wing's end is a triangular hip between two sides that run back from it.
        let mut ends: Vec<usize> = (0..hips.len().min(rings[0].len()))
            .filter(|&i| is_wing_end(&rings[0], i) && hips[i].corners().count() == 3)
            .collect();
        ends.sort_by_number(|&end| sides[end].length());
        for end in ends.into_iter().map(|index| sides[index]) {
            gables.extend((!gables.iter().any(|other| other.a == end.b || other.b == end.a)).then_some(end));
        }
    }
    let rise = height.map_or((run * gradient_of(style.pitch.get())).min(TALLEST_ROOF), Milli::get);
    let edges: Vec<RoofEdge> = gables
        .iter()
        .map(|side| RoofEdge { at: side.middle().into(), gable: Some(true), pitch: None, waiting: false })
        .collect();
    let pitch = Milli::new(pitch_of(rise / run)).clamped(PITCHES);
    AutoRoofPatch { pitch: Some(pitch), overhang: Some(style.overhang), edges: Some(edges), ..plane }
}

fn is_wing_end(ring: &[V2], index: usize) -> bool {
    let [before, end, after] = [ring.len() - 1, 0, 1]
        .map(|step| Segment::new(ring[(index + step) % ring.len()], ring[(index + step + 1) % ring.len()]));
    end.length() > 1.5
        && before.direction().perp_dot(end.direction()) > 0.8
        && end.direction().perp_dot(after.direction()) > 0.8
}
