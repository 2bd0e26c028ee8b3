//! Takes the liberties that a sum in a kernel's own loop allows. `--strict` leaves it out.
//!
//!     s = s + m / (d * sqrt(d)) * x   =>   r = rsqrt(d); s = fma(m * r * r * r, x, s)
//!
//! A product is fused into the running sum that takes it. Where the order of the terms is free as well, their
//! last bits are already uncertain, so arithmetic that feeds nothing else may round differently too.
//! A short sum has been unrolled by now. One of several squares is still known by its shape, and cannot cancel.

use fauve_ir::{Binary, Builder, For, Function, Instruction, Op, Region, Role, Unary, ValueId};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::code::{edit, for_each_region_mut, kernel_call, snippet};

/// People write sums of fewer squares by hand, and compare them with a radius that they may equal.
const FEWEST_SQUARES: usize = 4;

pub fn loosen(function: &mut Function) {
    let uses = function.body.use_counts();
    edit(function, |builder, body| {
        for_each_region_mut(body, &mut |region| {
            fuse_squares(&builder.function, region, &uses);
            for instruction in &mut region.instructions {
                if let Op::For(counted) = &mut instruction.op {
                    Sums::of(&builder.function, counted).rewrite(builder, &mut counted.body);
                }
            }
        })
    });
}

fn fuse_squares(function: &Function, region: &mut Region, uses: &FxHashMap<ValueId, usize>) {
    // The root of each square, and the steps of each sum of squares so far.
    let (mut roots, mut sums) = (FxHashMap::default(), FxHashMap::<ValueId, Vec<(usize, Op)>>::default());
    for (position, Instruction { results, op, .. }) in region.instructions.iter().enumerate() {
        match *op {
            Op::Binary(Binary::Mul, root, same) if root == same && function.scalar_of(root).is_float() => {
                roots.extend((uses.get(&results[0]) == Some(&1)).then_some((results[0], root)))
            }
            Op::Binary(Binary::Add, sum, square) if let Some(&root) = roots.get(&square) => {
                let earlier = sums.remove(&sum).or_else(|| roots.contains_key(&sum).then(Vec::new));
                if let Some(mut steps) = earlier {
                    steps.push((position, kernel_call("fma", &[root, root, sum])));
                    sums.insert(results[0], steps);
                }
            }
            _ => {}
        }
    }
    for (position, fused) in sums.into_values().filter(|steps| steps.len() + 1 >= FEWEST_SQUARES).flatten() {
        region.instructions[position].op = fused;
    }
}

struct Sums {
    definitions: FxHashMap<ValueId, Op>,
    uses: FxHashMap<ValueId, usize>,
    /// The values that may round differently.
    loose: FxHashSet<ValueId>,
}

impl Sums {
    fn of(function: &Function, counted: &For) -> Sums {
        let body = &counted.body;
        let is_float = |instruction: &&Instruction| {
            matches!(instruction.results[..], [result] if function.scalar_of(result).is_float())
                && is_smooth(&instruction.op)
        };
        let arithmetic = || body.instructions.iter().filter(is_float);
        let definitions =
            arithmetic().map(|instruction| (instruction.results[0], instruction.op.clone())).collect();
        let mut sums = Sums { definitions, uses: body.use_counts(), loose: FxHashSet::default() };
        let roles = counted.parallel.as_ref().and_then(|parallel| parallel.roles.as_ref());
        let mut loose_uses: FxHashMap<ValueId, usize> = FxHashMap::default();
        for (position, (&sum, &next)) in body.params[1..].iter().zip(body.end.values()).enumerate() {
            if roles.is_some_and(|roles| roles[position] == Role::Reduction(Binary::Add)) {
                *loose_uses.entry(next).or_default() += 1;
            } else if let Some(&Op::Binary(Binary::Add, left, right)) = sums.definitions.get(&next)
                && [left, right].contains(&sum)
                && sums.uses[&sum] == 1
            {
                sums.loose.insert(next);
            }
        }
        for instruction in arithmetic().rev() {
            let result = instruction.results[0];
            if loose_uses.get(&result) == sums.uses.get(&result) {
                sums.loose.insert(result);
                instruction.op.for_each_operand(|&operand| *loose_uses.entry(operand).or_default() += 1);
            }
        }
        sums
    }

    fn rewrite(&self, builder: &mut Builder, body: &mut Region) {
        let mut roots = FxHashMap::default();
        for mut instruction in std::mem::take(&mut body.instructions) {
            if instruction.results.first().is_some_and(|result| self.loose.contains(result)) {
                builder.origin = instruction.origin.clone();
                let (code, cheaper) = snippet(builder, |builder| match instruction.op {
                    Op::Binary(Binary::Add, left, right) => {
                        self.fused(right, left).or(self.fused(left, right))
                    }
                    Op::Binary(Binary::Div, above, below) => self.by_roots(builder, above, below, &mut roots),
                    _ => None,
                });
                body.instructions.extend(code);
                instruction.op = cheaper.unwrap_or(instruction.op);
            }
            body.instructions.push(instruction);
        }
    }

    fn fused(&self, product: ValueId, addend: ValueId) -> Option<Op> {
        match self.definitions.get(&product)? {
            &Op::Binary(Binary::Mul, a, b) if self.uses[&product] == 1 => {
                Some(kernel_call("fma", &[a, b, addend]))
            }
            _ => None,
        }
    }

    /// A quotient by a power of `sqrt(d)`, as a product of `rsqrt(d)`, which costs less than either step alone.
    fn by_roots(
        &self,
        builder: &mut Builder,
        above: ValueId,
        below: ValueId,
        roots: &mut FxHashMap<ValueId, ValueId>,
    ) -> Option<Op> {
        let square = self.under_root(below)?;
        let (power, ty) = (self.power_of_root(below, square)?, builder.function.type_of(square));
        let root =
            *roots.entry(square).or_insert_with(|| builder.push(kernel_call("rsqrt", &[square]), &[ty])[0]);
        let most = (1..power).fold(above, |product, _| builder.binary(Binary::Mul, product, root));
        Some(Op::Binary(Binary::Mul, most, root))
    }

    fn under_root(&self, factor: ValueId) -> Option<ValueId> {
        match *self.definitions.get(&factor)? {
            Op::Unary(Unary::Sqrt, square) => Some(square),
            Op::Binary(Binary::Mul, left, right) => self.under_root(left).or_else(|| self.under_root(right)),
            _ => None,
        }
    }

    fn power_of_root(&self, factor: ValueId, square: ValueId) -> Option<u32> {
        match self.definitions.get(&factor) {
            _ if factor == square => Some(2),
            Some(&Op::Unary(Unary::Sqrt, under)) if under == square => Some(1),
            Some(&Op::Binary(Binary::Mul, left, right)) => {
                Some(self.power_of_root(left, square)? + self.power_of_root(right, square)?)
            }
            _ => None,
        }
    }
}

/// Whether a change in an operand's last bit changes no more than the result's. A difference may cancel.
fn is_smooth(op: &Op) -> bool {
    matches!(
        op,
        Op::Binary(Binary::Add | Binary::Mul | Binary::Div, ..) | Op::Unary(Unary::Sqrt | Unary::Neg, _)
    )
}
