//! Writes UML with the MARTE profile, laid out as Papyrus does: the model, and then its stereotypes.

use std::collections::BTreeSet;
use std::path::Path;

use fauve_source::Span;
use fauve_spec::{Result, error};
use quick_xml::escape::escape;

use super::grouped;
use crate::VERSION;
use crate::model::*;
use crate::shape::Shape;
use crate::tiler::Tiler;

/// The packages of the profile that are used.
const PROFILES: [&str; 7] =
    ["Alloc", "GCM", "HwCommunication", "HwComputing", "HwGeneral", "HwMemory", "RSM"];

type Attributes<'a> = &'a [(&'a str, &'a str)];

#[derive(Default)]
struct Writer {
    lines: Vec<String>,
    depth: usize,
    stereotypes: Vec<String>,
}

pub fn write(model: &Model, title: &str, locate: &dyn Fn(&Path) -> String) -> Result<String> {
    let mut writer = Writer { depth: 1, ..Writer::default() };
    writer.nest("uml:Model", &[("xmi:id", "model"), ("name", title)], |writer| {
        writer.package("Application", |writer| writer.application(model))?;
        writer.package("Architecture", |writer| writer.architecture(model))?;
        writer.package("Allocation", |writer| writer.allocations(model))?;
        writer.package("Deployment", |writer| writer.deployment(model, locate))
    })?;
    let mut namespaces = vec![
        "xmlns:xmi=\"http://www.omg.org/spec/XMI/20131001\"".into(),
        "xmlns:uml=\"http://www.eclipse.org/uml2/5.0.0/UML\"".into(),
        format!("xmlns:Fauve=\"http:///schemas/Fauve/deployment/{VERSION}\""),
    ];
    namespaces
        .extend(PROFILES.map(|name| format!("xmlns:{name}=\"http://www.eclipse.org/papyrus/{name}/1\"")));
    let body = [writer.lines, writer.stereotypes].concat().join("\n");
    Ok(format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<xmi:XMI xmi:version=\"20131001\"\n    {}>\n{body}\n</xmi:XMI>\n",
        namespaces.join("\n    ")
    ))
}

/// An `xmi:id` that differs for each list of names.
fn id(names: &[&str]) -> String {
    let spelled = |next: char| match next {
        'a'..='z' | 'A'..='Z' | '0'..='9' | '_' => next.to_string(),
        _ => format!("-{:x}-", next as u32),
    };
    names.iter().map(|name| name.chars().map(spelled).collect::<String>()).collect::<Vec<_>>().join(".")
}

fn tag(name: &str, attributes: Attributes) -> String {
    let given = attributes.iter().filter(|(_, value)| !value.is_empty());
    given.fold(format!("<{name}"), |tag, (name, value)| format!("{tag} {name}=\"{}\"", escape(*value)))
}

fn collection(nested: &impl std::fmt::Debug) -> String {
    format!("{nested:?}").replace('[', "{").replace(']', "}").replace(' ', "")
}

fn extents(shape: &Shape) -> String {
    format!("{{{}}}", shape.words().join(","))
}

fn tuple(Tiler { origin, paving, fitting }: &Tiler) -> String {
    format!(
        "{{origin={}, paving={}, fitting={}}}",
        collection(origin),
        collection(paving),
        collection(fitting)
    )
}

fn component<'a>(model: &'a Model, name: &str, span: Span) -> Result<&'a Component> {
    let found = model.components.iter().find(|component| component.name.value == name);
    found.ok_or_else(|| error(format!("the model has no component `{name}`"), span))
}

fn member_id(component: &Component, member: &str, span: Span) -> Result<String> {
    let name = &component.name.value;
    if component.port(member).is_none() && component.part(member).is_none() {
        return Err(error(format!("`{name}` has no port or part `{member}`"), span));
    }
    Ok(id(&["app", name, member]))
}

