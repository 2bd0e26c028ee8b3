//! The tree of graphics objects: the root, its figures, their axes, and what those show.

mod access;
mod kind;
mod object;

use std::collections::{BTreeSet, HashMap};
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use fauve_value::Value;

pub use kind::Kind;
pub use object::{Object, lines_of};

/// Added to every handle but a figure's, so that data is not mistaken for one.
const HANDLE_FRACTION: f64 = 1.0 / 8192.0;

/// The bits of the double by which a program knows an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handle(u64);

impl Handle {
    pub const ROOT: Handle = Handle(0);

    pub fn of(number: f64) -> Handle {
        Handle(number.to_bits())
    }

    pub fn number(self) -> f64 {
        f64::from_bits(self.0)
    }

    pub fn value(self) -> Value {
        Value::number(self.number())
    }

    pub fn column(handles: impl IntoIterator<Item = Handle>) -> Value {
        let numbers: Vec<f64> = handles.into_iter().map(Handle::number).collect();
        Value::matrix(numbers.len(), 1, numbers)
    }
}

/// A clone shares each object until one side changes it.
#[derive(Clone)]
pub struct Scene {
    objects: HashMap<Handle, Arc<Object>>,
    serial: u64,
    /// The functions and properties that were used and are not drawn.
    pub ignored: BTreeSet<String>,
    /// What is still to be written to standard error.
    pub messages: String,
}

impl Default for Scene {
    fn default() -> Scene {
        let objects = HashMap::from([(Handle::ROOT, Object::new(Kind::Root, Handle::ROOT).into())]);
        Scene { objects, serial: 0, ignored: BTreeSet::new(), messages: String::new() }
    }
}

impl Index<Handle> for Scene {
    type Output = Object;

    fn index(&self, handle: Handle) -> &Object {
        &self.objects[&handle]
    }
}

impl IndexMut<Handle> for Scene {
    fn index_mut(&mut self, handle: Handle) -> &mut Object {
        Arc::make_mut(self.objects.get_mut(&handle).expect("the handle is valid"))
    }
}

impl Scene {
    /// `None` if there is no such object, or no longer.
    pub fn kind(&self, handle: Handle) -> Option<Kind> {
        self.objects.get(&handle).map(|object| object.kind)
    }

    fn insert(&mut self, handle: Handle, kind: Kind, parent: Handle) -> Handle {
        self.objects.insert(handle, Object::new(kind, parent).into());
        self.inherit_defaults(handle);
        handle
    }

    fn fresh_handle(&mut self) -> Handle {
        self.serial += 1;
        Handle::of(self.serial as f64 + HANDLE_FRACTION)
    }

    pub fn add(&mut self, kind: Kind, parent: Handle) -> Handle {
        let handle = self.fresh_handle();
        self[parent].children.push(handle);
        self.insert(handle, kind, parent)
    }

    /// The part of this name, which is made if need be.
    pub fn part(&mut self, owner: Handle, name: &'static str, kind: Kind) -> Handle {
        self[owner].part(name).unwrap_or_else(|| {
            let handle = self.fresh_handle();
            self[owner].parts.push((name, handle));
            self.insert(handle, kind, owner)
        })
    }

    pub fn children_of_kind(&self, parent: Handle, kind: Kind) -> Vec<Handle> {
        self[parent].children.iter().copied().filter(|&child| self[child].kind == kind).collect()
    }

    /// The object itself, if it is of this kind.
    pub fn ancestor(&self, handle: Handle, kind: Kind) -> Option<Handle> {
        self.lineage(handle).find(|&handle| self[handle].kind == kind)
    }

    /// The object, its parent, and so on to the root.
    pub fn lineage(&self, handle: Handle) -> impl Iterator<Item = Handle> {
        std::iter::successors(Some(handle), |&handle| (handle != Handle::ROOT).then(|| self[handle].parent))
    }

    /// Takes it from its parent's lists.
    fn detach(&mut self, handle: Handle) {
        let parent = self[handle].parent;
        if let Some(position) = self[parent].children.iter().rposition(|&child| child == handle) {
            self[parent].children.remove(position);
        }
        self[parent].parts.retain(|part| part.1 != handle);
    }

    /// Makes it the last child of `parent`.
    pub fn adopt(&mut self, parent: Handle, child: Handle) {
        self.detach(child);
        self[child].parent = parent;
        self[parent].children.push(child);
    }

