//! The architecture in UML: flattens nested hardware classes into processors, memories and buses.

use std::collections::HashSet;

use fauve_spec::{Result, Spanned, error};

use super::uml::{attributes, is_port, name, shape};
use super::values::Value;
use super::xml::{Documents, Element};
use crate::model::*;
use crate::shape::Shape;

const MOST_UNITS: usize = 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Processor,
    Memory,
    Bus,
}

const KINDS: [(&str, Kind); 9] = [
    ("HwProcessor", Kind::Processor),
    ("HwComputingResource", Kind::Processor),
    ("HwRAM", Kind::Memory),
    ("HwROM", Kind::Memory),
    ("HwCache", Kind::Memory),
    ("HwMemory", Kind::Memory),
    ("HwBus", Kind::Bus),
    ("HwMedia", Kind::Bus),
    ("HwCommunicationResource", Kind::Bus),
];

/// An instance of a piece of hardware.
#[derive(Clone)]
struct Unit<'a> {
    /// The outermost class or instance, and then the parts that lead from it to this one.
    path: Vec<Element<'a>>,
    name: Name,
    kind: Option<Kind>,
    side: Option<Side>,
    shape: Shape,
}

impl<'a> Unit<'a> {
    fn element(&self) -> Element<'a> {
        self.path[self.path.len() - 1]
    }

    /// Whether a connector joins the two, or composites that hold them.
    fn is_wired_to(&self, other: &Unit) -> bool {
        let shared = self.path.iter().zip(&other.path).take_while(|(a, b)| a.position == b.position).count();
        let (Some(outer), Some(own), Some(others)) =
            (self.path[..shared].last(), self.path.get(shared), other.path.get(shared))
        else {
            return false;
        };
        let touches = |connector: Element, part: usize| {
            let parts =
                connector.children("end").filter_map(|end| end.target("partWithPort").or(end.target("role")));
            parts.map(|found| found.position).any(|found| found == part)
        };
        let mut connectors = class_of(*outer).children("ownedConnector");
        connectors.any(|connector| touches(connector, own.position) && touches(connector, others.position))
    }
}

fn class_of(element: Element) -> Element {
    element.target("type").or(element.target("classifier")).unwrap_or(element)
}

/// Those on a part, and then those on its class.
fn stereotypes(element: Element) -> impl Iterator<Item = Element> {
    element.stereotypes().chain(class_of(element).stereotypes()).filter(|found| found.tag().starts_with("Hw"))
}

fn described<T: Copy>(element: Element, table: &[(&str, T)]) -> Option<T> {
    let descriptions = stereotypes(element).filter_map(|stereotype| stereotype.text("description"));
    descriptions
        .flat_map(|text| text.split(|next: char| !next.is_alphabetic()))
        .find_map(|word| meaning_of(table, word))
}

#[derive(Default)]
pub struct Hardware<'a> {
    /// The positions of the classes that are hardware, or hold some and no application.
    classes: HashSet<usize>,
    units: Vec<Unit<'a>>,
}

impl<'a> Hardware<'a> {
    pub fn read(
        documents: &'a Documents,
        classes: &[Element<'a>],
        model: &mut Model,
    ) -> Result<Hardware<'a>> {
        let mut hardware = Hardware::default();
        hardware.find_classes(classes);
        let parts = classes.iter().flat_map(|&class| hardware.parts(class));
        let used: HashSet<usize> = parts.map(|part| class_of(part).position).collect();
        let is_instance = |found: &Element| {
            found.is(&["InstanceSpecification"]) && found.stereotypes().any(|own| own.tag().starts_with("Hw"))
        };
        let instances: Vec<Element> = documents.all().filter(is_instance).collect();
        let is_root = |class: &Element| {
            hardware.includes(*class)
                && !used.contains(&class.position)
                && !instances.iter().any(|&instance| class_of(instance) == *class)
        };
        for root in classes.iter().copied().filter(is_root).chain(instances.clone()).collect::<Vec<_>>() {
            hardware.unfold(root, None)?;
        }
        hardware.add_to(model)?;
        Ok(hardware)
    }

    fn find_classes(&mut self, classes: &[Element<'a>]) {
        loop {
            let is_new = |class: &&Element<'a>| {
                !self.includes(**class)
                    && (stereotypes(**class).next().is_some() || !self.parts(**class).is_empty())
            };
            let found: Vec<Element> = classes.iter().filter(is_new).copied().collect();
            if found.is_empty() {
                return;
            }
            // The class of a part with a stereotype may have none of its own.
            let inner: Vec<Element> =
                found.iter().flat_map(|&class| self.parts(class)).map(class_of).collect();
            self.classes.extend(found.iter().chain(&inner).map(|class| class.position));
        }
    }

    pub fn includes(&self, class: Element) -> bool {
        self.classes.contains(&class.position)
    }

