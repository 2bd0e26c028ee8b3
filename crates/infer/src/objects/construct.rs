//! Making objects.

use fauve_ir::{Class, Name, ValueId};
use fauve_syntax::ast::{Expr, ExprKind};

use super::class_of;
use crate::builtins::Call;
use crate::calls::Invocation;
use crate::catalog::{ClassId, FunctionCode, Property, Scope};
use crate::evaluator::{Evaluator, Flow};
use crate::facts::Place;
use crate::flow::for_each_expression;
use crate::frame::Frame;
use crate::types::Element;
use crate::values::{Array, List, Value};

impl<'a> Evaluator<'a> {
    pub fn construct(&mut self, class: ClassId, arguments: List) -> Flow<Value> {
        let info = self.catalog.class(class);
        if info.is_enumeration() {
            return self.member_from(class, arguments);
        }
        self.warn_of_destructor(class);
        let object = self.with_defaults(class, None)?;
        self.run_constructor(class, object, arguments)
    }

    /// `__new__(class, {types}, values...)`: an object of a value class, whose properties have these types.
    pub fn new_typed(&mut self, call: &Call) -> Flow<Value> {
        let name = self.constant_text(&call.arguments[0]).unwrap_or_default();
        let (Some(base), Value::Tuple(types)) =
            (self.find_class(&name, self.frame().scope()), &call.arguments[1])
        else {
            return Err(self.undefined(&name));
        };
        let types: Vec<String> =
            types.items.iter().map(|ty| self.constant_text(ty).unwrap_or_default()).collect();
        let class = self.typed_variant(base, &types).ok_or_else(|| self.undefined(&types.join(", ")))?;
        let row = self.wrap_row(&call.arguments[2..]);
        Ok(self.scalar(Element::Object(class), row).into())
    }

    pub(super) fn typed_variant(&mut self, base: ClassId, types: &[String]) -> Option<ClassId> {
        let class = self.catalog.variant(base, types);
        for (property, ty) in self.catalog.class(class).properties.iter().zip(types) {
            let ty = self.described_type(ty)?;
            self.facts.write(&Place::Property(class, property.name().clone()), &ty);
        }
        Some(class)
    }

    /// Evaluates an expression of the class's file, which sees no variables.
    pub(super) fn in_class_scope<T>(&mut self, class: ClassId, run: impl FnOnce(&mut Self) -> T) -> T {
        let info = self.catalog.class(class);
        let frame =
            Frame::new(info.name.clone(), Scope { unit: info.unit, function: None }, self.ir.origin.clone());
        self.in_frame(frame, run)
    }

    pub(super) fn default_value(&mut self, property: &Property<'a>) -> Flow<Value> {
        let declaration = property.declaration;
        self.in_class_scope(property.owner, |this| {
            if let Some(default) = &declaration.default {
                let value = this.evaluate(default)?;
                return this.validate(declaration, value);
            }
            let class = declaration.class.as_ref().map_or("double", |class| &class.name);
            let extent = |extent: &Expr| {
                if let ExprKind::Number { value, .. } = extent.kind { value as i64 } else { 0 }
            };
            let extents: Vec<i64> =
                declaration.size.as_ref().map_or(vec![0, 0], |size| size.iter().map(extent).collect());
            let extents: Vec<ValueId> = extents.into_iter().map(|extent| this.ir.index(extent)).collect();
            let one = match (Class::primitive(class), class) {
                (Some(class), _) => {
                    let zero = this.ir.zero(fauve_ir::Type::Scalar(class.element()));
                    this.scalar(Element::real(class), zero).into()
                }
                (None, "string") => this.string(""),
                (None, "cell") => Value::cell_row(vec![this.empty(Element::DOUBLE).into()]),
                (None, "struct") => Value::Record(Default::default()),
                _ => return Ok(this.empty(Element::DOUBLE).into()),
            };
            let one = this.any_array(&one, "repmat")?;
            this.filled(&one, &extents).map(Value::from)
        })
    }

    /// An object whose properties have their default values.
    fn with_defaults(&mut self, class: ClassId, member: Option<usize>) -> Flow<Value> {
        let mut values = Vec::new();
        for property in &self.catalog.class(class).properties {
            let is_stored = !property.is_constant && !property.is_dependent;
            let value =
                if is_stored { self.default_value(property)? } else { self.empty(Element::DOUBLE).into() };
            let ty = self.type_of(&value);
            self.facts.write(&Place::Property(class, property.name().clone()), &ty);
            values.push(value);
        }
        values.extend(member.map(|member| self.number(member as f64 + 1.0)));
        let row = if self.has_identity(class) {
            let object = self.object_new();
            for (position, value) in values.iter().enumerate() {
                let (position, boxed) = (self.ir.index(position as i64), self.wrap(value));
                self.object_set(object, position, boxed);
            }
            object
        } else {
            self.wrap_row(&values)
        };
        Ok(self.scalar(Element::Object(class), row).into())
    }

    /// Runs the constructor of `class` on an object of it or of a subclass.
    fn run_constructor(&mut self, class: ClassId, object: Value, arguments: List) -> Flow<Value> {
        let info = self.catalog.class(class);
        if let Some(constructor) = self.catalog.own_method(class, &info.unit.name) {
            let captured = [object].into_iter().chain(self.names_passed_to(constructor.code)).collect();
            return Ok(self.call_code(constructor.code, captured, arguments, 1)?.swap_remove(0));
        }
        match (&info.parents[..], &arguments) {
            ([only], _) => self.run_constructor(*only, object, arguments),
            (_, List::Fixed(values)) if !values.is_empty() => {
                Err(self.fail("MATLAB:TooManyInputs", &format!("Too many input arguments to {}.", info.name)))
            }
            (parents, _) => parents.iter().try_fold(object, |object, &parent| {
                self.run_constructor(parent, object, List::Fixed(Vec::new()))
            }),
        }
    }

