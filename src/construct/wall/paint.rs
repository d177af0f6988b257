//! A wall's materials. They are looked up only for its meshes, so painting it reshapes nothing.

use super::{Piece, Role};
use crate::construct::kept::Job;
use crate::construct::roof::RoofPaint;
use crate::construct::tables::ELEMENTS;
use crate::geometry::Segment;
use crate::geometry::tolerance::TOUCH;
use crate::lot::{Hand, Material, Wall};

/// One material over a stretch of one face, in distances along the piece.
#[derive(Clone, Copy)]
pub(in crate::construct) struct Coat {
    /// From and to. An end that goes on round a joint is infinite.
    pub span: [f64; 2],
    /// The paint there, or else the wall's own material.
    pub material: Material,
}

/// The materials of one piece of wall.
pub(in crate::construct) struct Paintwork {
    /// The wall's own, or a supporting wall's outer face's. The faces take theirs from `coats`.
    pub material: Material,
    /// Left, then right. Each covers the whole face, in order. A fence or a railing has none.
    pub coats: [Vec<Coat>; 2],
    /// Of its dressing.
    pub trim: Option<Material>,
}

impl Paintwork {
    pub fn of(job: &Job, piece: &Piece) -> Option<Self> {
        if matches!(piece.role, Role::Supporting { .. }) {
            let paint = RoofPaint::of(job, piece.element())?;
            let faces = Hand::BOTH.map(|hand| paint.wall(&piece.group(hand)));
            return Some(Self { material: faces[0], coats: faces.map(one_coat), trim: None });
        }
        let wall = job.named(ELEMENTS, piece.element())?.entity.as_wall()?;
        let coats = match piece.role {
            Role::Open => Default::default(),
            _ => Hand::BOTH.map(|hand| coats(wall, hand, &piece.line)),
        };
        Some(Self { material: wall.material, coats, trim: wall.trim })
    }

    pub fn at(&self, hand: Hand, along: f64) -> Material {
        let mut coats = self.coats[hand as usize].iter();
        coats.find(|coat| along <= coat.span[1]).map_or(self.material, |coat| coat.material)
    }

    /// At the start of one face.
    pub fn first(&self, hand: Hand) -> Material {
        self.at(hand, f64::NEG_INFINITY)
    }

    /// The material that shows from outdoors, which its plinth takes.
    pub fn outer(&self, piece: &Piece) -> Material {
        piece.outer.map_or(self.material, |hand| self.first(hand))
    }

    /// Of its ends, its top and the reveals of its openings.
    pub fn edges(&self, piece: &Piece) -> Material {
        let is_partition = piece.outer.is_none() && piece.facing.indoors == [true; 2];
        if is_partition { self.at(Hand::Right, 0.0) } else { self.outer(piece) }
    }
}

fn one_coat(material: Material) -> Vec<Coat> {
    vec![Coat { span: [f64::NEG_INFINITY, f64::INFINITY], material }]
}

fn coats(wall: &Wall, hand: Hand, line: &Segment) -> Vec<Coat> {
    let start = wall.line().along(line.a);
    let mut coats = one_coat(wall.material);
    for paint in wall.paint.iter().filter(|paint| paint.side == hand) {
        let (from, to) = (paint.from.get() - start, paint.to.get() - start);
        if to > 2.0 * TOUCH && from < line.length() - 2.0 * TOUCH {
            // Paint that comes to a joint goes on round the mitre.
            let from = if from < 2.0 * TOUCH { f64::NEG_INFINITY } else { from };
            let to = if to > line.length() - 2.0 * TOUCH { f64::INFINITY } else { to };
            coats.last_mut().into_iter().for_each(|last| last.span[1] = from);
            coats.extend([
                Coat { span: [from, to], material: paint.material },
                Coat { span: [to, f64::INFINITY], material: wall.material },
            ]);
        }
    }
    coats.retain(|coat| coat.span[0] < coat.span[1]);
    coats
}
