//! Makes an IR function for each key with which a MATLAB function is called.
//!
//! A recursive call is first assumed never to return. The body is evaluated again with what that gave,
//! until the types of the results settle. Those are remembered, or nested recursions would multiply their tries.

use cranelift_entity::PrimaryMap;
use fauve_ir::{
    Entry, Function, FunctionId, Module, Name, Op, Origin, Slot, SlotId, SourceLine, Terminator,
    Type as IrType, ValueId,
};
use fauve_source::Diagnostic;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Invocation;
use super::keys::Key;
use crate::catalog::{Code, CodeId};
use crate::complexity::Marks;
use crate::evaluator::{Evaluator, Flow, Stop};
use crate::frame::Frame;
use crate::types::Type;
use crate::values::Value;

/// What an IR function shows of its source.
pub struct Header {
    name: Name,
    comment: Vec<String>,
    origin: Option<Origin>,
}

impl Header {
    pub fn named(name: Name) -> Header {
        Header { name, comment: Vec::new(), origin: None }
    }
}

#[derive(Default)]
struct Specialization {
    key: Option<Key>,
    function: Function,
    /// `None` if it never returns.
    results: Option<Vec<Type>>,
    /// Whether it was called while it was being built.
    recursed: bool,
    /// The outermost function still being built whose results it has had to assume.
    assumes: Option<FunctionId>,
    /// Whether an error was reported in it, or in what it calls.
    refused: bool,
    marks: Marks,
    diagnostics: Vec<Diagnostic>,
}

#[derive(Default)]
pub struct Specializations {
    all: Vec<Specialization>,
    ids: FxHashMap<Key, FunctionId>,
    building: Vec<FunctionId>,
}

impl Specializations {
    fn get(&mut self, id: FunctionId) -> &mut Specialization {
        &mut self.all[id.as_u32() as usize]
    }

    pub fn reserve(&mut self) -> FunctionId {
        self.all.push(Specialization::default());
        FunctionId::from_u32(self.all.len() as u32 - 1)
    }

    pub fn contains(&self, key: &Key) -> bool {
        self.ids.contains_key(key)
    }

    pub fn keys_of(&self, code: CodeId) -> impl Iterator<Item = &Key> {
        self.all.iter().filter_map(move |made| made.key.as_ref().filter(|key| key.code == code))
    }

    fn being_built(&self, code: CodeId) -> impl Iterator<Item = &Key> {
        self.building
            .iter()
            .filter_map(move |id| self.all[id.as_u32() as usize].key.as_ref().filter(|key| key.code == code))
    }

    pub fn is_building(&self, code: CodeId) -> bool {
        self.being_built(code).next().is_some()
    }

    /// The keys of a recursion that has gone on for a while without meeting one of them again.
    pub fn recursing(&self, code: CodeId) -> impl Iterator<Item = &Key> {
        self.being_built(code).skip(1)
    }

    /// Forgets the functions that were made under an assumption about this one.
    fn forget_after(&mut self, id: FunctionId) {
        for made in self.all[id.as_u32() as usize + 1..].iter_mut().filter(|made| made.assumes.is_some()) {
            if let Some(key) = std::mem::take(made).key {
                self.ids.remove(&key);
            }
        }
    }

    fn note_call(&mut self, callee: FunctionId) {
        let is_building = self.building.contains(&callee);
        self.get(callee).recursed |= is_building;
        let assumed = if is_building { Some(callee) } else { self.get(callee).assumes };
        if let (Some(assumed), Some(&caller)) = (assumed, self.building.last()) {
            let assumes = &mut self.get(caller).assumes;
            *assumes = Some(assumes.map_or(assumed, |other| other.min(assumed)));
        }
    }

    /// What was assumed about the innermost function being built has turned out to hold.
    fn settle(&mut self) {
        let id = self.building.pop().expect("a function is being built");
        let outer = self.get(id).assumes.filter(|&assumed| assumed < id);
        for made in self.all[id.as_u32() as usize..].iter_mut().filter(|made| made.assumes == Some(id)) {
            made.assumes = outer;
        }
    }

