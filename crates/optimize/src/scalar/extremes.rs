//! Takes the greatest or least of several floats with one instruction each, where skipping NaN would take three.
//!
//! A plain running maximum passes over NaN by itself, unless it starts with one. Then its result is NaN, and the
//! loop runs again as it was written.
//!
//!     for n { y[i] = max(max(a, b), c) }   =>   for n { y[i] = plain .. ; doubt |= isnan }  if rare doubt { for n { .. } }

use cranelift_entity::SecondaryMap;
use fauve_ir::{
    Binary, For, Function, Instruction, Module, Op, Region, Role, Scalar, Terminator, Type, Unary, ValueId,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::definitions;
use crate::access::Versions;
use crate::construct::with_roles;
use crate::effects::{contains, is_arithmetic};
use crate::nests::any_instruction;
use crate::rebuild::{Flow, Rebuild, Rewrite, Verbatim, rebuild};

const FEWEST_OPERANDS: usize = 4;

pub fn chain_extremes(module: &mut Module) {
    for function in module.functions.values_mut() {
        if !contains(&function.body, &|op| extreme(function, op).is_some()) {
            continue;
        }
        let mut chainer = Chainer { definitions: definitions(function), uses: function.body.use_counts() };
        if any_instruction(function, |instruction| chainer.find(function, instruction).is_some()) {
            *function = rebuild(function, &mut chainer);
        }
    }
}

fn extreme(function: &Function, op: &Op) -> Option<(Binary, [ValueId; 2])> {
    match *op {
        Op::Binary(operator @ (Binary::Min | Binary::Max), x, y) if function.scalar_of(x).is_float() => {
            Some((operator, [x, y]))
        }
        _ => None,
    }
}

/// The operands of each tree of extremes, by its result.
type Chains = FxHashMap<ValueId, Vec<ValueId>>;

struct Chainer<'a> {
    definitions: SecondaryMap<ValueId, Option<&'a Op>>,
    uses: FxHashMap<ValueId, usize>,
}

impl<'a> Chainer<'a> {
    fn find(&self, function: &Function, instruction: &'a Instruction) -> Option<(&'a For, Chains)> {
        let Op::For(counted) = &instruction.op else { return None };
        let roles = counted.parallel.as_ref()?.roles.as_ref()?;
        // A doubtful number must not choose what is stored to.
        let is_plain = |inner: &Instruction| match inner.op {
            Op::Convert(_) | Op::Truncate(_) | Op::Select { .. } => {
                function.scalar_of(inner.results[0]) != Scalar::Index
            }
            ref op => {
                is_arithmetic(op) || matches!(op, Op::Load { .. } | Op::Store { .. } | Op::Comment { .. })
            }
        };
        counted.body.instructions.iter().all(is_plain).then_some(())?;
        let (mut chains, mut inner_nodes) = (Chains::default(), FxHashSet::default());
        for inner in counted.body.instructions.iter().rev() {
            if let Some((operator, pair)) =
                extreme(function, &inner.op).filter(|_| !inner_nodes.contains(&inner.results[0]))
            {
                let operands: Vec<_> =
                    pair.into_iter().flat_map(|x| self.operands(operator, x, &mut inner_nodes)).collect();
                chains.extend((operands.len() >= FEWEST_OPERANDS).then_some((inner.results[0], operands)));
            }
        }
        let can_repeat = |(position, &role): (usize, &Role)| {
            role == Role::Sliced
                && Versions::carried(&counted.body, position)
                    .is_some_and(|array| array.accesses.iter().all(|access| access.stores))
        };
        (!chains.is_empty() && roles.iter().enumerate().all(can_repeat)).then_some((counted, chains))
    }

    fn operands(
        &self,
        operator: Binary,
        value: ValueId,
        inner_nodes: &mut FxHashSet<ValueId>,
    ) -> Vec<ValueId> {
        match self.definitions[value] {
            Some(&Op::Binary(own, x, y)) if own == operator && self.uses[&value] == 1 => {
                inner_nodes.insert(value);
                [x, y].into_iter().flat_map(|side| self.operands(operator, side, inner_nodes)).collect()
            }
            _ => vec![value],
        }
    }
}

impl<'a> Rewrite<'a> for Chainer<'a> {
    fn instruction(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        let found = self.find(rebuild.source, instruction).filter(|_| !rebuild.in_rare_branch());
        let Some((counted, chains)) = found else { return rebuild.copy(self, instruction) };
        let (count, arrays) = (rebuild.value(counted.count), counted.initial.len());
        let sure = rebuild.builder.zero(Type::Scalar(Scalar::I32));
        let initial = [rebuild.values(&counted.initial), vec![sure]].concat();
        let roles = [vec![Role::Sliced; arrays], vec![Role::Reduction(Binary::Or)]].concat();
        let mut results =
            rebuild.new_for(count, initial, Some(with_roles(roles)), |rebuild, counter, carried| {
                rebuild.bind_all(&counted.body.params, &[&[counter], &carried[..arrays]].concat());
                let mut plain = Plain { chains: &chains, doubt: carried[arrays] };
                rebuild.builder.suggest_name(plain.doubt, &"met_nan".into());
                let next = rebuild.splice(&mut plain, &counted.body)?;
                Flow::Continue([next, vec![plain.doubt]].concat())
            });
        let doubt = results.pop().expect("it was carried");
        let condition = rebuild.builder.binary(Binary::Ne, doubt, sure);
        rebuild.builder.open();
        let exact = rebuild.new_for(count, results.clone(), None, |rebuild, counter, carried| {
            rebuild.bind_all(&counted.body.params, &[&[counter], &carried[..]].concat());
            rebuild.splice(&mut Verbatim, &counted.body)
        });
        let then = rebuild.close(Flow::Continue(exact));
        let otherwise = Region { end: Terminator::Yield(results), ..Region::default() };
        let types = rebuild.types(&instruction.results);
        let results = rebuild.builder.push(Op::If { condition, then, otherwise, rare: true }, &types);
        rebuild.bind_all(&instruction.results, &results);
        Flow::Continue(())
    }
}

/// Copies the loop's body with comparisons in place of the chains.
struct Plain<'c> {
    chains: &'c Chains,
    doubt: ValueId,
}

impl<'a> Rewrite<'a> for Plain<'_> {
    fn instruction(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        let chain = instruction.results.first().and_then(|result| self.chains.get(result));
        let (&Op::Binary(operator, ..), Some(operands)) = (&instruction.op, chain) else {
            return rebuild.copy(self, instruction);
        };
        let (operands, builder) = (rebuild.values(operands), &mut rebuild.builder);
        let extreme = operands[1..].iter().fold(operands[0], |extreme, &x| {
            let (low, high) = if operator == Binary::Max { (extreme, x) } else { (x, extreme) };
            let wins = builder.binary(Binary::Lt, low, high);
            builder.select(wins, x, extreme)
        });
        let is_nan = builder.unary(Unary::IsNan, extreme);
        let is_nan = builder.convert(is_nan, Scalar::I32);
        self.doubt = builder.binary(Binary::Or, self.doubt, is_nan);
        rebuild.bind(instruction.results[0], extreme);
        Flow::Continue(())
    }
}
