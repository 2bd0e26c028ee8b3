//! Notes the type that each assignment gives, for `fauve explain`.

use fauve_source::{Diagnostic, Topic};

use crate::evaluator::Evaluator;
use crate::types::{ArrayType, Element, Type};
use crate::values::Value;

/// The most fields that are listed for a struct.
const MOST_FIELDS: usize = 6;

impl Evaluator<'_> {
    pub fn remark_on_type(&mut self, name: &str, value: &Value) {
        if !self.request.remarks || self.frame().unit.library || *value == Value::Unset {
            return;
        }
        let ty = self.type_of(value);
        let (topic, consequence) = match ty {
            Type::Any => (Topic::Boxed, ", so it is held in a box, and each use tests its class"),
            Type::Union(_) => (Topic::Type, ", so each use is a branch"),
            _ => (Topic::Type, ""),
        };
        self.report(Diagnostic::remark(topic, format!("`{name}` is {}{consequence}", self.describe(&ty))));
    }

    /// Arrays are written as for `--args`.
    fn describe(&self, ty: &Type) -> String {
        match ty {
            Type::Never | Type::Unset => "unassigned".into(),
            Type::Any => "of any class".into(),
            Type::Array(array) => self.describe_array(array),
            Type::Tuple(tuple) => format!("{}({},{})", tuple.class.name(), tuple.rows, tuple.columns),
            Type::Closure(closure) => format!("the function {}", self.catalog.handle_text(closure.code)),
            Type::Record(fields) => {
                let listed = fields.iter().take(MOST_FIELDS).map(|(name, ty)| match ty {
                    Type::Record(_) => format!("{name}: struct"),
                    _ => format!("{name}: {}", self.describe(ty)),
                });
                let more = (fields.len() > MOST_FIELDS).then(|| "...".to_string());
                format!("struct {{{}}}", listed.chain(more).collect::<Vec<_>>().join(", "))
            }
            Type::Union(members) => {
                members.iter().map(|member| self.describe(member)).collect::<Vec<_>>().join(" or ")
            }
        }
    }

    fn describe_array(&self, array: &ArrayType) -> String {
        let class = match &array.element {
            Element::Object(class) => self.catalog.class(*class).name.to_string(),
            element if element.is_complex() => format!("complex {}", element.class().name()),
            element => element.class().name().into(),
        };
        if array.extents.iter().all(|extent| extent.most == 1) {
            return if array.extents.iter().all(|extent| extent.is_fixed()) {
                class
            } else {
                format!("{class} (or empty)")
            };
        }
        let extents = array
            .extents
            .iter()
            .map(|extent| if extent.is_fixed() { extent.most.to_string() } else { ":".into() });
        format!("{class}({})", extents.collect::<Vec<_>>().join(","))
    }
}
