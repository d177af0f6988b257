//! A porch is laid out again when the walls that it runs along change.
//!
//! Nothing stores that it is a porch. It is a deck that is a band along the house, with an open roof over it.

use super::Draft;
use super::pushes::RoomSide;
use crate::commands::decks::Deck;
use crate::commands::motion::Motion;
use crate::commands::porch_site::{Site, bay_near, edges_near};
use crate::construct::Floorplan;
use crate::construct::room::area_of;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Curve, PickByNumber, Region, Segment, V2, path};
use crate::lot::{Entity, Id, Labels, Over, Result, WallKind};

/// What is this near to where the layout put it has not been moved since.
const IN_PLACE: f64 = 0.05;

/// A porch before and after, and the outer walls that it runs along.
struct Relayout<'a> {
    old: Site,
    new: Site,
    sides: Vec<&'a RoomSide>,
}

/// How far the place that is nearest to a point, on some walls, has moved.
fn shift_near(sides: &[&RoomSide], point: V2) -> V2 {
    let nearest = sides.iter().min_by_number(|side| side.line.distance(point));
    nearest.map_or(V2::ZERO, |side| {
        let share = (side.line.along(point) / side.line.length()).clamp(0.0, 1.0);
        side.moved.a.lerp(side.moved.b, share) - side.line.a.lerp(side.line.b, share)
    })
}

/// None unless the deck is one band along the house.
fn former_site(deck: &Deck, side: &RoomSide, plan: &Floorplan) -> Option<Site> {
    let house = area_of(plan.rooms.iter().filter(|room| room.storey.level == side.storey.level && room.is_indoors()));
    let mut path: Vec<Segment> = Vec::new();
    for edge in edges_near(&house, side.line.middle()) {
        let spans = deck.region.spans(&edge.shifted(-5.0 * TOUCH)).into_iter();
        path.extend(spans.filter(|[from, to]| to - from > 10.0 * TOUCH).map(|span| edge.stretch(span)));
    }
    let follows_gap = |index: &usize| path[*index].a.distance(path[(index + path.len() - 1) % path.len()].b) > IN_PLACE;
    let start = (0..path.len()).find(follows_gap).unwrap_or(0);
    path.rotate_left(start);
    let reach = deck.region.bounds().size().length();
    let depth_at = |edge: &Segment| {
        let outward = Segment::new(edge.middle(), edge.middle() - edge.normal() * reach);
        deck.region.spans(&outward).last().map(|span| span[1])
    };
    let depth = (path.iter().filter_map(depth_at).reduce(f64::min)? * 100.0).round() / 100.0;
    let site = Site { storey: deck.storey, house, path, depth };
    let band = site.deck();
    let stray_area = band.minus(&deck.region).area() + deck.region.minus(&band).area();
    (stray_area < 0.02 * band.area()).then_some(site)
}

impl Draft {
    /// False if the deck that lay along this side is no porch, or if it cannot follow.
    pub(super) fn relay_porch(
        &mut self,
        deck: &Deck,
        side: &RoomSide,
        sides: &[RoomSide],
        old_plan: &Floorplan,
    ) -> bool {
        let near = self.built().entries(&[deck.region.bounds()]);
        let mut entities = near.iter().filter_map(|stored| stored.entity());
        let Some((roof, _)) = entities.find(|(_, entity)| is_porch_roof(entity, deck)) else { return false };
        let Some(layout) = self.relayout(deck, side, sides, old_plan) else { return false };
        self.attempt(|draft| {
            draft.move_fittings(deck, &layout)?;
            draft.edit(roof, |entity| {
                if let Entity::AutoRoof(roof) = entity {
                    roof.over = layout.new.roof_outline();
                }
            })?;
            let plan = draft.outdoors(deck.storey.level, &layout.new.deck());
            draft.settings().check_inside("by", plan.corners())?;
            // What a room has grown over is that room's to floor.
            draft.lay_floor(deck.storey, &deck.region, None);
            draft.lay_floor(deck.storey, &plan, Some((deck.covers[0].1, true)));
            Ok(())
        })
    }

