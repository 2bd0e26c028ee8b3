//! Moves a loop whose steps are element-wise inside them, so that each element stays in registers.
//!
//!     for t [x] (x) { generate n (i) { f(x[i], t) } }     =>     generate n (i) { for t [x[i]] (e) { f(e, t) } }

use fauve_ir::{For, Function, Instruction, Op, Position, Region, Scalar, Type, ValueId};

use crate::access::{Definitions, cost};
use crate::effects::is_arithmetic;
use crate::rebuild::{Flow, Rebuild, Rewrite, rebuild};

/// Arrays that are no longer than this gain nothing.
const SHORT: i64 = 16;
/// The most that the scalar work of a step may cost, since each element repeats it.
const MOST_SCALAR_COST: u64 = 8;

pub(super) fn sink(function: &Function, definitions: &Definitions) -> Option<Function> {
    let mut found = false;
    function.body.walk(&mut |instruction| found |= Steps::find(function, definitions, instruction).is_some());
    found.then(|| rebuild(function, &mut Sinker { definitions, state: Vec::new() }))
}

struct Steps<'a> {
    time: &'a For,
    step: &'a Instruction,
    extents: &'a [ValueId],
    body: &'a Region,
}

impl<'a> Steps<'a> {
    fn find(function: &Function, definitions: &Definitions, instruction: &'a Instruction) -> Option<Self> {
        let Op::For(time) = &instruction.op else { return None };
        let is_scalar = |other: &&Instruction| match other.op {
            Op::Load { buffer, .. } => definitions.precedes(buffer, time.body.params[0]),
            ref op => is_arithmetic(op) || matches!(op, Op::Comment { .. }),
        };
        let mut others = time.body.instructions.iter().filter(|other| !is_scalar(other));
        let (Some(step), None) = (others.next(), others.next()) else { return None };
        let Op::Generate { extents, body } = &step.op else { return None };
        let scalar_work =
            time.body.instructions.iter().filter(is_scalar).map(|other| cost::own_cost(function, other));
        let steps = Self { time, step, extents, body };
        let fits = time.parallel.is_none()
            && time.body.yields()
            && !time.initial.is_empty()
            && time
                .body
                .end
                .values()
                .iter()
                .all(|next| step.results.contains(next) && function.scalar_of(*next) != Scalar::Box)
            && extents.iter().all(|&extent| definitions.precedes(extent, time.body.params[0]))
            && definitions.elements(extents).is_none_or(|elements| elements > SHORT)
            && scalar_work.sum::<u64>() <= MOST_SCALAR_COST
            && time.body.params[1..].iter().all(|&array| steps.is_element_wise(definitions, array));
        fits.then_some(steps)
    }

    /// Only a load at the element's own place shows that the first array has the shape of the later ones.
    fn is_element_wise(&self, definitions: &Definitions, array: ValueId) -> bool {
        let (mut uses, mut own) = (0, 0);
        self.body.for_each_use(&mut |value| uses += usize::from(value == array));
        self.body.walk(&mut |instruction| {
            if let Op::Load { buffer, at } = &instruction.op
                && *buffer == array
            {
                own += usize::from(definitions.is_own_element(at, self.extents, &self.body.params));
            }
        });
        own == uses && own > 0
    }
}

struct Sinker<'a> {
    definitions: &'a Definitions,
    /// Each carried array of the loop that is being moved, with its element.
    state: Vec<(ValueId, ValueId)>,
}

impl<'a> Rewrite<'a> for Sinker<'a> {
    fn instruction(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        if let Op::Load { buffer, .. } = instruction.op
            && let Some(&(_, element)) = self.state.iter().find(|(array, _)| *array == buffer)
        {
            rebuild.bind(instruction.results[0], element);
            return Flow::Continue(());
        }
        let steps =
            Steps::find(rebuild.source, self.definitions, instruction).filter(|_| self.state.is_empty());
        let Some(steps) = steps else { return rebuild.copy(self, instruction) };
        let (extents, types): (_, Vec<Type>) =
            (rebuild.values(steps.extents), rebuild.types(&instruction.results));
        let results =
            rebuild.new_generate(extents.clone(), &types, |rebuild, subscripts| {
                rebuild.bind_all(&steps.body.params, subscripts);
                let at = Position { subscripts: subscripts.to_vec(), extents };
                let arrays = rebuild.values(&steps.time.initial);
                let first = arrays.into_iter().map(|array| rebuild.builder.load(array, at.clone())).collect();
                let count = rebuild.value(steps.time.count);
                Flow::Continue(rebuild.new_for(count, first, None, |rebuild, time, state| {
                    self.step(rebuild, &steps, time, state)
                }))
            });
        self.state.clear();
        rebuild.bind_all(&instruction.results, &results);
        Flow::Continue(())
    }
}

impl<'a> Sinker<'a> {
    fn step(
        &mut self,
        rebuild: &mut Rebuild<'a>,
        steps: &Steps<'a>,
        time: ValueId,
        state: Vec<ValueId>,
    ) -> Flow<Vec<ValueId>> {
        let outer = &steps.time.body;
        rebuild.bind(outer.params[0], time);
        rebuild.bind_all(&outer.params[1..], &state);
        self.state = outer.params[1..].iter().copied().zip(state).collect();
        for scalar in outer.instructions.iter().filter(|other| other.op.regions().next().is_none()) {
            rebuild.copy(self, scalar)?;
        }
        let elements = rebuild.splice(self, steps.body)?;
        rebuild.bind_all(&steps.step.results, &elements);
        Flow::Continue(rebuild.values(outer.end.values()))
    }
}
