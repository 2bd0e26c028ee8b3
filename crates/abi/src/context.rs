//! A running program's errors, warnings and output.

use std::ffi::{CString, c_char, c_int, c_void};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

unsafe extern "C" {
    fn fv_host_fail(ctx: Context, identifier: *const c_char, message: *const c_char) -> c_int;
    fn fv_host_warn(ctx: Context, identifier: *const c_char, message: *const c_char) -> c_int;
    fn fv_host_write(ctx: Context, stream: c_int, bytes: *const u8, length: usize);
}

pub type Result<T> = std::result::Result<T, Failure>;

/// Why a service stopped.
#[derive(Debug)]
pub enum Failure {
    /// A MATLAB error that is yet to be raised.
    Error { identifier: String, message: String },
    /// The runtime failed, and the context holds its error.
    Raised,
}

impl Failure {
    pub fn new(identifier: impl Into<String>, message: impl Into<String>) -> Failure {
        Failure::Error { identifier: identifier.into(), message: message.into() }
    }
}

/// `fv_context *`. Only C makes one.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct Context(*mut c_void);

#[derive(Clone, Copy, Debug)]
pub enum Stream {
    Output = 1,
    Error = 2,
}

impl Context {
    /// As MATLAB's `warning`, so that the program can turn it off.
    pub fn warn(self, identifier: &str, message: &str) -> Result<()> {
        // SAFETY: the context is live for the call, and the runtime copies both strings.
        match unsafe { fv_host_warn(self, c_string(identifier).as_ptr(), c_string(message).as_ptr()) } {
            0 => Ok(()),
            _ => Err(Failure::Raised),
        }
    }

    /// Goes where the program's own output goes, in order with it.
    pub fn write(self, stream: Stream, text: &str) {
        // SAFETY: the context is live for the call, and the runtime only reads the bytes.
        unsafe { fv_host_write(self, stream as c_int, text.as_ptr(), text.len()) }
    }
}

/// The body of a service: gives its status, and leaves any failure in the context.
pub fn serve(ctx: Context, service: impl FnOnce() -> Result<()>) -> c_int {
    let internal = |cause| Err(Failure::new("fauve:internal", format!("A service of fauve failed: {cause}")));
    match without_panic(service).unwrap_or_else(internal) {
        Ok(()) => 0,
        Err(Failure::Raised) => 1,
        // SAFETY: as for `warn`.
        Err(Failure::Error { identifier, message }) => unsafe {
            fv_host_fail(ctx, c_string(&identifier).as_ptr(), c_string(&message).as_ptr())
        },
    }
}

/// The result of `work`, or the message of its panic, which is not printed.
fn without_panic<T>(work: impl FnOnce() -> T) -> std::result::Result<T, String> {
    static SILENCE: Once = Once::new();
    SILENCE.call_once(|| panic::set_hook(Box::new(|_| ())));
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| match payload.downcast::<String>() {
        Ok(message) => *message,
        Err(payload) => payload.downcast_ref::<&str>().copied().unwrap_or_default().into(),
    })
}

fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', " ")).unwrap_or_default()
}
