//! Finds whether instructions keep to their rows.

use fauve_ir::{For, Instruction, Label, Op, Piece, Position, Region, Scalar, Terminator, ValueId};
use rustc_hash::FxHashMap;

use super::arrays::{Arrays, Entry};
use super::layout::Domain;
use super::{Context, Course, Reach, may_go_first};
use crate::access::cost;
use crate::construct::replaced;
use crate::effects::{exits, is_loop};

/// The most instructions of a row, once its short loops are unrolled.
const LARGEST_BODY: usize = 800;

pub(super) struct Survey<'a> {
    context: &'a Context<'a>,
    pub domain: Domain,
    pub arrays: Arrays,
    /// By the counter of each loop that does not stay as it is.
    pub courses: FxHashMap<ValueId, Course>,
    /// Of the work that is the same for all rows.
    pub scalar_cost: u64,
    /// Those of the open loops over the domain.
    counters: Vec<Option<ValueId>>,
    /// The results of the blocks around those loops.
    blocks: FxHashMap<Label, Vec<ValueId>>,
    /// How many copies there will be of the present instruction.
    copies: usize,
    size: usize,
}

fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}

impl<'a> Survey<'a> {
    pub fn new(context: &'a Context<'a>, domain: Domain) -> Self {
        let (counters, (arrays, courses, blocks)) = (vec![None; domain.extents.len()], Default::default());
        Survey { context, domain, arrays, courses, scalar_cost: 0, counters, blocks, copies: 1, size: 0 }
    }

    pub fn is_needed_by(&self, op: &Op) -> bool {
        op.has_operand(|operand| self.arrays.has(operand))
    }

    /// Whether a loop goes along an axis of the arrays.
    pub fn is_along_axis(&self, counted: &For) -> bool {
        self.long_axis(counted).is_some() || self.short_count(counted).is_some()
    }

    pub fn instruction(&mut self, instruction: &Instruction) -> Option<()> {
        let (op, results) = (&instruction.op, &instruction.results[..]);
        self.size += self.copies;
        require(self.size <= LARGEST_BODY || !self.takes_rows())?;
        if self.counters.iter().all(Option::is_some) {
            return self.in_row(instruction);
        }
        if may_go_first(op) {
            self.scalar_cost += cost::own_cost(self.context.function, instruction);
            // With no rows, a check would not be made.
            return require(!self.is_needed_by(op) && !matches!(op, Op::Check { .. }));
        }
        if let Op::For(counted) = op {
            return match self.long_axis(counted) {
                Some(axis) => self.along_long_axis(axis, counted, results),
                None => self.steps(counted, results),
            };
        }
        require(self.counters.iter().all(Option::is_none))?;
        match op {
            Op::Generate { extents, body } => self.generate(extents, body, results),
            _ if !self.takes_rows() => None,
            Op::Allocate { extents, .. } => self.make(extents, results),
            Op::Concatenate { extents, axis, pieces } => {
                self.make(extents, results)?;
                pieces.iter().try_for_each(|piece| self.paste(results[0], extents, *axis, piece))
            }
            Op::Paste { buffer, extents, axis, offset, piece } => {
                require(self.arrays.has(*buffer) && self.context.definitions.whole(*offset).is_some())?;
                self.arrays.pass(*buffer, results[0]);
                self.paste(results[0], extents, *axis, piece)
            }
            Op::If { .. } => op.regions().try_for_each(|arm| self.region(arm, results)),
            Op::Block { label, body } => {
                self.blocks.insert(*label, results.to_vec());
                self.region(body, results)
            }
            Op::Loop { initial, body } => {
                self.carry(initial, &body.params);
                self.region(body, &body.params)
            }
            _ => None,
        }
    }

    /// A loop around whole rows.
    pub fn steps(&mut self, counted: &For, results: &[ValueId]) -> Option<()> {
        let picks_elements =
            self.short_count(counted).is_some() && self.context.is_used(counted.body.params[0]);
        require(if picks_elements { !counted.is_marked() } else { counted.parallel.is_none() })?;
        self.carry(&counted.initial, &counted.body.params[1..]);
        self.counted(counted, results, if picks_elements { Course::Unrolled } else { Course::Steps })
    }

