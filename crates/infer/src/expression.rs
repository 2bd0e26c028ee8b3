//! Evaluates expressions.

use fauve_ir::{Class, Constant, Float, Scalar, Type as IrType};
use fauve_syntax::ast::{Expr, ExprKind, UnaryOperator};

use crate::builtins::coder_call;
use crate::evaluator::{Evaluator, Flow};
use crate::flow::call_of;
use crate::types::{Complexity, Element, Kind};
use crate::values::{List, Value};

const ARITHMETIC: [&str; 9] =
    ["plus", "minus", "uminus", "times", "mtimes", "rdivide", "mrdivide", "power", "mpower"];

impl<'a> Evaluator<'a> {
    pub fn evaluate(&mut self, expression: &'a Expr) -> Flow<Value> {
        let list = self.evaluate_list(expression, 1)?;
        self.first(list)
    }

    /// `nargout` is how many results a call is asked for; a comma list gives all that it has.
    pub fn evaluate_list(&mut self, expression: &'a Expr, nargout: usize) -> Flow<List> {
        let value = match &expression.kind {
            ExprKind::Name(_) | ExprKind::Super { .. } => {
                return self.evaluate_access(expression, expression, &[], nargout);
            }
            ExprKind::Access { .. } if let Some(("ceval", arguments)) = coder_call(expression) => {
                return self.call_c(arguments, None);
            }
            ExprKind::Access { .. } if let Some(empty) = self.is_state_empty(expression) => empty,
            ExprKind::Access { base, path } => match self.wide_integer(expression) {
                Some(value) => value,
                None => return self.evaluate_access(expression, base, path, nargout),
            },
            ExprKind::Number { value, .. } => self.number(*value),
            ExprKind::Imaginary(value) => {
                let value = self
                    .ir
                    .constant(IrType::Scalar(Scalar::C64), Constant::Complex(Float(0.0), Float(*value)));
                self.scalar(Element::Primitive(Class::Double, Complexity::Maybe), value).into()
            }
            ExprKind::Bits { bits, class } => {
                let class = Class::primitive(class).expect("the parser names an integer class");
                let (least, most) = class.element().integer_limits().expect("the class is of integers");
                let bits = i128::from(*bits);
                self.integer(class, if bits > most { bits - (most - least + 1) } else { bits })
            }
            ExprKind::Chars(text) | ExprKind::String(text) => {
                if !self.frame().unit.library {
                    self.facts.note_quoted(text);
                }
                if matches!(expression.kind, ExprKind::Chars(_)) {
                    self.text(text)
                } else {
                    self.string(text)
                }
            }
            ExprKind::End => self.evaluate_end()?,
            ExprKind::Colon => self.text(":"),
            ExprKind::Parenthesized(inner) => self.evaluate(inner)?,
            ExprKind::Unary(operator, operand) => {
                self.operate(expression, operator.function(), &[operand])?
            }
            ExprKind::Binary(operator, left, right) => {
                self.operate(expression, operator.function(), &[left, right])?
            }
            ExprKind::AndAlso(left, right) => self.short_circuit(left, right, false)?,
            ExprKind::OrElse(left, right) => self.short_circuit(left, right, true)?,
            ExprKind::Range { start, step, stop } => {
                let operands: Vec<&Expr> =
                    [start].into_iter().chain(step).chain([stop]).map(|part| &**part).collect();
                self.operate(expression, "colon", &operands)?
            }
            ExprKind::Matrix(rows) => self.evaluate_rows(expression, rows, false)?,
            ExprKind::Cell(rows) => self.evaluate_rows(expression, rows, true)?,
            ExprKind::Handle(name) => self.named_handle(name, self.frame().scope()),
            ExprKind::Lambda { .. } => self.lambda(expression),
            ExprKind::Metaclass(_) => return Err(self.unsupported("a metaclass", "Use `class` or `isa`.")),
            ExprKind::Tilde | ExprKind::Invalid => {
                return Err(self.fail("MATLAB:m_invalid_expression", "Invalid expression."));
            }
        };
        Ok(value.into())
    }

    fn integer(&mut self, class: Class, value: i128) -> Value {
        let value = self.ir.constant(IrType::Scalar(class.element()), Constant::Whole(value));
        self.scalar(Element::real(class), value).into()
    }

    /// `uint64(18446744073709551615)` keeps the digits that a double would lose.
    fn wide_integer(&mut self, call: &Expr) -> Option<Value> {
        let (name @ ("int64" | "uint64"), [argument]) = call_of(call)? else { return None };
        let (sign, literal) = match &argument.kind {
            ExprKind::Unary(UnaryOperator::Minus, literal) => (-1, &**literal),
            _ => (1, argument),
        };
        let ExprKind::Number { whole: Some(whole), .. } = literal.kind else { return None };
        let class = Class::primitive(name).filter(|_| !self.frame().has_variable(name))?;
        let (least, most) = class.element().integer_limits()?;
        Some(self.integer(class, (sign * i128::from(whole)).clamp(least, most)))
    }

    fn operate(&mut self, whole: &'a Expr, function: &str, operands: &[&'a Expr]) -> Flow<Value> {
        let mut values =
            operands.iter().map(|operand| self.evaluate(operand)).collect::<Flow<Vec<Value>>>()?;
        self.locate(whole.span);
        // Programs do count in a global that they never set, and ignore the `[]` that this gives.
        let counts = function == "plus"
            && operands.iter().any(|operand| matches!(operand.kind, ExprKind::Number { .. }));
        if ARITHMETIC.contains(&function) && !counts {
            for (operand, value) in operands.iter().zip(&mut values) {
                if let ExprKind::Name(name) = &operand.kind {
                    self.presume_assigned(name, value)?;
                }
            }
        }
        self.call_operator(function, values)
    }

    fn evaluate_rows(&mut self, whole: &'a Expr, rows: &'a [Vec<Expr>], braces: bool) -> Flow<Value> {
        let mut joined = Vec::new();
        for row in rows {
            let items = self.evaluate_items(row)?;
            self.locate(whole.span);
            joined.push(match items {
                _ if braces => self.cell_of(items),
                List::Fixed(mut items)
                    if items.len() == 1 && !matches!(items[0].kind(), Some(Kind::Object(_))) =>
                {
                    items.remove(0)
                }
                items => {
                    let row = self.call_built_in("horzcat", items.clone(), 1)?.swap_remove(0);
                    self.note_template("horzcat", &items, &row);
                    row
                }
            });
        }
        match joined.len() {
            0 if braces => Ok(Value::cell_row(Vec::new())),
            0 => Ok(self.empty(Element::DOUBLE).into()),
            1 => Ok(joined.remove(0)),
            _ => self.call_operator("vertcat", joined),
        }
    }
}
