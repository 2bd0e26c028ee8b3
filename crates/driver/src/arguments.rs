//! The arguments of an entry point: values for `run`, and types for `build`.

use std::str::FromStr;

use fauve_infer::RunArgument;
use fauve_ir::Class;
use fauve_spec::{Length, ValueType};

/// A plain number is read when the program runs, so one executable serves every value.
pub(crate) fn run_arguments(expressions: &[String]) -> Vec<RunArgument> {
    let classify = |(position, expression): (usize, &String)| {
        if is_plain_number(expression) {
            RunArgument::Number(position + 1)
        } else {
            RunArgument::Expression(expression.clone())
        }
    };
    expressions.iter().enumerate().map(classify).collect()
}

/// Whether MATLAB and C's `strtod` read this as the same finite number.
fn is_plain_number(text: &str) -> bool {
    text.parse().is_ok_and(f64::is_finite)
}

/// The types of a function's inputs, written as `single(:,:), int32, complex double(1,3)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature(pub Vec<ValueType>);

impl Signature {
    /// The arguments of a program that reads these inputs from its command line, if it can.
    pub(crate) fn as_command_line(&self) -> Option<Vec<RunArgument>> {
        let is_number = |ty: &ValueType| {
            ty.class == Some(Class::Double) && !ty.complex && ty.input_shape() == [Length::Exactly(1); 2]
        };
        self.0
            .iter()
            .zip(1..)
            .map(|(ty, position)| is_number(ty).then_some(RunArgument::Number(position)))
            .collect()
    }
}

impl FromStr for Signature {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        fauve_spec::split_list(text).map(str::parse).collect::<Result<_, _>>().map(Signature)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_finite_decimals_are_plain_numbers() {
        assert!(["3", "-2.5", "+.5", "1e-3", "7."].into_iter().all(is_plain_number));
        assert!(
            !["", "pi", "nan", "infinity", "2i", "1d3", "0x10", "1e999", "1+1"]
                .into_iter()
                .any(is_plain_number)
        );
    }
}
