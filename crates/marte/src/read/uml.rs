//! The application in UML with the MARTE profile: classes, ports, parts and connectors.

use std::collections::{HashMap, HashSet};

use fauve_spec::{Result, Spanned, error};

use super::hardware::Hardware;
use super::platform;
use super::values::Value;
use super::xml::{Documents, Element};
use crate::model::*;
use crate::shape::Shape;
use crate::tiler::Tiler;

pub const REPETITION_NAMES: [&str; 3] = ["repetitonShape", "repetitionShape", "repetitionSpace"];

pub fn read(documents: &Documents, model: &mut Model) -> Result<()> {
    let classes: Vec<Element> = documents.all().filter(|&element| is_class(element)).collect();
    let hardware = Hardware::read(documents, &classes, model)?;
    let is_ip =
        |class: Element| ["VirtualIP", "SoftwareIP"].iter().any(|name| class.stereotype(name).is_some());
    let components: Vec<Element> =
        classes.into_iter().filter(|&class| !hardware.includes(class) && !is_ip(class)).collect();
    let resources = platform::allocations(documents).flat_map(|allocation| allocation.targets("supplier"));
    let application = Application {
        names: unique_names(&components),
        resources: resources.map(|resource| resource.position).collect(),
    };
    for &class in &components {
        model.components.push(application.component(class)?);
        if class.stereotype("Main").is_some() {
            model.main.get_or_insert(application.name_of(class));
        }
    }
    platform::read(documents, &application, &hardware, model)
}

pub fn is_class(element: Element) -> bool {
    ["packagedElement", "nestedClassifier"].contains(&element.tag()) && element.is(&["Class", "Component"])
}

pub fn is_port(attribute: Element) -> bool {
    attribute.is(&["Port"]) || attribute.tag() == "ownedPort"
}

pub fn attributes(class: Element) -> impl Iterator<Item = Element> {
    class.children("ownedAttribute").chain(class.children("ownedPort"))
}

/// Its own name, without the characters that set names apart in the short form.
pub fn name(element: Element) -> Name {
    let written = element.text("name").or(element.text("xmi:id")).unwrap_or("unnamed");
    Spanned { value: written.trim().replace(['.', '[', ']'], "_"), span: element.span_of("name") }
}

/// Classes of one name are told apart by their packages.
fn unique_names(classes: &[Element]) -> HashMap<usize, String> {
    let mut counts = HashMap::new();
    classes.iter().for_each(|&class| *counts.entry(name(class).value).or_insert(0) += 1);
    let unique = |class: Element| match (name(class).value, class.parent()) {
        (own, Some(package)) if counts[&own] > 1 => format!("{}::{own}", name(package).value),
        (own, _) => own,
    };
    classes.iter().map(|&class| (class.position, unique(class))).collect()
}

/// From the stereotype `Shaped`, or else from a plain multiplicity.
pub fn shape(element: Element) -> Result<Shape> {
    let shaped = element.stereotype("Shaped").map(|shaped| shaped.value(&["shape"], Value::shape));
    if let Some(shape) = shaped.transpose()?.flatten() {
        return Ok(shape);
    }
    match element.children("upperValue").next() {
        Some(upper) if upper.text("value") != Some("1") => {
            Ok(upper.value(&["value"], Value::shape)?.unwrap_or_default())
        }
        _ => Ok(Shape::default()),
    }
}

/// From a tuple, in the order of MARTE's `TilerSpecification`.
pub fn tiler_tuple(tuple: &Value) -> std::result::Result<Tiler, String> {
    Ok(Tiler {
        origin: tuple.field("origin", 0).map_or(Ok(Vec::new()), Value::vector)?,
        paving: tuple.field("paving", 1).map_or(Ok(Vec::new()), Value::matrix)?,
        fitting: tuple.field("fitting", 2).map_or(Ok(Vec::new()), Value::matrix)?,
    })
}

fn tiler(element: Element) -> Result<Option<Tiler>> {
    let Some(applied) = element.stereotype("Tiler") else { return Ok(None) };
    let tuple = applied.value(&["tiler"], tiler_tuple)?.unwrap_or_default();
    Ok(Some(Tiler {
        origin: applied.value(&["origin"], Value::vector)?.unwrap_or(tuple.origin),
        paving: applied.value(&["paving"], Value::matrix)?.unwrap_or(tuple.paving),
        fitting: applied.value(&["fitting"], Value::matrix)?.unwrap_or(tuple.fitting),
    }))
}

