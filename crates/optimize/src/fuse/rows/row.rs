//! Builds the loop over the rows of a run, in which each array is the scalars of one row.

use fauve_ir::{Binary, For, Instruction, Label, Op, Piece, Position, Region, Terminator, Type, ValueId};
use rustc_hash::FxHashMap;

use super::layout::Layout;
use super::{Course, Run};
use crate::access::Definitions;
use crate::construct::{derived, replaced};
use crate::rebuild::{Flow, Rebuild, Rewrite};

/// Gives the run's outputs.
pub(super) fn add_loop<'a>(
    rebuild: &mut Rebuild<'a>,
    definitions: &'a Definitions,
    run: &'a Run<'a>,
) -> Flow<Vec<ValueId>> {
    let extents = rebuild.values(&run.domain.extents);
    let compute = |rebuild: &mut Rebuild<'a>, subscripts: &[ValueId]| {
        let place = Position { subscripts: subscripts.to_vec(), extents: extents.clone() };
        let (held, labels) = Default::default();
        let mut row = Row { definitions, run, place, held, labels, is_in_sweep: false };
        for &member in &run.members {
            rebuild.splice_part(&mut row, std::slice::from_ref(member))?;
        }
        Flow::Continue((row.flattened(rebuild, &run.outputs, &run.outputs), row.place))
    };
    let layouts = run.outputs.iter().map(|output| &run.layouts[output]);
    if layouts.clone().all(|layout| layout.width() == 1) {
        let types = rebuild.types(&run.outputs);
        return Flow::Continue(rebuild.new_generate(extents.clone(), &types, |rebuild, subscripts| {
            compute(rebuild, subscripts).map_continue(|(elements, _)| elements)
        }));
    }
    let corner = Position { subscripts: extents.clone(), extents: extents.clone() };
    let allocate = |(&output, layout): (&ValueId, &Layout)| {
        let shape = layout.position(&mut rebuild.builder, &corner, 0).extents;
        rebuild.allocate_for(output, &shape, false)
    };
    let buffers = run.outputs.iter().zip(layouts.clone()).map(allocate).collect();
    rebuild.new_nest(&extents, buffers, derived().as_ref(), &mut |rebuild, subscripts, mut buffers| {
        let (elements, place) = compute(rebuild, subscripts)?;
        let mut elements = elements.into_iter();
        for (buffer, layout) in buffers.iter_mut().zip(layouts.clone()) {
            for (number, element) in elements.by_ref().take(layout.width()).enumerate() {
                let at = layout.position(&mut rebuild.builder, &place, number);
                *buffer = rebuild.builder.store(*buffer, at, element);
            }
        }
        Flow::Continue(buffers)
    })
}

struct Row<'a> {
    definitions: &'a Definitions,
    run: &'a Run<'a>,
    /// Of the row in the domain, in new values.
    place: Position,
    held: FxHashMap<ValueId, Vec<ValueId>>,
    /// The new label and the source results of each block around the sweeps.
    labels: FxHashMap<Label, (Label, &'a [ValueId])>,
    is_in_sweep: bool,
}

