//! `wasm-bindgen --target web`, at the version in `Cargo.lock`, less some bytes that nothing needs.
//! The command itself must match that version too, comes prebuilt from no registry, and takes far
//! longer to compile.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, bail};
use wasm_bindgen_cli_support::{Bindgen, Output};

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args_os().skip(1).map(PathBuf::from));
    let [module, folder] = &arguments[..] else {
        bail!("usage: bindgen MODULE.wasm FOLDER");
    };
    let mut output = Bindgen::new()
        .input_path(module)
        .web(true)?
        .omit_default_module_path(false)
        .generate_output()?;
    drop_streams(&mut output);
    let script = number_imports(&mut output);
    output.emit(folder)?;
    let name = module.file_name().context("the module is no file")?;
    Ok(fs::write(folder.join(name).with_extension("js"), script)?)
}

/// Leptos links wasm-streams, for server functions. Nothing calls its classes, but as exports they
/// would keep their code in every module.
fn drop_streams(output: &mut Output) {
    let exports = &mut output.wasm_mut().exports;
    let streams = (exports.iter()).filter(|export| export.name.contains("intounderlying"));
    for export in Vec::from_iter(streams.map(|export| export.id())) {
        exports.delete(export);
    }
}

/// Each import's name holds a hash, which does not compress. Gives the script with the new names.
fn number_imports(output: &mut Output) -> String {
    let mut script = output.js().to_owned();
    for (number, import) in output.wasm_mut().imports.iter_mut().enumerate() {
        let key = format!("{}: function", import.name);
        if import.name.starts_with("__wb") && script.contains(&key) {
            import.name = number.to_string();
            script = script.replace(&key, &format!("{number}: function"));
        }
    }
    script
}
