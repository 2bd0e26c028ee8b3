//! Prints modules, functions, regions and values. Values are renumbered in the order in which they appear.

use std::fmt;

use cranelift_entity::{EntityRef, PrimaryMap, SecondaryMap};
use rustc_hash::FxHashMap;

use super::keywords::Keyword;
use super::lexer::is_word_character;
use crate::{
    Constant, Function, FunctionId, Instruction, Label, Module, Name, Origin, Port, Region, Scalar, Slot,
    SlotId, Terminator, Type, ValueId,
};

/// Hands out `x`, `x.2`, `x.3`, and numbers for what has no name.
#[derive(Default)]
struct Spellings {
    uses: FxHashMap<String, u32>,
}

impl Spellings {
    fn next(&mut self, name: &str) -> String {
        let name = name.replace(|c| c == '.' || !is_word_character(c), "_");
        let uses = self.uses.entry(name.clone()).or_default();
        *uses += 1;
        match *uses {
            count if name.is_empty() => count.to_string(),
            1 => name,
            count => format!("{name}.{count}"),
        }
    }

    fn of<K: EntityRef, V>(items: &PrimaryMap<K, V>, name: impl Fn(&V) -> &Name) -> SecondaryMap<K, String> {
        let mut spellings = Spellings::default();
        items.iter().map(|(id, item)| (id, spellings.next(name(item)))).collect()
    }
}

/// Empty when a function is printed without its module.
#[derive(Default)]
pub(super) struct Globals {
    pub functions: SecondaryMap<FunctionId, String>,
    pub slots: SecondaryMap<SlotId, String>,
}

impl Globals {
    fn of(module: &Module) -> Self {
        Globals {
            functions: Spellings::of(&module.functions, |function| &function.name),
            slots: Spellings::of(&module.slots, |slot| &slot.name),
        }
    }
}

pub(super) struct Printer<'a> {
    function: &'a Function,
    pub globals: &'a Globals,
    pub slots: SecondaryMap<SlotId, String>,
    values: SecondaryMap<ValueId, String>,
    spellings: Spellings,
    labels: FxHashMap<Label, usize>,
    place: Option<(Name, u32)>,
    depth: usize,
    /// An instruction to find, and where its text starts once it is printed.
    sought: Option<(&'a Instruction, usize)>,
    out: String,
}

impl<'a> Printer<'a> {
    fn new(function: &'a Function, globals: &'a Globals) -> Self {
        Printer {
            function,
            globals,
            slots: Spellings::of(&function.slots, |slot| &slot.name),
            values: SecondaryMap::new(),
            spellings: Spellings::default(),
            labels: FxHashMap::default(),
            place: None,
            depth: 0,
            sought: None,
            out: String::new(),
        }
    }

    /// Writes a token, with a space before it unless it opens a line or a list.
    pub fn put(&mut self, token: impl fmt::Display) -> &mut Self {
        if !self.out.is_empty() && !self.out.ends_with([' ', '\n', '(', '[']) {
            self.out.push(' ');
        }
        self.glue(&token.to_string())
    }

    pub fn glue(&mut self, text: &str) -> &mut Self {
        self.out.push_str(text);
        self
    }

    pub fn flag(&mut self, present: bool, word: &str) -> &mut Self {
        if present { self.put(word) } else { self }
    }

    pub fn string(&mut self, text: &str) -> &mut Self {
        self.put(quoted(text))
    }

    fn new_line(&mut self) -> &mut Self {
        self.out.push('\n');
        self.out.extend(std::iter::repeat_n("  ", self.depth));
        self
    }

