//! Who calls whom.

use cranelift_entity::{EntitySet, SecondaryMap};
use fauve_ir::{FunctionId, Module, Op};

pub struct CallGraph {
    /// The functions that the entry point reaches. Callees come first, except within a recursion.
    pub bottom_up: Vec<FunctionId>,
    /// How many calls of each function those hold.
    pub call_sites: SecondaryMap<FunctionId, usize>,
    callees: SecondaryMap<FunctionId, Vec<FunctionId>>,
}

impl CallGraph {
    pub fn of(module: &Module) -> CallGraph {
        let mut graph = CallGraph {
            bottom_up: Vec::new(),
            call_sites: SecondaryMap::new(),
            callees: SecondaryMap::new(),
        };
        graph.visit(module, module.entry.function, &mut EntitySet::new());
        graph
    }

    fn visit(&mut self, module: &Module, caller: FunctionId, seen: &mut EntitySet<FunctionId>) {
        if !seen.insert(caller) {
            return;
        }
        let mut callees = Vec::new();
        module.functions[caller].body.walk(&mut |instruction| {
            if let Op::Call { function, .. } = instruction.op {
                callees.push(function);
            }
        });
        for &callee in &callees {
            self.call_sites[callee] += 1;
            self.visit(module, callee, seen);
        }
        self.callees[caller] = callees;
        self.bottom_up.push(caller);
    }

    /// Whether a call of this function may lead to another.
    pub fn is_recursive(&self, function: FunctionId) -> bool {
        let (mut pending, mut seen) = (self.callees[function].clone(), EntitySet::new());
        while let Some(callee) = pending.pop() {
            if seen.insert(callee) {
                pending.extend(&self.callees[callee]);
            }
        }
        seen.contains(function)
    }
}
