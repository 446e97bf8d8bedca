//! Lists every file under `assets/`, so that the program carries them and runs from any folder.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let assets =
        PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("set by cargo")).join("assets");
    println!("cargo::rerun-if-changed=assets");

    let mut files = Vec::new();
    collect(&assets, "", &mut files)?;
    files.sort();
    let entry = |name: &String| {
        format!(
            "({name:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/assets/\", {name:?}))),\n"
        )
    };
    let table = format!("&[\n{}]", files.iter().map(entry).collect::<String>());
    fs::write(PathBuf::from(env::var_os("OUT_DIR").expect("set by cargo")).join("assets.rs"), table)
}

fn collect(folder: &Path, prefix: &str, files: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            collect(&entry.path(), &format!("{name}/"), files)?;
        } else {
            files.push(name);
        }
    }
    Ok(())
}
