//! Resolves a model's names, and finds every fault that shows in one component or in the platform.

mod order;
mod platform;
mod tiling;
mod wiring;

use std::collections::{HashMap, HashSet};

use fauve_source::Diagnostic;
use fauve_spec::{Result, error, unknown};

pub use self::order::Sweep;
pub use self::platform::distribution;
pub use self::wiring::{Instance, Wire, Wiring};
use crate::model::*;

const DEEPEST: usize = 64;

/// The components that the main one reaches.
pub struct Application<'a> {
    pub main: &'a Component,
    pub wirings: HashMap<&'a str, Wiring<'a>>,
}

/// Lets a check go on after a fault.
pub trait OrReport<T> {
    fn or_report(self, errors: &mut Vec<Diagnostic>) -> Option<T>;
}

impl<T> OrReport<T> for Result<T> {
    fn or_report(self, errors: &mut Vec<Diagnostic>) -> Option<T> {
        self.map_err(|error| errors.push(*error)).ok()
    }
}

pub fn check<'a>(model: &'a Model, errors: &mut Vec<Diagnostic>) -> Option<Application<'a>> {
    require_unique_names(model).or_report(errors)?;
    let roots = roots(model).or_report(errors)?;
    if let [first, second, ..] = roots[..] {
        let message =
            format!("either `{}` or `{}` could be the main component", first.name.value, second.name.value);
        let help = "name it with `main = \"Name\"`, or with the stereotype `Main`";
        errors.push(error(message, first.name.span).help(help));
    }
    let mut application = Application { main: roots[0], wirings: HashMap::new() };
    roots.into_iter().for_each(|root| application.visit(model, root, &mut Vec::new(), errors));
    platform::check(model, errors);
    errors.is_empty().then_some(application)
}

impl<'a> Application<'a> {
    fn visit(
        &mut self,
        model: &'a Model,
        component: &'a Component,
        around: &mut Vec<&'a str>,
        errors: &mut Vec<Diagnostic>,
    ) {
        let name = &component.name.value;
        if self.wirings.contains_key(&**name) {
            return;
        }
        component.ports.iter().for_each(|port| _ = check_port(component, port).or_report(errors));
        if component.is_elementary() && !model.ips.iter().any(|ip| ip.component.value == *name) {
            let message = format!("`{name}` has no parts, and no IP does its work");
            let help = "deploy a C or MATLAB function for it: under `[ips]`, or as a `SoftwareIP`";
            errors.push(error(message, component.name.span).help(help));
        }
        let wiring = Wiring::of(model, component, errors);
        around.push(name);
        for Instance { part, component: inner, .. } in &wiring.parts {
            let problem = match around.iter().position(|outer| *outer == inner.name.value) {
                Some(first) => {
                    format!("`{}` holds itself: {}", inner.name.value, around[first..].join(" > "))
                }
                None if around.len() == DEEPEST => format!("components nest more than {DEEPEST} deep"),
                None => {
                    self.visit(model, inner, around, errors);
                    continue;
                }
            };
            errors.push(*error(problem, part.name.span));
        }
        around.pop();
        self.wirings.insert(name, wiring);
    }
}

fn check_port(component: &Component, port: &Port) -> Result<()> {
    let (name, span) = (format!("{}.{}", component.name.value, port.name.value), port.name.span);
    let lacks = [
        (port.direction == Direction::InOut).then(|| "a direction, `in` or `out`".to_owned()),
        port.class().is_none().then(|| match &*port.element {
            "" => "a type".into(),
            other => format!("a type of numbers, such as `int32` or `double`, in place of `{other}`"),
        }),
    ];
    let lacks: Vec<String> = lacks.into_iter().flatten().collect();
    if lacks.is_empty() {
        Ok(())
    } else {
        Err(error(format!("the port `{name}` needs {}", lacks.join(", and ")), span))
    }
}

/// The component that the model names as its main one, or else those that are no part of another.
fn roots(model: &Model) -> Result<Vec<&Component>> {
    if let Some(name) = &model.main {
        return Ok(vec![component(model, name)?]);
    }
    let parts = model.components.iter().flat_map(|component| &component.parts);
    let used: HashSet<&str> = parts.map(|part| &*part.component.value).collect();
    let mut roots: Vec<&Component> =
        model.components.iter().filter(|component| !used.contains(&*component.name.value)).collect();
    if roots.iter().any(|root| !root.is_elementary()) {
        roots.retain(|root| !root.is_elementary());
    }
    match model.components.first() {
        None => Err(Box::new(Diagnostic::error("the model has no application: it holds no component"))),
        // Some component then holds itself.
        Some(first) if roots.is_empty() => Ok(vec![first]),
        Some(_) => Ok(roots),
    }
}

fn find<'a, T>(items: &'a [T], name_of: fn(&T) -> &Name, what: &str, name: &Name) -> Result<&'a T> {
    items.iter().find(|item| name_of(item).value == name.value).ok_or_else(|| {
        let known = items.iter().map(|item| &*name_of(item).value);
        unknown(&format!("{what} `{}`", name.value), &name.value, name.span, known)
    })
}

fn component<'a>(model: &'a Model, name: &Name) -> Result<&'a Component> {
    find(&model.components, |component| &component.name, "component", name)
}

pub fn port<'a>(component: &'a Component, name: &Name) -> Result<&'a Port> {
    find(&component.ports, |port| &port.name, &format!("port of `{}` named", component.name.value), name)
}

pub fn require_unique_names(model: &Model) -> Result<()> {
    all_differ(model.components.iter().map(|component| &component.name))?;
    for Component { ports, parts, .. } in &model.components {
        all_differ(ports.iter().map(|port| &port.name).chain(parts.iter().map(|part| &part.name)))?;
    }
    let processors = model.processors.iter().map(|processor| &processor.name);
    let memories = model.memories.iter().map(|memory| &memory.name);
    all_differ(processors.chain(memories).chain(model.buses.iter().map(|bus| &bus.name)))?;
    all_differ(model.files.iter().map(|file| &file.name))
}

fn all_differ<'a>(names: impl Iterator<Item = &'a Name>) -> Result<()> {
    let mut seen = HashMap::new();
    for Name { value, span } in names {
        if let Some(first) = seen.insert(value, *span) {
            let twice = error(format!("`{value}` is defined twice"), *span);
            return Err(Box::new(twice.secondary(first, "first here")));
        }
    }
    Ok(())
}
