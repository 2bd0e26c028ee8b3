//! Compiles one entry after another against a workspace that lives on, as at a prompt.
//!
//! Between entries each variable is a box that the runtime keeps. The next entry is compiled for what the boxes
//! really hold (`stored`), takes the values out, and puts back those that it changed, even if it fails
//! (`entry`). The catalog and the types of properties stay, so handles and objects keep their meaning.

mod entry;
mod stored;
mod transfer;

use std::collections::{BTreeMap, BTreeSet};

use fauve_ir::Name;
use fauve_source::SourceMap;
use typed_arena::Arena;

pub use stored::Stored;

use crate::evaluator::Evaluator;
use crate::facts::Place;
use crate::types::Type;
use crate::{Files, Inferred, Request};

/// What earlier entries have left.
#[derive(Default)]
pub struct Workspace {
    /// The variables by their names, and the globals and persistents by their `key`.
    stored: BTreeMap<Name, Type>,
    /// The start and the step of the variables that hold a range, as a subscript like `2:n-1` is far quicker than a list.
    ranges: BTreeMap<Name, [i32; 2]>,
    /// The names that have been declared global at the prompt.
    globals: BTreeSet<Name>,
    /// The globals and persistents that the current entry reaches.
    lasting: Vec<Place>,
}

/// No variable has a space in its name.
fn key(place: &Place) -> Option<Name> {
    match place {
        Place::Global(name) => Some(format!("global {name}").into()),
        Place::Persistent(code, name) => Some(format!("persistent {} {name}", code.tag()).into()),
        _ => None,
    }
}

impl Workspace {
    fn variables(&self) -> impl Iterator<Item = (&Name, &Type)> {
        self.stored.iter().filter(|(name, _)| !name.contains(' '))
    }

    fn global(&self, name: &Name) -> Option<&Type> {
        self.stored.get(&key(&Place::Global(name.clone()))?)
    }

    /// A declaration may have been compiled and never reached.
    fn declared_globals(&self) -> impl Iterator<Item = &Name> {
        self.globals.iter().filter(|name| self.global(name).is_some())
    }

    fn visible(&self, name: &str) -> Option<&Type> {
        self.globals.get(name).and_then(|name| self.global(name)).or(self.stored.get(name))
    }

    pub fn has_variable(&self, name: &str) -> bool {
        self.visible(name).is_some()
    }
}

pub struct Session<'a> {
    evaluator: Evaluator<'a>,
}

/// The request's file is the name that each entry has in messages. Like `infer`, it needs a large stack.
pub fn in_session<T>(request: &Request, files: &mut dyn Files, run: impl FnOnce(&mut Session) -> T) -> T {
    let (units, mut sources) = (Arena::new(), SourceMap::default());
    let mut evaluator = Evaluator::new(request, files, &mut sources, &units);
    evaluator.session = Some(Workspace::default());
    run(&mut Session { evaluator })
}

impl Session<'_> {
    /// The module expects the workspace to be as `note` has described it.
    pub fn infer(&mut self, text: &str) -> Inferred {
        let variables = self.variables();
        let evaluator = &mut self.evaluator;
        let workspace = evaluator.workspace_mut();
        workspace.globals = workspace.declared_globals().cloned().collect();
        workspace.lasting = workspace.globals.iter().cloned().map(Place::Global).collect();
        let globals = workspace.globals.clone();
        evaluator.facts.begin_entry();
        evaluator.draft = Default::default();
        let entry = evaluator.catalog.begin_entry(&evaluator.request.file, text, variables);
        let inferred = evaluator.inferred();
        evaluator.catalog.end_entry(entry, inferred.module.is_some());
        if inferred.module.is_none() {
            evaluator.workspace_mut().globals = globals;
        }
        inferred
    }

    /// Records what an entry has left under a name.
    pub fn note(&mut self, name: &str, value: &Stored) {
        let ty = self.evaluator.type_of_stored(value, 0);
        let Workspace { stored, ranges, .. } = self.evaluator.workspace_mut();
        match (value.progression, &value.dims[..]) {
            (Some(progression), [1, _]) => ranges.insert(name.into(), progression),
            _ => ranges.remove(name),
        };
        match ty {
            Type::Unset => stored.remove(name),
            ty => stored.insert(name.into(), ty),
        };
    }

    /// In alphabetical order.
    pub fn variables(&self) -> Vec<Name> {
        let workspace = self.evaluator.workspace_ref();
        let globals = workspace.declared_globals();
        let names: BTreeSet<&Name> = workspace.variables().map(|(name, _)| name).chain(globals).collect();
        names.into_iter().cloned().collect()
    }

    /// The functions that entries have defined.
    pub fn functions(&self) -> Vec<Name> {
        self.evaluator.catalog.typed_functions.keys().cloned().collect()
    }

    /// The fields or public properties of what a path such as `s.inner` names.
    pub fn members(&self, path: &str) -> Vec<Name> {
        let mut steps = path.split('.');
        let variable = steps.next().and_then(|name| self.evaluator.workspace_ref().visible(name)).cloned();
        let members = |ty: Option<Type>| ty.map(|ty| self.evaluator.members_of(&ty)).unwrap_or_default();
        let ty = steps.fold(variable, |ty, step| {
            members(ty).into_iter().find(|(name, _)| **name == *step).map(|(_, ty)| ty)
        });
        members(ty).into_iter().map(|(name, _)| name).collect()
    }

    /// The folders that are searched for functions.
    pub fn path(&mut self) -> Vec<std::path::PathBuf> {
        self.evaluator.catalog.absolute_path()
    }

    pub fn sources(&self) -> &SourceMap {
        self.evaluator.catalog.sources
    }
}

impl Evaluator<'_> {
    fn workspace_ref(&self) -> &Workspace {
        self.session.as_ref().expect("this is a session")
    }

    fn workspace_mut(&mut self) -> &mut Workspace {
        self.session.as_mut().expect("this is a session")
    }
}
