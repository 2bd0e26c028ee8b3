//! Reads kernels, transfers, and what slows a loop, off the finished IR.

use fauve_ir::{Argument, Function, Instruction, Launch, Module, Op, Service, Storage, ValueId};
use fauve_source::{Diagnostic, Topic};

use crate::{is_loop, walk_usual};

pub fn read_costs(module: &Module) -> Vec<Diagnostic> {
    let mut remarks = Vec::new();
    walk_usual(module, &mut |function, instruction, around| {
        if let Some(origin) = &instruction.origin {
            let found = describe(function, instruction, around).into_iter();
            remarks.extend(found.map(|(topic, text)| Diagnostic::remark(topic, text).at(origin.span)));
        }
    });
    remarks
}

fn describe(function: &Function, instruction: &Instruction, around: &[&Instruction]) -> Vec<(Topic, String)> {
    let in_loop = around.iter().any(|outer| is_loop(outer));
    let (topic, text) = match &instruction.op {
        Op::Launch(launch) => return kernel(function, launch, around),
        Op::Service(service) => return runtime_call(function, service, around).into_iter().collect(),
        Op::Check { condition, fault } if function.whole(*condition) == Some(0) => {
            // A branch for a class that a variable never has fails too, so only a missing feature counts there.
            let is_missing =
                fault.identifier.starts_with("fauve:") || fault.message.starts_with("Unrecognized function");
            if !is_missing && !around.is_empty() {
                return Vec::new();
            }
            (Topic::Fails, fault.message.replace("{}", "?"))
        }
        Op::Check { fault, .. }
            if &*fault.identifier == "MATLAB:badsubscript" && is_in_working_loop(around) =>
        {
            (Topic::Cost, "a subscript is checked in each iteration".into())
        }
        Op::Wrap(_) if in_loop => (Topic::Boxed, "a value is put in a box in each iteration".into()),
        Op::Allocate { storage: Storage::Heap, extents, .. }
            if in_loop && may_be_large(function, extents) =>
        {
            (Topic::Cost, "an array is allocated in each iteration".into())
        }
        Op::Resize { buffer, .. } if in_loop => {
            (Topic::Cost, format!("{} may grow in each iteration", names(function, &[*buffer])))
        }
        _ => return Vec::new(),
    };
    vec![(topic, text)]
}

/// A small array is put on the stack when the C is printed.
fn may_be_large(function: &Function, extents: &[ValueId]) -> bool {
    const SMALL: f64 = 512.0;
    extents.iter().map(|&extent| function.interval(extent).most as f64).product::<f64>() > SMALL
}

/// Whether the nearest loop around has no loops inside, so that a check there is paid for each element.
fn is_in_working_loop(around: &[&Instruction]) -> bool {
    let Some(nearest) = around.iter().rfind(|outer| is_loop(outer)) else { return false };
    let mut has_loops = false;
    nearest.op.regions().for_each(|body| body.walk(&mut |inner| has_loops |= is_loop(inner)));
    !has_loops
}

/// Such as "`a`, `b`"; an array of no variable is a temporary.
fn names(function: &Function, buffers: &[ValueId]) -> String {
    let name = |&buffer: &ValueId| {
        function.values[buffer].name.as_ref().map_or("a temporary".into(), |name| format!("`{name}`"))
    };
    let mut names: Vec<String> = buffers.iter().map(name).collect();
    names.sort();
    names.dedup();
    names.join(", ")
}

/// The words for work that the running program may keep on the host.
fn proviso(function: &Function, around: &[&Instruction]) -> &'static str {
    let conditions = around.iter().filter_map(|outer| match outer.op {
        Op::If { condition, .. } => Some(condition),
        _ => None,
    });
    let (conditions, mut words): (Vec<ValueId>, _) = (conditions.collect(), "");
    function.body.walk(&mut |test| match &test.op {
        Op::Service(service) if test.results.iter().any(|result| conditions.contains(result)) => {
            match &*service.name {
                "device_pays" => words = ", if that pays for the sizes at run time",
                "device_is_asked_for" => words = ", if it uses a GPU array",
                _ => {}
            }
        }
        _ => {}
    });
    words
}

fn kernel(function: &Function, launch: &Launch, around: &[&Instruction]) -> Vec<(Topic, String)> {
    let features = [
        (!launch.kernel.reductions.is_empty(), ", with a reduction"),
        (!launch.kernel.accumulated.is_empty(), ", with atomic sums"),
        (launch.kernel.cooperative, ", in work-groups that cooperate"),
    ];
    let features: String = features.iter().filter(|feature| feature.0).map(|feature| feature.1).collect();
    let grid = format!(
        "runs on the device over a {}-D grid{features}{}",
        launch.counts.len(),
        proviso(function, around)
    );
    let is_array =
        |value: &ValueId| function.type_of(*value).is_buffer() && function.values[*value].name.is_some();
    let used: Vec<ValueId> = launch.arguments.iter().copied().filter(is_array).collect();
    let upload = (!used.is_empty())
        .then(|| format!("to the device, unless already there: {}", names(function, &used)));
    [(Topic::Kernel, grid)].into_iter().chain(upload.map(|text| (Topic::Transfer, text))).collect()
}

fn runtime_call(function: &Function, service: &Service, around: &[&Instruction]) -> Option<(Topic, String)> {
    let array = || match service.arguments.first() {
        Some(Argument::Plain(buffer) | Argument::Consumed(buffer)) => names(function, &[*buffer]),
        _ => "an array".into(),
    };
    let host = if proviso(function, around).is_empty() {
        "to the host"
    } else {
        "to the host if the work stays there"
    };
    Some(match &*service.name {
        "device_read" | "device_write" => {
            (Topic::Transfer, format!("{host}, unless already there: {}", array()))
        }
        "device_read_element" => {
            (Topic::Transfer, format!("{host}, unless already there: one element of {}", array()))
        }
        name if name.starts_with("device_product_") => {
            (Topic::Kernel, format!("a matrix product on the device{}", proviso(function, around)))
        }
        name if name.starts_with("product_") => {
            (Topic::Product, "runs as the runtime's blocked matrix product".into())
        }
        _ => return None,
    })
}
