//! Prints and parses a launch, whose kernel has values of its own.

use std::sync::Arc;

use super::keywords::Keyword;
use super::lexer::Parsed;
use super::parse::{BRACKETS, Parser};
use super::print::Printer;
use crate::{Kernel, Launch, Reduction, ValueId};

impl Printer<'_> {
    pub(super) fn launch(&mut self, launch: &Launch) -> &mut Self {
        self.list(&launch.counts).list(&launch.arguments).list(&launch.updated).list(&launch.scratch);
        self.nested(&launch.kernel.function, |printer| printer.kernel(&launch.kernel))
    }

    fn kernel(&mut self, kernel: &Kernel) {
        self.string(&kernel.function.name).flag(kernel.cooperative, "cooperative");
        for values in [&kernel.indices, &kernel.arguments, &kernel.updated, &kernel.scratch] {
            self.definitions(values);
        }
        self.definitions(&[kernel.worker, kernel.workers]);
        for (word, arrays) in [("private", &kernel.private), ("local", &kernel.local)] {
            for (array, length) in arrays {
                self.put(word).definition(*array).put(length);
            }
        }
        for reduction in &kernel.reductions {
            self.put("reduce").put(reduction.operator.keyword()).definition(reduction.accumulator);
            self.values(&[reduction.identity, reduction.partials]);
        }
        for &(buffer, length) in &kernel.accumulated {
            self.put("accumulate").values(&[buffer, length]);
        }
        let size = |size: &Option<u32>| size.map_or("?".into(), |size| size.to_string());
        self.put("local_size [").each(&kernel.local_size, |printer, axis| printer.put(size(axis))).glue("]");
        self.region(&kernel.function.body);
    }
}

impl Parser<'_> {
    pub(super) fn launch(&mut self) -> Parsed<Launch> {
        let (counts, arguments, updated, scratch) = (self.list()?, self.list()?, self.list()?, self.list()?);
        let host = std::mem::take(&mut self.scope);
        self.scope.origin = host.origin.clone();
        let kernel = Arc::new(self.kernel()?);
        self.scope = host;
        Ok(Launch { kernel, counts, arguments, updated, scratch })
    }

    fn kernel(&mut self) -> Parsed<Kernel> {
        self.scope.function.name = self.lexer.string()?.into();
        let cooperative = self.lexer.eat("cooperative");
        let (indices, arguments) = (self.params()?, self.params()?);
        let (updated, scratch) = (self.params()?, self.params()?);
        let [worker, workers] = self.params()?[..] else {
            return self.lexer.error("expected the worker and the number of workers");
        };
        let (private, local) = (self.kernel_arrays("private")?, self.kernel_arrays("local")?);
        let mut reductions = Vec::new();
        while self.lexer.eat("reduce") {
            let (operator, accumulator) = (self.lexer.keyword()?, self.param()?);
            self.scope.function.results.push(self.scope.function.type_of(accumulator));
            reductions.push(Reduction {
                operator,
                accumulator,
                identity: self.value()?,
                partials: self.value()?,
            });
        }
        let mut accumulated = Vec::new();
        while self.lexer.eat("accumulate") {
            accumulated.push((self.value()?, self.value()?));
        }
        self.lexer.expect("local_size")?;
        let local_size = self.sequence(BRACKETS, |parser| parser.lexer.number_or_unknown())?;
        self.scope.function.body = self.region()?;
        let function = std::mem::take(&mut self.scope.function);
        Ok(Kernel {
            function,
            indices,
            arguments,
            updated,
            scratch,
            worker,
            workers,
            private,
            local,
            reductions,
            accumulated,
            local_size,
            cooperative,
        })
    }

    fn kernel_arrays(&mut self, word: &str) -> Parsed<Vec<(ValueId, i64)>> {
        let mut arrays = Vec::new();
        while self.lexer.eat(word) {
            arrays.push((self.param()?, self.lexer.number()?));
        }
        Ok(arrays)
    }
}
