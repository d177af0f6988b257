//! Stairs: treads on a body, with a railing. `stairwell.rs` cuts their well in the floor above.

use crate::construct::ground::{Footing, FootingShape};
use crate::construct::part::Tag;
use crate::construct::stairwell::Well;
use crate::construct::tables::{STAIRS, WELLS};
use crate::construct::wall::{Railing, RailingMeshes};
use crate::construct::{Buildable, FLOOR_THICKNESS, Filing, Fill, Part, Reach, Shell, Surface, Symbol};
use crate::geometry::tolerance::{ON_LINE, TOUCH};
use crate::geometry::{Curve, Mesh, Prism, Rect, Region, Segment, V2, V3, heading, lift, ring};
use crate::lot::{Flight, Id, Lot, Pattern, RailingDesign, Settings, Spiral, Stairs};

const BOARD: f64 = 0.04;
const HANDRAIL: f64 = 0.95;
/// How far a railing stands in from the edge.
const MARGIN: f64 = 0.045;

impl Buildable for Stairs {
    fn reach(&self, lot: &Lot) -> Reach {
        Reach::Area(Rect::around(self.corners(lot.settings())).grown(0.1))
    }

    fn triangles(&self, lot: &Lot) -> f64 {
        let settings = lot.settings();
        let each_tread = if self.railing_design == RailingDesign::Turned { 350.0 } else { 80.0 };
        100.0 + each_tread * f64::from(self.treads(settings))
    }

    fn file(&self, filing: &Filing) {
        filing.enter(STAIRS, 0);
        filing.put(WELLS, 0, Well::over(self, filing.job.settings()));
    }

    fn add_parts(&self, owner: Id, shell: &Shell, parts: &mut Vec<Part>) {
        let settings = shell.settings;
        let climb = Climb {
            floor: self.foot(settings),
            riser: self.rise(settings) / f64::from(self.treads(settings)),
            is_solid: self.height.is_some(),
            design: self.railing_design,
        };
        let flights = self.flights(settings);
        let (mut treads, mut body, mut railing) = <(Mesh, Mesh, RailingMeshes)>::default();
        if let Some(spiral) = self.spiral(settings) {
            climb.add_spiral(&spiral, &mut treads, &mut body);
            climb.add_spiral_railing(&spiral, &mut railing);
        }
        for (index, flight) in flights.iter().enumerate().filter(|(_, flight)| flight.treads > 0) {
            climb.add_flight(flight, &mut treads, &mut body);
            let is_landing = index == 1;
            if is_landing {
                for edge in open_edges(flight, &flights) {
                    climb.railing(edge.into(), [climb.height(flight.first); 2]).add(&mut railing);
                }
            } else {
                climb.add_handrails(flight, &mut railing);
            }
        }
        let tag = Tag::new(owner, Surface::Stairs, self.level);
        tag.push(parts, "treads", self.material, treads);
        tag.push(parts, "body", Pattern::PAINT.plain(), body);
        if self.railing {
            railing.push(tag, parts, "railing", Pattern::PAINT.plain());
        }
    }

    fn footing(&self, owner: Id, settings: &Settings) -> Option<Footing> {
        // Only porch steps are solid.
        self.height?;
        let flights = self.outlines(settings, 0.0);
        let (top, shape) = (self.foot(settings) - FLOOR_THICKNESS, FootingShape::Uprights(flights));
        Footing::under(owner, Surface::Stairs, self.storey(), top, Pattern::PAINT.plain(), shape)
    }

    fn can_fail(&self) -> bool {
        true
    }

    fn plan_symbols(&self, lot: &Lot) -> Vec<Symbol> {
        let treads = self.tread_outlines(lot.settings()).into_iter().map(Region::simple);
        let mut symbols: Vec<Symbol> = treads.map(|tread| Symbol::Area("stairs", tread, Fill::Outlined)).collect();
        let upward = heading(self.yaw.get());
        symbols.push(Symbol::Arrow(self.at.get() + upward * 0.55, upward));
        symbols
    }
}

/// The heights of one staircase.
struct Climb {
    floor: f64,
    riser: f64,
    /// Steps to a porch are solid. A staircase has a sloping soffit, and room under it.
    is_solid: bool,
    design: RailingDesign,
}

impl Climb {
    fn height(&self, tread: u32) -> f64 {
        self.floor + self.riser * f64::from(tread)
    }

    fn underside(&self, tread: u32) -> f64 {
        if self.is_solid {
            self.floor - FLOOR_THICKNESS
        } else {
            (self.height(tread) - FLOOR_THICKNESS - BOARD).max(self.floor)
        }
    }