impl<'a> Rewrite<'a> for Row<'a> {
    fn instruction(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        let (op, results) = (&instruction.op, &instruction.results[..]);
        let holds = |value: &ValueId| self.run.layouts.contains_key(value);
        let values = match op {
            Op::Load { buffer, at } if holds(buffer) => {
                let (elements, picks) = (&self.held[buffer], self.picks(rebuild, *buffer, at));
                let others = picks.into_iter().zip(elements).skip(1);
                vec![
                    others
                        .fold(elements[0], |so_far, (pick, &own)| rebuild.builder.select(pick, own, so_far)),
                ]
            }
            Op::Store { buffer, at, value } if holds(buffer) => {
                let (value, picks) = (rebuild.value(*value), self.picks(rebuild, *buffer, at));
                let elements = picks.into_iter().zip(&self.held[buffer]);
                elements.map(|(pick, &old)| rebuild.builder.select(pick, value, old)).collect()
            }
            Op::For(counted) if let Some(&course) = self.run.courses.get(&counted.body.params[0]) => {
                self.counted(rebuild, counted, course)?
            }
            _ if self.is_in_sweep && !results.iter().any(holds) => return rebuild.copy(self, instruction),
            Op::Generate { extents, body } => self.generate(rebuild, extents, body, results)?,
            Op::Allocate { .. } => self.zeros(rebuild, results[0]),
            Op::Concatenate { extents, axis, pieces } => {
                let (mut elements, mut offset) = (self.zeros(rebuild, results[0]), 0);
                for piece in pieces {
                    self.paste(rebuild, &mut elements, (extents, *axis, offset), piece);
                    offset += self.short(piece.length);
                }
                elements
            }
            Op::Paste { buffer, extents, axis, offset, piece } => {
                let offset = self.definitions.whole(*offset).expect("the offset is a constant") as usize;
                let mut elements = self.held[buffer].clone();
                self.paste(rebuild, &mut elements, (extents, *axis, offset), piece);
                elements
            }
            Op::If { condition, then, otherwise, .. } => {
                let (condition, types) = (rebuild.value(*condition), self.types(rebuild, results));
                rebuild.new_if(condition, &types, |rebuild, holds| {
                    self.region(rebuild, if holds { then } else { otherwise }, results)
                })
            }
            Op::Block { label, body } => rebuild.new_block(&self.types(rebuild, results), |rebuild, new| {
                self.labels.insert(*label, (new, results));
                self.region(rebuild, body, results)
            }),
            Op::Loop { initial, body } => {
                let initial = self.flattened(rebuild, initial, &body.params);
                rebuild.new_loop(initial, |rebuild, state| self.step(rebuild, body, &body.params, &state))?
            }
            _ => return rebuild.copy(self, instruction),
        };
        self.bind(rebuild, results, &values);
        Flow::Continue(())
    }
}

impl<'a> Row<'a> {
    /// An axis of the domain counts as 1.
    fn short(&self, extent: ValueId) -> usize {
        self.run.domain.short(self.definitions, extent).map_or(1, |extent| extent as usize)
    }

    fn width(&self, value: ValueId) -> usize {
        self.run.layouts.get(&value).map_or(1, Layout::width)
    }

    fn types(&self, rebuild: &Rebuild, values: &[ValueId]) -> Vec<Type> {
        let scalars =
            |&value: &ValueId| vec![Type::Scalar(rebuild.source.scalar_of(value)); self.width(value)];
        values.iter().flat_map(scalars).collect()
    }

    fn zeros(&self, rebuild: &mut Rebuild, array: ValueId) -> Vec<ValueId> {
        self.types(rebuild, &[array]).into_iter().map(|ty| rebuild.builder.zero(ty)).collect()
    }

    fn elements(&self, rebuild: &mut Rebuild, array: ValueId, layout: &Layout) -> Vec<ValueId> {
        let load = |number| {
            let (buffer, at) =
                (rebuild.value(array), layout.position(&mut rebuild.builder, &self.place, number));
            rebuild.builder.load(buffer, at)
        };
        self.held.get(&array).cloned().unwrap_or_else(|| (0..layout.width()).map(load).collect())
    }

    /// The scalars of source values that are about to become `targets`.
    fn flattened(&self, rebuild: &mut Rebuild, values: &[ValueId], targets: &[ValueId]) -> Vec<ValueId> {
        let scalars = |(&value, &target): (&ValueId, &ValueId)| match self.run.layouts.get(&target) {
            Some(layout) => self.elements(rebuild, value, layout),
            None => vec![rebuild.value(value)],
        };
        values.iter().zip(targets).flat_map(scalars).collect()
    }

    fn bind(&mut self, rebuild: &mut Rebuild, targets: &[ValueId], mut scalars: &[ValueId]) {
        for &target in targets {
            let own = scalars.split_off(..self.width(target)).expect("each target has its scalars");
            // Binding also names them.
            own.iter().for_each(|&scalar| rebuild.bind(target, scalar));
            self.held.insert(target, own.to_vec());
        }
    }

    /// For each element of a row, whether it is the one at a position. These are mostly constants.
    fn picks(&self, rebuild: &mut Rebuild, array: ValueId, at: &Position) -> Vec<ValueId> {
        let mut number = rebuild.builder.index(0);
        for (&subscript, &extent) in at.subscripts.iter().zip(&at.extents).rev() {
            if self.width(array) > 1 && self.short(extent) > 1 {
                let skipped = rebuild.with_constant(Binary::Mul, number, self.short(extent) as i64);
                let subscript = rebuild.value(subscript);
                number = rebuild.builder.binary(Binary::Add, skipped, subscript);
            }
        }
        (0..self.width(array)).map(|own| rebuild.with_constant(Binary::Eq, number, own as i64)).collect()
    }