    /// In a constructor, gives the output its object, after the parents that the body does not construct itself.
    pub fn begin_constructor(&mut self, function: FunctionCode<'a>, invocation: &Invocation) -> Flow<()> {
        let (None, [object @ Value::Array(_), ..], [output, ..]) =
            (function.parent, &invocation.captured[..], &function.syntax.outputs[..])
        else {
            return Ok(());
        };
        let class = self.catalog.class_of_unit(function.unit).expect("only a constructor is given an object");
        let mut explicit: Vec<Name> = Vec::new();
        for_each_expression(&function.syntax.body, &mut |_, expression| {
            if let ExprKind::Super { name, parent } = &expression.kind
                && *name == output.name
            {
                explicit.push(parent.clone());
            }
        });
        let mut object = object.clone();
        for &parent in &self.catalog.class(class).parents {
            if !explicit.contains(&self.catalog.class(parent).name) {
                object = self.run_constructor(parent, object, List::Fixed(Vec::new()))?;
            }
        }
        self.write_variable(&output.name, object);
        Ok(())
    }

    /// `object@Parent(...)` or `method@Parent(...)`
    pub fn call_parent(
        &mut self,
        name: &Name,
        parent: &str,
        arguments: List,
        nargout: usize,
    ) -> Flow<Vec<Value>> {
        let is_constructing = self.frame().has_variable(name);
        match (self.find_class(parent, self.frame().scope()), is_constructing) {
            (Some(parent), true) => {
                let object = self.read_variable(name)?;
                let object = self.run_constructor(parent, object, arguments)?;
                self.write_variable(name, object.clone());
                Ok(if nargout == 0 { Vec::new() } else { vec![object] })
            }
            (None, true) => self.read_variable(name).map(|object| vec![object; nargout]),
            (class, false) => {
                let inherited =
                    class.and_then(|class| self.catalog.method(class, name)).map(|method| method.code);
                match inherited.or_else(|| self.catalog.library_function(format!("@handle/{name}.m").into()))
                {
                    Some(code) => self.call_function(code, arguments, nargout),
                    None => self.call_unoverloaded(name, arguments, nargout),
                }
            }
        }
    }

    pub fn member(&mut self, class: ClassId, position: usize) -> Flow<Value> {
        let info = self.catalog.class(class);
        let object = self.with_defaults(class, Some(position))?;
        if self.catalog.own_method(class, &info.unit.name).is_none() {
            return Ok(object);
        }
        let arguments = self.in_class_scope(class, |this| {
            this.evaluate_arguments(&info.syntax.enumeration[position].arguments, None)
        })?;
        self.run_constructor(class, object, arguments)
    }

    /// The names of an enumeration's members, and the numbers that they stand for.
    pub fn member_table(&mut self, class: ClassId) -> Flow<Vec<Value>> {
        let members = &self.catalog.class(class).syntax.enumeration;
        let names = members.iter().map(|member| self.text(&member.name.name)).collect();
        let number = |(position, member): (usize, &'a fauve_syntax::ast::EnumerationMember)| match &member
            .arguments[..]
        {
            [only] => self.in_class_scope(class, |this| this.evaluate(only)),
            _ => Ok(self.number(position as f64)),
        };
        let numbers = members.iter().enumerate().map(number).collect::<Flow<_>>()?;
        Ok(vec![Value::cell_row(names), Value::cell_row(numbers)])
    }

    /// `Colour('Red')` or `Colour(2)`
    fn member_from(&mut self, class: ClassId, arguments: List) -> Flow<Value> {
        let mut table = self.member_table(class)?;
        table.push(self.first(arguments)?);
        let position = self.call_library("__find_member__", table, 1)?.swap_remove(0);
        let position = self.dimension(&position)?;
        let last = self.catalog.class(class).syntax.enumeration.len() as i64 - 1;
        Ok(self
            .for_each_number(position, 0, last, &mut |this, position| {
                Ok(vec![this.member(class, position as usize)?])
            })?
            .swap_remove(0))
    }

    /// Gives a default object to each element that growth left without one.
    pub fn fill_object_gaps(&mut self, before: &Array, after: Array) -> Flow<Array> {
        let Some(class) = class_of(&after) else { return Ok(after) };
        let (old, new) = (self.product(&before.extents), self.product(&after.extents));
        let next = self.add(old, 1);
        let gapless = self.at_most(new, next);
        if self.is_true(gapless) || self.catalog.class(class).properties.is_empty() {
            return Ok(after);
        }
        let filled = self.branch(gapless, &mut |this, gapless| {
            if gapless {
                return Ok(vec![after.clone().into()]);
            }
            let array = this.map_one(std::slice::from_ref(&after), &mut |this, items| {
                let is_gap = this.is_null_box(items[0].value);
                let object = this.branch(is_gap, &mut |this, is_gap| match is_gap {
                    true if this.catalog.class(class).is_enumeration() => Ok(vec![this.member(class, 0)?]),
                    true => {
                        this.tentatively(|this| Ok(vec![this.construct(class, List::Fixed(Vec::new()))?]))
                    }
                    false => Ok(vec![this.value_of(items[0].clone())]),
                })?;
                this.as_item(&object[0])
            })?;
            Ok(vec![array.into()])
        })?;
        Ok(self.any_array(&filled[0], "subsasgn")?.reshaped(after.extents))
    }
}
