//! Applies a function to each lane of an array along a dimension: the ground of reductions, scans and sorts.

use fauve_ir::{MAX_RANK, Op, Position, Storage, Type as IrType, ValueId};

use crate::evaluator::{Evaluator, Flow};
use crate::types::Element;
use crate::values::{Array, Data, Item, List, Value};

/// What the function gives for a lane.
#[derive(Clone, Copy, PartialEq)]
pub enum LaneResult {
    Scalar,
    /// A scalar, and nothing for an empty lane.
    ScalarUnlessEmpty,
    /// A column of this length, or as long as the lane.
    Column(Option<ValueId>),
}

/// An array seen so that its lanes run along a known axis.
struct Lanes {
    view: Vec<ValueId>,
    axis: usize,
    /// The extents of the result.
    extents: Vec<ValueId>,
}

type AtPosition<'f, E> = &'f mut dyn FnMut(&mut E, &[ValueId]) -> Flow<Vec<Value>>;

impl Evaluator<'_> {
    /// The first axis whose extent is not 1.
    pub fn default_axis(&mut self, extents: &[ValueId]) -> ValueId {
        let long: Vec<usize> =
            (0..extents.len()).filter(|&axis| self.whole(extents[axis]) != Some(1)).collect();
        let last = self.ir.index(long.last().copied().unwrap_or(0) as i64);
        let fallback = if long.len() > 1 { self.ir.index(long[0] as i64) } else { last };
        long.into_iter().rev().fold(fallback, |later, axis| {
            let is_one = self.equal(extents[axis], 1);
            self.select(is_one, later, axis as i64)
        })
    }

    fn result_length(&mut self, length: ValueId, result: LaneResult) -> ValueId {
        match result {
            LaneResult::Scalar => self.ir.index(1),
            LaneResult::ScalarUnlessEmpty => self.min(length, 1),
            LaneResult::Column(given) => given.unwrap_or(length),
        }
    }

    fn lanes(&mut self, array: &Array, axis: Option<ValueId>, result: LaneResult) -> Lanes {
        let (mut shape, one) = (self.trimmed(array.extents.clone()), self.ir.index(1));
        let is_row_or_empty = result == LaneResult::ScalarUnlessEmpty
            && shape.len() == 2
            && self.ir.bounds(shape[0]).1 <= 1
            && self.whole(shape[0]).is_none();
        if axis.is_none()
            && !matches!(result, LaneResult::Column(_))
            && (self.is_vector_or_null(&array.extents) || is_row_or_empty)
        {
            let extents = shape.iter().map(|&extent| self.result_length(extent, result)).collect();
            return Lanes { view: vec![self.product(&shape), one], axis: 0, extents };
        }
        if axis.is_none() && result == LaneResult::Column(None) && self.is_vector_or_null(&array.extents) {
            return Lanes { view: vec![self.product(&shape), one], axis: 0, extents: shape };
        }
        if axis.is_none() && result == LaneResult::Scalar {
            let null = self.is_null(&shape);
            shape[1] = self.select(null, 1, shape[1]);
        }
        let (is_default, axis) = (axis.is_none(), axis.unwrap_or_else(|| self.default_axis(&shape)));
        if let Some(axis) = self.whole(axis) {
            let axis = (axis as usize).min(shape.len().max(MAX_RANK - 1));
            let view = self.with_rank(&shape, shape.len().max(axis + 1));
            let mut extents = view.clone();
            extents[axis] = self.result_length(view[axis], result);
            return Lanes { view, axis, extents };
        }
        let length = self.extent_along(&shape, axis);
        let resized = self.result_length(length, result);
        let (mut before, mut after, mut extents) = (one, one, Vec::new());
        for (position, &extent) in shape.iter().enumerate() {
            let (earlier, later, here) = (
                self.less(position as i64, axis),
                self.less(axis, position as i64),
                self.equal(axis, position as i64),
            );
            let [as_earlier, as_later] = [earlier, later].map(|applies| self.select(applies, extent, 1));
            (before, after) =
                (if is_default { one } else { self.mul(before, as_earlier) }, self.mul(after, as_later));
            extents.push(match result {
                LaneResult::Column(None) => extent,
                // The first axis is either the one that is reduced, or has extent 1 already.
                LaneResult::Scalar | LaneResult::ScalarUnlessEmpty if is_default && position == 0 => {
                    self.result_length(extent, result)
                }
                _ => self.select(here, resized, extent),
            });
        }
        Lanes { view: vec![before, length, after], axis: 1, extents }
    }

    fn lane(&mut self, array: &Array, lanes: &Lanes, at: &[ValueId]) -> Flow<Value> {
        let extents = vec![lanes.view[lanes.axis], self.ir.index(1)];
        let through = Position { subscripts: at.to_vec(), extents: lanes.view.clone() };
        let is_whole_array =
            (0..at.len()).all(|axis| axis == lanes.axis || self.whole(lanes.view[axis]) == Some(1));
        Ok(match array.data {
            _ if is_whole_array => array.reshaped(extents),
            Data::Buffer(buffer) => {
                Array { extents, data: Data::Lane { buffer, through, axis: lanes.axis }, ..array.clone() }
            }
            _ => self.gather(array, &extents, &[], &mut |this, array, place| {
                let mut subscripts = through.subscripts.clone();
                subscripts[lanes.axis] = place[0];
                this.element(array, &subscripts, &through.extents)
            })?,
        }
        .into())
    }

    /// `axis` is absent for MATLAB's default.
    pub fn apply_along(
        &mut self,
        function: &Value,
        array: &Array,
        axis: Option<ValueId>,
        result: LaneResult,
        outputs: usize,
    ) -> Flow<Vec<Value>> {
        let lanes = self.lanes(array, axis, result);
        let mut across = lanes.view.clone();
        across[lanes.axis] = self.result_length(
            lanes.view[lanes.axis],
            if result == LaneResult::ScalarUnlessEmpty { result } else { LaneResult::Scalar },
        );
        let spelled = self.spelled_out(array).is_some() && self.constants(array).is_some();
        let is_single =
            (0..across.len()).all(|axis| axis == lanes.axis || self.whole(across[axis]) == Some(1));
        let array = if spelled || is_single { array.clone() } else { self.buffered(array) };
        let apply = &mut |this: &mut Self, at: &[ValueId]| {
            if result == LaneResult::ScalarUnlessEmpty {
                let has_elements = this.less(0, lanes.view[lanes.axis]);
                this.ir.assume(has_elements, true);
            }
            let lane = this.lane(&array, &lanes, at)?;
            this.call_value(function, List::from(lane), outputs)
        };
        let arrays = match result {
            LaneResult::Column(length) => self.collect_columns(&lanes, length, outputs, is_single, apply)?,
            _ => self.generate(
                &across,
                if spelled { super::generate::FEW } else { 0 },
                outputs,
                &mut |this, at| apply(this, at)?.iter().map(|value| this.as_item(value)).collect(),
            )?,
        };
        let extents = self.trimmed(lanes.extents);
        Ok(arrays
            .into_iter()
            .map(|made| {
                Array {
                    names: made.names.or(array.names.filter(|_| matches!(made.element, Element::Struct(_)))),
                    ..made.reshaped(extents.clone())
                }
                .into()
            })
            .collect())
    }

    /// The result of a function that must give one element.
    pub fn as_item(&mut self, value: &Value) -> Flow<Item> {
        let Some(array) = self.generalize(value).filter(|array| array.names.is_none()) else {
            return Err(self.unsupported(
                "an element-wise function whose class depends on the element",
                "Convert its result to one class.",
            ));
        };
        let single = self.all_equal(&array.extents, 1);
        self.require(
            single,
            "MATLAB:arrayfun:NotAScalarOutput",
            "Non-scalar in Uniform output. Set 'UniformOutput' to false.",
            &[],
        )?;
        let array = array.reshaped(vec![self.ir.index(1); 2]);
        Ok(self.first_item(&array))
    }

    fn collect_columns(
        &mut self,
        lanes: &Lanes,
        length: Option<ValueId>,
        outputs: usize,
        is_single: bool,
        apply: AtPosition<'_, Self>,
    ) -> Flow<Vec<Array>> {
        let (mut view, mut across, origin) =
            (lanes.view.clone(), lanes.view.clone(), vec![self.ir.index(0); lanes.view.len()]);
        (view[lanes.axis], across[lanes.axis]) = (length.unwrap_or(lanes.view[lanes.axis]), self.ir.index(1));
        let mut columns = |this: &mut Self, at: &[ValueId]| {
            apply(this, at)?
                .iter()
                .take(outputs)
                .map(|value| this.any_array(value, "__lanes__"))
                .collect::<Flow<Vec<Array>>>()
        };
        if is_single {
            return columns(self, &origin);
        }
        // The classes of the results are needed before the loop, so the function is tried once on the side.
        let checkpoint = self.checkpoint();
        self.ir.open();
        let anywhere: Vec<ValueId> = across.iter().map(|_| self.ir.param(IrType::INDEX)).collect();
        let tried = columns(self, &anywhere);
        self.ir.close(fauve_ir::Terminator::Unreachable);
        self.roll_back(&checkpoint);
        let elements: Vec<Element> = tried.map_or(vec![Element::DOUBLE; outputs], |arrays| {
            arrays.into_iter().map(|array| array.element).collect()
        });
        let allocate = |element: &Element| {
            self.ir.push(
                Op::Allocate { extents: view.clone(), zeroed: false, storage: Storage::Heap },
                &[IrType::Buffer(element.scalar())],
            )[0]
        };
        let buffers = elements.iter().map(allocate).collect();
        let filled = self.repeat_over(&across, buffers, false, &mut |this, at, buffers| {
            let columns: Vec<Array> = columns(this, at)?.iter().map(|column| this.loadable(column)).collect();
            this.repeat(view[lanes.axis], buffers, true, &mut |this, place, buffers| {
                let mut subscripts = at.to_vec();
                subscripts[lanes.axis] = place;
                let store = |(column, buffer): (&Array, ValueId)| {
                    let value = this.linear_element(column, place);
                    this.ir.store(
                        buffer,
                        Position { subscripts: subscripts.clone(), extents: view.clone() },
                        value,
                    )
                };
                Ok(columns.iter().zip(buffers).map(store).collect())
            })
        })?;
        Ok(elements
            .into_iter()
            .zip(filled)
            .map(|(element, buffer)| Array::new(element, view.clone(), Data::Buffer(buffer)))
            .collect())
    }
}
