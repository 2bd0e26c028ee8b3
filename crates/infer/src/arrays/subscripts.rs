//! Turns a subscript of any form into the positions that it selects.

use fauve_ir::{Class, Op, Position, Scalar, Storage, Type as IrType, ValueId};

use crate::evaluator::{Evaluator, Flow};
use crate::types::Element;
use crate::values::{Array, Data, Value};

/// The additions that listing the true positions of a mask takes for each element.
const MASK_WORK: f64 = 8.0;
const BAD_SUBSCRIPT: &str = "MATLAB:badsubscript";
const NOT_POSITIVE: &str = "Array indices must be positive integers or logical values.";

#[derive(Clone)]
pub enum Picks {
    /// `:`
    All,
    /// Zero-based positions from `first` in steps of `step`. A scalar is one of these.
    Stepped { first: ValueId, step: ValueId },
    /// An array of one-based positions.
    Listed(Array),
}

#[derive(Clone)]
pub struct Selection {
    pub picks: Picks,
    pub count: ValueId,
    /// Of the subscript, or for a mask of the list of its true positions.
    pub extents: Vec<ValueId>,
    /// The largest one-based position, or 0. The positions are known to be positive, unless it is a scalar's.
    pub reach: ValueId,
    /// Whether no position is selected twice.
    pub distinct: bool,
}

impl Selection {
    pub fn is_all(&self) -> bool {
        matches!(self.picks, Picks::All)
    }
}

