//! Parses modules, functions, regions and values.

use std::sync::Arc;

use cranelift_entity::{EntityRef, PrimaryMap};
use fauve_source::{FileId, Span};
use rustc_hash::FxHashMap;

use super::lexer::{Lexer, Parsed};
use crate::{
    Constant, Entry, Float, Function, FunctionId, Instruction, Label, Module, Name, Origin, Passing, Port,
    Region, Scalar, Slot, SlotId, SourceLine, Terminator, Type, ValueId,
};

/// Reads the text form. It checks the grammar and the names; `verify` checks the rest.
pub fn parse(text: &str) -> Result<Module, String> {
    Parser {
        lexer: Lexer::new(text),
        function_ids: function_ids(text),
        slot_ids: FxHashMap::default(),
        scope: Scope::default(),
    }
    .module()
}

/// A function may be called before it is defined.
fn function_ids(text: &str) -> FxHashMap<&str, FunctionId> {
    let headers = text.lines().map(Lexer::new).filter_map(|mut line| line.eat("fn").then_some(line));
    let names = headers.filter_map(|mut line| line.word_after("@").ok());
    names.enumerate().map(|(position, name)| (name, FunctionId::new(position))).collect()
}

/// `x.2` names `x`.
fn name_of(spelling: &str) -> Name {
    spelling.split('.').next().unwrap_or_default().into()
}

pub(super) struct Parser<'a> {
    pub lexer: Lexer<'a>,
    pub function_ids: FxHashMap<&'a str, FunctionId>,
    pub slot_ids: FxHashMap<&'a str, SlotId>,
    pub scope: Scope<'a>,
}

/// The function being read.
#[derive(Default)]
pub(super) struct Scope<'a> {
    pub function: Function,
    values: FxHashMap<&'a str, ValueId>,
    constants: FxHashMap<(Type, Constant), ValueId>,
    labels: FxHashMap<&'a str, Label>,
    pub slot_ids: FxHashMap<&'a str, SlotId>,
    pub origin: Option<Origin>,
}

impl<'a> Parser<'a> {
    fn module(mut self) -> Parsed<Module> {
        let (mut functions, mut slots, mut entry) = (PrimaryMap::new(), PrimaryMap::new(), None);
        while !self.lexer.is_done() {
            if self.lexer.eat("entry") {
                entry = Some(self.entry()?);
            } else if self.lexer.eat("slot") {
                let (spelling, slot) = self.slot_definition("@")?;
                self.slot_ids.insert(spelling, slots.push(slot));
            } else {
                functions.push(self.function()?);
            }
        }
        let first = functions.iter().next().map(|(function, Function { name, .. })| Entry {
            headers: Vec::new(),
            function,
            name: name.clone(),
            inputs: Vec::new(),
            outputs: Vec::new(),
        });
        let entry = entry.or(first).ok_or("a module needs a function")?;
        Ok(Module { functions, slots, entry })
    }

