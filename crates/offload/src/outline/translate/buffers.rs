//! Allocates, fills and copies the arrays of a kernel.

use fauve_ir::{Constant, Effect, For, Instruction, Op, Parallel, Region, Source, Type, ValueId, ValueInfo};

use super::{Meeting, Translator};
use crate::code::{device_call, in_vector, product, yielding};
use crate::flow::Flow;
use crate::outline::Refusal;
use crate::outline::grid::Grid;
use crate::outline::memory::{self, Home, HomeId, Space};

impl Translator<'_> {
    /// A home with the type and name of one of the host's buffers.
    pub(super) fn new_home(&mut self, space: Space, like: ValueId) -> HomeId {
        let info = ValueInfo { constant: None, ..self.host.function.values[like].clone() };
        let buffer = self.kernel.function.values.push(info);
        self.homes.push(Home { space, buffer, length: None, allocated: None, sources: Vec::new() })
    }

    pub(super) fn name_home(&mut self, home: HomeId, like: ValueId) {
        let name = &mut self.kernel.function.values[self.homes[home].buffer].name;
        *name = name.take().or_else(|| self.host.function.values[like].name.clone());
    }

    pub(super) fn home(&mut self, buffer: ValueId) -> HomeId {
        if let Some(&home) = self.buffers.get(&buffer) {
            return home;
        }
        let home = self.new_home(Space::Input(buffer), buffer);
        self.buffers.insert(buffer, home);
        self.kernel.arguments.push(self.homes[home].buffer);
        self.inputs.arguments.push(buffer);
        home
    }

    pub(super) fn allocate(
        &mut self,
        result: ValueId,
        extents: &[ValueId],
        zeroed: bool,
    ) -> Result<(), Refusal> {
        let limits: Option<Vec<_>> =
            extents.iter().map(|&extent| self.bounds.most(self.host, extent)).collect();
        let limits = limits.ok_or_else(|| self.refuse("makes an array whose size depends on the data"))?;
        let most = product(self.host, &limits);
        let home = self.temporary(result, most);
        if zeroed {
            let zero = self.host.zero(Type::Scalar(self.host.function.scalar_of(result)));
            let (zero, length) = (self.scalar(zero), self.length(home));
            self.fill(home, length, |_, _| zero);
        }
        Ok(())
    }

    pub(super) fn pack(&mut self, result: ValueId, elements: &[ValueId]) -> Result<(), Refusal> {
        let count = self.host.index(elements.len() as i64);
        let home = self.temporary(result, count);
        for (position, &element) in (0..).zip(elements) {
            let at = in_vector(self.index(position), self.scalar(count));
            let store = Op::Store { buffer: self.homes[home].buffer, at, value: self.scalar(element) };
            self.push(store, Vec::new());
        }
        Ok(())
    }

    pub(super) fn duplicate(&mut self, result: ValueId, buffer: ValueId) -> Result<(), Refusal> {
        let from = self.home(buffer);
        // An input is copied when it is given up in any case.
        let home = match self.homes[from].space {
            Space::Input(_) => from,
            _ => self.copy_aside(from, result)?,
        };
        self.buffers.insert(result, home);
        Ok(())
    }

    fn temporary(&mut self, buffer: ValueId, length: ValueId) -> HomeId {
        let home = self.new_home(Space::Temporary, buffer);
        self.homes[home].allocated = Some(length);
        self.buffers.insert(buffer, home);
        home
    }

    /// Puts buffers that are given up into the homes of a meeting, or makes their homes the meeting's.
    pub(super) fn move_buffers(&mut self, buffers: &[ValueId], meeting: &mut Meeting) -> Result<(), Refusal> {
        let mut sources = Vec::new();
        for (position, &buffer) in buffers.iter().enumerate() {
            let home = self.home(buffer);
            let must_step_aside = match meeting {
                // One that lies where another is about to go.
                Some(homes) => homes[position] != home && homes.contains(&home),
                None => matches!(self.homes[home].space, Space::Input(_)),
            };
            sources.push(if must_step_aside { self.copy_aside(home, buffer)? } else { home });
        }
        for (&from, &to) in sources.iter().zip(meeting.get_or_insert_with(|| sources.clone()).iter()) {
            if from != to {
                self.copy(from, to)?;
            }
        }
        Ok(())
    }

    fn copy_aside(&mut self, from: HomeId, like: ValueId) -> Result<HomeId, Refusal> {
        let to = self.new_home(Space::Temporary, like);
        self.copy(from, to)?;
        Ok(to)
    }

    fn copy(&mut self, from: HomeId, to: HomeId) -> Result<(), Refusal> {
        if [from, to].iter().any(|&home| self.homes[home].space == Space::Shared) {
            return Err(self.refuse("copies or replaces the whole of an array that the iterations share"));
        }
        if let (Space::Input(buffer), None) = (self.homes[from].space, self.homes[from].allocated) {
            self.homes[from].allocated = Some(self.host_length(buffer));
        }
        self.homes[to].sources.push(from);
        let (buffer, length) = (self.homes[from].buffer, self.length(from));
        let element = Type::Scalar(self.kernel.function.scalar_of(buffer));
        self.fill(to, length, |this, counter| {
            this.compute(Op::Load { buffer, at: in_vector(counter, length) }, element)
        });
        Ok(())
    }

    /// A host value: the length of one of the host's buffers.
    pub(super) fn host_length(&mut self, buffer: ValueId) -> ValueId {
        match self.host.function.constant(buffer) {
            Some(Constant::Table(elements)) => self.host.index(elements.len() as i64),
            Some(_) => self.host.index(0),
            None => self.host.push(device_call("length", &[buffer], Effect::Pure, false), &[Type::INDEX])[0],
        }
    }

    /// Adds a loop that sets the first `count` elements of a home.
    fn fill(&mut self, home: HomeId, count: ValueId, element: impl FnOnce(&mut Self, ValueId) -> ValueId) {
        let outer = std::mem::take(&mut self.code);
        let counter = self.kernel.function.new_value(Type::INDEX);
        let value = element(self, counter);
        self.push(
            Op::Store { buffer: self.homes[home].buffer, at: in_vector(counter, count), value },
            Vec::new(),
        );
        let instructions: Vec<Instruction> = std::mem::replace(&mut self.code, outer);
        let body = Region { params: vec![counter], ..yielding(instructions, Vec::new()) };
        let parallel = Some(Parallel { roles: Some(Vec::new()), ..Parallel::new(Source::Derived) });
        self.push(Op::For(Box::new(For { count, initial: Vec::new(), body, parallel })), Vec::new());
    }

    /// The kernel's name for the length of a home. `size_homes` gives it its value.
    fn length(&mut self, home: HomeId) -> ValueId {
        *self.homes[home].length.get_or_insert_with(|| self.kernel.function.new_value(Type::INDEX))
    }

    /// Settles each home's length, now that all that is copied into it is known.
    pub(super) fn size_homes(&mut self) {
        for id in self.homes.keys() {
            let Home { space, buffer, length, .. } = self.homes[id];
            let capacity = memory::capacity(self.host, &self.homes, id);
            let constant = self.host.function.whole(capacity);
            match (length, constant) {
                (Some(length), Some(constant)) => {
                    self.kernel.function.values[length].constant = Some(Constant::Whole(constant.into()));
                }
                (Some(length), None) => {
                    self.kernel.arguments.push(length);
                    self.inputs.arguments.push(capacity);
                }
                (None, _) => {}
            }
            if space == Space::Temporary && memory::place_temporary(&mut self.kernel, buffer, constant) {
                self.inputs.scratch.push(capacity);
            }
        }
    }

    /// The length of a carried array, from the shapes in which the body sees it.
    pub(super) fn constant_length(&self, grid: &Grid, buffer: ValueId) -> Option<i64> {
        let function = &self.host.function;
        let flow = Flow::of(&grid.body);
        let mut longest = Some(1);
        grid.body.walk(&mut |instruction| match &instruction.op {
            Op::Load { buffer: version, at } | Op::Store { buffer: version, at, .. }
                if flow.sources(*version).contains(&buffer) =>
            {
                let length =
                    at.extents.iter().try_fold(1i64, |all, &extent| all.checked_mul(function.whole(extent)?));
                longest = longest.zip(length).map(|(longest, length)| longest.max(length));
            }
            _ => {}
        });
        longest
    }
}
