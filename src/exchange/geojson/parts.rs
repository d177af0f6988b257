//! Where a building has parts, they stand in its place.

use super::Footprint;
use super::notes::Notes;
use crate::geometry::{Index, Region, Ring, ring};
use crate::lot::phrase;

/// Parts that cover this share of their building are all of it.
const WHOLE: f64 = 0.9;
/// Two heights that are this close are the same.
const SAME_HEIGHT: f64 = 0.5;

pub fn region_of(rings: &[Ring]) -> Region {
    let holes: Vec<Region> = rings[1..].iter().cloned().map(Region::simple).collect();
    let mut outer = rings[0].clone();
    if ring::area(&outer) < 0.0 {
        outer.reverse();
    }
    Region::filled([&outer]).minus_all(&holes)
}

/// The footprints to build. Mappers often draw a part only for a tower or an annexe, so what the parts leave of a
/// building is built too.
pub fn resolve(mut footprints: Vec<Footprint>, notes: &mut Notes) -> Vec<Footprint> {
    let numbered = (0..).zip(&footprints).filter(|(_, footprint)| footprint.description.is_part);
    let index = Index::of(&mut numbered.map(|(number, part)| (number, part.bounds().at(0.0))));
    let mut remains: Vec<Option<Vec<Footprint>>> = vec![None; footprints.len()];
    for (place, remain) in remains.iter_mut().enumerate() {
        let mut near = Vec::new();
        if !footprints[place].description.is_part {
            index.touching(&footprints[place].bounds().at(0.0), &mut |number| near.push(number as usize));
        }
        if near.is_empty() {
            continue;
        }
        near.sort_unstable();
        let whole = footprints[place].clone();
        let outline = region_of(&whole.rings);
        near.retain(|&number| {
            let part = region_of(&footprints[number].rings);
            part.intersection(&outline).area() > 0.5 * part.area()
        });
        if near.is_empty() {
            continue;
        }
        near.iter().for_each(|&number| footprints[number].description.inherit(&whole.description));
        let parts: Vec<&Footprint> = near.iter().map(|&number| &footprints[number]).collect();
        *remain = Some(remainder(whole, &outline, &parts, notes));
    }
    footprints.into_iter().zip(remains).flat_map(|(footprint, remain)| remain.unwrap_or(vec![footprint])).collect()
}

fn remainder(mut whole: Footprint, outline: &Region, parts: &[&Footprint], notes: &mut Notes) -> Vec<Footprint> {
    let regions: Vec<Region> = parts.iter().map(|part| region_of(&part.rings)).collect();
    let bare = outline.minus_all(&regions).area() / outline.area();
    if bare <= 1.0 - WHOLE {
        notes.left_out(&whole.label, phrase!("its parts were built in its place"));
        return Vec::new();
    }
    // A building's height is that of its highest part, and then says nothing of the rest.
    let highest = parts.iter().filter_map(|part| part.description.height).reduce(f64::max);
    let is_of_tower = whole.description.height.zip(highest).is_some_and(|(own, part)| (own - part).abs() < SAME_HEIGHT);
    if is_of_tower && bare > 0.5 && parts.iter().any(|part| part.has_own_height) {
        whole.description.height = None;
        notes.about(&whole.label, phrase!("its height is that of its highest part, so the rest was built lower"));
    }
    // A higher part can simply rise out of it.
    let top = whole.description.top().unwrap_or(0.0);
    let is_lower = |part: &Footprint| part.description.top().is_none_or(|own| own < top + SAME_HEIGHT);
    let is_on_top = |part: &Footprint| part.description.min_height.is_some_and(|bottom| bottom > top - SAME_HEIGHT);
    let lower = parts.iter().zip(&regions).filter(|(part, _)| is_lower(part) && !is_on_top(part));
    let cuts: Vec<&Region> = lower.map(|(_, region)| region).collect();
    if cuts.is_empty() {
        return vec![whole];
    }
    notes.about(&whole.label, phrase!("it was built where its parts leave room"));
    let is_no_sliver = |rings: &&Vec<Ring>| ring::area(&rings[0]) > 0.25 * ring::perimeter(&rings[0]);
    let left = outline.minus_all(cuts);
    left.shapes().iter().filter(is_no_sliver).map(|rings| Footprint { rings: rings.clone(), ..whole.clone() }).collect()
}
