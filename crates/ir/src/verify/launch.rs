//! Checks a launch against its kernel, and the kernel itself.

use super::{Checked, Verifier, ensure, types_of};
use crate::{Effect, Kernel, Launch, Op, Type};

impl<'a> Verifier<'a> {
    pub(super) fn launch(&self, launch: &'a Launch) -> Checked<Vec<Type>> {
        let kernel = &*launch.kernel;
        let inside = |values| types_of(&kernel.function, values);
        ensure((1..=3).contains(&launch.counts.len()), "a grid has one to three extents")?;
        self.expect("the counts", &launch.counts, &vec![Type::INDEX; kernel.indices.len()])?;
        self.expect("the arguments", &launch.arguments, &inside(&kernel.arguments))?;
        self.expect("the updated buffers", &launch.updated, &inside(&kernel.updated))?;
        self.expect("the scratch lengths", &launch.scratch, &vec![Type::INDEX; kernel.scratch.len()])?;
        let mut verifier = Verifier { in_kernel: true, ..Verifier::new(self.module, &kernel.function) };
        verifier.kernel(kernel).map_err(|problem| match verifier.current {
            Some(instruction) => {
                let text = crate::text::instruction_text(self.module, &kernel.function, instruction);
                format!("in the kernel, {text}: {problem}")
            }
            None => format!("in the kernel, {problem}"),
        })?;
        Ok([self.types(&launch.updated), vec![Type::INDEX]].concat())
    }

    fn kernel(&mut self, kernel: &'a Kernel) -> Checked {
        let accumulators: Vec<_> = kernel.reductions.iter().map(|reduction| reduction.accumulator).collect();
        let lists = [&kernel.indices, &kernel.arguments, &kernel.updated, &kernel.scratch, &accumulators];
        let arrays = kernel.private.iter().chain(&kernel.local).map(|(array, _)| array);
        for &value in lists.into_iter().flatten().chain(arrays).chain([&kernel.worker, &kernel.workers]) {
            self.define(value)?;
        }
        self.region(&kernel.function.body, &[], &self.types(&accumulators))
    }

    /// The results that an operation has inside a kernel, given those it would have outside.
    pub(super) fn kernel_results(op: &Op, results: Vec<Type>) -> Checked<Vec<Type>> {
        match op {
            Op::Store { .. } | Op::Barrier { .. } => Ok(Vec::new()),
            Op::Service(service) if service.is_atomic() => Ok(results),
            Op::Service(service) if service.effect == Effect::Pure && !service.can_fail => Ok(results),
            Op::Call { .. } | Op::Service(_) | Op::Try { .. } | Op::SlotLoad(_) | Op::SlotStore(..) => {
                Err("a device cannot do this".into())
            }
            _ => ensure(!results.iter().any(|ty| ty.is_counted()), "a kernel makes no buffers")
                .map(|()| results),
        }
    }
}
