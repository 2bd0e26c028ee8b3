//! Removes what no effect and no result of the program depends on: instructions, carried values, results,
//! parameters and whole functions.
//!
//!     s, t = for n [0, 0] (i, a, b) { yield a + i, b * i }     =>     s = for n [0] (i, a) { yield a + i }
//!     print s                                                         print s
//!
//! Everything is dead until it is marked, so a cycle of values that only feed each other goes too.
//! A loop that can end is assumed to.

use cranelift_entity::{EntityRef, PrimaryMap, SecondaryMap};
use fauve_ir::{Function, FunctionId, Instruction, Label, Module, Op, Region, Terminator, ValueId};

use crate::calls::CallGraph;
use crate::effects::Summaries;
use crate::rebuild::keep_carried;

pub fn remove_dead_code(module: &mut Module) {
    remove_uncalled(module);
    let nodes = Nodes::of(module);
    let mut graph = Graph { needs: vec![Vec::new(); nodes.count] };
    let summaries = Summaries::of(module);
    for (id, function) in &module.functions {
        let mut connector = Connector {
            module,
            summaries: &summaries,
            nodes: &nodes,
            graph: &mut graph,
            function: id,
            blocks: Vec::new(),
        };
        let results: Vec<Node> =
            (0..function.results.len()).map(|position| nodes.result(id, position)).collect();
        connector.region(&function.body, nodes.call(id), &results);
    }
    let entry = module.entry.function;
    let params = module.functions[entry].body.params.iter().map(|&param| nodes.value(entry, param));
    let results = (0..module.functions[entry].results.len()).map(|position| nodes.result(entry, position));
    let live = graph.reach(params.chain(results).chain([nodes.call(entry)]).collect());
    sweep(module, &nodes, &live);
    remove_uncalled(module);
}

fn remove_uncalled(module: &mut Module) {
    let mut called = CallGraph::of(module).bottom_up;
    if called.len() == module.functions.len() {
        return;
    }
    called.sort();
    let mut old = std::mem::take(&mut module.functions);
    let renumbered = |id| FunctionId::new(called.binary_search(&id).expect("a callee is reached"));
    module.functions = called.iter().map(|&id| std::mem::take(&mut old[id])).collect::<PrimaryMap<_, _>>();
    module.entry.function = renumbered(module.entry.function);
    for function in module.functions.values_mut() {
        function.body.walk_mut(&mut |instruction| {
            if let Op::Call { function, .. } = &mut instruction.op {
                *function = renumbered(*function);
            }
        });
    }
}

/// A function's running, one of its results or values, or an instruction.
type Node = usize;

/// Numbers the nodes of each function. Those of instructions follow, in the order of a walk of the module.
struct Nodes {
    /// The node for running the function, and that of its first value. Its results lie between them.
    starts: SecondaryMap<FunctionId, (Node, Node)>,
    count: usize,
}

impl Nodes {
    fn of(module: &Module) -> Nodes {
        let mut nodes = Nodes { starts: SecondaryMap::new(), count: 0 };
        for (id, function) in &module.functions {
            nodes.starts[id] = (nodes.count, nodes.count + 1 + function.results.len());
            nodes.count = nodes.starts[id].1 + function.values.len();
        }
        nodes
    }

    fn call(&self, function: FunctionId) -> Node {
        self.starts[function].0
    }

    fn result(&self, function: FunctionId, position: usize) -> Node {
        self.call(function) + 1 + position
    }

    fn value(&self, function: FunctionId, value: ValueId) -> Node {
        self.starts[function].1 + value.index()
    }
}

struct Graph {
    needs: Vec<Vec<Node>>,
}

impl Graph {
    fn reach(&self, mut pending: Vec<Node>) -> Vec<bool> {
        let mut live = vec![false; self.needs.len()];
        while let Some(node) = pending.pop() {
            if !std::mem::replace(&mut live[node], true) {
                pending.extend(&self.needs[node]);
            }
        }
        live
    }
}

/// Records what each node of one function needs.
struct Connector<'a> {
    module: &'a Module,
    summaries: &'a Summaries,
    nodes: &'a Nodes,
    graph: &'a mut Graph,
    function: FunctionId,
    /// The open blocks, with their own nodes and those of their results.
    blocks: Vec<(Label, Node, Vec<Node>)>,
}