    fn parts(&self, class: Element<'a>) -> Vec<Element<'a>> {
        let is_hardware = |part| stereotypes(part).next().is_some() || self.includes(class_of(part));
        attributes(class).filter(|&part| !is_port(part) && is_hardware(part)).collect()
    }

    fn unfold(&mut self, element: Element<'a>, outer: Option<&Unit<'a>>) -> Result<()> {
        let mut name = name(element);
        if self.units.len() == MOST_UNITS || outer.is_some_and(|outer| outer.path.contains(&element)) {
            return Err(error(format!("`{}` holds itself, or too much hardware", name.value), name.span));
        }
        while self.units.iter().any(|unit| unit.name.value == name.value) {
            name.value = format!("{}_{}", outer.map_or("other", |outer| &outer.name.value), name.value);
        }
        let unit = Unit {
            path: outer.iter().flat_map(|outer| outer.path.clone()).chain([element]).collect(),
            name,
            kind: stereotypes(element).find_map(|stereotype| meaning_of(&KINDS, stereotype.tag())),
            side: described(element, &SIDES).or(outer.and_then(|outer| outer.side)),
            shape: outer.map(|outer| outer.shape.clone()).unwrap_or_default().then(&shape(element)?),
        };
        self.units.push(unit.clone());
        self.parts(class_of(element)).into_iter().try_for_each(|part| self.unfold(part, Some(&unit)))
    }

    fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Unit<'a>> {
        self.units.iter().filter(move |unit| unit.kind == Some(kind))
    }

    fn processors(&self, test: impl Fn(&Unit) -> bool) -> Vec<Name> {
        self.of_kind(Kind::Processor).filter(|unit| test(unit)).map(|unit| unit.name.clone()).collect()
    }

    /// Those wired to a memory; or else those of its side that are on its bus, or nearest to it in the hierarchy.
    fn reaching(&self, memory: &Unit) -> Vec<Name> {
        let is_on_its_side =
            |unit: &Unit| memory.side.is_none_or(|side| side == unit.side.unwrap_or(Side::Host));
        let shares_bus =
            |unit: &Unit| self.of_kind(Kind::Bus).any(|bus| bus.is_wired_to(memory) && bus.is_wired_to(unit));
        let within = |depth: usize| {
            let is_inside = |unit: &Unit| {
                unit.path
                    .iter()
                    .map(|step| step.position)
                    .take(depth)
                    .eq(memory.path[..depth].iter().map(|step| step.position))
            };
            self.processors(|unit| is_on_its_side(unit) && is_inside(unit))
        };
        let is_nested = memory.path.len() > 2;
        let wired = [
            self.processors(|unit| is_on_its_side(unit) && unit.is_wired_to(memory)),
            self.processors(|unit| is_on_its_side(unit) && shares_bus(unit)),
        ];
        let nearest = (0..memory.path.len()).rev().map(within);
        let own = is_nested.then(|| within(memory.path.len() - 1));
        own.into_iter().chain(wired).chain(nearest).find(|found| !found.is_empty()).unwrap_or_default()
    }

    fn add_to(&self, model: &mut Model) -> Result<()> {
        for unit in self.of_kind(Kind::Processor) {
            let side = unit.side.unwrap_or(Side::Host);
            model.processors.push(Processor { name: unit.name.clone(), side, shape: unit.shape.clone() });
        }
        for unit in self.of_kind(Kind::Memory) {
            let sized =
                stereotypes(unit.element()).find(|stereotype| stereotype.text("memorySize").is_some());
            model.memories.push(Memory {
                name: unit.name.clone(),
                space: described(unit.element(), &SPACES).unwrap_or_default(),
                bytes: sized.map(|sized| sized.value(&["memorySize"], Value::bytes)).transpose()?.flatten(),
                processors: self.reaching(unit),
            });
        }
        for bus in self.of_kind(Kind::Bus) {
            let is_on_bus = |unit: &Unit| {
                let through = |memory: &Unit| memory.is_wired_to(bus) && memory.is_wired_to(unit);
                unit.is_wired_to(bus) || self.of_kind(Kind::Memory).any(through)
            };
            model.buses.push(Bus { name: bus.name.clone(), processors: self.processors(is_on_bus) });
        }
        Ok(())
    }

    /// The resource that an allocation means by its supplier, which may be a class, or hold the resource.
    pub fn resource(&self, supplier: Element, wanted: Kind) -> Name {
        let supplier_class =
            if supplier.is(&["InstanceSpecification"]) { class_of(supplier) } else { supplier };
        let is_meant =
            |step: &Element| [step.position, class_of(*step).position].contains(&supplier_class.position);
        let is_within = |unit: &&Unit| unit.path.iter().any(is_meant);
        let exact = self
            .units
            .iter()
            .find(|unit| unit.element().position == supplier.position && unit.kind == Some(wanted));
        let found = exact.or(self.of_kind(wanted).find(is_within)).or(self.units.iter().find(is_within));
        let own = name(supplier);
        Spanned { value: found.map_or(own.value, |unit| unit.name.value.clone()), ..own }
    }
}
