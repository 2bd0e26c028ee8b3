//! The arrays that a run makes or carries, and how many of their elements its loops move.

use fauve_ir::ValueId;
use rustc_hash::FxHashMap;

use super::layout::Layout;

/// An array and its later versions.
struct Array {
    /// Known once it is made or accessed.
    layout: Option<Layout>,
    entry: Option<Entry>,
}

/// Where a loop starts to carry an array from outside.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub outside: ValueId,
    pub param: ValueId,
}

#[derive(Default)]
pub(super) struct Arrays {
    arrays: Vec<Array>,
    number_of: FxHashMap<ValueId, usize>,
    /// Those that take each other's place.
    alike: Vec<(usize, usize)>,
    /// How often the present loop over the rows loads (false) and stores each for one row.
    accesses: FxHashMap<(usize, bool), usize>,
    /// The elements that the finished loops move for one row.
    pub traffic: usize,
}

impl Arrays {
    pub fn has(&self, value: ValueId) -> bool {
        self.number_of.contains_key(&value)
    }

    pub fn are_versions(&self, one: ValueId, other: ValueId) -> bool {
        self.number_of.get(&one) == self.number_of.get(&other)
    }

    pub fn layout(&self, value: ValueId) -> Option<&Layout> {
        self.arrays[*self.number_of.get(&value)?].layout.as_ref()
    }

    /// That of an array whose layout is not known yet.
    pub fn unseen_entry(&self, value: ValueId) -> Option<Entry> {
        let array = &self.arrays[self.number_of[&value]];
        array.entry.filter(|_| array.layout.is_none())
    }

    pub fn make(&mut self, value: ValueId, layout: Layout) {
        self.add(value, Array { layout: Some(layout), entry: None });
    }

    pub fn enter(&mut self, entry: Entry) {
        self.add(entry.param, Array { layout: None, entry: Some(entry) });
    }

    fn add(&mut self, value: ValueId, array: Array) {
        self.number_of.insert(value, self.arrays.len());
        self.arrays.push(array);
    }

    /// Notes that `value`, if it is one of these, becomes `target`.
    pub fn pass(&mut self, value: ValueId, target: ValueId) {
        if let Some(&number) = self.number_of.get(&value) {
            let other = *self.number_of.entry(target).or_insert(number);
            self.alike.extend((other != number).then_some((number, other)));
        }
    }

    /// Fails if the array was seen with another layout.
    pub fn access(&mut self, value: ValueId, layout: Layout, stores: bool, times: usize) -> Option<()> {
        let number = self.number_of[&value];
        *self.accesses.entry((number, stores)).or_default() += times;
        (*self.arrays[number].layout.get_or_insert_with(|| layout.clone()) == layout).then_some(())
    }

    pub fn finish_loop(&mut self) {
        let width = |number: usize| self.arrays[number].layout.as_ref().map_or(0, Layout::width);
        self.traffic +=
            self.accesses.drain().map(|((number, _), times)| times.min(width(number))).sum::<usize>();
    }

    /// How many elements of a row come from outside.
    pub fn entering(&self) -> usize {
        let entered = self.arrays.iter().filter(|array| array.entry.is_some());
        entered.flat_map(|array| &array.layout).map(Layout::width).sum()
    }

    /// Of every version, if all are known and agree.
    pub fn layouts(&self) -> Option<FxHashMap<ValueId, Layout>> {
        let agree = |&(one, other): &(usize, usize)| self.arrays[one].layout == self.arrays[other].layout;
        self.alike.iter().all(agree).then_some(())?;
        self.number_of.keys().map(|&value| Some((value, self.layout(value)?.clone()))).collect()
    }
}
