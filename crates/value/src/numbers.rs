//! The elements of a numeric array, in its own class.

macro_rules! numeric_classes {
    ($($variant:ident $element:ident $name:literal,)*) => {
        /// In the order of the runtime's `fv_class`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum NumericClass {
            $($variant,)*
        }

        #[derive(Clone, Debug, PartialEq)]
        pub enum Numbers {
            $($variant(Vec<$element>),)*
        }

        impl NumericClass {
            pub const ALL: [Self; 10] = [$(Self::$variant,)*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// The bytes in one number.
            pub fn size(self) -> usize {
                match self {
                    $(Self::$variant => size_of::<$element>(),)*
                }
            }
        }

        impl Numbers {
            /// From bytes in this machine's order. An incomplete last number is left out.
            pub fn from_bytes(class: NumericClass, bytes: &[u8]) -> Self {
                match class {
                    $(NumericClass::$variant => Self::$variant(
                        bytes.as_chunks().0.iter().map(|number| $element::from_ne_bytes(*number)).collect(),
                    ),)*
                }
            }

            /// In this machine's order.
            pub fn bytes(&self) -> &[u8] {
                match self {
                    // SAFETY: numbers have no padding, and bytes need no alignment.
                    $(Self::$variant(numbers) => unsafe {
                        std::slice::from_raw_parts(numbers.as_ptr().cast(), size_of_val(&numbers[..]))
                    },)*
                }
            }

            pub fn class(&self) -> NumericClass {
                match self {
                    $(Self::$variant(_) => NumericClass::$variant,)*
                }
            }

            /// The nearest doubles.
            pub fn to_doubles(&self) -> Vec<f64> {
                match self {
                    $(Self::$variant(numbers) => numbers.iter().map(|&number| number as f64).collect(),)*
                }
            }

            /// Rounds and saturates as MATLAB's casts do.
            pub fn from_doubles(class: NumericClass, doubles: &[f64]) -> Self {
                let is_float = matches!(class, NumericClass::Double | NumericClass::Single);
                let rounded = doubles.iter().map(|&number| if is_float { number } else { number.round() });
                match class {
                    $(NumericClass::$variant => Self::$variant(rounded.map(|number| number as $element).collect()),)*
                }
            }
        }
    };
}

numeric_classes! {
    Double f64 "double",
    Single f32 "single",
    Int8 i8 "int8",
    Int16 i16 "int16",
    Int32 i32 "int32",
    Int64 i64 "int64",
    UInt8 u8 "uint8",
    UInt16 u16 "uint16",
    UInt32 u32 "uint32",
    UInt64 u64 "uint64",
}

impl NumericClass {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|class| class.name() == name)
    }
}

impl Numbers {
    pub fn len(&self) -> usize {
        self.bytes().len() / self.class().size()
    }

    pub fn is_empty(&self) -> bool {
        self.bytes().is_empty()
    }

    /// A change of class goes by way of doubles.
    pub fn into_class(self, class: NumericClass) -> Self {
        if self.class() == class { self } else { Self::from_doubles(class, &self.to_doubles()) }
    }
}
