//! `bindgen WASM FOLDER` does what `wasm-bindgen --target web` does. That command's other jobs, such
//! as running tests, take several times as long to build. And since this is in the wrapper's
//! workspace, one lock file keeps the two at the same version, as wasm-bindgen requires.
//!
//! It also moves the solver's tables out of the module, into `FOLDER/tables.bin`.

mod tables;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let Ok([_, wasm, folder]) = <[_; 3]>::try_from(Vec::from_iter(env::args_os())) else {
        return Err("usage: bindgen WASM FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name("bindings").web(true)?.typescript(true);
    bindgen.omit_default_module_path(true).remove_name_section(true);
    let mut output = bindgen.generate_output()?;
    let tables = tables::take_from(output.wasm_mut())?;
    output.emit(&folder)?;
    Ok(fs::write(Path::new(&folder).join("tables.bin"), tables)?)
}
