//! Assignment statements.

use fauve_ir::Name;
use fauve_syntax::ast::{Accessor, Expr, ExprKind};

use super::read::MOST_SUBSCRIPTS;
use super::{Change, Step, uses_end};
use crate::evaluator::{Evaluator, Flow};
use crate::flow::call_of;
use crate::types::Kind;
use crate::values::{List, Value};

/// The most values that a left side of unknown length can take from a function.
const MOST_OUTPUTS: i64 = 6;

/// A left side, with its subscripts evaluated.
#[derive(Clone)]
struct Target {
    /// `None` for `~`.
    variable: Option<Name>,
    steps: Vec<Step>,
}

fn is_deletion(target: &Expr, value: &Expr) -> bool {
    let is_null = matches!(&value.kind, ExprKind::Matrix(rows) if rows.is_empty())
        || matches!(&value.kind, ExprKind::Chars(text) if text.is_empty());
    is_null
        && matches!(&target.kind, ExprKind::Access { path, .. } if matches!(path.last(), Some(Accessor::Parens(_))))
}

/// Whether the target is in brackets of its own, where it may stand for several values.
fn may_be_list(target: &Expr, statement: fauve_source::Span) -> bool {
    target.span.start > statement.start
        && matches!(&target.kind, ExprKind::Access { path, .. } if !matches!(path.last(), Some(Accessor::Parens(_))))
}

impl<'a> Evaluator<'a> {
    pub fn run_assignment(
        &mut self,
        statement: fauve_source::Span,
        targets: &'a [Expr],
        value: &'a Expr,
        prints: bool,
    ) -> Flow<()> {
        match targets {
            [target] if let Some(("ceval", arguments)) = crate::builtins::coder_call(value) => {
                let result = self.call_c(arguments, Some(target)).and_then(|result| self.first(result))?;
                self.assign_single(statement, target, &Change::Set(result))?;
            }
            [target] if may_be_list(target, statement) => self.assign_to_list(target, value)?,
            [target @ Expr { kind: ExprKind::Access { base, .. }, .. }]
                if let Some(updated) = self.updated_under_mask(target, value)? =>
            {
                self.assign_single(statement, base, &Change::Set(updated))?
            }
            [target] => {
                let change = if is_deletion(target, value) {
                    Change::Delete
                } else {
                    let value = self.evaluate(value)?;
                    Change::Set(self.kept_small(value))
                };
                self.assign_single(statement, target, &change)?;
            }
            _ => {
                let mut places = Vec::new();
                for target in targets {
                    let place = self.evaluate_target(target)?;
                    places.extend(if may_be_list(target, statement) {
                        self.expand_fixed(place)?
                    } else {
                        vec![place]
                    });
                }
                let values = self.evaluate_list(value, places.len())?;
                for (place, value) in places.iter().zip(self.take(values, places.len())?) {
                    self.assign(place, &Change::Set(value))?;
                }
            }
        }
        for target in targets.iter().filter(|_| prints) {
            if let (Some(name), _) = root_and_path(target) {
                let value = self.read_variable(name)?;
                self.display(name, value)?;
            }
        }
        Ok(())
    }

    /// The last subscripts may come from a list of unknown length, as in `a(subscripts{:}) = x`.
    fn assign_single(
        &mut self,
        statement: fauve_source::Span,
        target: &'a Expr,
        change: &Change,
    ) -> Flow<()> {
        let (variable, path) = root_and_path(target);
        let [prefix @ .., last @ Accessor::Parens(subscripts)] = path else {
            let place = self.evaluate_target(target)?;
            self.locate(statement);
            return self.assign(&place, change);
        };
        variable.map_or(Ok(()), |name| self.require_unspoiled(name))?;
        let place = self.evaluate_place(variable, prefix)?;
        let indexed = if uses_end(last) { Some(self.existing(&place)?) } else { None };
        let subscripts = self.evaluate_arguments(subscripts, indexed.as_ref())?;
        self.locate(statement);
        let outcome = self.with_fixed(subscripts, MOST_SUBSCRIPTS, &mut |this, subscripts| {
            let mut place = place.clone();
            place.steps.push(Step::Parens(subscripts));
            this.assign(&place, change).map(|()| Vec::new())
        });
        outcome.map(drop)
    }

