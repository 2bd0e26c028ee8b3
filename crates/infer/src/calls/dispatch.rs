//! From a name and its arguments to the function that runs.

use std::path::Path;

use fauve_ir::{Class, Name};
use fauve_source::Diagnostic;

use super::Invocation;
use crate::builtins::{Builtin, Call, builtin};
use crate::catalog::{ClassId, CodeId, Definition, Scope};
use crate::evaluator::{Evaluator, Flow, Stop};
use crate::types::Kind;
use crate::values::{List, Value};

/// A call that would need more branches than this, one for each mix of kinds, goes in a function.
const MOST_BRANCHES: usize = 4;
/// A built-in function takes a list of unknown length by a branch for each length up to this.
const LONGEST_LIST: usize = 5;

/// What a name means, unless an argument has a method of that name.
enum Callee<'a> {
    /// Nested, local or private: it hides methods too.
    Near(CodeId),
    Defined(Definition),
    Builtin(Builtin<'a>),
    Unknown,
}

impl<'a> Evaluator<'a> {
    fn resolve(&mut self, name: &str, scope: Scope<'a>) -> Callee<'a> {
        if let Some(code) = self.catalog.find_near(name, scope) {
            return Callee::Near(code);
        }
        self.catalog
            .find_on_path(name, scope.unit)
            .map_or_else(|| self.resolve_built_in(name), Callee::Defined)
    }

    fn resolve_built_in(&mut self, name: &str) -> Callee<'a> {
        builtin(name)
            .map(Callee::Builtin)
            .or_else(|| self.catalog.find_in_library(name).map(Callee::Defined))
            .unwrap_or(Callee::Unknown)
    }

    /// Whether a name means anything here, other than a variable.
    pub fn is_function(&mut self, name: &Name, scope: Scope<'a>) -> bool {
        !matches!(self.resolve(name, scope), Callee::Unknown)
    }

    pub fn is_variadic_user_function(&mut self, name: &str, scope: Scope<'a>) -> bool {
        matches!(self.resolve(name, scope), Callee::Near(code) | Callee::Defined(Definition::Function(code))
            if !self.catalog.function(code).unit.library && self.signature(code).takes_more)
    }

    pub fn call_named(
        &mut self,
        name: &str,
        scope: Scope<'a>,
        arguments: List,
        nargout: usize,
    ) -> Flow<Vec<Value>> {
        let callee = self.resolve(name, scope);
        self.dispatch(name, &callee, Some(scope), arguments, nargout)
    }

    /// The body of a function that holds the branches of a call.
    pub fn call_outlined(
        &mut self,
        name: &str,
        scope: Scope<'a>,
        arguments: Vec<Value>,
        nargout: usize,
    ) -> Flow<Vec<Value>> {
        let callee = self.resolve(name, scope);
        self.dispatch(name, &callee, None, List::Fixed(arguments), nargout)
    }

    /// MATLAB's own function of this name, which the user's functions cannot replace, though a method can.
    pub fn call_built_in(&mut self, name: &str, arguments: List, nargout: usize) -> Flow<Vec<Value>> {
        let (callee, scope) = (self.resolve_built_in(name), self.catalog.library_scope());
        self.dispatch(name, &callee, Some(scope), arguments, nargout)
    }

    /// `builtin(name, ...)`
    pub fn call_unoverloaded(&mut self, name: &str, arguments: List, nargout: usize) -> Flow<Vec<Value>> {
        let (callee, (head, rest)) = (self.resolve_built_in(name), arguments.into_parts());
        let splits = self.splits(&callee);
        self.split_all(head, &|position| position < splits, &mut |this, head| {
            this.run_callee(name, &callee, List::from_parts(head, rest.clone()), nargout)
        })
    }

    /// MATLAB's own function of this name, in a function of its own, so that it may recurse. The first
    /// argument is boxed, since it has another type at each level.
    pub fn call_apart(&mut self, name: &str, mut arguments: Vec<Value>, nargout: usize) -> Flow<Vec<Value>> {
        let ty = self.type_of(&arguments[0]);
        self.facts.escape(&ty);
        arguments[0] = Value::Any(self.wrap(&arguments[0]));
        let scope = self.catalog.library_scope();
        let code = self.catalog.named_id(name, scope);
        self.call_specialized(Invocation::plain(code, arguments, nargout))
    }