fn resource_id(model: &Model, name: &Name) -> Result<String> {
    let processors = model.processors.iter().map(|processor| &processor.name);
    if !processors
        .chain(model.memories.iter().map(|memory| &memory.name))
        .any(|known| known.value == name.value)
    {
        return Err(error(
            format!("the architecture has no processor or memory `{}`", name.value),
            name.span,
        ));
    }
    Ok(id(&["hw", &name.value]))
}

impl Writer {
    fn leaf(&mut self, name: &str, attributes: Attributes) {
        self.lines.push(format!("{}{}/>", "  ".repeat(self.depth), tag(name, attributes)));
    }

    fn nest(
        &mut self,
        name: &str,
        attributes: Attributes,
        inside: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let indent = "  ".repeat(self.depth);
        self.lines.push(format!("{indent}{}>", tag(name, attributes)));
        self.depth += 1;
        inside(self)?;
        self.depth -= 1;
        self.lines.push(format!("{indent}</{name}>"));
        Ok(())
    }

    fn packaged(
        &mut self,
        [kind, id, name]: [&str; 3],
        inside: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.nest("packagedElement", &[("xmi:type", kind), ("xmi:id", id), ("name", name)], inside)
    }

    fn package(&mut self, name: &str, inside: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.packaged(["uml:Package", name, name], inside)
    }

    fn dependency(&mut self, kind: &str, id: &str, client: &str, supplier: &str) {
        self.leaf(
            "packagedElement",
            &[("xmi:type", kind), ("xmi:id", id), ("client", client), ("supplier", supplier)],
        );
    }

    fn apply(&mut self, stereotype: &str, (metaclass, base): (&str, &str), values: Attributes) {
        let (own, link) = (format!("s{}", self.stereotypes.len()), format!("base_{metaclass}"));
        let attributes = [&[("xmi:id", &*own), (&link, base)], values].concat();
        self.stereotypes.push(format!("  {}/>", tag(stereotype, &attributes)));
    }

    fn attribute(&mut self, [kind, id, name, ty]: [&str; 4], shape: &Shape) {
        let attributes =
            [("xmi:type", kind), ("xmi:id", id), ("name", name), ("type", ty), ("aggregation", "composite")];
        self.leaf("ownedAttribute", &attributes);
        if !shape.is_empty() {
            self.apply("RSM:Shaped", ("MultiplicityElement", id), &[("shape", &extents(shape))]);
        }
    }

    /// Each end is a part, which may be empty, and a role.
    fn wire(&mut self, id: &str, ends: [[String; 2]; 2]) -> Result<()> {
        self.nest("ownedConnector", &[("xmi:id", id)], |writer| {
            for (side, [part, role]) in ["from", "to"].iter().zip(&ends) {
                writer.leaf(
                    "end",
                    &[("xmi:id", &format!("{id}.{side}")), ("partWithPort", part), ("role", role)],
                );
            }
            Ok(())
        })
    }

    fn application(&mut self, model: &Model) -> Result<()> {
        let ports = model.components.iter().flat_map(|component| &component.ports);
        for element in ports.map(|port| &*port.element).collect::<BTreeSet<_>>() {
            let attributes =
                [("xmi:type", "uml:PrimitiveType"), ("xmi:id", &id(&["type", element])), ("name", element)];
            self.leaf("packagedElement", &attributes);
        }
        for component in &model.components {
            let name = &component.name.value;
            self.packaged(["uml:Class", &id(&["app", name]), name], |writer| {
                writer.members(model, component)
            })?;
        }
        if let Some(main) = &model.main {
            component(model, &main.value, main.span)?;
            self.apply("Fauve:Main", ("Class", &id(&["app", &main.value])), &[]);
        }
        Ok(())
    }

