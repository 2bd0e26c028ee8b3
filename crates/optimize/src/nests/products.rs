//! Runs a hand-written matrix product as one, so that it gets the blocked version of each target.
//!
//!     for j { for i { s = for k [0] { s + a[i, k] * b[k, j] }  use s } }
//!         =>   p = product a, b   for j { for i { use p[i, j] } }
//!
//! The form that adds to `c[i, j]` in any order of the three loops is recognised too. The nest must be free
//! of checks, since the product reads its operands before the nest starts.

use fauve_ir::{Binary, For, Function, Instruction, Module, Op, Position, Region, Source, Type, ValueId};
use rustc_hash::FxHashMap;

use super::any_instruction;
use crate::Options;
use crate::access::{Definitions, Polynomial, Rectangle};
use crate::construct::derived;
use crate::effects::{Summaries, exits, is_arithmetic};
use crate::lower::suits_loops;
use crate::rebuild::{Flow, Rebuild, Rewrite, rebuild};

pub(crate) fn recognize_products(module: &mut Module, options: &Options) {
    let summaries = &Summaries::of(module);
    for function in module.functions.values_mut() {
        let definitions = &Definitions::of(function);
        let finder = Finder { function, definitions, summaries, strict: options.strict };
        if any_instruction(function, |instruction| finder.nest(instruction).is_some()) {
            *function = rebuild(function, &mut Replacer { finder, sums: FxHashMap::default() });
        }
    }
}

/// A load of a factor.
#[derive(Clone, Copy)]
struct Factor<'a> {
    buffer: ValueId,
    at: &'a Position,
}

/// `left` moves with `row` and `inner`, and `right` with `inner` and `column`.
struct Nest<'a> {
    left: Factor<'a>,
    right: Factor<'a>,
    row: &'a For,
    inner: &'a For,
    column: &'a For,
    form: Form<'a>,
}

enum Form<'a> {
    /// The innermost loop sums into a scalar, which is this result.
    Sum(ValueId),
    /// The innermost loop adds to this element of the carried array.
    Update(&'a Position),
}

#[derive(Clone, Copy)]
struct Finder<'a> {
    function: &'a Function,
    definitions: &'a Definitions,
    summaries: &'a Summaries,
    strict: bool,
}

fn only_loop(region: &Region) -> Option<(&Instruction, &For)> {
    let mut loops =
        region.instructions.iter().filter(|instruction| instruction.op.regions().next().is_some());
    match (loops.next(), loops.next()) {
        (Some(instruction @ Instruction { op: Op::For(counted), .. }), None) => Some((instruction, counted)),
        _ => None,
    }
}

