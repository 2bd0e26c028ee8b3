//! XMI files as trees of elements, with their references and their stereotypes.
//!
//! Namespaces vary between tools and versions, so only local names are kept. No entity is ever declared.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use fauve_source::{FileId, Span};
use fauve_spec::{Result, Spanned, error};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::values::{Parsed, Value};
use super::{Files, Notation};

const DEEPEST: usize = 128;

#[derive(Default)]
pub struct Documents {
    nodes: Vec<Node>,
    documents: Vec<Document>,
    /// By the file and the `xmi:id`.
    ids: HashMap<(PathBuf, String), usize>,
    /// The stereotypes that point at each id.
    applied: HashMap<(PathBuf, String), Vec<usize>>,
}

struct Document {
    folder: PathBuf,
    identity: PathBuf,
    /// The file that each relative link means.
    links: HashMap<String, PathBuf>,
}

struct Node {
    tag: String,
    /// A name with any prefix has the prefix `xmi:`.
    attributes: Vec<(String, String, Span)>,
    text: String,
    parent: Option<usize>,
    children: Vec<usize>,
    document: usize,
    span: Span,
}

impl Documents {
    /// Gives the files that this one links to.
    pub fn add(
        &mut self,
        text: &str,
        file: FileId,
        path: &Path,
        files: &mut dyn Files,
    ) -> Result<Vec<Spanned<PathBuf>>> {
        let first = self.nodes.len();
        self.parse(text, file)?;
        let folder = path.parent().unwrap_or(Path::new("")).to_path_buf();
        let (mut links, mut linked) = (HashMap::new(), Vec::new());
        for element in self.all().skip(first).filter(|element| !element.is_about_profiles()) {
            if let Some((name, _)) = element.attribute("href").and_then(|href| href.split_once('#'))
                && let Some(relative) = relative_model(name)
                && !links.contains_key(name)
            {
                links.insert(name.into(), files.absolute(&folder.join(&relative)));
                linked.push(Spanned { value: folder.join(relative), span: element.span_of("href") });
            }
        }
        let identity = files.absolute(path);
        self.documents.push(Document { folder, identity: identity.clone(), links });
        for position in first..self.nodes.len() {
            let element = Element { documents: self, position };
            let id = element.attribute("xmi:id").map(|id| (identity.clone(), id.into()));
            let bases: Vec<_> = element.bases().filter_map(|base| element.address(base)).collect();
            self.ids.extend(id.map(|id| (id, position)));
            bases.into_iter().for_each(|base| self.applied.entry(base).or_default().push(position));
        }
        Ok(linked)
    }

    fn parse(&mut self, text: &str, file: FileId) -> Result<()> {
        let (mut reader, mut open) = (Reader::from_str(text), Vec::<usize>::new());
        let first = self.nodes.len();
        let boundary = |position: u64| text.floor_char_boundary(position as usize) as u32;
        loop {
            let start = boundary(reader.buffer_position());
            let event = reader.read_event().map_err(|problem| {
                let start = boundary(reader.error_position());
                error(format!("this is not well-formed XML: {problem}"), Span { file, start, end: start })
            })?;
            let span = Span { file, start, end: boundary(reader.buffer_position()) };
            let content = match event {
                Event::Start(_) if open.len() == DEEPEST => {
                    return Err(error(format!("the XML is nested more than {DEEPEST} deep"), span));
                }
                Event::Start(ref tag) | Event::Empty(ref tag) => {
                    let position = self.push(tag, open.last().copied(), text, span)?;
                    open.extend(matches!(event, Event::Start(_)).then_some(position));
                    continue;
                }
                Event::End(_) => {
                    open.pop();
                    continue;
                }
                Event::DocType(_) => {
                    let span = Span { end: start + 1, ..span };
                    return Err(error(
                        "a model cannot have a DOCTYPE, since fauve expands no entities",
                        span,
                    ));
                }
                Event::Eof => break,
                Event::Text(content) => content.xml10_content(),
                Event::CData(content) => content.xml10_content(),
                _ => continue,
            };
            open.last().into_iter().for_each(|&position| self.nodes[position].text += &content);
        }
        match (open.last(), self.nodes.get(first)) {
            (Some(&position), _) => {
                Err(error("the file ends inside this element", self.nodes[position].span))
            }
            (_, Some(root)) if ["XMI", "Model", "Package"].contains(&&*root.tag) => Ok(()),
            _ => Err(error(
                "this is no UML model: it must start with `xmi:XMI`",
                Span { file, start: 0, end: 0 },
            )),
        }
    }

    fn push(&mut self, tag: &BytesStart, parent: Option<usize>, text: &str, span: Span) -> Result<usize> {
        let malformed = |problem: String| error(format!("this is not well-formed XML: {problem}"), span);
        let written = &text[span.start as usize..span.end as usize];
        let (mut attributes, mut searched) = (Vec::new(), 0);
        for attribute in tag.attributes() {
            let attribute = attribute.map_err(|problem| malformed(problem.to_string()))?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0);
            let value = value.map_err(|problem| malformed(problem.to_string()))?.into_owned();
            let key = attribute.key.0;
            let start = searched + written[searched..].find(&format!("{key}=")).unwrap_or(0);
            searched = written.floor_char_boundary(start + key.len() + attribute.value.len() + 3);
            let place = Span { start: span.start + start as u32, end: span.start + searched as u32, ..span };
            let name = key.split_once(':').map_or(key.into(), |(_, local)| format!("xmi:{local}"));
            attributes.push((name, value, place));
        }
        let (position, tag) = (self.nodes.len(), local_name(tag.name().0).into());
        let (text, children, document) = (String::new(), Vec::new(), self.documents.len());
        self.nodes.push(Node { tag, attributes, text, parent, children, document, span });
        parent.into_iter().for_each(|parent| self.nodes[parent].children.push(position));
        Ok(position)
    }

    pub fn all(&self) -> impl Iterator<Item = Element<'_>> {
        (0..self.nodes.len()).map(|position| Element { documents: self, position })
    }
}

