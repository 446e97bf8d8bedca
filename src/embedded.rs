//! The files under `assets/`, compiled into the program by `build.rs`.

static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// The files whose paths start with `folder`, each with the rest of its path, sorted.
pub(crate) fn under(folder: &str) -> impl Iterator<Item = (&'static str, &'static [u8])> {
    FILES.iter().filter_map(move |&(path, bytes)| Some((path.strip_prefix(folder)?, bytes)))
}