    fn members(&mut self, model: &Model, owner: &Component) -> Result<()> {
        for Port { name, direction, element, shape } in &owner.ports {
            let own = member_id(owner, &name.value, name.span)?;
            self.apply("GCM:FlowPort", ("Port", &own), &[("direction", word_for(&DIRECTIONS, *direction))]);
            self.attribute(["uml:Port", &own, &name.value, &id(&["type", element])], shape);
        }
        for Part { name, component: class, repetition } in &owner.parts {
            component(model, &class.value, class.span)?;
            let own = member_id(owner, &name.value, name.span)?;
            self.attribute(["uml:Property", &own, &name.value, &id(&["app", &class.value])], repetition);
        }
        for (number, connector) in owner.connectors.iter().enumerate() {
            let end = |End { part, port }: &End| -> Result<[String; 2]> {
                let span = connector.span;
                let Some(part) = part else { return Ok([String::new(), member_id(owner, port, span)?]) };
                let (part_id, class) = (member_id(owner, part, span)?, owner.part(part));
                let class = component(model, class.map_or(part, |part| &part.component.value), span)?;
                Ok([part_id, member_id(class, port, span)?])
            };
            let own = id(&["link", &owner.name.value, &number.to_string()]);
            self.wire(&own, [end(&connector.from)?, end(&connector.to)?])?;
            self.topology(&own, connector);
        }
        Ok(())
    }

    fn topology(&mut self, id: &str, connector: &Connector) {
        let base = ("Connector", id);
        if connector.is_default {
            self.apply("RSM:DefaultLink", base, &[]);
        }
        match &connector.kind {
            Topology::Plain => {}
            Topology::Tiler(tiler) => self.tiler(base, tiler),
            Topology::Reshape(Reshape { repetition, pattern, source, target }) => {
                // The profile misspells the second.
                let shapes =
                    [("patternShape", &*extents(pattern)), ("repetitonShape", &*extents(repetition))];
                self.apply("RSM:Reshape", base, &shapes);
                self.tiler(("ConnectorEnd", &format!("{id}.from")), source);
                self.tiler(("ConnectorEnd", &format!("{id}.to")), target);
            }
            Topology::InterRepetition { dependence, is_modulo } => {
                let modulo = ("isModulo", if *is_modulo { "true" } else { "" });
                self.apply(
                    "RSM:InterRepetition",
                    base,
                    &[("repetitionShapeDependence", &collection(dependence)), modulo],
                );
            }
        }
    }

    fn tiler(&mut self, base: (&str, &str), Tiler { origin, paving, fitting }: &Tiler) {
        let (origin, paving, fitting) = (collection(origin), collection(paving), collection(fitting));
        self.apply("RSM:Tiler", base, &[("origin", &origin), ("paving", &paving), ("fitting", &fitting)]);
    }

    fn architecture(&mut self, model: &Model) -> Result<()> {
        self.apply("HwGeneral:HwResource", ("Classifier", "hw"), &[]);
        self.packaged(["uml:Class", "hw", "Platform"], |writer| {
            for Processor { name, side, shape } in &model.processors {
                let description = if *side == Side::Host { "Host" } else { "Device" };
                writer.resource("HwComputing:HwProcessor", name, shape, &[("description", description)]);
            }
            for Memory { name, space, bytes, .. } in &model.memories {
                let size = bytes.map(|bytes| format!("(value={bytes}, unit=Byte)")).unwrap_or_default();
                let values = [("description", word_for(&SPACES, *space)), ("memorySize", &size)];
                writer.resource("HwMemory:HwRAM", name, &Shape::default(), &values);
            }
            for bus in &model.buses {
                writer.resource("HwCommunication:HwBus", &bus.name, &Shape::default(), &[]);
            }
            let memories = model.memories.iter().map(|memory| (&memory.name, &memory.processors));
            for (name, processors) in
                memories.chain(model.buses.iter().map(|bus| (&bus.name, &bus.processors)))
            {
                for processor in processors {
                    let ends = [id(&["hw", &name.value]), resource_id(model, processor)?];
                    writer.wire(
                        &id(&["wire", &name.value, &processor.value]),
                        ends.map(|role| [String::new(), role]),
                    )?;
                }
            }
            Ok(())
        })
    }

