//! `a(i, j, ...) = b`, with growth. Every check comes before the first change.

use fauve_ir::{Class, Op, Position, Region, Terminator, Type as IrType, ValueId};

use super::subscripts::Selection;
use crate::evaluator::{Evaluator, Flow, Stop};
use crate::types::{Complexity, Element};
use crate::values::{Array, Data, Value};

const MISMATCH: &str = "MATLAB:subsassigndimmismatch";

/// Where an assignment goes.
pub struct Target {
    /// The extents under which the subscripts see the array before it grows.
    view: Vec<ValueId>,
    selections: Vec<Selection>,
    /// Whether it fits without growth.
    pub inside: ValueId,
    surely_grows: bool,
}

impl Evaluator<'_> {
    /// `source` gives the length of a `:` along an axis of an array that is still 0-by-0.
    pub fn target(&mut self, array: &Array, subscripts: &[Value], source: &[ValueId]) -> Flow<Target> {
        if subscripts.is_empty() {
            return Err(self.fail(
                "MATLAB:badsubscript",
                "An indexing expression on the left side of an assignment must have at least one subscript.",
            ));
        }
        let (view, mut selections) = self.selections(&array.extents, subscripts)?;
        let null = self.is_null(&array.extents);
        if selections.len() > 1 && !self.is_false(null) {
            let long: Vec<usize> = (0..selections.len())
                .filter(|&axis| selections[axis].is_all() || self.whole(selections[axis].count) != Some(1))
                .collect();
            let squeezed: Vec<ValueId> =
                source.iter().copied().filter(|&extent| self.whole(extent) != Some(1)).collect();
            for (place, &axis) in
                long.iter().enumerate().filter(|(_, axis)| selections[**axis].is_all()).collect::<Vec<_>>()
            {
                let wanted = match long.len() {
                    1 => self.product(source),
                    count if count == squeezed.len() => squeezed[place],
                    _ if source.len() == selections.len() => source[axis],
                    _ => self.extent(source, place),
                };
                let length = self.select(null, wanted, view[axis]);
                selections[axis] = self.select_all(length);
            }
        }
        let each: Vec<ValueId> = selections
            .iter()
            .zip(&view)
            .map(|(selection, &extent)| self.is_inside(selection, extent))
            .collect();
        let mut inside = self.all(&each);
        if self.frame().is_preallocated && !self.is_false(inside) {
            self.require_all_inside(&view, &selections)?;
            inside = self.ir.bool(true);
        }
        Ok(Target { inside, surely_grows: self.is_false(inside), view, selections })
    }

    /// The extents after growth, and the view of them that the subscripts have.
    fn grown_extents(&mut self, array: &Array, target: &Target) -> Flow<(Vec<ValueId>, Vec<ValueId>)> {
        target.selections.iter().try_for_each(|selection| self.require_positive(selection))?;
        if self.draft.cannot_grow {
            let message =
                "An array cannot grow inside a parallel loop. Give it its full size before the loop.";
            return Err(self.tentatively(|this| this.fail("fauve:growthInParallelLoop", message)));
        }
        let view: Vec<ValueId> = target
            .view
            .iter()
            .zip(&target.selections)
            .map(|(&extent, selection)| self.max(extent, selection.reach))
            .collect();
        let view = self.allowed(&view)?;
        let ambiguous = "Attempt to grow array along ambiguous dimension.";
        if view.len() > 1 && view.len() < array.extents.len() {
            let flat = self.all_equal(&array.extents[view.len()..], 1);
            self.require(flat, "MATLAB:indexed_matrix_cannot_be_resized", ambiguous, &[])?;
        }
        let [length] = view[..] else {
            return Ok((self.with_rank(&view, view.len().max(array.extents.len())), view));
        };
        let (flat, short) = (self.all_equal(&array.extents[2..], 1), self.at_most(array.extents[0], 1));
        let (thin, tall) = (self.equal(array.extents[1], 1), self.not(short));
        if !self.is_vector_or_null(array) {
            let either = self.or(short, thin);
            let growable = self.and(flat, either);
            self.require(growable, "MATLAB:indexed_matrix_cannot_be_resized", ambiguous, &[])?;
            if !target.surely_grows
                && array.extents.iter().all(|&extent| self.is_chosen(extent))
                && self.whole(short).is_none()
            {
                return Err(self.fail("fauve:unsupported", "fauve cannot grow this matrix, which turned out to be a vector, by one subscript. Use two."));
            }
        }
        let mut is_column = self.and(thin, tall);
        // MATLAB grows a column of at most one element into a row. Allowing for that at every store that merely
        // might grow would leave the orientation of most columns open, so it is refused where it is far-fetched.
        let is_meant_as_column = self.is_chosen(array.extents[0]) || self.frame().unit.library;
        if self.is_true(thin) && self.whole(tall).is_none() && !target.surely_grows && is_meant_as_column {
            let stays_single = self.at_most(length, 1);
            let stays = self.or(tall, stays_single);
            let message = "fauve cannot grow this column, which has at most one element, into a row. Use two subscripts.";
            self.require(stays, "fauve:unsupported", message, &[])?;
            is_column = thin;
        }
        let extents = [self.select(is_column, length, 1), self.select(is_column, 1, length)];
        Ok((self.with_rank(&extents, array.extents.len()), view))
    }

    /// The array in a buffer that is large enough, and the view that the subscripts have of it.
    pub fn make_room(&mut self, array: &Array, target: &Target) -> Flow<(Array, Vec<ValueId>)> {
        let buffer = self.buffer(array);
        if self.is_true(target.inside) {
            return Ok((Array { data: Data::Buffer(buffer), ..array.clone() }, target.view.clone()));
        }
        let rank = array.extents.len().max(target.view.len());
        let before = self.with_rank(&array.extents, rank);
        let grow = |this: &mut Self| {
            let (extents, view) = this.grown_extents(array, target)?;
            let resized = this.ir.push(
                Op::Resize { buffer, from: target.view.clone(), to: view },
                &[IrType::Buffer(array.element.scalar())],
            )[0];
            Ok([vec![resized], extents].concat())
        };
        let after = if self.is_false(target.inside) {
            grow(self)?
        } else {
            self.rarely(target.inside, [vec![buffer], before.clone()].concat(), grow)
        };
        let extents = self.trimmed(after[1..].to_vec());
        before.iter().zip(&extents).for_each(|(&old, &new)| {
            self.note_chosen(new, self.is_chosen(old) && self.whole(old) != Some(0))
        });
        if target.view.len() == 1 && self.is_vector_or_null(array) {
            self.note_vector(&extents);
        }
        let mut grown = Array { extents, data: Data::Buffer(after[0]), ..array.clone() };
        if after[0] != buffer && !self.is_gapless(target) {
            grown.element = self.facts.with_gaps(&grown.element);
        }
        let view = self.with_rank(&grown.extents, target.view.len());
        Ok((grown, view))
    }

    /// Whether growth adds only elements that the assignment fills.
    fn is_gapless(&mut self, target: &Target) -> bool {
        let partial: Vec<(&Selection, &ValueId)> =
            target.selections.iter().zip(&target.view).filter(|(selection, _)| !selection.is_all()).collect();
        let [(selection, &extent)] = partial[..] else { return partial.is_empty() };
        let next = self.add(extent, 1);
        let adjacent = self.at_most(selection.reach, next);
        self.is_true(adjacent)
    }

    /// `usual` if `condition` holds, and else what `otherwise` gives. What is the same either way stays itself.
    fn rarely(
        &mut self,
        condition: ValueId,
        usual: Vec<ValueId>,
        otherwise: impl FnOnce(&mut Self) -> Flow<Vec<ValueId>>,
    ) -> Vec<ValueId> {
        let unusual = self.not(condition);
        self.ir.open();
        self.ir.assume(condition, false);
        let outcome = self.tentatively(otherwise);
        let other = outcome.clone().unwrap_or_else(|_| usual.clone());
        let differing: Vec<usize> =
            (0..usual.len()).filter(|&position| usual[position] != other[position]).collect();
        let pick =
            |values: &[ValueId]| differing.iter().map(|&position| values[position]).collect::<Vec<ValueId>>();
        let bounds: Vec<(i64, i64)> =
            pick(&other).into_iter().skip(1).map(|extent| self.ir.bounds(extent)).collect();
        let then = self.ir.close(outcome.map_or_else(Stop::terminator, |_| Terminator::Yield(pick(&other))));
        let otherwise = Region { end: Terminator::Yield(pick(&usual)), ..Region::default() };
        let types = self.types_of(&pick(&usual));
        let results = self.ir.push(Op::If { condition: unusual, then, otherwise, rare: true }, &types);
        if differing.is_empty() {
            self.ir.assume(condition, true);
        }
        let mut values = usual;
        for (place, (&position, result)) in differing.iter().zip(results).enumerate() {
            if place > 0 {
                let ((least, most), (grown_least, grown_most)) =
                    (self.ir.bounds(values[position]), bounds[place - 1]);
                self.declare_bounds(
                    result,
                    least.min(grown_least).max(0),
                    most.max(grown_most).min(fauve_ir::MAX_ELEMENTS),
                );
            }
            values[position] = result;
        }
        values
    }

    /// The position of the one element that the subscripts select, in the view that `make_room` gave.
    pub fn only_position(&mut self, target: &Target, view: Vec<ValueId>) -> Position {
        let zero = self.ir.index(0);
        Position {
            subscripts: target.selections.iter().map(|selection| self.picked(selection, zero)).collect(),
            extents: view,
        }
    }

    pub fn require_single(&mut self, target: &Target) -> Flow<()> {
        let counts: Vec<ValueId> = target.selections.iter().map(|selection| selection.count).collect();
        let single = self.all_equal(&counts, 1);
        self.require(
            single,
            "MATLAB:index:expected_one_output_for_assignment",
            "Expected one element on the left side of this assignment.",
            &[],
        )
    }

    /// The box that the subscripts select, or null if the array does not reach that far.
    pub fn existing_box(&mut self, array: &Array, target: &Target) -> Flow<ValueId> {
        if !self.is_true(target.inside) {
            self.branch(target.inside, &mut |this, inside| {
                if inside {
                    Ok(Vec::new())
                } else {
                    this.tentatively(|this| this.grown_extents(array, target)).map(|_| Vec::new())
                }
            })?;
        }
        let (at, null) = (self.only_position(target, target.view.clone()), self.ir.zero(IrType::BOX));
        Ok(self.choose(
            target.inside,
            |this| vec![this.element(array, &at.subscripts, &at.extents)],
            |_| vec![null],
        )[0])
    }

    /// The two arrays with one type of element. The array keeps its class, but may become complex.
    fn with_common_element(&mut self, array: &Array, source: &Array) -> Flow<(Array, Array)> {
        if !array.element.is_primitive() {
            let element = self.facts.join_elements(&array.element, &source.element);
            return Ok((
                Array { element: element.clone(), ..array.clone() },
                Array { element, ..source.clone() },
            ));
        }
        let is_complex = array.element.is_complex()
            || (source.element.is_complex() && matches!(array.class(), Class::Double | Class::Single));
        let element =
            Element::Primitive(array.class(), if is_complex { Complexity::Maybe } else { Complexity::Real });
        let array = Array {
            element: element.clone(),
            ..if is_complex { self.made_complex(array) } else { array.clone() }
        };
        let source = if is_complex { self.made_complex(source) } else { self.made_real(source)? };
        Ok((array, self.cast(&source, &element)?))
    }

    fn require_fit(&mut self, target: &Target, source: &Array) -> Flow<()> {
        let counts: Vec<ValueId> = target.selections.iter().map(|selection| selection.count).collect();
        let (wanted, given, is_scalar) =
            (self.product(&counts), self.product(&source.extents), self.all_equal(&source.extents, 1));
        let [left, right] = [&counts, &source.extents].map(|extents| {
            extents.iter().copied().filter(|&extent| self.whole(extent) != Some(1)).collect::<Vec<_>>()
        });
        let mut conditions = vec![self.equal(wanted, given)];
        if counts.len() > 1 && left != right && left.len().max(right.len()) > 1 {
            // With equal counts, comparing the first and last extents that are not 1 settles up to three.
            for reversed in [false, true] {
                let [left, right] = [&left, &right].map(|extents| self.outermost_long(extents, reversed));
                let (same, empty) = (self.equal(left, right), self.equal(wanted, 0));
                conditions.push(self.or(same, empty));
            }
        }
        let fits = self.all(&conditions);
        let fits = self.or(fits, is_scalar);
        let message = "Unable to perform assignment because the two sides differ in size: the left has {} elements and the right {}.";
        self.guard(
            fits,
            if counts.len() == 1 { "MATLAB:matrix:singleSubscriptNumelMismatch" } else { MISMATCH },
            message,
            &[wanted, given],
        )
    }

    fn outermost_long(&mut self, extents: &[ValueId], from_end: bool) -> ValueId {
        let mut extents = extents.to_vec();
        if !from_end {
            extents.reverse();
        }
        let one = self.ir.index(1);
        extents.into_iter().fold(one, |further, extent| {
            let is_one = self.equal(extent, 1);
            self.select(is_one, further, extent)
        })
    }

    /// `source` has the class of `array`, unless both are primitive.
    pub fn store(&mut self, array: &Array, subscripts: &[Value], source: &Array) -> Flow<Array> {
        if let Some(updated) = self.fill_through_mask(array, subscripts, source)? {
            return Ok(updated);
        }
        let target = self.target(array, subscripts, &source.extents)?;
        self.require_fit(&target, source)?;
        let (array, source) = self.with_common_element(array, source)?;
        if self.draft.rehearsal.is_some() {
            let checked = &mut |this: &mut Self, inside| {
                if inside { Ok(Vec::new()) } else { this.grown_extents(&array, &target).map(|_| Vec::new()) }
            };
            return self.tentatively(|this| this.branch(target.inside, checked)).map(|_| array.clone());
        }
        if let Some(updated) = self.store_spelled_out(&array, &target, &source) {
            return Ok(updated);
        }
        let counts: Vec<ValueId> = target.selections.iter().map(|selection| selection.count).collect();
        if self.is_true(target.inside)
            && target.selections.iter().all(Selection::is_all)
            && self.is_scalar(&source.extents)
        {
            return self.filled(&source, &array.extents);
        }
        let source = self.loadable(&source);
        let (grown, view) = self.make_room(&array, &target)?;
        let independent =
            array.element.is_primitive() && target.selections.iter().all(|selection| selection.distinct);
        let buffer = self.buffer(&grown);
        let stored = self.repeat_over(&counts, vec![buffer], independent, &mut |this, at, buffer| {
            let value = this.source_element(&source, at, &counts);
            let subscripts = target
                .selections
                .iter()
                .zip(at)
                .map(|(selection, &place)| this.picked(selection, place))
                .collect();
            Ok(vec![this.ir.store(buffer[0], Position { subscripts, extents: view.clone() }, value)])
        })?;
        Ok(Array { data: Data::Buffer(stored[0]), ..grown })
    }

    /// The element of the right side for this place of the left. The right side may turn out to be a scalar.
    fn source_element(&mut self, source: &Array, at: &[ValueId], counts: &[ValueId]) -> ValueId {
        let long = |this: &Self, extents: &[ValueId]| {
            (0..extents.len()).filter(|&axis| this.whole(extents[axis]) != Some(1)).collect::<Vec<usize>>()
        };
        let (left, right) = (long(self, counts), long(self, &source.extents));
        if left.len() == right.len()
            && left.iter().zip(&right).all(|(&left, &right)| counts[left] == source.extents[right])
        {
            let mut subscripts = vec![self.ir.index(0); source.extents.len()];
            left.iter().zip(&right).for_each(|(&left, &right)| subscripts[right] = at[left]);
            return self.element(source, &subscripts, &source.extents);
        }
        if left.len() <= 1 {
            let (place, count) = (self.linear_position(at, counts), self.product(&source.extents));
            let place = self.stretch(place, count);
            return self.linear_element(source, place);
        }
        let is_scalar = self.all_equal(&source.extents, 1);
        let view: Vec<ValueId> = counts.iter().map(|&count| self.select(is_scalar, 1, count)).collect();
        let subscripts: Vec<ValueId> =
            at.iter().zip(&view).map(|(&place, &extent)| self.stretch(place, extent)).collect();
        self.element(source, &subscripts, &view)
    }

    /// An assignment at constant places of an array whose elements are held one by one.
    fn store_spelled_out(&mut self, array: &Array, target: &Target, source: &Array) -> Option<Array> {
        let is_inside = self.is_true(target.inside);
        let is_short = self.fixed_count(&array.extents).is_some_and(|count| count <= super::generate::FEW);
        let (true, Data::Elements(_) | Data::Scalar(_)) =
            (is_short && array.element.is_primitive(), &array.data)
        else {
            return None;
        };
        let mut values = self.spelled_out(array)?.to_vec();
        let mut extents = array.extents.clone();
        let counts: Vec<ValueId> = target.selections.iter().map(|selection| selection.count).collect();
        let count = self.fixed_count(&counts).filter(|&count| count <= super::generate::FEW)?;
        if !is_inside {
            let [only] = &target.selections[..] else { return None };
            let length = self.whole(only.reach).filter(|&length| {
                length > 0
                    && length as usize <= super::generate::FEW
                    && self.whole(extents[0]).is_some_and(|rows| rows <= 1)
                    && extents.len() == 2
            })?;
            values.resize(length as usize, self.ir.zero(IrType::Scalar(array.element.scalar())));
            extents = vec![self.ir.index(1), only.reach];
        }
        for place in 0..count as i64 {
            let mut rest = place;
            let mut at = Vec::new();
            for &count in &counts {
                let count = self.whole(count)?;
                at.push(self.ir.index(rest % count));
                rest /= count;
            }
            let subscripts: Vec<ValueId> = target
                .selections
                .iter()
                .zip(&at)
                .map(|(selection, &place)| self.picked(selection, place))
                .collect();
            let position = self.linear_position(&subscripts, &target.view);
            values[usize::try_from(self.whole(position)?).ok()?] = self.source_element(source, &at, &counts);
        }
        Some(Array { extents, data: Data::Elements(values.into()), ..array.clone() })
    }

    /// `a(mask) = scalar`, where the mask has the shape of the array, is element-wise.
    fn fill_through_mask(
        &mut self,
        array: &Array,
        subscripts: &[Value],
        source: &Array,
    ) -> Flow<Option<Array>> {
        let [Value::Array(mask)] = subscripts else { return Ok(None) };
        if mask.element != Element::LOGICAL
            || mask.extents != array.extents
            || !array.element.is_primitive()
            || !self.is_scalar(&source.extents)
        {
            return Ok(None);
        }
        self.merge_by_mask(array, mask, source).map(Some)
    }

    /// The elements of `source` where the mask is true, and of `array` elsewhere.
    pub fn merge_by_mask(&mut self, array: &Array, mask: &Array, source: &Array) -> Flow<Array> {
        let (array, source) = self.with_common_element(array, source)?;
        self.map_one(&[array, mask.clone(), source], &mut |this, items| {
            Ok(crate::values::Item {
                element: items[0].element.clone(),
                value: this.ir.select(items[1].value, items[2].value, items[0].value),
            })
        })
    }
}
