//! Plans of each level and of the roof, as SVG.

use super::svg::{INK, Sheet};
pub use super::svg::{Lettering, Units};
use crate::construct::garden::PlotSort;
use crate::construct::roof::{EdgeKind, Measure};
use crate::construct::room::Room;
use crate::construct::wall::{Hole, Role};
use crate::construct::{Fill, Scene, Survey, Symbol, buildable};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Rect, Region, Ring, Segment, SortByNumber, V2, heading, plan};
use crate::lot::{Design, LEVEL, Lot, OpeningKind, Result, phrase};

const PAVED: &str = "#ece9e2";
const PLANTED: &str = "#e1ecd6";
const WATER: &str = "#d8eaf2";
const INDOORS: &str = "#faf8f3";

/// The plan of one level.
pub fn level(lot: &Lot, scene: &Scene, level: u8, lettering: &Lettering) -> Result<String> {
    LEVEL.check(&level)?;
    let mut sheet = Sheet::new(lettering);
    for slab in scene.slabs.sorted().iter().filter(|slab| slab.storey.level == level && slab.is_deck) {
        sheet.fill("deck", &slab.region, "#efe9dd", 0.012);
    }
    if level == 1 {
        draw_plots(&mut sheet, scene);
    }
    let mut rooms = scene.rooms.sorted();
    rooms.retain(|room| room.storey.level == level && room.is_indoors());
    for room in &rooms {
        sheet.fill("room", &room.region, INDOORS, if room.is_roof_room() { 0.012 } else { 0.0 });
    }
    let on_level = lot.entities().filter(|(_, entity)| entity.storey().is_some_and(|storey| storey.level == level));
    for symbol in on_level.flat_map(|(_, entity)| buildable(entity).plan_symbols(lot)) {
        draw_symbol(&mut sheet, symbol);
    }
    let objects = lot.entities().filter_map(|(_, entity)| entity.as_object()).filter(|object| object.level == level);
    let furniture: Vec<Region> = objects.map(|object| object.footprint()).collect();
    for room in &rooms {
        let backing = label_backing(room).intersection(&room.region);
        if furniture.iter().any(|piece| piece.overlaps(&backing)) {
            sheet.fill("label", &backing, INDOORS, 0.0);
        }
    }
    let walls = draw_walls(&mut sheet, scene, level);
    for room in &rooms {
        let at = room.region.inner_point();
        sheet.text(&lettering.area(room.area()), at, 0.3, 0.0);
        room.mark.name.iter().for_each(|name| sheet.text(name, at - V2::Y * 0.45, 0.36, 0.0));
    }
    let houses = Region::union_of(rooms.iter().map(|room| &room.region));
    houses.edges().filter(|edge| edge.length() > 1.4).for_each(|edge| sheet.dimension(edge, 0.55));
    let measured = walls.union(houses.bounds());
    let title = if level == 0 { "Basement".into() } else { phrase!("Level {level}", level) };
    Ok(sheet.finish(title, measured, lot.settings()))
}

/// About what a room's name and area cover, so that they can be read over furniture.
fn label_backing(room: &Room) -> Region {
    const LETTER_WIDTH: f64 = 0.18;
    const AREA_LETTERS: usize = 8;
    let name = room.mark.name.as_ref().map(|name| name.chars().count());
    let half = LETTER_WIDTH * name.unwrap_or(0).max(AREA_LETTERS) as f64 / 2.0;
    let (at, above) = (room.region.inner_point(), if name.is_some() { 0.65 } else { 0.2 });
    Rect { min: at - V2::new(half, above), max: at + V2::new(half, 0.2) }.into()
}

/// Paths and beds, and then the water over them.
fn draw_plots(sheet: &mut Sheet, scene: &Scene) {
    let mut plots = scene.plots.sorted();
    plots.sort_by_key(|plot| plot.height.is_some());
    for plot in plots {
        let (class, colour) = match plot.sort {
            PlotSort::Path => ("path", PAVED),
            PlotSort::Bed => ("flower-bed", PLANTED),
            PlotSort::Pool => ("pool", PAVED),
            PlotSort::Pond => ("water", WATER),
        };
        sheet.fill(class, &plot.region, colour, 0.012);
    }
}

