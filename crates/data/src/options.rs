//! Pairs of a name and a value.

use fauve_abi::{Failure, Result};
use fauve_value::Value;

use crate::text_of;

/// Reading an option removes it, so that those which nobody knows remain.
pub struct Options(Vec<(String, Value)>);

impl Options {
    pub fn new(arguments: &[Value]) -> Result<Options> {
        let pair = |pair: &[Value]| match pair {
            [name, value] => Ok((text_of(name, "the name of an option")?, value.clone())),
            _ => Err(Failure::new("MATLAB:InputParser:ParamMissingValue", "The last option has no value.")),
        };
        arguments.chunks(2).map(pair).collect::<Result<_>>().map(Options)
    }

    /// `names` has the option's spellings, between spaces. As in MATLAB, they may be shortened.
    pub fn value(&mut self, names: &str) -> Option<Value> {
        let names = names.to_lowercase();
        let is_meant = |given: &str| {
            given.len() > 2 && names.split(' ').any(|name| name.starts_with(&given.to_lowercase()))
        };
        self.0.extract_if(.., |(given, _)| is_meant(given)).last().map(|(_, value)| value)
    }

    fn converted<T>(
        &mut self,
        names: &str,
        kind: &str,
        convert: impl Fn(&Value) -> Option<T>,
    ) -> Result<Option<T>> {
        let name = names.split(' ').next().unwrap_or_default();
        let refusal = || Failure::new("fauve:option", format!("The option '{name}' must be {kind}."));
        self.value(names).map(|value| convert(&value).ok_or_else(refusal)).transpose()
    }

    pub fn text(&mut self, names: &str) -> Result<Option<String>> {
        self.converted(names, "text", Value::to_text)
    }

    pub fn texts(&mut self, names: &str) -> Result<Option<Vec<String>>> {
        self.converted(names, "text, or a cell of texts", Value::to_texts)
    }

    pub fn number(&mut self, names: &str) -> Result<Option<f64>> {
        self.converted(names, "a number", Value::to_number)
    }

    pub fn flag(&mut self, names: &str) -> Result<Option<bool>> {
        Ok(self.number(names)?.map(|number| number != 0.0))
    }

    pub fn finish(self) -> Result<()> {
        match self.0.first() {
            Some((name, _)) => {
                Err(Failure::new("fauve:option", format!("The option '{name}' is not supported.")))
            }
            None => Ok(()),
        }
    }
}
