//! The house as simple solids that overlap. The crate in `solids/` unites them into one STL file for a 3D printer.

use super::Scope;
use crate::commands::Draft;
use crate::construct::room::RoomKind;
use crate::construct::{FLOOR_THICKNESS, Part, Surface, buildable};
use crate::geometry::{Mesh, Plane, Prism, Rect, Region, V2, V3, lift, plan, ring};
use crate::lot::{Code, Declared, Entity, Error, Id, Patchable, Result, phrase};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Each solid is grown by this much, so that those which only touch run into one another.
const OVERLAP: f64 = 0.001;
/// What starts no further than this above the ground stands on it.
const GROUNDED: f64 = 0.3;
/// Uniting more takes minutes, and most of the memory.
const MOST_SOLIDS: usize = 60_000;

/// What an STL file holds, and at what size.
#[derive(Clone, Debug, Deserialize, Tsify, Declared, Patchable)]
#[serde(default, deny_unknown_fields)]
pub struct StlOptions {
    /// 100 makes a model at 1:100. The file is in millimetres.
    #[field(number, range = [1.0, 10_000.0], default = 100.0)]
    pub scale: f64,
    /// Takes only these entities, with what is attached to them and the rooms that they close.
    #[tsify(type = "readonly Id[]")]
    #[field(usual = "The whole lot")]
    pub ids: Option<Vec<Id>>,
}

impl Default for StlOptions {
    fn default() -> Self {
        Self::usual()
    }
}

/// In millimetres of the print, with Z up and the bed at 0.
#[derive(Default, Serialize, Tsify)]
pub struct PrintJob {
    /// For the file's header.
    pub title: String,
    /// For each solid, how many points it has, and how many triangles. One with no triangles is its points' hull.
    pub counts: Vec<u32>,
    /// Three numbers for each point.
    pub points: Vec<f64>,
    /// Three of its own solid's points for each triangle.
    pub triangles: Vec<u32>,
}

struct Solid {
    points: Vec<V3>,
    triangles: Vec<u32>,
}

struct Model<'a> {
    scope: &'a Scope<'a>,
    solids: Vec<Solid>,
    /// What stands on the ground, each with the height of its foot.
    feet: Vec<(Region, f64)>,
}

/// Rooms are filled in, and doors and windows are recesses. Furniture, plants, railings and ornament are left out.
pub fn job(draft: &Draft, options: &StlOptions) -> Result<PrintJob> {
    options.check_ranges()?;
    let scope = Scope::of(draft, options.ids.as_deref())?;
    let mut model = Model { scope: &scope, solids: Vec::new(), feet: Vec::new() };
    model.add_shell();
    model.add_others();
    if model.solids.is_empty() {
        return Err(Error::new(Code::NotFound, "there are no walls, roofs, floors or shapes to print"));
    }
    model.add_base();
    Error::unless_at_most("", model.solids.len(), MOST_SOLIDS, phrase!("pieces to join"))?;

    let z_up = |point: V3| V3::new(point.x, -point.z, point.y);
    let corner = model.solids.iter().flat_map(|solid| &solid.points).copied().map(z_up).fold(V3::INFINITY, V3::min);
    let printed = |point: V3| (z_up(point) - corner) * 1000.0 / options.scale;
    let title = scope.credit().unwrap_or_else(|| format!("Ridgepole, 1:{}, in millimetres", options.scale));
    let mut job = PrintJob { title, ..PrintJob::default() };
    for Solid { points, triangles } in model.solids {
        job.counts.extend([points.len() as u32, triangles.len() as u32 / 3]);
        job.points.extend(points.into_iter().flat_map(|point| printed(point).to_array()));
        job.triangles.extend(triangles);
    }
    Ok(job)
}