    fn resource(&mut self, stereotype: &str, name: &Name, shape: &Shape, values: Attributes) {
        let own = id(&["hw", &name.value]);
        self.apply(stereotype, ("Property", &own), values);
        self.attribute(["uml:Property", &own, &name.value, ""], shape);
    }

    fn allocations(&mut self, model: &Model) -> Result<()> {
        for (number, allocation) in model.allocations.iter().enumerate() {
            let owner = component(model, &allocation.component, allocation.span)?;
            let client = match &allocation.member {
                Some(member) => member_id(owner, member, allocation.span)?,
                None => id(&["app", &allocation.component]),
            };
            let own = format!("allocation.{number}");
            self.dependency("uml:Abstraction", &own, &client, &resource_id(model, &allocation.resource)?);
            match &allocation.distribution {
                None => self.apply("Alloc:Allocate", ("Abstraction", &own), &[]),
                Some(Reshape { repetition, pattern, source, target }) => {
                    let shapes =
                        [("patternShape", &*extents(pattern)), ("repetitionSpace", &*extents(repetition))];
                    let tilers = [("fromTiler", &*tuple(source)), ("toTiler", &*tuple(target))];
                    self.apply("RSM:Distribute", ("Abstraction", &own), &[shapes, tilers].concat());
                }
            }
        }
        Ok(())
    }

    fn deployment(&mut self, model: &Model, locate: &dyn Fn(&Path) -> String) -> Result<()> {
        for (name, ips) in grouped(&model.ips, |ip| &ip.component.value) {
            component(model, name, ips[0].component.span)?;
            let shared = id(&["ip", name]);
            self.leaf(
                "packagedElement",
                &[("xmi:type", "uml:Class"), ("xmi:id", &shared), ("name", &format!("{name}IP"))],
            );
            self.apply("Fauve:VirtualIP", ("Class", &shared), &[]);
            self.dependency("uml:Realization", &format!("{shared}.for"), &shared, &id(&["app", name]));
            for (number, ip) in ips.into_iter().enumerate() {
                self.software_ip(ip, &format!("{shared}.{number}"), &locate(&ip.file))?;
                self.dependency(
                    "uml:Realization",
                    &format!("{shared}.{number}.for"),
                    &format!("{shared}.{number}"),
                    &shared,
                );
            }
        }
        for DataFile { name, ports, element } in &model.files {
            let (own, ports) =
                (id(&["file", &name.value]), ports.iter().map(|port| &*port.value).collect::<Vec<_>>());
            self.leaf(
                "packagedElement",
                &[("xmi:type", "uml:Artifact"), ("xmi:id", &own), ("name", &name.value)],
            );
            let values =
                [("ports", &*ports.join(", ")), ("elementType", element.as_deref().unwrap_or_default())];
            self.apply("Fauve:DataFile", ("Artifact", &own), &values);
        }
        Ok(())
    }

    fn software_ip(&mut self, ip: &SoftwareIp, own: &str, path: &str) -> Result<()> {
        self.leaf("packagedElement", &[("xmi:type", "uml:Class"), ("xmi:id", own), ("name", &ip.function)]);
        let values = [
            ("functionName", &*ip.function),
            ("language", word_for(&LANGUAGES, ip.language)),
            ("targets", &ip.targets.join(", ")),
            ("portOrder", &ip.ports.join(", ")),
        ];
        self.apply("Fauve:SoftwareIP", ("Class", own), &values);
        let (artifact, link) = (format!("{own}.file"), format!("{own}.manifestation"));
        self.apply("Fauve:CodeFile", ("Artifact", &artifact), &[("filePath", path)]);
        self.packaged(["uml:Artifact", &artifact, path], |writer| {
            let ends =
                [("xmi:id", &*link), ("client", &artifact), ("supplier", own), ("utilizedElement", own)];
            writer.leaf("manifestation", &ends);
            Ok(())
        })
    }
}
