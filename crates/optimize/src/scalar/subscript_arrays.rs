//! Keeps a stored array of whole numbers as `Index` values too, if its elements become subscripts. Their limits
//! are then known where they are read, and neither a conversion nor a check remains there.
//!
//!     a = generate { yield convert k }  ..  convert load a     =>     a, b = generate { yield convert k, k }  ..  load b

use fauve_ir::{Function, Instruction, Module, Op, Scalar, Type, ValueId};
use rustc_hash::{FxHashMap, FxHashSet};

use super::definitions;
use crate::effects::contains;
use crate::rebuild::{Flow, Rebuild, Rewrite, rebuild};

pub fn keep_subscript_arrays(module: &mut Module) {
    for function in module.functions.values_mut() {
        if contains(&function.body, &|op| matches!(op, Op::Generate { .. })) {
            let wholes = subscript_arrays(function);
            if !wholes.is_empty() {
                *function = rebuild(function, &mut Keeper { wholes, twins: FxHashMap::default() });
            }
        }
    }
}

/// Each with the `Index` that its elements are made from.
fn subscript_arrays(function: &Function) -> FxHashMap<ValueId, ValueId> {
    let definitions = definitions(function);
    let (mut wholes, mut wanted) = (FxHashMap::default(), FxHashSet::default());
    function.body.walk(&mut |instruction| match &instruction.op {
        Op::Generate { body, .. } => {
            for (&array, &element) in instruction.results.iter().zip(body.end.values()) {
                if let Some(&Op::Convert(whole)) = definitions[element]
                    && function.type_of(whole) == Type::INDEX
                    && function.scalar_of(element) == Scalar::F64
                {
                    wholes.insert(array, whole);
                }
            }
        }
        &Op::Convert(element) if function.type_of(instruction.results[0]) == Type::INDEX => {
            if let Some(&Op::Load { buffer, .. }) = definitions[element] {
                wanted.insert(buffer);
            }
        }
        _ => {}
    });
    wholes.retain(|array, _| wanted.contains(array));
    wholes
}

struct Keeper {
    wholes: FxHashMap<ValueId, ValueId>,
    /// The new array of `Index` values for each source array.
    twins: FxHashMap<ValueId, ValueId>,
}

impl<'a> Rewrite<'a> for Keeper {
    fn instruction(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        let results = &instruction.results;
        match &instruction.op {
            Op::Generate { extents, body } if results.iter().any(|array| self.wholes.contains_key(array)) => {
                let (arrays, wholes): (Vec<ValueId>, Vec<ValueId>) =
                    results.iter().filter_map(|array| Some((*array, *self.wholes.get(array)?))).unzip();
                let (extents, mut types) = (rebuild.values(extents), rebuild.types(results));
                types.extend(arrays.iter().map(|_| Type::Buffer(Scalar::Index)));
                let made = rebuild.new_generate(extents, &types, |rebuild, subscripts| {
                    rebuild.bind_all(&body.params, subscripts);
                    let elements = rebuild.splice(self, body)?;
                    Flow::Continue([elements, rebuild.values(&wholes)].concat())
                });
                rebuild.bind_all(results, &made);
                self.twins.extend(arrays.into_iter().zip(made[results.len()..].iter().copied()));
            }
            Op::Load { buffer, at } if let Some(&twin) = self.twins.get(buffer) => {
                let (at, limits) = (rebuild.position(at), rebuild.source.interval(self.wholes[buffer]));
                let whole = rebuild.builder.load(twin, at);
                rebuild.builder.restrict(whole, limits);
                let element = rebuild.builder.convert(whole, Scalar::F64);
                rebuild.bind(results[0], element);
            }
            _ => return rebuild.copy(self, instruction),
        }
        Flow::Continue(())
    }
}
