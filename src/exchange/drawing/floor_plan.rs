//! The plan of one level.

use super::canvas::{Canvas, INK, Pen};
use super::cut::Cut;
use super::label::{Label, SMALL, TEXT, shortened};
use super::subject::{Areas, Subject};
use super::upright::REACH;
use super::{Drawing, plan_dimensions, site_plan};
use crate::construct::room::Room;
use crate::construct::wall::{Hole, Piece, Role};
use crate::construct::{Fill, Symbol, buildable};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Rect, Region, Segment, SortByNumber, V2};
use crate::lot::{Design, Entity, Id, OpeningKind, phrase};

const PLANTED: &str = "#e1ecd6";
const INDOORS: &str = "#faf8f3";
pub const WATER: &str = "#d8eaf2";
/// In millimetres of paper.
const LONGEST_NAME: f64 = 60.0;

pub struct FloorPlan {
    pub level: u8,
    pub has_garden: bool,
    pub cuts: Vec<Cut>,
}

pub fn draw_symbol(canvas: &mut Canvas, symbol: Symbol) {
    match symbol {
        Symbol::Area(class, region, Fill::Outlined) => canvas.fill(class, &region, "#fff", Pen::THIN),
        Symbol::Area(class, region, Fill::Shaded) => canvas.fill(class, &region, "#dfe2e7", Pen::ink(0.2)),
        Symbol::Area(class, region, Fill::Solid) => canvas.fill(class, &region, INK, Pen::NONE),
        Symbol::Area(class, region, Fill::Clear) => canvas.fill(class, &region, "none", Pen::ink(0.08)),
        Symbol::Area(class, region, Fill::Planted) => canvas.fill(class, &region, PLANTED, Pen::THIN),
        Symbol::Area(class, region, Fill::Water) => canvas.fill(class, &region, WATER, Pen::THIN),
        Symbol::Arrow(middle, direction) => canvas.arrow(middle, direction, 0.8 / canvas.mm(1.0)),
    }
}

fn gap(hole: &Hole, extra: f64) -> Region {
    Region::simple(hole.line.strip([-hole.half_depth - extra, hole.half_depth + extra]))
}

fn draw_opening(canvas: &mut Canvas, hole: &Hole) {
    match hole.design {
        design if design.kind() == OpeningKind::Window => {
            canvas.fill("window", &gap(hole, 0.0), "#fff", Pen::ink(0.15));
            canvas.line("window", &hole.line.corners(), Pen::MEDIUM);
        }
        Design::Archway => {}
        Design::Garage => canvas.line("door", &hole.line.corners(), Pen::ink(0.4)),
        _ => {
            for (leaf, opening_way) in hole.leaves() {
                canvas.swing(leaf.a, leaf.b, leaf.a + opening_way * leaf.length());
            }
        }
    }
}

/// The stretch of a cut that lies within a box.
fn cut_within(Cut { axes, .. }: &Cut, area: Rect) -> Option<Segment> {
    let through = Segment::new(axes.origin, axes.place(V2::X)).stretch([-REACH, REACH]);
    Region::from(area).spans(&through).first().map(|&span| through.stretch(span))
}

/// Past the dimensions on either side, a stroke with the section's letter and an arrow.
fn mark_cut(canvas: &mut Canvas, cut: &Cut, measured: Rect) {
    let Some(line) = cut_within(cut, measured.grown(canvas.mm(0.5))) else { return };
    let (looking, mm) = (-cut.axes.right.perp(), canvas.mm(1.0));
    for outward in [line, line.reversed()] {
        let stroke = outward.stretch([line.length(), line.length() + 3.6 * mm]);
        canvas.line("section-line", &[stroke.a, stroke.b], Pen::HEAVY);
        canvas.arrow(stroke.middle() + looking * 2.0 * mm, looking, 4.0);
        let label = Label::new(&cut.letter, 3.0).bold();
        canvas.place_or_lead(&label, [stroke.middle() - looking * 2.8 * mm], stroke.middle());
    }
}

