//! The architecture, the allocation and the deployment, as far as they can be checked without the tasks' context.

use fauve_source::Diagnostic;
use fauve_spec::{Result, Spanned, error, unknown};

use super::tiling::{check_cover, tiling};
use super::{OrReport, component, find, port};
use crate::model::*;
use crate::tiler::Tiling;

const MOST_PROCESSORS: i64 = 1024;

pub fn check(model: &Model, errors: &mut Vec<Diagnostic>) {
    for Processor { name, shape, .. } in &model.processors {
        if shape.is_unbounded() || shape.volume() > MOST_PROCESSORS {
            errors.push(*error(
                format!("`{}` stands for more than {MOST_PROCESSORS} processors", name.value),
                name.span,
            ));
        }
    }
    let reaching = model.memories.iter().map(|memory| &memory.processors);
    for name in reaching.chain(model.buses.iter().map(|bus| &bus.processors)).flatten() {
        processor(model, name).or_report(errors);
    }
    for (position, allocation) in model.allocations.iter().enumerate() {
        check_allocation(model, allocation, &model.allocations[..position]).or_report(errors);
    }
    model.ips.iter().for_each(|ip| _ = check_ip(model, ip).or_report(errors));
}

fn processor<'a>(model: &'a Model, name: &Name) -> Result<&'a Processor> {
    find(&model.processors, |processor| &processor.name, "processor", name).map_err(|mut absent| {
        let help = "declare it under `[processors]`, or give it the stereotype `HwProcessor`";
        absent.help.extend(model.processors.is_empty().then(|| help.into()));
        absent
    })
}

fn check_allocation(model: &Model, allocation: &Allocation, earlier: &[Allocation]) -> Result<()> {
    let Allocation { member, resource, span, .. } = allocation;
    let owner = component(model, &Spanned { value: allocation.component.clone(), span: *span })?;
    let subject = allocation.subject();
    if let Some(first) =
        earlier.iter().find(|other| other.subject() == subject && other.resource.value != resource.value)
    {
        let twice = error(format!("`{subject}` is allocated to two resources"), *span);
        return Err(Box::new(twice.secondary(first.span, "first here")));
    }
    match member.as_deref().map(|member| (member, owner.port(member), owner.part(member))) {
        Some((_, Some(port), _)) => {
            let memory = find(&model.memories, |memory| &memory.name, "memory", resource)?;
            check_room(&subject, port, memory).map_err(|problem| error(problem, *span))
        }
        Some((_, _, Some(part))) => distribution(allocation, part, processor(model, resource)?).map(drop),
        Some((member, ..)) => {
            let ports = owner.ports.iter().map(|port| &*port.name.value);
            let known = ports.chain(owner.parts.iter().map(|part| &*part.name.value));
            Err(unknown(&format!("part or port `{subject}`"), member, *span, known))
        }
        None if allocation.distribution.is_some() => {
            Err(error("only a repeated part can be distributed", *span))
        }
        None => processor(model, resource).map(drop),
    }
}

fn check_room(subject: &str, port: &Port, memory: &Memory) -> std::result::Result<(), String> {
    let bytes = port.shape.volume() * port.class().map_or(1, |class| class.element().bytes() as i64);
    let name = &memory.name.value;
    match memory.bytes {
        Some(room) if bytes > room => {
            Err(format!("`{subject}` takes {bytes} bytes, but `{name}` has {room}"))
        }
        _ if memory.space == Space::Constant && !port.is_input() => {
            Err(format!("`{subject}` is an output, but `{name}` is constant memory"))
        }
        _ => Ok(()),
    }
}

/// The tilings of a part's repetitions and of the processors, if the allocation has them.
pub fn distribution(
    allocation: &Allocation,
    part: &Part,
    processor: &Processor,
) -> Result<Option<[Tiling; 2]>> {
    let Some(Reshape { repetition, pattern, source, target }) = &allocation.distribution else {
        return Ok(None);
    };
    let at = |end: &'static str| {
        move |problem| {
            error(
                format!("in the distribution of `{}`, on {end}: {problem}", allocation.subject()),
                allocation.span,
            )
        }
    };
    let source = tiling(source, &part.repetition, repetition, pattern).map_err(at("the task"))?;
    check_cover(&source).map_err(at("the task"))?;
    source.digits().ok_or_else(|| at("the task")("its tiles must form a grid along the axes".into()))?;
    Ok(Some([source, tiling(target, &processor.shape, repetition, pattern).map_err(at("the processors"))?]))
}

fn check_ip(model: &Model, ip: &SoftwareIp) -> Result<()> {
    let owner = component(model, &ip.component)?;
    if !owner.is_elementary() {
        return Err(error(
            format!("`{}` has parts or connectors, and so takes no IP", owner.name.value),
            ip.span,
        ));
    }
    if let Some(target) = ip.targets.iter().find(|target| !TARGETS.contains(&&***target)) {
        return Err(unknown(&format!("target `{target}`"), target, ip.span, TARGETS));
    }
    for name in &ip.ports {
        port(owner, &Spanned { value: name.clone(), span: ip.span })?;
    }
    let is_listed_once = |port: &&Port| ip.ports.iter().filter(|name| **name == port.name.value).count() == 1;
    match owner.ports.iter().find(|port| !ip.ports.is_empty() && !is_listed_once(port)) {
        Some(port) => Err(error(
            format!("the ports of `{}` must list `{}` once", ip.function, port.name.value),
            ip.span,
        )),
        None => Ok(()),
    }
}
