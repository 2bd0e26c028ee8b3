//! The typing rule of each operation.

use super::operators::{binary_result, unary_result};
use super::{Checked, Verifier, ensure, types_of};
use crate::{
    Argument, Binary, BoxPart, Fault, For, Label, MAX_RANK, Op, Operand, Piece, Position, Region, Role,
    Scalar, Service, SlotRef, Storage, Type, ValueId, View,
};

impl<'a> Verifier<'a> {
    /// Checks the operands and regions, and gives the types that the results must have.
    pub(super) fn op(&mut self, op: &'a Op, results: &[Type]) -> Checked<Vec<Type>> {
        let single = || results.first().copied().ok_or("it needs a result");
        let ty = match op {
            Op::Unary(operator, operand) => {
                let result = unary_result(*operator, self.number(*operand)?);
                Type::Scalar(result.ok_or_else(|| self.unsuited(&[*operand]))?)
            }
            Op::Binary(operator, left, right) => {
                let result = binary_result(*operator, self.number(*left)?, self.number(*right)?);
                Type::Scalar(result.ok_or_else(|| self.unsuited(&[*left, *right]))?)
            }
            Op::Convert(value) => {
                let (from, to) = (self.number(*value)?, single()?);
                ensure(!to.is_counted(), "only numbers convert")?;
                let keeps_parts = to.scalar().is_complex() || to == Type::BOOL || !from.is_complex();
                ensure(keeps_parts, "a complex number must stay complex")?;
                to
            }
            Op::Truncate(value) => {
                let (from, to) = (self.number(*value)?, single()?);
                let is_whole = |ty: Scalar| ty.is_integer() || ty == Scalar::Index;
                let is_possible = (from.is_float() || is_whole(from)) && is_whole(to.scalar());
                ensure(is_possible && !to.is_counted(), "it must go from a real number to an integer")?;
                to
            }
            Op::Reinterpret(value) => {
                let (from, to) = (self.number(*value)?, single()?);
                let real = !to.is_counted() && !from.is_complex() && !to.scalar().is_complex();
                ensure(
                    real && from.bytes() == to.scalar().bytes(),
                    "the types must be real and of one size",
                )?;
                to
            }
            Op::Select { condition, if_true, if_false } => {
                let ty = Type::Scalar(self.number(*if_true)?);
                self.expect("the operands", &[*condition, *if_true, *if_false], &[Type::BOOL, ty, ty])?;
                ty
            }
            Op::RangeCount { start, step, stop } => {
                self.all("the operands", &[*start, *step, *stop], Type::Scalar(Scalar::F64))?;
                Type::INDEX
            }
            Op::Load { buffer, at } => accessed(self.element_at(*buffer, at)?, single()?),
            Op::Store { buffer, at, value } => {
                let element = self.element_at(*buffer, at)?;
                self.all("the stored value", &[*value], accessed(element, self.function.type_of(*value)))?;
                Type::Buffer(element)
            }
            Op::Pack(values) => {
                self.all("the elements", values, Type::Scalar(single()?.scalar()))?;
                Type::Buffer(single()?.scalar())
            }
            Op::Allocate { extents, storage, .. } => {
                self.extents(extents)?;
                let fixed = extents.iter().all(|&extent| self.function.whole(extent).is_some());
                ensure(fixed || *storage != Storage::Stack, "an array on the stack needs constant extents")?;
                Type::Buffer(single()?.scalar())
            }
            Op::Resize { buffer, from, to } => {
                self.extents(from)?;
                self.expect("the new extents", to, &self.types(from))?;
                Type::Buffer(self.element(*buffer)?)
            }
            Op::Paste { buffer, extents, axis, offset, piece } => {
                self.all("the offset", &[*offset], Type::INDEX)?;
                self.pieces(self.element(*buffer)?, extents, *axis, &[*piece])?
            }
            Op::Concatenate { extents, axis, pieces } => {
                self.pieces(single()?.scalar(), extents, *axis, pieces)?
            }
            Op::Product { left, right, rows, inner, columns, .. } => {
                let element = self.element(*left)?;
                ensure(element.real().is_float(), "the elements must be floats or complex")?;
                self.all("the right factor", &[*right], Type::Buffer(element))?;
                self.extents(&[*rows, *inner, *columns])?;
                Type::Buffer(element)
            }
            Op::SlotLoad(slot) => self.slot(*slot)?,
            Op::Wrap(view) => self.view(view).map(|()| Type::BOX)?,
            Op::Inspect(value, part) => {
                self.all("the operand", &[*value], Type::BOX)?;
                match part {
                    BoxPart::Class | BoxPart::Tag | BoxPart::Extent(_) => Type::INDEX,
                    BoxPart::IsComplex => Type::BOOL,
                    BoxPart::Data => Type::Buffer(single()?.scalar()),
                    BoxPart::Label => Type::BOX,
                }
            }
            Op::Retain(value) => self.counted(*value)?,
            Op::Unique(value) => Type::Buffer(self.element(*value)?),
            _ => return self.statement(op, results),
        };
        Ok(vec![ty])
    }