fn local_name(name: &str) -> &str {
    name.rsplit(':').next().unwrap_or(name)
}

/// The path in a link, if it is that of a model's file and is relative. A URL is never followed.
fn relative_model(link: &str) -> Option<PathBuf> {
    let path = PathBuf::from(link.replace("%20", " "));
    let is_library = link.ends_with(".profile.uml") || link.ends_with(".library.uml");
    (!link.contains(':') && path.is_relative() && Notation::of_file(&path).is_some() && !is_library)
        .then_some(path)
}

#[derive(Clone, Copy)]
pub struct Element<'a> {
    documents: &'a Documents,
    pub position: usize,
}

impl PartialEq for Element<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.position == other.position
    }
}

impl<'a> Element<'a> {
    fn node(self) -> &'a Node {
        &self.documents.nodes[self.position]
    }

    fn at(self, position: usize) -> Element<'a> {
        Element { position, ..self }
    }

    pub fn tag(self) -> &'a str {
        &self.node().tag
    }

    /// Its UML metaclass, where the file gives it.
    pub fn is(self, kinds: &[&str]) -> bool {
        self.attribute("xmi:type").is_some_and(|kind| kinds.contains(&local_name(kind)))
    }

    pub fn span(self) -> Span {
        self.node().span
    }

    pub fn span_of(self, attribute: &str) -> Span {
        self.node().attributes.iter().find(|found| found.0 == attribute).map_or(self.span(), |found| found.2)
    }

    pub fn folder(self) -> &'a Path {
        &self.documents.documents[self.node().document].folder
    }

    pub fn parent(self) -> Option<Element<'a>> {
        self.node().parent.map(|parent| self.at(parent))
    }

    pub fn children(self, tag: &str) -> impl Iterator<Item = Element<'a>> {
        self.node().children.iter().map(move |&child| self.at(child)).filter(move |child| child.tag() == tag)
    }

    fn attribute(self, name: &str) -> Option<&'a str> {
        self.node().attributes.iter().find(|found| found.0 == name).map(|found| &*found.1)
    }

    /// The values of a property, which is an attribute or a child for each.
    pub fn texts(self, name: &str) -> impl Iterator<Item = &'a str> {
        self.attribute(name).into_iter().chain(self.children(name).map(|child| child.node().text.trim()))
    }

    pub fn text(self, name: &str) -> Option<&'a str> {
        self.texts(name).next()
    }

    /// The first of these properties that it has, in MARTE's value language.
    pub fn value<T>(self, names: &[&str], read: impl FnOnce(&Value) -> Parsed<T>) -> Result<Option<T>> {
        let Some((name, text)) = names.iter().find_map(|name| Some((name, self.text(name)?))) else {
            return Ok(None);
        };
        let value = Value::parse(text).and_then(|value| read(&value));
        value.map(Some).map_err(|why| error(format!("cannot read `{name}`: {why}"), self.span_of(name)))
    }

    /// What a property refers to, as it is written: ids, and links that end in one.
    pub fn links(self, name: &str) -> impl Iterator<Item = &'a str> {
        let in_children =
            self.children(name).filter_map(|child| child.attribute("href").or(child.attribute("xmi:idref")));
        self.attribute(name).into_iter().flat_map(str::split_whitespace).chain(in_children)
    }

    fn address(self, link: &str) -> Option<(PathBuf, String)> {
        let document = &self.documents.documents[self.node().document];
        Some(match link.split_once('#') {
            Some(("", id)) => (document.identity.clone(), id.into()),
            Some((file, id)) => (document.links.get(file)?.clone(), id.into()),
            None => (document.identity.clone(), link.into()),
        })
    }

    /// What a property refers to in the files that were read.
    pub fn targets(self, name: &str) -> impl Iterator<Item = Element<'a>> {
        self.links(name).filter_map(move |link| Some(self.at(*self.documents.ids.get(&self.address(link)?)?)))
    }

    pub fn target(self, name: &str) -> Option<Element<'a>> {
        self.targets(name).next()
    }

    /// The links by which a stereotype points at what it is applied to.
    fn bases(self) -> impl Iterator<Item = &'a str> {
        let attributes = self.node().attributes.iter().map(|attribute| &*attribute.0);
        let children = self.node().children.iter().map(move |&child| self.at(child).tag());
        attributes
            .chain(children)
            .filter(|name| name.starts_with("base_"))
            .flat_map(move |name| self.links(name))
    }

    pub fn stereotypes(self) -> impl Iterator<Item = Element<'a>> {
        let applied = self.attribute("xmi:id").and_then(|id| self.documents.applied.get(&self.address(id)?));
        applied.into_iter().flatten().map(move |&position| self.at(position))
    }

    pub fn stereotype(self, name: &str) -> Option<Element<'a>> {
        self.stereotypes().find(|stereotype| stereotype.tag() == name)
    }

    fn is_about_profiles(self) -> bool {
        std::iter::successors(Some(self), |element| element.parent())
            .any(|outer| outer.tag() == "profileApplication")
    }
}
