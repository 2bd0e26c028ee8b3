//! Calls of functions and of the runtime's services.

use fauve_ir::{Argument, FunctionId, Operand, Origin, Passing, Scalar, Service, Type, ValueId};
use rustc_hash::FxHashMap;

use super::Printer;
use crate::c::{Expr, Stmt, Var};
use crate::function::returns_result;
use crate::types;

impl Printer<'_> {
    pub(super) fn call(
        &mut self,
        callee: FunctionId,
        arguments: &[ValueId],
        results: &[ValueId],
        origin: Option<&Origin>,
    ) {
        let host = self.host();
        let summary = &host.unit.calls.summaries[callee];
        let is_recursive = host.unit.calls.is_recursive(host.id, callee);
        if is_recursive {
            self.require_success(Expr::call("fv_enter", [self.context.into()]), origin);
        }
        let mut list: Vec<Expr> = summary.needs_context.then(|| self.context.into()).into_iter().collect();
        for (&argument, passing) in arguments.iter().zip(&host.unit.module.functions[callee].passing) {
            list.push(match passing {
                Passing::Consumed => self.take(argument),
                Passing::Borrowed => self.value(argument),
                Passing::Viewed => self.elements(argument),
            });
        }
        let name = &host.unit.function_names[callee];
        let call = |list| match Expr::call(name, list) {
            call if is_recursive => Expr::call("fv_left", [call]),
            call => call,
        };
        self.invoke(list, results, &summary.stack.results, summary.can_fail, origin, call);
    }

    pub fn service(&mut self, service: &Service, results: &[ValueId], origin: Option<&Origin>) {
        if let Some(name) = service.external_name() {
            return self.external(name, service, results);
        }
        let mut list = vec![self.context.into()];
        for argument in &service.arguments {
            match argument {
                // C does not add `const` at two levels by itself.
                Argument::Plain(value) if self.function.type_of(*value) == Type::Buffer(Scalar::Box) => {
                    list.push(self.value(*value).cast("const fv_value *const *"));
                }
                Argument::Plain(value) => list.push(self.value(*value)),
                Argument::Consumed(value) => list.push(self.take(*value)),
                Argument::Values(operands) if operands.is_empty() => {
                    list.extend([Expr::atom(0), Expr::atom("NULL")])
                }
                Argument::Values(operands) => {
                    let values = operands.iter().map(|operand| match operand {
                        Operand::View(view) => self.view(view),
                        Operand::Boxed(value) => self.value(*value),
                    });
                    list.push(Expr::call("FV_VALUES", values));
                }
            }
        }
        self.invoke(list, results, &FxHashMap::default(), service.can_fail, origin, |list| {
            Expr::call(format!("fv_{}", service.name), list)
        });
    }

    pub(super) fn external_call(&mut self, name: &str, service: &Service) -> Expr {
        let argument = |argument: &Argument| match *argument {
            Argument::Plain(value) if !self.function.type_of(value).is_buffer() => self.value(value),
            // The function's own prototype says what the elements are, and whether they are constant.
            Argument::Plain(buffer) | Argument::Consumed(buffer) => self.elements(buffer).cast("void *"),
            Argument::Values(_) => unreachable!("an external function takes no boxes"),
        };
        Expr::call(name, service.arguments.iter().map(argument))
    }

    fn external(&mut self, name: &str, service: &Service, results: &[ValueId]) {
        let (call, changed) = (self.external_call(name, service), service.changed());
        match results.get(changed.len()).filter(|&&result| self.is_wanted(result)) {
            Some(&result) => self.define(result, call),
            None => self.push(Stmt::Expr(call)),
        }
        self.transfer(&changed, results);
    }

    /// An argument whose reference the callee takes over, even if it then fails.
    pub fn take(&mut self, value: ValueId) -> Expr {
        let Some(variable) = self.give_up(value) else { return self.value(value) };
        if !self.is_hot(value) {
            return Expr::call("fv_take", [Expr::from(variable).prefix("&")]);
        }
        let moved = self.stand_in(value, "old");
        self.push(Stmt::Assign(moved.into(), variable.into()));
        self.clear(variable);
        moved.into()
    }

    /// Prints the call that `call` makes of `arguments` and the places for any results that it does not return.
    /// `arrays` are the lengths of the results that the callee writes into plain arrays.
    fn invoke(
        &mut self,
        mut arguments: Vec<Expr>,
        results: &[ValueId],
        arrays: &FxHashMap<usize, usize>,
        can_fail: bool,
        origin: Option<&Origin>,
        call: impl FnOnce(Vec<Expr>) -> Expr,
    ) {
        if arrays.is_empty() && returns_result(can_fail, results.len()) {
            return match self.is_wanted(results[0]) {
                true => self.define(results[0], call(arguments)),
                false => self.push(Stmt::Expr(call(arguments))),
            };
        }
        let (mut receivers, mut for_heap) = (Vec::new(), Vec::new());
        for (position, &result) in results.iter().enumerate() {
            if let Some(&length) = arrays.get(&position) {
                let array = self.array_for(result, length);
                arguments.push(array.into());
                for_heap.extend((!self.is_array(result)).then_some((result, array, length)));
            } else if self.is_wanted(result) {
                let variable = self.vacate(result);
                let receiver = if self.is_hot(result) { self.stand_in(result, "new") } else { variable };
                arguments.push(Expr::from(receiver).prefix("&"));
                receivers.push((result, receiver, variable));
            } else {
                let ty = types::value_type(self.function.type_of(result));
                arguments.push(Expr::call("FV_IGNORE", [Expr::Atom(ty)]));
            }
        }
        match can_fail {
            true => self.require_success(call(arguments), origin),
            false => self.push(Stmt::Expr(call(arguments))),
        }
        for (result, receiver, variable) in receivers {
            self.copy(receiver, variable);
            self.hold(result);
        }
        for (result, array, length) in for_heap {
            self.allocate_on_heap(Expr::atom(length), false, result, origin);
            let buffer = self.variable(result);
            self.copy_elements(array.into(), buffer);
        }
    }

    fn is_wanted(&self, result: ValueId) -> bool {
        self.plan.folding.is_needed(result) || self.function.type_of(result).is_counted()
    }

    /// The array for a callee to fill: the result's own if it has one.
    fn array_for(&mut self, result: ValueId, length: usize) -> Var {
        let mut array = self.variable(result);
        if !self.is_array(result) {
            array = self.stand_in(result, "new");
            let info = &mut self.variables[array];
            (info.ty, info.length) =
                (types::scalar_type(self.function.scalar_of(result)).into(), Some(length));
        }
        self.push(Stmt::Fill(array, Vec::new()));
        array
    }

    /// Taking the address of such a value's variable would slow the loops that use it.
    fn is_hot(&self, value: ValueId) -> bool {
        self.plan.homes.hot.contains(&self.plan.homes.leader[&value])
    }

    fn stand_in(&mut self, value: ValueId, prefix: &str) -> Var {
        let variable = self.variable(value);
        let hint = format!("{prefix}_{}", self.variables[variable].hint);
        self.new_variable(&hint, self.function.type_of(value))
    }
}
