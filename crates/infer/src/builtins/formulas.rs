//! Functions that a program gives as formulas: `inline` and `vectorize`.

use std::collections::BTreeSet;

use fauve_ir::Name;
use fauve_syntax::ast::{Expr, ExprKind};

use super::Call;
use crate::catalog::Code;
use crate::evaluator::{Evaluator, Flow};
use crate::flow::for_each_child;
use crate::values::Value;

/// The names in a formula that are not its variables.
const CONSTANTS: [&str; 8] = ["i", "j", "pi", "inf", "Inf", "nan", "NaN", "eps"];

/// The text of a function, with a variable for each number in it that is computed at run time.
pub struct Formula {
    pub text: String,
    pub numbers: Vec<(Name, Value)>,
}

impl Formula {
    pub fn constant(text: &str) -> Formula {
        Formula { text: text.into(), numbers: Vec::new() }
    }
}

fn collect_variables<'e>(expression: &'e Expr, variables: &mut BTreeSet<&'e str>) {
    let called = if let ExprKind::Access { base, .. } = &expression.kind { Some(&**base) } else { None };
    match &expression.kind {
        ExprKind::Name(name) if !CONSTANTS.contains(&&**name) => drop(variables.insert(name)),
        _ => for_each_child(expression, &mut |child| {
            if !called.is_some_and(|called: &Expr| std::ptr::eq(called, child)) {
                collect_variables(child, variables);
            }
        }),
    }
}

fn vectorized(formula: &str) -> String {
    let mut text = String::new();
    for character in formula.chars() {
        if "*/^".contains(character) && !text.ends_with('.') {
            text.push('.');
        }
        text.push(character);
    }
    text
}

impl Evaluator<'_> {
    /// A handle to a formula. Unless `inputs` are given, they are its variables in alphabetical order.
    pub fn formula_handle(&mut self, formula: Formula, inputs: &[String]) -> Flow<Value> {
        let mut variables: BTreeSet<&str> = BTreeSet::new();
        if let Ok(expression) = self.catalog.parse_expression(&formula.text, self.user_frame().unit) {
            collect_variables(expression, &mut variables);
        }
        variables.retain(|&variable| formula.numbers.iter().all(|(name, _)| **name != *variable));
        let inputs = match inputs {
            [] if variables.is_empty() => "x".to_string(),
            [] => Vec::from_iter(variables).join(","),
            _ => inputs.join(","),
        };
        self.lambda_of_text(Formula { text: format!("@({inputs}){}", formula.text), ..formula })
    }

    pub fn inline(&mut self, call: &Call) -> Flow<Value> {
        let mut arguments = call.arguments.clone();
        if let [handle @ Value::Closure(_)] = &arguments[..] {
            return Ok(handle.clone());
        }
        if let [_, count] = &arguments[..]
            && self.constant_text(count).is_none()
            && let Some(count) = self.constant_number(count).filter(|&count| count < 100.0)
        {
            let parameters = (1..=count as usize).map(|number| format!(",P{number}"));
            arguments[1] = self.text(&format!("x{}", parameters.collect::<String>()));
        }
        let computed = self.formula_of(&arguments[0]).transpose()?;
        if let Some(formula) = &computed {
            arguments[0] = self.text(&formula.text);
        }
        let texts =
            self.constant_texts(&Call { arguments, rest: None, ..*call }, "Use a function handle.")?;
        self.formula_handle(computed.unwrap_or_else(|| Formula::constant(&texts[0])), &texts[1..])
    }

    pub fn vectorize(&mut self, call: &Call) -> Flow<Value> {
        if let Value::Closure(closure) = &call.arguments[0] {
            let Code::Lambda { captures, .. } = self.catalog.code(closure.code) else {
                return Ok(call.arguments[0].clone());
            };
            let numbers = captures.iter().cloned().zip(closure.captured.iter().cloned()).collect();
            return self.lambda_of_text(Formula {
                text: vectorized(&self.catalog.handle_text(closure.code)),
                numbers,
            });
        }
        let texts = self.constant_texts(call, "Write the operators with their dots.")?;
        Ok(self.text(&vectorized(&texts[0])))
    }
}