impl Connector<'_> {
    fn nodes_of(&self, values: &[ValueId]) -> Vec<Node> {
        values.iter().map(|&value| self.nodes.value(self.function, value)).collect()
    }

    fn need(&mut self, user: Node, value: ValueId) {
        self.graph.needs[user].push(self.nodes.value(self.function, value));
    }

    fn need_each(&mut self, users: &[Node], values: &[ValueId]) {
        users.iter().zip(values).for_each(|(&user, &value)| self.need(user, value));
    }

    fn region(&mut self, region: &Region, owner: Node, receivers: &[Node]) {
        region.instructions.iter().for_each(|instruction| self.instruction(instruction, owner));
        match &region.end {
            Terminator::Yield(values) => self.need_each(receivers, values),
            Terminator::Exit { label, values } => {
                let (_, block, results) =
                    self.blocks.iter().find(|block| block.0 == *label).expect("the block is open").clone();
                self.graph.needs[block].push(owner);
                self.need_each(&results, values);
            }
            Terminator::Unreachable => {}
        }
    }

    fn instruction(&mut self, instruction: &Instruction, owner: Node) {
        let node = self.graph.needs.len();
        self.graph.needs.push(vec![owner]);
        let results = self.nodes_of(&instruction.results);
        results.iter().for_each(|&result| self.graph.needs[result].push(node));
        if !self.summaries.own(&instruction.op).is_removable() {
            self.graph.needs[self.nodes.call(self.function)].push(node);
        }
        match &instruction.op {
            Op::Call { function, arguments } => self.call(node, *function, arguments, &results),
            Op::Block { label, body } => {
                self.blocks.push((*label, node, results.clone()));
                self.region(body, node, &results);
                self.blocks.pop();
            }
            Op::Loop { initial, body } => {
                let params = self.nodes_of(&body.params);
                self.need_each(&params, initial);
                self.region(body, node, &params);
            }
            Op::For(counted) => {
                let params = self.nodes_of(&counted.body.params[1..]);
                self.need(node, counted.count);
                self.need_each(&results, &counted.body.params[1..]);
                self.need_each(&params, &counted.initial);
                self.region(&counted.body, node, &params);
            }
            op => {
                op.for_each_operand(|&operand| self.need(node, operand));
                op.regions().for_each(|region| self.region(region, node, &results));
            }
        }
    }

    fn call(&mut self, node: Node, callee: FunctionId, arguments: &[ValueId], results: &[Node]) {
        self.graph.needs[node].push(self.nodes.call(callee));
        for (position, &result) in results.iter().enumerate() {
            self.graph.needs[result].push(self.nodes.result(callee, position));
        }
        for (&param, &argument) in self.module.functions[callee].body.params.iter().zip(arguments) {
            self.need(self.nodes.value(callee, param), argument);
        }
    }
}

/// Which of a function's parameters and results stay.
#[derive(Clone, Default)]
struct Signature {
    params: Vec<bool>,
    results: Vec<bool>,
}

fn sweep(module: &mut Module, nodes: &Nodes, live: &[bool]) {
    let mut signatures = SecondaryMap::<FunctionId, Signature>::new();
    for (id, function) in &module.functions {
        signatures[id].params =
            function.body.params.iter().map(|&param| live[nodes.value(id, param)]).collect();
        signatures[id].results =
            (0..function.results.len()).map(|position| live[nodes.result(id, position)]).collect();
    }
    let mut instructions = live[nodes.count..].iter();
    for (id, Function { body, results, .. }) in &mut module.functions {
        let values = &live[nodes.starts[id].1..];
        keep(&mut body.params, &signatures[id].params);
        keep(results, &signatures[id].results);
        Sweeper {
            values,
            instructions: &mut instructions,
            signatures: &signatures,
            blocks: SecondaryMap::new(),
        }
        .region(body, &signatures[id].results);
    }
}

fn keep<T>(items: &mut Vec<T>, kept: &[bool]) {
    let mut keeps = kept.iter();
    items.retain(|_| keeps.next() == Some(&true));
}

struct Sweeper<'a, 'b> {
    values: &'a [bool],
    instructions: &'a mut std::slice::Iter<'b, bool>,
    signatures: &'a SecondaryMap<FunctionId, Signature>,
    blocks: SecondaryMap<Label, Vec<bool>>,
}

impl Sweeper<'_, '_> {
    fn liveness(&self, values: &[ValueId]) -> Vec<bool> {
        values.iter().map(|value| self.values[value.index()]).collect()
    }

    fn region(&mut self, region: &mut Region, yielded: &[bool]) {
        region.instructions.retain_mut(|instruction| {
            let is_live = self.instructions.next() == Some(&true);
            self.instruction(instruction);
            is_live || matches!(instruction.op, Op::Comment { .. })
        });
        match &mut region.end {
            Terminator::Yield(values) => keep(values, yielded),
            Terminator::Exit { label, values } => keep(values, &self.blocks[*label]),
            Terminator::Unreachable => {}
        }
    }

    fn instruction(&mut self, Instruction { results, op, .. }: &mut Instruction) {
        let kept = match op {
            Op::Call { function, arguments } => {
                keep(arguments, &self.signatures[*function].params);
                self.signatures[*function].results.clone()
            }
            Op::Loop { initial, body } => {
                let kept = self.liveness(&body.params);
                keep(initial, &kept);
                keep(&mut body.params, &kept);
                kept
            }
            Op::For(counted) => {
                let kept = self.liveness(&counted.body.params[1..]);
                keep(&mut counted.initial, &kept);
                keep(&mut counted.body.params, &[&[true], &kept[..]].concat());
                counted.parallel.iter_mut().for_each(|parallel| keep_carried(parallel, &kept));
                kept
            }
            Op::Block { label, .. } => {
                self.blocks[*label] = self.liveness(results);
                self.liveness(results)
            }
            Op::If { .. } | Op::Try { .. } | Op::Generate { .. } => self.liveness(results),
            _ => return,
        };
        keep(results, &kept);
        op.regions_mut().for_each(|region| self.region(region, &kept));
    }
}
