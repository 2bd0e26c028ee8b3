//! The short form, which a person writes.

use std::path::{Path, PathBuf};

use fauve_source::FileId;
use fauve_spec::{Node, Result, Spanned, error, read_toml};

use crate::VERSION;
use crate::model::*;
use crate::shape::{LARGEST_NUMBER, Shape};
use crate::tiler::Tiler;

const SECTIONS: [&str; 9] =
    ["include", "main", "components", "processors", "memories", "buses", "allocation", "ips", "files"];
const TILER_KEYS: [&str; 3] = ["origin", "paving", "fitting"];
const RESHAPE_KEYS: [&str; 4] = ["repetition", "pattern", "source", "target"];

/// Adds to the model, and gives the files that this one includes.
pub fn read(text: &str, file: FileId, folder: &Path, model: &mut Model) -> Result<Vec<Spanned<PathBuf>>> {
    let mut included = Vec::new();
    read_toml(text, file, ("model", VERSION), |section| {
        match section.key {
            "include" => included = each(section.items()?, |item| item.parsed(|name| Ok(folder.join(name))))?,
            // The file that includes another has the last word.
            "main" => _ = model.main.get_or_insert(name(&section)?),
            "components" => model.components.extend(each(section.entries()?, component)?),
            "processors" => model.processors.extend(each(section.entries()?, processor)?),
            "memories" => model.memories.extend(each(section.entries()?, memory)?),
            "buses" => model.buses.extend(each(section.entries()?, bus)?),
            "files" => model.files.extend(each(section.entries()?, data_file)?),
            "allocation" => {
                for subject in section.entries()? {
                    model.allocations.extend(allocations(&subject)?);
                }
            }
            "ips" => {
                for component in section.entries()? {
                    let choices = component.items().unwrap_or_else(|_| vec![component]);
                    model.ips.extend(each(choices, |choice| software_ip(choice, folder))?);
                }
            }
            _ => return Err(section.unknown(&SECTIONS)),
        }
        Ok(())
    })?;
    Ok(included)
}

fn each<T>(nodes: Vec<Node>, read: impl Fn(&Node) -> Result<T>) -> Result<Vec<T>> {
    nodes.iter().map(read).collect()
}

/// A table whose keys are all known.
struct Fields<'a> {
    table: &'a Node<'a>,
    entries: Vec<Node<'a>>,
}

impl<'a> Fields<'a> {
    fn of(table: &'a Node<'a>, known: &[&str]) -> Result<Fields<'a>> {
        let entries = table.entries()?;
        match entries.iter().find(|entry| !known.contains(&entry.key)) {
            Some(stranger) => Err(stranger.unknown(known)),
            None => Ok(Fields { table, entries }),
        }
    }

    fn has_any(&self, keys: &[&str]) -> bool {
        self.entries.iter().any(|entry| keys.contains(&entry.key))
    }

    fn optional<T>(&self, key: &str, read: impl FnOnce(&Node) -> Result<T>) -> Result<Option<T>> {
        self.entries.iter().find(|entry| entry.key == key).map(read).transpose()
    }

    fn or_default<T: Default>(&self, key: &str, read: impl FnOnce(&Node) -> Result<T>) -> Result<T> {
        Ok(self.optional(key, read)?.unwrap_or_default())
    }

    fn required<T>(&self, key: &str, read: impl FnOnce(&Node) -> Result<T>) -> Result<T> {
        self.optional(key, read)?.ok_or_else(|| error(format!("`{key}` is missing here"), self.table.span))
    }
}

fn key(node: &Node) -> Name {
    Spanned { value: node.key.into(), span: node.key_span }
}

fn name(node: &Node) -> Result<Name> {
    node.parsed(|name| Ok(name.into()))
}

fn names(node: &Node) -> Result<Vec<Name>> {
    each(node.items()?, name)
}

fn words(node: &Node) -> Result<Vec<String>> {
    Ok(names(node)?.into_iter().map(|name| name.value).collect())
}

fn vector(node: &Node) -> Result<Vec<i64>> {
    each(node.items()?, |item| match item.whole()? {
        number if (-LARGEST_NUMBER..=LARGEST_NUMBER).contains(&number) => Ok(number),
        _ => Err(item.expected(&format!("within {LARGEST_NUMBER} of zero"))),
    })
}

fn matrix(node: &Node) -> Result<Vec<Vec<i64>>> {
    each(node.items()?, |step| {
        step.items().map_err(|_| step.expected("an array of arrays")).and(vector(step))
    })
}

fn shape(node: &Node) -> Result<Shape> {
    let word = |item: &Node| item.text().map(String::from).or_else(|_| Ok(item.whole()?.to_string()));
    Shape::parse(each(node.items()?, word)?.iter().map(String::as_str)).map_err(|why| error(why, node.span))
}

/// `int32[288, 352]`, or a name alone.
fn shaped(text: &str) -> std::result::Result<(String, Shape), String> {
    let Some((name, extents)) = text.split_once('[') else {
        return Ok((text.trim().into(), Shape::default()));
    };
    let extents = extents.trim_end().strip_suffix(']').ok_or("a shape ends with `]`")?;
    Ok((name.trim().into(), Shape::parse(extents.trim().split_terminator(','))?))
}

fn component(table: &Node) -> Result<Component> {
    let fields = Fields::of(table, &["ports", "parts", "connectors"])?;
    Ok(Component {
        name: key(table),
        ports: fields.or_default("ports", |ports| each(ports.entries()?, port))?,
        parts: fields.or_default("parts", |parts| each(parts.entries()?, part))?,
        connectors: fields.or_default("connectors", |connectors| each(connectors.items()?, connector))?,
    })
}

