//! `load`. Types come from the files that it may read: those on disk now, and those that the program saves.
//! The run-time service checks each file against them.

use std::rc::Rc;

use fauve_ir::{Effect, Name, Type as IrType};
use fauve_matfile::{Contents, spellings};

use super::save::Words;
use super::{Call, Outputs};
use crate::evaluator::{Evaluator, Flow};
use crate::types::{Element, Extent, Fields, Record, Type};
use crate::values::Value;

/// What a variable may be if nothing is known about its file.
const GUESS: &str = "double(:,:,:) | uint8(:,:,:) | any";

/// What a file may hold.
#[derive(Default)]
struct Forecast {
    /// The variables in their order, if there is no doubt about the file.
    exact: Option<Record<Type>>,
    variables: Option<Fields>,
    may_be_table: bool,
    /// It may be none of the files that are known.
    is_open: bool,
}

impl Evaluator<'_> {
    pub fn load(&mut self, call: &Call) -> Outputs {
        let mut words = self.words(call);
        let forecast = self.forecast(&mut words);
        if call.nargout == 0 {
            return self.load_variables(&words, forecast).map(|()| Vec::new());
        }
        let mut members = Vec::from_iter(forecast.may_be_table.then(table_type));
        if let Some(exact) = forecast.exact {
            members.push(Type::Record(Rc::new(exact)));
        } else if let Some(mut fields) = forecast.variables {
            if forecast.is_open {
                let guess = self.guess();
                fields.others = self.facts.join_boxed(&fields.others, &guess);
            }
            members.push(Type::scalar(Element::Struct(Rc::new(fields))));
        }
        Ok(vec![self.read_file(&words, &Type::union(members), None)?])
    }

    /// A constant name of a file that is along the path becomes its path.
    pub fn on_path(&mut self, name: &Value) -> Value {
        let path = self.constant_text(name).and_then(|name| self.catalog.data_file(&name));
        path.map_or(name.clone(), |path| self.text(&path))
    }

    fn guess(&mut self) -> Type {
        if self.facts.saved.may_guess() {
            self.described_type(GUESS).unwrap_or_default()
        } else {
            Type::Never
        }
    }

    /// It also looks for the file along the path.
    fn forecast(&mut self, words: &mut Words) -> Forecast {
        let table = Forecast { may_be_table: true, ..Forecast::default() };
        let mut saved = self.facts.saved.files();
        let Some(name) = self.constant_text(&words.file) else {
            if words.has_option("-ascii") {
                return table;
            }
            let mut sources: Vec<Fields> = saved.into_values().collect();
            for path in self.catalog.data_files() {
                sources.extend(self.variables_in(&path, words).map(|variables| fields_of(&variables)));
            }
            let may_be_table = words.names.as_ref().is_none_or(Vec::is_empty) && !words.has_option("-mat");
            return Forecast {
                exact: None,
                variables: Some(self.chosen(&sources, words)),
                may_be_table,
                is_open: true,
            };
        };
        let mut sources: Vec<Fields> =
            spellings(&name).into_iter().filter_map(|file| saved.remove(&Some(file))).collect();
        let path = spellings(&name).iter().find_map(|file| self.catalog.data_file(file));
        let on_disk = path.as_ref().and_then(|path| self.variables_in(path, words));
        let mut is_table = !spellings(&name)[0].ends_with(".mat") && !words.has_option("-mat");
        if let Some(path) = path.filter(|_| sources.is_empty()) {
            words.file = self.text(&path);
            is_table |= self.catalog.contents(&path).is_some();
        }
        if words.has_option("-ascii") {
            return table;
        }
        if sources.is_empty() && on_disk.is_none() {
            if is_table {
                return table;
            }
            let variables = Some(self.chosen(&Vec::from_iter(saved.remove(&None)), words));
            return Forecast { exact: None, variables, may_be_table: false, is_open: true };
        }
        let exact = on_disk.clone().filter(|_| sources.is_empty() && words.names.is_some());
        sources.extend(on_disk.as_deref().map(fields_of));
        Forecast { exact, variables: Some(self.chosen(&sources, words)), ..Forecast::default() }
    }

    /// `None` for a table, and for a file that cannot be read, which is reported if the program reaches it.
    fn variables_in(&mut self, path: &str, words: &Words) -> Option<Record<Type>> {
        let Contents::Variables(variables) = &*self.catalog.contents(path)? else { return None };
        let chosen = variables.iter().filter(|(name, _)| words.may_choose(name));
        let typed = chosen.map(|(name, data)| {
            let ty = self.type_of_data(data);
            (name.as_str().into(), ty)
        });
        Some(typed.collect())
    }

    fn chosen(&mut self, sources: &[Fields], words: &Words) -> Fields {
        let mut all =
            sources.iter().fold(Fields::default(), |all, source| self.facts.join_variables(&all, source));
        all.named.retain(|name, _| words.may_choose(name));
        all
    }

    /// Only the variables that the program goes on to use are read.
    fn load_variables(&mut self, words: &Words, forecast: Forecast) -> Flow<()> {
        let mut fields = forecast.variables.unwrap_or_default();
        if let Some(file) = self.constant_text(&words.file).filter(|_| forecast.may_be_table) {
            fields.named.insert(fauve_matfile::table_name(&file).into(), table_type());
        }
        let is_open = forecast.is_open || (forecast.may_be_table && fields.named.is_empty());
        let (later, is_blind) = (self.later_use(), fields.named.is_empty());
        for name in later.reads.iter().filter(|name| words.may_choose(name)) {
            let is_own = self.frame().has_variable(name) || self.is_function(name, self.frame().scope());
            let is_assigned = later.writes.contains(name) && !self.catalog.loaded.contains(name);
            if !fields.named.contains_key(name) && !is_own {
                let guess = if is_open && (is_blind || !is_assigned) { self.guess() } else { Type::Never };
                let ty = self.facts.join_boxed(&guess, &fields.others);
                fields.named.insert(name.clone(), ty);
            }
        }
        // A variable that must not be in the file is among those to read, so that it is noticed.
        let shared: Vec<Name> = self.frame().bound.keys().cloned().collect();
        let mut used: Vec<Name> = fields.named.keys().chain(&later.reads).chain(&shared).cloned().collect();
        used.sort();
        used.dedup();
        used.retain(|name| !name.starts_with('#') && (shared.contains(name) || self.is_live(name)));
        fields.named.retain(|name, ty| used.contains(name) && *ty != Type::Never);
        let names: Vec<Name> = fields.named.keys().cloned().collect();
        let ty = match forecast.exact {
            Some(exact) => {
                Type::Record(Rc::new(exact.into_iter().filter(|(name, _)| used.contains(name)).collect()))
            }
            None => Type::scalar(Element::Struct(Rc::new(Fields { others: Type::Never, ..fields.clone() }))),
        };
        let used = if later.opaque { vec!["*".into()] } else { used };
        let loaded = self.read_file(words, &ty, Some(&used))?;
        for name in names {
            self.facts.stale |= self.catalog.note_loaded(&name);
            let text = self.text(&name);
            let is_there = self.has_field(&loaded, &text);
            self.branch(is_there, &mut |this, is_there| {
                if is_there {
                    let value = this.stored_field(&loaded, &name, fields.get(&name))?;
                    this.write_variable(&name, value);
                }
                Ok(Vec::new())
            })?;
        }
        Ok(())
    }

    /// With `variables`, only those are read, and a table becomes one.
    fn read_file(&mut self, words: &Words, ty: &Type, variables: Option<&[Name]>) -> Flow<Value> {
        // Boxing may add to the universe, so it comes first.
        let boxed_type = self.boxed_throughout(ty);
        let pattern = self.pattern(ty);
        let universe = if pattern.contains("any") { self.facts.universe.read() } else { Type::Never };
        let universe = self.pattern(&universe);
        let mut arguments =
            vec![words.file.clone(), words.others.clone(), self.text(&pattern), self.text(&universe)];
        arguments.extend(variables.map(|names| self.text(&names.join(" "))));
        let arguments = vec![self.operands(&arguments)];
        let boxed = self.service("load", Effect::Write, arguments, &[IrType::BOX])[0];
        let value = self.unwrap(boxed, &boxed_type);
        self.with_records(value, ty)
    }

    pub fn boxed_throughout(&mut self, ty: &Type) -> Type {
        let ty = ty.map_inner(&mut |inner| self.boxed_throughout(inner));
        self.facts.boxed(&ty)
    }

    /// Takes the fields out of a struct that is known to have just these, so that they need no look-up later.
    pub fn with_records(&mut self, value: Value, ty: &Type) -> Flow<Value> {
        let (Type::Record(fields), Value::Array(_)) = (ty, &value) else { return Ok(value) };
        let field = |(name, ty): &(Name, Type)| Ok((name.clone(), self.stored_field(&value, name, ty)?));
        Ok(Value::Record(Rc::new(fields.iter().map(field).collect::<Flow<_>>()?)))
    }

    fn stored_field(&mut self, value: &Value, name: &str, ty: &Type) -> Flow<Value> {
        let name = self.text(name);
        let field = self.read_field(value, &name).and_then(|list| self.first(list))?;
        self.with_records(field, ty)
    }
}

fn table_type() -> Type {
    Type::array(Element::DOUBLE, vec![Extent::CHOSEN; 2])
}

fn fields_of(variables: &[(Name, Type)]) -> Fields {
    Fields { named: variables.iter().cloned().collect(), others: Type::Never }
}