/// What a plan shows of the shell.
struct Shell<'a> {
    rooms: Vec<&'a Room>,
    /// The unused spaces under roofs beside those, which are seen as roofs.
    roofed: Vec<&'a Room>,
    walls: Vec<&'a Piece>,
    /// The doors and windows, the bare mouths of bay windows among them.
    holes: Vec<&'a Hole>,
}

impl FloorPlan {
    fn shell<'a>(&self, subject: &'a Subject) -> Shell<'a> {
        let on_level = subject.rooms().into_iter().filter(|room| room.storey.level == self.level);
        let (mut rooms, mut roofed): (Vec<&Room>, Vec<&Room>) = on_level.partition(|room| subject.is_lived_in(room));
        if rooms.is_empty() {
            rooms.append(&mut roofed);
        }
        let is_of = |rooms: &[&Room], point: V2| {
            rooms.iter().any(|room| room.region.touches(&Rect::square(point, 0.01).into()))
        };
        let shows = |point: V2| !is_of(&roofed, point) || is_of(&rooms, point);
        let mut walls = subject.walls();
        let mut holes = subject.scene.holes.sorted();
        walls.retain(|wall| wall.storey.level == self.level && (wall.role == Role::Drawn || shows(wall.line.middle())));
        holes.retain(|hole| {
            hole.fits && hole.storey.level == self.level && subject.has(hole.owner) && shows(hole.line.middle())
        });
        holes.retain(|hole| self.has_garden || !subject.is_of_fence(hole.owner));
        Shell { rooms, roofed, walls, holes }
    }

    /// The holes in a room's floor, with the stairs that come up through them.
    fn draw_voids(&self, subject: &Subject, canvas: &mut Canvas, room: &Room) -> Region {
        let void = subject.void_in(room);
        canvas.fill("void", &void, "#fff", Pen::THIN);
        let is_below = |entity: &&Entity| matches!(entity, Entity::Stairs(stairs) if stairs.level + 1 == self.level);
        let below = subject.entities().map(|(_, entity)| entity).filter(is_below).filter(|_| !void.is_empty());
        for symbol in below.flat_map(|stairs| buildable(stairs).plan_symbols(&subject.lot)) {
            if let Symbol::Area(class, tread, _) = symbol {
                canvas.fill(class, &tread.intersection(&void), "none", Pen::THIN);
            }
        }
        void
    }

    fn entities<'a>(&self, subject: &'a Subject) -> Vec<(Id, &'a Entity)> {
        let (surrounds, settings) = (subject.surrounds(), subject.lot.settings());
        let is_of_house = |entity: &Entity| match entity {
            Entity::Shape(_) | Entity::PolyShape(_) => {
                subject.house.contains(Rect::around(entity.corners(settings)).centre())
            }
            Entity::Hedge(_) | Entity::FlowerBed(_) | Entity::Pool(_) | Entity::Marker(_) => false,
            _ => {
                let corners = Rect::around(entity.corners(settings));
                let is_on = |region: &Region| region.contains(corners.centre());
                let is_indoors = subject.scene.rooms.near(corners).iter().any(|room| is_on(&room.region));
                let is_on_deck = subject.scene.slabs.near(corners).iter().any(|slab| is_on(&slab.region));
                surrounds.touches(&corners) && (is_indoors || is_on_deck || entity.as_object().is_none())
            }
        };
        let on_level =
            subject.entities().filter(|(_, entity)| entity.storey().is_some_and(|own| own.level == self.level));
        on_level.filter(|(_, entity)| self.has_garden || is_of_house(entity)).collect()
    }

    /// Returns the plan of the walls, with their openings closed.
    fn draw_walls(&self, subject: &Subject, canvas: &mut Canvas, Shell { walls, holes, .. }: &Shell) -> Region {
        // A dormer's walls start on the roof, above the floor.
        let whole = |wall: &&Piece| Region::union_of(wall.solid.prisms().iter().map(|prism| &prism.region));
        let overhead: Vec<Region> = walls.iter().map(whole).collect();
        canvas.fill("overhead", &Region::union_of(&overhead), "none", Pen::THIN);

        let mut standing = Vec::new();
        for (wall, from_above) in walls.iter().zip(overhead) {
            // A lower roof may take a bite out of a drawn wall's foot, which is no gap in the wall.
            standing.push(if wall.role == Role::Drawn { from_above } else { wall.foot() });
        }
        let in_walls = holes.iter().filter(|hole| hole.design != Design::Gate && !hole.is_bare);
        standing.extend(in_walls.map(|hole| gap(hole, 0.0)));
        let closed = Region::union_of(&standing);
        let gaps: Vec<Region> = holes.iter().map(|hole| gap(hole, TOUCH)).collect();
        canvas.fill("wall", &closed.minus_all(&gaps), INK, Pen::NONE);
        walls.iter().for_each(|wall| canvas.keep_clear(wall.line, wall.half_width));

        let gates: Vec<Region> =
            holes.iter().filter(|hole| hole.design == Design::Gate).map(|gate| gap(gate, 0.1)).collect();
        for piece in subject.pieces().into_iter().filter(|piece| piece.storey.level == self.level) {
            if piece.role == Role::Open && (self.has_garden || !subject.is_of_fence(piece.owner)) {
                canvas.fill("fence", &piece.outline.minus_all(&gates), "none", Pen::ink(0.15));
            }
        }
        holes.iter().for_each(|hole| draw_opening(canvas, hole));
        closed
    }

    /// Each door and window gets the mark of its line in the schedule.
    fn mark_openings(&self, subject: &Subject, canvas: &mut Canvas, shown: &[&Hole]) {
        for like in &subject.openings {
            for hole in like.holes.iter().filter(|hole| hole.storey.level == self.level && shown.contains(hole)) {
                let (chord, middle) = (hole.line.chord(), hole.line.middle());
                let label = Label::new(&like.mark, SMALL).along(chord.direction());
                let inward = hole.leaves().first().map_or(chord.normal() * hole.inward, |(_, swings)| *swings);
                let aside = inward * (hole.half_depth + canvas.mm(0.4 + label.size().y / 2.0));
                let ways = if hole.leaves().is_empty() { [-aside, aside] } else { [aside, -aside] };
                canvas.place_or_lead(&label, ways.map(|way| middle + way), middle);
            }
        }
    }

    fn name_room(&self, subject: &Subject, canvas: &mut Canvas, room: &Room, walls: &Region, furniture: &[Region]) {
        let between_walls = || room.region.minus(walls).minus(&subject.void_in(room));
        let floor = if subject.areas == Areas::Inner { between_walls() } else { room.region.clone() };
        let area = subject.lettering.area(floor.area() + room.bowed_area);
        let label = |size: f64| match &room.mark.name {
            Some(name) => Label::new(shortened(name, TEXT, LONGEST_NAME), size + 0.3).bold().with_line(&area, size),
            None => Label::new(&area, size),
        };
        let (bounds, inner) = (room.region.bounds(), room.region.inner_point());
        let step = bounds.size().max_element() / 16.0;
        let mut places: Vec<V2> =
            bounds.cells(step).map(|cell| V2::new(cell[0].into(), cell[1].into()) * step).collect();
        places.push(inner);
        places.sort_by_number(|place| place.distance(inner));
        let in_room: Vec<&Region> = furniture.iter().filter(|piece| piece.may_overlap(&room.region)).collect();

        // A place that is clear of the furniture is best, then any place in the room, and then smaller words.
        for (size, minds_furniture) in [(TEXT, true), (TEXT, false), (SMALL, false)] {
            let suits = |place: &V2| {
                let outline = canvas.outline_of(&label(size), *place);
                let is_in_room = outline.corners().all(|corner| room.region.contains(corner));
                is_in_room && !(minds_furniture && in_room.iter().any(|piece| piece.overlaps(&outline)))
            };
            let suitable: Vec<V2> = places.iter().copied().filter(suits).collect();
            if canvas.place(&label(size), suitable).is_some() {
                return;
            }
        }
        canvas.place_or_lead(&label(SMALL), [], inner);
    }
}