fn port(entry: &Node) -> Result<Port> {
    let port = entry.parsed(|text| {
        let (word, rest) = text.trim().split_once(' ').unwrap_or((text, ""));
        let direction = meaning_of(&DIRECTIONS, word)
            .ok_or("a port is `in` or `out`, a type and perhaps a shape, as in \"in int32[288, 352]\"")?;
        let (element, shape) = shaped(rest)?;
        Ok(Port { name: key(entry), direction, element, shape })
    })?;
    Ok(port.value)
}

fn part(entry: &Node) -> Result<Part> {
    let (component, repetition) = entry.parsed(shaped)?.value;
    Ok(Part { name: key(entry), component: Spanned { value: component, span: entry.span }, repetition })
}

fn connector(table: &Node) -> Result<Connector> {
    let known = [&["from", "to", "default", "dependence", "modulo"][..], &TILER_KEYS, &RESHAPE_KEYS].concat();
    let fields = Fields::of(table, &known)?;
    let kind = match [&TILER_KEYS[..], &RESHAPE_KEYS, &["dependence", "modulo"]]
        .map(|keys| fields.has_any(keys))
    {
        [false, false, false] => Topology::Plain,
        [true, false, false] => Topology::Tiler(tiler(&fields)?),
        [false, true, false] => Topology::Reshape(reshape(&fields)?),
        [false, false, true] => Topology::InterRepetition {
            dependence: fields.required("dependence", vector)?,
            is_modulo: fields.or_default("modulo", |modulo| modulo.flag())?,
        },
        _ => return Err(error("a connector is only one of a tiler, a reshape and a dependence", table.span)),
    };
    let (from, to) = (fields.required("from", end)?, fields.required("to", end)?);
    let is_default = fields.or_default("default", |default| default.flag())?;
    Ok(Connector { from, to, kind, is_default, span: table.span })
}

fn end(node: &Node) -> Result<End> {
    Ok(match node.text()?.split_once('.') {
        Some((part, port)) => End { part: Some(part.into()), port: port.into() },
        None => End { part: None, port: node.text()?.into() },
    })
}

fn tiler(fields: &Fields) -> Result<Tiler> {
    Ok(Tiler {
        origin: fields.or_default("origin", vector)?,
        paving: fields.or_default("paving", matrix)?,
        fitting: fields.or_default("fitting", matrix)?,
    })
}

fn reshape(fields: &Fields) -> Result<Reshape> {
    let nested = |table: &Node| tiler(&Fields::of(table, &TILER_KEYS)?);
    Ok(Reshape {
        repetition: fields.or_default("repetition", shape)?,
        pattern: fields.or_default("pattern", shape)?,
        source: fields.required("source", nested)?,
        target: fields.required("target", nested)?,
    })
}

fn processor(table: &Node) -> Result<Processor> {
    let fields = Fields::of(table, &["side", "shape"])?;
    let side = fields.required("side", |side| side.choice(&SIDES))?;
    Ok(Processor { name: key(table), side, shape: fields.or_default("shape", shape)? })
}

fn memory(table: &Node) -> Result<Memory> {
    let fields = Fields::of(table, &["processors", "space", "bytes"])?;
    Ok(Memory {
        name: key(table),
        space: fields.or_default("space", |space| space.choice(&SPACES))?,
        bytes: fields.optional("bytes", |bytes| bytes.whole())?,
        processors: fields.required("processors", names)?,
    })
}

fn bus(table: &Node) -> Result<Bus> {
    Ok(Bus {
        name: key(table),
        processors: Fields::of(table, &["processors"])?.required("processors", names)?,
    })
}

/// `Component = resource`, or a table with `member = resource` for its parts and ports.
fn allocations(subject: &Node) -> Result<Vec<Allocation>> {
    let (component, quoted_member) = match subject.key.split_once('.') {
        Some((component, member)) => (component, Some(member)),
        None => (subject.key, None),
    };
    let allocation = |node: &Node, member: Option<&str>| {
        let (resource, distribution) = if node.text().is_ok() {
            (name(node)?, None)
        } else {
            let fields = Fields::of(node, &[&["to"][..], &RESHAPE_KEYS].concat())?;
            (fields.required("to", name)?, Some(reshape(&fields)?))
        };
        let (component, member) = (component.into(), member.map(String::from));
        Ok(Allocation { component, member, resource, distribution, span: node.key_span })
    };
    if quoted_member.is_some() || subject.text().is_ok() {
        return Ok(vec![allocation(subject, quoted_member)?]);
    }
    each(subject.entries()?, |member| allocation(member, Some(member.key)))
}

fn software_ip(table: &Node, folder: &Path) -> Result<SoftwareIp> {
    let fields = Fields::of(table, &["function", "file", "language", "targets", "ports"])?;
    let file = folder.join(fields.required("file", name)?.value);
    let language = fields.optional("language", |language| language.choice(&LANGUAGES))?;
    Ok(SoftwareIp {
        component: key(table),
        function: fields.required("function", name)?.value,
        language: language.unwrap_or(Language::of_file(&file)),
        file,
        targets: fields.or_default("targets", words)?,
        ports: fields.or_default("ports", words)?,
        span: table.span,
    })
}

fn data_file(table: &Node) -> Result<DataFile> {
    let fields = Fields::of(table, &["ports", "type"])?;
    let element = fields.optional("type", name)?.map(|name| name.value);
    Ok(DataFile { name: key(table), ports: fields.required("ports", names)?, element })
}
