//! Making arrays from a rule for their elements, and loops over elements.

use std::rc::Rc;

use fauve_ir::{For, Op, Parallel, Source, Terminator, Type as IrType, ValueId};

use crate::evaluator::{Evaluator, Flow, Stop};
use crate::types::Element;
use crate::values::{Array, Data, Item};

/// An operation on this many values is spelled out, so that sizes and options fold.
pub const FEW: usize = 8;
/// The same for constants, which cost no code.
const MANY: usize = 512;

pub type Rule<'r, 'a, T> = &'r mut dyn FnMut(&mut Evaluator<'a>, &[ValueId]) -> Flow<T>;

/// Takes the counter and the state, and gives the next state.
type LoopBody<'b, E> = &'b mut dyn FnMut(&mut E, ValueId, Vec<ValueId>) -> Flow<Vec<ValueId>>;

/// The same, with a counter for each axis.
type NestBody<'b, E> = &'b mut dyn FnMut(&mut E, &[ValueId], Vec<ValueId>) -> Flow<Vec<ValueId>>;

impl<'a> Evaluator<'a> {
    /// Up to how many elements an operation on these arrays is better spelled out.
    pub fn unrolling_limit(&self, arrays: &[Array]) -> usize {
        let is_constant = |value: &ValueId| self.ir.function.constant(*value).is_some();
        let limit = |array: &Array| match &array.data {
            Data::Scalar(value) if is_constant(value) => MANY,
            Data::Elements(values) if values.iter().all(is_constant) => MANY,
            Data::Range { start, step, .. } if is_constant(start) && is_constant(step) => FEW * 4,
            Data::Scalar(_) | Data::Elements(_) | Data::Range { .. } => FEW,
            Data::Buffer(_) | Data::Lane { .. } if self.is_scalar(&array.extents) => FEW,
            Data::Buffer(_) | Data::Lane { .. } => 0,
        };
        arrays.iter().map(limit).min().unwrap_or(FEW)
    }

    pub fn generate_one(
        &mut self,
        extents: &[ValueId],
        unroll: usize,
        rule: Rule<'_, 'a, Item>,
    ) -> Flow<Array> {
        Ok(self.generate(extents, unroll, 1, &mut |this, at| Ok(vec![rule(this, at)?]))?.swap_remove(0))
    }

    /// `outputs` arrays whose elements `rule` gives for zero-based subscripts. Up to `unroll` are spelled out.
    pub fn generate(
        &mut self,
        extents: &[ValueId],
        unroll: usize,
        outputs: usize,
        rule: Rule<'_, 'a, Vec<Item>>,
    ) -> Flow<Vec<Array>> {
        let count = self.fixed_count(extents);
        if let Some(count) = count.filter(|&count| count > 0 && count <= unroll.max(1)) {
            return self.spell_out(extents, count, rule);
        }
        let (is_small, checkpoint) = (self.is_small(extents), self.checkpoint());
        let empty = self.is_empty(extents);
        self.ir.open();
        let subscripts: Vec<ValueId> = match count {
            Some(0) => extents.iter().map(|_| self.ir.param(IrType::INDEX)).collect(),
            _ if is_small => vec![self.ir.index(0); extents.len()],
            _ => extents.iter().map(|&extent| self.ir.counter(extent)).collect(),
        };
        if is_small && count.is_none() {
            self.ir.assume(empty, false);
        }
        let outcome = rule(self, &subscripts);
        let filler = Item { element: Element::DOUBLE, value: self.ir.f64(0.0) };
        let items = outcome.clone().unwrap_or_else(|_| vec![filler; outputs]);
        let values: Vec<ValueId> = items.iter().map(|item| item.value).collect();
        let types = self.types_of(&values);
        let body = self.ir.close(outcome.map_or_else(Stop::terminator, |_| Terminator::Yield(values)));
        let data: Vec<Data> = if count == Some(0) {
            self.roll_back(&checkpoint);
            vec![Data::Elements(Rc::new([])); items.len()]
        } else if is_small {
            let zeros = types.iter().map(|&ty| self.ir.zero(ty)).collect();
            let then = fauve_ir::Region { end: Terminator::Yield(zeros), ..Default::default() };
            self.ir
                .push(Op::If { condition: empty, then, otherwise: body, rare: false }, &types)
                .into_iter()
                .map(Data::Scalar)
                .collect()
        } else {
            let buffers: Vec<IrType> = types.iter().map(|ty| IrType::Buffer(ty.scalar())).collect();
            self.ir
                .push(Op::Generate { extents: extents.to_vec(), body }, &buffers)
                .into_iter()
                .map(Data::Buffer)
                .collect()
        };
        Ok(items
            .into_iter()
            .zip(data)
            .map(|(item, data)| Array::new(item.element, extents.to_vec(), data))
            .collect())
    }