    fn evaluate_target(&mut self, target: &'a Expr) -> Flow<Target> {
        let (variable, path) = root_and_path(target);
        if let Some(name) = variable.filter(|_| !path.is_empty()) {
            self.require_unspoiled(name)?;
        }
        self.evaluate_place(variable, path)
    }

    fn evaluate_place(&mut self, variable: Option<&Name>, path: &'a [Accessor]) -> Flow<Target> {
        let mut place = Target { variable: variable.cloned(), steps: Vec::new() };
        for accessor in path {
            let indexed = if uses_end(accessor) { Some(self.existing(&place)?) } else { None };
            place.steps.push(self.evaluate_step(accessor, indexed.as_ref())?);
        }
        Ok(place)
    }

    pub fn evaluate_step(&mut self, accessor: &'a Accessor, indexed: Option<&Value>) -> Flow<Step> {
        let (Accessor::Parens(subscripts) | Accessor::Braces(subscripts)) = accessor else {
            return self.field_name(accessor).map(Step::Field);
        };
        let subscripts = match self.evaluate_arguments(subscripts, indexed)?.into_parts() {
            (head, Some(cell)) => {
                let count = self.whole(cell.extents[1]).unwrap_or(1);
                let expected = self.equal(cell.extents[1], count);
                let message = "fauve cannot take several subscripts here from a list whose length is not known. Write them out.";
                self.require(expected, "fauve:unsupported", message, &[])?;
                [head, self.leading(&cell, count as usize)?].concat()
            }
            (subscripts, None) => subscripts,
        };
        Ok(if matches!(accessor, Accessor::Parens(_)) {
            Step::Parens(subscripts)
        } else {
            Step::Braces(subscripts)
        })
    }

    /// What the place holds now, or nothing if it does not exist yet.
    fn existing(&mut self, place: &Target) -> Flow<Value> {
        let root = place.variable.as_ref().map_or(Value::Unset, |name| self.peek_within_bounds(name));
        place.steps.iter().try_fold(root, |value, step| {
            self.split_value(&value, |this, value| this.existing_part(&value, step))
        })
    }

    pub fn existing_part(&mut self, value: &Value, step: &Step) -> Flow<Value> {
        let present = match (step, value.kind()) {
            (_, Some(Kind::Object(_))) => self.ir.bool(true),
            (Step::Field(name), Some(Kind::Struct)) => {
                let (has_field, extents) = (self.has_field(value, name), self.shape(value));
                let single = self.all_equal(&extents, 1);
                self.and(has_field, single)
            }
            (Step::Parens(subscripts), Some(Kind::Struct | Kind::Cell))
            | (Step::Braces(subscripts), Some(Kind::Cell | Kind::String)) => {
                let inside = self.split_all(subscripts.clone(), &|_| true, &mut |this, subscripts| {
                    let extents = this.shape(value);
                    let (view, selections) = this.selections(&extents, &subscripts)?;
                    let each: Vec<_> = selections
                        .iter()
                        .zip(view)
                        .map(|(selection, extent)| this.is_inside(selection, extent))
                        .collect();
                    let inside = this.all(&each);
                    Ok(vec![this.logical(inside)])
                })?;
                self.flag(&inside[0])
            }
            _ => self.ir.bool(false),
        };
        let part = self.branch(present, &mut |this, present| {
            if !present {
                return Ok(vec![this.empty(crate::types::Element::DOUBLE).into()]);
            }
            let list = this.read_step(value, step)?;
            this.take(list, 1)
        });
        Ok(part?.swap_remove(0))
    }

    /// One step into a value of one kind.
    pub fn read_step(&mut self, value: &Value, step: &Step) -> Flow<List> {
        if let Value::Array(object) = value
            && let Some(list) = self.read_object_step(object, step)
        {
            return list;
        }
        match step {
            Step::Field(name) => self.read_field(value, name),
            Step::Parens(subscripts) => match value {
                Value::Closure(closure) => {
                    self.call_closure(closure, List::Fixed(subscripts.clone()), 1).map(List::Fixed)
                }
                _ => self.index_parens(value, subscripts.clone()).map(List::from),
            },
            Step::Braces(_) if !matches!(value.kind(), Some(Kind::Cell | Kind::String)) => Err(self.fail(
                "MATLAB:cellRefFromNonCell",
                "Brace indexing is not supported for variables of this type.",
            )),
            Step::Braces(subscripts) => {
                let part = self.index_parens(value, subscripts.clone())?;
                self.list_of(&part)
            }
        }
    }