    fn takes_rows(&self) -> bool {
        self.context.reach != Reach::Elements
    }

    fn short_count(&self, counted: &For) -> Option<i64> {
        self.domain.short(self.context.definitions, counted.count).filter(|_| self.takes_rows())
    }

    fn long_axis(&self, counted: &For) -> Option<usize> {
        let is_next = |&axis: &usize| {
            self.counters[axis].is_none()
                && self.context.definitions.equal(self.domain.extents[axis], counted.count)
        };
        (0..self.counters.len()).rfind(is_next)
    }

    fn in_row(&mut self, instruction: &Instruction) -> Option<()> {
        let (op, results) = (&instruction.op, &instruction.results[..]);
        match op {
            Op::Load { buffer, at } if self.arrays.has(*buffer) => {
                self.access(*buffer, at, false, results[0])
            }
            Op::Load { at, .. } => {
                require(self.context.reach != Reach::CachedRows || !self.walks_along_row(at))
            }
            Op::Store { buffer, at, .. } if self.arrays.has(*buffer) => {
                self.arrays.pass(*buffer, results[0]);
                self.access(*buffer, at, true, results[0])
            }
            // One that is the same for all rows may be what keeps them from an array that is not assigned.
            Op::Check { condition, .. } => require(
                self.counters
                    .iter()
                    .flatten()
                    .any(|&row| !self.context.definitions.precedes(*condition, row)),
            ),
            Op::For(counted) if self.short_count(counted).is_some() && !exits(&counted.body) => {
                require(!counted.is_marked())?;
                let carried = counted.initial.iter().zip(&counted.body.params[1..]);
                carried.for_each(|(&initial, &param)| self.arrays.pass(initial, param));
                self.counted(counted, results, Course::Unrolled)
            }
            Op::If { .. } if op.regions().all(|arm| arm.yields() && !exits(arm)) => {
                op.regions().try_for_each(|arm| self.region(arm, results))
            }
            _ => {
                // Beside a long loop the traffic is nothing, and later passes know such nests as they are.
                let is_long = self.takes_rows() && is_loop(op);
                require(!is_long && !self.is_needed_by(op))?;
                op.regions().try_for_each(|region| {
                    region.instructions.iter().try_for_each(|inner| self.instruction(inner))?;
                    require(!region.end.values().iter().any(|&value| self.arrays.has(value)))
                })
            }
        }
    }

    /// Whether a place moves both with the row and with the steps.
    fn walks_along_row(&self, at: &Position) -> bool {
        let atoms: Vec<ValueId> = self.context.definitions.offset(at).atoms().collect();
        atoms.iter().any(|&atom| self.counters.contains(&Some(atom)))
            && atoms.iter().any(|atom| self.courses.get(atom) == Some(&Course::Steps))
    }

    fn access(&mut self, buffer: ValueId, at: &Position, stores: bool, result: ValueId) -> Option<()> {
        let definitions = self.context.definitions;
        let counters: Vec<ValueId> = self.counters.iter().flatten().copied().collect();
        let layout = if definitions.is_own_element(at, &self.domain.extents, &counters) {
            self.domain.layout_of_single_elements()
        } else {
            let row = self.domain.on_long_axes(definitions, &at.extents, &at.subscripts);
            self.domain.layout(definitions, &at.extents).filter(|_| definitions.all_equal(&row, &counters))?
        };
        // Its row is loaded where its loop starts, even if that loop never comes here.
        if let Some(Entry { outside, param }) = self.arrays.unseen_entry(buffer) {
            let made = self.context.shapes.get(&outside).map(|shape| definitions.product(shape));
            let is_made_so = made == Some(definitions.product(&at.extents));
            require(is_made_so || definitions.is_true_shape(&at.extents, param, result))?;
        }
        self.arrays.access(buffer, layout, stores, self.copies)
    }