impl Model<'_> {
    fn add_hull(&mut self, points: Vec<V3>) {
        self.solids.push(Solid { points, triangles: Vec::new() });
    }

    fn add_prism(&mut self, prism: &Prism) {
        let (bottom, top) = (prism.bottom.raised(-OVERLAP), prism.top.raised(OVERLAP));
        for piece in prism.region.pieces().flat_map(|piece| convex_pieces(&piece)) {
            let corners = Region::simple(piece).grown(OVERLAP).corners().collect::<Vec<V2>>();
            self.add_hull(corners.iter().flat_map(|&corner| [bottom.point(corner), top.point(corner)]).collect());
        }
    }

    /// Carries it down to the base if it stands on the ground.
    fn note_foot(&mut self, region: &Region, is_on_ground_floor: bool, height: f64) {
        let terrain = &self.scope.scene.terrain;
        let is_grounded =
            is_on_ground_floor || region.corners().any(|corner| height < terrain.height(corner) + GROUNDED);
        if is_grounded && !region.is_empty() {
            self.feet.push((region.clone(), height));
        }
    }

    fn add_shell(&mut self) {
        let (scope, scene) = (self.scope, &self.scope.scene);
        let has_floor = |owner: Option<Id>, level: u8, region: &Region| match (&scope.chosen, owner) {
            (Some(chosen), None) => chosen.has_floor(level, region.inner_point()),
            (_, owner) => owner.is_none_or(|id| scope.has(id)),
        };
        for wall in scene.walls.sorted().into_iter().filter(|wall| scope.has(wall.owner)) {
            wall.solid.prisms().iter().for_each(|prism| self.add_prism(prism));
            if !wall.solid.prisms().is_empty() && wall.solid.bounds().min.y < wall.floor + GROUNDED {
                let is_on_its_floor = wall.floor < scene.settings.floor(wall.storey) + GROUNDED;
                self.note_foot(&wall.outline, is_on_its_floor && wall.storey.level <= 1, wall.floor);
            }
        }
        for room in scene.rooms.sorted().into_iter().filter(|room| room.kind == RoomKind::Ceiled) {
            if has_floor(room.owner, room.storey.level, &room.region) {
                self.add_prism(&room.volume());
            }
        }
        for slab in
            scene.slabs.sorted().into_iter().filter(|slab| has_floor(slab.owner, slab.storey.level, &slab.region))
        {
            self.add_prism(&slab.prism());
            self.note_foot(&slab.region, slab.storey.level <= 1, slab.top - FLOOR_THICKNESS);
        }
        for roof in scene.roofs.sorted().into_iter().filter(|roof| scope.has(roof.owner)) {
            roof.slabs().for_each(|slab| self.add_prism(&slab));
            roof.attic.iter().filter(|_| roof.encloses()).for_each(|space| self.add_prism(space));
        }
    }

    /// Shapes, chimneys, columns and stairs.
    fn add_others(&mut self) {
        let scope = self.scope;
        let mut parts: Vec<&Part> = scope.scene.groups.sorted().into_iter().flat_map(|group| group.parts()).collect();
        parts.retain(|part| part.owner.is_some_and(|id| scope.has(id)) && !part.is_trim && part.instance.is_none());
        for part in parts {
            match (part.surface, part.group.as_str()) {
                (Surface::Roof, "stack" | "crown") => self.add_hull(swollen(&part.mesh)),
                (Surface::Shape, "column") => {
                    self.add_hull(swollen(&part.mesh));
                    self.note_foot(&part.bounds.plan().into(), part.level <= 1, part.bounds.min.y);
                }
                (Surface::Stairs, "treads" | "steps") if self.is_outdoors(part) => self.add_steps(part),
                _ => {}
            }
        }
        for (_, entity) in scope.lot.entities().filter(|&(id, _)| scope.has(id)) {
            self.add_shape(entity);
        }
    }

    fn is_outdoors(&self, part: &Part) -> bool {
        let rooms = self.scope.scene.rooms.near(part.bounds.plan());
        let middle = plan(part.bounds.centre());
        !rooms.iter().any(|room| room.storey.level == part.level && room.is_indoors() && room.region.contains(middle))
    }

    /// Each tread is filled in down to the foot of the stairs.
    fn add_steps(&mut self, part: &Part) {
        let foot = part.bounds.min.y - FLOOR_THICKNESS;
        let treads = part.mesh.triangles().filter(|[a, b, c]| (*b - *a).cross(*c - *a).normalize_or_zero().y > 0.99);
        for corners in treads {
            let tread = Region::simple(corners.map(plan).to_vec());
            self.add_prism(&Prism::level(tread.clone(), foot, corners[0].y));
            self.note_foot(&tread, part.level <= 1, foot);
        }
    }

    fn add_shape(&mut self, entity: &Entity) {
        let Some(block) = buildable(entity).block(self.scope.lot.settings()) else { return };
        let (floor, polygons) = (block.floor, block.polygons());
        let (points, triangles) = (polygons.vertices.clone(), polygons.triangles());
        // It is sunk a little into what it stands on.
        let sunk = |point: V3| if point.y < floor + OVERLAP { point - V3::Y * OVERLAP } else { point };
        let lowest: Vec<V2> =
            points.iter().filter(|point| point.y < floor + OVERLAP).map(|&point| plan(point)).collect();
        if lowest.iter().any(|&point| floor < self.scope.scene.terrain.height(point) + GROUNDED) {
            self.feet.push((Region::from(Rect::around(lowest).grown(OVERLAP)), floor));
        }
        self.solids.push(Solid { points: points.into_iter().map(sunk).collect(), triangles });
    }

    /// A plate under all that stands on the ground, with footings down to it. It holds the print together.
    fn add_base(&mut self) {
        let feet = std::mem::take(&mut self.feet);
        let Some(lowest) = feet.iter().map(|(_, height)| *height).reduce(f64::min) else { return };
        let corners = feet.iter().flat_map(|(region, _)| region.corners());
        self.add_hull(corners.flat_map(|corner| [lowest - FLOOR_THICKNESS, lowest].map(|y| lift(corner, y))).collect());
        for (region, height) in feet.into_iter().filter(|(_, height)| *height > lowest) {
            self.add_prism(&Prism { region, bottom: Plane::level(lowest), top: Plane::level(height) });
        }
    }
}

/// One shape as convex rings.
fn convex_pieces(shape: &Region) -> Vec<Vec<V2>> {
    if let Some(outline) = shape.lone_ring().filter(|outline| ring::is_convex(outline)) {
        return vec![outline.clone()];
    }
    let mut mesh = Mesh::default();
    mesh.add_lying(shape, Plane::level(0.0), true);
    mesh.triangles().map(|corners| corners.map(plan).to_vec()).collect()
}

/// Its points, each a little further from its middle.
fn swollen(mesh: &Mesh) -> Vec<V3> {
    let middle = mesh.bounds().centre();
    mesh.positions.iter().map(|&point| point + (point - middle).signum() * OVERLAP).collect()
}
