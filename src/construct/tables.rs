//! Every table of construction. `stages.rs` says which stage fills each.

use super::attic::Sides;
use super::elements::{Element, Sketch, Stored};
use super::floor::{Cover, Slab, TileRun};
use super::garden::{PaintCell, Plot};
use super::ground::{Block, Cut, Footing};
use super::kept::Table;
use super::net::{Edge, Island, Line, Loop, Topmost};
use super::roof::{Footprint, Gutter, Interior, Measure, Panels, Piercing, RoofBody};
use super::room::Room;
use super::stairwell::Well;
use super::void::Void;
use super::wall::{Foot, Hole, Ledges, Piece, Run, Seam};
use super::{Part, PartGroup, Problem};
use crate::lot::{FloorPatch, Id, RoomMark};

macro_rules! tables {
    ($($(#[$comment:meta])* $name:ident: $type:ty,)*) => {
        #[expect(non_camel_case_types, clippy::upper_case_acronyms, reason = "it only numbers the constants")]
        enum Number { $($name),* }

        $($(#[$comment])* pub const $name: Table<$type> = Table::new(Number::$name as u8);)*

        pub const TABLE_COUNT: usize = [$(Number::$name),*].len();
    };
}

tables! {
    /// The lot's entities, room marks and floor patches, each round all that may be built for it.
    ENTRIES: Stored,
    /// The ground where it is not level, in small squares so that sculpting reaches only what stands near.
    HEIGHTS: Block,

    /// Every entity, and those that buildings stand for. Meshes take their materials from here.
    ELEMENTS: Element,
    /// A later one overrides an earlier.
    MARKS: RoomMark,
    /// Each with the building that it belongs to.
    PATCHES: (FloorPatch, Option<Id>),
    /// Without their materials. Roofs of a kind come first, and then auto roofs from the top down.
    ROOF_SPECS: Element,
    DORMERS: Element,
    /// Chimneys, and then skylights.
    FIXTURES: Element,
    /// Dormers, for their windows, and then doors and windows.
    OPENINGS: Element,
    SOLAR_ARRAYS: Element,
    STAIRS: Element,
    WELLS: Well,
    /// Where floors are left out, but for stairs.
    VOIDS: Void,
    FLOOR_OPENINGS: Element,
    SKETCHES: Sketch,
    /// Fences and railings, which affect nothing else.
    FENCES: Piece,
    /// Paths, beds, pools and ponds.
    GROUNDWORKS: Element,
    /// Of ground paint, in the order in which they were made.
    STROKES: Element,

    /// Bowed walls, whole.
    ARCS: Line,
    /// The straight walls, and then the facets of the bowed ones.
    LINES: Line,
    /// In order of level. The page asks after every edit whether a storey can be copied, and only these can be.
    TOPMOST: Topmost,
    EDGES: Edge,
    LOOPS: Loop,
    ISLANDS: Island,
    /// None has been told from an attic yet, and none has its name or its floor.
    DRAWN_ROOMS: Room,
    /// One may be a whole garden. They shape nothing, and are kept apart so that no wall or roof depends on them.
    COURTYARDS: Room,

    /// In the order of [`ROOF_SPECS`].
    FOOTPRINTS: Footprint,
    /// The footprints of glass roofs, which leave the rooms under them no ceiling.
    GLAZINGS: Footprint,
    /// The roofs before they are joined.
    BARE_ROOFS: RoofBody,
    /// Those without the overhangs of their buried ends, and the dormers.
    BODIES: RoofBody,

    ATTIC_SIDES: Sides,
    /// The drawn rooms, and then those under roofs. They lack names and floors, which shape no wall or roof.
    SPACES: Room,
    /// Those and the courtyards, with their names and floors.
    ROOMS: Room,
    /// Each edge with the rooms beside it, and no more of those than shapes its wall.
    RUNS: Run,
    /// Where the walls of two storeys would fill the same space.
    SEAMS: Seam,
    /// The same for each roof.
    INTERIORS: Interior,

    /// Cut by whatever is over them. Slopes that lie in one plane still overlap.
    CUT_ROOFS: RoofBody,
    JOINED_ROOFS: RoofBody,
    PIERCINGS: Piercing,
    /// With the holes for stairs and fixtures.
    ROOFS: RoofBody,
    /// The solar panels that fit.
    PANELS: Panels,

    /// The drawn walls and then the supporting walls, before openings are cut.
    PIECES: Piece,
    /// With those that a user placed and that do not fit.
    HOLES: Hole,
    /// Floor paint, then floors, then ceilings. They overlap, and what comes first wins.
    WANTED_SLABS: Slab,
    /// The ground that each of [`GROUNDWORKS`] takes. They may overlap.
    PLOTS: Plot,
    /// Those at one height do not overlap.
    SLABS: Slab,
    /// The same without materials.
    COVERS: Cover,
    /// In order of id.
    PROBLEMS: Problem,

    /// Each roof's meshes before they are given materials.
    UNPAINTED_ROOFS: Vec<Part>,
    /// Each roof's, as they are drawn.
    GUTTERS: Vec<Gutter>,
    /// With their openings cut.
    CUT_PIECES: Piece,
    /// Those, and then the fences and railings.
    WALLS: Piece,
    FEET: Foot,
    LEDGES: Ledges,
    TILE_RUNS: TileRun,
    /// Where floors replace the ground. They may overlap.
    CUTS: Cut,
    FOOTINGS: Footing,
    PAINT_CELLS: PaintCell,
    PARTS: PartGroup,

    MEASURES: Measure,
}
