//! `eval` of a text that the same function put together from constant and computed parts.
//!
//! ```text
//! eval(['s.' name ' = v' num2str(k) ';'])   =>   s.(name) = v1;  or  s.(name) = v2;  ...
//! ```
//!
//! A word with a computed part may be a field, a number, or the name of a variable or function. The variables
//! that the source never names are fields of a hidden struct.

use fauve_ir::{Class, Name};

use super::{Call, Formula, Outputs};
use crate::evaluator::{Evaluator, Flow};
use crate::values::{Array, Data, List, Value};

/// Stands for a computed part.
const GAP: char = '\u{1}';
pub const COMPUTED_VARIABLES: &str = "computed__";
/// The most versions of a text that are compiled.
const MOST_VERSIONS: usize = 64;
/// A longer text is not taken for code.
const LONGEST_TEXT: usize = 1 << 16;

#[derive(Clone, Default)]
pub struct Template {
    text: String,
    /// For each gap, the conversion of `sprintf` that fills it, and its argument.
    gaps: Vec<(String, Value)>,
}

fn is_in_word(character: char) -> bool {
    character == GAP || character == '_' || character.is_ascii_alphanumeric()
}

/// Whether a word with gaps may turn out to be this name.
fn may_spell(word: &str, name: &str) -> bool {
    let (head, tail) = (word.split(GAP).next(), word.rsplit(GAP).next());
    name.strip_prefix(head.unwrap_or_default()).is_some_and(|rest| rest.ends_with(tail.unwrap_or_default()))
}