    /// What the region yields becomes `results`.
    fn region(&mut self, region: &Region, results: &[ValueId]) -> Option<()> {
        region.instructions.iter().try_for_each(|instruction| self.instruction(instruction))?;
        let targets = match &region.end {
            Terminator::Exit { label, .. } => self.blocks.get(label)?.clone(),
            _ => results.to_vec(),
        };
        region.end.values().iter().zip(targets).try_for_each(|(&value, target)| {
            self.arrays.pass(value, target);
            require(self.arrays.has(value) || !self.context.function.type_of(value).is_counted())
        })
    }

    fn carry(&mut self, initial: &[ValueId], params: &[ValueId]) {
        for (&outside, &param) in initial.iter().zip(params) {
            if self.arrays.has(outside) {
                self.arrays.pass(outside, param);
            } else if self.has_numbers(param) {
                self.arrays.enter(Entry { outside, param });
            }
        }
    }

    fn has_numbers(&self, value: ValueId) -> bool {
        let ty = self.context.function.type_of(value);
        ty.is_buffer() && ty.scalar() != Scalar::Box
    }

    fn along_long_axis(&mut self, axis: usize, counted: &For, results: &[ValueId]) -> Option<()> {
        let params = &counted.body.params[1..];
        require(self.takes_rows() && !counted.is_marked() && !exits(&counted.body))?;
        require(params.iter().all(|&param| self.has_numbers(param)))?;
        self.carry(&counted.initial, params);
        self.counters[axis] = Some(counted.body.params[0]);
        self.counted(counted, results, Course::Along(axis))?;
        self.counters[axis] = None;
        self.arrays.finish_loop();
        require(params.iter().zip(results).all(|(&param, &result)| self.arrays.are_versions(param, result)))
    }

    fn counted(&mut self, counted: &For, results: &[ValueId], course: Course) -> Option<()> {
        let (outer, params) = (self.copies, &counted.body.params[1..]);
        let is_held = |&param: &ValueId| self.arrays.has(param) || !self.has_numbers(param);
        require(counted.body.yields() && params.iter().all(is_held))?;
        self.courses.insert(counted.body.params[0], course);
        if course == Course::Unrolled {
            self.copies *= self.short_count(counted)? as usize;
        }
        self.region(&counted.body, params)?;
        self.copies = outer;
        // Only what the body gives surely has the shape in which the results are seen.
        counted
            .body
            .end
            .values()
            .iter()
            .zip(results)
            .for_each(|(&next, &result)| self.arrays.pass(next, result));
        Some(())
    }

    fn make(&mut self, shape: &[ValueId], results: &[ValueId]) -> Option<()> {
        let layout = self.domain.layout(self.context.definitions, shape)?;
        results.iter().for_each(|&result| self.arrays.make(result, layout.clone()));
        require(results.iter().all(|&result| self.has_numbers(result)))
    }

    fn generate(&mut self, shape: &[ValueId], body: &Region, results: &[ValueId]) -> Option<()> {
        self.make(shape, results)?;
        let (outer, layout) = (self.copies, self.arrays.layout(*results.first()?)?.clone());
        let counters = self.domain.on_long_axes(self.context.definitions, shape, &body.params);
        (self.copies, self.counters) = (outer * layout.width(), counters.into_iter().map(Some).collect());
        body.instructions.iter().try_for_each(|instruction| self.instruction(instruction))?;
        // Zeros cost nothing where later loops overwrite them.
        for &result in results.iter().filter(|_| !body.instructions.is_empty()) {
            self.arrays.access(result, layout.clone(), true, self.copies)?;
        }
        self.copies = outer;
        self.counters.fill(None);
        self.arrays.finish_loop();
        Some(())
    }

    fn paste(&mut self, whole: ValueId, shape: &[ValueId], axis: usize, piece: &Piece) -> Option<()> {
        let definitions = self.context.definitions;
        self.domain.short(definitions, shape[axis]).and(self.domain.short(definitions, piece.length))?;
        require(self.arrays.unseen_entry(whole).is_none())?;
        let layout = self.domain.layout(definitions, &replaced(shape, axis, piece.length))?;
        self.arrays.access(whole, self.domain.layout(definitions, shape)?, true, layout.width())?;
        if self.arrays.has(piece.buffer) {
            self.arrays.access(piece.buffer, layout.clone(), false, layout.width())?;
        }
        self.arrays.finish_loop();
        Some(())
    }
}
