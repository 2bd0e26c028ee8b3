//! Builds new loops and branches while a function is being rebuilt.

use fauve_ir::{
    Binary, For, Label, Op, Parallel, Position, Role, Scalar, Source, Storage, Terminator, Type, ValueId,
};

use crate::access::Polynomial;
use crate::rebuild::{Flow, Rebuild};

/// Gives the next carried values from the subscripts and the present ones.
type NestBody<'b, 'a> = dyn FnMut(&mut Rebuild<'a>, &[ValueId], Vec<ValueId>) -> Flow<Vec<ValueId>> + 'b;

pub(crate) fn derived() -> Option<Parallel> {
    Some(Parallel::new(Source::Derived))
}

pub(crate) fn with_roles(roles: Vec<Role>) -> Parallel {
    Parallel { roles: Some(roles), ..Parallel::new(Source::Derived) }
}

/// A shape or its subscripts, with another value on one axis.
pub(crate) fn replaced(values: &[ValueId], axis: usize, value: ValueId) -> Vec<ValueId> {
    [&values[..axis], &[value], &values[axis + 1..]].concat()
}

impl<'a> Rebuild<'a> {
    pub(crate) fn with_constant(&mut self, operator: Binary, value: ValueId, constant: i64) -> ValueId {
        let constant = self.builder.index(constant);
        self.builder.binary(operator, value, constant)
    }

    pub(crate) fn rounded_up_quotient(&mut self, total: ValueId, size: i64) -> ValueId {
        let padded = self.with_constant(Binary::Add, total, size - 1);
        self.with_constant(Binary::Div, padded, size)
    }

    pub(crate) fn new_types(&self, values: &[ValueId]) -> Vec<Type> {
        values.iter().map(|&value| self.builder.function.type_of(value)).collect()
    }

    pub(crate) fn position(&mut self, at: &Position) -> Position {
        Position { subscripts: self.values(&at.subscripts), extents: self.values(&at.extents) }
    }

    pub(crate) fn new_for(
        &mut self,
        count: ValueId,
        initial: Vec<ValueId>,
        parallel: Option<Parallel>,
        body: impl FnOnce(&mut Self, ValueId, Vec<ValueId>) -> Flow<Vec<ValueId>>,
    ) -> Vec<ValueId> {
        let types = self.new_types(&initial);
        self.builder.open();
        let counter = self.builder.counter(count);
        let carried: Vec<ValueId> = types.iter().map(|&ty| self.builder.param(ty)).collect();
        self.inherit_names(&carried, &initial);
        let flow = body(self, counter, carried);
        let body = self.close(flow);
        let results = self
            .builder
            .push(Op::For(Box::new(For { count, initial: initial.clone(), body, parallel })), &types);
        self.inherit_names(&results, &initial);
        results
    }

    /// Runs through `0..count` in parts, which meet at the ascending `cuts`. The body is built once, and gets the
    /// iteration. The printer's estimate of work (`whole_range`) finds `count` again by the form of a part's length.
    pub(crate) fn new_for_in_parts(
        &mut self,
        (cuts, count): (&[ValueId], ValueId),
        initial: Vec<ValueId>,
        parallel: Option<Parallel>,
        body: impl FnOnce(&mut Self, ValueId, Vec<ValueId>) -> Flow<Vec<ValueId>>,
    ) -> Vec<ValueId> {
        let (zero, parts) = (self.builder.index(0), self.builder.index(cuts.len() as i64 + 1));
        self.new_for(parts, initial, None, |rebuild, part, carried| {
            let [start, end] = [[&[zero], cuts].concat(), [cuts, &[count]].concat()].map(|limits| {
                (0..cuts.len()).rfold(limits[cuts.len()], |later, position| {
                    let is_this = rebuild.with_constant(Binary::Eq, part, position as i64);
                    rebuild.builder.select(is_this, limits[position], later)
                })
            });
            let length = rebuild.builder.binary(Binary::Sub, end, start);
            let length = rebuild.builder.binary(Binary::Max, length, zero);
            Flow::Continue(rebuild.new_for(length, carried, parallel, |rebuild, step, carried| {
                let iteration = rebuild.builder.binary(Binary::Add, start, step);
                body(rebuild, iteration, carried)
            }))
        })
    }

    fn inherit_names(&mut self, values: &[ValueId], models: &[ValueId]) {
        for (&value, &model) in values.iter().zip(models) {
            if let Some(name) = self.builder.function.values[model].name.clone() {
                self.builder.suggest_name(value, &name);
            }
        }
    }

    /// A loop for each extent other than 1, with the first subscript innermost.
    pub(crate) fn new_nest(
        &mut self,
        extents: &[ValueId],
        initial: Vec<ValueId>,
        parallel: Option<&Parallel>,
        body: &mut NestBody<'_, 'a>,
    ) -> Flow<Vec<ValueId>> {
        let Some((&extent, inner)) = extents.split_last() else { return body(self, &[], initial) };
        let mut level = |rebuild: &mut Self, subscript, carried| {
            let mut extended = |rebuild: &mut Self, first: &[ValueId], carried| {
                body(rebuild, &[first, &[subscript]].concat(), carried)
            };
            rebuild.new_nest(inner, carried, parallel, &mut extended)
        };
        if self.builder.function.whole(extent) == Some(1) {
            let zero = self.builder.index(0);
            return level(self, zero, initial);
        }
        Flow::Continue(self.new_for(extent, initial, parallel.cloned(), level))
    }

    pub(crate) fn new_generate(
        &mut self,
        extents: Vec<ValueId>,
        types: &[Type],
        body: impl FnOnce(&mut Self, &[ValueId]) -> Flow<Vec<ValueId>>,
    ) -> Vec<ValueId> {
        self.builder.open();
        let subscripts: Vec<ValueId> = extents.iter().map(|&extent| self.builder.counter(extent)).collect();
        let elements = match body(self, &subscripts) {
            Flow::Continue(elements) => elements,
            Flow::Break(_) => types.iter().map(|ty| self.builder.zero(Type::Scalar(ty.scalar()))).collect(),
        };
        let body = self.builder.close(Terminator::Yield(elements));
        self.builder.push(Op::Generate { extents, body }, types)
    }

    /// `arm` is called with the condition's value, once for each side.
    pub(crate) fn new_if(
        &mut self,
        condition: ValueId,
        types: &[Type],
        mut arm: impl FnMut(&mut Self, bool) -> Flow<Vec<ValueId>>,
    ) -> Vec<ValueId> {
        let [then, otherwise] = [true, false].map(|holds| {
            self.builder.open();
            self.builder.assume(condition, holds);
            let flow = arm(self, holds);
            self.close(flow)
        });
        self.builder.push(Op::If { condition, then, otherwise, rare: false }, types)
    }

    pub(crate) fn exit_if(&mut self, condition: ValueId, exit: Terminator) {
        self.new_if(condition, &[], |_, holds| {
            if holds { Flow::Break(exit.clone()) } else { Flow::Continue(Vec::new()) }
        });
    }

    pub(crate) fn new_block(
        &mut self,
        types: &[Type],
        body: impl FnOnce(&mut Self, Label) -> Flow<Vec<ValueId>>,
    ) -> Vec<ValueId> {
        let label = self.builder.function.new_label();
        self.builder.open();
        let flow = body(self, label);
        let body = self.close(flow);
        self.builder.push(Op::Block { label, body }, types)
    }

    /// Control leaves it only by an exit.
    pub(crate) fn new_loop<T>(
        &mut self,
        initial: Vec<ValueId>,
        body: impl FnOnce(&mut Self, Vec<ValueId>) -> Flow<Vec<ValueId>>,
    ) -> Flow<T> {
        self.builder.open();
        let params = self.new_types(&initial).into_iter().map(|ty| self.builder.param(ty)).collect();
        let flow = body(self, params);
        let body = self.close(flow);
        self.builder.push(Op::Loop { initial, body }, &[]);
        Flow::Break(Terminator::Unreachable)
    }

    pub(crate) fn allocate(&mut self, element: Scalar, extents: &[ValueId], zeroed: bool) -> ValueId {
        let op = Op::Allocate { extents: extents.to_vec(), zeroed, storage: Storage::Heap };
        self.builder.push(op, &[Type::Buffer(element)])[0]
    }

    /// Allocates what will become a source buffer, under its name.
    pub(crate) fn allocate_for(&mut self, source: ValueId, extents: &[ValueId], zeroed: bool) -> ValueId {
        let buffer = self.allocate(self.source.scalar_of(source), extents, zeroed);
        self.bind(source, buffer);
        buffer
    }

    pub(crate) fn product(&mut self, factors: &[ValueId]) -> ValueId {
        let one = self.builder.index(1);
        factors.iter().fold(one, |product, &factor| self.builder.binary(Binary::Mul, product, factor))
    }

    /// The value of a polynomial in source values.
    pub(crate) fn evaluate(&mut self, polynomial: &Polynomial) -> ValueId {
        let zero = self.builder.index(0);
        polynomial.terms().fold(zero, |sum, (atoms, scale)| {
            let mut factors = self.values(atoms);
            factors.push(self.builder.index(scale as i64));
            let term = self.product(&factors);
            self.builder.binary(Binary::Add, sum, term)
        })
    }
}
