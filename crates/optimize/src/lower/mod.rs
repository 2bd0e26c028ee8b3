//! Turns whole-array operations into loops.
//!
//!     y = generate [m, n] (i, j) { e }   =>   y = for n [allocate [m, n]] (j, y) { for m [y] (i, y) { store y e } }
//!
//! `open_up` runs before fusion, and rewrites the concatenations and products into which operands can fuse.
//! `lower` runs after it and leaves only large products, which `call_products` gives to the runtime.

mod concatenate;
mod fills;
mod generate;
mod product;
mod reuse;

use fauve_ir::{Function, Instruction, Module, Op, ValueId};
use rustc_hash::FxHashMap;

use self::concatenate::Concatenation;
pub(crate) use self::fills::drop_overwritten_fills;
pub(crate) use self::product::{call_products, open_products_of_columns, suits_loops};
use crate::Options;
use crate::access::Definitions;
use crate::effects::contains;
use crate::rebuild::{Flow, Rebuild, Rewrite, rebuild};

pub(crate) fn open_up(module: &mut Module) {
    let is_closed = |op: &Op| matches!(op, Op::Concatenate { .. } | Op::Product { .. });
    for function in module.functions.values_mut().filter(|function| contains(&function.body, &is_closed)) {
        *function = run(function, false, false);
    }
}

pub(crate) fn lower(module: &mut Module, options: &Options) {
    let is_array = |op: &Op| matches!(op, Op::Generate { .. } | Op::Concatenate { .. });
    for function in module.functions.values_mut().filter(|function| contains(&function.body, &is_array)) {
        *function = run(function, true, !options.target.is_gpu());
    }
}

fn run(function: &Function, is_final: bool, reuses: bool) -> Function {
    let definitions = &Definitions::of(function);
    let reused = if reuses { reuse::reused_operands(function, definitions) } else { FxHashMap::default() };
    rebuild(
        function,
        &mut Lowering { definitions, makers: FxHashMap::default(), reused, flat: None, is_final },
    )
}

struct Lowering<'a> {
    definitions: &'a Definitions,
    /// The operation that made each fresh source array.
    makers: FxHashMap<ValueId, &'a Op>,
    /// The operand that each result of a `Generate` overwrites.
    reused: FxHashMap<ValueId, ValueId>,
    flat: Option<generate::Flat<'a>>,
    is_final: bool,
}

impl<'a> Rewrite<'a> for Lowering<'a> {
    fn instruction(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        let (op, results) = (&instruction.op, &instruction.results[..]);
        if matches!(op, Op::Generate { .. } | Op::Concatenate { .. } | Op::Product { .. } | Op::Pack(_)) {
            self.makers.extend(results.iter().map(|&result| (result, op)));
        }
        match op {
            Op::Generate { extents, body } if self.is_final => self.generate(rebuild, extents, body, results),
            Op::Load { buffer, at } => self.load(rebuild, *buffer, at, results[0]),
            Op::Concatenate { extents, axis, pieces } => {
                let concatenation = Concatenation { extents, axis: *axis, pieces, result: results[0] };
                match self.concatenate(rebuild, &concatenation) {
                    Some(buffer) => rebuild.bind(results[0], buffer),
                    None => return rebuild.copy(self, instruction),
                }
                Flow::Continue(())
            }
            &Op::Product { left, right, rows, inner, columns, directed: false }
                if !self.is_final && product::suits_loops(self.definitions, [rows, inner, columns]) =>
            {
                let buffer = product::as_generate(rebuild, [left, right], [rows, inner, columns]);
                rebuild.bind(results[0], buffer);
                Flow::Continue(())
            }
            _ => rebuild.copy(self, instruction),
        }
    }
}