    fn relayout<'a>(
        &self,
        deck: &Deck,
        side: &RoomSide,
        sides: &'a [RoomSide],
        old_plan: &Floorplan,
    ) -> Option<Relayout<'a>> {
        let old = former_site(deck, side, old_plan)?;
        let sides: Vec<&RoomSide> = sides
            .iter()
            .filter(|other| other.storey == side.storey && other.is_outer && other.runs_along(&deck.region))
            .collect();
        // A wall that has been bowed inward leaves its old line outdoors.
        let mut insides =
            [side.moved.shifted(0.05).middle(), old_plan.rooms[side.room].region.inner_point()].into_iter();
        let (_, house) = insides.find_map(|inside| self.house_for_porch(side.storey.level, inside))?;
        let [from, to] = [old.path.first()?.a, old.path.last()?.b].map(|end| end + shift_near(&sides, end));
        let edges = edges_near(&house, from);
        let is_all_round = from.distance(to) < IN_PLACE;
        let path = if is_all_round { edges } else { path::onward(&edges, from, to) };
        let new = Site { storey: old.storey, house, path, depth: old.depth };
        (path::length(&new.path) >= 1.0).then_some(Relayout { old, new, sides })
    }

    /// The posts and railings of the layout are put in their new places, and all else goes with the nearest wall.
    fn move_fittings(&mut self, deck: &Deck, layout: &Relayout) -> Result<()> {
        let (old_bays, bays) = (layout.old.bays(), layout.new.bays());
        let old_posts = layout.old.posts(&old_bays);
        let mut posts = Vec::new();
        let mut railings = Vec::new();
        let mut open = old_bays.clone();
        for id in self.contents_of(&[], std::slice::from_ref(deck)) {
            let entity = self.lot.entity(id)?;
            let fills = |bay: &Curve| {
                let railing = entity.as_wall().filter(|wall| wall.kind == WallKind::Railing);
                railing.is_some_and(|wall| wall.line().middle().distance(bay.middle()) < IN_PLACE)
            };
            match entity {
                Entity::Column(post) if old_posts.iter().any(|at| at.distance(post.at.get()) < IN_PLACE) => {
                    posts.push(id)
                }
                _ if old_bays.iter().any(fills) => {
                    open.retain(|bay| !fills(bay));
                    railings.push(id);
                }
                _ if entity.is_roof() || entity.as_wall().is_some_and(|wall| wall.encloses()) => {}
                Entity::Stairs(steps) if steps.height.is_some() => {
                    let bay = bay_near(&old_bays, steps.at.get());
                    let by = bay.and_then(|old| Some(layout.heir_of(&old, &bays)?.middle() - old.middle()));
                    self.edit(id, |entity| Motion::shift(by.unwrap_or_default()).apply(entity))?;
                }
                _ => {
                    let by = shift_near(&layout.sides, entity.corners(self.settings())[0]);
                    self.edit(id, |entity| Motion::shift(by).apply(entity))?;
                }
            }
        }
        let open: Vec<Curve> = open.iter().filter_map(|old| layout.heir_of(old, &bays)).collect();
        let railed: Vec<&Curve> = bays.iter().filter(|bay| !open.contains(bay)).collect();
        self.share_out(&railings, railed.len(), &|entity, index| {
            if let Entity::Wall(wall) = entity {
                *wall = wall.along(*railed[index]);
            }
        })?;
        let places = layout.new.posts(&bays);
        self.share_out(&posts, places.len(), &|entity, index| *entity.pose().points[0] = places[index].into())
    }

    /// Puts some entities in a number of places. The last is copied if they are too few, and any left over go.
    fn share_out(&mut self, ids: &[Id], count: usize, place: &dyn Fn(&mut Entity, usize)) -> Result<()> {
        let Some(&last) = ids.last() else { return Ok(()) };
        for index in 0..count {
            if let Some(&id) = ids.get(index) {
                self.edit(id, |entity| place(entity, index))?;
            } else {
                let mut copy = self.copy_of(last)?.0;
                place(&mut copy, index);
                self.put_new(copy, Labels::default())?;
            }
        }
        self.remove(&ids[count.min(ids.len())..])
    }
}

impl Relayout<'_> {
    fn heir_of(&self, old: &Curve, bays: &[Curve]) -> Option<Curve> {
        bay_near(bays, old.middle() + shift_near(&self.sides, old.middle()))
    }
}

fn is_porch_roof(entity: &Entity, deck: &Deck) -> bool {
    let Entity::AutoRoof(roof) = entity else { return false };
    let Over::Rings(rings) = &roof.over else { return false };
    let outline = || Region::simple(rings[0].iter().map(|corner| corner.get()).collect());
    roof.open && roof.storey() == deck.storey && outline().overlaps(&deck.region)
}
