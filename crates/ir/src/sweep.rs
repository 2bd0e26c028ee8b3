//! The services by which a `parfor` is spread over workers, as `fv_sweep.h` describes them. Inference writes both
//! sides of such a sweep into one function, and the optimiser moves the worker's side out.

use crate::{Argument, Builder, Effect, Op, Position, Scalar, Service, Type, ValueId};

/// The first instruction of a program that has workers, without and with MPI.
pub const START: &str = "sweep_start";
pub const START_MPI: &str = "sweep_start_mpi";
/// Whether a worker has come to this loop, and so runs it in the ordinary way.
pub const IS_NESTED: &str = "sweep_is_nested";
/// Gives the first iteration of a chunk, and their number. From it on, its region is the worker's.
pub const CHUNK: &str = "sweep_chunk";
/// Starts the name of each service that changes only the state of the current iteration of a `parfor`.
pub const OF_ITERATION: &str = "iteration_";

/// `fv_sweep_action`
#[derive(Clone, Copy)]
pub enum Action {
    Done,
    Share,
    Identify,
    Feed,
    Merge,
}

impl Op {
    pub fn calls_service(&self, name: &str) -> bool {
        matches!(self, Op::Service(service) if &*service.name == name)
    }

    /// A service with effects, and with arguments that are passed as they are.
    pub fn plain_service(name: &str, arguments: &[ValueId], can_fail: bool) -> Op {
        let arguments = arguments.iter().copied().map(Argument::Plain).collect();
        Op::Service(Box::new(Service { name: name.into(), arguments, effect: Effect::Write, can_fail }))
    }
}

impl Service {
    /// Whether the iterations of a `parfor` may call it side by side, although it has an effect.
    pub fn is_of_iteration(&self) -> bool {
        self.name.starts_with(OF_ITERATION)
    }
}

impl Builder {
    /// Adds a value to the message that is being made.
    pub fn put_in_message(&mut self, value: ValueId) {
        let (name, value) = match self.function.type_of(value) {
            Type::INDEX => ("sweep_put_index", value),
            Type::BOX => ("sweep_put_box", value),
            Type::Buffer(_) => ("sweep_put_buffer", value),
            Type::Scalar(scalar) => {
                ("sweep_put_buffer", self.push(Op::Pack(vec![value]), &[Type::Buffer(scalar)])[0])
            }
        };
        self.push(Op::plain_service(name, &[value], true), &[]);
    }

    /// The next value of the message at hand.
    pub fn take_from_message(&mut self, ty: Type) -> ValueId {
        let mut take = |name, ty| self.push(Op::plain_service(name, &[], true), &[ty])[0];
        match ty {
            Type::Scalar(Scalar::Index) => take("sweep_get_index", ty),
            Type::Scalar(Scalar::Box) => take("sweep_get_box", ty),
            Type::Buffer(_) => take("sweep_get_buffer", ty),
            Type::Scalar(scalar) => {
                let buffer = take("sweep_get_buffer", Type::Buffer(scalar));
                let at = Position { subscripts: vec![self.index(0)], extents: vec![self.index(1)] };
                self.load(buffer, at)
            }
        }
    }
}
