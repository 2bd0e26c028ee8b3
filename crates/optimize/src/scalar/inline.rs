//! Replaces calls by the callee's body where that makes the program faster, callees first.
//!
//!     for n (i) { y = call @square [x] }     =>     for n (i) { y = mul x, x }
//!
//! Parallel work is always inlined whole, since the analyses and kernels must see it. Elsewhere a function
//! stays one unless it is tiny, or called from a loop and of moderate size, or called once. Recursive
//! functions stay, and so do those with slots, which must start empty at each call.

use cranelift_entity::{EntitySet, PrimaryMap};
use fauve_ir::{Function, FunctionId, Instruction, Module, Op, Region};

use crate::Options;
use crate::calls::CallGraph;
use crate::effects::{contains, is_loop, is_parallel, size};
use crate::rebuild::{Flow, Rebuild, Rewrite, rebuild};

const TINY: usize = 12;
const WORTH_IT_IN_A_LOOP: usize = 250;
/// The time that a C compiler takes grows faster than a function's size.
const LARGEST_CALLER: usize = 2500;

pub fn inline_calls(module: &mut Module, options: &Options) {
    let graph = CallGraph::of(module);
    let mut looped = EntitySet::new();
    let mut parallel = EntitySet::new();
    for &id in graph.bottom_up.iter().rev() {
        let context = Context {
            in_loop: looped.contains(id) || graph.is_recursive(id),
            in_parallel: parallel.contains(id),
        };
        mark_callees(&module.functions[id].body, context, &mut looped, &mut parallel);
    }
    for &id in &graph.bottom_up {
        let function = &module.functions[id];
        if contains(&function.body, &|op| matches!(op, Op::Call { .. })) {
            let context = Context { in_loop: looped.contains(id), in_parallel: parallel.contains(id) };
            let (functions, caller_size) = (&module.functions, size(&function.body));
            let mut inliner = Inliner {
                functions,
                graph: &graph,
                keep_functions: options.keep_functions,
                context,
                caller_size,
            };
            module.functions[id] = rebuild(function, &mut inliner);
        }
    }
}

#[derive(Clone, Copy)]
struct Context {
    in_loop: bool,
    in_parallel: bool,
}

impl Context {
    fn inside(self, op: &Op) -> Context {
        Context { in_loop: self.in_loop || is_loop(op), in_parallel: self.in_parallel || is_parallel(op) }
    }
}

fn mark_callees(
    region: &Region,
    context: Context,
    looped: &mut EntitySet<FunctionId>,
    parallel: &mut EntitySet<FunctionId>,
) {
    for Instruction { op, .. } in &region.instructions {
        if let Op::Call { function, .. } = *op {
            if context.in_loop {
                looped.insert(function);
            }
            if context.in_parallel {
                parallel.insert(function);
            }
        }
        op.regions().for_each(|inner| mark_callees(inner, context.inside(op), looped, parallel));
    }
}

struct Inliner<'a> {
    functions: &'a PrimaryMap<FunctionId, Function>,
    graph: &'a CallGraph,
    keep_functions: bool,
    context: Context,
    caller_size: usize,
}

impl Inliner<'_> {
    fn pays(&self, id: FunctionId, callee_size: usize) -> bool {
        let callee = &self.functions[id];
        let is_users = callee.origin.is_some();
        let is_straight =
            !contains(&callee.body, &|op| is_loop(op) || matches!(op, Op::Service(_) | Op::Call { .. }));
        if self.context.in_parallel || callee_size <= TINY && !(self.keep_functions && is_users) {
            return true;
        }
        let is_hot = self.context.in_loop && callee_size <= WORTH_IT_IN_A_LOOP;
        let is_cheap_to_copy = !contains(&callee.body, &|op| matches!(op, Op::Service(_)));
        let may_vanish = is_users && !self.keep_functions;
        self.caller_size + callee_size <= LARGEST_CALLER
            && (is_hot && (is_straight || may_vanish && is_cheap_to_copy)
                || may_vanish && self.graph.call_sites[id] == 1)
    }
}

impl<'a> Rewrite<'a> for Inliner<'a> {
    fn instruction(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        if let Op::Call { function, arguments } = &instruction.op {
            let callee = &self.functions[*function];
            let callee_size = size(&callee.body);
            if callee.slots.is_empty()
                && self.pays(*function, callee_size)
                && !self.graph.is_recursive(*function)
            {
                self.caller_size += callee_size;
                let arguments = rebuild.values(arguments);
                let results = rebuild.inline(callee, &arguments)?;
                rebuild.bind_all(&instruction.results, &results);
                return Flow::Continue(());
            }
        }
        let outer = self.context;
        self.context = outer.inside(&instruction.op);
        let flow = rebuild.copy(self, instruction);
        self.context = outer;
        flow
    }
}
