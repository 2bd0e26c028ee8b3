//! The syntax of types, which `--args` and specification files share.

use std::fmt;
use std::str::FromStr;

use fauve_ir::{Class, Format, MAX_ELEMENTS, MAX_RANK};

/// `single(1,:256)`, `fixed<16,15>`, `(3,3)`, `cell(1,:){char(1,:)}` or `struct(gain: double, taps: double(1,8))`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ValueType {
    pub class: Option<Class>,
    pub complex: bool,
    pub sparse: bool,
    /// At least two. An input with no shape is a scalar; any other variable then has whatever shape it gets.
    pub shape: Option<Vec<Length>>,
    /// A struct with none may have any.
    pub fields: Vec<(String, ValueType)>,
    /// Each element of a cell has one of these types, if there are any.
    pub contents: Vec<ValueType>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    Exactly(i64),
    AtMost(i64),
    Any,
}

impl Length {
    pub fn most(self) -> Option<i64> {
        match self {
            Self::Exactly(length) | Self::AtMost(length) => Some(length),
            Self::Any => None,
        }
    }
}

impl ValueType {
    pub fn input_shape(&self) -> Vec<Length> {
        self.shape.clone().unwrap_or(vec![Length::Exactly(1); 2])
    }

    /// Whether it is a full array of numbers, characters or truth values.
    pub fn is_dense(&self) -> bool {
        !self.sparse && !matches!(self.class, Some(Class::Cell | Class::Struct))
    }

    /// Whether it is one struct with known fields.
    pub fn is_record(&self) -> bool {
        !self.fields.is_empty() && self.shape.is_none()
    }

    /// Whether C has a type for it.
    pub fn is_plain(&self) -> bool {
        self.is_dense() || self.is_record() && self.fields.iter().all(|(_, ty)| ty.is_plain())
    }

    /// With `real` in place of `double`.
    pub fn with_real(&self, real: Class) -> ValueType {
        ValueType {
            class: Some(self.class.filter(|&class| class != Class::Double).unwrap_or(real)),
            fields: self.fields.iter().map(|(name, ty)| (name.clone(), ty.with_real(real))).collect(),
            ..self.clone()
        }
    }
}

/// Splits at the commas that no bracket encloses.
pub fn split_list(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let separates = move |character| {
        depth += i32::from("(<{".contains(character)) - i32::from(")>}".contains(character));
        character == ',' && depth == 0
    };
    text.split(separates).map(str::trim).filter(|_| !text.trim().is_empty())
}

/// A class that can stand in for `double`.
pub fn real_type(text: &str) -> Result<Class, String> {
    let fits = |Format { signed, word, fraction }| {
        signed && word <= 32 && (0..=30).contains(&fraction) && i32::from(word) + i32::from(fraction) <= 61
    };
    match class(text)? {
        Class::Fixed(format) if !fits(format) => Err(format!(
            "`{text}` cannot be the real type, which is signed and has at most 32 bits, 0 to 29 of them in the fraction"
        )),
        class @ (Class::Double | Class::Single | Class::Fixed(_)) => Ok(class),
        _ => Err(format!("the real type is `double`, `single` or such as `fixed<32,16>`, not `{text}`")),
    }
}

fn class(name: &str) -> Result<Class, String> {
    match Class::primitive(name) {
        Some(Class::Fixed(format)) if format.word > 32 => Err(format!("`{name}` has more than 32 bits")),
        Some(class) => Ok(class),
        None if name.contains("fixed") => Err(format!(
            "`{name}` is no format: write the bits of the word and of its fraction, as in `fixed<32,16>`"
        )),
        None => {
            let names = Class::PRIMITIVE.map(Class::name).join(", ");
            Err(format!("`{name}` is not one of {names}, fixed<W,F>, ufixed<W,F>, struct, cell"))
        }
    }
}

fn length(text: &str) -> Result<Length, String> {
    let (bounded, digits) = text.strip_prefix(':').map_or((false, text), |digits| (true, digits.trim()));
    match digits.parse() {
        Ok(length @ 0..) => Ok(if bounded { Length::AtMost(length) } else { Length::Exactly(length) }),
        _ if text == ":" => Ok(Length::Any),
        _ => Err(format!("an extent is a whole number, `:`, or a bound such as `:256`, not `{text}`")),
    }
}

fn shape(text: &str, list: &str) -> Result<Vec<Length>, String> {
    let shape: Vec<Length> = split_list(list).map(length).collect::<Result<_, _>>()?;
    if !(2..=MAX_RANK).contains(&shape.len()) {
        return Err(format!("`{text}` needs 2 to {MAX_RANK} extents; a row of any length is `double(1,:)`"));
    }
    let mut known = shape.iter().filter_map(|length| length.most());
    match known.try_fold(1, |count: i64, extent| count.checked_mul(extent.max(1))) {
        Some(..=MAX_ELEMENTS) => Ok(shape),
        _ => Err(format!("`{text}` has too many elements")),
    }
}

fn field(text: &str) -> Result<(String, ValueType), String> {
    match text.split_once(':').map(|(name, ty)| (name.trim(), ty)) {
        Some((name, ty)) if crate::is_identifier(name) => Ok((name.into(), ty.parse()?)),
        _ => Err(format!("a field is written as `name: type`, not `{text}`")),
    }
}

