//! The syntax of directives, and which clauses each may have.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Parallel,
    Kernels,
    Serial,
    Loop,
    Data,
    EnterData,
    ExitData,
    Update,
    HostData,
    Declare,
    Routine,
    Atomic,
    Wait,
    Cache,
    Init,
    Shutdown,
    Set,
}

const DATA: &str = "copy copyin copyout create no_create present deviceptr attach default if async wait";
const COMPUTE: &str = "self private firstprivate reduction name";
const SIZES: &str = "num_gangs num_workers vector_length";
const LOOP: &str = "collapse gang worker vector seq independent auto tile private reduction name";

/// Each directive's words, and the clauses that it takes.
const KINDS: [(&str, Kind, &[&str]); 17] = [
    ("parallel", Kind::Parallel, &[DATA, COMPUTE, SIZES]),
    ("kernels", Kind::Kernels, &[DATA, COMPUTE, SIZES]),
    ("serial", Kind::Serial, &[DATA, COMPUTE]),
    ("loop", Kind::Loop, &[LOOP]),
    ("data", Kind::Data, &[DATA, "name"]),
    ("enter data", Kind::EnterData, &["copyin create attach if async wait"]),
    ("exit data", Kind::ExitData, &["copyout delete detach finalize if async wait"]),
    ("update", Kind::Update, &["self host device if if_present async wait"]),
    ("host_data", Kind::HostData, &["use_device if if_present"]),
    ("declare", Kind::Declare, &["copy copyin copyout create present deviceptr device_resident link"]),
    ("routine", Kind::Routine, &["gang worker vector seq bind nohost"]),
    ("atomic", Kind::Atomic, &["read write update capture"]),
    ("wait", Kind::Wait, &["async if"]),
    ("cache", Kind::Cache, &[]),
    ("init", Kind::Init, &["device_type device_num if"]),
    ("shutdown", Kind::Shutdown, &["device_type device_num if"]),
    ("set", Kind::Set, &["device_type device_num default_async if"]),
];

const WITHOUT_ARGUMENT: &str = "seq independent auto finalize if_present nohost read write update capture";
const ARGUMENT_OPTIONAL: &str = "async wait self gang worker vector";
const ONLY_ONCE: &str =
    "if default async collapse tile name num_gangs num_workers vector_length bind device_num";

fn is_among(name: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == name)
}

#[derive(Clone)]
pub struct Clause {
    /// In its current spelling.
    pub name: String,
    pub argument: Option<String>,
}

impl Clause {
    pub fn text(&self) -> &str {
        self.argument.as_deref().unwrap_or_default()
    }

    /// A word and a colon that start the argument, and the rest of it.
    pub fn modifier(&self) -> (Option<&str>, &str) {
        match split_outside(self.text(), ':')[..] {
            [modifier, _, ..] => {
                (Some(modifier), self.text().split_once(':').map_or("", |parts| parts.1.trim()))
            }
            _ => (None, self.text()),
        }
    }
}

#[derive(Clone)]
pub struct Directive {
    pub kind: Kind,
    /// Whether a compute construct is combined with `loop`.
    pub has_loop: bool,
    /// As in `routine(f)` and `wait(1)`.
    pub argument: Option<String>,
    pub clauses: Vec<Clause>,
    pub warnings: Vec<String>,
}

impl Directive {
    pub fn parse(text: &str) -> Result<Directive, String> {
        let mut clauses = clauses_of(text)?.into_iter().peekable();
        let first = clauses.next().ok_or("a directive must follow `acc`")?;
        let second = clauses.next_if(|next| next.name == "data" || next.name == "loop");
        let has_loop = second.as_ref().is_some_and(|second| second.name == "loop");
        let title = [Some(&first), second.as_ref().filter(|_| !has_loop)].into_iter().flatten();
        let title = title.map(|word| word.name.as_str()).collect::<Vec<_>>().join(" ");
        let &(_, kind, _) = KINDS
            .iter()
            .find(|known| known.0 == title)
            .ok_or(format!("`{title}` is no OpenACC directive"))?;
        let mut directive =
            Directive { kind, has_loop, argument: first.argument, clauses: Vec::new(), warnings: Vec::new() };
        let takes_argument = matches!(kind, Kind::Routine | Kind::Wait | Kind::Cache);
        if has_loop && !directive.is_compute() {
            return Err(format!("`{title}` cannot be combined with `loop`"));
        } else if directive.argument.is_some() && !takes_argument
            || second.is_some_and(|it| it.argument.is_some())
        {
            return Err(format!("`{title}` takes no parentheses"));
        }
        let mut is_for_others = false;
        for clause in clauses {
            if clause.name == "device_type" && !directive.takes("device_type") {
                is_for_others = clause.text() != "*";
                let warning =
                    "the device is chosen at run time, so the clauses after this `device_type` are ignored";
                directive.warnings.extend(is_for_others.then(|| warning.into()));
            } else if !is_for_others {
                directive.add(clause)?;
            }
        }
        Ok(directive)
    }

