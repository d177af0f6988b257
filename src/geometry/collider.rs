//! Many triangles in one tree, for rays of light and for a walker's body. The only importer of parry.

use super::{Box3, Mesh, PickByNumber, Ray, V3};
use parry3d::bounding_volume::Aabb;
use parry3d::math::{Pose, Vector};
use parry3d::partitioning::{Bvh, BvhBuildStrategy};
use parry3d::query::{self, details};
use parry3d::shape::{Capsule, Triangle};

/// Twice the area of the least triangle that is kept, in square metres. A smaller one has no normal to speak of.
const LEAST_AREA: f64 = 1e-7;

fn narrow(point: V3) -> Vector {
    Vector::from_array(point.as_vec3().to_array())
}

fn widen(point: Vector) -> V3 {
    V3::from_array(point.to_array().map(f64::from))
}

/// Triangles on their way into a [`Collider`], each with a tag that says what it is.
pub struct Gathered<Tag> {
    within: Box3,
    triangles: Vec<(Triangle, Tag)>,
}

impl<Tag: Copy> Gathered<Tag> {
    /// It will keep only what touches this box.
    pub fn within(within: Box3) -> Self {
        Self { within, triangles: Vec::new() }
    }

    /// Adds a mesh's triangles.
    pub fn add(&mut self, mesh: &Mesh, tag: Tag) {
        for corners @ [a, b, c] in mesh.triangles() {
            if Box3::around(corners).touches(&self.within) && (b - a).cross(c - a).length() > LEAST_AREA {
                self.triangles.push((Triangle::new(narrow(a), narrow(b), narrow(c)), tag));
            }
        }
    }

    /// Builds the tree.
    pub fn finish(self) -> Collider<Tag> {
        let boxes: Vec<Aabb> = self.triangles.iter().map(|(triangle, _)| triangle.local_aabb()).collect();
        Collider { tree: Bvh::from_leaves(BvhBuildStrategy::Binned, &boxes), triangles: self.triangles }
    }
}

/// Tagged triangles that rays and bodies run into.
pub struct Collider<Tag> {
    triangles: Vec<(Triangle, Tag)>,
    tree: Bvh,
}

/// Where a ray meets a triangle.
#[derive(Clone, Copy, Debug)]
pub struct Strike<Tag> {
    /// From the ray's origin.
    pub distance: f64,
    /// Out of the triangle's front, whichever side the ray came from.
    pub normal: V3,
    /// The triangle's.
    pub tag: Tag,
}

/// Where a body is in a triangle.
#[derive(Clone, Copy, Debug)]
pub struct Overlap {
    /// The way that the body must go to get out.
    pub away: V3,
    /// How far.
    pub depth: f64,
}

impl<Tag: Copy> Collider<Tag> {
    /// The first triangle within `reach` whose tag `stops` accepts, from either side.
    pub fn cast(&self, ray: &Ray, reach: f64, stops: impl Fn(Tag) -> bool) -> Option<Strike<Tag>> {
        let ray = query::Ray::new(narrow(ray.origin), narrow(ray.direction));
        let (index, distance) = self.tree.cast_ray(&ray, reach as f32, |index, to_beat| {
            let (Triangle { a, b, c }, tag) = self.triangles[index as usize];
            let (hit, _) = details::local_ray_intersection_with_triangle(a, b, c, &ray)?;
            (hit.time_of_impact < to_beat && stops(tag)).then_some(hit.time_of_impact)
        })?;
        let (triangle, tag) = self.triangles[index as usize];
        Some(Strike { distance: distance.into(), normal: widen(triangle.scaled_normal()).normalize_or(V3::Y), tag })
    }

    /// The deepest overlap of a capsule round the line between two points, among the triangles that `stops` accepts.
    pub fn deepest_overlap(&self, [from, to]: [V3; 2], radius: f64, stops: impl Fn(Tag) -> bool) -> Option<Overlap> {
        let capsule = Capsule::new(narrow(from), narrow(to), radius as f32);
        let bounds = capsule.local_aabb();
        let near = self.tree.intersect_aabb(&bounds).map(|index| &self.triangles[index as usize]);
        // Measured from the capsule's axis, which is exact for as long as that stays outside.
        let contacts = near.filter(|(_, tag)| stops(*tag)).filter_map(|(triangle, _)| {
            details::contact_support_map_support_map(&Pose::IDENTITY, triangle, &capsule.segment, capsule.radius)
        });
        let deepest = contacts.min_by_number(|contact| contact.dist.into())?;
        Some(Overlap { away: widen(deepest.normal1), depth: radius - f64::from(deepest.dist) })
    }
}