    /// The operations that do not have exactly one result.
    fn statement(&mut self, op: &'a Op, results: &[Type]) -> Checked<Vec<Type>> {
        let given = |()| results.to_vec();
        let none = |()| Vec::new();
        match op {
            Op::Generate { extents, body } => self.generate(extents, body, results),
            Op::If { condition, then, otherwise, .. } => {
                self.all("the condition", &[*condition], Type::BOOL)?;
                self.alternatives([then, otherwise], results).map(given)
            }
            Op::Try { body, handler } => self.alternatives([body, handler], results).map(given),
            Op::Block { label, body } => self.block(*label, body, results).map(given),
            Op::Loop { initial, body } => {
                self.region(body, &self.types(initial), &self.types(initial)).map(none)
            }
            Op::For(counted) => self.counted_loop(counted),
            Op::Check { condition, fault } => self.check(*condition, fault).map(none),
            Op::Call { function, arguments } => {
                let callee = self.module.functions.get(*function).ok_or("no such function")?;
                self.expect("the arguments", arguments, &types_of(callee, &callee.body.params))?;
                Ok(callee.results.clone())
            }
            Op::Barrier { buffers, .. } => {
                buffers.iter().map(|&buffer| self.element(buffer).map(Type::Buffer)).collect()
            }
            Op::Launch(launch) => self.launch(launch),
            Op::SlotStore(slot, value) => {
                self.all("the stored value", &[*value], self.slot(*slot)?).map(none)
            }
            Op::Service(service) => self.service(service, results).map(given),
            Op::Release(value) => self.counted(*value).map(|_| Vec::new()),
            Op::Comment { .. } => Ok(Vec::new()),
            _ => Err("the verifier has no rule for it".into()),
        }
    }

    fn generate(&mut self, extents: &[ValueId], body: &'a Region, results: &[Type]) -> Checked<Vec<Type>> {
        self.extents(extents)?;
        let elements: Vec<Type> = results.iter().map(|result| Type::Scalar(result.scalar())).collect();
        let outer = std::mem::take(&mut self.blocks);
        self.region(body, &self.types(extents), &elements)?;
        self.blocks = outer;
        Ok(results.iter().map(|result| Type::Buffer(result.scalar())).collect())
    }

