//! The entry point of a function that an interpreter calls.
//!
//! Unlike a caller in C, that may leave out inputs and outputs. A function that can tell is compiled once for each
//! count, and takes the counts as two further inputs. An output that was not assigned leaves as an unset box.

mod boxes;

use std::ops::RangeInclusive;

use fauve_ir::{MAX_ELEMENTS, Name, Port, Scalar, Type as IrType, ValueId};
use fauve_spec::{Length, ValueType};

use crate::Host;

use crate::calls::ends_with;
use crate::catalog::CodeId;
use crate::entry::{exported, port};
use crate::evaluator::{Evaluator, Flow};
use crate::types::{Element, Type};
use crate::values::{List, Value};

/// The ports that follow the inputs, where they matter.
const INPUT_COUNT: &str = "nargin";
const OUTPUT_COUNT: &str = "nargout";

/// How many outputs `varargout` may give.
const MOST_FURTHER_OUTPUTS: usize = 4;

/// The inputs, of which some are still in their boxes.
struct Arrivals {
    values: Vec<Value>,
    boxed: Vec<(usize, ValueType)>,
}

impl Evaluator<'_> {
    pub fn serve(
        &mut self,
        code: CodeId,
        types: &[ValueType],
        host: Host,
        inputs: &mut Vec<Port>,
        outputs: &mut Vec<Port>,
    ) -> Flow<Vec<ValueId>> {
        let mut boxed = Vec::new();
        let values = self.typed_arguments(code, types, |this, position, name, ty| {
            if ty.is_dense() {
                let value = this.take_input(name, ty, inputs)?;
                return Ok(if host == Host::Toolbox { this.adopt(value, ty) } else { value });
            }
            boxed.push((position, ty.clone()));
            inputs.push(port(name, &Type::Any));
            Ok(this.parameter(&Type::Any))
        })?;
        let (given, arrivals) = (values.len(), Arrivals { values, boxed });

        let syntax = self.catalog.function(code).syntax;
        let has_varargout = ends_with(&syntax.outputs, "varargout");
        let named = syntax.outputs.len() - usize::from(has_varargout);
        let usual = named.max(usize::from(has_varargout));
        let most = if has_varargout && host == Host::Matlab { named + MOST_FURTHER_OUTPUTS } else { usual };
        let counts_inputs = given == types.len()
            && (!syntax.arguments.is_empty()
                || self.reads_any(code, &["nargin", "narginchk", "exist", "varargin"]));
        let counts_outputs = host == Host::Matlab
            && (has_varargout || self.reads_any(code, &["nargout", "nargoutchk", "isargout"]));
        let nargin = self.count_port(INPUT_COUNT, counts_inputs.then_some(0..=given), given, inputs);
        let nargout = self.count_port(OUTPUT_COUNT, counts_outputs.then_some(0..=most), usual, inputs);

        let is_only = !counts_inputs && !counts_outputs;
        let results = self.for_each_count(nargin, given, &mut |this, nargin| {
            this.for_each_count(nargout, usual, &mut |this, nargout| {
                let mut results = this.call_with(code, &arrivals, nargin, nargout, is_only)?;
                results.resize(most, Value::Unset);
                Ok(results)
            })
        });
        let name = |position: usize| match position < named {
            true => syntax.outputs[position].name.clone(),
            false => Name::from(format!("varargout{{{}}}", position - named + 1)),
        };
        // A function that always fails still has outputs that a caller may ask for.
        let Ok(results) = results else {
            outputs.extend((0..most).map(|position| port(&name(position), &Type::Any)));
            let null = self.ir.zero(IrType::BOX);
            return Ok(vec![null; most]);
        };
        let each = results.iter().enumerate();
        Ok(each.flat_map(|(position, value)| self.hand_over(&name(position), value, host, outputs)).collect())
    }

    /// An array of the toolbox may be on the device, and its type tells which of its extents are 0 or 1.
    fn adopt(&mut self, value: Value, ty: &ValueType) -> Value {
        let Value::Array(array) = &value else { return value };
        if self.is_small(&array.extents) {
            return value;
        }
        for (&extent, length) in array.extents.iter().zip(ty.input_shape()) {
            if length == Length::Any {
                self.declare_bounds(extent, 2, MAX_ELEMENTS);
            }
        }
        self.through_device("force", array, Vec::new()).into()
    }

    fn reads_any(&mut self, code: CodeId, names: &[&str]) -> bool {
        let function = self.catalog.function(code);
        let summary = self.catalog.summarize(&function.syntax.body, function.unit);
        names.iter().any(|&name| summary.reads.contains(name))
    }

    /// A new input if the count varies within a range, and otherwise the usual count.
    fn count_port(
        &mut self,
        name: &str,
        range: Option<RangeInclusive<usize>>,
        usual: usize,
        ports: &mut Vec<Port>,
    ) -> (ValueId, usize) {
        let Some(range) = range else { return (self.ir.index(usual as i64), usual) };
        let element = Element::real(fauve_ir::Class::Int32);
        ports.push(port(&name.into(), &Type::scalar(element)));
        let count = self.ir.param(IrType::Scalar(Scalar::I32));
        (self.ir.convert(count, Scalar::Index), *range.end())
    }

    /// Errors are reported for the usual count. For the others they are raised if a call meets them.
    fn for_each_count(
        &mut self,
        (count, most): (ValueId, usize),
        usual: usize,
        then: &mut dyn FnMut(&mut Self, usize) -> Flow<Vec<Value>>,
    ) -> Flow<Vec<Value>> {
        let (is_usual, is_conditional) = (self.equal(count, usual as i64), self.draft.is_conditional);
        self.branch(is_usual, &mut |this, is_usual| {
            if is_usual {
                this.draft.is_conditional = is_conditional;
                return then(this, usual);
            }
            let last = if usual == most { most as i64 - 1 } else { most as i64 };
            this.tentatively(|this| {
                this.for_each_number(count, 0, last, &mut |this, count| then(this, count as usize))
            })
        })
    }

    fn call_with(
        &mut self,
        code: CodeId,
        arrivals: &Arrivals,
        nargin: usize,
        nargout: usize,
        is_only: bool,
    ) -> Flow<Vec<Value>> {
        let mut arguments = arrivals.values[..nargin].to_vec();
        for (position, ty) in arrivals.boxed.iter().filter(|(position, _)| *position < nargin) {
            arguments[*position] = self.unpack(&arguments[*position], ty)?;
        }
        self.with_invocation(code, Vec::new(), List::Fixed(arguments), nargout, &mut |this, invocation| {
            if is_only { this.run_inline(&invocation, None) } else { this.call_specialized(invocation) }
        })
    }

    fn hand_over(&mut self, name: &Name, value: &Value, host: Host, ports: &mut Vec<Port>) -> Vec<ValueId> {
        let ty = exported(&self.type_of(value));
        let port = port(name, &ty);
        if host != Host::Toolbox && ty != Type::Any && port.class.format().is_none() {
            ports.push(port);
            return self.flatten(value, &ty);
        }
        ports.push(crate::entry::port(name, &Type::Any));
        let value = if host == Host::Toolbox { self.left_on_device(value, 0) } else { value.clone() };
        vec![self.wrap(&value)]
    }
}
