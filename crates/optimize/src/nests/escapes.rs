//! Carries an element as a scalar through a search that may store it and stop, so that the search is plain
//! arithmetic and a strip of them can run in step.
//!
//!     block { for n (k) { if far { exit store c[i], k } }  yield c }   =>   store c[i], block { .. exit k ..  yield c[i] }

use fauve_ir::{Function, Instruction, Module, Op, Position, Region, Scalar, Type, ValueId};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::access::{Definitions, Versions};
use crate::effects::{contains, exits, is_arithmetic, is_loop};

pub(crate) fn promote_search_results(module: &mut Module) {
    for function in module.functions.values_mut() {
        if contains(&function.body, &is_search) {
            let (definitions, mut body) = (&Definitions::of(function), std::mem::take(&mut function.body));
            visit(function, definitions, &mut body, &mut Vec::new());
            function.body = body;
        }
    }
}

fn is_search(op: &Op) -> bool {
    let Op::Block { body, .. } = op else { return false };
    let is_plain = |op: &Op| {
        is_arithmetic(op)
            || is_loop(op)
            || matches!(op, Op::If { .. } | Op::Load { .. } | Op::Store { .. } | Op::Comment { .. })
    };
    let stops = |inner: &Instruction| {
        is_loop(&inner.op) && inner.op.regions().all(|body| exits(body) && !contains(body, &is_loop))
    };
    body.instructions.iter().any(stops) && !contains(body, &|op| !is_plain(op))
}

/// `counters` are those of the loops around the region, each with whether the source marks it as parallel.
fn visit(
    function: &mut Function,
    definitions: &Definitions,
    region: &mut Region,
    counters: &mut Vec<(ValueId, bool)>,
) {
    for mut instruction in std::mem::take(&mut region.instructions) {
        let mut stores = Vec::new();
        while let Some(element) = Element::find(function, definitions, &instruction, counters) {
            let [load, store] = element.promote(function, &mut instruction);
            region.instructions.push(load);
            stores.push(store);
        }
        let outer = counters.len();
        if let Op::For(counted) = &instruction.op {
            counters.push((counted.body.params[0], counted.parallel.is_some()));
        }
        instruction.op.regions_mut().for_each(|inner| visit(function, definitions, inner, counters));
        counters.truncate(outer);
        region.instructions.push(instruction);
        region.instructions.append(&mut stores);
    }
}

struct Element {
    array: ValueId,
    at: Position,
    versions: FxHashSet<ValueId>,
    /// Where the array's last version is among the block's results.
    result: usize,
}

impl Element {
    fn find(
        function: &Function,
        definitions: &Definitions,
        search: &Instruction,
        counters: &[(ValueId, bool)],
    ) -> Option<Self> {
        let Op::Block { body, .. } = &search.op else { return None };
        let &(counter, _) = counters.last().filter(|_| is_search(&search.op))?;
        let (mut inner, mut arrays) = (FxHashSet::default(), Vec::new());
        body.walk(&mut |step| {
            inner.extend(
                step.results.iter().chain(step.op.regions().flat_map(|region| &region.params)).copied(),
            )
        });
        body.for_each_use(&mut |value| {
            let is_array = function.type_of(value).is_buffer() && function.scalar_of(value) != Scalar::Box;
            arrays.extend((is_array && !inner.contains(&value)).then_some(value));
        });
        arrays.into_iter().find_map(|array| {
            let mut versions = Versions::of(array);
            versions.step(search)?;
            let result = versions.find(&search.results)??;
            let at = versions.accesses.first()?.at?;
            // The store is no longer conditional, so the element must exist and be this iteration's own.
            let fits = versions.accesses.iter().all(|access| access.at == Some(at))
                && !at.subscripts.iter().chain(&at.extents).any(|value| inner.contains(value))
                && definitions.is_within(at)
                && definitions.is_true_shape(&at.extents, counter, search.results[result])
                && counters
                    .iter()
                    .all(|&(own, is_marked)| at.subscripts.contains(&own) || !is_marked && own != counter);
            fits.then(|| Element { array, at: at.clone(), versions: versions.all, result })
        })
    }

    /// Turns each version of the array into the element's value. Gives the load before and the store after.
    fn promote(self, function: &mut Function, search: &mut Instruction) -> [Instruction; 2] {
        let Element { array, at, versions, result } = self;
        let ty = Type::Scalar(function.scalar_of(array));
        let (first, last) = (function.new_value(ty), function.new_value(ty));
        let stored = std::mem::replace(&mut search.results[result], last);
        versions
            .iter()
            .filter(|&&version| version != array && version != stored)
            .for_each(|&version| function.values[version].ty = ty);
        for body in search.op.regions_mut() {
            body.walk_mut(&mut |step| match step.op {
                Op::Load { buffer, .. } if versions.contains(&buffer) => step.op = Op::Convert(buffer),
                Op::Store { buffer, value, .. } if versions.contains(&buffer) => step.op = Op::Convert(value),
                _ => {}
            });
            body.rename(&FxHashMap::from_iter([(array, first)]));
        }
        [
            (first, Op::Load { buffer: array, at: at.clone() }),
            (stored, Op::Store { buffer: array, at, value: last }),
        ]
        .map(|(result, op)| Instruction { results: vec![result], op, origin: search.origin.clone() })
    }
}
