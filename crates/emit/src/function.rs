//! One function of the host: its signature, its body, and its two ways out.
//!
//! A function that cannot fail returns its one result. Any other takes the address of each result, and one
//! that can fail returns a status and leaves the results untouched on failure.

use fauve_ir::{Function, FunctionId, Instruction, Terminator};

use crate::body::{Machine, Printer};
use crate::c::{self, Expr, Names, Stmt, Var, Variable, Variables};
use crate::globals::Globals;
use crate::plan::{Plan, Summary};
use crate::types;
use crate::unit::Unit;

pub fn returns_result(can_fail: bool, results: usize) -> bool {
    !can_fail && results == 1
}

/// A function among those of its file.
pub struct Host<'a> {
    pub unit: &'a Unit<'a>,
    pub id: FunctionId,
}

impl Host<'_> {
    pub fn summary(&self) -> &Summary {
        &self.unit.calls.summaries[self.id]
    }

    pub fn fails(&self, instruction: &Instruction) -> bool {
        self.unit.calls.fails(self.unit.module, self.id, instruction)
    }
}

/// A function whose variables have no names yet.
pub struct Definition {
    comment: Vec<String>,
    /// All that precedes the parameters.
    head: String,
    params: Vec<Var>,
    variables: Variables,
    body: Vec<Stmt>,
}

pub struct Printed {
    pub prototype: String,
    pub comment: String,
    pub definition: String,
}

impl Definition {
    pub fn new(host: &Host, globals: &mut Globals) -> Definition {
        let (function, summary) = (&host.unit.module.functions[host.id], host.summary());
        let plan = Plan::new(function, Some(host.unit.module), &summary.stack, &[]);
        let mut printer = Printer::new(function, &plan, Machine::Host(host), globals);
        let mut params: Vec<Var> = summary.needs_context.then_some(printer.context).into_iter().collect();
        params.extend(function.body.params.iter().map(|&param| printer.variable(param)));
        let is_direct =
            summary.stack.results.is_empty() && returns_result(summary.can_fail, function.results.len());
        let mut outputs =
            if is_direct { Vec::new() } else { outputs(function, summary, &mut printer.variables) };
        if host.unit.options.no_heap {
            // An array is built where the caller wants it.
            summary
                .stack
                .results
                .keys()
                .for_each(|&at| outputs[at] = printer.variable(function.body.end.values()[at]));
        }
        params.extend(&outputs);

        print_body(&mut printer, &outputs, summary);
        if let Some(state) = printer.state {
            printer.block.insert(
                0,
                Stmt::Assign(state.into(), Expr::Member(Expr::from(printer.context).into(), "->slots")),
            );
        }
        let result = match summary.can_fail {
            true => "int".into(),
            false if is_direct => types::value_type(function.results[0]),
            false => "void".into(),
        };
        let mark = if host.unit.calls.is_recursive(host.id, host.id) { "FV_RECURSIVE " } else { "" };
        let linkage = if printer.globals.regions.is_some() { "" } else { "static " };
        let head = format!("{mark}{linkage}{}", c::declarator(&result, &host.unit.function_names[host.id]));
        Definition { comment: comment(host), head, params, variables: printer.variables, body: printer.block }
    }

    /// The name and the bytes of each array in its frame.
    pub fn arrays(&self) -> impl Iterator<Item = (String, usize)> {
        let own = self.variables.iter().filter(|(variable, _)| !self.params.contains(variable));
        own.filter_map(|(_, info)| Some((info.hint.clone(), info.length? * types::bytes_of(&info.ty))))
    }

    pub fn print(self, globals: &Names) -> Printed {
        let rendered = c::render(self.body, &self.variables, &self.params, globals, 1);
        let named = self.params.iter().zip(&rendered.given);
        let params: Vec<String> = named
            .map(|(&param, name)| match &self.variables[param] {
                Variable { ty, length: Some(length), .. } => format!("{ty} {name}[restrict {length}]"),
                Variable { ty, .. } => c::declarator(ty, name),
            })
            .collect();
        let params = if params.is_empty() { "void".into() } else { params.join(", ") };
        let signature = c::wrap(&format!("{}({params})", self.head), "");
        let definition = format!("{signature}\n{{\n{}}}", rendered.body);
        Printed { prototype: signature + ";", comment: c::block_comment(&self.comment, ""), definition }
    }
}

fn print_body(printer: &mut Printer, outputs: &[Var], summary: &Summary) {
    let function = printer.function;
    function.body.params.iter().for_each(|&param| printer.hold(param));
    let slots = printer.open_slots();
    let release_slots: Vec<Stmt> = slots.into_iter().map(|slot| printer.last_release(slot)).collect();
    printer.open_scope("fail", Default::default());
    printer.instructions(&function.body.instructions);

    let results = match &function.body.end {
        Terminator::Yield(values) => printer.values(values),
        _ => {
            printer.mark_certain_failure();
            function.results.iter().map(|&ty| types::zero_value(ty)).collect()
        }
    };
    printer.block.extend(release_slots.clone());
    for (position, (&output, result)) in outputs.iter().zip(results.clone()).enumerate() {
        if summary.stack.results.contains_key(&position) {
            printer.copy_elements(result, output);
        } else {
            printer.push(Stmt::Assign(Expr::from(output).prefix("*"), result));
        }
    }
    let direct = results.into_iter().next().filter(|_| outputs.is_empty());
    printer.push(Stmt::Return(if summary.can_fail { Some(Expr::atom("FV_OK")) } else { direct }));

    if let Some((label, released)) = printer.close_scope() {
        printer.push(Stmt::Label(label));
        released.into_iter().for_each(|variable| printer.push(printer.last_release(variable)));
        printer.block.extend(release_slots);
        printer.push(Stmt::Return(Some(Expr::atom("FV_FAILED"))));
    }
}

/// A pointer parameter for each result.
fn outputs(function: &Function, summary: &Summary, variables: &mut Variables) -> Vec<Var> {
    let output = |(position, &ty)| {
        let name =
            function.body.end.values().get(position).and_then(|&value| function.values[value].name.as_ref());
        let hint = name.map_or("out".into(), |name| format!("{name}_out"));
        let ty = types::value_type(ty);
        let ty = if summary.stack.results.contains_key(&position) { ty } else { types::pointer_to(&ty) };
        variables.push(Variable { hint, ty, ..Variable::default() })
    };
    function.results.iter().enumerate().map(output).collect()
}

/// Where the function comes from, then its header line and help.
fn comment(host: &Host) -> Vec<String> {
    let function = &host.unit.module.functions[host.id];
    let place = match &function.origin {
        Some(origin) => format!("{}:{} ", origin.file, origin.line),
        None if host.id == host.unit.module.entry.function => return vec!["The program.".into()],
        None => "From the library:".into(),
    };
    let mut lines = function.comment.iter().map(|line| line.strip_prefix(' ').unwrap_or(line).to_owned());
    let header = lines.next().unwrap_or_else(|| function.name.to_string());
    [format!("{place} {header}")].into_iter().chain(lines).collect()
}
