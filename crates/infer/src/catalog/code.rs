//! Everything that can be called, under a number that a box can hold.

use std::collections::BTreeSet;
use std::rc::Rc;

use fauve_ir::Name;
use fauve_syntax::ast::{Expr, ExprKind, Function, Identifier};
use rustc_hash::FxHashMap;

use super::{Catalog, Scope, Unit};
use crate::flow::Summary;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CodeId(u32);

impl CodeId {
    /// Stands for no code, and is never in a handle.
    pub const MAIN_SCRIPT: CodeId = CodeId(0);

    pub fn tag(self) -> u32 {
        self.0
    }

    pub fn of_tag(tag: u32) -> CodeId {
        CodeId(tag)
    }

    /// The hidden variable that holds the object in which this function keeps its shared variables.
    pub fn workspace_name(self) -> Name {
        format!("#workspace{}", self.0).into()
    }
}

#[derive(Clone, Copy)]
pub struct FunctionCode<'a> {
    pub syntax: &'a Function,
    pub unit: &'a Unit,
    /// The function that it is nested in.
    pub parent: Option<CodeId>,
}

impl FunctionCode<'_> {
    /// The first function of a file goes by the file's name.
    pub fn name(&self) -> Name {
        let file = &self.unit.syntax;
        let first =
            file.script.is_none() && file.class.is_none() && std::ptr::eq(&file.functions[0], self.syntax);
        if first { self.unit.name.clone() } else { self.syntax.name.name.clone() }
    }

    pub fn declares(&self, name: &str) -> bool {
        self.syntax.inputs.iter().chain(&self.syntax.outputs).any(|identifier| &*identifier.name == name)
    }
}

#[derive(Clone)]
pub enum Code<'a> {
    Function(FunctionCode<'a>),
    /// `captures` are the names that it may take from the workspace in which it is made.
    Lambda {
        whole: &'a Expr,
        inputs: &'a [Identifier],
        body: &'a Expr,
        captures: Rc<[Name]>,
        scope: Scope<'a>,
    },
    /// `@name`, whose meaning also depends on the classes of its arguments.
    Named {
        name: Name,
        scope: Scope<'a>,
    },
}

#[derive(PartialEq, Eq, Hash)]
enum Key {
    Function(*const Function),
    Lambda(*const Expr, Option<CodeId>),
    Named(Name, *const Unit, Option<CodeId>),
}

#[derive(Default)]
pub struct Codes<'a> {
    all: Vec<Code<'a>>,
    ids: FxHashMap<Key, CodeId>,
    shared: FxHashMap<CodeId, Rc<[Name]>>,
}

impl<'a> Catalog<'a> {
    fn intern(&mut self, key: Key, code: impl FnOnce(&Self) -> Code<'a>) -> CodeId {
        if let Some(&id) = self.codes.ids.get(&key) {
            return id;
        }
        let code = code(self);
        self.codes.all.push(code);
        *self.codes.ids.entry(key).or_insert(CodeId(self.codes.all.len() as u32))
    }