impl Evaluator<'_> {
    fn template_of(&self, text: &Value) -> Option<Template> {
        let Value::Array(Array { data: Data::Buffer(buffer), .. }) = text else { return None };
        self.draft
            .templates
            .get(buffer)
            .filter(|(made, _)| made == text)
            .map(|(_, template)| template.clone())
    }

    fn extend_template(&self, template: &mut Template, conversion: &str, part: &Value) {
        let is_plain = conversion == "%s";
        if let Some(text) = self.constant_text(part).filter(|_| is_plain) {
            template.text += &text;
        } else if let Some(inner) = self.template_of(part).filter(|_| is_plain) {
            template.text += &inner.text;
            template.gaps.extend(inner.gaps);
        } else {
            template.text.push(GAP);
            template.gaps.push((conversion.into(), part.clone()));
        }
    }

    /// Remembers the parts of what `horzcat`, `strcat` or `sprintf` may have made in the user's code.
    pub fn note_template(&mut self, function: &str, parts: &List, made: &Value) -> Option<()> {
        let (List::Fixed(parts), Value::Array(array @ Array { data: Data::Buffer(buffer), .. })) =
            (parts, made)
        else {
            return None;
        };
        if array.class() != Class::Char || self.frame().unit.library {
            return None;
        }
        let format = match function {
            "sprintf" => self.constant_text(&parts[0]).filter(|format| !format.contains('\\'))?,
            "horzcat" | "strcat" => "%s".repeat(parts.len()),
            _ => return None,
        };
        let (mut pieces, mut template) = (format.split('%'), Template::default());
        template.text += pieces.next()?;
        for part in &parts[usize::from(function == "sprintf")..] {
            let piece = pieces.next()?;
            let (conversion, rest) = piece.split_at(piece.find(|next: char| next.is_ascii_alphabetic())? + 1);
            self.extend_template(&mut template, &format!("%{conversion}"), part);
            template.text += rest;
        }
        (pieces.next().is_none() && template.text.len() <= LONGEST_TEXT)
            .then(|| drop(self.draft.templates.insert(*buffer, (made.clone(), template))))
    }

    /// `None` if nothing is known of the text.
    pub fn eval_template(&mut self, call: &Call) -> Option<Outputs> {
        let [text] = &call.arguments[..] else { return None };
        // A gap between quotes could close them.
        let is_quoted =
            |text: &str| text.split(['\'', '"']).skip(1).step_by(2).any(|inside| inside.contains(GAP));
        let template = self.template_of(text).filter(|template| !is_quoted(&template.text))?;
        self.draft.wants_unrolling = true;
        Some(self.tentatively(|this| this.fill_gaps(&template, MOST_VERSIONS, call)))
    }

    fn fill_gaps(&mut self, template: &Template, versions: usize, call: &Call) -> Outputs {
        let text = &template.text;
        let Some(gap) = text.find(GAP) else {
            let arguments = vec![self.text(text)];
            return self.eval(&Call { arguments, rest: None, ..*call });
        };
        let before = text[..gap].trim_end_matches(is_in_word);
        let after = text[gap..].trim_start_matches(is_in_word);
        let word = &text[before.len()..text.len() - after.len()];
        let (used, gaps) = template.gaps.split_at(word.matches(GAP).count());
        let spelled = self.spell(word, used)?;
        let fill = &mut |this: &mut Self, word: &str, versions| {
            this.fill_gaps(
                &Template { text: format!("{before}{word}{after}"), gaps: gaps.to_vec() },
                versions,
                call,
            )
        };
        let hidden = Name::from(format!("computed_{}__", gaps.len()));
        if before
            .strip_suffix('.')
            .is_some_and(|owner| owner.ends_with(|last| is_in_word(last) || ")}".contains(last)))
        {
            self.call_library("__computed_field__", vec![spelled.clone()], 0)?;
            return self.with_variable(&hidden, spelled, |this| fill(this, &format!("({hidden})"), versions));
        }
        let mut names = self.function_choices();
        names.extend(self.frame().environment.keys().chain(self.frame().bound.keys()).cloned());
        let has_stem = word.starts_with(|first: char| first.is_ascii_alphabetic());
        if has_stem {
            names.extend(self.later_use().reads);
        }
        names.sort();
        names.dedup();
        names.retain(|name| may_spell(word, name) && !name.contains('#') && !name.ends_with("__"));
        let is_formatted_number = used[0].0 != "%s" && word.starts_with(GAP);
        let is_unlisted = names.len() > versions || is_formatted_number;
        if is_unlisted {
            names.clear();
        }
        let is_target = before.trim().is_empty() && after.contains('=');
        let may_be_new =
            has_stem && !is_unlisted && (is_target || self.frame().has_variable(COMPUTED_VARIABLES));
        let is_operand = !before.ends_with('@') && !after.trim_start().starts_with(['(', '{', '=']);
        self.by_name(&spelled, &names, &mut |this, name| match name {
            Some(name) => fill(this, name, versions / names.len()),
            None if is_operand && word.starts_with(GAP) => {
                let number = this.spelled_number(&spelled, after)?;
                this.with_variable(&hidden, number, |this| fill(this, &hidden, versions / names.len().max(1)))
            }
            None if may_be_new => {
                this.call_library("__computed_field__", vec![spelled.clone()], 0)?;
                let field = format!("{COMPUTED_VARIABLES}.({hidden})");
                this.with_variable(&hidden, spelled.clone(), |this| {
                    fill(this, &field, versions / names.len().max(1))
                })
            }
            None => Err(this.unsupported(
                "`eval` of a text in which a computed name is unknown",
                "Use a dynamic field name, a cell, or a function handle instead.",
            )),
        })
    }

    /// `None` unless each computed part stands where a number may.
    pub fn formula_of(&mut self, text: &Value) -> Option<Flow<Formula>> {
        let Template { text, gaps } = self.template_of(text)?;
        let pieces: Vec<&str> = text.split(GAP).collect();
        let touches = |last: char| is_in_word(last) || last == '.';
        let is_apart = |pair: &[&str]| {
            !pair[0].ends_with(touches) && !pair[1].starts_with(|next| is_in_word(next) || next == '(')
        };
        if text.contains(['\'', '"'])
            || matches!(pieces[..], ["" | "@", ""])
            || !pieces.windows(2).all(is_apart)
        {
            return None;
        }
        let (mut formula, mut numbers) = (pieces[0].to_string(), Vec::new());
        let outcome = gaps.iter().zip(&pieces[1..]).try_for_each(|(gap, after)| {
            let name = Name::from(format!("computed_{}__", numbers.len()));
            let spelled = self.spell(&GAP.to_string(), std::slice::from_ref(gap))?;
            formula += &format!("{name}{after}");
            numbers.push((name, self.spelled_number(&spelled, after)?));
            Ok(())
        });
        Some(outcome.map(|()| Formula { text: formula, numbers }))
    }

    fn spelled_number(&mut self, word: &Value, after: &str) -> Flow<Value> {
        // The sign of a number is an operator of its own, which binds less tightly than a power.
        let takes_sign = self.truth(!after.trim_start_matches([' ', '.']).starts_with('^'));
        Ok(self.call_library("__computed_number__", vec![word.clone(), takes_sign], 1)?.swap_remove(0))
    }

    /// The text that a word has at run time.
    fn spell(&mut self, word: &str, gaps: &[(String, Value)]) -> Flow<Value> {
        let format =
            gaps.iter().fold(word.to_string(), |format, (conversion, _)| format.replacen(GAP, conversion, 1));
        let arguments =
            [self.text(&format)].into_iter().chain(gaps.iter().map(|(_, part)| part.clone())).collect();
        let text = self.call_operator("sprintf", arguments)?;
        self.call_operator("strtrim", vec![text])
    }

    fn with_variable(
        &mut self,
        name: &Name,
        value: Value,
        run: impl FnOnce(&mut Self) -> Outputs,
    ) -> Outputs {
        self.frame_mut().set(name, value);
        let results = run(self);
        self.frame_mut().set(name, Value::Unset);
        results
    }
}