    pub fn each<T>(
        &mut self,
        items: &[T],
        mut print: impl for<'p> FnMut(&'p mut Self, &T) -> &'p mut Self,
    ) -> &mut Self {
        for (position, item) in items.iter().enumerate() {
            self.glue(if position > 0 { "," } else { "" });
            print(self, item);
        }
        self
    }

    pub fn value(&mut self, value: ValueId) -> &mut Self {
        let Some(info) = self.function.values.get(value) else { return self.put(value) };
        if let Some(constant) = &info.constant {
            return self.put(constant_text(constant, info.ty));
        }
        if self.values[value].is_empty() {
            self.values[value] = self.spellings.next(info.name.as_deref().unwrap_or_default());
        }
        self.put(format!("%{}", self.values[value]))
    }

    pub fn values(&mut self, values: &[ValueId]) -> &mut Self {
        self.each(values, |printer, &value| printer.value(value))
    }

    pub fn list(&mut self, values: &[ValueId]) -> &mut Self {
        self.put("[").values(values).glue("]")
    }

    pub fn label(&mut self, label: Label) -> &mut Self {
        let next = self.labels.len() + 1;
        let number = *self.labels.entry(label).or_insert(next);
        self.put(format!("^{number}"))
    }

    pub fn definitions(&mut self, values: &[ValueId]) -> &mut Self {
        self.put("(").each(values, |printer, &value| printer.definition(value)).glue(")")
    }

    /// Goes on with the values of another function.
    pub fn nested(&mut self, function: &Function, print: impl FnOnce(&mut Printer)) -> &mut Self {
        let (out, place) = (std::mem::take(&mut self.out), self.place.clone());
        let mut printer = Printer { out, place, depth: self.depth, ..Printer::new(function, self.globals) };
        print(&mut printer);
        self.out = printer.out;
        self
    }

    pub fn definition(&mut self, value: ValueId) -> &mut Self {
        let Some(info) = self.function.values.get(value) else { return self.put(value) };
        self.value(value).glue(":").put(info.ty);
        match info.bounds {
            Some((least, most)) => self.glue(&format!("<{least}, {most}>")),
            None => self,
        }
    }

    pub fn region(&mut self, region: &Region) -> &mut Self {
        if !region.params.is_empty() {
            self.definitions(&region.params);
        }
        self.body(region)
    }

    fn body(&mut self, region: &Region) -> &mut Self {
        self.put("{").depth += 1;
        for instruction in &region.instructions {
            self.instruction(instruction);
        }
        match &region.end {
            Terminator::Yield(values) if values.is_empty() => &mut *self,
            Terminator::Yield(values) => self.new_line().put("yield").values(values),
            Terminator::Exit { label, values } => self.new_line().put("exit").label(*label).values(values),
            Terminator::Unreachable => self.new_line().put("unreachable"),
        };
        self.depth -= 1;
        if self.out.ends_with('{') { self.glue("}") } else { self.new_line().glue("}") }
    }

    fn origin(&mut self, origin: Option<&Origin>) {
        let place = origin.map(|origin| (origin.file.clone(), origin.line));
        if place != self.place {
            match &place {
                Some((file, line)) => self.new_line().put("at").string(file).glue(&format!(":{line}")),
                None => self.new_line().put("at library"),
            };
            self.place = place;
        }
    }

    fn instruction(&mut self, instruction: &Instruction) {
        self.origin(instruction.origin.as_ref());
        self.new_line();
        if let Some((sought, start)) = &mut self.sought
            && std::ptr::eq(*sought, instruction)
        {
            *start = self.out.len();
        }
        self.each(&instruction.results, |printer, &result| printer.definition(result));
        self.flag(!instruction.results.is_empty(), "=").op(&instruction.op);
    }

    fn function(&mut self, name: &str) {
        let function = self.function;
        for line in &function.comment {
            self.put("help").string(line).new_line();
        }
        let mut passing = function.passing.iter();
        self.put(format!("fn @{name}(")).each(&function.body.params, |printer, &param| {
            if let Some(passing) = passing.next() {
                printer.put(passing.keyword());
            }
            printer.definition(param)
        });
        self.glue(")");
        if !function.results.is_empty() {
            self.put("-> (").each(&function.results, |printer, ty| printer.put(ty)).glue(")");
        }
        if let Some(origin) = &function.origin {
            self.put("at").string(&origin.file).glue(&format!(":{}", origin.line));
            self.place = Some((origin.file.clone(), origin.line));
        }
        for (id, Slot { ty, .. }) in &function.slots {
            self.put(format!("slot ${}: {ty}", self.slots[id]));
        }
        self.body(&function.body).glue("\n");
    }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n"))
}

fn literal(constant: &Constant) -> String {
    match constant {
        Constant::Whole(value) => value.to_string(),
        Constant::Real(value) => format!("{:?}", value.0),
        Constant::Complex(real, imaginary) => format!("complex({:?}, {:?})", real.0, imaginary.0),
        Constant::Null => "null".into(),
        Constant::Table(elements) => {
            format!("table({})", elements.iter().map(literal).collect::<Vec<_>>().join(", "))
        }
    }
}

fn constant_text(constant: &Constant, ty: Type) -> String {
    match (constant, ty) {
        (Constant::Whole(value @ (0 | 1)), Type::BOOL) => (*value == 1).to_string(),
        (Constant::Whole(_), Type::INDEX) | (Constant::Real(_), Type::Scalar(Scalar::F64)) => {
            literal(constant)
        }
        _ => format!("{}:{ty}", literal(constant)),
    }
}

fn ports(ports: &[Port]) -> String {
    let port = |Port { name, class, data, extents }: &Port| {
        let extents: Vec<_> =
            extents.iter().map(|extent| extent.map_or("?".into(), |n| n.to_string())).collect();
        format!("{}: {class} {data} ({})", quoted(name), extents.join(", "))
    };
    ports.iter().map(port).collect::<Vec<_>>().join(", ")
}

/// The function's name, as a dump of the module shows it.
pub(crate) fn function_text(module: &Module, id: FunctionId) -> String {
    format!("@{}", Globals::of(module).functions[id])
}

/// The first line of one of the function's instructions, with its origin.
pub(crate) fn instruction_text(module: &Module, function: &Function, instruction: &Instruction) -> String {
    let globals = Globals::of(module);
    let mut printer = Printer::new(function, &globals);
    printer.sought = Some((instruction, 0));
    printer.function("");
    let start = printer.sought.map_or(0, |(_, start)| start);
    let text = printer.out[start..].lines().next().unwrap_or_default();
    let place = instruction.origin.as_ref().map(|origin| format!(" ({}:{})", origin.file, origin.line));
    format!("`{text}`{}", place.unwrap_or_default())
}

impl fmt::Display for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let globals = Globals::of(self);
        let entry = &self.entry;
        write!(f, "entry @{} {}", globals.functions[entry.function], quoted(&entry.name))?;
        if !entry.inputs.is_empty() || !entry.outputs.is_empty() {
            write!(f, " ({}) -> ({})", ports(&entry.inputs), ports(&entry.outputs))?;
        }
        writeln!(f)?;
        for (id, slot) in &self.slots {
            writeln!(f, "slot @{}: {}", globals.slots[id], slot.ty)?;
        }
        self.functions.iter().try_for_each(|(id, function)| {
            let mut printer = Printer::new(function, &globals);
            printer.function(&globals.functions[id]);
            write!(f, "\n{}", printer.out)
        })
    }
}

/// Without its module, a function shows callees and the module's slots by number.
impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let globals = Globals::default();
        let mut printer = Printer::new(self, &globals);
        printer.function(&Spellings::default().next(&self.name));
        f.write_str(&printer.out)
    }
}