impl<'a> Finder<'a> {
    fn nest(&self, instruction: &'a Instruction) -> Option<Nest<'a>> {
        let Op::For(outer) = &instruction.op else { return None };
        let (_, middle) = only_loop(&outer.body)?;
        let (sum, innermost) = only_loop(&middle.body)?;
        let (loops, start) = ([&**outer, middle, innermost], outer.body.params[0]);
        let mut makers = FxHashMap::default();
        outer.body.walk(&mut |inner| makers.extend(inner.results.first().map(|&result| (result, &inner.op))));
        let (&[_, carried], &[next]) = (&innermost.body.params[..], innermost.body.end.values()) else {
            return None;
        };
        let (total, target) = match makers.get(&next)? {
            Op::Store { buffer, at, value } if *buffer == carried => (*value, Some(at)),
            _ => (next, None),
        };
        let Op::Binary(Binary::Add, x, y) = **makers.get(&total)? else { return None };
        let is_partial = |value| match (target, makers.get(&value)) {
            (Some(target), Some(Op::Load { buffer, at })) => *buffer == carried && at == target,
            _ => target.is_none() && value == carried,
        };
        let term = if is_partial(x) { y } else { is_partial(y).then_some(x)? };
        let Op::Binary(Binary::Mul, x, y) = **makers.get(&term)? else { return None };
        let factor = |value| match makers.get(&value)? {
            Op::Load { buffer, at } if self.definitions.precedes(*buffer, start) => {
                Some(Factor { buffer: *buffer, at })
            }
            _ => None,
        };
        let (factors, ty) = ([factor(x)?, factor(y)?], self.function.scalar_of(total));
        let form = target.map_or(Form::Sum(sum.results[0]), Form::Update);
        let nest = self.arrange(loops, factors, form)?;
        let starts_at_zero =
            self.function.constant(innermost.initial[0]).and_then(|first| first.as_f64()) == Some(0.0);
        let fits = ty.real().is_float()
            && factors.iter().all(|factor| self.function.scalar_of(factor.buffer) == ty)
            && loops
                .iter()
                .all(|counted| self.definitions.precedes(counted.count, start) && counted.body.yields())
            && !suits_loops(self.definitions, loops.map(|counted| counted.count))
            && self.summaries.region(&outer.body).is_pure()
            && !exits(&outer.body)
            && (starts_at_zero || !self.strict)
            && (target.is_none() || is_perfect(loops));
        fits.then_some(nest)
    }

    /// Which of the loops move a position, if it depends on nothing else inside them.
    fn movers(&self, loops: [&For; 3], at: &Position) -> Option<[bool; 3]> {
        let (counters, mut moves) = (loops.map(|counted| counted.body.params[0]), [false; 3]);
        for &subscript in &at.subscripts {
            for atom in self.definitions.polynomial(subscript).atoms() {
                match counters.iter().position(|&counter| counter == atom) {
                    Some(level) => moves[level] = true,
                    None => self.definitions.precedes(atom, counters[0]).then_some(())?,
                }
            }
        }
        at.extents.iter().all(|&extent| self.definitions.precedes(extent, counters[0])).then_some(moves)
    }

    fn arrange(&self, loops: [&'a For; 3], factors: [Factor<'a>; 2], form: Form<'a>) -> Option<Nest<'a>> {
        let moves = [self.movers(loops, factors[0].at)?, self.movers(loops, factors[1].at)?];
        let level =
            |first, second| (0..3).find(|&level| [moves[0][level], moves[1][level]] == [first, second]);
        let (own, inner) = ([level(true, false)?, level(false, true)?], level(true, true)?);
        let leads = |at: &Position, level: usize| {
            self.definitions
                .polynomial(at.subscripts[0])
                .atoms()
                .any(|atom| atom == loops[level].body.params[0])
        };
        let is_swapped = match form {
            Form::Sum(_) => {
                (inner == 2).then_some(leads(factors[1].at, own[1]) && !leads(factors[0].at, own[0]))?
            }
            Form::Update(at) => {
                let is_counter_of = |subscript, level: usize| subscript == loops[level].body.params[0];
                let &[row, column] = &at.subscripts[..] else { return None };
                self.movers(loops, at)?;
                (0..2).find(|&side| is_counter_of(row, own[side]) && is_counter_of(column, own[1 - side]))?
                    == 1
            }
        };
        let (left, right) = (usize::from(is_swapped), usize::from(!is_swapped));
        Some(Nest {
            left: factors[left],
            right: factors[right],
            row: loops[own[left]],
            inner: loops[inner],
            column: loops[own[right]],
            form,
        })
    }
}

/// Whether the loops do nothing but hand one array to the innermost.
fn is_perfect(loops: [&For; 3]) -> bool {
    loops.windows(2).all(|pair| {
        let body = &pair[0].body;
        let is_idle =
            |op: &Op| is_arithmetic(op) || matches!(op, Op::Load { .. } | Op::Comment { .. } | Op::For(_));
        body.params[1..] == pair[1].initial
            && only_loop(body).is_some_and(|(inner, _)| inner.results == body.end.values())
            && body.instructions.iter().all(|instruction| is_idle(&instruction.op))
    })
}

struct Replacer<'a> {
    finder: Finder<'a>,
    /// By the result of each replaced sum: the product, its extents, and the source counters that index it.
    sums: FxHashMap<ValueId, (ValueId, Vec<ValueId>, [ValueId; 2])>,
}

impl<'a> Rewrite<'a> for Replacer<'a> {
    fn instruction(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        let Op::For(counted) = &instruction.op else { return rebuild.copy(self, instruction) };
        if let Some((product, extents, counters)) =
            instruction.results.first().and_then(|sum| self.sums.get(sum))
        {
            let at = Position { subscripts: rebuild.values(counters), extents: extents.clone() };
            let (first, element) = (rebuild.value(counted.initial[0]), rebuild.builder.load(*product, at));
            let is_zero = first == rebuild.builder.zero(rebuild.source.type_of(instruction.results[0]));
            let sum = if is_zero { element } else { rebuild.builder.binary(Binary::Add, first, element) };
            rebuild.bind(instruction.results[0], sum);
            return Flow::Continue(());
        }
        let Some(nest) = self.finder.nest(instruction) else { return rebuild.copy(self, instruction) };
        let product = self.product(rebuild, &nest, counted);
        let extents = rebuild.values(&[nest.row.count, nest.column.count]);
        let result = match nest.form {
            Form::Sum(sum) if self.is_whole_result(rebuild.source, &nest, counted, sum) => product,
            Form::Sum(sum) => {
                self.sums
                    .insert(sum, (product, extents, [nest.row.body.params[0], nest.column.body.params[0]]));
                return rebuild.copy(self, instruction);
            }
            Form::Update(at) => add_to(rebuild, counted.initial[0], at, product, &extents),
        };
        rebuild.bind(instruction.results[0], result);
        Flow::Continue(())
    }
}

