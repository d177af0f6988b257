//! The order in which a house is built. Each stage does one job for each item of a table, and writes other tables.

use super::kept::{Stage, Stages};
use super::tables::*;
use super::{attic, elements, floor, garden, net, roof, room, stairwell, void, wall};

macro_rules! stages {
    ($($source:ident => $run:expr => [$($written:ident),*],)*) => {
        &[$(Stage {
            source: $source.number,
            writes: &[$($written.number),*],
            run: |job| $run(job, &job.subject($source)),
        }),*]
    };
}

const STAGES: &[Stage] = stages![
    ENTRIES => elements::file => [
        ELEMENTS, MARKS, PATCHES, ARCS, LINES, FENCES, ROOF_SPECS, DORMERS, FIXTURES, OPENINGS, STAIRS, WELLS, FLOOR_OPENINGS,
        SOLAR_ARRAYS, SKETCHES, GROUNDWORKS, STROKES, PROBLEMS
    ],

    // Walls close rooms.
    ARCS => net::facet => [LINES],
    LINES => net::look_up => [TOPMOST],
    LINES => net::split => [EDGES],
    EDGES => net::trace => [LOOPS],
    LOOPS => net::place_island => [ISLANDS],
    LOOPS => room::drawn => [DRAWN_ROOMS, COURTYARDS],

    // Roofs take their shapes, and make attics.
    ROOF_SPECS => roof::shape => [FOOTPRINTS, GLAZINGS, BARE_ROOFS, PROBLEMS],
    BARE_ROOFS => roof::tuck => [BODIES],
    DORMERS => roof::shape_dormer => [BODIES, PROBLEMS],
    DRAWN_ROOMS => attic::tell_apart => [SPACES],
    BARE_ROOFS => attic::list_sides => [ATTIC_SIDES],
    ATTIC_SIDES => attic::under_roofs => [SPACES],
    SPACES => room::mark => [ROOMS],
    COURTYARDS => room::mark => [ROOMS],
    BODIES => roof::look_inside => [INTERIORS],

    // Roofs are joined and pierced.
    BODIES => roof::cut => [CUT_ROOFS],
    CUT_ROOFS => roof::join => [JOINED_ROOFS],
    FIXTURES => roof::add_fixture => [PIERCINGS, PARTS, PROBLEMS],
    JOINED_ROOFS => roof::pierce => [ROOFS],
    SOLAR_ARRAYS => roof::add_panels => [PANELS, PARTS, PROBLEMS],

    // Walls, their openings, and floors.
    EDGES => wall::look_beside => [RUNS],
    RUNS => wall::find_seams => [SEAMS],
    RUNS => wall::drawn => [PIECES],
    ROOFS => wall::supporting => [PIECES],
    OPENINGS => wall::find_hole => [HOLES, PROBLEMS],
    PATCHES => floor::of_patch => [WANTED_SLABS],
    ROOMS => floor::of_room => [WANTED_SLABS],
    SPACES => void::of_room => [VOIDS],
    FLOOR_OPENINGS => void::of_opening => [VOIDS, PROBLEMS],
    GROUNDWORKS => garden::lay_out => [PLOTS, CUTS, PROBLEMS],
    WANTED_SLABS => floor::lay => [SLABS, COVERS],
    HOLES => wall::check_door => [PROBLEMS],
    STAIRS => stairwell::check => [PROBLEMS],

    // Meshes. Only from here on does a wall's or a roof's paint count.
    ROOFS => roof::add_slab => [UNPAINTED_ROOFS],
    UNPAINTED_ROOFS => roof::paint_slab => [PARTS],
    ROOFS => roof::add_ornament => [PARTS, FOOTINGS, GUTTERS],
    SLABS => floor::add_parts => [PARTS, TILE_RUNS, CUTS],
    TILE_RUNS => floor::add_tiles => [PARTS],
    HOLES => wall::add_joinery => [PARTS, FOOTINGS],
    PIECES => wall::cut_holes => [CUT_PIECES, WALLS, FEET, LEDGES],
    CUT_PIECES => wall::add_faces => [PARTS],
    LEDGES => wall::add_ledges => [PARTS, CUTS, FOOTINGS],
    FENCES => wall::add_fence_parts => [WALLS, PARTS, FOOTINGS],
    ELEMENTS => elements::add_parts => [PARTS, FOOTINGS],
    STROKES => garden::list_cells => [PAINT_CELLS],
    PAINT_CELLS => garden::paint_cell => [PARTS],

    // No scene needs this.
    ROOFS => roof::measure => [MEASURES],
];

/// With nothing in them yet.
pub fn new() -> Stages {
    let in_scenes = [
        ROOMS.number,
        ROOFS.number,
        PANELS.number,
        HOLES.number,
        SLABS.number,
        WALLS.number,
        PROBLEMS.number,
        PLOTS.number,
        SKETCHES.number,
        CUTS.number,
        FOOTINGS.number,
        PARTS.number,
    ];
    // Carrying asks for these both before and after an edit.
    let costly = [BARE_ROOFS.number, CUT_ROOFS.number];
    Stages::new(STAGES, TABLE_COUNT, &in_scenes, &costly)
}
