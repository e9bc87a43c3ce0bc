//! The caller's pointers, checked. Outputs stay raw, since C may leave them uninitialised or let
//! them overlap.

use crate::status::{Outcome, RSQ_ERROR_BUFFER, RSQ_ERROR_POINTER};

pub(crate) fn checked<T>(pointer: *const T) -> Outcome<*const T> {
    if pointer.is_null() || !pointer.is_aligned() { Err(RSQ_ERROR_POINTER) } else { Ok(pointer) }
}

/// The caller's list. An empty one may be null.
///
/// # Safety
///
/// `start` is null or misaligned, or `length` values can be read there while the list is in use.
pub(crate) unsafe fn list<'a, T>(start: *const T, length: usize) -> Outcome<&'a [T]> {
    if length == 0 {
        return Ok(&[]);
    }
    // SAFETY: the caller's promise.
    Ok(unsafe { core::slice::from_raw_parts(checked(start)?, length) })
}

/// A place for results.
pub(crate) struct Out<T> {
    start: *mut T,
    capacity: usize,
}

impl<T> Out<T> {
    /// # Safety
    ///
    /// `start` is null or misaligned, or `capacity` values can be written there.
    pub unsafe fn buffer(start: *mut T, capacity: usize) -> Outcome<Out<T>> {
        checked(start).map(|_| Out { start, capacity })
    }

    /// `None` for a null buffer of capacity 0.
    ///
    /// # Safety
    ///
    /// As for a buffer.
    pub unsafe fn optional(start: *mut T, capacity: usize) -> Outcome<Option<Out<T>>> {
        let is_absent = start.is_null() && capacity == 0;
        // SAFETY: the caller's promise.
        if is_absent { Ok(None) } else { unsafe { Out::buffer(start, capacity) }.map(Some) }
    }

    /// # Safety
    ///
    /// As for a buffer of one.
    pub unsafe fn value(place: *mut T) -> Outcome<Out<T>> {
        // SAFETY: the caller's promise.
        unsafe { Out::buffer(place, 1) }
    }

    pub fn set(&self, value: T) -> Outcome {
        self.fill(core::iter::once(value))
    }

    pub fn fill(&self, values: impl ExactSizeIterator<Item = T>) -> Outcome {
        if values.len() > self.capacity {
            return Err(RSQ_ERROR_BUFFER);
        }
        self.write(values);
        Ok(())
    }

    /// As [`fill`](Out::fill), in less code.
    pub fn copy(&self, values: &[T]) -> Outcome
    where
        T: Copy,
    {
        if values.len() > self.capacity {
            return Err(RSQ_ERROR_BUFFER);
        }
        // SAFETY: within the capacity that the constructor was promised.
        unsafe { self.start.copy_from(values.as_ptr(), values.len()) };
        Ok(())
    }

    /// The room that is left after `count` values.
    pub fn after(&self, count: usize) -> Out<T> {
        Out { start: self.start.wrapping_add(count), capacity: self.capacity.saturating_sub(count) }
    }

    /// Writes as many as fit.
    pub fn write(&self, values: impl Iterator<Item = T>) {
        for (index, value) in (0..self.capacity).zip(values) {
            // SAFETY: within the capacity that the constructor was promised.
            unsafe { self.start.add(index).write(value) };
        }
    }
}
