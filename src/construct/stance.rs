//! Where an object stands: on a floor, on the ground, on a wall, under a ceiling or on another object.

use super::model::Instance;
use super::wall::{Piece, Role};
use super::{Shell, Show};
use crate::geometry::{Affine, PickByNumber, Rect, V2, V3, lift, rotation};
use crate::lot::{Entity, LotObject, Milli, Mount, ObjectKind, TALLEST_STACK};

/// A wall holds what has its back within this of its face.
pub const HANGING_GAP: f64 = 0.08;
/// Furniture tilts with the ground up to this gradient.
const STEEPEST_TILT: f64 = 0.35;
/// On a slope a plant sinks until ground this far from its middle meets its foot.
const FOOT_RADIUS: f64 = 0.3;
/// A shelf that is this much above where an object belongs still takes it.
const SHELF_SLACK: f64 = 0.02;

/// An object as it is built.
pub struct Stance {
    pub instance: Instance,
    /// The level that it shows with.
    pub level: u8,
    pub show: Show,
}

/// What bears an object.
struct Bearing {
    height: f64,
    gradient: V2,
    level: u8,
    show: Show,
}

impl Bearing {
    fn level(height: f64, level: u8) -> Self {
        Self { height, gradient: V2::ZERO, level, show: Show::Always }
    }
}

impl Stance {
    /// None if its kind is unknown.
    pub fn of(object: &LotObject, shell: &Shell) -> Option<Self> {
        Self::in_stack(object, shell, 0)
    }

    fn in_stack(object: &LotObject, shell: &Shell, depth: usize) -> Option<Self> {
        let kind = shell.lot.object_kind(&object.kind).ok()?;
        let Bearing { height, gradient, level, show } =
            on_host(object, shell, depth).unwrap_or_else(|| by_mount(object, kind, shell));
        let up = lift(-gradient, 1.0).normalize();
        let tilt = Affine::from_quat(glam::DQuat::from_rotation_arc(V3::Y, up));
        let foot = Affine::from_translation(lift(object.at.get(), height + object.elevation.get()));
        let placing = foot * tilt * rotation(V3::Y, -object.yaw.get());
        let instance = Instance::new(kind, object.extent(), placing, object.seed);
        Some(Self { instance: if object.mirrored { instance.mirrored() } else { instance }, level, show })
    }
}

/// Edits from two users can leave a host missing, or a stack that is a circle. It then stands as if it had none.
fn on_host(object: &LotObject, shell: &Shell, depth: usize) -> Option<Bearing> {
    let host = shell.entity(object.on.filter(|_| depth < TALLEST_STACK)?).and_then(Entity::as_object)?;
    let Stance { instance, level, show } = Stance::in_stack(host, shell, depth + 1)?;
    let belongs = instance.placing.translation.y + host.extent().y * object.shelf.map_or(1.0, Milli::get);
    let height = instance.surface_below(lift(object.at.get(), belongs + SHELF_SLACK)).unwrap_or(belongs);
    Some(Bearing { show, ..Bearing::level(height, level) })
}

fn by_mount(object: &LotObject, kind: &ObjectKind, shell: &Shell) -> Bearing {
    if kind.mount == Mount::Wall
        && let Some(wall) = wall_behind(object, shell.walls(object.back().bounds().grown(HANGING_GAP)))
    {
        let floor = wall.floor_toward(object.at.get());
        return Bearing { show: Show::Standing(wall.facing), ..Bearing::level(floor, object.level) };
    }
    let under = on_floor(object, shell).unwrap_or_else(|| on_ground(object, kind, shell));
    if kind.mount != Mount::Ceiling {
        return under;
    }
    let ceiling = shell.overhead(object.at.get(), 0.0, under.height, under.level).at(object.at.get());
    Bearing::level(ceiling - object.extent().y, under.level)
}

/// The one of these pieces of wall that an object has its back to.
pub fn wall_behind<'a>(object: &LotObject, pieces: impl IntoIterator<Item = &'a Piece>) -> Option<&'a Piece> {
    let back = object.back();
    let gap = |piece: &Piece| piece.curve.distance(back.middle()) - piece.half_width;
    let is_behind = |piece: &&Piece| {
        let is_parallel = piece.curve.normal_at(back.middle()).dot(back.direction()).abs() < 0.2;
        piece.storey.level == object.level && piece.role != Role::Open && is_parallel && gap(piece) < HANGING_GAP
    };
    pieces.into_iter().filter(is_behind).min_by_number(|each| gap(each))
}

/// Where its own level has no floor, it drops to the next one down. A basement does not count from above.
fn on_floor(object: &LotObject, shell: &Shell) -> Option<Bearing> {
    let (at, levels) = (object.at.get(), object.level.min(1)..=object.level);
    let mut slabs = shell.slabs(Rect::around([at]));
    slabs.retain(|slab| levels.contains(&slab.storey.level) && slab.region.contains(at));
    let highest = slabs.into_iter().max_by_number(|slab| slab.top)?;
    Some(Bearing::level(highest.top, highest.storey.level))
}

fn on_ground(object: &LotObject, kind: &ObjectKind, shell: &Shell) -> Bearing {
    let (at, footprint) = (object.at.get(), object.footprint().bounds());
    let terrain = shell.ground(if kind.is_plant() { Rect::around([at]) } else { footprint });
    let plots = shell.plots(Rect::around([at])).into_iter().filter(|plot| plot.region.contains(at));
    let ground = terrain.height(at);
    let height = plots.map(|plot| plot.height_over(ground)).reduce(f64::max).unwrap_or(ground);
    if kind.is_plant() {
        return Bearing::level(height - sinking(terrain.normal(at)), 1);
    }
    if kind.mount != Mount::Floor || is_upright(object) {
        return Bearing::level(height - sinking(terrain.normal(at)).min(object.rect().max.x), 1);
    }
    let slope = |step: V2| (terrain.height(at + step) - terrain.height(at - step)) / (2.0 * step.length());
    let half = footprint.size() / 2.0;
    let gradient = V2::new(slope(half.with_y(0.0)), slope(half.with_x(0.0))).clamp_length_max(STEEPEST_TILT);
    Bearing { gradient, ..Bearing::level(height, 1) }
}

/// A post is set upright, where a bench is left to tilt.
fn is_upright(object: &LotObject) -> bool {
    let size = object.extent();
    size.y > 2.0 * size.x.max(size.z)
}

/// How far something upright goes into ground with this normal, so that no gap shows under it.
pub fn sinking(normal: V3) -> f64 {
    FOOT_RADIUS * (normal.with_y(0.0).length() / normal.y).min(1.0)
}
