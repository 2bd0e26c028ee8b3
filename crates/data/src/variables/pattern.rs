//! The types that a program was compiled for, as inference writes them. Compiled code trusts its types, so
//! nothing is loaded that does not fit.
//!
//! ```text
//! double(1,2:)|vector complex single(0:,0:)|cell(0:,1){*=any;}|struct(1,1){a=char(1,0:);*=;}
//! ```
//!
//! An extent is `least:most`. `*` stands for a cell's contents or a struct's other fields, a `record` has just the
//! fields that it lists, and `sparse 7 double` has the class tag 7. `any` is whatever fits the universe.

use std::fmt;

use fauve_value::{Numbers, Value};

pub struct Pattern(Vec<Member>);

struct Member {
    words: Vec<String>,
    extents: Vec<(usize, usize)>,
    inner: Vec<(String, Pattern)>,
}

/// The value that does not fit, and the fields that lead to it.
pub struct Misfit {
    path: Vec<String>,
    description: String,
}

impl Pattern {
    pub fn parse(mut text: &str) -> Pattern {
        Self::take(&mut text)
    }

    fn take(text: &mut &str) -> Pattern {
        let mut members = Vec::new();
        while !text.is_empty() && !text.starts_with(';') {
            members.push(Member::take(text));
            skip(text, '|');
        }
        Pattern(members)
    }

    /// It also changes the value's storage to the one expected.
    pub fn admit(&self, value: &mut Value, universe: &Pattern) -> Result<(), Misfit> {
        if self.0.iter().any(|member| member.is("any")) {
            return universe.admit(value, universe);
        }
        let fitting = self.0.iter().filter(|member| member.fits(value));
        match fitting.min_by_key(|member| member.is("complex")) {
            Some(member) => member.admit(value, universe),
            None => Err(Misfit::of(value)),
        }
    }
}

impl Member {
    fn take(text: &mut &str) -> Member {
        let words = until(text, &['(', '|', ';']).split(' ').map(String::from).collect();
        let mut member = Member { words, extents: Vec::new(), inner: Vec::new() };
        if skip(text, '(') {
            let bound = |text: &str| text.parse().unwrap_or(usize::MAX);
            let bounds = until(text, &[')'])
                .split(',')
                .map(|extent| extent.split_once(':').unwrap_or((extent, extent)));
            member.extents = bounds.map(|(least, most)| (bound(least), bound(most))).collect();
            skip(text, ')');
        }
        if skip(text, '{') {
            while !skip(text, '}') && !text.is_empty() {
                let name = until(text, &['=']).into();
                skip(text, '=');
                member.inner.push((name, Pattern::take(text)));
                skip(text, ';');
            }
        }
        member
    }

    fn is(&self, word: &str) -> bool {
        self.words.iter().any(|own| own == word)
    }

    /// Whatever it holds.
    fn fits(&self, value: &Value) -> bool {
        let dims = value.dims();
        let has_class = match value {
            Value::Struct(array) if self.is("record") => {
                array.fields.iter().eq(self.inner.iter().map(|field| &field.0))
            }
            _ => self.is(value.class_name()),
        };
        let has_extent = |axis: usize| {
            let (least, most) = self.extents.get(axis).copied().unwrap_or((1, 1));
            (least..=most).contains(dims.get(axis).unwrap_or(&1))
        };
        has_class
            && self.is("sparse") == matches!(value, Value::Sparse(_))
            && (self.is("complex") || !value.is_complex())
            && (!self.is("vector") || dims.contains(&1) || dims == [0, 0])
            && (0..dims.len().max(self.extents.len())).all(has_extent)
    }

    fn admit(&self, value: &mut Value, universe: &Pattern) -> Result<(), Misfit> {
        let admit_inner = |name: &str, inner: &mut Value| match self
            .inner
            .iter()
            .find(|field| field.0 == name || field.0 == "*")
        {
            Some((_, pattern)) => pattern.admit(inner, universe),
            None => Err(Misfit::of(inner)),
        };
        match value {
            Value::Numeric(numeric) if self.is("complex") => {
                let (class, length) = (numeric.real.class(), numeric.real.len());
                numeric.imaginary.get_or_insert_with(|| Numbers::from_doubles(class, &vec![0.0; length]));
            }
            Value::Sparse(sparse) => {
                sparse.tag = self.words[1].parse().expect("a sparse pattern has a tag");
                if self.is("complex") {
                    sparse.imaginary.get_or_insert_with(|| vec![0.0; sparse.real.len()]);
                }
            }
            Value::Cell(cell) => cell.elements.iter_mut().try_for_each(|inner| admit_inner("*", inner))?,
            Value::Struct(array) => {
                for (name, inner) in
                    array.records.elements.iter_mut().flat_map(|record| array.fields.iter().zip(record))
                {
                    admit_inner(name, inner).map_err(|misfit| misfit.within(name))?;
                }
            }
            _ => {}
        }
        Ok(())
    }
}

fn skip(text: &mut &str, mark: char) -> bool {
    text.strip_prefix(mark).map(|rest| *text = rest).is_some()
}

fn until<'t>(text: &mut &'t str, marks: &[char]) -> &'t str {
    let (head, rest) = text.split_at(text.find(marks).unwrap_or(text.len()));
    *text = rest;
    head
}

impl Misfit {
    fn of(value: &Value) -> Misfit {
        let fields = if let Value::Struct(array) = value {
            format!(" of {}", array.fields.join(", "))
        } else {
            String::new()
        };
        Misfit { path: Vec::new(), description: value.description() + &fields }
    }

    fn within(mut self, field: &str) -> Misfit {
        self.path.insert(0, field.into());
        self
    }
}

impl fmt::Display for Misfit {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let place = if self.path.is_empty() { "it".into() } else { self.path.join(".") };
        write!(formatter, "{place} holds {}", self.description)
    }
}
