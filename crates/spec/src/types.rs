//! The syntax of types, which `--args` and specification files share.

use std::fmt;
use std::str::FromStr;

use fauve_ir::{Class, Format, MAX_ELEMENTS, MAX_RANK};

/// `single(1,:256)`, `fixed<16,15>`, `(3,3)` or `struct(gain: double, taps: double(1,8))`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ValueType {
    pub class: Option<Class>,
    pub complex: bool,
    /// At least two. An input with no shape is a scalar; any other variable then has whatever shape it gets.
    pub shape: Option<Vec<Length>>,
    pub fields: Vec<(String, ValueType)>,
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
        depth += i32::from("(<".contains(character)) - i32::from(")>".contains(character));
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
            Err(format!("`{name}` is not one of {names}, fixed<W,F>, ufixed<W,F>, struct"))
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

impl FromStr for ValueType {
    type Err = String;

    fn from_str(text: &str) -> Result<ValueType, String> {
        let text = text.trim();
        let (head, list) = match text.split_once('(') {
            None => (text, None),
            Some((head, tail)) => (
                head.trim(),
                Some(tail.strip_suffix(')').ok_or_else(|| format!("`{text}` must end with `)`"))?),
            ),
        };
        if head == "struct" {
            let fields = split_list(list.unwrap_or_default()).map(field).collect::<Result<Vec<_>, _>>()?;
            if fields.is_empty() {
                return Err("a struct needs its fields, as in `struct(gain: double)`".into());
            }
            return Ok(ValueType { class: Some(Class::Struct), fields, ..ValueType::default() });
        }
        let (complex, name) = head.strip_prefix("complex ").map_or((false, head), |name| (true, name.trim()));
        let class = if name.is_empty() && list.is_some() { None } else { Some(class(name)?) };
        if complex && !matches!(class, Some(Class::Double | Class::Single)) {
            return Err(format!("only double and single can be complex, not {name}"));
        }
        Ok(ValueType {
            class,
            complex,
            shape: list.map(|list| shape(text, list)).transpose()?,
            fields: Vec::new(),
        })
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
        let complex = if self.complex { "complex " } else { "" };
        write!(f, "{complex}{}", self.class.map(|class| class.to_string()).unwrap_or_default())?;
        let fields = self.fields.iter().map(|(name, ty)| format!("{name}: {ty}"));
        let list: Vec<String> = self.shape.iter().flatten().map(Length::to_string).chain(fields).collect();
        if list.is_empty() { Ok(()) } else { write!(f, "({})", list.join(",")) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_type_prints_as_it_is_written() {
        let list =
            "complex single(:,3), ufixed<12,-2>(1,:256), (3,3), struct(a: int8,b: struct(c: double(2,2)))";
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
