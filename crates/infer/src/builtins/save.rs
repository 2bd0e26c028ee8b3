//! `save`, `who` and `whos`, which hand the caller's variables to a service as a struct.

use std::rc::Rc;

use fauve_ir::{Effect, Name};
use fauve_matfile::spellings;
use fauve_value::boxes::MAX_RANK;
use fauve_value::matches_pattern;

use super::{Call, Outputs};
use crate::evaluator::{Evaluator, Flow};
use crate::types::{Element, Fields, Type};
use crate::values::{List, Value};

/// The arguments of `load` or `save`: a file, options and patterns of names, in any order.
pub struct Words {
    pub file: Value,
    /// A cell of the rest, for the service.
    pub others: Value,
    options: Vec<String>,
    /// `None` if they are only known at run time.
    pub names: Option<Vec<String>>,
}

impl Words {
    pub fn has_option(&self, option: &str) -> bool {
        self.options.iter().any(|known| known.eq_ignore_ascii_case(option))
    }

    pub fn may_choose(&self, name: &str) -> bool {
        let chooses = |names: &Vec<String>| {
            names.is_empty() || names.iter().any(|pattern| matches_pattern(pattern, name))
        };
        self.names.as_ref().is_none_or(chooses)
    }
}

impl Evaluator<'_> {
    pub(super) fn words(&mut self, call: &Call) -> Words {
        let mut others = call.arguments.clone();
        let is_option =
            |this: &Self, word: &Value| this.constant_text(word).is_some_and(|text| text.starts_with('-'));
        let after_struct = self.struct_option(&others).map(|position| position + 1);
        let file = (0..others.len())
            .find(|&position| !is_option(self, &others[position]) && Some(position) != after_struct);
        let file = file.map_or_else(|| self.text("matlab.mat"), |position| others.remove(position));
        let options: Vec<String> = others
            .iter()
            .filter(|word| is_option(self, word))
            .filter_map(|word| self.constant_text(word))
            .collect();
        let names: Option<Vec<String>> = others
            .iter()
            .filter(|word| !is_option(self, word))
            .map(|word| self.constant_text(word))
            .collect();
        let names = names.filter(|_| call.rest.is_none() && !options.contains(&"-regexp".into()));
        Words { file, others: self.cell_of(List::from_parts(others, call.rest.clone())), options, names }
    }

    fn struct_option(&self, words: &[Value]) -> Option<usize> {
        words.iter().position(|word| self.constant_text(word).as_deref() == Some("-struct"))
    }

    /// Some of its fields may be unset.
    fn workspace(&mut self, is_wanted: impl Fn(&str) -> bool) -> Value {
        let frame = self.frame();
        let mut names: Vec<Name> = frame.environment.keys().chain(frame.bound.keys()).cloned().collect();
        names.retain(|name| !name.starts_with('#') && is_wanted(name));
        names.sort();
        Value::Record(Rc::new(names.into_iter().map(|name| (name.clone(), self.peek(&name))).collect()))
    }

    pub fn save(&mut self, call: &Call) -> Outputs {
        let mut arguments = call.arguments.clone();
        let source = match self.struct_option(&arguments) {
            Some(position) => {
                let name = arguments.get(position + 1).and_then(|name| self.constant_text(name));
                let name = name.ok_or_else(|| {
                    self.unsupported("`save -struct` without a constant name", "Name the struct.")
                })?;
                arguments.drain(position..position + 2);
                Some(self.read_variable(&name)?)
            }
            None => None,
        };
        let words = self.words(&Call { arguments, rest: call.rest.clone(), ..*call });
        let variables = source.unwrap_or_else(|| self.workspace(|name| words.may_choose(name)));
        self.save_variables(&words, variables).map(|()| Vec::new())
    }

    pub fn save_record(&mut self, file: &str, record: Value) -> Flow<()> {
        let arguments = vec![self.text(file)];
        let words = self.words(&Call { name: "save", arguments, rest: None, nargout: 0 });
        self.save_variables(&words, record)
    }

    fn save_variables(&mut self, words: &Words, variables: Value) -> Flow<()> {
        if !words.has_option("-ascii") {
            let file = self.constant_text(&words.file).map(|name| spellings(&name)[0].clone());
            let ty = self.type_of(&variables);
            let ty = if ty == Type::Any { self.facts.universe.read() } else { ty };
            for member in self.type_once_saved(&ty).members() {
                let mut fields = match member {
                    Type::Record(fields) => {
                        Fields { named: fields.iter().cloned().collect(), others: Type::Never }
                    }
                    Type::Array(array) if let Element::Struct(fields) = &array.element => (**fields).clone(),
                    _ => continue,
                };
                if words.has_option("-v4") {
                    fields = fields.map(|ty| self.with_doubles(ty));
                }
                self.facts.note_saved(file.clone(), &fields);
            }
        }
        let arguments = vec![self.operands(&[words.file.clone(), words.others.clone(), variables])];
        self.service("save", Effect::Write, arguments, &[]);
        Ok(())
    }

    /// Version 4 has no other class of numbers.
    fn with_doubles(&mut self, ty: &Type) -> Type {
        ty.members().iter().fold(Type::Never, |joined, member| {
            let member = member.map_arrays(&mut |array| match &mut array.element {
                Element::Primitive(class, _) if *class != fauve_ir::Class::Char => {
                    *class = fauve_ir::Class::Double
                }
                _ => {}
            });
            self.facts.join_boxed(&joined, &member)
        })
    }

    /// What `fv_whos` needs of a value, which then is neither copied nor fetched from a device.
    fn outline(&mut self, value: &Value) -> Value {
        let marked = |outline: Value| Value::Record(Rc::new(vec![("#outline".into(), outline)]));
        match value {
            Value::Array(array)
                if array.element.is_primitive()
                    && !array.element.is_complex()
                    && array.extents.len() < MAX_RANK =>
            {
                let extents = [array.extents.clone(), vec![self.ir.index(0)]].concat();
                marked(self.empty(array.element.clone()).reshaped(extents).into())
            }
            Value::Closure(_) => marked(Value::cell_row(Vec::new())),
            Value::Record(fields) => Value::Record(Rc::new(
                fields.iter().map(|(name, value)| (name.clone(), self.outline(value))).collect(),
            )),
            Value::Tuple(tuple) if tuple.class == fauve_ir::Class::Cell => {
                Value::Tuple(Rc::new(tuple.with(tuple.items.iter().map(|item| self.outline(item)).collect())))
            }
            _ => value.clone(),
        }
    }

    pub fn who(&mut self, call: &Call) -> Outputs {
        let of_file = call.arguments.iter().any(|word| self.constant_text(word).as_deref() == Some("-file"));
        let variables = self.workspace(|_| !of_file);
        let mut arguments = vec![self.text(call.name), Value::cell_row(vec![self.outline(&variables)])];
        arguments.extend(call.arguments.iter().cloned());
        self.call_library("__who__", arguments, call.nargout)
    }
}