    fn add_flight(&self, flight: &Flight, treads: &mut Mesh, body: &mut Mesh) {
        let line = centre_line(flight);
        let length = flight.rect.size().y;
        let half = flight.rect.size().x / 2.0;
        let going = length / f64::from(flight.treads);
        let mut profile = Vec::new();
        for step in 0..flight.treads {
            let along = [step, step + 1].map(|edge| going * f64::from(edge));
            let top = self.height(flight.first + step);
            treads.add_extrusion(&line, &Rect::new(along, [top - BOARD, top]).into(), [-half, half]);
            profile.extend(along.map(|x| V2::new(x, top - BOARD)));
        }
        // Step by step, since the soffit runs into the floor under the first of them.
        let under = |step: u32| V2::new(going * f64::from(step), self.underside(flight.first + step - 1));
        profile.extend((0..=flight.treads).rev().map(under));
        ring::tidy(&mut profile, ON_LINE);
        body.add_extrusion(&line, &Region::simple(profile), [-half, half]);
    }

    fn add_handrails(&self, flight: &Flight, railing: &mut RailingMeshes) {
        let (length, half) = (flight.rect.size().y, flight.rect.size().x / 2.0);
        let rail = centre_line(flight).stretch([MARGIN, length - MARGIN]);
        let heights = [self.height(flight.first), self.height(flight.first + flight.treads - 1) + self.riser / 2.0];
        for across in [MARGIN - half, half - MARGIN] {
            self.railing(rail.shifted(across).into(), heights).add(railing);
        }
    }

    fn railing(&self, line: Curve, floors: [f64; 2]) -> Railing {
        Railing { line, floors, height: HANDRAIL, design: self.design }
    }

    /// Each tread is a board on a plate that hangs from the pole.
    fn add_spiral(&self, spiral: &Spiral, treads: &mut Mesh, body: &mut Mesh) {
        const PLATE: f64 = 0.06;
        for index in 0..spiral.treads {
            let plan = Region::simple(spiral.wedge(spiral.span(index), spiral.radius));
            let top = self.height(index + 1);
            let bottom = if self.is_solid { self.underside(index) } else { (top - BOARD - PLATE).max(self.floor) };
            treads.add_prism(&Prism::level(plan.clone(), top - BOARD, top));
            body.add_prism(&Prism::level(plan, bottom, top - BOARD));
        }
        let height = self.height(spiral.treads) + HANDRAIL + 0.1 - self.floor;
        let pole = [V2::new(Spiral::POLE, 0.0), V2::new(Spiral::POLE, height), V2::new(0.0, height + 0.03)];
        body.add_lathe(lift(spiral.centre, self.floor), V3::Y, &pole, 12);
    }

    /// Round the outside up to the landing, and across that landing's far end.
    fn add_spiral_railing(&self, spiral: &Spiral, railing: &mut RailingMeshes) {
        const TREADS_PER_RUN: u32 = 8;
        let (radius, last) = (spiral.radius - MARGIN, spiral.treads - 1);
        for from in (0..last).step_by(TREADS_PER_RUN as usize) {
            let ends = [from, last.min(from + TREADS_PER_RUN)];
            self.railing(spiral.arc(ends.map(f64::from), radius), ends.map(|end| self.height(end + 1))).add(railing);
        }
        let end = spiral.span(last)[1] - 0.15;
        let across = Segment::new(spiral.point(end, 2.0 * Spiral::POLE), spiral.point(end, radius));
        self.railing(across.into(), [self.height(spiral.treads); 2]).add(railing);
    }
}

/// From the flight's foot to its head.
fn centre_line(flight: &Flight) -> Segment {
    let at = |along: f64| flight.frame.place(V2::new(flight.rect.centre().x, along));
    Segment::new(at(flight.rect.max.y), at(flight.rect.min.y))
}

/// The edges of a landing that no flight leaves from.
fn open_edges(landing: &Flight, flights: &[Flight]) -> impl Iterator<Item = Segment> {
    let runs = [&flights[0], &flights[2]].map(|flight| Region::simple(flight.frame.ring(flight.rect.grown(TOUCH))));
    let edges: Vec<Segment> = ring::edges(&landing.frame.ring(landing.rect.grown(-MARGIN))).collect();
    edges.into_iter().filter(move |edge| !runs.iter().any(|run| run.contains(edge.shifted(-2.0 * MARGIN).at(0.1))))
}