    pub fn code(&self, id: CodeId) -> &Code<'a> {
        &self.codes.all[id.0 as usize - 1]
    }

    pub fn function(&self, id: CodeId) -> FunctionCode<'a> {
        match self.code(id) {
            Code::Function(function) => *function,
            _ => unreachable!("this code is a function"),
        }
    }

    pub fn function_id(&mut self, syntax: &'a Function, unit: &'a Unit, parent: Option<CodeId>) -> CodeId {
        self.intern(Key::Function(syntax), |_| Code::Function(FunctionCode { syntax, unit, parent }))
    }

    pub fn named_id(&mut self, name: &str, scope: Scope<'a>) -> CodeId {
        // Only a nested function makes the meaning depend on more than the file.
        let scope = Scope {
            function: scope.function.filter(|_| !self.workspaces(scope.function).is_empty()),
            ..scope
        };
        self.intern(Key::Named(name.into(), scope.unit, scope.function), |_| Code::Named {
            name: name.into(),
            scope,
        })
    }

    pub fn lambda_id(&mut self, whole: &'a Expr, scope: Scope<'a>) -> CodeId {
        let ExprKind::Lambda { inputs, body } = &whole.kind else {
            unreachable!("this expression is a lambda")
        };
        self.intern(Key::Lambda(whole, scope.function), |catalog| {
            let workspaces = catalog.workspaces(scope.function).into_iter().map(CodeId::workspace_name);
            let captures = Summary::of_expression(whole).reads.into_iter().chain(workspaces).collect();
            Code::Lambda { whole, inputs, body, captures, scope }
        })
    }

    /// The functions whose shared variables are visible in this one, outermost first.
    pub fn workspaces(&self, function: Option<CodeId>) -> Vec<CodeId> {
        let Some(id) = function else { return Vec::new() };
        let function = self.function(id);
        let mut owners = self.workspaces(function.parent);
        owners.extend((!function.syntax.nested.is_empty()).then_some(id));
        owners
    }

    /// The variables of a function that a function nested in it also uses.
    pub fn shared_variables(&mut self, id: CodeId) -> Rc<[Name]> {
        if let Some(known) = self.codes.shared.get(&id) {
            return known.clone();
        }
        let function = self.function(id);
        let own = self.summarize(&function.syntax.body, function.unit);
        let (used_inside, written_inside) = self.nested_names(function.syntax, function.unit);
        let mut shared: BTreeSet<Name> = used_inside;
        shared.retain(|name| {
            let is_variable =
                own.writes.contains(name) || (own.reads.contains(name) && written_inside.contains(name));
            &**name != "ans" && (is_variable || function.declares(name))
        });
        for outer in self.workspaces(function.parent) {
            let inherited = self.shared_variables(outer);
            shared.retain(|name| function.declares(name) || !inherited.contains(name));
        }
        self.codes.shared.entry(id).or_insert(shared.into_iter().collect()).clone()
    }

    /// The names that the functions nested in this one use without declaring, and those that they assign.
    fn nested_names(&mut self, function: &'a Function, unit: &'a Unit) -> (BTreeSet<Name>, BTreeSet<Name>) {
        let (mut used, mut written) = (BTreeSet::new(), BTreeSet::new());
        for syntax in &function.nested {
            let own = self.summarize(&syntax.body, unit);
            let (deeper_used, deeper_written) = self.nested_names(syntax, unit);
            let free = |name: &Name| !FunctionCode { syntax, unit, parent: None }.declares(name);
            used.extend(
                own.reads.into_iter().chain(own.writes.iter().cloned()).chain(deeper_used).filter(free),
            );
            written.extend(own.writes.into_iter().chain(deeper_written).filter(free));
        }
        (used, written)
    }

    /// As `func2str` gives it.
    pub fn handle_text(&self, id: CodeId) -> String {
        match self.code(id) {
            Code::Function(function) => function.name().to_string(),
            Code::Named { name, .. } => name.to_string(),
            Code::Lambda { whole, .. } => without_spaces(self.sources.snippet(whole.span)),
        }
    }
}

/// Keeps only the spaces that mean something: those in text, and between elements in brackets.
fn without_spaces(source: &str) -> String {
    let (mut compact, mut quote, mut brackets) = (String::new(), None, 0usize);
    for character in source.chars() {
        let follows_operand =
            compact.ends_with(|last: char| last.is_alphanumeric() || "_)]}.".contains(last));
        match (quote, character) {
            (Some(open), _) if character == open => quote = None,
            (Some(_), _) => {}
            (None, '"') => quote = Some(character),
            (None, '\'') if !follows_operand => quote = Some(character),
            (None, '[' | '{') => brackets += 1,
            (None, ']' | '}') => brackets = brackets.saturating_sub(1),
            (None, _) if character.is_whitespace() && brackets == 0 => continue,
            _ => {}
        }
        compact.push(character);
    }
    compact
}
