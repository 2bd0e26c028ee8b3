//! Prints each operation. `parse_op` reads them in the same order.

use super::keywords::Keyword;
use super::print::Printer;
use crate::{
    Argument, BoxPart, ClauseKind, Op, Operand, Parallel, Piece, Position, Role, Service, SlotRef, Storage,
    View,
};

impl Printer<'_> {
    pub(super) fn op(&mut self, op: &Op) -> &mut Self {
        match op {
            Op::Unary(operator, operand) => self.put(operator.keyword()).value(*operand),
            Op::Binary(operator, left, right) => self.put(operator.keyword()).values(&[*left, *right]),
            Op::Convert(value) => self.put("convert").value(*value),
            Op::Reinterpret(value) => self.put("reinterpret").value(*value),
            Op::Truncate(value) => self.put("truncate").value(*value),
            Op::Select { condition, if_true, if_false } => {
                self.put("select").values(&[*condition, *if_true, *if_false])
            }
            Op::RangeCount { start, step, stop } => self.put("range_count").values(&[*start, *step, *stop]),
            Op::Load { buffer, at } => self.put("load").value(*buffer).position(at),
            Op::Store { buffer, at, value } => self.put("store").value(*buffer).position(at).value(*value),
            Op::Pack(values) => self.put("pack").list(values),
            Op::Allocate { extents, zeroed, storage } => self
                .put("allocate")
                .flag(*zeroed, "zeroed")
                .flag(*storage == Storage::Stack, "stack")
                .list(extents),
            Op::Resize { buffer, from, to } => self.put("resize").value(*buffer).list(from).list(to),
            Op::Paste { buffer, extents, axis, offset, piece } => self
                .put("paste")
                .value(*buffer)
                .list(extents)
                .put("axis")
                .put(axis)
                .value(*offset)
                .piece(piece),
            Op::Generate { extents, body } => self.put("generate").list(extents).region(body),
            Op::Concatenate { extents, axis, pieces } => {
                self.put("concatenate").list(extents).put("axis").put(axis).each(pieces, Self::piece)
            }
            Op::Product { left, right, rows, inner, columns, directed } => self
                .put("product")
                .flag(*directed, "directed")
                .values(&[*left, *right, *rows, *inner, *columns]),
            Op::If { condition, then, otherwise, rare } => self
                .put("if")
                .flag(*rare, "rare")
                .value(*condition)
                .region(then)
                .put("else")
                .region(otherwise),
            Op::Block { label, body } => self.put("block").label(*label).region(body),
            Op::Loop { initial, body } => self.put("loop").list(initial).region(body),
            Op::For(counted) => {
                self.put("for").value(counted.count).list(&counted.initial);
                if let Some(parallel) = &counted.parallel {
                    self.parallel(parallel);
                }
                self.region(&counted.body)
            }
            Op::Try { body, handler } => self.put("try").region(body).put("catch").region(handler),
            Op::Check { condition, fault } => {
                self.put("check").value(*condition).string(&fault.identifier).string(&fault.message);
                if fault.arguments.is_empty() { self } else { self.list(&fault.arguments) }
            }
            Op::Call { function, arguments } => {
                let name = global(&self.globals.functions[*function], function);
                self.put("call").put(name).list(arguments)
            }
            Op::Barrier { global, buffers } => self.put("barrier").flag(*global, "global").list(buffers),
            Op::Launch(launch) => self.put("launch").launch(launch),
            Op::SlotLoad(slot) => self.put("slot_load").slot(*slot),
            Op::SlotStore(slot, value) => self.put("slot_store").slot(*slot).value(*value),
            Op::Wrap(view) => self.put("wrap").view(view),
            Op::Inspect(value, part) => self.put("inspect").value(*value).box_part(*part),
            Op::Service(service) => self.put("service").service(service),
            Op::Comment { text, trailing } => self.put("comment").flag(*trailing, "trailing").string(text),
            Op::Retain(value) => self.put("retain").value(*value),
            Op::Release(value) => self.put("release").value(*value),
            Op::Unique(value) => self.put("unique").value(*value),
        }
    }

    fn position(&mut self, position: &Position) -> &mut Self {
        self.list(&position.subscripts).list(&position.extents)
    }

    fn piece(&mut self, piece: &Piece) -> &mut Self {
        self.put("(").values(&[piece.buffer, piece.length]).glue(")")
    }

    fn slot(&mut self, slot: SlotRef) -> &mut Self {
        self.put(match slot {
            SlotRef::Module(id) => global(&self.globals.slots[id], id),
            SlotRef::Function(id) => format!("${}", self.slots[id]),
        })
    }

    fn view(&mut self, view: &View) -> &mut Self {
        self.put(view.class).value(view.data).list(&view.extents);
        if view.tag != 0 {
            self.put("tag").put(view.tag);
        }
        match view.label {
            Some(label) => self.put("label").value(label),
            None => self,
        }
    }

    fn box_part(&mut self, part: BoxPart) -> &mut Self {
        match part {
            BoxPart::Class => self.put("class"),
            BoxPart::IsComplex => self.put("is_complex"),
            BoxPart::Tag => self.put("tag"),
            BoxPart::Extent(axis) => self.put("extent").put(axis),
            BoxPart::Data => self.put("data"),
            BoxPart::Label => self.put("label"),
        }
    }

    fn service(&mut self, service: &Service) -> &mut Self {
        self.put(&service.name).put(service.effect.keyword()).flag(service.can_fail, "can_fail");
        self.put("[").each(&service.arguments, Self::argument).glue("]")
    }

    fn argument(&mut self, argument: &Argument) -> &mut Self {
        match argument {
            Argument::Plain(value) => self.value(*value),
            Argument::Consumed(value) => self.put("consumed").value(*value),
            Argument::Values(operands) => self.put("(").each(operands, Self::operand).glue(")"),
        }
    }

    fn operand(&mut self, operand: &Operand) -> &mut Self {
        match operand {
            Operand::View(view) => self.view(view),
            Operand::Boxed(value) => self.value(*value),
        }
    }

    fn parallel(&mut self, parallel: &Parallel) {
        self.put("parallel").put(parallel.source.keyword());
        if let Some(roles) = &parallel.roles {
            self.put("roles [").each(roles, Self::role).glue("]");
        }
        if let Some(size) = parallel.local_size {
            self.put("local_size").put(size);
        }
        for position in &parallel.local {
            self.put("local").put(position);
        }
        for clause in &parallel.clauses {
            self.put("clause").string(&clause.variable);
            match clause.kind {
                ClauseKind::Reduce(operator) => self.put(operator.keyword()),
                ClauseKind::Range { first, last } => self.put(first).put(last),
            };
        }
    }

    fn role(&mut self, role: &Role) -> &mut Self {
        self.put(match role {
            Role::Sliced => "sliced",
            Role::Accumulated => "accumulated",
            Role::Reduction(operator) => operator.keyword(),
            Role::Last => "last",
            Role::Local => "local",
        })
    }
}

fn global(spelling: &str, id: impl std::fmt::Display) -> String {
    if spelling.is_empty() { format!("@{id}") } else { format!("@{spelling}") }
}
