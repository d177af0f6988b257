//! Downpipes: from a gutter back to the wall, and down it to the ground or the roof below, clear of every opening.

use super::Dressed;
use super::gutters::{Length, OUTLET};
use crate::construct::Surface;
use crate::construct::ground::{Footing, FootingShape};
use crate::construct::room::{self, RoomKind};
use crate::construct::tables::{ELEMENTS, HOLES, PIECES, ROOFS};
use crate::geometry::tolerance::{FAR, TOUCH};
use crate::geometry::{Mesh, Rect, Segment, SortByNumber, V2, V3, lift, plan, ring};
use crate::lot::{Design, Entity, Material, Storey};

const RADIUS: f64 = 0.035;
const SIDES: usize = 8;
/// From the wall's face to the pipe's middle, which lets it pass a string course.
const STAND_OFF: f64 = 0.09;
/// One pipe drains this much gutter.
const MOST_GUTTER: f64 = 12.0;
/// Places are tried this far apart.
const STEP: f64 = 0.15;

pub(super) struct Downpipe {
    /// Which of its roof's runs it drains.
    pub run: usize,
    /// Its corners from the gutter down.
    pub path: Vec<V3>,
    is_to_ground: bool,
}

impl Downpipe {
    pub fn add(&self, mesh: &mut Mesh) {
        for pair in self.path.windows(2) {
            // Each length is thinner than the one that it runs into, as real ones are.
            let is_upright = plan(pair[0]) == plan(pair[1]);
            let lap = if is_upright { V3::Y * RADIUS / 2.0 } else { V3::ZERO };
            mesh.add_pipe(pair[0] + lap, pair[1] - lap, if is_upright { RADIUS } else { 0.85 * RADIUS }, SIDES);
        }
    }
}

/// A place on a gutter with a wall behind it.
struct Site {
    /// How far along its run.
    along: f64,
    outlet: V3,
    /// Where the pipe comes down.
    foot: V2,
    outward: V2,
}