    pub fn sequence<T>(
        &mut self,
        [open, close]: [&str; 2],
        mut item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        self.lexer.expect(open)?;
        let mut items = Vec::new();
        while !self.lexer.eat(close) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn entry(&mut self) -> Parsed<Entry> {
        let function = look_up(&mut self.lexer, "@", &self.function_ids)?;
        let name = self.lexer.string()?.into();
        let mut entry =
            Entry { function, name, inputs: Vec::new(), outputs: Vec::new(), headers: Vec::new() };
        if self.lexer.sees("(") {
            entry.inputs = self.sequence(PARENTHESES, Self::port)?;
            self.lexer.expect("->")?;
            entry.outputs = self.sequence(PARENTHESES, Self::port)?;
        }
        Ok(entry)
    }

    fn port(&mut self) -> Parsed<Port> {
        let name = self.lexer.string()?.into();
        self.lexer.expect(":")?;
        let extent = |parser: &mut Self| parser.lexer.number_or_unknown();
        Ok(Port {
            name,
            class: self.lexer.keyword()?,
            data: self.ty()?,
            extents: self.sequence(PARENTHESES, extent)?,
        })
    }

    fn slot_definition(&mut self, sigil: &str) -> Parsed<(&'a str, Slot)> {
        let spelling = self.lexer.word_after(sigil)?;
        self.lexer.expect(":")?;
        Ok((spelling, Slot { name: name_of(spelling), ty: self.ty()? }))
    }

    fn function(&mut self) -> Parsed<Function> {
        while self.lexer.eat("help") {
            self.scope.function.comment.push(self.lexer.string()?);
        }
        self.lexer.expect("fn")?;
        self.scope.function.name = name_of(self.lexer.word_after("@")?);
        let params = self.sequence(PARENTHESES, |parser| {
            parser.scope.function.passing.extend(parser.lexer.eat_keyword::<Passing>());
            parser.param()
        })?;
        if self.lexer.eat("->") {
            self.scope.function.results = self.sequence(PARENTHESES, Self::ty)?;
        }
        self.origin()?;
        self.scope.function.origin = self.scope.origin.clone();
        while self.lexer.eat("slot") {
            let (spelling, slot) = self.slot_definition("$")?;
            self.scope.slot_ids.insert(spelling, self.scope.function.slots.push(slot));
        }
        self.scope.function.body = self.body(params)?;
        Ok(std::mem::take(&mut self.scope).function)
    }

    fn origin(&mut self) -> Parsed<()> {
        if !self.lexer.eat("at") {
            return Ok(());
        }
        self.scope.origin = None;
        if !self.lexer.eat("library") {
            let file = self.lexer.string()?.into();
            self.lexer.expect(":")?;
            let (line, function) = (self.lexer.number()?, self.scope.function.name.clone());
            let span = Span { file: FileId(0), start: 0, end: 0 };
            self.scope.origin = Some(Arc::new(SourceLine {
                span,
                file,
                line,
                function,
                caller: None,
                placement: Default::default(),
            }));
        }
        Ok(())
    }

    pub fn region(&mut self) -> Parsed<Region> {
        let params = if self.lexer.sees("(") { self.params()? } else { Vec::new() };
        self.body(params)
    }

    pub fn params(&mut self) -> Parsed<Vec<ValueId>> {
        self.sequence(PARENTHESES, Self::param)
    }

    pub fn param(&mut self) -> Parsed<ValueId> {
        self.definition().map(|definition| self.bind(definition))
    }

    fn body(&mut self, params: Vec<ValueId>) -> Parsed<Region> {
        self.lexer.expect("{")?;
        let mut instructions = Vec::new();
        loop {
            self.origin()?;
            match self.terminator()? {
                Some(end) => return Ok(Region { params, instructions, end }),
                None => instructions.push(self.instruction()?),
            }
        }
    }

    /// Reads the closing brace too.
    fn terminator(&mut self) -> Parsed<Option<Terminator>> {
        let mut end = if self.lexer.eat("exit") {
            Terminator::Exit { label: self.label()?, values: Vec::new() }
        } else if self.lexer.eat("unreachable") {
            Terminator::Unreachable
        } else if self.lexer.eat("yield") || self.lexer.sees("}") {
            Terminator::Yield(Vec::new())
        } else {
            return Ok(None);
        };
        if let Terminator::Yield(values) | Terminator::Exit { values, .. } = &mut end {
            while !self.lexer.sees("}") {
                values.push(self.value()?);
            }
        }
        self.lexer.expect("}")?;
        Ok(Some(end))
    }

    fn instruction(&mut self) -> Parsed<Instruction> {
        let mut definitions = Vec::new();
        while self.lexer.sees("%") {
            definitions.push(self.definition()?);
        }
        if !definitions.is_empty() {
            self.lexer.expect("=")?;
        }
        let origin = self.scope.origin.clone();
        let op = self.op()?;
        let results = definitions.into_iter().map(|definition| self.bind(definition)).collect();
        Ok(Instruction { results, op, origin })
    }

    fn definition(&mut self) -> Parsed<(&'a str, ValueId)> {
        let spelling = self.lexer.word_after("%")?;
        self.lexer.expect(":")?;
        let ty = self.ty()?;
        let value = self.scope.function.new_value(ty);
        let info = &mut self.scope.function.values[value];
        info.name = spelling.parse::<u32>().is_err().then(|| name_of(spelling));
        if self.lexer.eat("<") {
            info.bounds = Some((self.lexer.number()?, self.lexer.number()?));
            self.lexer.expect(">")?;
        }
        Ok((spelling, value))
    }

    /// A spelling stands for its latest definition, so it may be used again.
    fn bind(&mut self, (spelling, value): (&'a str, ValueId)) -> ValueId {
        self.scope.values.insert(spelling, value);
        value
    }

    fn ty(&mut self) -> Parsed<Type> {
        // Only a `[]` that touches the name is part of the type.
        let is_buffer = self.lexer.sees(&format!("{}[]", self.lexer.peek_word()));
        let scalar = self.lexer.keyword()?;
        Ok(if is_buffer && self.lexer.eat("[]") { Type::Buffer(scalar) } else { Type::Scalar(scalar) })
    }

    pub fn label(&mut self) -> Parsed<Label> {
        let Scope { labels, function, .. } = &mut self.scope;
        Ok(*labels.entry(self.lexer.word_after("^")?).or_insert_with(|| function.new_label()))
    }

    pub fn list(&mut self) -> Parsed<Vec<ValueId>> {
        self.sequence(BRACKETS, Self::value)
    }

    pub fn value(&mut self) -> Parsed<ValueId> {
        if self.lexer.sees("%") {
            return look_up(&mut self.lexer, "%", &self.scope.values);
        }
        let (ty, constant) = self.constant()?;
        let Scope { constants, function, .. } = &mut self.scope;
        Ok(*constants.entry((ty, constant.clone())).or_insert_with(|| {
            let value = function.new_value(ty);
            function.values[value].constant = Some(constant);
            value
        }))
    }

    fn constant(&mut self) -> Parsed<(Type, Constant)> {
        if let Some(truth) = ["false", "true"].iter().position(|word| self.lexer.eat(word)) {
            return Ok((Type::BOOL, Constant::Whole(truth as i128)));
        }
        let literal = self.literal()?;
        let ty = match literal {
            _ if self.lexer.eat(":") => self.ty()?,
            Constant::Whole(_) => Type::INDEX,
            Constant::Real(_) => Type::Scalar(Scalar::F64),
            _ => return self.lexer.error("expected the constant's type"),
        };
        Ok((ty, literal))
    }

    fn literal(&mut self) -> Parsed<Constant> {
        if self.lexer.eat("null") {
            Ok(Constant::Null)
        } else if self.lexer.eat("table") {
            Ok(Constant::Table(self.sequence(PARENTHESES, Self::literal)?.into()))
        } else if self.lexer.eat("complex") {
            match self.sequence(PARENTHESES, |parser| parser.lexer.number())?[..] {
                [real, imaginary] => Ok(Constant::Complex(Float(real), Float(imaginary))),
                _ => self.lexer.error("a complex number has two parts"),
            }
        } else if self.lexer.peek_word().parse::<i128>().is_ok() {
            self.lexer.number().map(Constant::Whole)
        } else {
            self.lexer.number().map(Constant::real)
        }
    }
}

pub(super) const PARENTHESES: [&str; 2] = ["(", ")"];
pub(super) const BRACKETS: [&str; 2] = ["[", "]"];

pub(super) fn look_up<T: Copy>(lexer: &mut Lexer, sigil: &str, known: &FxHashMap<&str, T>) -> Parsed<T> {
    let start = lexer.clone();
    let spelling = lexer.word_after(sigil)?;
    known
        .get(spelling)
        .map_or_else(|| start.error(&format!("`{sigil}{spelling}` is not defined")), |&id| Ok(id))
}
