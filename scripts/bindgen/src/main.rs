//! Does what `wasm-bindgen --target web` does, through the library behind that command.
//!
//! Installing the command takes minutes, most of them for a test runner with a web server and
//! TLS that a build never uses.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [compiled, out_folder] = arguments.as_slice() else {
        bail!("usage: ridgepole-bindgen COMPILED.wasm OUT_FOLDER");
    };
    Bindgen::new()
        .input_path(compiled)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(out_folder)
}