    fn takes(&self, clause: &str) -> bool {
        let lists = KINDS.iter().filter(|known| known.1 == self.kind).flat_map(|known| known.2);
        lists.chain(self.has_loop.then_some(&LOOP)).any(|list| is_among(clause, list))
    }

    pub fn add(&mut self, clause: Clause) -> Result<(), String> {
        let name = &clause.name;
        let needs_none = is_among(name, WITHOUT_ARGUMENT);
        if !self.takes(name) {
            return Err(format!("`{name}` is no clause of `{}`", self.title()));
        } else if needs_none && clause.argument.is_some() {
            return Err(format!("`{name}` takes no parentheses"));
        } else if !needs_none
            && clause.text().is_empty()
            && (clause.argument.is_some() || !is_among(name, ARGUMENT_OPTIONAL))
        {
            return Err(format!("`{name}` needs something in parentheses"));
        } else if is_among(name, ONLY_ONCE) && self.has(name) {
            return Err(format!("`{name}` may stand only once"));
        }
        self.clauses.push(clause);
        Ok(())
    }

    pub fn title(&self) -> &'static str {
        KINDS.iter().find(|known| known.1 == self.kind).map_or("", |known| known.0)
    }

    pub fn is_compute(&self) -> bool {
        matches!(self.kind, Kind::Parallel | Kind::Kernels | Kind::Serial)
    }

    pub fn is_loop(&self) -> bool {
        self.has_loop || self.kind == Kind::Loop
    }

    pub fn clause(&self, name: &str) -> Option<&Clause> {
        self.clauses.iter().find(|clause| clause.name == name)
    }

    pub fn has(&self, name: &str) -> bool {
        self.clause(name).is_some()
    }

    pub fn text_of(&self, name: &str) -> Option<&str> {
        self.clause(name)?.argument.as_deref()
    }

    /// Of a `name` or a `bind` clause, with or without quotes.
    pub fn identifier(&self, clause: &str) -> Option<&str> {
        self.text_of(clause).map(|name| name.trim_matches('"'))
    }

    /// A C expression for whether it acts on the device.
    pub fn condition(&self) -> String {
        let wanted = self.text_of("if").map(|condition| format!("!!({condition})"));
        let local = self.clause("self").filter(|_| self.is_compute());
        let local = local.map(|clause| format!("!({})", clause.argument.as_deref().unwrap_or("1")));
        [wanted, local].into_iter().flatten().reduce(|a, b| format!("{a} && {b}")).unwrap_or("1".into())
    }

    /// A C expression for its queue.
    pub fn queue(&self) -> String {
        self.clause("async")
            .map_or("FV_ACC_SYNC", |it| it.argument.as_deref().unwrap_or("FV_ACC_ASYNC"))
            .into()
    }
}

pub fn clauses_of(text: &str) -> Result<Vec<Clause>, String> {
    let (mut rest, mut clauses) = (text.trim().trim_end_matches(';'), Vec::new());
    while !rest.is_empty() {
        let (name, after) = split_word(rest);
        if name.is_empty() {
            return Err(format!("a clause should start at `{rest}`"));
        }
        let (argument, after) = if after.starts_with('(') {
            split_group(after).map(|it| (Some(it.0), it.1))?
        } else {
            (None, after)
        };
        let name = match name.strip_prefix("present_or_").or(name.strip_prefix('p')) {
            Some(short @ ("copy" | "copyin" | "copyout" | "create")) => short,
            _ if name == "dtype" => "device_type",
            _ => name,
        };
        clauses.push(Clause { name: name.into(), argument: argument.map(String::from) });
        rest = after.trim_start_matches([',', ' ', '\t']);
    }
    Ok(clauses)
}

/// The identifier that starts a text, and what follows.
pub fn split_word(text: &str) -> (&str, &str) {
    let (word, rest) =
        text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len()));
    (word, rest.trim_start())
}

/// What is inside the brackets that start a text, and what follows them.
pub fn split_group(text: &str) -> Result<(&str, &str), String> {
    let mut depth = 0;
    let end = text.find(|c| {
        depth += i32::from("([".contains(c)) - i32::from(")]".contains(c));
        depth == 0
    });
    let end = end.ok_or(format!("`{text}` is not closed"))?;
    Ok((text[1..end].trim(), text[end + 1..].trim_start()))
}

/// Splits where a character stands outside brackets and `?:`.
pub fn split_outside(text: &str, separator: char) -> Vec<&str> {
    let (mut depth, mut questions) = (0, 0);
    let splits = |c: char| {
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        let is_answer = depth == 0 && c == ':' && questions > 0;
        questions += i32::from(depth == 0 && c == '?') - i32::from(is_answer);
        c == separator && depth == 0 && !is_answer
    };
    text.split(splits).map(str::trim).collect()
}

/// The value of a number, perhaps in parentheses.
pub fn constant(text: &str) -> Option<u32> {
    text.trim_matches(['(', ')', ' ']).trim_end_matches(['u', 'U', 'l', 'L']).parse().ok()
}