fn direction(port: Element) -> Direction {
    let written = port.stereotype("FlowPort").and_then(|flow| flow.text("direction"));
    written.and_then(|word| meaning_of(&DIRECTIONS, word)).unwrap_or(Direction::InOut)
}

pub struct Application {
    /// Of each component, by the position of its class.
    names: HashMap<usize, String>,
    /// What something is allocated to is no task, even if it lacks a hardware stereotype.
    resources: HashSet<usize>,
}

impl Application {
    pub fn has(&self, class: Element) -> bool {
        self.names.contains_key(&class.position)
    }

    pub fn name_of(&self, class: Element) -> Name {
        let own = name(class);
        Spanned { value: self.names.get(&class.position).cloned().unwrap_or(own.value), ..own }
    }

    /// A type in a file that was not read goes by the end of its link, which is the name of a library's primitive.
    fn type_of(&self, attribute: Element) -> Name {
        let linked =
            attribute.links("type").last().and_then(|link| link.rsplit('#').next()).unwrap_or_default();
        let value = attribute.target("type").map_or(linked.into(), |class| self.name_of(class).value);
        Spanned { value, span: attribute.span_of("name") }
    }

    fn is_task(&self, attribute: Element) -> bool {
        let is_data = |link: &str| link.contains("PrimitiveTypes") || link.contains("MARTE_Library");
        let has_component = match attribute.target("type") {
            Some(class) => self.has(class),
            None => attribute.links("type").last().is_some_and(|link| !is_data(link)),
        };
        !is_port(attribute) && has_component && !self.resources.contains(&attribute.position)
    }

    fn component(&self, class: Element) -> Result<Component> {
        let port = |port| {
            let element = self.type_of(port).value;
            Ok(Port { name: name(port), direction: direction(port), element, shape: shape(port)? })
        };
        let part =
            |part| Ok(Part { name: name(part), component: self.type_of(part), repetition: shape(part)? });
        Ok(Component {
            name: self.name_of(class),
            ports: attributes(class).filter(|&found| is_port(found)).map(port).collect::<Result<_>>()?,
            parts: attributes(class).filter(|&found| self.is_task(found)).map(part).collect::<Result<_>>()?,
            connectors: class.children("ownedConnector").map(connector).collect::<Result<_>>()?,
        })
    }
}

fn connector(connector: Element) -> Result<Connector> {
    let span = connector.span();
    let Ok(mut ends) = <[Element; 2]>::try_from(connector.children("end").collect::<Vec<_>>()) else {
        return Err(error("a connector has two ends", span));
    };
    // The ends have no order of their own. Data comes from an input of the class, or from an output of a part.
    let flows = |end: Element, of_class, of_part| {
        let wanted = if end.target("partWithPort").is_some() { of_part } else { of_class };
        end.target("role").map(direction) == Some(wanted)
    };
    if flows(ends[1], Direction::In, Direction::Out) || flows(ends[0], Direction::Out, Direction::In) {
        ends.reverse();
    }
    let [source, target] = [tiler(ends[0])?, tiler(ends[1])?];
    let kind = if let Some(applied) = connector.stereotype("InterRepetition") {
        let names = ["repetitionShapeDependence", "repetitionSpaceDependence"];
        let dependence = applied.value(&names, Value::vector)?.unwrap_or_default();
        Topology::InterRepetition { dependence, is_modulo: applied.text("isModulo") == Some("true") }
    } else if let Some(applied) = connector.stereotype("Reshape") {
        let (source, target) =
            source.zip(target).ok_or_else(|| error("a reshape needs a `Tiler` on each of its ends", span))?;
        let repetition = applied.value(&REPETITION_NAMES, Value::shape)?.unwrap_or_default();
        let pattern = applied.value(&["patternShape"], Value::shape)?.unwrap_or_default();
        Topology::Reshape(Reshape { repetition, pattern, source, target })
    } else if source.is_some() && target.is_some() {
        return Err(error("a connector with a `Tiler` on each end needs the stereotype `Reshape`", span));
    } else {
        tiler(connector)?.or(source).or(target).map_or(Topology::Plain, Topology::Tiler)
    };
    let is_default = connector.stereotype("DefaultLink").is_some();
    Ok(Connector { from: end(ends[0])?, to: end(ends[1])?, kind, is_default, span })
}

fn end(end: Element) -> Result<End> {
    let port =
        end.target("role").ok_or_else(|| error("the `role` of this end is not in the model", end.span()))?;
    Ok(End { part: end.target("partWithPort").map(|part| name(part).value), port: name(port).value })
}
