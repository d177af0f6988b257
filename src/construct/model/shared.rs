//! A kind of object that has been built. All its copies of one size share it.

use super::{Detail, Meshes, build};
use crate::construct::runs::Runs;
use crate::geometry::{Box3, Mesh, Region, Ring, SortByNumber, V3, plan};
use crate::lot::{Milli, ObjectKind};
use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::{Rc, Weak};
use std::sync::Arc;

/// So many models outlive their last copy, since a preview makes and drops one on every move of the pointer.
const RECENT: usize = 32;
/// The view from above of a mesh with more triangles than this is only its box.
const MOST_OUTLINED: usize = 3_000;

/// A kind by its address, which the model keeps in use, a size and a variant.
type ModelKey = (*const ObjectKind, [Milli; 3], u32);

#[derive(Default)]
struct Store {
    in_use: BTreeMap<ModelKey, Weak<Model>>,
    recent: VecDeque<Rc<Model>>,
}

thread_local!(static STORE: RefCell<Store> = RefCell::default());

/// The mesh of one of a model's materials, in full detail.
pub struct Component {
    /// The material's name in the kind.
    pub name: String,
    /// From the middle of the model's underside.
    pub mesh: Rc<Mesh>,
    /// The least box round the mesh.
    pub bounds: Box3,
    pub(super) runs: Runs,
}

/// The meshes of a kind at one size.
pub struct Model {
    /// What it is built from.
    pub kind: Arc<ObjectKind>,
    /// The size that its parts are fitted to.
    pub size: V3,
    /// Which of the ways that a plant can grow.
    pub variant: u32,
    /// In order of name.
    pub components: Vec<Component>,
    lesser: [OnceCell<Meshes>; 2],
    from_above: OnceCell<Vec<Region>>,
}

impl Model {
    /// The one model of a kind at a size within its ranges.
    pub fn shared(kind: &Arc<ObjectKind>, size: V3, variant: u32) -> Rc<Self> {
        let key = (Arc::as_ptr(kind), size.to_array().map(Milli::new), variant);
        STORE.with_borrow_mut(|store| {
            if let Some(model) = store.in_use.get(&key).and_then(Weak::upgrade) {
                return model;
            }
            let model = Rc::new(Self::new(kind, size, variant));
            store.recent.truncate(RECENT - 1);
            store.recent.push_front(model.clone());
            store.in_use.retain(|_, other| other.strong_count() > 0);
            store.in_use.insert(key, Rc::downgrade(&model));
            model
        })
    }

    fn new(kind: &Arc<ObjectKind>, size: V3, variant: u32) -> Self {
        let component = |(name, mesh): (String, Mesh)| Component {
            name,
            bounds: mesh.bounds(),
            mesh: mesh.into(),
            runs: Runs::default(),
        };
        let components = build(kind, size, variant, Detail::Near).0.into_iter().map(component).collect();
        Self { kind: kind.clone(), size, variant, components, lesser: Default::default(), from_above: OnceCell::new() }
    }

    /// The mesh of one of its components, unless nothing of it is left at that detail.
    pub fn mesh(&self, name: &str, detail: Detail) -> Option<&Mesh> {
        let Some(index) = detail.pick([None, Some(0), Some(1)]) else {
            return Some(&self.components.iter().find(|component| component.name == name)?.mesh);
        };
        self.lesser[index].get_or_init(|| build(&self.kind, self.size, self.variant, detail)).0.get(name)
    }

    /// The plan of each component, from the lowest to the highest.
    pub fn from_above(&self) -> &[Region] {
        self.from_above.get_or_init(|| {
            let mut order: Vec<&Component> = self.components.iter().collect();
            order.sort_by_number(|component| component.bounds.max.y);
            order.into_iter().filter_map(|component| self.mesh(&component.name, Detail::Middle)).map(outline).collect()
        })
    }
}

fn outline(mesh: &Mesh) -> Region {
    if mesh.triangle_count() > MOST_OUTLINED {
        return mesh.bounds().plan().into();
    }
    let facing_up = mesh.triangles().filter(|corners| Mesh::area_vector(corners).y > 0.0);
    let rings: Vec<Ring> = facing_up.map(|[a, b, c]| [c, b, a].map(plan).to_vec()).collect();
    Region::filled(&rings)
}