impl Dressed<'_> {
    pub(super) fn downpipes(&self, runs: &[Vec<Length>]) -> Vec<Downpipe> {
        let mut pipes = Vec::<Downpipe>::new();
        let corners = self.sharp_corners();
        for (index, run) in runs.iter().enumerate() {
            let length: f64 = run.iter().map(|length| length.line.length()).sum();
            let count = (length / MOST_GUTTER).ceil();
            let is_closed = run[run.len() - 1].leads_to(&run[0]);
            let spacing = length / if is_closed { count } else { (count - 1.0).max(1.0) };
            let sites = self.sites(run);
            for wanted in (0..count as u32).map(|index| spacing * f64::from(index)) {
                // A builder keeps a pipe to a corner of the house, if there is one near.
                let to_corner = |site: &Site| corners.iter().map(|at| at.distance(site.foot)).fold(4.0, f64::min);
                let mut ranked: Vec<&Site> = sites.iter().collect();
                ranked.sort_by_number(|site| (site.along - wanted).abs() + 2.0 * to_corner(site));
                ranked.retain(|site| pipes.iter().all(|pipe| plan(pipe.path[2]).distance(site.foot) > 1.0));
                pipes.extend(ranked.into_iter().find_map(|site| self.pipe_at(index, site)));
            }
        }
        pipes
    }

    /// An open roof has only its posts.
    fn sharp_corners(&self) -> Vec<V2> {
        if !self.body.encloses() {
            let near = self.job.near(ELEMENTS, self.body.bounds.column()).into_iter();
            return near
                .filter_map(
                    |element| if let Entity::Column(post) = &element.entity { Some(post.at.get()) } else { None },
                )
                .collect();
        }
        let straight = self.body.rims.iter().filter(|rim| rim.rounding.is_none());
        straight.flat_map(|rim| [rim.line.a, rim.line.b]).collect()
    }

    fn sites(&self, run: &[Length]) -> Vec<Site> {
        /// Keeps a pipe off the corner boards.
        const MARGIN: f64 = 0.15;
        let mut sites = Vec::new();
        let mut reached = 0.0;
        let stand_off =
            if self.body.encloses() { self.body.makeup.wall_thickness / 2.0 + STAND_OFF } else { 1.5 * RADIUS };
        let back_to_walls = |point: V2, inward: V2| {
            let ray = Segment::new(point - inward * TOUCH, point + inward * 10.0);
            self.body.footprint.spans(&ray).first().map(|span| ray.at(span[0]))
        };
        for &Length { line, height } in run {
            let count = (line.length() / STEP).ceil();
            for along in (0..count as u32).map(|index| line.length() * (f64::from(index) + 0.5) / count) {
                let (point, outward) = (line.at(along), -line.normal());
                let has_wall = |aside: f64| back_to_walls(line.at(along + aside), -outward).is_some();
                if let Some(wall) = back_to_walls(point, -outward).filter(|_| has_wall(-MARGIN) && has_wall(MARGIN)) {
                    let foot = wall + outward * stand_off;
                    let outlet = lift(point + outward * OUTLET.x, height + OUTLET.y);
                    sites.push(Site { along: reached + along, outlet, foot, outward });
                }
            }
            reached += line.length();
        }
        sites
    }

    /// None if a wall, a door or a window is in the way.
    fn pipe_at(&self, run: usize, site: &Site) -> Option<Downpipe> {
        let Site { outlet, outward, .. } = *site;
        let foot = self.clear_of_walls(site)?;
        let bend = outlet - V3::Y * (0.08 + self.body.makeup.thickness / 2.0);
        let head = lift(foot, bend.y - 0.6 * foot.distance(plan(outlet)));
        let landing = self.landing(foot, outlet.y);
        let bottom = landing.unwrap_or_else(|| self.ground_floor(foot));
        if head.y < bottom + 0.05 || self.passes_opening(foot, [bottom, outlet.y]) {
            return None;
        }
        let mut path = vec![outlet, bend, head];
        match landing {
            Some(roof) if head.y > roof + 0.2 => {
                path.extend([lift(foot, roof + 0.14), lift(foot + outward * 0.12, roof + 0.03)])
            }
            _ => path.push(lift(foot, bottom)),
        }
        Some(Downpipe { run, path, is_to_ground: landing.is_none() })
    }

    /// The site's foot, moved out if the wall there is thicker than the roof's own.
    fn clear_of_walls(&self, site: &Site) -> Option<V2> {
        let walls = self.job.near(PIECES, Rect::square(site.foot, 0.6).between(-FAR, site.outlet.y - 0.5));
        let is_clear = |point: &V2| {
            let floor = self.landing(*point, site.outlet.y).unwrap_or(-FAR);
            let mut above = walls.iter().filter(|wall| wall.top > floor);
            above.all(|wall| !wall.outline.contains(*point) && wall.outline.edge_distance(*point) > STAND_OFF - 0.02)
        };
        (0..6).map(|step| site.foot + site.outward * 0.05 * f64::from(step)).find(is_clear)
    }

    /// The height of the highest roof or terrace under a point.
    fn landing(&self, point: V2, below: f64) -> Option<f64> {
        let column = Rect::around([point]).between(-FAR, below);
        let slabs = self.job.near(ROOFS, column).into_iter().filter(|roof| !roof.is(self.body)).flat_map(|roof| {
            roof.kept.iter().filter(|slope| slope.region.contains(point)).map(|slope| roof.top_of(slope).at(point))
        });
        let rooms = room::drawn_near(self.job, column).into_iter();
        let ceilings = rooms.filter(|room| room.kind == RoomKind::Ceiled && room.region.contains(point));
        slabs.chain(ceilings.map(|room| room.top)).filter(|&height| height < below).reduce(f64::max)
    }

    fn ground_floor(&self, near: V2) -> f64 {
        let walls = self.job.near(PIECES, Rect::square(near, 0.6).column()).into_iter();
        let floors = walls.filter(|wall| wall.storey.level == 1).map(|wall| wall.floor);
        floors.reduce(f64::min).unwrap_or(self.job.settings().floor(Storey { level: 1, ..self.body.storey }))
    }

    fn passes_opening(&self, foot: V2, [bottom, top]: [f64; 2]) -> bool {
        const CASING: f64 = 0.14;
        let holes = self.job.near(HOLES, Rect::square(foot, 2.0).between(bottom + TOUCH, top));
        holes.iter().filter(|hole| hole.fits).any(|hole| {
            let length = hole.line.length();
            let beside = CASING + if hole.design == Design::Shuttered { 0.42 * length } else { 0.0 };
            let is_before_it = hole.line.across(foot).abs() < hole.half_depth + 0.5;
            is_before_it && (-beside..length + beside).contains(&hole.line.along(foot))
        })
    }

    /// Carries the pipes on down to ground that lies below the ground floor.
    pub(super) fn put_footing(&self, pipes: &[Downpipe], material: Material) {
        let feet: Vec<V3> =
            pipes.iter().filter(|pipe| pipe.is_to_ground).filter_map(|pipe| pipe.path.last().copied()).collect();
        let Some(top) = feet.iter().map(|foot| foot.y).reduce(f64::max) else { return };
        let section = |foot: &V3| ring::circle(SIDES).into_iter().map(|way| plan(*foot) + way * 1.2 * RADIUS).collect();
        let shape = FootingShape::Uprights(feet.iter().map(section).collect());
        let storey = Storey { level: 1, ..self.body.storey };
        Footing::put(self.job, Footing::under(self.body.owner, Surface::Roof, storey, top, material, shape));
    }
}