    fn assign(&mut self, target: &Target, change: &Change) -> Flow<()> {
        let Some(name) = &target.variable else { return Ok(()) };
        if target.steps.is_empty() {
            self.clean_up(name)?;
        }
        let old = if target.steps.is_empty() { Value::Unset } else { self.peek_within_bounds(name) };
        let places = self.places_of(name);
        self.draft.cannot_grow =
            self.frame().parallel.as_ref().is_some_and(|region| region.outputs.contains(name));
        let new = match places.is_empty() {
            true => self.update(&old, &target.steps, change),
            false => self.update_held(&old, &target.steps, change, |this| {
                places.iter().for_each(|place| this.vacate_place(place))
            }),
        };
        self.draft.cannot_grow = false;
        let new = new?;
        self.check_declared(name, &new)?;
        self.write_variable(name, new);
        Ok(())
    }

    /// The positions, as a vector, that a target such as `c{1:n}` or `s.f` stands for; `None` for just one.
    fn positions(&mut self, place: &Target) -> Flow<Option<(usize, Value)>> {
        let last = place.steps.len() - 1;
        let (varying, subscripts) = match &place.steps[..] {
            [.., Step::Braces(subscripts)] => (last, subscripts.clone()),
            [.., Step::Parens(subscripts), Step::Field(_)] => (last - 1, subscripts.clone()),
            _ => (last, vec![self.text(":")]),
        };
        let is_colon =
            |this: &Self, subscript: &Value| this.constant_text(subscript).is_some_and(|text| text == ":");
        let is_list = |this: &Self, subscript: &Value| {
            is_colon(this, subscript)
                || !matches!(subscript, Value::Array(array) if this.is_scalar(&array.extents))
        };
        // Among several subscripts, one such as `find(m, 1)` is meant as a number.
        let is_found = |this: &Self, subscript: &Value| {
            subscripts.len() > 1
                && matches!(subscript, Value::Array(array) if array.element == crate::types::Element::DOUBLE
                    && this.is_small(&array.extents) && this.fixed_count(&array.extents).is_none())
        };
        if !subscripts.iter().any(|subscript| is_list(self, subscript) && !is_found(self, subscript)) {
            return Ok(None);
        }
        if let [only] = &subscripts[..]
            && !is_colon(self, only)
            && only.kind() != Some(crate::types::Element::LOGICAL.kind())
        {
            return Ok(Some((varying, only.clone())));
        }
        let container = self
            .existing(&Target { variable: place.variable.clone(), steps: place.steps[..varying].to_vec() })?;
        if matches!(place.steps[varying], Step::Field(_))
            && matches!(container, Value::Unset | Value::Record(_))
        {
            return Ok(None);
        }
        let positions = self.split_value(&container, |this, container| {
            let extents = this.shape(&container);
            let count = this.product(&extents);
            let (one, count) = (this.number(1.0), this.double(count));
            let numbers = this.colon(&[one, count])?.reshaped(extents);
            this.index_parens(&numbers.into(), subscripts.clone())
        })?;
        Ok(Some((varying, positions)))
    }

    /// The place for one of the positions.
    fn at_position(place: &Target, varying: usize, position: Value) -> Target {
        let mut steps = place.steps.clone();
        match steps[varying] {
            Step::Braces(_) => steps[varying] = Step::Braces(vec![position]),
            Step::Parens(_) => steps[varying] = Step::Parens(vec![position]),
            Step::Field(_) => steps.insert(varying, Step::Parens(vec![position])),
        }
        Target { steps, ..place.clone() }
    }

    fn expand(
        &mut self,
        place: &Target,
        (varying, positions): &(usize, Value),
        count: i64,
    ) -> Flow<Vec<Target>> {
        (1..=count)
            .map(|number| {
                let number = self.number(number as f64);
                Ok(Self::at_position(place, *varying, self.index_parens(positions, vec![number])?))
            })
            .collect()
    }