    pub fn call_operator(&mut self, name: &str, operands: Vec<Value>) -> Flow<Value> {
        Ok(self.call_built_in(name, List::Fixed(operands), 1)?.swap_remove(0))
    }

    /// A private function of the library.
    pub fn call_library(&mut self, name: &str, arguments: Vec<Value>, nargout: usize) -> Flow<Vec<Value>> {
        let scope = self.catalog.library_scope();
        self.call_named(name, scope, List::Fixed(arguments), nargout)
    }

    /// How many of the first arguments must have one kind each.
    fn splits(&self, callee: &Callee) -> usize {
        match callee {
            Callee::Builtin(built_in) => built_in.splits,
            Callee::Near(code) | Callee::Defined(Definition::Function(code))
                if self.catalog.function(*code).unit.library =>
            {
                self.signature(*code).named
            }
            _ => 0,
        }
    }

    /// Branches on the kinds that matter. If there are many and `scope` is given, the branches go in a function.
    fn dispatch(
        &mut self,
        name: &str,
        callee: &Callee<'a>,
        scope: Option<Scope<'a>>,
        arguments: List,
        nargout: usize,
    ) -> Flow<Vec<Value>> {
        let ((head, rest), splits) = (arguments.into_parts(), self.splits(callee));
        let has_methods = !matches!(callee, Callee::Near(_));
        let (mut wanted, mut branches) = (Vec::new(), 1usize);
        for (position, value) in head.iter().enumerate() {
            let kinds = if value.kind().is_some() { Vec::new() } else { self.kinds(value) };
            wanted.push(
                position < splits
                    || (has_methods && kinds.iter().any(|&kind| self.method_for(kind, name).is_some())),
            );
            branches = branches.saturating_mul(if wanted[position] { kinds.len().max(1) } else { 1 });
        }
        let is_movable =
            rest.is_none() && !matches!(callee, Callee::Builtin(built_in) if built_in.uses_workspace);
        if let Some(scope) = scope
            && branches > MOST_BRANCHES
            && is_movable
        {
            let scope = if matches!(callee, Callee::Builtin(_))
                && !scope.unit.library
                && self.catalog.class_of_unit(scope.unit).is_none()
            {
                self.catalog.library_scope()
            } else {
                scope
            };
            if !matches!(callee, Callee::Near(code) if self.catalog.function(*code).parent.is_some()) {
                let code = self.catalog.named_id(name, Scope { function: None, ..scope });
                return self.call_specialized(Invocation::plain(code, head, nargout));
            }
        }
        self.split_all(head, &|position| wanted[position], &mut |this, head| {
            let method = if has_methods { this.dominant_method(name, &head) } else { None };
            let arguments = List::from_parts(head, rest.clone());
            match method {
                Some((Kind::Object(class), _)) => this.call_method(class, name, arguments, nargout),
                Some((_, code)) => this.call_function(code, arguments, nargout),
                None => this.run_callee(name, callee, arguments, nargout),
            }
        })
    }

    fn run_callee(
        &mut self,
        name: &str,
        callee: &Callee<'a>,
        arguments: List,
        nargout: usize,
    ) -> Flow<Vec<Value>> {
        match callee {
            Callee::Builtin(built_in) => self.call_intrinsic(name, built_in, arguments, nargout),
            Callee::Near(code) | Callee::Defined(Definition::Function(code)) => {
                self.call_function(*code, arguments, nargout)
            }
            Callee::Defined(Definition::Class(class)) => {
                self.construct(*class, arguments).map(|object| vec![object])
            }
            Callee::Defined(Definition::Script) => Err(self.fail(
                "MATLAB:scriptNotAFunction",
                &format!("Execution of script {name} as a function is not supported."),
            )),
            Callee::Unknown => Err(self.undefined(name)),
        }
    }

    /// Stops quietly at a variable that lacks its value only because of an error already reported.
    pub fn require_unspoiled(&mut self, name: &str) -> Flow<()> {
        let is_spoiled = self.frame().spoiled.contains(name) && !self.frame().has_variable(name);
        if is_spoiled { Err(self.undefined(name)) } else { Ok(()) }
    }

    pub fn undefined(&mut self, name: &str) -> Stop {
        if self.frame().spoiled.contains(name) {
            self.draft.echoes += 1;
            return self.unreachable();
        }
        if self.request.eager_errors
            && self.draft.tentative > 0
            && !self.frame().is_input(name)
            && !self.frame().unit.library
            && !self.catalog.is_any_method(name)
        {
            self.report(Diagnostic::warning(format!(
                "there is no function or variable `{name}`, if this is reached"
            )));
        }
        let (identifier, message) = self.frame().error_of_unset(name);
        self.fail(identifier, &message)
    }

