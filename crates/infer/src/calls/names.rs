//! Calling a function whose name is known only at run time. It must be one that the source spells out.

use fauve_ir::Name;

use crate::builtins::Outputs;
use crate::catalog::Definition;
use crate::evaluator::{Evaluator, Flow};
use crate::values::Value;

/// Most texts that name one of MATLAB's functions are options or labels, so only these are taken for calls.
const BUILT_IN_CHOICES: [&str; 27] = [
    "sin", "cos", "tan", "atan", "sinh", "cosh", "tanh", "exp", "log", "sqrt", "abs", "sum", "prod", "mean",
    "median", "max", "min", "std", "var", "hamming", "hann", "hanning", "blackman", "bartlett", "rectwin",
    "ode23", "ode45",
];

impl Evaluator<'_> {
    /// The functions that a computed name may mean.
    pub fn function_choices(&mut self) -> Vec<Name> {
        let (scope, mut names) = (self.user_frame().scope(), self.facts.quoted_names());
        names.retain(|name| {
            BUILT_IN_CHOICES.contains(&&**name)
                || self.catalog.find_near(name, scope).is_some()
                || matches!(self.catalog.find_on_path(name, scope.unit), Some(Definition::Function(_)))
        });
        names
    }

    pub fn handle_by_name(&mut self, name: &Value) -> Flow<Value> {
        let choices = self.function_choices();
        let message = "fauve cannot call a function whose name is computed at run time, unless the source spells it out. Use a function handle.";
        let handle = self.by_name(name, &choices, &mut |this, name| match name {
            Some(name) => Ok(vec![this.handle_of_text(name)?]),
            None => Err(this.fail("fauve:unsupported", message)),
        });
        Ok(handle?.swap_remove(0))
    }

    /// Runs `then` with each of the choices that a text may be, and without one.
    pub fn by_name(
        &mut self,
        text: &Value,
        choices: &[Name],
        then: &mut dyn FnMut(&mut Self, Option<&Name>) -> Outputs,
    ) -> Outputs {
        let Some((first, rest)) = choices.split_first() else { return then(self, None) };
        let name = self.text(first);
        let is_first = self.same_text(text, &name);
        let pick = &mut |this: &mut Self, is_first| {
            if is_first { then(this, Some(first)) } else { this.by_name(text, rest, then) }
        };
        self.tentatively(|this| this.branch(is_first, pick))
    }
}
