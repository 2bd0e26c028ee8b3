//! A chain on the right side: a variable that is indexed, or a function that is called.

use fauve_ir::Name;
use fauve_syntax::ast::{Accessor, Expr, ExprKind};

use super::Step;
use crate::catalog::{Definition, Scope};
use crate::evaluator::{Evaluator, Flow};
use crate::types::{Element, Kind};
use crate::values::{List, Value};

/// The most subscripts that a comma list of unknown length can give.
pub(super) const MOST_SUBSCRIPTS: usize = 4;

/// Calling one of these shows that the program expects complex numbers.
const COMPLEX_QUESTIONS: [&str; 4] = ["real", "imag", "isreal", "angle"];

/// Takes the arguments and the number of outputs.
type Caller<'c, E> = &'c mut dyn FnMut(&mut E, List, usize) -> Flow<Vec<Value>>;

impl<'a> Evaluator<'a> {
    pub fn evaluate_access(
        &mut self,
        whole: &'a Expr,
        base: &'a Expr,
        path: &'a [Accessor],
        nargout: usize,
    ) -> Flow<List> {
        let value = match &base.kind {
            ExprKind::Name(name) if self.frame().has_variable(name) => self.read_variable(name)?,
            ExprKind::Name(name) => return self.access_function(whole, name, path, nargout),
            ExprKind::Super { name, parent } => {
                return self.call_then_follow(whole, path, nargout, &mut |this, arguments, nargout| {
                    this.call_parent(name, parent, arguments, nargout)
                });
            }
            _ => self.evaluate(base)?,
        };
        self.follow(whole, &value, path, nargout)
    }

    /// The name, or the longest dotted name that it starts, is that of a function or a class.
    fn access_function(
        &mut self,
        whole: &'a Expr,
        first: &Name,
        path: &'a [Accessor],
        nargout: usize,
    ) -> Flow<List> {
        self.require_unspoiled(first)?;
        let scope = self.frame().scope();
        // An input that was left out still hides the function of its name.
        if !scope.unit.library && self.frame().is_input(first) {
            return Err(self.undefined(first));
        }
        let (mut name, mut rest) = (first.clone(), path);
        while let [Accessor::Field(field), tail @ ..] = rest {
            if let Some(Definition::Class(class)) =
                self.catalog.find_on_path(&name, scope.unit).or_else(|| self.catalog.find_in_library(&name))
            {
                return self.access_class(whole, class, field, tail, nargout);
            }
            if self.is_function(&name, scope)
                && !self.starts_package(&name, rest, scope)
                && !self.is_library_package(&name, scope)
            {
                break;
            }
            (name, rest) = (format!("{name}.{field}").into(), tail);
        }
        if let [Accessor::Parens(items), rest @ ..] = rest
            && self.gathers(&name, scope)
        {
            let arguments = self.evaluate_items(items)?;
            self.locate(whole.span);
            let wanted = if rest.is_empty() { nargout } else { 1 };
            let results =
                self.passing(items, |this| this.call_named(&name, scope, arguments.clone(), wanted))?;
            results.first().and_then(|made| self.note_template(&name, &arguments, made));
            return self.follow_list(whole, List::Fixed(results), rest, nargout);
        }
        self.call_then_follow(whole, rest, nargout, &mut |this, arguments, nargout| {
            if let (List::Fixed(values), false) = (&arguments, scope.unit.library)
                && let ([Value::Array(array)], true) = (&values[..], COMPLEX_QUESTIONS.contains(&&*name))
            {
                this.note_may_be_complex(array);
            }
            this.call_named(&name, scope, arguments, nargout)
        })
    }

    /// Whether the fields after a name make it the start of a function's, as in `gpuArray.zeros`.
    fn starts_package(&mut self, name: &str, path: &[Accessor], scope: Scope<'a>) -> bool {
        let [Accessor::Field(field), tail @ ..] = path else { return false };
        let longer: Name = format!("{name}.{field}").into();
        self.is_function(&longer, scope) || self.starts_package(&longer, tail, scope)
    }

