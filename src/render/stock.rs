//! All that is kept on the GPU from one frame to the next, but for the film.

use super::batch::Buffers;
use super::cells::Batches;
use super::close_up::{CloseUp, Wanted, patterns_seen_close};
use super::lens::Lens;
use super::materials::Materials;
use super::rooms::RoomTextures;
use super::shadows::{Casters, Shadows};
use super::surroundings::Surroundings;
use super::underlays::Underlays;
use crate::editor::{Mark, Picture};
use crate::geometry::Box3;
use crate::light::Lighting;
use crate::lot::{OwnMaterials, Pattern};
use three_d::core::{Context, Program};
use web_sys::WebGl2RenderingContext;

pub struct Stock {
    gl: WebGl2RenderingContext,
    context: Context,
    materials: Materials,
    shadows: Shadows,
    rooms: RoomTextures,
    pub batches: Batches,
    pub surroundings: Surroundings,
    pub close_up: CloseUp,
    pub underlays: Underlays,
    pub marks: Vec<(Mark, Buffers)>,
    /// Round all of those.
    pub marked: Box3,
    /// The detail that the last picture still lacks. None until someone asks.
    lacking: Option<(Vec<Wanted>, Vec<Pattern>)>,
}

impl Stock {
    pub fn new(gl: &WebGl2RenderingContext, context: &Context) -> Self {
        Self {
            gl: gl.clone(),
            context: context.clone(),
            materials: Materials::new(context, OwnMaterials::default()),
            shadows: Shadows::new(context),
            rooms: RoomTextures::default(),
            batches: Batches::default(),
            surroundings: Surroundings::default(),
            close_up: CloseUp::default(),
            underlays: Underlays::default(),
            marks: Vec::new(),
            marked: Box3::default(),
            lacking: None,
        }
    }

    /// Uploads the meshes that have changed since the last picture.
    pub fn follow(&mut self, picture: &Picture, lens: &Lens) {
        // Vertices hold the layers and the sizes of their materials.
        if self.materials.own != picture.scene.materials {
            let materials = Materials::new(&self.context, picture.scene.materials.clone());
            *self = Self { materials, ..Self::new(&self.gl, &self.context) };
        }
        let (context, materials) = (&self.context, &mut self.materials);
        let changes = self.batches.update(context, picture, lens, materials);
        if self.surroundings.update(context, picture, lens, materials) | changes.outdates_shadows {
            self.shadows.outdate();
        }
        self.close_up.prune(&changes.groups, picture, lens);
        self.underlays.follow(context, &picture.underlays);
        if !self.marks.iter().map(|(mark, _)| mark).eq(&picture.marks) {
            self.marks = picture.marks.iter().map(|mark| (mark.clone(), Buffers::plain(context, &mark.mesh))).collect();
            self.marked = picture.marks.iter().fold(Box3::default(), |all, mark| all.union(mark.mesh.bounds()));
        }
        self.lacking = None;
    }

    /// Makes one more piece of the grass, relief and sharp textures near the camera. Returns false if none was lacking.
    pub fn add_detail(&mut self, picture: &Picture, lens: &Lens) -> bool {
        let list = || (self.close_up.wanted(picture, lens), patterns_seen_close(picture, lens));
        let (meshes, patterns) = self.lacking.get_or_insert_with(list);
        let Some(wanted) = meshes.pop() else { return self.materials.sharpen(&self.context, patterns) };
        self.close_up.make(&self.context, wanted, picture, &mut self.materials);
        true
    }

    /// Picks the trees of the landscape that a lens sees.
    pub fn aim(&mut self, lens: &Lens) {
        for trees in self.surroundings.trees_mut() {
            trees.aim(&self.context, lens, &mut self.materials);
        }
    }

    /// Brings the shadows and the textures up to date.
    pub fn light(&mut self, depth: &Program, picture: &Picture, lighting: &Lighting, is_at_rest: bool) {
        let Self { batches, surroundings, materials, .. } = self;
        self.shadows.update(&self.context, depth, Casters { batches, surroundings, materials }, picture, is_at_rest);
        self.materials.upload(&self.context);
        self.rooms.update(&self.context, lighting);
    }

    pub fn has_lamps(&self) -> bool {
        self.rooms.has_lamps()
    }

    pub fn apply(&self, program: &Program, lamp_gain: f64) {
        self.materials.apply(program);
        self.shadows.apply(program, &self.gl);
        self.rooms.apply(program, lamp_gain);
    }
}