    pub fn delete(&mut self, handle: Handle) {
        if handle == Handle::ROOT || self.kind(handle).is_none() {
            return;
        }
        if self[handle].own("shown").is_some() {
            // A progress bar leaves its line of the terminal empty.
            self.messages += "\r\x1b[K";
        }
        self.clear(handle);
        self.detach(handle);
        self.objects.remove(&handle);
    }

    pub fn delete_children(&mut self, handle: Handle) {
        std::mem::take(&mut self[handle].children).into_iter().for_each(|child| self.delete(child));
    }

    /// Deletes its children and parts.
    pub fn clear(&mut self, handle: Handle) {
        self.delete_children(handle);
        std::mem::take(&mut self[handle].parts).into_iter().for_each(|part| self.delete(part.1));
    }

    /// Gives its properties their defaults, apart from those that say where it is.
    pub fn reset(&mut self, handle: Handle) {
        let kept = ["Number", "Position", "OuterPosition", "Units", "CurrentAxes", "tile", "twin"];
        self[handle].properties.retain(|name, _| kept.contains(&&**name));
        self.inherit_defaults(handle);
    }

    pub fn copy(&mut self, original: Handle, parent: Handle) -> Handle {
        let Object { kind, children, parts, .. } = self[original].clone();
        let copy = self.add(kind, parent);
        self[copy].properties = self[original].properties.clone();
        for child in children {
            self.copy(child, copy);
        }
        for (name, part) in parts {
            let new = self.part(copy, name, self[part].kind);
            self[new].properties = self[part].properties.clone();
        }
        copy
    }

    /// The current one is last.
    pub fn figures(&self) -> Vec<Handle> {
        self.children_of_kind(Handle::ROOT, Kind::Figure)
    }

    /// Those that have axes, in the order of their numbers.
    pub fn drawn_figures(&self) -> Vec<Handle> {
        let mut figures = self.figures();
        figures.retain(|&figure| self.axes_of(figure).is_some());
        figures.sort_by(|a, b| a.number().total_cmp(&b.number()));
        figures
    }

    /// Whether the object and all below it are untouched since `earlier` was cloned from this scene.
    pub fn is_as_in(&self, earlier: &Scene, handle: Handle) -> bool {
        let object = &self.objects[&handle];
        let mut below = object.children.iter().chain(object.parts.iter().map(|part| &part.1));
        earlier.objects.get(&handle).is_some_and(|before| Arc::ptr_eq(before, object))
            && below.all(|&inner| self.is_as_in(earlier, inner))
    }

    /// Makes the figure of this number current, or else a new one with the least number that is free.
    pub fn open_figure(&mut self, number: Option<Handle>) -> Handle {
        let free = || (1..).map(|k| Handle::of(k.into())).find(|&handle| self.kind(handle).is_none());
        let figure = number.or_else(free).expect("some number is free");
        if self.kind(figure).is_none() {
            self.insert(figure, Kind::Figure, Handle::ROOT);
            self[figure].put("Number", figure.value());
        }
        self.adopt(Handle::ROOT, figure);
        figure
    }

    pub fn current_figure(&mut self) -> Handle {
        self.figures().pop().unwrap_or_else(|| self.open_figure(None))
    }

    pub fn axes_of(&self, figure: Handle) -> Option<Handle> {
        let current =
            self[figure].handles("CurrentAxes").pop().filter(|&axes| self.kind(axes) == Some(Kind::Axes));
        current.or_else(|| self.children_of_kind(figure, Kind::Axes).pop())
    }

    pub fn current_axes(&mut self) -> Handle {
        let figure = self.current_figure();
        self.axes_of(figure).unwrap_or_else(|| self.add_axes(figure))
    }

    pub fn add_axes(&mut self, figure: Handle) -> Handle {
        let axes = self.add(Kind::Axes, figure);
        self[figure].put("CurrentAxes", axes.value());
        axes
    }

    pub fn select_axes(&mut self, axes: Handle) {
        let figure = self.open_figure(self.ancestor(axes, Kind::Figure));
        self[figure].put("CurrentAxes", axes.value());
    }

    /// The axes that a note of `axes` names, such as its twin, as far as they still exist.
    pub fn related(&self, axes: Handle, note: &str) -> Vec<Handle> {
        self[axes].handles(note).into_iter().filter(|&other| self.kind(other) == Some(Kind::Axes)).collect()
    }
}
