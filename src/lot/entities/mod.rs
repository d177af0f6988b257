//! Every type of entity. `docs/architecture.md` shows how to add one.

/// Hands the list of entities to another macro: each one's module, its struct, and its name in calls and files.
/// The `lot`, `construct` and `editor` layers each have a folder `entities` with those modules in it.
macro_rules! with_every_entity {
    ($then:ident) => {
        $then! {
            roof Roof "roof",
            auto_roof AutoRoof "auto-roof",
            wall Wall "wall",
            opening Opening "opening",
            bay Bay "bay",
            stairs Stairs "stairs",
            column Column "column",
            dormer Dormer "dormer",
            skylight Skylight "skylight",
            chimney Chimney "chimney",
            building Building "building",
            shape Shape "shape",
            poly_shape PolyShape "poly-shape",
            object LotObject "object",
            garden_path GardenPath "path",
            hedge Hedge "hedge",
            flower_bed FlowerBed "flower-bed",
            ivy Ivy "ivy",
            ground_paint GroundPaint "ground-paint",
            pool Pool "pool",
            pond Pond "pond",
            floor_opening FloorOpening "floor-opening",
            marker Marker "marker",
            tracing Tracing "tracing",
            solar_array SolarArray "solar-array",
            section_line SectionLine "section-line",
        }
    };
}
pub(crate) use with_every_entity;

macro_rules! declare_modules {
    ($($module:ident $struct:ident $name:literal,)*) => {
        $(mod $module; pub use $module::*;)*
    };
}

with_every_entity!(declare_modules);
