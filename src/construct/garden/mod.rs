//! The garden. Paths, beds and water each take a plot of ground first, which floors, hedges and plants then heed.

pub(super) mod bed;
pub(super) mod hedge;
pub(super) mod ivy;
mod leaves;
mod paint;
pub(super) mod pond;
pub(super) mod pond_surfaces;
pub(super) mod pool;

pub(super) use paint::{LONGEST_STEP as PAINT_STEP, PaintCell, list_cells, paint_cell};

use super::elements::Element;
use super::ground::{Cut, Terrain};
use super::kept::Job;
use super::tables::PLOTS;
use super::{Problem, Shell};
use crate::geometry::{Rect, Region, Segment, V2, path};
use crate::lot::{Entity, GardenPath, Id, Pond};

/// How far the top of a path is above the ground.
pub const PATH_THICKNESS: f64 = 0.025;

/// What a plot is taken by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlotSort {
    /// Or a drive.
    Path,
    /// Of flowers.
    Bed,
    /// With its coping.
    Pool,
    /// As far as its water reaches.
    Pond,
}

/// The ground that one entity takes.
#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    /// That entity.
    pub owner: Id,
    /// What it is.
    pub sort: PlotSort,
    /// Before any floor or other plot is taken out of it.
    pub region: Region,
    /// The height of a pool's rim or a pond's water. What is draped has none.
    pub height: Option<f64>,
}

impl Plot {
    /// The height at which something stands on it, where the ground has this height.
    pub fn height_over(&self, ground: f64) -> f64 {
        match self.sort {
            PlotSort::Path => ground + PATH_THICKNESS,
            PlotSort::Bed => ground + bed::SOIL,
            PlotSort::Pool => self.height.unwrap_or(ground) + pool::COPING_RISE,
            PlotSort::Pond => ground,
        }
    }

    /// Water lies over what is draped, and otherwise the later one over the earlier.
    fn lies_over(&self, other: &Self) -> bool {
        (self.height.is_some(), self.owner) > (other.height.is_some(), other.owner)
    }

    /// What floors and other plots leave of it, within the lot.
    pub(super) fn open_part(&self, shell: &Shell) -> Region {
        let area = self.region.bounds();
        let plots = shell.plots(area).into_iter().filter(|other| other.lies_over(self)).map(|other| &other.region);
        let floors = shell.cuts(area).into_iter().map(|cut| &cut.region);
        self.region.intersection(&shell.settings.bounds().into()).minus_all(plots.chain(floors))
    }
}

/// Finds the plot of a path, a bed, a pool or a pond.
pub(super) fn lay_out(job: &Job, element: &Element) {
    let owner = element.owner;
    let plot = |sort, region, height| Plot { owner, sort, region, height };
    let plot = match &element.entity {
        Entity::GardenPath(path) => plot(PlotSort::Path, region_of(path), None),
        Entity::FlowerBed(bed) => plot(PlotSort::Bed, bed.region(), None),
        Entity::Pool(spec) => {
            let region = spec.region().grown(pool::COPING_WIDTH);
            let rim = pool::rim_height(job, &region);
            Cut { region: region.clone(), floor: rim }.put(job);
            plot(PlotSort::Pool, region, Some(rim))
        }
        Entity::Pond(spec) => {
            let terrain = Shell::new(job).ground(job.bounds().plan());
            let Some(water) = pond::fill(spec, &terrain) else {
                return Problem::hidden(owner, "there is no hollow here to hold its water").report(job, owner);
            };
            plot(PlotSort::Pond, water.region, Some(water.height))
        }
        _ => return,
    };
    let area = plot.region.bounds();
    job.put(PLOTS, job.name(), plot.height.map_or(area.column(), |height| area.at(height).grown(0.1)), plot);
}

/// Whether there is a hollow for a pond to fill.
pub fn holds_water(pond: &Pond, terrain: &Terrain) -> bool {
    pond::fill(pond, terrain).is_some()
}

/// The pieces of a line, from each of its points to the next.
pub fn pieces_of(line: &[V2]) -> Vec<Segment> {
    line.windows(2).map(|pair| Segment::new(pair[0], pair[1])).filter(|piece| piece.a != piece.b).collect()
}

/// Round all that lies within `half` of a line, with the mitres at its corners.
pub(super) fn reach_of(line: &[V2], half: f64) -> Rect {
    Rect::around(line.iter().copied()).grown(2.0 * half)
}

/// All that lies within `half` of either side of a line. A loop has a mitre where it closes, too.
pub fn band_along(line: &[V2], half: f64) -> Region {
    let mut pieces = pieces_of(line);
    if line.first() == line.last() {
        pieces.extend(pieces.first().copied());
    }
    path::band(&pieces, half, half)
}

/// The ground that a path covers.
pub fn region_of(path: &GardenPath) -> Region {
    band_along(&path.line(), path.width.get() / 2.0)
}

/// About how many triangles it takes to drape an area with this many corners.
pub(super) fn draped_triangles(area: f64, corners: usize, tile: f64) -> f64 {
    6.0 * area / (tile * tile) + 12.0 * corners as f64
}
