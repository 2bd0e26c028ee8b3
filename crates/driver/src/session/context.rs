//! The runtime's side of a session: the functions of `fv_session.h`.

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::ptr;
use std::sync::atomic::AtomicBool;

use fauve_infer::Stored;
use fauve_value::boxes::RawValue;
use libloading::os::unix::Library;

use super::loader::{Loader, function};
use super::{Ending, stored};
use crate::{Error, Result};

pub(super) type Piece = unsafe extern "C" fn(*mut c_void) -> c_int;

pub(super) struct Context<'a> {
    raw: *mut c_void,
    run: unsafe extern "C" fn(*mut c_void, Piece, *const c_char) -> c_int,
    close: unsafe extern "C" fn(*mut c_void) -> c_int,
    next_change: unsafe extern "C" fn(*mut c_void, *mut *const c_char, *mut *const RawValue) -> bool,
    is_mirrored: stored::IsMirrored,
    /// The runtime holds its address.
    _is_interrupted: &'a AtomicBool,
}

impl<'a> Context<'a> {
    pub fn open(loader: &mut Loader, is_interrupted: &'a AtomicBool) -> Result<Self> {
        loader.define("fv_session_open fv_workspace_next_change")?;
        let process = Library::this();
        // SAFETY: these are the types that `fv_session.h` gives.
        unsafe {
            let open: unsafe extern "C" fn(*mut bool) -> *mut c_void = function(&process, "fv_session_open")?;
            let context = Context {
                run: function(&process, "fv_session_run")?,
                close: function(&process, "fv_session_close")?,
                next_change: function(&process, "fv_workspace_next_change")?,
                is_mirrored: function(&process, "fv_workspace_is_mirrored")?,
                raw: open(is_interrupted.as_ptr()),
                _is_interrupted: is_interrupted,
            };
            if context.raw.is_null() { Err(Error::System("out of memory".into())) } else { Ok(context) }
        }
    }

    /// `name` is what the piece calls its outermost function.
    pub fn run(&mut self, piece: Piece, name: &str) -> Ending {
        let name = CString::new(name).unwrap_or_default();
        // SAFETY: the context is open, and the piece was compiled for its workspace.
        ending(unsafe { (self.run)(self.raw, piece, name.as_ptr()) })
    }

    /// A variable that has been assigned or cleared since it was last given.
    pub fn next_change(&mut self) -> Option<(String, Stored)> {
        let (mut name, mut value) = (ptr::null(), ptr::null());
        // SAFETY: the context is open, and both results last until the next piece runs.
        unsafe {
            (self.next_change)(self.raw, &mut name, &mut value).then(|| {
                (CStr::from_ptr(name).to_string_lossy().into(), stored::describe(value, self.is_mirrored))
            })
        }
    }

    pub fn close(self) -> Ending {
        // SAFETY: the context is open, and is not used again.
        ending(unsafe { (self.close)(self.raw) })
    }
}

fn ending(status: c_int) -> Ending {
    if status == 0 { Ending::Success } else { Ending::Failure }
}