    /// The module, and what was found in the functions that it reaches.
    pub fn finish(
        self,
        entry: Entry,
        slots: PrimaryMap<SlotId, Slot>,
    ) -> (Module, Vec<(FunctionId, Marks)>, Vec<Diagnostic>) {
        let (mut reached, mut pending) = (FxHashSet::from_iter([entry.function]), vec![entry.function]);
        while let Some(id) = pending.pop() {
            self.all[id.as_u32() as usize].function.body.walk(&mut |instruction| {
                if let Op::Call { function, .. } = instruction.op
                    && reached.insert(function)
                {
                    pending.push(function);
                }
            });
        }
        let (mut functions, mut marks, mut diagnostics) = (PrimaryMap::new(), Vec::new(), Vec::new());
        for made in self.all {
            let id: FunctionId = functions.next_key();
            if reached.contains(&id) {
                functions.push(made.function);
                marks.push((id, made.marks));
                diagnostics.extend(made.diagnostics);
            } else {
                functions.push(Function { name: made.function.name, ..Function::default() });
            }
        }
        (Module { functions, slots, entry }, marks, diagnostics)
    }
}

impl<'a> Evaluator<'a> {
    pub fn call_specialized(&mut self, invocation: Invocation) -> Flow<Vec<Value>> {
        let (key, extents) = self.key_for(&invocation);
        let in_caller = |ty: &Type| {
            ty.map_arrays(&mut |array| {
                array.extents.iter_mut().for_each(|extent| {
                    extent.same = extent.same.map(|position| extents[position.as_u32() as usize])
                });
            })
        };
        let mut arguments = extents.clone();
        arguments.extend(self.flatten_all(invocation.values(), &key.types));
        let function = match self.specializations.ids.get(&key) {
            Some(&known) => known,
            None => self.specialize(key, extents.len()),
        };
        self.specializations.note_call(function);
        let made = self.specializations.get(function);
        let types: Option<Vec<Type>> =
            made.results.as_ref().map(|types| types.iter().map(in_caller).collect());
        let mut results = self
            .ir
            .push(Op::Call { function, arguments }, &Type::ir_types(types.iter().flatten()))
            .into_iter();
        let Some(types) = types else {
            self.draft.echoes += usize::from(self.specializations.get(function).refused);
            return Err(Stop::Failed);
        };
        Ok(types.iter().map(|ty| self.unflatten(ty, &mut results)).collect())
    }

    fn specialize(&mut self, key: Key, extents: usize) -> FunctionId {
        let id = self.specializations.reserve();
        self.specializations.get(id).key = Some(key.clone());
        self.specializations.ids.insert(key.clone(), id);
        self.specializations.building.push(id);
        self.specializations.get(id).results = self.facts.recursive_results.get(&key).cloned();
        let (doubts, scope) = ((self.draft.tentative, self.draft.is_conditional), self.frame().scope());
        loop {
            let assumed = self.specializations.get(id).results.clone();
            let header = self.header(key.code);
            self.build_function(id, header, |this| {
                (this.draft.tentative, this.draft.is_conditional) = doubts;
                let invocation = this.parameters(&key, extents);
                let results = this.run_inline(&invocation, None)?;
                // Converting the results may emit loops, which need a frame.
                let frame = Frame::new(this.ir.function.name.clone(), scope, None);
                Ok(this.in_frame(frame, |this| this.returned_parts(id, &results, extents)))
            });
            let made = self.specializations.get(id);
            if let (true, Some(results)) = (made.recursed, &made.results) {
                self.facts.recursive_results.insert(key.clone(), results.clone());
            }
            if !std::mem::take(&mut made.recursed) || made.results == assumed {
                made.function.results = Type::ir_types(made.results.iter().flatten());
                break;
            }
            self.specializations.forget_after(id);
        }
        self.specializations.settle();
        // The library has no lines of the user's, so what is found in it is shown at the call.
        if let Some(call) = &self.ir.origin {
            for made in &mut self.specializations.all[id.as_u32() as usize..] {
                let located =
                    |found: Diagnostic| if found.span.is_some() { found } else { found.at(call.span) };
                made.diagnostics = std::mem::take(&mut made.diagnostics).into_iter().map(located).collect();
            }
        }
        id
    }

