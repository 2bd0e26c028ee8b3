//! The IR as XML, for other tools to read. An instruction is an element named after its operation.

use std::fmt::Write;

use crate::{Constant, Function, Instruction, Module, Op, Region, Terminator, ValueId};

type Attributes = Vec<(&'static str, String)>;

impl Module {
    pub fn to_xml(&self) -> String {
        let mut xml = Xml { text: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n".into(), depth: 0 };
        xml.element(
            "module",
            vec![("version", "1".into()), ("entry", self.entry.function.to_string())],
            |xml| {
                for (tag, ports) in [("input", &self.entry.inputs), ("output", &self.entry.outputs)] {
                    for port in ports {
                        let extents = port
                            .extents
                            .iter()
                            .map(|extent| extent.map_or(":".into(), |fixed| fixed.to_string()));
                        let extents = ("extents", extents.collect::<Vec<String>>().join(" "));
                        xml.leaf(
                            tag,
                            vec![("name", port.name.to_string()), ("class", port.class.to_string()), extents],
                        );
                    }
                }
                for (id, slot) in &self.slots {
                    xml.leaf(
                        "slot",
                        vec![
                            ("id", id.to_string()),
                            ("name", slot.name.to_string()),
                            ("type", slot.ty.to_string()),
                        ],
                    );
                }
                for (id, function) in &self.functions {
                    xml.element(
                        "function",
                        vec![("id", id.to_string()), ("name", function.name.to_string())],
                        |xml| {
                            xml.values(function);
                            xml.region(&function.body);
                        },
                    );
                }
            },
        );
        xml.text
    }
}

struct Xml {
    text: String,
    depth: usize,
}

fn list(values: &[ValueId]) -> String {
    values.iter().map(ValueId::to_string).collect::<Vec<_>>().join(" ")
}

fn constant_text(constant: &Constant) -> String {
    match constant {
        Constant::Whole(whole) => whole.to_string(),
        Constant::Real(real) => format!("{:?}", real.0),
        Constant::Complex(real, imaginary) => format!("{:?},{:?}", real.0, imaginary.0),
        Constant::Null => "null".into(),
        Constant::Table(elements) => elements.iter().map(constant_text).collect::<Vec<_>>().join(" "),
    }
}

/// The element's name, and what tells the operation from others of its kind.
fn describe(op: &Op) -> (String, Attributes) {
    let (tag, detail) = match op {
        Op::Unary(operator, _) => return (format!("{operator:?}").to_lowercase(), Vec::new()),
        Op::Binary(operator, ..) => return (format!("{operator:?}").to_lowercase(), Vec::new()),
        Op::If { .. } => ("if", None),
        Op::Loop { .. } => ("loop", None),
        Op::Try { .. } => ("try", None),
        Op::For(counted) => ("for", Some(("parallel", counted.parallel.is_some().to_string()))),
        Op::Block { label, .. } => ("block", Some(("label", label.to_string()))),
        Op::Allocate { zeroed, .. } => ("allocate", Some(("zeroed", zeroed.to_string()))),
        Op::Paste { axis, .. } => ("paste", Some(("axis", axis.to_string()))),
        Op::Check { fault, .. } => ("check", Some(("error", fault.identifier.to_string()))),
        Op::Call { function, .. } => ("call", Some(("function", function.to_string()))),
        Op::Service(service) => ("service", Some(("name", service.name.to_string()))),
        Op::Comment { text, .. } => ("comment", Some(("text", text.clone()))),
        Op::SlotLoad(slot) => ("slot-load", Some(("slot", format!("{slot:?}").to_lowercase()))),
        Op::SlotStore(slot, _) => ("slot-store", Some(("slot", format!("{slot:?}").to_lowercase()))),
        Op::Inspect(_, part) => ("inspect", Some(("part", format!("{part:?}").to_lowercase()))),
        Op::Wrap(view) => ("wrap", Some(("class", view.class.to_string()))),
        _ => {
            return (
                format!("{op:?}")
                    .chars()
                    .take_while(char::is_ascii_alphabetic)
                    .collect::<String>()
                    .to_lowercase(),
                Vec::new(),
            );
        }
    };
    (tag.into(), detail.into_iter().collect())
}

impl Xml {
    fn tag(&mut self, name: &str, attributes: Attributes, closing: &str) {
        _ = write!(self.text, "{}<{name}", "  ".repeat(self.depth));
        for (key, value) in attributes.iter().filter(|(_, value)| !value.is_empty()) {
            let value = value.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
            _ = write!(self.text, " {key}=\"{}\"", value.replace(char::is_control, " "));
        }
        self.text += closing;
    }

    fn leaf(&mut self, name: &str, attributes: Attributes) {
        self.tag(name, attributes, "/>\n");
    }

    fn element(&mut self, name: &str, attributes: Attributes, content: impl FnOnce(&mut Xml)) {
        self.tag(name, attributes, ">\n");
        self.depth += 1;
        content(self);
        self.depth -= 1;
        self.tag(&format!("/{name}"), Vec::new(), ">\n");
    }

    fn values(&mut self, function: &Function) {
        let mut used = std::collections::BTreeSet::from_iter(function.body.params.iter().copied());
        function.body.for_each_use(&mut |value| _ = used.insert(value));
        function.body.walk(&mut |instruction| {
            used.extend(
                instruction.results.iter().chain(instruction.op.regions().flat_map(|region| &region.params)),
            )
        });
        for (value, info) in used.into_iter().map(|value| (value, &function.values[value])) {
            let name = ("name", info.name.as_deref().unwrap_or_default().into());
            let constant = ("constant", info.constant.as_ref().map(constant_text).unwrap_or_default());
            self.leaf(
                "value",
                vec![("id", value.to_string()), ("type", info.ty.to_string()), name, constant],
            );
        }
    }

    fn region(&mut self, region: &Region) {
        self.element("region", vec![("params", list(&region.params))], |xml| {
            region.instructions.iter().for_each(|instruction| xml.instruction(instruction));
            let operands = ("operands", list(region.end.values()));
            match &region.end {
                Terminator::Yield(_) => xml.leaf("yield", vec![operands]),
                Terminator::Exit { label, .. } => {
                    xml.leaf("exit", vec![("label", label.to_string()), operands])
                }
                Terminator::Unreachable => xml.leaf("unreachable", Vec::new()),
            }
        });
    }

    fn instruction(&mut self, Instruction { results, op, origin }: &Instruction) {
        let ((tag, mut attributes), mut operands) = (describe(op), Vec::new());
        op.for_each_operand(|&operand| operands.push(operand));
        attributes.extend([("results", list(results)), ("operands", list(&operands))]);
        attributes.extend(origin.iter().map(|origin| ("at", format!("{}:{}", origin.file, origin.line))));
        match op.regions().next() {
            None => self.leaf(&tag, attributes),
            Some(_) => {
                self.element(&tag, attributes, |xml| op.regions().for_each(|region| xml.region(region)))
            }
        }
    }
}
