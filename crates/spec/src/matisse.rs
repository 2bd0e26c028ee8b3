//! The type tables of the MATISSE compiler: `.aspect` files, and the part of LARA that builds such tables.

use std::collections::BTreeMap;

use fauve_source::{Diagnostic, FileId, Span};

use crate::{Result, Spanned, Specification, ValueType, error, unknown};

/// `scope f { x : single[1][512] }`, with a variable to a line.
pub fn read_scopes(text: &str, file: FileId) -> Result<Specification> {
    let (mut reader, mut specification) = (Reader { text, file, position: 0 }, Specification::default());
    while !reader.rest().is_empty() {
        reader.expect("scope")?;
        let function = specification.function_mut(reader.word()?);
        reader.expect("{")?;
        while !reader.eat("}") {
            let variable = reader.word()?;
            reader.expect(":")?;
            let written = reader.take_while(|next| next.is_alphanumeric() || "[]*".contains(next));
            let suffix = if reader.eat("{}*") { "{}*" } else { "" };
            let span = variable.span.to(written.span);
            function.types.insert(variable.value, value_type(&(written.value + suffix), span)?);
            _ = reader.eat(",") || reader.eat(";");
        }
    }
    Ok(specification)
}

pub fn read_lara(text: &str, file: FileId) -> Result<Specification> {
    let (reader, variables) = (Reader { text, file, position: 0 }, BTreeMap::new());
    let mut lara = Lara { reader, variables, specification: Specification::default() };
    while !lara.reader.rest().is_empty() {
        lara.statement()?;
    }
    Ok(lara.specification)
}

/// `single`, `int32[16][]`, `int[]*`
fn value_type(text: &str, span: Span) -> Result<Spanned<ValueType>> {
    let (class, brackets) = text.split_at(text.find(['[', '{']).unwrap_or(text.len()));
    let class = match class.trim() {
        "int" => "int32",
        "float" => "single",
        other => other,
    };
    let extents = brackets.split_terminator(']').map(|extent| extent.trim().trim_start_matches('['));
    let mut extents: Vec<&str> = extents.map(|extent| if extent.is_empty() { ":" } else { extent }).collect();
    if extents.len() == 1 {
        extents.insert(0, "1");
    }
    let ours = match brackets {
        "" | "[]*" => class.into(),
        "{}*" => return Err(error("a cell array cannot be given a type; fauve infers it", span)),
        _ => format!("{class}({})", extents.join(",")),
    };
    Ok(Spanned { value: ours.parse().map_err(|problem: String| error(problem, span))?, span })
}

struct Reader<'a> {
    text: &'a str,
    file: FileId,
    position: usize,
}

impl<'a> Reader<'a> {
    /// What follows any space and comments.
    fn rest(&mut self) -> &'a str {
        loop {
            let rest = self.text[self.position..].trim_start();
            self.position = self.text.len() - rest.len();
            let Some((_, close)) =
                [("//", "\n"), ("/*", "*/")].into_iter().find(|(open, _)| rest.starts_with(open))
            else {
                return rest;
            };
            self.position += rest.find(close).map_or(rest.len(), |end| end + close.len());
        }
    }

    fn since(&self, start: usize) -> Span {
        Span { file: self.file, start: start as u32, end: self.position as u32 }
    }

    fn eat(&mut self, token: &str) -> bool {
        let found = self.rest().starts_with(token);
        self.position += if found { token.len() } else { 0 };
        found
    }

    fn expect(&mut self, token: &str) -> Result<()> {
        if self.eat(token) {
            Ok(())
        } else {
            Err(error(format!("expected `{token}`"), self.since(self.position)))
        }
    }

    fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> Spanned<String> {
        let rest = self.rest();
        let (start, length) = (self.position, rest.find(|next| !belongs(next)).unwrap_or(rest.len()));
        self.position += length;
        Spanned { value: rest[..length].into(), span: self.since(start) }
    }

    /// A name, a number, or a quoted text without its quotes.
    fn word(&mut self) -> Result<Spanned<String>> {
        let rest = self.rest();
        if let Some(quote) = rest.chars().next().filter(|first| "\"'".contains(*first)) {
            let start = self.position;
            let length =
                rest[1..].find(quote).ok_or_else(|| error("this text is not closed", self.since(start)))?;
            self.position += length + 2;
            return Ok(Spanned { value: rest[1..=length].into(), span: self.since(start) });
        }
        let word = self.take_while(|next| next.is_alphanumeric() || "_.$".contains(next));
        if word.value.is_empty() { Err(error("expected a name", word.span)) } else { Ok(word) }
    }
}

/// A value of LARA, whose rules are JavaScript's.
#[derive(Clone)]
enum Value {
    Number(f64),
    Text(String),
    Table(Vec<(Spanned<String>, Value)>),
}

impl Value {
    fn text(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text.clone(),
            Self::Table(_) => "{}".into(),
        }
    }

    fn number(&self) -> f64 {
        self.text().trim().parse().unwrap_or(f64::NAN)
    }
}