/// The text before an opening bracket, and what stands between that and the closing one at the end.
fn bracketed(text: &str, [open, close]: [char; 2]) -> Result<(&str, Option<&str>), String> {
    let Some((head, tail)) = text.split_once(open) else { return Ok((text, None)) };
    let inside = tail.strip_suffix(close).ok_or_else(|| format!("`{text}` must end with `{close}`"))?;
    Ok((head.trim(), Some(inside)))
}

/// Whether the text starts with this word, and the rest.
fn marked<'t>(text: &'t str, word: &str) -> (bool, &'t str) {
    match text.strip_prefix(word) {
        Some(rest) if rest.is_empty() || rest.starts_with(' ') => (true, rest.trim()),
        _ => (false, text),
    }
}

fn container(text: &str, class: Class) -> Result<ValueType, String> {
    let mut ty = ValueType { class: Some(class), ..ValueType::default() };
    let listed = text.strip_prefix("struct").and_then(|rest| rest.trim().strip_prefix('('));
    if listed.is_some_and(|list| list.trim().starts_with(char::is_alphabetic)) {
        let list = bracketed(text, ['(', ')'])?.1.unwrap_or_default();
        return Ok(ValueType { fields: split_list(list).map(field).collect::<Result<_, _>>()?, ..ty });
    }
    let (head, inside) = bracketed(text, ['{', '}'])?;
    ty.shape = bracketed(head, ['(', ')'])?.1.map(|list| shape(text, list)).transpose()?;
    if class == Class::Cell {
        ty.shape.get_or_insert(vec![Length::Any; 2]);
        ty.contents = split_list(inside.unwrap_or_default()).map(str::parse).collect::<Result<_, _>>()?;
    } else {
        ty.fields = split_list(inside.unwrap_or_default()).map(field).collect::<Result<_, _>>()?;
    }
    Ok(ty)
}

fn array(text: &str) -> Result<ValueType, String> {
    let (head, list) = bracketed(text, ['(', ')'])?;
    let (sparse, head) = marked(head, "sparse");
    let (complex, name) = marked(head, "complex");
    let class = match name {
        "" if sparse => Some(Class::Double),
        "" if list.is_some() => None,
        _ => Some(class(name)?),
    };
    if complex && !matches!(class, Some(Class::Double | Class::Single)) {
        return Err(format!("only double and single can be complex, not {name}"));
    }
    let mut shape = list.map(|list| shape(text, list)).transpose()?;
    if sparse {
        let rank = shape.get_or_insert(vec![Length::Any; 2]).len();
        if rank > 2 || !matches!(class, Some(Class::Double | Class::Logical)) {
            return Err(format!("only a matrix of class double or logical can be sparse, not `{text}`"));
        }
    }
    Ok(ValueType { class, complex, sparse, shape, ..ValueType::default() })
}

impl FromStr for ValueType {
    type Err = String;

    fn from_str(text: &str) -> Result<ValueType, String> {
        let text = text.trim();
        match text.split(['(', '{']).next().unwrap_or_default().trim() {
            "struct" => container(text, Class::Struct),
            "cell" => container(text, Class::Cell),
            _ => array(text),
        }
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(length) => write!(f, "{length}"),
            Self::AtMost(length) => write!(f, ":{length}"),
            Self::Any => f.write_str(":"),
        }
    }
}

impl fmt::Display for ValueType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sparse = if self.sparse { "sparse " } else { "" };
        let complex = if self.complex { "complex " } else { "" };
        write!(f, "{sparse}{complex}{}", self.class.map(|class| class.to_string()).unwrap_or_default())?;
        if let Some(shape) = &self.shape {
            write!(f, "({})", shape.iter().map(Length::to_string).collect::<Vec<_>>().join(","))?;
        }
        let fields = self.fields.iter().map(|(name, ty)| format!("{name}: {ty}"));
        let inner: Vec<String> = fields.chain(self.contents.iter().map(|ty| ty.to_string())).collect();
        match inner.join(",") {
            inner if inner.is_empty() => Ok(()),
            inner if self.is_record() => write!(f, "({inner})"),
            inner => write!(f, "{{{inner}}}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_type_prints_as_it_is_written() {
        let list = "complex single(:,3), ufixed<12,-2>(1,:256), (3,3), struct(a: int8,b: struct(c: double(2,2))), \
             sparse complex double(:,:), cell(1,:){struct(:,1){a: cell(:,:),b: struct},int8}";
        let printed: Vec<String> =
            split_list(list).map(|ty| ty.parse::<ValueType>().unwrap().to_string()).collect();
        assert_eq!(printed.join(", "), list);
    }

    #[test]
    fn a_wrong_type_is_explained() {
        for (text, expected) in [
            ("float", "not one of double, single"),
            ("", "not one of"),
            ("double(:)", "`double(1,:)`"),
            ("double(1,n)", "not `n`"),
            ("double(1,-1)", "not `-1`"),
            ("double(1,2", "must end with"),
            ("complex int8", "can be complex"),
            ("sparse single(:,:)", "can be sparse"),
            ("cell(1,:){double", "must end with `}`"),
            ("fixed<16>", "is no format"),
            ("fixed<40,8>", "more than 32 bits"),
            ("struct(double)", "`name: type`"),
            ("double(99999999999,99999999999)", "too many elements"),
        ] {
            let error = text.parse::<ValueType>().unwrap_err();
            assert!(error.contains(expected), "{text}: {error}");
        }
    }
}
