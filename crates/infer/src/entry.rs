//! The function that the outside calls.

use std::rc::Rc;

use fauve_ir::{Class, Entry, Name, Port, Type as IrType, ValueId};
use fauve_source::Diagnostic;
use fauve_spec::{Length, ValueType};
use fauve_syntax::ast::Identifier;

use crate::builtins::Call;
use crate::calls::{Header, Invocation};
use crate::catalog::{CodeId, Scope, Unit};
use crate::evaluator::{Evaluator, Flow};
use crate::frame::Frame;
use crate::types::{ArrayType, Complexity, Element, Extent, Type};
use crate::values::{List, Value};
use crate::{Arguments, RunArgument};

pub fn input_type(argument: &ValueType) -> Type {
    let complexity = if argument.complex { Complexity::Maybe } else { Complexity::Real };
    let extent = |length| match length {
        Length::Exactly(length @ 1..) => Extent::fixed(length),
        _ => Extent::CHOSEN,
    };
    let element = Element::Primitive(argument.class.unwrap_or(Class::Double), complexity);
    exported(&Type::array(element, argument.input_shape().into_iter().map(extent).collect()))
        .map_arrays(&mut |array| array.extents.iter_mut().for_each(|extent| extent.chosen = extent.most != 1))
}

/// The type in which a value is handed over: a scalar, a buffer with extents, or a box.
pub fn exported(ty: &Type) -> Type {
    match ty {
        Type::Array(array) if array.element.is_primitive() => {
            let extent =
                |extent: &Extent| if extent.is_fixed() && extent.most > 0 { *extent } else { Extent::FREE };
            let extents = array.extents.iter().map(extent).collect();
            Type::Array(Rc::new(ArrayType { extents, constant: None, ..(**array).clone() }))
        }
        _ => Type::Any,
    }
}

pub fn port(name: &Name, ty: &Type) -> Port {
    let (class, extents) = match ty {
        Type::Array(array) => (
            array.element.class(),
            array.extents.iter().map(|extent| extent.is_fixed().then_some(extent.most)).collect(),
        ),
        _ => (Class::Cell, Vec::new()),
    };
    Port { name: name.clone(), class, data: ty.parts().first().map_or(IrType::BOX, |part| part.ty), extents }
}

impl<'a> Evaluator<'a> {
    pub fn build_entry(&mut self) -> Result<Entry, Box<Diagnostic>> {
        let unit = self.catalog.open(&self.request.file)?;
        let code = self.catalog.main_function(unit);
        let given = match &self.request.arguments {
            Arguments::Run(arguments) => arguments.len(),
            Arguments::Export(types) | Arguments::Host(types, _) => types.len(),
        };
        let exchange = &self.request.exchange;
        let refusal = match (code, &unit.syntax.script) {
            (None, None) if unit.syntax.class.is_some() => Some("defines a class, and cannot be run"),
            (None, _) if given > 0 || exchange.inputs.is_some() || exchange.outputs.is_some() => {
                Some("is a script, and takes no arguments")
            }
            (None, _) if matches!(self.request.arguments, Arguments::Host(..)) => {
                Some("is a script, and only a function can be called from another language")
            }
            _ => None,
        };
        if let Some(refusal) = refusal {
            return Err(Box::new(Diagnostic::error(format!("{} {refusal}", unit.display))));
        }
        let header = code.map_or_else(|| Header::named(unit.name.clone()), |code| self.header(code));
        let function = self.specializations.reserve();
        let (mut inputs, mut outputs) = (Vec::new(), Vec::new());
        self.build_function(function, header, |this| {
            this.draft.frames.push(Frame::new(unit.name.clone(), Scope { unit, function: None }, None));
            this.start_workers();
            this.start_reached_variables();
            match (code, &this.request.arguments) {
                (None, _) if this.session.is_some() => this.run_entry(unit).map(|()| Vec::new()),
                (None, _) => this.run_main_script(unit).map(|()| Vec::new()),
                (Some(code), Arguments::Run(arguments)) => {
                    this.run_main_function(code, arguments).map(|()| Vec::new())
                }
                (Some(code), Arguments::Export(types)) => this.export(code, types, &mut inputs, &mut outputs),
                (Some(code), Arguments::Host(types, host)) => {
                    this.serve(code, types, *host, &mut inputs, &mut outputs)
                }
            }
        });
        let exported =
            self.request.specification.function(&unit.name).and_then(|function| function.export.as_deref());
        let name = exported.map_or(unit.name.clone(), Name::from);
        Ok(Entry { function, name, inputs, outputs, headers: self.headers.clone() })
    }

    fn run_main_script(&mut self, unit: &'a Unit) -> Flow<()> {
        self.run_body(unit.syntax.script.as_deref().unwrap_or_default(), &[])
    }

    fn run_main_function(&mut self, code: CodeId, arguments: &[RunArgument]) -> Flow<()> {
        self.locate(self.catalog.function(code).syntax.span);
        let mut values = arguments
            .iter()
            .map(|argument| self.command_line_argument(argument))
            .collect::<Flow<Vec<Value>>>()?;
        let (syntax, exchange) = (self.catalog.function(code).syntax, &self.request.exchange);
        if let Some(file) = &exchange.inputs {
            values
                .extend(self.stored_arguments(file, syntax.inputs.get(values.len()..).unwrap_or_default())?);
        }
        let Some(file) = &exchange.outputs else {
            let results = self.call_at_top(code, values, 0)?;
            return self.show_answers(results, true);
        };
        let names: Vec<Name> = syntax
            .outputs
            .iter()
            .map(|output| output.name.clone())
            .filter(|name| &**name != "varargout")
            .collect();
        let results = self.call_at_top(code, values, names.len())?;
        self.save_record(file, Value::Record(Rc::new(names.into_iter().zip(results).collect())))
    }

