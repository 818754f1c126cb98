//! The console on Windows. A packaged program has none of its own, so that a double click opens
//! only its window.
#![expect(unsafe_code, reason = "the standard library does not wrap these calls")]

use std::io::IsTerminal;

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetConsoleProcessList, GetStdHandle, STD_ERROR_HANDLE,
    STD_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};

/// Prints to the console of the shell that started the program, if one did. Redirections stay.
pub(super) fn attach() {
    let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];
    let inherited = streams.map(|stream| (stream, open_handle(stream)));
    // SAFETY: it takes no pointer. It fails harmlessly if there is no such console, or already one.
    if unsafe { AttachConsole(ATTACH_PARENT_PROCESS) } == 0 {
        return;
    }
    // Attaching may point every stream at the console.
    for (stream, handle) in inherited {
        if let Some(handle) = handle {
            // SAFETY: the handle was this stream's, and nothing has closed it.
            unsafe { SetStdHandle(stream, handle) };
        }
    }
}

/// Whether anyone can read what went to stderr, once the program has ended.
pub(super) fn are_errors_kept() -> bool {
    if std::io::stderr().is_terminal() {
        let mut processes = [0; 2];
        // SAFETY: the buffer has room for the two ids that are asked for.
        let count = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) };
        // A console that a double click has opened closes with the program.
        return count != 1;
    }
    open_handle(STD_ERROR_HANDLE).is_some()
}

fn open_handle(stream: STD_HANDLE) -> Option<HANDLE> {
    // SAFETY: both take any value, and report one that is no handle.
    unsafe {
        let handle = GetStdHandle(stream);
        (GetFileType(handle) != FILE_TYPE_UNKNOWN).then_some(handle)
    }
}
