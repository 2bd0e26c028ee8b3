//! Copies `For`, `Loop` and `Generate`. A counted loop that runs once or never is no loop.

use fauve_ir::{For, Op, Parallel, Region, Scalar, Terminator, Type, ValueId};

use super::{Flow, Rebuild, Rewrite};

/// A value that a source loop carries.
struct Carried {
    param: ValueId,
    initial: ValueId,
    /// What stands for it, if the new loop does not carry it.
    invariant: Option<ValueId>,
}

impl<'a> Rebuild<'a> {
    pub(super) fn copy_for(
        &mut self,
        rewrite: &mut impl Rewrite<'a>,
        counted: &'a For,
        results: &[ValueId],
    ) -> Flow {
        let count = self.value(counted.count);
        match self.builder.bounds(count) {
            (_, ..=0) => return self.unroll(rewrite, counted, 0, results),
            (1, 1) if !counted.is_marked() => return self.unroll(rewrite, counted, 1, results),
            _ => {}
        }
        let carried = self.carried(rewrite, &counted.body.params[1..], &counted.initial);
        self.builder.open();
        let counter = self.builder.counter(count);
        self.bind(counted.body.params[0], counter);
        let (initial, body) = self.loop_body(rewrite, &counted.body, &carried);
        let mut parallel = counted.parallel.clone();
        if let Some(parallel) = &mut parallel {
            keep_carried(
                parallel,
                &carried.iter().map(|value| value.invariant.is_none()).collect::<Vec<_>>(),
            );
        }
        let types: Vec<Type> = initial.iter().map(|&value| self.builder.function.type_of(value)).collect();
        let mut values =
            self.builder.push(Op::For(Box::new(For { count, initial, body, parallel })), &types).into_iter();
        for (&result, carried) in results.iter().zip(&carried) {
            match carried.invariant {
                Some(value) => self.bind(result, value),
                None => self.bind_widened(result, values.next().expect("each carried value has a result")),
            }
        }
        Flow::Continue(())
    }

    /// Adds `count` copies of a loop's body, and binds its results.
    pub fn unroll(
        &mut self,
        rewrite: &mut impl Rewrite<'a>,
        counted: &'a For,
        count: i64,
        results: &[ValueId],
    ) -> Flow {
        let mut values = self.values(&counted.initial);
        for iteration in 0..count {
            values.insert(0, self.builder.index(iteration));
            self.bind_all(&counted.body.params, &values);
            values = self.splice(rewrite, &counted.body)?;
        }
        self.bind_all(results, &values);
        Flow::Continue(())
    }

    pub(super) fn copy_loop(
        &mut self,
        rewrite: &mut impl Rewrite<'a>,
        initial: &[ValueId],
        body: &'a Region,
    ) -> Flow {
        if !body.yields() {
            let initial = self.values(initial);
            self.bind_all(&body.params, &initial);
            self.splice(rewrite, body)?;
        }
        let carried = self.carried(rewrite, &body.params, initial);
        self.builder.open();
        let (initial, body) = self.loop_body(rewrite, body, &carried);
        self.builder.push(Op::Loop { initial, body }, &[]);
        Flow::Break(Terminator::Unreachable)
    }

    fn carried(
        &mut self,
        rewrite: &mut impl Rewrite<'a>,
        params: &[ValueId],
        initial: &[ValueId],
    ) -> Vec<Carried> {
        let describe = |(&param, &initial)| {
            let initial = self.value(initial);
            let invariant = rewrite.invariant(self, param, initial);
            let is_narrow = invariant.is_none() && self.narrowed.contains_key(&param);
            Carried {
                param,
                initial: if is_narrow { self.builder.convert(initial, Scalar::Index) } else { initial },
                invariant,
            }
        };
        params.iter().zip(initial).map(describe).collect()
    }

    /// Fills and closes the open region. Gives the first carried values, and the body.
    fn loop_body(
        &mut self,
        rewrite: &mut impl Rewrite<'a>,
        body: &'a Region,
        carried: &[Carried],
    ) -> (Vec<ValueId>, Region) {
        for value in carried {
            match value.invariant {
                Some(invariant) => self.bind(value.param, invariant),
                None => {
                    let param = self.builder.param(self.builder.function.type_of(value.initial));
                    self.bind_widened(value.param, param);
                }
            }
        }
        rewrite.enter_loop(self, body);
        let flow = self.splice(rewrite, body).map_continue(|yielded| {
            rewrite.leave_loop(self, body, &yielded);
            let changing = carried.iter().zip(yielded).filter(|(value, _)| value.invariant.is_none());
            changing.map(|(value, next)| self.convert_like(next, value.initial)).collect()
        });
        (
            carried.iter().filter(|value| value.invariant.is_none()).map(|value| value.initial).collect(),
            self.close(flow),
        )
    }

    fn convert_like(&mut self, value: ValueId, model: ValueId) -> ValueId {
        self.builder.value(Op::Convert(value), self.builder.function.type_of(model))
    }

    pub(super) fn copy_generate(
        &mut self,
        rewrite: &mut impl Rewrite<'a>,
        extents: &[ValueId],
        body: &'a Region,
        results: &[ValueId],
    ) -> Flow {
        let extents = self.values(extents);
        self.builder.open();
        for (&param, &extent) in body.params.iter().zip(&extents) {
            let counter = self.builder.counter(extent);
            let is_single = self.builder.function.whole(extent) == Some(1);
            let subscript = if is_single { self.builder.index(0) } else { counter };
            self.bind(param, subscript);
        }
        rewrite.enter_loop(self, body);
        // A body that always fails still says what it would yield.
        let flow = match self.splice(rewrite, body) {
            Flow::Break(_) => results
                .iter()
                .map(|&result| self.builder.zero(Type::Scalar(self.source.scalar_of(result))))
                .collect(),
            Flow::Continue(values) => values,
        };
        let body = self.builder.close(Terminator::Yield(flow));
        let values = self.builder.push(Op::Generate { extents, body }, &self.types(results));
        self.bind_all(results, &values);
        Flow::Continue(())
    }
}

/// Brings a loop's description in line with dropping some of its carried values.
pub fn keep_carried(parallel: &mut Parallel, kept: &[bool]) {
    parallel.local.retain(|&position| kept[position]);
    for position in &mut parallel.local {
        *position = kept[..*position].iter().filter(|&&keeps| keeps).count();
    }
    if let Some(roles) = &mut parallel.roles {
        let mut keeps = kept.iter();
        roles.retain(|_| keeps.next() == Some(&true));
    }
}
