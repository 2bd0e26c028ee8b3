//! Converts values to their variables' types, and computes fractions in the real type.
//!
//!     level = 0;              =>     level = fauve.as_real(0);
//!     w = cos(k / n);                w = fauve.cast(cos(fauve.as_real(k) / n), 'fixed<16,15>');

use fauve_ir::Class;
use fauve_spec::{Result, Specification};
use fauve_syntax::ast::{Accessor, Expr, ExprKind, Statement, StatementKind};

use crate::Program;
use crate::edits::Edits;
use crate::reals::{Finding, Reals};
use crate::traverse::{self, Routine};

pub fn convert(program: &mut Program, specification: &Specification) -> Result<()> {
    let (reals, mut is_entry) = (Reals::of(program, specification), true);
    program.rewrite(None, |routine, edits| {
        let converter =
            Converter { routine, specification, reals: &reals, is_entry: std::mem::take(&mut is_entry) };
        converter.inputs(edits);
        traverse::statements(routine.body)
            .into_iter()
            .for_each(|statement| converter.statement(statement, edits));
        Ok(())
    })
}

struct Converter<'a> {
    routine: &'a Routine<'a>,
    specification: &'a Specification,
    reals: &'a Reals,
    is_entry: bool,
}

/// What stands before and after a value.
type Conversion = (String, String);

fn to_real() -> Conversion {
    ("fauve.as_real(".into(), ")".into())
}

fn to_class(class: Class) -> Conversion {
    ("fauve.cast(".into(), format!(", '{class}')"))
}

impl Converter<'_> {
    fn real(&self) -> Option<Class> {
        self.specification.real.filter(|&real| real != Class::Double)
    }

    fn conversion(&self, variable: &str, is_real: bool) -> Option<Conversion> {
        let is_argument = self.is_entry && self.routine.inputs().iter().any(|input| &*input.name == variable);
        match self.specification.type_of(self.routine.name, variable).and_then(|ty| ty.value.class) {
            Some(Class::Double) if is_argument => self.real().map(|_| to_real()),
            Some(Class::Struct) | None => self.real().filter(|_| is_real).map(|_| to_real()),
            Some(class) => Some(to_class(class)),
        }
    }

    /// `x = convert(x);`
    fn reassignment(&self, variable: &str) -> Option<String> {
        let (opening, closing) =
            self.conversion(variable, self.reals.is_real(self.routine.name, variable))?;
        Some(format!("{variable} = {opening}{variable}{closing};"))
    }

    fn inputs(&self, edits: &mut Edits) {
        let may_be_missing = self.routine.mentions("nargin") || self.routine.mentions("exist");
        for (input, count) in self.routine.inputs().iter().zip(1..) {
            let is_passed = !matches!(&*input.name, "~" | "varargin")
                && !self.specification.is_constant(self.routine.name, &input.name);
            if let Some(code) = self.reassignment(&input.name).filter(|_| is_passed) {
                let code = if may_be_missing { format!("if nargin >= {count}, {code} end") } else { code };
                self.routine.insert_at_start(&code, edits);
            }
        }
    }

    fn statement(&self, statement: &Statement, edits: &mut Edits) {
        if let Some(real) = self.real() {
            self.expressions(statement, real, edits);
        }
        match (&statement.kind, traverse::plain_assignment(statement)) {
            (_, Some((target, value))) => self.assignment(target, value, edits),
            (StatementKind::Assign { targets, .. }, None) => {
                let variables = targets.iter().filter_map(traverse::root);
                for code in variables.filter_map(|variable| self.reassignment(variable)) {
                    self.routine.insert_after(statement, &code, edits);
                }
            }
            (StatementKind::For(each), None) if let Some(code) = self.reassignment(&each.variable.name) => {
                // A loop takes columns of plain arrays.
                if !matches!(each.values.kind, ExprKind::Range { .. }) && self.real().is_some() {
                    edits.wrap(each.values.span, "fauve.plain(", ")");
                }
                self.routine.insert_inside(statement, &code, edits)
            }
            _ => {}
        }
    }

    fn assignment(&self, target: &Expr, value: &Expr, edits: &mut Edits) {
        let Some((variable, path)) = traverse::chain(target) else { return };
        let Some(conversion) = self.conversion(variable, self.reals.is_real_place(self.routine.name, target))
        else {
            return;
        };
        let is_element = matches!(path, [Accessor::Parens(_)]);
        let is_computed = matches!(value.kind, ExprKind::Binary(..));
        let needs_none = conversion == to_real()
            && (is_computed || is_element)
            && self.reals.walk(self.routine).kind_alone(value).is_real()
            && (is_computed
                || traverse::root(value).is_some_and(|name| self.routine.variables().contains(name)));
        if !needs_none {
            edits.wrap(value.span, conversion.0, conversion.1);
        }
    }

    fn expressions(&self, statement: &Statement, real: Class, edits: &mut Edits) {
        let mut walk = self.reals.walk(self.routine);
        walk.statement(statement);
        let fields = traverse::expressions(statement).into_iter().flat_map(Reals::struct_fields);
        let fields = fields.filter(|(name, _)| self.reals.is_real_field(name));
        for finding in walk.findings.into_iter().chain(fields.map(|(_, value)| Finding::BecomesReal(value))) {
            let (value, (opening, closing)) = match finding {
                Finding::BecomesReal(value) => (value, to_real()),
                Finding::Widened(name, operand) => {
                    edits.replace(name.span, "fauve.cast");
                    (operand, (String::new(), to_class(real).1.replace(')', "")))
                }
                Finding::InRange { part, is_whole_end: true } => {
                    (part, ("double(int32(floor(".into(), ")))".into()))
                }
                Finding::InRange { part, .. } => (part, ("double(".into(), ")".into())),
                Finding::Arithmetic(..) | Finding::Passed(..) => continue,
            };
            edits.wrap(value.span, opening, closing);
        }
    }
}