impl Evaluator<'_> {
    pub fn select_all(&mut self, extent: ValueId) -> Selection {
        Selection {
            picks: Picks::All,
            count: extent,
            extents: vec![extent, self.ir.index(1)],
            reach: extent,
            distinct: true,
        }
    }

    /// What a subscript selects along an axis of this extent. It is not yet checked against the extent.
    pub fn selection(&mut self, subscript: &Value, extent: ValueId) -> Flow<Selection> {
        if self.constant_text(subscript).is_some_and(|text| text == ":") {
            return Ok(self.select_all(extent));
        }
        let array = match &self.dense(subscript)? {
            Value::Array(array) if let Some(format) = array.class().format() => {
                self.fixed_as_whole(array, format)?
            }
            Value::Array(array) if array.element.is_primitive() => self.made_real(array)?,
            _ => {
                let message =
                    format!("Unable to use a value of type {} as an index.", self.class_names(subscript)[0]);
                return Err(self.fail(BAD_SUBSCRIPT, &message));
            }
        };
        match array.data {
            _ if array.class() == Class::Logical => self.masked(&array),
            _ if array.class() == Class::Char && self.constants(&array).is_none() => {
                self.all_or_listed(&array, extent)
            }
            _ if self.is_scalar(&array.extents) => {
                let number = self.first_or_zero(&array);
                let reach = self.whole_number(number, BAD_SUBSCRIPT, NOT_POSITIVE)?;
                let picks = Picks::Stepped { first: self.sub(reach, 1), step: self.ir.index(0) };
                Ok(Selection {
                    picks,
                    count: self.ir.index(1),
                    extents: array.extents,
                    reach,
                    distinct: true,
                })
            }
            Data::Range { start, step, .. } => self.stepped_selection(&array, start, step),
            _ => self.listed(&array),
        }
    }

    /// Characters that come out of a cell may be the `':'` that was put there.
    fn all_or_listed(&mut self, characters: &Array, extent: ValueId) -> Flow<Selection> {
        let colon = self.text(":");
        let is_colon = self.same_text(&characters.clone().into(), &colon);
        let positions = self.branch(is_colon, &mut |this, is_colon| {
            let (one, last) = (this.number(1.0), this.double(extent));
            Ok(vec![if is_colon {
                this.colon(&[one, last])?.into()
            } else {
                this.call_operator("double", vec![characters.clone().into()])?
            }])
        })?;
        self.selection(&positions[0], extent)
    }

    fn stepped_selection(&mut self, range: &Array, start: ValueId, step: ValueId) -> Flow<Selection> {
        let count = self.product(&range.extents);
        let (empty, single, zero) = (self.equal(count, 0), self.at_most(count, 1), self.ir.f64(0.0));
        // What is not used need not be whole.
        let start = if self.is_surely_whole(start) { start } else { self.select(empty, zero, start) };
        let step = if self.is_surely_whole(step) { step } else { self.select(single, zero, step) };
        let [start, step] = [
            self.whole_number(start, BAD_SUBSCRIPT, NOT_POSITIVE)?,
            self.whole_number(step, BAD_SUBSCRIPT, NOT_POSITIVE)?,
        ];
        let steps = self.sub(count, 1);
        let distance = self.mul(steps, step);
        let end = self.add(start, distance);
        let (least, most) = match self.ir.bounds(step) {
            (0.., _) => (start, end),
            (_, ..=0) => (end, start),
            _ => (self.min(start, end), self.max(start, end)),
        };
        let positive = self.provided(empty, |this| this.less(0, least));
        self.guard(positive, BAD_SUBSCRIPT, NOT_POSITIVE, &[])?;
        let picks = Picks::Stepped { first: self.sub(start, 1), step };
        Ok(Selection {
            picks,
            count,
            extents: range.extents.clone(),
            reach: self.select(empty, 0, most),
            distinct: true,
        })
    }

    /// `excused || condition`, where the condition may rely on `excused` being false.
    pub fn provided(&mut self, excused: ValueId, condition: impl Fn(&mut Self) -> ValueId) -> ValueId {
        if self.whole(excused).is_none() {
            self.ir.open();
            self.ir.assume(excused, false);
            let holds = condition(self);
            self.ir.close(fauve_ir::Terminator::Unreachable);
            if self.is_true(holds) {
                return holds;
            }
        }
        let holds = condition(self);
        self.or(excused, holds)
    }

    fn listed(&mut self, positions: &Array) -> Flow<Selection> {
        let zero = self.ir.index(0);
        let reach = self.fold_elements(positions, zero, &mut |this, reach, number| {
            let position = this.whole_number(number, BAD_SUBSCRIPT, NOT_POSITIVE)?;
            let positive = this.less(0, position);
            this.guard(positive, BAD_SUBSCRIPT, NOT_POSITIVE, &[])?;
            Ok(this.max(reach, position))
        })?;
        let count = self.product(&positions.extents);
        Ok(Selection {
            picks: Picks::Listed(positions.clone()),
            count,
            extents: positions.extents.clone(),
            reach,
            distinct: false,
        })
    }

    fn masked(&mut self, mask: &Array) -> Flow<Selection> {
        let length = self.product(&mask.extents);
        let (list, count, reach) = match self.constants(mask) {
            Some(flags) => {
                let chosen = flags.iter().enumerate().filter(|(_, flag)| flag.as_whole() == Some(1));
                let positions: Vec<i64> = chosen.map(|(position, _)| position as i64 + 1).collect();
                let list = positions.iter().map(|&position| self.ir.f64(position as f64)).collect();
                (
                    Data::Elements(list),
                    self.ir.index(positions.len() as i64),
                    self.ir.index(positions.last().copied().unwrap_or(0)),
                )
            }
            None if self.is_scalar(&mask.extents) => {
                let flag = self.first_or_zero(mask);
                let count = self.select(flag, 1, 0);
                (Data::Scalar(self.ir.f64(1.0)), count, count)
            }
            None => self.true_positions_anywhere(mask, length)?,
        };
        let extents = self.mask_extents(mask, count);
        let positions = Array::new(Element::DOUBLE, extents.clone(), list);
        Ok(Selection { picks: Picks::Listed(positions), count, extents, reach, distinct: true })
    }

    /// A row for a row mask, 0-by-0 for a false scalar or a 0-by-0 mask, and else a column.
    fn mask_extents(&mut self, mask: &Array, count: ValueId) -> Vec<ValueId> {
        if self.is_scalar(&mask.extents) {
            return vec![count; 2];
        }
        let (one_row, flat, null) = (
            self.equal(mask.extents[0], 1),
            self.all_equal(&mask.extents[2..], 1),
            self.is_null(&mask.extents),
        );
        let is_row = if self.whole(mask.extents[1]) == Some(1) {
            self.ir.bool(false)
        } else {
            self.and(one_row, flat)
        };
        let columns = self.select(null, 0, 1);
        let extents = vec![self.select(is_row, 1, count), self.select(is_row, count, columns)];
        self.note_vector(&extents);
        extents
    }

    /// As `true_positions`, by the library's kernels if the mask is better left on a device.
    fn true_positions_anywhere(&mut self, mask: &Array, length: ValueId) -> Flow<(Data, ValueId, ValueId)> {
        let (flags, work) =
            (Value::from(mask.reshaped(vec![length, self.ir.index(1)])), self.ir.f64(MASK_WORK));
        let on_device = self.device_choice(&flags, work);
        if self.is_false(on_device) {
            return self.true_positions(mask, length);
        }
        let lists = self.branch(on_device, &mut |this, on_device| {
            if on_device {
                return this.call_library("device_find", vec![flags.clone()], 1);
            }
            let (list, count, _) = this.true_positions(mask, length)?;
            Ok(vec![Array::new(Element::DOUBLE, vec![count, this.ir.index(1)], list).into()])
        })?;
        let list = self.primitive(&lists[0], "a mask")?;
        let (count, last) = (list.extents[0], self.add(list.extents[0], -1));
        let has_any = self.less(0, count);
        let none = self.ir.f64(0.0);
        let reach = self.choose(has_any, |this| vec![this.linear_element(&list, last)], |_| vec![none])[0];
        Ok((list.data, count, self.ir.convert(reach, Scalar::Index)))
    }

    /// The list, its length, and its last entry.
    fn true_positions(&mut self, mask: &Array, length: ValueId) -> Flow<(Data, ValueId, ValueId)> {
        let (mask, zero, ty) = (self.loadable(mask), self.ir.index(0), IrType::Buffer(Scalar::F64));
        let list = self
            .ir
            .push(Op::Allocate { extents: vec![length], zeroed: false, storage: Storage::Heap }, &[ty])[0];
        let found = self.repeat(length, vec![list, zero, zero], false, &mut |this, position, state| {
            // Storing every position, and moving on only after a true one, needs no branch.
            let (flag, next) = (this.linear_element(&mask, position), this.add(position, 1));
            let number = this.ir.convert(next, Scalar::F64);
            let list = this.ir.store(
                state[0],
                Position { subscripts: vec![state[1]], extents: vec![length] },
                number,
            );
            let step = this.select(flag, 1, 0);
            Ok(vec![list, this.add(state[1], step), this.select(flag, next, state[2])])
        })?;
        let most = self.ir.bounds(length).1.min(fauve_ir::MAX_ELEMENTS);
        for &counted in &found[1..] {
            self.declare_bounds(counted, 0, most);
            let within = self.at_most(counted, length);
            self.ir.assume(within, true);
        }
        Ok((Data::Buffer(found[0]), found[1], found[2]))
    }

    /// The zero-based position that a selection has at this place.
    pub fn picked(&mut self, selection: &Selection, place: ValueId) -> ValueId {
        match &selection.picks {
            Picks::All => place,
            Picks::Stepped { first, step } => {
                let distance = self.mul(place, *step);
                self.add(*first, distance)
            }
            Picks::Listed(positions) => {
                let number = self.linear_element(positions, place);
                let position = self.ir.convert(number, Scalar::Index);
                self.sub(position, 1)
            }
        }
    }

    pub fn lists_of(selections: &[Selection]) -> Vec<Array> {
        selections
            .iter()
            .filter_map(
                |selection| {
                    if let Picks::Listed(list) = &selection.picks { Some(list.clone()) } else { None }
                },
            )
            .collect()
    }

    /// Whether all that it selects lies within the extent.
    pub fn is_inside(&mut self, selection: &Selection, extent: ValueId) -> ValueId {
        match selection.picks {
            Picks::Stepped { first, step }
                if self.whole(step) == Some(0) && self.whole(selection.count) == Some(1) =>
            {
                self.within(first, extent)
            }
            _ => {
                let empty = self.equal(selection.count, 0);
                let inside = self.provided(empty, |this| this.at_most(selection.reach, extent));
                if self.is_true(inside) { inside } else { self.at_most(selection.reach, extent) }
            }
        }
    }

    /// A scalar subscript is not yet known to be positive, so that reading needs only one test.
    pub fn require_positive(&mut self, selection: &Selection) -> Flow<()> {
        if self.whole(selection.count) != Some(1) {
            return Ok(());
        }
        let positive = self.less(0, selection.reach);
        self.guard(positive, BAD_SUBSCRIPT, NOT_POSITIVE, &[])
    }

    /// `position` counts from 1, and is absent for a linear subscript.
    pub fn require_inside(
        &mut self,
        selection: &Selection,
        extent: ValueId,
        position: Option<usize>,
    ) -> Flow<()> {
        let inside = self.is_inside(selection, extent);
        let message = match position {
            Some(position) => {
                format!("Index {{}} in position {position} is out of bounds: it must be from 1 to {{}}.")
            }
            None => "Index {} is out of bounds: it must be from 1 to the number of array elements, {}."
                .to_string(),
        };
        self.guard(inside, BAD_SUBSCRIPT, &message, &[selection.reach, extent])
    }
}