    fn spell_out(
        &mut self,
        extents: &[ValueId],
        count: usize,
        rule: Rule<'_, 'a, Vec<Item>>,
    ) -> Flow<Vec<Array>> {
        let lengths: Vec<i64> = extents.iter().filter_map(|&extent| self.whole(extent)).collect();
        let mut rows: Vec<Vec<Item>> = Vec::new();
        for position in 0..count as i64 {
            let mut rest = position;
            let mut subscript = |length: &i64| {
                let subscript = rest % length;
                rest /= length;
                self.ir.index(subscript)
            };
            let subscripts: Vec<ValueId> = lengths.iter().map(&mut subscript).collect();
            rows.push(rule(self, &subscripts)?);
        }
        let array = |output: usize| {
            let element = rows.iter().fold(rows[0][output].element.clone(), |element, row| {
                self.facts.join_elements(&element, &row[output].element)
            });
            let values: Rc<[ValueId]> =
                rows.iter().map(|row| self.convert_item(&row[output], &element).value).collect();
            Array::new(
                element,
                extents.to_vec(),
                if count == 1 { Data::Scalar(values[0]) } else { Data::Elements(values) },
            )
        };
        Ok((0..rows[0].len()).map(array).collect())
    }

    /// An array of elements of `source`, which `pick` finds in a form of it that is cheap to read.
    pub fn gather(
        &mut self,
        source: &Array,
        extents: &[ValueId],
        indices: &[Array],
        pick: &mut dyn FnMut(&mut Self, &Array, &[ValueId]) -> ValueId,
    ) -> Flow<Array> {
        let unroll = self.unrolling_limit(std::slice::from_ref(source)).min(if indices.is_empty() {
            MANY
        } else {
            self.unrolling_limit(indices)
        });
        let spelled = self.fixed_count(extents).is_some_and(|count| count <= unroll.max(1));
        let source = if spelled { source.clone() } else { self.loadable(source) };
        let rule = &mut |this: &mut Self, at: &[ValueId]| {
            Ok(Item { element: source.element.clone(), value: pick(this, &source, at) })
        };
        Ok(Array { names: source.names, ..self.generate_one(extents, unroll, rule)? })
    }

    /// An array in which every element is the only one of `scalar`.
    pub fn filled(&mut self, scalar: &Array, extents: &[ValueId]) -> Flow<Array> {
        let item = self.first_item(scalar);
        if self.is_small(extents) {
            return Ok(Array { extents: extents.to_vec(), data: Data::Scalar(item.value), ..scalar.clone() });
        }
        let unroll = if item.element.is_primitive() { FEW } else { 0 };
        Ok(Array { names: scalar.names, ..self.generate_one(extents, unroll, &mut |_, _| Ok(item.clone()))? })
    }

    /// A counted loop over plain IR values. `independent` says that no iteration reads what another stores.
    pub fn repeat(
        &mut self,
        count: ValueId,
        initial: Vec<ValueId>,
        independent: bool,
        body: LoopBody<'_, Self>,
    ) -> Flow<Vec<ValueId>> {
        match self.whole(count) {
            Some(0) => return Ok(initial),
            Some(1) => {
                let first = self.ir.index(0);
                return body(self, first, initial);
            }
            _ => {}
        }
        let types = self.types_of(&initial);
        self.ir.open();
        let counter = self.ir.counter(count);
        let carried = types.iter().map(|&ty| self.ir.param(ty)).collect();
        let end = body(self, counter, carried).map_or_else(Stop::terminator, Terminator::Yield);
        let (body, parallel) = (self.ir.close(end), independent.then(|| Parallel::new(Source::Derived)));
        Ok(self.ir.push(Op::For(Box::new(For { count, initial, body, parallel })), &types))
    }

    /// Loops over every position of an array of these extents, the first subscript fastest.
    pub fn repeat_over(
        &mut self,
        extents: &[ValueId],
        initial: Vec<ValueId>,
        independent: bool,
        body: NestBody<'_, Self>,
    ) -> Flow<Vec<ValueId>> {
        let Some((&last, inner)) = extents.split_last() else { return body(self, &[], initial) };
        self.repeat(last, initial, independent, &mut |this, counter, carried| {
            this.repeat_over(inner, carried, independent, &mut |this, at, carried| {
                body(this, &[at, &[counter]].concat(), carried)
            })
        })
    }

    /// Combines the elements in order.
    pub fn fold_elements(
        &mut self,
        array: &Array,
        initial: ValueId,
        combine: &mut dyn FnMut(&mut Self, ValueId, ValueId) -> Flow<ValueId>,
    ) -> Flow<ValueId> {
        if let Some(values) = self.spelled_out(array) {
            return values.iter().try_fold(initial, |state, &value| combine(self, state, value));
        }
        let (array, count) = (self.loadable(array), self.product(&array.extents));
        let state = self.repeat(count, vec![initial], false, &mut |this, position, state| {
            let value = this.linear_element(&array, position);
            Ok(vec![combine(this, state[0], value)?])
        })?;
        Ok(state[0])
    }
}
