//! Writes the short form.

use std::path::Path;

use super::grouped;
use crate::VERSION;
use crate::model::*;
use crate::shape::Shape;
use crate::tiler::Tiler;

pub fn write(model: &Model, locate: &dyn Fn(&Path) -> String) -> String {
    let mut head = vec![format!("version = {VERSION}")];
    head.extend(model.main.iter().map(|main| format!("main = {}", quoted(&main.value))));
    let mut sections = vec![head];
    sections.extend(model.components.iter().map(component));
    let mut section = |title: &str, lines: Vec<String>| {
        sections.extend((!lines.is_empty()).then(|| [vec![format!("[{title}]")], lines].concat()));
    };
    section("processors", model.processors.iter().map(processor).collect());
    section("memories", model.memories.iter().map(memory).collect());
    section(
        "buses",
        model.buses.iter().map(|bus| entry(&bus.name.value, &[processors(&bus.processors)])).collect(),
    );
    section("allocation", model.allocations.iter().map(allocation).collect());
    let virtual_ips = grouped(&model.ips, |ip| &ip.component.value);
    section("ips", virtual_ips.into_iter().map(|(name, ips)| virtual_ip(name, &ips, locate)).collect());
    section("files", model.files.iter().map(data_file).collect());
    sections.iter().map(|lines| lines.join("\n") + "\n").collect::<Vec<_>>().join("\n")
}

fn quoted(text: &str) -> String {
    let escaped = |next: char| match next {
        '"' | '\\' => format!("\\{next}"),
        _ if next.is_control() => format!("\\u{:04x}", next as u32),
        _ => next.into(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

fn key(name: &str) -> String {
    let is_bare =
        !name.is_empty() && name.chars().all(|next| next.is_ascii_alphanumeric() || "_-".contains(next));
    if is_bare { name.into() } else { quoted(name) }
}

fn table(fields: &[String]) -> String {
    format!("{{ {} }}", fields.join(", "))
}

fn entry(name: &str, fields: &[String]) -> String {
    format!("{} = {}", key(name), table(fields))
}

fn strings<'a>(name: &str, words: impl IntoIterator<Item = &'a String>) -> String {
    format!("{name} = [{}]", words.into_iter().map(|word| quoted(word)).collect::<Vec<_>>().join(", "))
}

fn processors(names: &[Name]) -> String {
    strings("processors", names.iter().map(|name| &name.value))
}

fn shape(name: &str, shape: &Shape) -> String {
    format!("{name} = {}", shape.to_string().replace('*', "\"*\""))
}

fn component(component: &Component) -> Vec<String> {
    let mut lines = vec![format!("[components.{}]", key(&component.name.value))];
    for Port { name, direction, element, shape } in &component.ports {
        let text = format!("{} {element}{}", word_for(&DIRECTIONS, *direction), shape.suffix());
        lines.push(format!("ports.{} = {}", key(&name.value), quoted(&text)));
    }
    for Part { name, component, repetition } in &component.parts {
        let text = format!("{}{}", component.value, repetition.suffix());
        lines.push(format!("parts.{} = {}", key(&name.value), quoted(&text)));
    }
    if !component.connectors.is_empty() {
        let items: String =
            component.connectors.iter().map(|item| format!("    {},\n", connector(item))).collect();
        lines.push(format!("connectors = [\n{items}]"));
    }
    lines
}

fn connector(Connector { from, to, kind, is_default, .. }: &Connector) -> String {
    let mut fields =
        vec![format!("from = {}", quoted(&from.to_string())), format!("to = {}", quoted(&to.to_string()))];
    fields.extend(is_default.then(|| "default = true".into()));
    match kind {
        Topology::Plain => {}
        Topology::Tiler(own) => fields.extend(tiler(own)),
        Topology::Reshape(own) => fields.extend(reshape(own)),
        Topology::InterRepetition { dependence, is_modulo } => {
            fields.push(format!("dependence = {dependence:?}"));
            fields.extend(is_modulo.then(|| "modulo = true".into()));
        }
    }
    table(&fields)
}

fn tiler(Tiler { origin, paving, fitting }: &Tiler) -> Vec<String> {
    let origin = (!origin.is_empty()).then(|| format!("origin = {origin:?}"));
    let fitting = (!fitting.is_empty()).then(|| format!("fitting = {fitting:?}"));
    [origin, Some(format!("paving = {paving:?}")), fitting].into_iter().flatten().collect()
}

fn reshape(Reshape { repetition, pattern, source, target }: &Reshape) -> Vec<String> {
    let tilers = [entry("source", &tiler(source)), entry("target", &tiler(target))];
    [[shape("repetition", repetition), shape("pattern", pattern)], tilers].concat()
}

fn processor(processor: &Processor) -> String {
    let mut fields = vec![format!("side = \"{}\"", word_for(&SIDES, processor.side))];
    fields.extend((!processor.shape.is_empty()).then(|| shape("shape", &processor.shape)));
    entry(&processor.name.value, &fields)
}

fn memory(memory: &Memory) -> String {
    let mut fields = vec![processors(&memory.processors)];
    fields.extend(
        (memory.space != Space::Global).then(|| format!("space = \"{}\"", word_for(&SPACES, memory.space))),
    );
    fields.extend(memory.bytes.map(|bytes| format!("bytes = {bytes}")));
    entry(&memory.name.value, &fields)
}

fn allocation(allocation: &Allocation) -> String {
    let resource = quoted(&allocation.resource.value);
    match &allocation.distribution {
        Some(own) => entry(&allocation.subject(), &[vec![format!("to = {resource}")], reshape(own)].concat()),
        None => format!("{} = {resource}", key(&allocation.subject())),
    }
}

fn virtual_ip(component: &str, ips: &[&SoftwareIp], locate: &dyn Fn(&Path) -> String) -> String {
    let fields = |ip: &SoftwareIp| {
        let mut fields = vec![
            format!("function = {}", quoted(&ip.function)),
            format!("file = {}", quoted(&locate(&ip.file))),
        ];
        if ip.language != Language::of_file(&ip.file) {
            fields.push(format!("language = \"{}\"", word_for(&LANGUAGES, ip.language)));
        }
        fields.extend((!ip.targets.is_empty()).then(|| strings("targets", &ip.targets)));
        fields.extend((!ip.ports.is_empty()).then(|| strings("ports", &ip.ports)));
        fields
    };
    if let [only] = ips {
        return entry(component, &fields(only));
    }
    let items: String = ips.iter().map(|ip| format!("    {},\n", table(&fields(ip)))).collect();
    format!("{} = [\n{items}]", key(component))
}

fn data_file(file: &DataFile) -> String {
    let mut fields = vec![strings("ports", file.ports.iter().map(|port| &port.value))];
    fields.extend(file.element.iter().map(|element| format!("type = {}", quoted(element))));
    entry(&file.name.value, &fields)
}