    /// Whether a name is one of the library's packages here, even if a function of the library has it too.
    pub fn is_library_package(&mut self, name: &str, scope: Scope<'a>) -> bool {
        self.catalog.files.is_library_package(name)
            && self.catalog.find_near(name, scope).is_none()
            && self.catalog.find_on_path(name, scope.unit).is_none()
    }

    fn call_intrinsic(
        &mut self,
        name: &str,
        built_in: &Builtin<'a>,
        arguments: List,
        nargout: usize,
    ) -> Flow<Vec<Value>> {
        let (mut arguments, rest) = arguments.into_parts();
        if rest.is_some() && !(built_in.takes_list && arguments.len() >= built_in.least) {
            let most = (arguments.len() + LONGEST_LIST - 1).min(built_in.most.saturating_add(1));
            return self.with_fixed(List::from_parts(arguments, rest), most, &mut |this, values| {
                this.call_built_in(name, List::Fixed(values), nargout)
            });
        }
        if arguments.len() < built_in.least {
            return Err(self.fail("MATLAB:minrhs", &format!("Not enough input arguments to {name}.")));
        }
        if arguments.len() > built_in.most {
            return Err(self.fail("MATLAB:maxrhs", &format!("Too many input arguments to {name}.")));
        }
        self.make_dense(&mut arguments, if built_in.takes_sparse { 0 } else { built_in.splits })?;
        let mut call = Call { name, arguments, rest, nargout };
        let mut results = self.fixed_builtin(&mut call).unwrap_or_else(|| (built_in.run)(self, &call))?;
        if results.len() < nargout {
            return Err(self.fail("MATLAB:maxlhs", &format!("Too many output arguments from {name}.")));
        }
        results.truncate(nargout.max(1));
        Ok(results)
    }

    /// The method of this name that a value of this kind has.
    pub fn method_for(&mut self, kind: Kind, name: &str) -> Option<CodeId> {
        if let Some(class) = kind.built_in_class().filter(|_| !self.frame().unit.library)
            && let Some(method) = self.catalog.added_method(class, name)
        {
            return Some(method);
        }
        let folder = match kind {
            Kind::Object(class) => {
                if let Some(method) = self.catalog.method(class, name).filter(|method| !method.is_static) {
                    return Some(method.code);
                }
                let class = self.catalog.class(class);
                if class.is_enumeration() {
                    "@enumeration"
                } else {
                    class.is_handle().then_some("@handle")?
                }
            }
            Kind::String => "@string",
            Kind::Cell => "@cell",
            Kind::Struct => "@struct",
            Kind::Function(_) => "@function_handle",
            Kind::Primitive { class: Class::Char, .. } => "@char",
            Kind::Primitive { .. } | Kind::Unset => return None,
        };
        self.catalog.library_function(Path::new(folder).join(format!("{name}.m")))
    }

    /// Objects come first, then strings, then cells; the other classes count as the first argument only.
    fn dominant_method(&mut self, name: &str, arguments: &[Value]) -> Option<(Kind, CodeId)> {
        let rank = |(position, value): (usize, &Value)| match value.kind()? {
            kind @ Kind::Object(_) => Some((0, position, kind)),
            Kind::String => Some((1, position, Kind::String)),
            Kind::Cell => Some((2, position, Kind::Cell)),
            kind => (position == 0).then_some((3, position, kind)),
        };
        let mut ranked: Vec<(u8, usize, Kind)> = arguments.iter().enumerate().filter_map(rank).collect();
        ranked.sort();
        ranked.into_iter().find_map(|(_, _, kind)| Some((kind, self.method_for(kind, name)?)))
    }

    /// The class has a method of this name.
    pub fn call_method(
        &mut self,
        class: ClassId,
        name: &str,
        arguments: List,
        nargout: usize,
    ) -> Flow<Vec<Value>> {
        self.check_method_access(class, name)?;
        if let ("delete", List::Fixed(values)) = (name, &arguments)
            && let [handle] = &values[..]
            && self.has_destructor(class)
        {
            return self.destroy(class, handle).map(|()| Vec::new());
        }
        let code = self.method_for(Kind::Object(class), name).expect("the method exists");
        self.call_function(code, arguments, nargout)
    }
}
