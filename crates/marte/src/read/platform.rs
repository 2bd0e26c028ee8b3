//! The allocation and the deployment in UML.

use fauve_spec::{Result, Spanned, error};

use super::hardware::{Hardware, Kind};
use super::uml::{Application, REPETITION_NAMES, attributes, is_port, name, tiler_tuple};
use super::values::Value;
use super::xml::{Documents, Element};
use crate::model::*;

const DEPENDENCIES: [&str; 6] =
    ["Dependency", "Abstraction", "Realization", "ComponentRealization", "Usage", "Manifestation"];

pub fn allocations(documents: &Documents) -> impl Iterator<Item = Element<'_>> {
    documents.all().filter(|found| found.stereotype("Allocate").or(found.stereotype("Distribute")).is_some())
}

pub fn read(
    documents: &Documents,
    application: &Application,
    hardware: &Hardware,
    model: &mut Model,
) -> Result<()> {
    for abstraction in allocations(documents) {
        let missing =
            |end| error(format!("the `{end}` of this allocation is not in the model"), abstraction.span());
        let supplier = abstraction.target("supplier").ok_or_else(|| missing("supplier"))?;
        abstraction.target("client").ok_or_else(|| missing("client"))?;
        for client in abstraction.targets("client").map(|client| classifier_or_part(documents, client)) {
            let (class, member) = match client.parent() {
                Some(class) if !application.has(client) => (class, Some(name(client).value)),
                _ => (client, None),
            };
            let wanted = if is_port(client) { Kind::Memory } else { Kind::Processor };
            let span = abstraction.span();
            model.allocations.push(Allocation {
                component: application.name_of(class).value,
                member,
                resource: Spanned { span, ..hardware.resource(supplier, wanted) },
                distribution: abstraction.stereotype("Distribute").map(distribution).transpose()?,
                span,
            });
        }
    }
    let is_dependency = |found: &Element| found.is(&DEPENDENCIES) || found.tag() == "manifestation";
    let deployment =
        Deployment { application, dependencies: documents.all().filter(is_dependency).collect() };
    for element in documents.all() {
        if let Some(applied) = element.stereotype("SoftwareIP") {
            model.ips.extend(deployment.software_ips(element, applied)?);
        }
        if let Some(applied) = element.stereotype("DataFile") {
            let port = |port| Spanned { value: port, span: applied.span_of("ports") };
            let ports = words(applied, "ports").into_iter().map(port).collect();
            let stored = applied.text("elementType").map(String::from);
            model.files.push(DataFile { name: name(element), ports, element: stored });
        }
    }
    Ok(())
}

/// An instance stands for the part whose slot it fills, or else for its class.
fn classifier_or_part<'a>(documents: &'a Documents, client: Element<'a>) -> Element<'a> {
    if !client.is(&["InstanceSpecification"]) {
        return client;
    }
    let slot =
        documents.all().find(|value| value.target("instance") == Some(client)).and_then(Element::parent);
    slot.and_then(|slot| slot.target("definingFeature")).or(client.target("classifier")).unwrap_or(client)
}

fn distribution(applied: Element) -> Result<Reshape> {
    Ok(Reshape {
        repetition: applied.value(&REPETITION_NAMES, Value::shape)?.unwrap_or_default(),
        pattern: applied.value(&["patternShape"], Value::shape)?.unwrap_or_default(),
        source: applied.value(&["fromTiler"], tiler_tuple)?.unwrap_or_default(),
        target: applied.value(&["toTiler"], tiler_tuple)?.unwrap_or_default(),
    })
}

fn words(applied: Element, property: &str) -> Vec<String> {
    let words = applied.texts(property).flat_map(|text| text.split([',', '{', '}'])).map(str::trim);
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

struct Deployment<'a> {
    application: &'a Application,
    dependencies: Vec<Element<'a>>,
}

impl<'a> Deployment<'a> {
    /// What a dependency joins an element to, in either direction.
    fn related(&self, element: Element<'a>) -> Vec<Element<'a>> {
        let mut related = Vec::new();
        for dependency in &self.dependencies {
            let ends: Vec<Element> =
                dependency.targets("client").chain(dependency.targets("supplier")).collect();
            if ends.contains(&element) {
                related.extend(ends.into_iter().filter(|&end| end != element));
            }
        }
        related
    }

    /// An element, and what it is related to through any virtual IP.
    fn implemented(&self, element: Element<'a>) -> Vec<Element<'a>> {
        let is_virtual = |found: Element| {
            [Some(found), found.parent()]
                .into_iter()
                .flatten()
                .any(|own| own.stereotype("VirtualIP").is_some())
        };
        let onward = |found| if is_virtual(found) { self.related(found) } else { vec![found] };
        self.related(element).into_iter().flat_map(onward).collect()
    }

    /// One for each component that the class implements.
    fn software_ips(&self, class: Element<'a>, applied: Element<'a>) -> Result<Vec<SoftwareIp>> {
        let own = name(class);
        let source = |artifact: Element| {
            let path = artifact.stereotype("CodeFile")?.text("filePath").or(artifact.text("fileName"));
            Some(artifact.folder().join(path.or(artifact.text("name"))?))
        };
        let file = self.related(class).into_iter().find_map(source).ok_or_else(|| {
            error(format!("no artifact with the stereotype `CodeFile` manifests `{}`", own.value), own.span)
        })?;
        let mut targets = words(applied, "targets");
        let language = match applied.text("language") {
            None => Language::of_file(&file),
            // Gaspard2's IPs for a device are plain C too.
            Some(word) if ["opencl", "cuda"].contains(&&*word.to_lowercase()) => {
                targets.push(word.to_lowercase());
                Language::C
            }
            Some(word) => meaning_of(&LANGUAGES, word).ok_or_else(|| {
                error(format!("an IP is in C or MATLAB, not `{word}`"), applied.span_of("language"))
            })?,
        };
        let ip = |component: Element<'a>| {
            let deployed = |port| {
                let found =
                    self.implemented(port).into_iter().find(|found| found.parent() == Some(component));
                name(found.unwrap_or(port)).value
            };
            let mut ports = words(applied, "portOrder");
            if ports.is_empty() {
                ports = attributes(class).filter(|&port| is_port(port)).map(deployed).collect();
            }
            SoftwareIp {
                component: Spanned { span: own.span, ..self.application.name_of(component) },
                function: applied.text("functionName").unwrap_or(&own.value).into(),
                language,
                file: file.clone(),
                targets: targets.clone(),
                ports,
                span: applied.span(),
            }
        };
        Ok(self.implemented(class).into_iter().filter(|&found| self.application.has(found)).map(ip).collect())
    }
}
