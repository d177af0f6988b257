//! What dresses a roof's edges. It is found from the joined slopes, so it follows every edit, and nothing reads it.

mod barge_boards;
mod crest;
mod downpipes;
mod gutters;
mod soffits;

pub use gutters::Gutter;

use super::interior::show_of;
use super::measure::{SlopeEdge, edges_of};
use super::{EdgeKind, RoofBody, RoofPaint};
use crate::construct::kept::Job;
use crate::construct::part::Tag;
use crate::construct::tables::GUTTERS;
use crate::construct::{PartGroup, Surface};
use crate::geometry::Mesh;
use crate::lot::{BargeBoards, Eaves, Material, Pattern, RoofOrnament};

const IRON: Material = Pattern::PAINT.tinted(0x33_36_3a);

/// One roof with its edges.
struct Dressed<'a> {
    job: &'a Job<'a>,
    body: &'a RoofBody,
    edges: Vec<SlopeEdge<'a>>,
    ornament: RoofOrnament,
}

impl<'a> Dressed<'a> {
    fn edges(&self, kind: EdgeKind) -> impl Iterator<Item = &SlopeEdge<'a>> {
        self.edges.iter().filter(move |edge| edge.kind == kind)
    }
}

pub(in crate::construct) fn add_ornament(job: &Job, body: &RoofBody) {
    let Some(paint) = RoofPaint::of(job, job.name()) else { return };
    let ornament = paint.ornament;
    let glazed: Vec<_> =
        body.kept.iter().filter(|slope| paint.covering(slope.face).pattern == Pattern::GLASS_ROOF).collect();
    if ornament == RoofOrnament::default() && glazed.is_empty() {
        return;
    }
    let roof = Dressed { job, body, edges: edges_of(job, body), ornament };
    let tag = Tag::new(body.owner, Surface::Roof, body.storey.level).showing(show_of(job, body));
    let mut parts = Vec::new();
    let mut add = |is_wanted: bool, group: &str, usual: Material, draw: &dyn Fn(&mut Mesh)| {
        if is_wanted {
            Tag { is_trim: true, ..tag }.add(&mut parts, group, paint.painted(group, usual), draw);
        }
    };
    let trim = paint.trim;
    add(!glazed.is_empty(), "glazing-bars", trim, &|mesh| roof.add_glazing_bars(mesh, &glazed));
    add(ornament.eaves == Eaves::Boxed, "soffit", trim, &|mesh| roof.add_boxes(mesh));
    add(ornament.eaves == Eaves::Open, "rafters", trim, &|mesh| roof.add_rafter_tails(mesh));
    add(ornament.brackets, "brackets", trim, &|mesh| roof.add_brackets(mesh));
    add(ornament.barge_boards != BargeBoards::Plain, "barge-boards", trim, &|mesh| roof.add_barge_boards(mesh));
    add(ornament.finials, "finials", IRON, &|mesh| roof.add_finials(mesh));
    add(ornament.cresting, "cresting", IRON, &|mesh| roof.add_cresting(mesh));
    if ornament.gutters {
        let runs = roof.gutter_runs();
        let pipes = roof.downpipes(&runs);
        add(true, "gutters", trim, &|mesh| runs.iter().for_each(|run| roof.add_gutter(mesh, run)));
        add(true, "downpipes", trim, &|mesh| pipes.iter().for_each(|pipe| pipe.add(mesh)));
        let gutters: Vec<Gutter> =
            runs.iter().enumerate().map(|(index, run)| roof.gutter(index, run, &pipes)).collect();
        job.put(GUTTERS, job.name(), job.bounds(), gutters);
        roof.put_footing(&pipes, paint.painted("downpipes", trim));
    }
    PartGroup::put(job, parts);
}

/// How far below a roof's floor its eaves hang, this far out from the centre lines of its walls.
pub(in crate::construct) fn soffit_drop(job: &Job, body: &RoofBody, reach: f64) -> f64 {
    let is_boxed = RoofPaint::of(job, body.name()).is_some_and(|paint| paint.ornament.eaves == Eaves::Boxed);
    let drops = body.slopes.iter().map(|slope| {
        let at_eave = body.floor - slope.region.range(slope.under).0;
        if is_boxed { at_eave } else { at_eave.min(slope.under.gradient.length() * reach) }
    });
    drops.fold(0.0, f64::max)
}

/// About how many triangles it has on a roof with an outline this long.
pub(in crate::construct) fn ornament_triangles(ornament: RoofOrnament, perimeter: f64) -> f64 {
    let per_metre = [
        (ornament.gutters, 15.0),
        (ornament.eaves == Eaves::Open, 20.0),
        (ornament.brackets, 40.0),
        (ornament.barge_boards != BargeBoards::Plain, 80.0),
        (ornament.finials, 10.0),
        (ornament.cresting, 100.0),
    ];
    perimeter * per_metre.iter().filter(|(is_on, _)| *is_on).map(|(_, triangles)| triangles).sum::<f64>()
}
