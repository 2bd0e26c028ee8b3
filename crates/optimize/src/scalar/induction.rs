//! Computes from the loop's counter each `Index` that moves by a fixed step, so that subscripts made from it
//! are affine and the iterations do not depend on each other.
//!
//!     for n [k0] (i, k) { use k  yield k + 3 }     =>     for n (i) { use k0 + 3 * i }

use cranelift_entity::SecondaryMap;
use fauve_ir::{Binary, For, Function, Instruction, Module, Op, Region, Type, ValueId};

use super::definitions;
use crate::effects::contains;
use crate::rebuild::{Flow, Rebuild, Rewrite, rebuild};

/// Each round frees one more level of a nest.
const MAX_ROUNDS: usize = 3;

pub fn replace_inductions(module: &mut Module) {
    for _ in 0..MAX_ROUNDS {
        let mut changed = false;
        for function in module.functions.values_mut() {
            let mut replacer = Replacer { definitions: definitions(function), entering: None };
            let has_induction = |op: &Op| matches!(op, Op::For(counted) if !replacer.inductions(function, counted).is_empty());
            if contains(&function.body, &has_induction) {
                *function = rebuild(function, &mut replacer);
                changed = true;
            }
        }
        if !changed {
            return;
        }
        super::dead::remove_dead_code(module);
    }
}

#[derive(Clone, Copy)]
struct Induction {
    /// Among the carried values.
    position: usize,
    initial: ValueId,
    operator: Binary,
    step: ValueId,
}

impl Induction {
    /// Binds `source` to the value after this many iterations.
    fn bind(self, rebuild: &mut Rebuild, source: ValueId, iterations: ValueId) {
        let (initial, step) = (rebuild.value(self.initial), rebuild.value(self.step));
        let distance = rebuild.builder.binary(Binary::Mul, iterations, step);
        let value = rebuild.builder.binary(self.operator, initial, distance);
        rebuild.builder.assume_interval(value, rebuild.source.interval(source));
        rebuild.bind(source, value);
    }
}

struct Replacer<'a> {
    definitions: SecondaryMap<ValueId, Option<&'a Op>>,
    /// Those of the loop whose body is about to be copied.
    entering: Option<Vec<Induction>>,
}

impl Replacer<'_> {
    fn inductions(&self, function: &Function, counted: &For) -> Vec<Induction> {
        let (params, next) = (&counted.body.params[1..], counted.body.end.values());
        let induction =
            |position: usize| {
                let &Op::Binary(operator, x, y) = self.definitions[*next.get(position)?]? else {
                    return None;
                };
                let step = match operator {
                    Binary::Add | Binary::Sub if x == params[position] => y,
                    Binary::Add if y == params[position] => x,
                    _ => return None,
                };
                (function.type_of(step) == Type::INDEX && !defines(&counted.body, step))
                    .then_some(Induction { position, initial: counted.initial[position], operator, step })
            };
        if counted.body.yields() { (0..params.len()).filter_map(induction).collect() } else { Vec::new() }
    }
}

/// Whether a value that a region can see at its end is its own.
fn defines(region: &Region, value: ValueId) -> bool {
    region.params.contains(&value)
        || region.instructions.iter().any(|instruction| instruction.results.contains(&value))
}

impl<'a> Rewrite<'a> for Replacer<'a> {
    fn instruction(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        self.entering = None;
        let Op::For(counted) = &instruction.op else { return rebuild.copy(self, instruction) };
        let inductions = self.inductions(rebuild.source, counted);
        self.entering = Some(inductions.clone());
        rebuild.copy(self, instruction)?;
        let count = rebuild.value(counted.count);
        inductions
            .into_iter()
            .for_each(|induction| induction.bind(rebuild, instruction.results[induction.position], count));
        Flow::Continue(())
    }

    fn enter_loop(&mut self, rebuild: &mut Rebuild<'a>, body: &'a Region) {
        for induction in self.entering.take().unwrap_or_default() {
            let counter = rebuild.value(body.params[0]);
            induction.bind(rebuild, body.params[1 + induction.position], counter);
        }
    }
}