    /// Inputs may be missing only at the end.
    fn stored_arguments(&mut self, file: &str, inputs: &[Identifier]) -> Flow<Vec<Value>> {
        let arguments = vec![self.text(file), self.text("-mat")];
        let Value::Record(variables) =
            self.load(&Call { name: "load", arguments, rest: None, nargout: 1 })?.swap_remove(0)
        else {
            return Err(self.fail("MATLAB:load:notBinaryFile", &format!("'{file}' is no MAT file.")));
        };
        let find = |input: &Identifier| {
            variables.iter().find(|(name, _)| *name == input.name).map(|found| found.1.clone())
        };
        let count = inputs
            .iter()
            .rposition(|input| find(input).is_some())
            .map_or(inputs.len().min(1), |last| last + 1);
        let require = |input: &Identifier| {
            find(input).ok_or_else(|| {
                self.fail("MATLAB:minrhs", &format!("'{file}' has no variable '{}'.", input.name))
            })
        };
        inputs[..count].iter().map(require).collect()
    }

    fn command_line_argument(&mut self, argument: &RunArgument) -> Flow<Value> {
        match argument {
            RunArgument::Number(position) => Ok(self.command_line_number(*position)),
            RunArgument::Expression(text) => match self.catalog.parse_expression(text, self.frame().unit) {
                Ok(expression) => self.evaluate(expression),
                Err(problem) => {
                    self.report(Diagnostic::error(format!(
                        "the argument `{text}` is no MATLAB expression: {problem}"
                    )));
                    Ok(Value::Unset)
                }
            },
        }
    }

    /// The entry point is the MATLAB function itself, so its frame has no caller.
    fn call_at_top(&mut self, code: CodeId, arguments: Vec<Value>, nargout: usize) -> Flow<Vec<Value>> {
        self.with_invocation(
            code,
            Vec::new(),
            List::Fixed(arguments),
            nargout,
            &mut |this, invocation: Invocation| {
                let results = this.run_inline(&invocation, None)?;
                this.require_outputs(code, results, nargout)
            },
        )
    }

    /// The arguments of an entry point. `take` gives those that the specification does not make constants.
    pub fn typed_arguments(
        &mut self,
        code: CodeId,
        types: &[ValueType],
        mut take: impl FnMut(&mut Self, usize, &Name, &ValueType) -> Flow<Value>,
    ) -> Flow<Vec<Value>> {
        let (function, specification) = (self.catalog.function(code), &self.request.specification);
        self.locate(function.syntax.span);
        let (mut arguments, mut types) = (Vec::new(), types.iter());
        loop {
            let declared = function.syntax.inputs.get(arguments.len()).map(|input| input.name.clone());
            let name = declared
                .filter(|name| !matches!(&**name, "~" | "varargin"))
                .unwrap_or(format!("input{}", arguments.len() + 1).into());
            if specification.is_constant(&function.name(), &name) {
                // The function assigns it before anything else.
                arguments.push(self.empty(Element::DOUBLE).into());
            } else if let Some(ty) = types.next() {
                arguments.push(take(self, arguments.len(), &name, ty)?);
            } else {
                return Ok(arguments);
            }
        }
    }

    fn export(
        &mut self,
        code: CodeId,
        types: &[ValueType],
        inputs: &mut Vec<Port>,
        outputs: &mut Vec<Port>,
    ) -> Flow<Vec<ValueId>> {
        let function = self.catalog.function(code);
        let arguments =
            self.typed_arguments(code, types, |this, _, name, ty| this.take_input(name, ty, inputs))?;
        let names = function.syntax.outputs.iter().map(|output| &output.name);
        let names: Vec<&Name> = names.filter(|name| &***name != "varargout").collect();
        let results = self.call_at_top(code, arguments, names.len())?;
        Ok(names
            .into_iter()
            .zip(results)
            .flat_map(|(name, value)| self.give_output(name, &value, outputs))
            .collect())
    }

    pub fn take_input(&mut self, name: &Name, ty: &ValueType, ports: &mut Vec<Port>) -> Flow<Value> {
        if !ty.is_plain() {
            let what = format!("an input of type `{ty}` for a caller in C");
            return Err(self.unsupported(&what, "`--emit mex` and `--emit python` take it."));
        }
        let ty = &ty.with_real(self.request.specification.real.unwrap_or(Class::Double));
        if !ty.fields.is_empty() {
            let field = |(field, ty): &(String, ValueType)| {
                Ok((Name::from(&**field), self.take_input(&format!("{name}.{field}").into(), ty, ports)?))
            };
            return Ok(Value::Record(Rc::new(ty.fields.iter().map(field).collect::<Flow<_>>()?)));
        }
        if ty.complex && ty.class.and_then(Class::format).is_some() {
            return Err(
                self.unsupported("complex numbers in fixed point", "Pass the two parts as two inputs.")
            );
        }
        let held = input_type(ty);
        ports.push(port(name, &held));
        let value = self.parameter(&held);
        self.name_parts(&value, name);
        self.check_type(name, &value, ty).map(|()| value)
    }

    fn give_output(&mut self, name: &Name, value: &Value, ports: &mut Vec<Port>) -> Vec<ValueId> {
        match value {
            Value::Record(fields) if !fields.is_empty() => {
                let each = fields.iter().map(|(field, value)| (Name::from(format!("{name}.{field}")), value));
                each.flat_map(|(name, value)| self.give_output(&name, value, ports)).collect()
            }
            _ => {
                let ty = exported(&self.type_of(value));
                ports.push(port(name, &ty));
                self.flatten(value, &ty)
            }
        }
    }
}
