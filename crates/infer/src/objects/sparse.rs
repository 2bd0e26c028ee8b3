//! Sparse matrices are objects of a library class. Wherever it has no method, they are made full.

use crate::catalog::ClassId;
use crate::evaluator::{Evaluator, Flow};
use crate::types::{Element, Kind, Type};
use crate::values::Value;

const SPARSE_CLASS: &str = "fauve.Sparse";

impl Evaluator<'_> {
    pub fn is_sparse(&self, value: &Value) -> bool {
        matches!(value.kind(), Some(Kind::Object(class)) if self.is_sparse_class(class))
    }

    pub fn is_sparse_class(&self, class: ClassId) -> bool {
        &*self.catalog.class(class).name == SPARSE_CLASS
    }

    /// The variant that the library's `sparse_matrix` would choose for a matrix in a file.
    pub fn sparse_type(&mut self, sparse: &fauve_value::Sparse) -> Type {
        let shape = match sparse.dims {
            [_, 1] => "logical(:,1,0)",
            [1, _] => "logical(1,:,0)",
            _ => "logical(:,:,0)",
        };
        let real = if sparse.is_logical { "logical(:,1)" } else { "double(:,1)" };
        let values = if sparse.imaginary.is_some() { "complex double(:,1)" } else { real };
        Type::scalar(Element::Object(self.sparse_class(shape, values)))
    }

    /// The variant whose properties `shape` and `values` have these types.
    pub fn sparse_class(&mut self, shape: &str, values: &str) -> ClassId {
        let (types, scope) =
            ([shape, "double(:,1)", "double(:,1)", values].map(String::from), self.catalog.library_scope());
        let class = self.find_class(SPARSE_CLASS, scope).and_then(|base| self.typed_variant(base, &types));
        class.expect("the library has sparse matrices")
    }

    /// The same value, unless it is sparse.
    pub fn dense(&mut self, value: &Value) -> Flow<Value> {
        if self.is_sparse(value) {
            self.call_operator("full", vec![value.clone()])
        } else {
            Ok(value.clone())
        }
    }

    pub fn make_dense(&mut self, values: &mut [Value], count: usize) -> Flow<()> {
        values.iter_mut().take(count).try_for_each(|value| self.dense(value).map(|dense| *value = dense))
    }
}
