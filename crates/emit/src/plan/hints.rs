//! Names for values that the source does not name, from how they are made or used.

use fauve_ir::{Binary, Function, Instruction, Module, Name, Op, Role, Scalar, ValueId};
use rustc_hash::FxHashMap;

pub fn hints(function: &Function, module: Option<&Module>) -> FxHashMap<ValueId, Name> {
    let mut hints = Hints { function, module, found: FxHashMap::default() };
    function.body.walk(&mut |instruction| {
        hints.name_results(instruction);
        hints.name_operands(&instruction.op);
    });
    hints.found
}

struct Hints<'a> {
    function: &'a Function,
    module: Option<&'a Module>,
    found: FxHashMap<ValueId, Name>,
}

impl Hints<'_> {
    /// The first suggestion stands.
    fn suggest(&mut self, value: ValueId, hint: &str) {
        self.found.entry(value).or_insert_with(|| hint.into());
    }

    /// Names `result` after `source`, if that has a name in the program.
    fn derive(&mut self, result: ValueId, source: ValueId, suffix: &str) {
        if let Some(name) = &self.function.values[source].name {
            self.suggest(result, &format!("{name}{suffix}"));
        }
    }

    fn name_results(&mut self, Instruction { results, op, .. }: &Instruction) {
        match op {
            Op::Load { buffer, .. } => self.derive(results[0], *buffer, "_item"),
            Op::Retain(value) => self.derive(results[0], *value, "_copy"),
            Op::Convert(value) if self.function.scalar_of(results[0]) == Scalar::Index => {
                self.derive(results[0], *value, "_index")
            }
            Op::Convert(value) => self.derive(results[0], *value, "_value"),
            Op::Service(service) if results.len() == 1 => self.suggest(
                results[0],
                &format!(
                    "{}_result",
                    service.external_name().unwrap_or(&service.name).trim_start_matches("fv_")
                ),
            ),
            Op::Call { function, .. } => {
                let Some(callee) = self.module.map(|module| &module.functions[*function]) else { return };
                for (&result, &returned) in results.iter().zip(callee.body.end.values()) {
                    callee.values[returned].name.iter().for_each(|name| self.suggest(result, name));
                }
            }
            _ => {}
        }
    }

    fn name_operands(&mut self, op: &Op) {
        match op {
            Op::Load { at, .. } | Op::Store { at, .. } => {
                at.subscripts.iter().for_each(|&subscript| self.suggest(subscript, "at"));
                self.name_extents(&at.extents);
            }
            Op::Allocate { extents, .. } | Op::Resize { to: extents, .. } => self.name_extents(extents),
            Op::For(counted) => {
                self.suggest(counted.count, "count");
                let roles = counted.parallel.iter().flat_map(|parallel| parallel.roles.iter().flatten());
                for (role, &param) in roles.zip(&counted.body.params[1..]) {
                    match role {
                        Role::Reduction(Binary::Add) => self.suggest(param, "sum"),
                        Role::Reduction(Binary::Mul) => self.suggest(param, "product"),
                        Role::Reduction(Binary::Min) => self.suggest(param, "least"),
                        Role::Reduction(Binary::Max) => self.suggest(param, "greatest"),
                        _ => {}
                    }
                }
            }
            _ => {}
        }
    }

    fn name_extents(&mut self, extents: &[ValueId]) {
        let names: &[&str] = if extents.len() == 1 { &["length"] } else { &["rows", "cols", "pages"] };
        extents.iter().zip(names).for_each(|(&extent, name)| self.suggest(extent, name));
    }
}