    fn parameters(&mut self, key: &Key, extents: usize) -> Invocation {
        for _ in 0..extents {
            self.ir.param(IrType::INDEX);
        }
        for ty in &key.types {
            ty.map_arrays(&mut |array| {
                for extent in &array.extents {
                    if let Some(value) = extent.same {
                        self.declare_bounds(value, extent.least, extent.most);
                        self.note_chosen(value, extent.chosen);
                    }
                }
            });
        }
        let mut arguments: Vec<Value> = key.types.iter().map(|ty| self.parameter(ty)).collect();
        let extra = arguments.pop().expect("a key ends with the extra arguments");
        let captured = arguments.drain(..key.captured).collect();
        Invocation { code: key.code, captured, arguments, extra, nargout: key.nargout }
    }

    /// A value whose parts are new parameters of the current region.
    pub fn parameter(&mut self, ty: &Type) -> Value {
        let params: Vec<ValueId> = ty.parts().iter().map(|part| self.ir.param(part.ty)).collect();
        self.unflatten(ty, &mut params.into_iter())
    }

    fn returned_parts(&mut self, id: FunctionId, results: &[Value], extents: usize) -> Vec<ValueId> {
        let mut types: Vec<Type> = results
            .iter()
            .map(|value| self.type_of(value).visible_before(ValueId::from_u32(extents as u32)))
            .collect();
        let made = self.specializations.get(id);
        let (assumed, recursed) = (made.results.clone(), made.recursed);
        if let Some(assumed) = assumed {
            types.resize(types.len().max(assumed.len()), Type::Unset);
            for (position, ty) in types.iter_mut().enumerate() {
                *ty = self.facts.join(assumed.get(position).unwrap_or(&Type::Unset), ty);
            }
        }
        if recursed {
            types = types.iter().map(|ty| self.facts.limit(&ty.without_constants())).collect();
        }
        let parts = self.flatten_all(results.iter().chain(std::iter::repeat(&Value::Unset)), &types);
        self.specializations.get(id).results = Some(types);
        parts
    }

    /// Builds a function from what `body` emits and returns, while the current one waits.
    pub fn build_function(
        &mut self,
        id: FunctionId,
        header: Header,
        body: impl FnOnce(&mut Self) -> Flow<Vec<ValueId>>,
    ) {
        let function = Function {
            name: header.name,
            comment: header.comment,
            origin: header.origin,
            ..Function::default()
        };
        let outer =
            (std::mem::replace(&mut self.ir, Self::new_builder(function)), std::mem::take(&mut self.draft));
        let outcome = body(self);
        log::debug!("function {} {}", self.ir.function.name, self.ir.function.values.len());
        self.ir.function.results = self.types_of(outcome.as_deref().unwrap_or_default());
        let mut region = self.ir.close(outcome.map_or(Terminator::Unreachable, Terminator::Yield));
        self.complete_exits(&mut region);
        let (builder, draft) =
            (std::mem::replace(&mut self.ir, outer.0), std::mem::replace(&mut self.draft, outer.1));
        let made = self.specializations.get(id);
        made.function = Function {
            body: region,
            slots: draft.local_slots.declared.into_iter().collect(),
            ..builder.function
        };
        made.refused = draft.echoes > 0 || draft.diagnostics.iter().any(Diagnostic::is_error);
        (made.marks, made.diagnostics) = (draft.marks, draft.diagnostics);
    }

    pub fn header(&self, code: CodeId) -> Header {
        let (name, unit, span, help) = match self.catalog.code(code) {
            Code::Function(function) => {
                (function.name(), function.unit, function.syntax.span, &function.syntax.help[..])
            }
            Code::Lambda { whole, scope, .. } => ("anonymous".into(), scope.unit, whole.span, &[][..]),
            Code::Named { name, .. } => return Header::named(format!("dynamic_{name}").into()),
        };
        let comment = [self.catalog.sources.snippet(span).to_string()]
            .into_iter()
            .chain(help.iter().cloned())
            .collect();
        let line = SourceLine {
            span,
            file: unit.display.clone(),
            line: self.catalog.sources.line(span),
            function: name.clone(),
            caller: None,
            placement: Default::default(),
        };
        Header { name, comment, origin: (!unit.library).then(|| line.into()) }
    }
}