impl Replacer<'_> {
    fn product(&self, rebuild: &mut Rebuild, nest: &Nest, outermost: &For) -> ValueId {
        let [rows, mut inner, columns] =
            [nest.row, nest.inner, nest.column].map(|counted| rebuild.value(counted.count));
        let sides = [(nest.left, [nest.row, nest.inner]), (nest.right, [nest.inner, nest.column])];
        if !sides.iter().all(|&(factor, loops)| self.is_whole(factor.at, loops)) {
            // A nest that never reaches its body has not had its subscripts checked.
            let (zero, elements) =
                (rebuild.builder.index(0), rebuild.builder.binary(Binary::Min, rows, columns));
            let runs = rebuild.builder.binary(Binary::Lt, zero, elements);
            inner = rebuild.builder.select(runs, inner, zero);
        }
        let left = self.operand(rebuild, sides[0].0, sides[0].1, [rows, inner]);
        let right = self.operand(rebuild, sides[1].0, sides[1].1, [inner, columns]);
        let source = outermost.parallel.as_ref().map(|parallel| parallel.source);
        let directed = matches!(source, Some(Source::Directive | Source::Parfor));
        let ty = rebuild.source.type_of(nest.left.buffer);
        rebuild.builder.push(Op::Product { left, right, rows, inner, columns, directed }, &[ty])[0]
    }

    /// Whether two loops run through all of an array, the first of them down its columns.
    fn is_whole(&self, at: &Position, loops: [&For; 2]) -> bool {
        let (extents, subscripts) =
            (loops.map(|counted| counted.count), loops.map(|counted| counted.body.params[0]));
        self.finder.definitions.is_own_element(at, &extents, &subscripts)
    }

    /// Whether the nest does nothing but assign the whole product to the array that it carries.
    fn is_whole_result(&self, source: &Function, nest: &Nest, outermost: &For, sum: ValueId) -> bool {
        let is_zero = source.constant(nest.inner.initial[0]).and_then(|first| first.as_f64()) == Some(0.0);
        Rectangle::stored_by(self.finder.definitions, outermost).is_some_and(|stored| {
            is_zero && stored.value == sum && self.is_whole(stored.at, [nest.row, nest.column])
        })
    }

    fn operand(
        &self,
        rebuild: &mut Rebuild,
        factor: Factor,
        loops: [&For; 2],
        extents: [ValueId; 2],
    ) -> ValueId {
        let buffer = rebuild.value(factor.buffer);
        if self.is_whole(factor.at, loops) {
            return buffer;
        }
        let subscripts: Vec<Polynomial> = factor
            .at
            .subscripts
            .iter()
            .map(|&subscript| self.finder.definitions.polynomial(subscript))
            .collect();
        let ty: Type = rebuild.source.type_of(factor.buffer);
        rebuild.new_generate(extents.to_vec(), &[ty], |rebuild, counters| {
            rebuild.bind_all(&loops.map(|counted| counted.body.params[0]), counters);
            let subscripts = subscripts.iter().map(|subscript| rebuild.evaluate(subscript)).collect();
            let at = Position { subscripts, extents: rebuild.values(&factor.at.extents) };
            Flow::Continue(vec![rebuild.builder.load(buffer, at)])
        })[0]
    }
}

fn add_to(
    rebuild: &mut Rebuild,
    array: ValueId,
    at: &Position,
    product: ValueId,
    extents: &[ValueId],
) -> ValueId {
    let (array, whole) = (rebuild.value(array), rebuild.values(&at.extents));
    // If the sum has no terms, the nest may lie outside the array without ever touching it.
    let counts = [0, 1].map(|axis| rebuild.builder.binary(Binary::Min, extents[axis], whole[axis]));
    let added =
        rebuild.new_nest(&counts, vec![array], derived().as_ref(), &mut |rebuild, subscripts, carried| {
            let builder = &mut rebuild.builder;
            let at = Position { subscripts: subscripts.to_vec(), extents: whole.clone() };
            let before = builder.load(carried[0], at.clone());
            let term = builder
                .load(product, Position { subscripts: subscripts.to_vec(), extents: extents.to_vec() });
            let sum = builder.binary(Binary::Add, before, term);
            Flow::Continue(vec![builder.store(carried[0], at, sum)])
        });
    added.continue_value().expect("an addition cannot fail")[0]
}