/// Returns the extent of the walls' centre lines.
fn draw_walls(sheet: &mut Sheet, scene: &Scene, level: u8) -> Rect {
    let pieces = || scene.walls.iter().filter(|piece| piece.storey.level == level);
    let holes: Vec<&Hole> = scene.holes.iter().filter(|hole| hole.fits && hole.storey.level == level).collect();
    let gap =
        |hole: &Hole, extra: f64| Region::simple(hole.line.strip([-hole.half_depth - extra, hole.half_depth + extra]));
    let solid: Vec<Region> =
        pieces().map(|piece| piece.foot()).chain(holes.iter().map(|hole| gap(hole, 0.0))).collect();
    sheet.fill(
        "wall",
        &Region::union_of(&solid).minus_all(&holes.iter().map(|hole| gap(hole, TOUCH)).collect::<Vec<_>>()),
        INK,
        0.0,
    );
    pieces().filter(|piece| matches!(piece.role, Role::Open)).for_each(|piece| {
        let gates: Vec<Region> =
            holes.iter().filter(|hole| hole.design == Design::Gate).map(|gate| gap(gate, 0.1)).collect();
        sheet.fill("fence", &piece.outline.minus_all(&gates), "none", 0.015);
    });
    for hole in &holes {
        match hole.design {
            design if design.kind() == OpeningKind::Window => {
                sheet.fill("window", &gap(hole, 0.0), "#fff", 0.015);
                sheet.line("window", &hole.line.corners(), 0.03);
            }
            Design::Archway => {}
            Design::Garage => sheet.line("door", &hole.line.corners(), 0.04),
            _ => {
                for (leaf, opening_way) in hole.leaves() {
                    sheet.swing(leaf.a, leaf.b, leaf.a + opening_way * leaf.length());
                }
            }
        }
    }
    Rect::around(
        pieces().filter(|piece| !matches!(piece.role, Role::Open)).flat_map(|piece| [piece.line.a, piece.line.b]),
    )
}

fn draw_symbol(sheet: &mut Sheet, symbol: Symbol) {
    match symbol {
        Symbol::Area(class, region, Fill::Outlined) => sheet.fill(class, &region, "#fff", 0.012),
        Symbol::Area(class, region, Fill::Shaded) => sheet.fill(class, &region, "#dfe2e7", 0.02),
        Symbol::Area(class, region, Fill::Solid) => sheet.fill(class, &region, INK, 0.0),
        Symbol::Area(class, region, Fill::Clear) => sheet.fill(class, &region, "none", 0.008),
        Symbol::Area(class, region, Fill::Planted) => sheet.fill(class, &region, PLANTED, 0.012),
        Symbol::Area(class, region, Fill::Water) => sheet.fill(class, &region, WATER, 0.012),
        Symbol::Arrow(middle, direction) => arrow(sheet, middle, direction),
    }
}

fn arrow(sheet: &mut Sheet, middle: V2, direction: V2) {
    let frame = Segment::new(middle, middle + direction).frame();
    sheet.line(
        "arrow",
        &[(-0.4, 0.0), (0.4, 0.0), (0.22, 0.1), (0.4, 0.0), (0.22, -0.1)].map(|point| frame.place(point.into())),
        0.018,
    );
}

/// The plan of every roof from above, with the pitch and the area of each slope that has room for them.
pub fn roof(lot: &Lot, built: Survey, lettering: &Lettering) -> String {
    let mut sheet = Sheet::new(lettering);
    let mut measures = built.measures(&[Rect::EVERYWHERE]);
    // Lower roofs first, so that higher eaves cover them.
    let lowest = |measure: &Measure| {
        measure
            .faces
            .iter()
            .flat_map(|face| face.rings.iter().flatten())
            .map(|corner| corner[1])
            .fold(f64::INFINITY, f64::min)
    };
    measures.sort_by_number(|measure| lowest(measure));
    for measure in measures {
        for face in &measure.faces {
            let region = Region::filled(
                &face
                    .rings
                    .iter()
                    .map(|ring| ring.iter().rev().map(|&corner| plan(corner.into())).collect())
                    .collect::<Vec<Ring>>(),
            );
            sheet.fill("slope", &region, "#eceef1", 0.015);
            let at = region.inner_point();
            if region.edge_distance(at) > 0.7 {
                face.azimuth.into_iter().for_each(|azimuth| {
                    arrow(&mut sheet, at + V2::Y * 0.3, heading(lot.settings().own_bearing(azimuth)))
                });
                sheet.text(
                    &format!("{:.0}° · {}", face.pitch, lettering.area(face.area)),
                    at - V2::Y * 0.35,
                    0.24,
                    0.0,
                );
            }
        }
        for edge in measure.edges.iter().filter(|edge| matches!(edge.kind, EdgeKind::Ridge | EdgeKind::Hip)) {
            sheet.line("ridge", &[plan(edge.from.into()), plan(edge.to.into())], 0.04);
        }
    }
    let measured = sheet.drawn;
    sheet.finish("Roof".into(), measured, lot.settings())
}
