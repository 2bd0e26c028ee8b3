//! What holds for the whole program. Inference runs again until no fact changes after it was used.

use std::collections::BTreeSet;

use fauve_ir::Name;
use fauve_source::Span;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::calls::Key;
use crate::catalog::{ClassId, CodeId};
use crate::types::{Saved, Type};

/// A place that outlives the statement which writes it, and so has one type for the whole program.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Global(Name),
    /// A variable of the base workspace that a function reaches.
    Base(Name),
    /// A variable of this function that one which it calls reaches.
    Lent(CodeId, Name),
    Persistent(CodeId, Name),
    /// A variable that the handler of this `try`, or the code after it, reads.
    Guarded(Span, Name),
    /// A variable that this function shares with those nested in it.
    Shared(CodeId, Name),
    /// A property, by the class that declares it.
    Property(ClassId, Name),
}

#[derive(Default)]
pub struct Fact {
    pub ty: Type,
    used: bool,
}

impl Fact {
    pub fn read(&mut self) -> Type {
        self.used = true;
        self.ty.clone()
    }

    /// Returns whether code has already been made for the narrower type.
    pub fn widen(&mut self, ty: Type) -> bool {
        let changed = self.ty != ty;
        self.ty = ty;
        changed && self.used
    }
}

/// Something that the program does somewhere.
#[derive(Default)]
struct Flag {
    is_set: bool,
    used: bool,
}

impl Flag {
    fn read(&mut self) -> bool {
        self.used = true;
        self.is_set
    }

    /// Returns whether code has already been made on the belief that it was not set.
    fn set(&mut self) -> bool {
        !std::mem::replace(&mut self.is_set, true) && self.used
    }
}

#[derive(Default)]
pub struct Facts {
    /// What a box of type `Any` may hold.
    pub universe: Fact,
    places: FxHashMap<Place, Fact>,
    /// The uses of `sqrt` and its kin whose results the program expects to be complex.
    pub complex_sites: FxHashSet<Span>,
    pub saved: Saved,
    /// Where the search for the results of a recursive function last ended.
    pub recursive_results: FxHashMap<Key, Vec<Type>>,
    /// The variables that `evalin` or `assignin` name, by their function or else in the base workspace.
    pub reached: BTreeSet<(Option<CodeId>, Name)>,
    /// Whether a folder of the path is not a constant unless `pwd` is.
    pub computes_path: bool,
    /// The names in the user's texts, one of which is taken to be meant by a call of a computed name.
    quoted_names: BTreeSet<Name>,
    asked_about_names: bool,
    catches_errors: Flag,
    gives_handles: Flag,
    has_gpu_arrays: Flag,
    /// Whether this round relied on something that no longer holds.
    pub stale: bool,
}

impl Facts {
    /// Keeps only what describes the objects, boxes and handles that earlier entries of a session have left.
    pub fn begin_entry(&mut self) {
        self.places.retain(|place, _| matches!(place, Place::Shared(..) | Place::Property(..)));
        (self.saved, self.recursive_results, self.reached, self.computes_path) = Default::default();
    }

    pub fn begin_round(&mut self) {
        self.stale = false;
        (self.catches_errors.used, self.gives_handles.used, self.has_gpu_arrays.used) = (false, false, false);
        self.asked_about_names = false;
        self.saved.begin_round();
        self.places.values_mut().chain([&mut self.universe]).for_each(|fact| fact.used = false);
    }

    pub fn read(&mut self, place: &Place) -> Type {
        self.places.entry(place.clone()).or_default().read()
    }

    pub fn write(&mut self, place: &Place, ty: &Type) {
        let known = self.places.entry(place.clone()).or_default().ty.clone();
        let joined = if matches!(place, Place::Shared(..) | Place::Property(..)) {
            let boxed = self.boxed(ty);
            self.join_boxed(&known, &boxed)
        } else {
            self.join(&known, &ty.portable())
        };
        let limited = self.limit(&joined);
        self.stale |= self.places.entry(place.clone()).or_default().widen(limited);
    }

    pub fn quoted_names(&mut self) -> Vec<Name> {
        self.asked_about_names = true;
        self.quoted_names.iter().cloned().collect()
    }

    pub fn note_quoted(&mut self, text: &str) {
        if text.starts_with(char::is_alphabetic)
            && text.chars().all(|next| next.is_alphanumeric() || next == '_')
        {
            self.stale |= self.quoted_names.insert(text.into()) && self.asked_about_names;
        }
    }

    pub fn has_gpu_arrays(&mut self) -> bool {
        self.has_gpu_arrays.read()
    }

    pub fn note_gpu_array(&mut self) {
        self.stale |= self.has_gpu_arrays.set();
    }

    pub fn catches_errors(&mut self) -> bool {
        self.catches_errors.read()
    }

    pub fn note_handler(&mut self) {
        self.stale |= self.catches_errors.set();
    }

    /// Whether a double may be a graphics handle.
    pub fn gives_handles(&mut self) -> bool {
        self.gives_handles.read()
    }

    pub fn note_handles(&mut self) {
        self.stale |= self.gives_handles.set();
    }
}
