//! A Rust value in opaque storage that C owns.
//!
//! The value is reached as a trait object, through a pointer that its init function leaves. So
//! only that function names its type, and a program links only the types that it starts.

use crate::pointer::checked;
use crate::status::{Outcome, rsq_status};

/// One of the header's opaque structs. Its field is `MaybeUninit`, since the value has padding and
/// pointers, which a copy made as integers would not preserve.
pub(crate) trait Storage: Sized {
    /// The trait object that it holds.
    type Held: ?Sized;
    /// The error if it holds none. Being its own, this also tells it from the other structs.
    const REFUSAL: rsq_status;
}

/// Turns the address of a value into its trait object.
type View<S> = fn(*mut ()) -> *mut <S as Storage>::Held;

#[repr(C)]
struct Stored<S: Storage, T> {
    seal: Seal,
    view: View<S>,
    value: Aligned<T>,
}

/// Puts every value at the same offset.
#[repr(C)]
struct Aligned<T>([u64; 0], T);

/// Shows that this build of the library, at this address, wrote the storage. Nothing less will do,
/// since the value holds pointers to code and constants.
#[derive(PartialEq)]
#[repr(C)]
struct Seal {
    build: u32,
    place: u32,
}

impl Seal {
    #[inline(never)]
    fn new(refusal: rsq_status) -> Seal {
        // Linkers put constants after all code, so a change anywhere in a program tends to move this.
        static AMONG_CONSTANTS: u8 = 0;
        let code = (Seal::new as *const ()).addr() as u64;
        let constants = (&raw const AMONG_CONSTANTS).addr() as u64;
        let build: u32 = include!(concat!(env!("OUT_DIR"), "/build_id.rs"));
        Seal {
            build: build ^ refusal as u32 ^ (code >> 32) as u32,
            place: code as u32 ^ (constants as u32).rotate_left(16),
        }
    }
}

/// Stores what `make` gives, which `view` must turn into its trait object.
///
/// # Safety
///
/// The header's contract.
#[inline(always)]
pub(crate) unsafe fn store<S: Storage, T>(
    storage: *mut S,
    view: View<S>,
    make: impl FnOnce() -> T,
) -> Outcome {
    const {
        assert!(size_of::<Stored<S, T>>() <= size_of::<S>());
        assert!(align_of::<Stored<S, T>>() <= align_of::<S>());
    }
    let stored = checked(storage)?.cast::<Stored<S, T>>().cast_mut();
    // SAFETY: the storage is large and aligned enough. Field by field spares the stack a copy.
    unsafe {
        (&raw mut (*stored).value.1).write(make());
        (&raw mut (*stored).view).write(view);
        (&raw mut (*stored).seal).write(Seal::new(S::REFUSAL));
    }
    Ok(())
}

/// # Safety
///
/// The header's contract.
unsafe fn locate<S: Storage>(storage: *const S) -> Outcome<*mut S::Held> {
    let stored = checked(storage)?.cast::<Stored<S, ()>>().cast_mut();
    // SAFETY: the storage is large and aligned enough, and only `store` writes the seal.
    unsafe {
        if (*stored).seal != Seal::new(S::REFUSAL) {
            return Err(S::REFUSAL);
        }
        Ok(((*stored).view)(&raw mut (*stored).value.1))
    }
}

/// What the storage holds.
///
/// # Safety
///
/// The header's contract.
pub(crate) unsafe fn held<'a, S: Storage>(storage: *const S) -> Outcome<&'a S::Held> {
    // SAFETY: the caller's promise.
    unsafe { Ok(&*locate(storage)?) }
}

/// # Safety
///
/// As for [`held`].
pub(crate) unsafe fn held_mut<'a, S: Storage>(storage: *mut S) -> Outcome<&'a mut S::Held> {
    // SAFETY: the caller's promise.
    unsafe { Ok(&mut *locate(storage)?) }
}
