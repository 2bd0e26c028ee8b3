//! The `coder.*` calls of code that was written for MATLAB Coder.

use fauve_ir::{Argument, Effect, Op, Scalar, Service, Type as IrType};
use fauve_spec::{Length, Spanned, ValueType};
use fauve_syntax::ast::{Accessor, Expr, ExprKind};

use super::{Call, Outputs};
use crate::evaluator::{Evaluator, Flow};
use crate::types::Element;
use crate::values::{Array, Data, Item, List, Value};

/// The name and the arguments of `coder.name(arguments)`.
pub fn coder_call(expression: &Expr) -> Option<(&str, &[Expr])> {
    let ExprKind::Access { base, path } = &expression.kind else { return None };
    match (&base.kind, &path[..]) {
        (ExprKind::Name(package), [Accessor::Field(name), rest @ ..]) if &**package == "coder" => {
            match rest {
                [] => Some((name, &[])),
                [Accessor::Parens(arguments)] => Some((name, arguments)),
                _ => None,
            }
        }
        _ => None,
    }
}

impl<'a> Evaluator<'a> {
    /// `coder.varsize('a', 'b', bounds, varies)`
    pub fn varsize(&mut self, call: &Call) -> Outputs {
        let names: Vec<String> = call.arguments.iter().map_while(|name| self.constant_text(name)).collect();
        let bounds = match call.arguments.get(names.len()) {
            Some(Value::Array(bounds)) => self.constants(bounds),
            _ => None,
        };
        if let (Some(bounds), Some(origin)) = (bounds, self.ir.origin.clone()) {
            let length = |bound: &fauve_ir::Constant| {
                bound
                    .as_f64()
                    .filter(|most| most.is_finite())
                    .map_or(Length::Any, |most| Length::AtMost(most as i64))
            };
            let value =
                ValueType { shape: Some(bounds.iter().map(length).collect()), ..ValueType::default() };
            for name in names {
                self.frame_mut()
                    .bounded
                    .insert(name.into(), Spanned { value: value.clone(), span: origin.span });
            }
        }
        Ok(Vec::new())
    }

    /// The code is always C, which Coder calls `Rtw`.
    pub fn coder_target(&mut self, call: &Call) -> Value {
        match call.arguments.first().and_then(|asked| self.constant_text(asked)) {
            Some(asked) => self.truth(["rtw", "c"].contains(&&*asked.to_lowercase())),
            None => self.text("rtw"),
        }
    }

    pub fn include_header(&mut self, call: &Call) -> Outputs {
        let Some(header) = self.constant_text(&call.arguments[0]) else {
            return Err(self.unsupported("`coder.cinclude` of a computed name", "Write the name."));
        };
        let header = if header.starts_with(['<', '"']) { header } else { format!("\"{header}\"") };
        if !self.headers.contains(&header) {
            self.headers.push(header);
        }
        Ok(Vec::new())
    }

    /// `target = coder.ceval(name, arguments...)`. What the target holds already gives the type of the result.
    pub fn call_c(&mut self, arguments: &'a [Expr], target: Option<&'a Expr>) -> Flow<List> {
        let is_option =
            |argument: &&Expr| matches!(&argument.kind, ExprKind::Chars(text) if text.starts_with('-'));
        let mut arguments = arguments.iter().skip_while(is_option);
        let name = arguments.next().map(|name| self.evaluate(name)).transpose()?;
        let name = name.and_then(|name| self.constant_text(&name));
        let Some(name) =
            name.filter(|name| name.chars().all(|next| next.is_ascii_alphanumeric() || next == '_'))
        else {
            return Err(self.unsupported("this `coder.ceval`", "Its first argument must name a C function."));
        };
        let (mut passed, mut written) = (Vec::new(), Vec::new());
        for argument in arguments {
            let (mode, operand) = match coder_call(argument) {
                Some((mode @ ("ref" | "wref" | "rref"), [operand, ..])) => (mode, operand),
                _ => ("value", argument),
            };
            let value = self.evaluate(operand)?;
            let array = self.c_operand(&value)?;
            passed.push(match (mode, &operand.kind) {
                ("value", _) if self.is_scalar(&array.extents) => {
                    Argument::Plain(self.first_item(&array).value)
                }
                ("value" | "rref", _) => Argument::Plain(self.buffer(&array)),
                (_, ExprKind::Name(variable)) => {
                    let buffer = self.buffer(&array);
                    written.push((variable, array));
                    Argument::Consumed(buffer)
                }
                _ => {
                    return Err(
                        self.unsupported("`coder.ref` of a part of a variable", "Copy it to a variable.")
                    );
                }
            });
        }
        let result =
            target.map(|target| self.evaluate(target).and_then(|old| self.c_operand(&old))).transpose()?;
        if result.as_ref().is_some_and(|result| !self.is_scalar(&result.extents)) {
            return Err(self.unsupported("a C function that returns an array", "Pass it with `coder.wref`."));
        }
        let buffers = written.iter().map(|(_, array)| IrType::Buffer(array.element.scalar()));
        let types: Vec<IrType> =
            buffers.chain(result.iter().map(|old| IrType::Scalar(old.element.scalar()))).collect();
        let values =
            self.ir.push(Op::Service(Box::new(Service::external(&name, passed, Effect::Write))), &types);
        for ((variable, array), &buffer) in written.into_iter().zip(&values) {
            let mut array = Array { data: Data::Buffer(buffer), ..array };
            if self.is_scalar(&array.extents) {
                array.data = Data::Scalar(self.first_item(&array).value);
            }
            self.write_variable(variable, array.into());
        }
        let result = result
            .zip(values.last())
            .map(|(old, &value)| self.value_of(Item { element: old.element, value }));
        Ok(List::Fixed(result.into_iter().collect()))
    }

    /// Text goes to C as bytes.
    fn c_operand(&mut self, value: &Value) -> Flow<Array> {
        match value {
            Value::Array(array) if array.element.scalar() == Scalar::Char => {
                self.cast(array, &Element::real(fauve_ir::Class::Uint8))
            }
            Value::Array(array) if array.element.is_primitive() && !array.element.is_complex() => {
                Ok(array.clone())
            }
            _ => Err(self.unsupported("this operand of `coder.ceval`", "It takes real arrays of one class.")),
        }
    }
}
