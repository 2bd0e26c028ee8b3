//! Finds everything that stands between some files and a build.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use fauve_source::Diagnostic;
use fauve_syntax::{Dialect, ast};

use crate::build::{entry_arguments, signature_for};
use crate::disk::Disk;
use crate::options::Purpose;
use crate::pipeline::Job;
use crate::threads::parallel_map;
use crate::{Error, Options, Report, Result, Signature, marte};

/// What was found by starting from one file.
#[derive(Debug)]
pub struct Finding {
    pub report: Report,
    /// Whether the file was compiled, by itself or as a part of another, rather than only parsed.
    pub compiled: bool,
}

/// Parses the files, and gives a report on each.
pub fn check_syntax(files: &[PathBuf], dialect: Dialect) -> Vec<Report> {
    parallel_map(files, |file| {
        let report = parse(file, dialect).1;
        // Thousands of files need not stay in memory.
        if report.diagnostics.is_empty() { Report::default() } else { report }
    })
}

/// Parses the files, and compiles each that can start a program: a script, or a function without inputs.
/// With a signature, every file is compiled as a function of those types.
pub fn check(files: &[PathBuf], signature: Option<&Signature>, options: &Options) -> Result<Vec<Finding>> {
    let check_one = |file: &PathBuf| {
        let (tree, report) = parse(file, options.dialect);
        let declared = if files.len() == 1 { signature_for(file, signature, options)? } else { None };
        let signature = signature.or(declared.as_ref());
        let is_program = marte::is_model(file) || tree.is_some_and(|tree| can_start(&tree));
        if report.has_errors() || !(signature.is_some() || is_program) {
            return Ok(Finding { report, compiled: false });
        }
        match (Job { file, arguments: entry_arguments(signature), options, purpose: Purpose::Keep }).compile()
        {
            Ok(compiled) => Ok(Finding { report: compiled.warnings, compiled: true }),
            Err(Error::Program(report)) => Ok(Finding { report, compiled: true }),
            Err(other) => Err(other),
        }
    };
    let mut findings = parallel_map(files, check_one).into_iter().collect::<Result<Vec<_>>>()?;
    defer_to_callers(files, &mut findings);
    Ok(findings)
}

fn parse(file: &Path, dialect: Dialect) -> (Option<ast::File>, Report) {
    let mut report = Report::default();
    if marte::is_model(file) {
        return match marte::read(file, &mut Disk::default(), &mut report) {
            Err(Error::Program(report)) => (None, report),
            _ => (None, report),
        };
    }
    match fs::read(file) {
        Ok(bytes) => {
            let id = report.sources.add(file, fauve_source::decode(&bytes));
            let (tree, diagnostics) = fauve_syntax::parse(report.sources.text(id), id, dialect);
            (Some(tree), Report { diagnostics, ..report })
        }
        Err(cause) => {
            report.diagnostics.push(Diagnostic::error(format!("cannot read `{}`: {cause}", file.display())));
            (None, report)
        }
    }
}

fn can_start(tree: &ast::File) -> bool {
    let takes_nothing = tree.functions.first().is_some_and(|function| function.inputs.is_empty());
    tree.class.is_none() && (tree.script.is_some() || takes_nothing)
}

/// A file that another one calls has been checked there, with the variables and the path that it really gets.
fn defer_to_callers(files: &[PathBuf], findings: &mut [Finding]) {
    let real = |path: &Path| fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let files: Vec<PathBuf> = files.iter().map(|file| real(file)).collect();
    let read_by = |Finding { report, .. }: &Finding| {
        report.sources.files().map(|id| real(report.sources.path(id))).collect()
    };
    let reads: Vec<HashSet<PathBuf>> = findings.iter().map(read_by).collect();
    for (position, finding) in findings.iter_mut().enumerate() {
        let calls_it = |other: usize| {
            reads[other].contains(&files[position]) && !reads[position].contains(&files[other])
        };
        if (0..files.len()).any(|other| other != position && calls_it(other)) {
            if finding.compiled {
                finding.report = Report::default();
            }
            finding.compiled = true;
        }
    }
}
