//! Parses each operation, as `print_op` prints it.

use super::lexer::Parsed;
use super::parse::{BRACKETS, PARENTHESES, Parser, look_up};
use crate::{
    Argument, BoxPart, Class, Clause, ClauseKind, Fault, For, Op, Operand, Parallel, Piece, Position, Region,
    Role, Service, SlotRef, Storage, Terminator, View,
};

impl Parser<'_> {
    pub(super) fn op(&mut self) -> Parsed<Op> {
        if let Some(operator) = self.lexer.eat_keyword() {
            return Ok(Op::Unary(operator, self.value()?));
        }
        if let Some(operator) = self.lexer.eat_keyword() {
            return Ok(Op::Binary(operator, self.value()?, self.value()?));
        }
        Ok(match self.lexer.word()? {
            "convert" => Op::Convert(self.value()?),
            "reinterpret" => Op::Reinterpret(self.value()?),
            "truncate" => Op::Truncate(self.value()?),
            "select" => {
                Op::Select { condition: self.value()?, if_true: self.value()?, if_false: self.value()? }
            }
            "range_count" => {
                Op::RangeCount { start: self.value()?, step: self.value()?, stop: self.value()? }
            }
            "load" => Op::Load { buffer: self.value()?, at: self.position()? },
            "store" => Op::Store { buffer: self.value()?, at: self.position()?, value: self.value()? },
            "pack" => Op::Pack(self.list()?),
            "allocate" => Op::Allocate {
                zeroed: self.lexer.eat("zeroed"),
                storage: if self.lexer.eat("stack") { Storage::Stack } else { Storage::Heap },
                extents: self.list()?,
            },
            "resize" => Op::Resize { buffer: self.value()?, from: self.list()?, to: self.list()? },
            "paste" => Op::Paste {
                buffer: self.value()?,
                extents: self.list()?,
                axis: self.axis()?,
                offset: self.value()?,
                piece: self.piece()?,
            },
            "generate" => Op::Generate { extents: self.list()?, body: self.region()? },
            "concatenate" => {
                Op::Concatenate { extents: self.list()?, axis: self.axis()?, pieces: self.pieces()? }
            }
            "product" => Op::Product {
                directed: self.lexer.eat("directed"),
                left: self.value()?,
                right: self.value()?,
                rows: self.value()?,
                inner: self.value()?,
                columns: self.value()?,
            },
            "if" => Op::If {
                rare: self.lexer.eat("rare"),
                condition: self.value()?,
                then: self.region()?,
                otherwise: self.optional_region("else")?,
            },
            "block" => Op::Block { label: self.label()?, body: self.region()? },
            "loop" => Op::Loop { initial: self.list()?, body: self.region()? },
            "for" => Op::For(Box::new(For {
                count: self.value()?,
                initial: self.list()?,
                parallel: self.after("parallel", Self::parallel)?,
                body: self.region()?,
            })),
            "try" => Op::Try { body: self.region()?, handler: self.optional_region("catch")? },
            "check" => Op::Check { condition: self.value()?, fault: self.fault()? },
            "call" => Op::Call {
                function: look_up(&mut self.lexer, "@", &self.function_ids)?,
                arguments: self.list()?,
            },
            "barrier" => Op::Barrier { global: self.lexer.eat("global"), buffers: self.list()? },
            "launch" => Op::Launch(Box::new(self.launch()?)),
            "slot_load" => Op::SlotLoad(self.slot()?),
            "slot_store" => Op::SlotStore(self.slot()?, self.value()?),
            "wrap" => Op::Wrap(self.lexer.keyword().and_then(|class| self.view(class))?),
            "inspect" => Op::Inspect(self.value()?, self.box_part()?),
            "service" => Op::Service(Box::new(self.service()?)),
            "comment" => Op::Comment { trailing: self.lexer.eat("trailing"), text: self.lexer.string()? },
            "retain" => Op::Retain(self.value()?),
            "release" => Op::Release(self.value()?),
            "unique" => Op::Unique(self.value()?),
            other => return self.lexer.error(&format!("`{other}` is not an operation")),
        })
    }

    /// Reads an optional part that opens with `word`.
    fn after<T>(&mut self, word: &str, part: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<Option<T>> {
        self.lexer.eat(word).then(|| part(self)).transpose()
    }

    fn optional_region(&mut self, word: &str) -> Parsed<Region> {
        let empty = Region { end: Terminator::Yield(Vec::new()), ..Region::default() };
        Ok(self.after(word, Self::region)?.unwrap_or(empty))
    }

    fn position(&mut self) -> Parsed<Position> {
        Ok(Position { subscripts: self.list()?, extents: self.list()? })
    }

    fn axis(&mut self) -> Parsed<usize> {
        self.lexer.expect("axis")?;
        self.lexer.number()
    }

    fn piece(&mut self) -> Parsed<Piece> {
        match self.sequence(PARENTHESES, Self::value)?[..] {
            [buffer, length] => Ok(Piece { buffer, length }),
            _ => self.lexer.error("a piece is a buffer and a length"),
        }
    }

    fn pieces(&mut self) -> Parsed<Vec<Piece>> {
        std::iter::from_fn(|| self.lexer.sees("(").then(|| self.piece())).collect()
    }

    fn fault(&mut self) -> Parsed<Fault> {
        Ok(Fault {
            identifier: self.lexer.string()?.into(),
            message: self.lexer.string()?.into(),
            arguments: if self.lexer.sees("[") { self.list()? } else { Vec::new() },
        })
    }

    fn slot(&mut self) -> Parsed<SlotRef> {
        if self.lexer.sees("$") {
            look_up(&mut self.lexer, "$", &self.scope.slot_ids).map(SlotRef::Function)
        } else {
            look_up(&mut self.lexer, "@", &self.slot_ids).map(SlotRef::Module)
        }
    }

    fn view(&mut self, class: Class) -> Parsed<View> {
        Ok(View {
            class,
            data: self.value()?,
            extents: self.list()?,
            tag: self.after("tag", |parser| parser.lexer.number())?.unwrap_or(0),
            label: self.after("label", Self::value)?,
        })
    }

    fn box_part(&mut self) -> Parsed<BoxPart> {
        Ok(match self.lexer.word()? {
            "class" => BoxPart::Class,
            "is_complex" => BoxPart::IsComplex,
            "tag" => BoxPart::Tag,
            "extent" => BoxPart::Extent(self.lexer.number()?),
            "data" => BoxPart::Data,
            "label" => BoxPart::Label,
            other => return self.lexer.error(&format!("`{other}` is not a part of a box")),
        })
    }

    fn service(&mut self) -> Parsed<Service> {
        Ok(Service {
            name: self.lexer.word()?.into(),
            effect: self.lexer.keyword()?,
            can_fail: self.lexer.eat("can_fail"),
            arguments: self.sequence(BRACKETS, Self::argument)?,
        })
    }

    fn argument(&mut self) -> Parsed<Argument> {
        if self.lexer.sees("(") {
            self.sequence(PARENTHESES, Self::operand).map(Argument::Values)
        } else if self.lexer.eat("consumed") {
            self.value().map(Argument::Consumed)
        } else {
            self.value().map(Argument::Plain)
        }
    }

    fn operand(&mut self) -> Parsed<Operand> {
        match self.lexer.eat_keyword() {
            Some(class) => self.view(class).map(Operand::View),
            None => self.value().map(Operand::Boxed),
        }
    }

    fn parallel(&mut self) -> Parsed<Parallel> {
        let mut parallel = Parallel::new(self.lexer.keyword()?);
        parallel.roles = self.after("roles", |parser| parser.sequence(BRACKETS, Self::role))?;
        parallel.local_size = self.after("local_size", |parser| parser.lexer.number())?;
        while self.lexer.eat("local") {
            parallel.local.push(self.lexer.number()?);
        }
        while self.lexer.eat("clause") {
            let variable = self.lexer.string()?.into();
            let kind = match self.lexer.eat_keyword() {
                Some(operator) => ClauseKind::Reduce(operator),
                None => ClauseKind::Range { first: self.lexer.number()?, last: self.lexer.number()? },
            };
            parallel.clauses.push(Clause { variable, kind, origin: self.scope.origin.clone() });
        }
        Ok(parallel)
    }

    fn role(&mut self) -> Parsed<Role> {
        let plain = [
            ("sliced", Role::Sliced),
            ("accumulated", Role::Accumulated),
            ("last", Role::Last),
            ("local", Role::Local),
        ];
        match plain.into_iter().find(|(word, _)| self.lexer.eat(word)) {
            Some((_, role)) => Ok(role),
            None => self.lexer.keyword().map(Role::Reduction),
        }
    }
}