struct Lara<'a> {
    reader: Reader<'a>,
    variables: BTreeMap<String, Value>,
    specification: Specification,
}

impl Lara<'_> {
    fn statement(&mut self) -> Result<()> {
        let first = self.reader.word()?;
        match &*first.value {
            "import" => _ = self.reader.take_while(|next| next != '\n'),
            "aspectdef" => _ = self.reader.word()?,
            "end" => {}
            "var" => self.reader.word().and_then(|name| self.assign(name.value))?,
            "call" => self.call()?,
            name if self.variables.contains_key(name) => self.assign(first.value)?,
            _ => return Err(refusal(&first)),
        }
        self.reader.eat(";");
        Ok(())
    }

    fn assign(&mut self, name: String) -> Result<()> {
        self.reader.expect("=")?;
        let value = self.sum()?;
        self.variables.insert(name, value);
        Ok(())
    }

    fn call(&mut self) -> Result<()> {
        let name = self.reader.word()?;
        if !["defineTypes", "specializeInputs", "initMatrixes", "setDefaultReal"].contains(&&*name.value) {
            return Err(refusal(&name));
        }
        self.reader.expect("(")?;
        let start = self.reader.position;
        let first = Spanned { value: self.sum()?.text(), span: self.reader.since(start) };
        if name.value == "setDefaultReal" {
            let real = crate::real_type(&value_type(&first.value, first.span)?.value.to_string());
            self.specification.real = Some(real.map_err(|problem| error(problem, first.span))?);
            return self.reader.expect(")");
        }
        self.reader.expect(",")?;
        let Value::Table(table) = self.sum()? else {
            return Err(error("this call takes a table", name.span));
        };
        let function = self.specification.function_mut(first);
        for (Spanned { value: variable, span }, value) in table {
            let value = value.text();
            match &*name.value {
                "defineTypes" => _ = function.types.insert(variable, value_type(&value, span)?),
                "specializeInputs" => _ = function.constants.insert(variable, Spanned { value, span }),
                _ => {
                    // MATISSE makes the array at this size. Here the size is a bound, up to which it grows.
                    let bounds: Vec<String> = value.split(',').map(|extent| format!(":{extent}")).collect();
                    let bounded: ValueType = format!("({})", bounds.join(","))
                        .parse()
                        .map_err(|problem: String| error(problem, span))?;
                    let declared =
                        function.types.entry(variable).or_insert(Spanned { value: bounded.clone(), span });
                    declared.value.shape = bounded.shape;
                }
            }
        }
        self.reader.expect(")")
    }

    fn sum(&mut self) -> Result<Value> {
        let mut left = self.product()?;
        while let Some(sign) = ["+", "-"].into_iter().find(|sign| self.reader.eat(sign)) {
            left = match (sign, left, self.product()?) {
                ("+", Value::Number(a), Value::Number(b)) => Value::Number(a + b),
                ("+", a, b) => Value::Text(a.text() + &b.text()),
                (_, a, b) => Value::Number(a.number() - b.number()),
            };
        }
        Ok(left)
    }

    fn product(&mut self) -> Result<Value> {
        let mut left = self.operand()?;
        while let Some(sign) = ["*", "/"].into_iter().find(|sign| self.reader.eat(sign)) {
            let (a, b) = (left.number(), self.operand()?.number());
            left = Value::Number(if sign == "*" { a * b } else { a / b });
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Value> {
        if self.reader.eat("(") {
            let inner = self.sum()?;
            return self.reader.expect(")").map(|()| inner);
        }
        if self.reader.eat("{") {
            let mut table = Vec::new();
            while !self.reader.eat("}") {
                let key = self.reader.word()?;
                self.reader.expect(":")?;
                table.push((key, self.sum()?));
                self.reader.eat(",");
            }
            return Ok(Value::Table(table));
        }
        let is_quoted = self.reader.rest().starts_with(['"', '\'']);
        let word = self.reader.word()?;
        match (word.value.parse(), self.variables.get(&word.value)) {
            _ if is_quoted => Ok(Value::Text(word.value)),
            (_, Some(value)) => Ok(value.clone()),
            (Ok(number), _) => Ok(Value::Number(number)),
            _ if self.reader.eat("(") => Err(refusal(&word)),
            _ => {
                let known = self.variables.keys().map(String::as_str);
                Err(unknown(&format!("variable `{}`", word.value), &word.value, word.span, known))
            }
        }
    }
}

fn refusal(word: &Spanned<String>) -> Box<Diagnostic> {
    Box::new(
        Diagnostic::error(format!("fauve does not read LARA's `{}`", word.value))
            .at(word.span)
            .note(
                "it reads `var`, and calls of defineTypes, specializeInputs, initMatrixes and setDefaultReal",
            )
            .help("write the rest as aspects in a TOML specification"),
    )
}
