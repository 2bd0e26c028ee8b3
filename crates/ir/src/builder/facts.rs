//! What is known at the builder's current position, and forgotten with the region that taught it.

use std::hash::Hash;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Expression, Interval, Linear, Reals};
use crate::ValueId;

#[derive(Default)]
pub(super) struct Facts {
    pub available: Scoped<Expression, ValueId>,
    pub truths: Scoped<ValueId, bool>,
    pub intervals: Scoped<ValueId, Interval>,
    pub reals: Scoped<ValueId, Reals>,
    /// Forms that are not negative, each under its newest value.
    pub relations: Scoped<ValueId, Vec<Rc<Linear>>>,
    /// An older `Index` that a check showed to be equal.
    pub equals: Scoped<ValueId, ValueId>,
}

impl Facts {
    pub fn enter(&mut self) {
        self.available.enter();
        self.truths.enter();
        self.intervals.enter();
        self.reals.enter();
        self.relations.enter();
        self.equals.enter();
    }

    pub fn leave(&mut self) {
        self.available.leave();
        self.truths.leave();
        self.intervals.leave();
        self.reals.leave();
        self.relations.leave();
        self.equals.leave();
    }
}

/// A map in which `leave` undoes everything since the matching `enter`.
pub(super) struct Scoped<K, V> {
    entries: FxHashMap<K, V>,
    replaced: Vec<(K, Option<V>)>,
    marks: Vec<usize>,
}

impl<K, V> Default for Scoped<K, V> {
    fn default() -> Self {
        Scoped { entries: FxHashMap::default(), replaced: Vec::new(), marks: Vec::new() }
    }
}

impl<K: Clone + Eq + Hash, V> Scoped<K, V> {
    pub fn get(&self, key: &K) -> Option<&V> {
        self.entries.get(key)
    }

    pub fn insert(&mut self, key: K, value: V) {
        let previous = self.entries.insert(key.clone(), value);
        self.replaced.push((key, previous));
    }

    fn enter(&mut self) {
        self.marks.push(self.replaced.len());
    }

    fn leave(&mut self) {
        let mark = self.marks.pop().expect("a scope was entered");
        for (key, previous) in self.replaced.drain(mark..).rev() {
            match previous {
                Some(value) => self.entries.insert(key, value),
                None => self.entries.remove(&key),
            };
        }
    }
}