    fn expand_fixed(&mut self, place: Target) -> Flow<Vec<Target>> {
        let Some(positions) = self.positions(&place)? else { return Ok(vec![place]) };
        let extents = self.shape(&positions.1);
        match self.fixed_count(&extents) {
            Some(0) if matches!(place.steps[positions.0], Step::Field(_)) => Ok(vec![place]),
            Some(count) => self.expand(&place, &positions, count as i64),
            None => {
                // A field of what is still empty makes it a single struct.
                let (count, is_field) =
                    (self.product(&extents), matches!(place.steps[positions.0], Step::Field(_)));
                let single = if is_field { self.at_most(count, 1) } else { self.equal(count, 1) };
                let message = "fauve compiled this as one of several outputs, but it stands for {} values. Assign it in a statement of its own.";
                self.require(single, "fauve:unsupported", message, &[count]).map(|()| vec![place])
            }
        }
    }

    /// `[c{1:n}] = f(x)` or `[s.f] = c{:}`
    fn assign_to_list(&mut self, target: &'a Expr, value: &'a Expr) -> Flow<()> {
        let place = self.evaluate_target(target)?;
        let Some(positions) = self.positions(&place)? else {
            let value = self.evaluate(value)?;
            return self.assign(&place, &Change::Set(value));
        };
        let extents = self.shape(&positions.1);
        let count = self.product(&extents);
        let (least, most) = self.ir.bounds(count);
        let is_call = call_of(value).is_some_and(|(name, _)| name != "deal");
        if (least != most || most > MOST_OUTPUTS) && !is_call {
            return self.distribute(&place, &positions, count, value);
        }
        let most = if least == most { most } else { most.min(MOST_OUTPUTS) };
        let few = self.at_most(count, most);
        self.require(
            few,
            "fauve:unsupported",
            &format!("fauve cannot take more than {most} outputs into a list whose length is not known."),
            &[],
        )?;
        let outcome = self.for_each_number(count, least.clamp(0, most), most, &mut |this, count| {
            let values = this.evaluate_list(value, count as usize)?;
            // A function that is asked for nothing may still give one value.
            let (places, values) = match values {
                List::Fixed(values) if count == 0 => {
                    let first = this.number(1.0);
                    (vec![Self::at_position(&place, positions.0, first)], values)
                }
                values => (this.expand(&place, &positions, count)?, this.take(values, count as usize)?),
            };
            for (place, value) in places.iter().zip(values) {
                let (present, value) = this.presence(&value);
                this.branch(present, &mut |this, present| {
                    if present {
                        this.assign(place, &Change::Set(value.clone())).map(|()| Vec::new())
                    } else {
                        Ok(Vec::new())
                    }
                })?;
            }
            Ok(Vec::new())
        });
        outcome.map(drop)
    }

    /// Hands the values of a comma list, or of `deal`, to as many places in a loop.
    fn distribute(
        &mut self,
        place: &Target,
        (varying, positions): &(usize, Value),
        count: fauve_ir::ValueId,
        value: &'a Expr,
    ) -> Flow<()> {
        let dealt = call_of(value).map(|(_, arguments)| arguments);
        let values = match dealt {
            Some(arguments) => self.evaluate_items(arguments)?,
            None => self.evaluate_list(value, 1)?,
        };
        let values = self.cell_of(values);
        let extents = self.shape(&values);
        let given = self.product(&extents);
        let (enough, repeats) = (
            self.at_most(count, given),
            if dealt.is_some() { self.equal(given, 1) } else { self.ir.bool(false) },
        );
        let enough = self.or(enough, repeats);
        self.require(
            enough,
            "MATLAB:needMoreRhsOutputs",
            "Insufficient number of outputs from right hand side of equal sign to satisfy assignment.",
            &[],
        )?;
        self.repeat_assigning(count, place.variable.iter().cloned().collect(), &mut |this, number| {
            let source = this.select(repeats, 0, number);
            let [source, number] = [source, number].map(|index| {
                let position = this.add(index, 1);
                this.double(position)
            });
            let (value, position) = (
                this.read_step(&values, &Step::Braces(vec![source]))?,
                this.index_parens(positions, vec![number])?,
            );
            let value = this.first(value)?;
            this.assign(&Self::at_position(place, *varying, position), &Change::Set(value))
        })
    }
}

fn root_and_path(target: &Expr) -> (Option<&Name>, &[Accessor]) {
    match &target.kind {
        ExprKind::Name(name) => (Some(name), &[]),
        ExprKind::Access { base, path } => (root_and_path(base).0, path),
        _ => (None, &[]),
    }
}
