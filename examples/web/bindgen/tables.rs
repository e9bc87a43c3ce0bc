//! Takes the tables of the library's `tables` feature out of a module, so that they can be fetched later.

use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, Module};

/// The library's modules that hold them, as they are spelt in a symbol's name.
const HOLDERS: [&str; 2] = ["5bound4walk", "5bound6filter"];

/// Leaves zeros in their place. Returns each table after its address and its length, which are
/// little-endian `u32`s. The module must have been linked with a data segment for each static.
pub fn take_from(module: &mut Module) -> Result<Vec<u8>, &'static str> {
    let (mut tables, mut segments) = (Vec::new(), Vec::new());
    for data in module.data.iter() {
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(address)), .. } = data.kind
        else {
            return Err("a data segment has no fixed address");
        };
        let name = data.name.as_deref().unwrap_or_default();
        if HOLDERS.iter().any(|holder| name.contains(holder)) {
            tables.extend([address, data.value.len() as i32].map(i32::to_le_bytes).concat());
            tables.extend(&data.value);
            segments.push((address as usize, data.id(), Vec::new()));
        } else {
            segments.push((address as usize, data.id(), data.value.clone()));
        }
    }
    if tables.is_empty() {
        return Err("the module has no tables");
    }

    // The rest become one segment again, since each has a header.
    segments.sort();
    let (start, first, _) = segments[0];
    let mut image = Vec::new();
    for (address, id, bytes) in segments {
        image.resize(address - start, 0);
        image.extend(bytes);
        if id != first {
            module.data.delete(id);
            module.memories.iter_mut().for_each(|memory| _ = memory.data_segments.remove(&id));
        }
    }
    module.data.get_mut(first).value = image;
    Ok(tables)
}
