//! Reading binary data of either byte order.

use std::io::{self, Read};

use fauve_value::{Numbers, NumericClass};

pub const NATIVE: Order = if cfg!(target_endian = "big") { Order::Big } else { Order::Little };

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Little,
    Big,
}

impl Order {
    pub fn word(self, bytes: [u8; 4]) -> u32 {
        if self == Order::Big { u32::from_be_bytes(bytes) } else { u32::from_le_bytes(bytes) }
    }

    pub fn read_word(self, input: &mut dyn Read) -> io::Result<u32> {
        let mut bytes = [0; 4];
        input.read_exact(&mut bytes).map(|()| self.word(bytes))
    }

    pub fn numbers(self, class: NumericClass, mut bytes: Vec<u8>) -> Numbers {
        if self != NATIVE {
            bytes.chunks_mut(class.size()).for_each(<[u8]>::reverse);
        }
        Numbers::from_bytes(class, &bytes)
    }
}

/// The buffer grows with what arrives, so a false length costs nothing.
pub fn read_bytes(input: &mut dyn Read, length: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let found = input.take(length as u64).read_to_end(&mut bytes)?;
    if found == length { Ok(bytes) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
}

/// A name that is ended or padded with zeros.
pub fn name_of(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes.split(|&byte| byte == 0).next().unwrap_or_default()).into()
}