impl Drawing for FloorPlan {
    fn title(&self, subject: &Subject) -> String {
        subject.lettering.level(self.level)
    }

    fn extent(&self, subject: &Subject) -> Rect {
        self.shell(subject).walls.iter().fold(Rect::EMPTY, |all, wall| all.union(wall.outline.bounds()))
    }

    fn draw(&self, subject: &Subject, canvas: &mut Canvas) {
        let shell = self.shell(subject);
        let entities = self.entities(subject);
        let mut furniture = Vec::new();
        let whole_decks = || subject.decks().map(|(level, deck)| (level, deck.clone())).collect();
        let decks: Vec<(u8, Region)> = if self.has_garden { whole_decks() } else { subject.decks_of_house() };
        for (_, deck) in decks.iter().filter(|(level, _)| *level == self.level) {
            canvas.fill("deck", deck, "#efe9dd", Pen::THIN);
        }
        if self.level == 1 && self.has_garden {
            site_plan::draw_plots(subject, canvas);
        }
        for space in &shell.roofed {
            canvas.fill("roof", &space.region, "#f1f2f4", Pen::HAIR);
        }
        for room in &shell.rooms {
            canvas.fill("room", &room.region, INDOORS, if room.is_roof_room() { Pen::THIN } else { Pen::NONE });
            furniture.push(self.draw_voids(subject, canvas, room));
        }
        for symbol in entities.iter().flat_map(|(_, entity)| buildable(entity).plan_symbols(&subject.lot)) {
            if let Symbol::Area(_, region, Fill::Outlined | Fill::Solid | Fill::Shaded) = &symbol {
                furniture.push(region.clone());
            }
            draw_symbol(canvas, symbol);
        }
        let walls = self.draw_walls(subject, canvas, &shell);
        let leaves = shell.holes.iter().flat_map(|hole| hole.leaves());
        furniture.extend(leaves.map(|(leaf, way)| Rect::around([leaf.a, leaf.b + way * leaf.length()]).into()));

        let house = shell.rooms.iter().fold(walls.bounds(), |all, room| all.union(room.region.bounds()));
        if !house.is_empty() {
            let around = house.grown(canvas.mm(1.0));
            for line in self.cuts.iter().filter_map(|cut| cut_within(cut, around)) {
                canvas.line("section-line", &[line.a, line.b], Pen { dashes: &[4.0, 0.8, 0.4, 0.8], ..Pen::THIN });
                furniture.push(Region::simple(line.strip([-0.02, 0.02])));
            }
        }

        let is_dormer = |id: Id| matches!(subject.lot.entity(id), Ok(Entity::Dormer(_)));
        let standing: Vec<&Piece> = shell.walls.iter().copied().filter(|wall| !is_dormer(wall.owner)).collect();
        let in_standing: Vec<&Hole> = shell.holes.iter().copied().filter(|hole| !is_dormer(hole.owner)).collect();
        let measured = plan_dimensions::draw(subject, canvas, self.level, &standing, &shell.rooms, &in_standing);
        if canvas.scale <= plan_dimensions::SMALLEST_DETAILED {
            self.mark_openings(subject, canvas, &shell.holes);
        } else {
            canvas.notes.push(
                subject.say(phrase!("At this scale only whole houses are measured. Select one to draw it larger.")),
            );
        }
        for room in &shell.rooms {
            self.name_room(subject, canvas, room, &walls, &furniture);
        }
        if !measured.is_empty() {
            for cut in &self.cuts {
                mark_cut(canvas, cut, measured);
            }
        }
        canvas.notes.push(subject.say(match subject.areas {
            Areas::Inner => phrase!("Dimensions and areas are to the faces of walls."),
            Areas::Centre => phrase!("Dimensions are to the faces of walls, and areas to their centre lines."),
        }));
    }
}