    fn alternatives(&mut self, regions: [&'a Region; 2], results: &[Type]) -> Checked {
        regions.into_iter().try_for_each(|region| self.region(region, &[], results))
    }

    fn block(&mut self, label: Label, body: &'a Region, results: &[Type]) -> Checked {
        ensure(label.as_u32() < self.function.labels, "the label was never handed out")?;
        ensure(self.labels.insert(label), "another block has the same label")?;
        self.blocks.push((label, results.to_vec()));
        self.region(body, &[], results)?;
        self.blocks.pop();
        Ok(())
    }

    fn counted_loop(&mut self, counted: &'a For) -> Checked<Vec<Type>> {
        self.all("the count", &[counted.count], Type::INDEX)?;
        let carried = self.types(&counted.initial);
        if let Some(parallel) = &counted.parallel {
            let is_buffer = |&position: &usize| carried.get(position).is_some_and(|ty| ty.is_buffer());
            ensure(parallel.local.iter().all(is_buffer), "only a carried buffer can be local")?;
            if let Some(roles) = &parallel.roles {
                ensure(roles.len() == carried.len(), "each carried value needs one role")?;
                let suited = roles.iter().zip(&carried).all(|(&role, &ty)| role_suits(role, ty));
                ensure(suited, "a role does not suit its value")?;
            }
        }
        self.region(&counted.body, &[&[Type::INDEX], &carried[..]].concat(), &carried)?;
        Ok(carried)
    }

    fn check(&self, condition: ValueId, fault: &Fault) -> Checked {
        self.all("the condition", &[condition], Type::BOOL)?;
        let is_real = |ty: &Type| !ty.is_counted() && !ty.scalar().is_complex();
        ensure(self.types(&fault.arguments).iter().all(is_real), "a message can only show real scalars")?;
        let holes = fault.message.matches("{}").count();
        ensure(fault.arguments.is_empty() || holes == fault.arguments.len(), "each argument needs one `{}`")
    }

    fn service(&self, service: &Service, results: &[Type]) -> Checked {
        ensure(
            service.can_fail || results.len() <= 1 + service.changed().len(),
            "a service that cannot fail has at most one result",
        )?;
        service.arguments.iter().try_for_each(|argument| match argument {
            Argument::Plain(_) => Ok(()),
            Argument::Consumed(value) => self.counted(*value).map(drop),
            Argument::Values(operands) => operands.iter().try_for_each(|operand| match operand {
                Operand::View(view) => self.view(view),
                Operand::Boxed(value) => self.all("a boxed operand", &[*value], Type::BOX),
            }),
        })
    }

    fn view(&self, view: &View) -> Checked {
        self.extents(&view.extents)?;
        self.all("the label", view.label.as_slice(), Type::BOX)?;
        let element = self.function.scalar_of(view.data).real();
        ensure(element == view.class.element(), "the data of a view must suit its class")
    }

    fn pieces(&self, element: Scalar, extents: &[ValueId], axis: usize, pieces: &[Piece]) -> Checked<Type> {
        self.extents(extents)?;
        ensure(axis < extents.len(), "the axis is beyond the rank")?;
        let ty = Type::Buffer(element);
        for piece in pieces {
            self.expect("a piece", &[piece.buffer, piece.length], &[ty, Type::INDEX])?;
        }
        Ok(ty)
    }

    fn slot(&self, slot: SlotRef) -> Checked<Type> {
        let found = match slot {
            SlotRef::Module(id) => self.module.slots.get(id),
            SlotRef::Function(id) => self.function.slots.get(id),
        };
        Ok(found.ok_or("no such slot")?.ty)
    }

    fn element_at(&self, buffer: ValueId, at: &Position) -> Checked<Scalar> {
        self.all("the extents", &at.extents, Type::INDEX)?;
        self.expect("the subscripts", &at.subscripts, &self.types(&at.extents))?;
        self.element(buffer)
    }

    fn extents(&self, extents: &[ValueId]) -> Checked {
        ensure(extents.len() <= MAX_RANK, "the rank is too high")?;
        self.all("the extents", extents, Type::INDEX)
    }

    fn all(&self, what: &str, values: &[ValueId], ty: Type) -> Checked {
        self.expect(what, values, &vec![ty; values.len()])
    }

    fn element(&self, buffer: ValueId) -> Checked<Scalar> {
        self.such_that(buffer, Type::is_buffer).map(Type::scalar)
    }

    fn number(&self, value: ValueId) -> Checked<Scalar> {
        self.such_that(value, |ty| !ty.is_counted()).map(Type::scalar)
    }

    fn counted(&self, value: ValueId) -> Checked<Type> {
        self.such_that(value, Type::is_counted)
    }

    fn such_that(&self, value: ValueId, test: fn(Type) -> bool) -> Checked<Type> {
        let ty = self.function.type_of(value);
        if test(ty) { Ok(ty) } else { Err(self.unsuited(&[value])) }
    }

    fn unsuited(&self, operands: &[ValueId]) -> String {
        let types: Vec<String> = self.types(operands).iter().map(Type::to_string).collect();
        format!("it does not take {}", types.join(" and "))
    }
}

/// The type of a load or store, which for bytes may be that of a word.
fn accessed(element: Scalar, given: Type) -> Type {
    if element == Scalar::U8 && given == Type::Scalar(Scalar::U32) { given } else { Type::Scalar(element) }
}

fn role_suits(role: Role, ty: Type) -> bool {
    use Binary::{Add, And, Max, Min, Mul, Or, WrapAdd, WrapMul, Xor};
    match role {
        Role::Sliced | Role::Accumulated | Role::Local => ty.is_buffer(),
        Role::Reduction(operator) => {
            !ty.is_counted() && matches!(operator, Add | Mul | Min | Max | And | Or | Xor | WrapAdd | WrapMul)
        }
        Role::Last => true,
    }
}
