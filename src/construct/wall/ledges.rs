//! A wall's level faces, which floors and other walls may cover, and what it stands on. They are built apart from its
//! upright faces, which cost far more and care nothing for floors.

use super::surface::SECTION;
use super::{Paintwork, Piece, Role};
use crate::construct::ground::{Cut, Footing, FootingShape};
use crate::construct::kept::Job;
use crate::construct::part::Tag;
use crate::construct::tables::{COVERS, FEET, LEDGES, PIECES};
use crate::construct::{FLOOR_THICKNESS, Part, PartGroup, Show, Surface, floor};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Facet, Mesh, Plane, Prism, Region, V2};
use crate::lot::Hand;
use std::rc::Rc;

/// The plan of what stands on the floor of one piece of wall.
#[derive(PartialEq)]
pub struct Foot {
    pub level: u8,
    pub floor: f64,
    pub region: Region,
}

/// The tops and the undersides of one piece of wall.
#[derive(PartialEq)]
pub struct Ledges {
    /// Before its openings were cut.
    piece: Rc<Piece>,
    facets: Vec<Facet>,
    foot: Region,
}

impl Ledges {
    pub(super) fn put(job: &Job, whole: &Rc<Piece>, cut: &Piece) {
        let (facets, foot) = (cut.solid.lying_facets(), cut.foot());
        let place = cut.outline.bounds().at(cut.floor);
        job.put(FEET, job.name(), place, Foot { level: cut.storey.level, floor: cut.floor, region: foot.clone() });
        job.pass_on(LEDGES, Self { piece: whole.clone(), facets, foot });
    }
}

/// What covers parts of one piece.
#[derive(Default)]
struct Covers<'a> {
    /// Floors and walls, each with the height at which a wall's top would be hidden by it.
    over: Vec<(f64, &'a Region)>,
    /// The drawn walls that it sits on.
    under: Vec<&'a Region>,
    /// The floors and the walls that leave no room for a plinth.
    at_foot: Vec<Region>,
    /// Over the walls that leave room for only the top of one, as the slope of a gable does.
    wedges: Vec<Prism>,
}

impl<'a> Covers<'a> {
    fn of(job: &Job<'a>, piece: &Piece) -> Self {
        let space = job.bounds().grown(TOUCH);
        let mut covers = Self::default();
        let is_at_foot = |height: f64| (height - piece.floor).abs() < TOUCH;
        for slab in job.near(COVERS, space) {
            covers.over.push((slab.top, &slab.region));
            covers.at_foot.extend(is_at_foot(slab.top).then(|| slab.region.clone()));
        }
        let feet = job.near(FEET, space.plan().between(piece.floor + TOUCH, space.max.y)).into_iter();
        covers.over.extend(feet.filter(|foot| foot.level > piece.storey.level).map(|foot| (foot.floor, &foot.region)));
        let plinth = space.plan().between(piece.floor - FLOOR_THICKNESS + TOUCH, piece.floor - TOUCH);
        for other in job.near(PIECES, plinth) {
            if other.floor < piece.floor - TOUCH {
                other.solid.prisms().iter().for_each(|prism| covers.add_wall_below(prism, piece.floor));
            }
            let is_lower = other.storey != piece.storey && other.storey.level <= piece.storey.level;
            if is_lower && is_at_foot(other.top) && other.role == Role::Drawn {
                covers.under.push(&other.outline);
            }
        }
        covers
    }

    fn add_wall_below(&mut self, wall: &Prism, floor: f64) {
        let over_floor = wall.top.raised(-floor);
        let reaching = wall.region.where_positive(over_floor.raised(FLOOR_THICKNESS));
        if reaching.range(over_floor).0 > -TOUCH {
            return self.at_foot.push(reaching);
        }
        self.at_foot.push(reaching.where_positive(over_floor));
        let region = reaching.where_positive(-over_floor);
        self.wedges.push(Prism { region, bottom: wall.top, top: Plane::level(floor) });
    }
}

pub(in crate::construct) fn add_ledges(job: &Job, Ledges { piece, facets, foot }: &Ledges) {
    let Some(paint) = Paintwork::of(job, piece) else { return };
    let covers = Covers::of(job, piece);
    let mut parts = Vec::new();
    if piece.facing.indoors.contains(&true) {
        add_plinth(job, piece, &foot.minus_all(&covers.at_foot), &covers.wedges, &paint, &mut parts);
    } else if piece.role == Role::Drawn {
        // A wall beside a room stands on that room's foundation. This one needs its own.
        let faces = Hand::BOTH.map(|hand| paint.first(hand));
        let shape = FootingShape::Wall { line: piece.line, plan: piece.outline.clone(), faces };
        Footing::put(job, Footing::under(piece.owner, Surface::Wall, piece.storey, piece.floor, paint.material, shape));
    }

    let [mut edges, mut buried, mut seated] = <[Mesh; 3]>::default();
    for facet in facets {
        match facet {
            Facet::Lying { region, plane, faces_up: true } if plane.gradient == V2::ZERO => {
                let over = covers.over.iter().filter(|(height, _)| (height - plane.offset).abs() < TOUCH);
                let open = region.minus_all(over.map(|(_, cover)| *cover));
                edges.add_lying(&open, *plane, true);
                buried.add_lying(&region.minus(&open), *plane, true);
            }
            Facet::Lying { region, plane, .. } if *plane == Plane::level(piece.floor) && !covers.under.is_empty() => {
                let open = region.minus_all(covers.under.iter().copied());
                edges.add_lying(&open, *plane, false);
                seated.add_lying(&region.minus(&open), *plane, false);
            }
            _ => edges.add_facet(facet),
        }
    }
    let (tag, material) = (piece.tag(), paint.edges(piece));
    tag.showing(Show::Standing(piece.facing)).push(&mut parts, "edge", material, edges);
    tag.showing(Show::Seated).push(&mut parts, "edge", material, seated);
    tag.showing(Show::Buried(piece.facing)).push(&mut parts, "top", SECTION, buried);
    PartGroup::put(job, parts);
}

/// A floor ends at the wall's centre line, so the wall's outer half needs something under it.
fn add_plinth(job: &Job, piece: &Piece, region: &Region, wedges: &[Prism], paint: &Paintwork, parts: &mut Vec<Part>) {
    if region.is_empty() {
        return;
    }
    let tag = Tag::new(None, Surface::Floor, piece.storey.level);
    tag.add(parts, "plinth", paint.outer(piece), |mesh| {
        let deep = region.minus_all(wedges.iter().map(|wedge| &wedge.region));
        mesh.add_lying(&deep, Plane::level(piece.floor), true);
        mesh.add_lying(&deep, Plane::level(piece.floor - FLOOR_THICKNESS), false);
        floor::add_sides(job, &deep, piece.floor, mesh);
        for wedge in wedges {
            mesh.add_prism(&Prism { region: region.intersection(&wedge.region), ..*wedge });
        }
        piece.round_off(mesh, paint.outer(piece));
    });
    if piece.storey.level <= 1 {
        Cut { region: region.clone(), floor: piece.floor }.put(job);
    }
}
