//! A roof's materials. Its shape is found without them, so painting it moves no vertex.

use super::cap;
use crate::construct::elements::{Element, Filing};
use crate::construct::kept::{Job, Name};
use crate::construct::tables::{BODIES, ELEMENTS, ROOF_SPECS};
use crate::construct::{Part, PartGroup};
use crate::lot::{Entity, GroupPaint, Material, Pattern, RoofOrnament};

/// Lower groups are shaped first.
pub(in crate::construct) fn file_unpainted(filing: &Filing, group: u8) {
    let Element { owner, id, host, .. } = *filing.element;
    filing.put(ROOF_SPECS, group, Element { owner, id, entity: filing.element.entity.bare_roof(), host });
}

pub(in crate::construct) struct RoofPaint<'a> {
    /// Of the slopes.
    covering: Material,
    /// Of the fascia and the soffit.
    pub trim: Material,
    /// Of the supporting walls.
    walls: Material,
    pub ornament: RoofOrnament,
    /// By mesh group. It overrides the materials above.
    groups: Option<&'a GroupPaint>,
}

impl<'a> RoofPaint<'a> {
    /// That of a roof or a dormer. A dormer takes after the slope that it sits on.
    pub fn of(job: &Job<'a>, name: Name) -> Option<Self> {
        let element = job.named(ELEMENTS, name)?;
        let (covering, trim, walls, ornament, groups) = match &element.entity {
            Entity::Roof(roof) => (roof.material, roof.trim_material, roof.wall_material, roof.ornament(), &roof.paint),
            Entity::AutoRoof(roof) => {
                (roof.material, roof.trim_material, roof.wall_material, roof.ornament(), &roof.paint)
            }
            Entity::Dormer(dormer) => {
                let host = Self::of(job, element.host?.name)?;
                let covering = host.covering(job.named(BODIES, name)?.host_face);
                // It sheds its rain onto the roof, and is too small for brackets.
                let ornament = RoofOrnament { gutters: false, brackets: false, ..host.ornament };
                let walls = dormer.material.unwrap_or(host.walls);
                return Some(Self { covering, walls, ornament, groups: None, ..host });
            }
            _ => return None,
        };
        Some(Self { covering, trim, walls, ornament, groups: Some(groups) })
    }

    pub fn painted(&self, group: &str, otherwise: Material) -> Material {
        self.groups.and_then(|groups| groups.get(group)).copied().unwrap_or(otherwise)
    }

    pub fn covering(&self, face: u64) -> Material {
        self.painted(&format!("slope-{face}"), self.covering)
    }

    /// Of one face of a supporting wall.
    pub fn wall(&self, group: &str) -> Material {
        self.painted(group, self.walls)
    }

    fn of_part(&self, part: &Part) -> Material {
        let covering = || self.covering(part.face.unwrap_or_default());
        let is_glazed = || covering().pattern == Pattern::GLASS_ROOF;
        match part.group.as_str() {
            "soffit" if is_glazed() => covering(),
            "cap" if is_glazed() => self.trim,
            "soffit" | "fascia" => self.painted(&part.group, self.trim),
            "wall-step" => self.wall(&part.group),
            "cap" => cap::material(covering()),
            _ => covering(),
        }
    }
}

pub(in crate::construct) fn paint_slab(job: &Job, parts: &[Part]) {
    if let Some(paint) = RoofPaint::of(job, job.name()) {
        PartGroup::put(job, parts.iter().map(|part| Part { material: paint.of_part(part), ..part.clone() }).collect());
    }
}