    fn region(
        &mut self,
        rebuild: &mut Rebuild<'a>,
        region: &'a Region,
        targets: &[ValueId],
    ) -> Flow<Vec<ValueId>> {
        rebuild.splice_part(self, &region.instructions)?;
        match &region.end {
            Terminator::Yield(values) => Flow::Continue(self.flattened(rebuild, values, targets)),
            Terminator::Exit { label, values } => {
                let (label, targets) = self.labels[label];
                Flow::Break(Terminator::Exit { label, values: self.flattened(rebuild, values, targets) })
            }
            Terminator::Unreachable => Flow::Break(Terminator::Unreachable),
        }
    }

    fn step(
        &mut self,
        rebuild: &mut Rebuild<'a>,
        body: &'a Region,
        params: &[ValueId],
        state: &[ValueId],
    ) -> Flow<Vec<ValueId>> {
        self.bind(rebuild, params, state);
        self.region(rebuild, body, params)
    }

    fn counted(&mut self, rebuild: &mut Rebuild<'a>, counted: &'a For, course: Course) -> Flow<Vec<ValueId>> {
        let (counter, params) = (counted.body.params[0], &counted.body.params[1..]);
        let initial = self.flattened(rebuild, &counted.initial, params);
        let step = |this: &mut Self, rebuild: &mut Rebuild<'a>, at, state: Vec<ValueId>| {
            rebuild.bind(counter, at);
            this.step(rebuild, &counted.body, params, &state)
        };
        match course {
            Course::Along(axis) => {
                let (outer, at) =
                    (std::mem::replace(&mut self.is_in_sweep, true), self.place.subscripts[axis]);
                let next = step(self, rebuild, at, initial);
                self.is_in_sweep = outer;
                next
            }
            Course::Unrolled => (0..self.short(counted.count)).try_fold(initial, |state, at| {
                let at = rebuild.builder.index(at as i64);
                step(self, rebuild, at, state)
            }),
            Course::Steps => {
                let count = rebuild.value(counted.count);
                Flow::Continue(
                    rebuild
                        .new_for(count, initial, None, |rebuild, at, state| step(self, rebuild, at, state)),
                )
            }
        }
    }

    fn generate(
        &mut self,
        rebuild: &mut Rebuild<'a>,
        shape: &[ValueId],
        body: &'a Region,
        results: &[ValueId],
    ) -> Flow<Vec<ValueId>> {
        self.is_in_sweep = true;
        let computed = (0..self.width(results[0])).try_fold(Vec::new(), |mut computed, mut rest| {
            for (&param, &extent) in body.params.iter().zip(shape) {
                let subscript = rebuild.builder.index((rest % self.short(extent)) as i64);
                rebuild.bind(param, subscript);
                rest /= self.short(extent);
            }
            let counters = self.run.domain.on_long_axes(self.definitions, shape, &body.params);
            rebuild.bind_all(&counters, &self.place.subscripts);
            computed.push(rebuild.splice(self, body)?);
            Flow::Continue(computed)
        });
        self.is_in_sweep = false;
        let computed = computed?;
        Flow::Continue(
            (0..results.len()).flat_map(|which| computed.iter().map(move |all| all[which])).collect(),
        )
    }

    fn paste(
        &self,
        rebuild: &mut Rebuild,
        whole: &mut [ValueId],
        (shape, axis, offset): (&[ValueId], usize, usize),
        piece: &Piece,
    ) {
        let layout = self.run.domain.layout(self.definitions, &replaced(shape, axis, piece.length));
        let elements = self.elements(rebuild, piece.buffer, &layout.expect("the piece has rows"));
        let stride: usize = shape[..axis].iter().map(|&extent| self.short(extent)).product();
        let slabs = whole.chunks_mut(stride * self.short(shape[axis]));
        for (slab, part) in slabs.zip(elements.chunks(stride * self.short(piece.length))) {
            slab[stride * offset..][..part.len()].copy_from_slice(part);
        }
    }
}