    /// Calls with the arguments that `path` starts with, if any, and follows the rest from the result.
    pub fn call_then_follow(
        &mut self,
        whole: &'a Expr,
        path: &'a [Accessor],
        nargout: usize,
        call: Caller<'_, Self>,
    ) -> Flow<List> {
        let (written, rest) = match path {
            [Accessor::Parens(arguments), rest @ ..] => (&arguments[..], rest),
            _ => (&[][..], path),
        };
        let (arguments, wanted) =
            (self.evaluate_arguments(written, None)?, if rest.is_empty() { nargout } else { 1 });
        self.locate(whole.span);
        let results = List::Fixed(self.passing(written, |this| call(this, arguments, wanted))?);
        self.follow_list(whole, results, rest, nargout)
    }

    pub fn follow_list(
        &mut self,
        whole: &'a Expr,
        list: List,
        path: &'a [Accessor],
        nargout: usize,
    ) -> Flow<List> {
        if path.is_empty() {
            return Ok(list);
        }
        let single = match &list {
            List::Fixed(values) => self.ir.bool(values.len() == 1),
            List::Spread(cell) => self.equal(cell.extents[1], 1),
            List::Headed(..) => unreachable!("only arguments have a head"),
        };
        let message = "Intermediate indexing produced a comma-separated list, but must produce a single value to be indexed further.";
        self.require(single, "MATLAB:index:expected_one_output_from_intermediate_indexing", message, &[])?;
        let value = self.first(list)?;
        self.follow(whole, &value, path, nargout)
    }

    fn follow(&mut self, whole: &'a Expr, value: &Value, path: &'a [Accessor], nargout: usize) -> Flow<List> {
        let Some((accessor, rest)) = path.split_first() else { return Ok(value.clone().into()) };
        if self.kinds(value).iter().any(|kind| matches!(kind, Kind::Object(_))) {
            // An object may take several links at once, as in `object.method(x)`.
            return self.split_list(value, |this, value| match value {
                Value::Array(object) if matches!(object.element, Element::Object(_)) => {
                    this.access_object(whole, &object, path, nargout)
                }
                other => this.follow(whole, &other, path, nargout),
            });
        }
        let list = self.apply_accessor(whole, value, accessor, if rest.is_empty() { nargout } else { 1 })?;
        self.follow_list(whole, list, rest, nargout)
    }

    pub fn apply_accessor(
        &mut self,
        whole: &'a Expr,
        value: &Value,
        accessor: &'a Accessor,
        nargout: usize,
    ) -> Flow<List> {
        let (Accessor::Parens(subscripts) | Accessor::Braces(subscripts)) = accessor else {
            let name = self.field_name(accessor)?;
            return self.split_list(value, |this, value| this.read_field(&value, &name));
        };
        let subscripts = self.evaluate_arguments(subscripts, Some(value))?;
        self.locate(whole.span);
        self.split_list(value, |this, value| {
            if let (Value::Closure(closure), Accessor::Parens(_)) = (&value, accessor) {
                return this.call_closure(closure, subscripts.clone(), nargout).map(List::Fixed);
            }
            let is_braces = matches!(accessor, Accessor::Braces(_));
            if is_braces {
                this.require_contents(&value)?;
            }
            let part = this.with_fixed(subscripts.clone(), MOST_SUBSCRIPTS, &mut |this, subscripts| {
                Ok(vec![this.index_parens(&value, subscripts)?])
            })?;
            if is_braces { this.list_of(&part[0]) } else { Ok(List::Fixed(part)) }
        })
    }

    fn require_contents(&mut self, value: &Value) -> Flow<()> {
        let has_contents = self.ir.bool(matches!(value.kind(), Some(Kind::Cell | Kind::String)));
        let message = "Brace indexing is not supported for variables of this type.";
        self.require(has_contents, "MATLAB:cellRefFromNonCell", message, &[])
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
            Step::Braces(subscripts) => {
                self.require_contents(value)?;
                let part = self.index_parens(value, subscripts.clone())?;
                self.list_of(&part)
            }
        }
    }

    /// The name that a `.` gives, as a character row.
    pub fn field_name(&mut self, accessor: &'a Accessor) -> Flow<Value> {
        match accessor {
            Accessor::Field(name) => Ok(self.text(name)),
            Accessor::DynamicField(name) => {
                let name = self.evaluate(name)?;
                self.as_text(
                    &name,
                    "MATLAB:mustBeFieldName",
                    "Argument to dynamic structure reference must evaluate to a valid field name.",
                )
            }
            _ => unreachable!("this accessor is a field"),
        }
    }
}
