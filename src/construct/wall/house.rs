//! Which walls make one house.

use super::{Piece, Role};
use crate::construct::kept::Job;
use crate::construct::room::round_middle;
use crate::construct::tables::{PIECES, ROOMS};
use crate::geometry::Rect;
use crate::geometry::tolerance::TOUCH;
use std::collections::BTreeSet;
use std::rc::Rc;

/// The stretches of wall, on every level, that hang together with one. A fence or a railing is alone.
pub(in crate::construct) fn house_of(job: &Job, start: &Rc<Piece>) -> Vec<Rc<Piece>> {
    if start.role == Role::Open {
        return vec![start.clone()];
    }
    let mut reached = BTreeSet::from([Rc::as_ptr(start)]);
    let mut open = vec![start.as_ref()];
    let mut seen_rooms = BTreeSet::new();
    let mut area = Rect::EMPTY;
    while let Some(piece) = open.pop() {
        let (line, storey) = (piece.line, piece.storey);
        area = area.union(line.bounds());
        let mut found = job.near(PIECES, line.bounds().grown(2.0 * TOUCH).column());
        found.retain(|other| line.comes_within(&other.line, 2.0 * TOUCH));
        // A dormer or a tower stands on the house without touching its walls.
        for room in job.near(ROOMS, round_middle(&line).column()) {
            let is_its_room = room.storey == storey && room.region.edge_distance(line.middle()) < 2.0 * TOUCH;
            if is_its_room && seen_rooms.insert(std::ptr::from_ref(room)) {
                let over = job.near(PIECES, room.region.bounds().column()).into_iter();
                found.extend(
                    over.filter(|other| other.storey.level > storey.level && room.region.contains(other.line.middle())),
                );
            }
        }
        open.extend(found.into_iter().filter(|&other| reached.insert(std::ptr::from_ref(other))));
    }
    let mut house = job.shared_near(PIECES, &[area.column()]);
    house.retain(|piece| reached.contains(&Rc::as_ptr(piece)));
    house
}

/// The box round the centre lines of some walls.
pub fn area_of_walls(pieces: &[Rc<Piece>]) -> Rect {
    pieces.iter().fold(Rect::EMPTY, |area, piece| area.union(piece.line.bounds()))
}
