//! A target's committed inputs: those in `fuzz/seeds/` and in `fuzz/regressions/`.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::panic::RefUnwindSafe;
use std::path::{Path, PathBuf};
use std::{env, fs, panic};

use rubik_square::Scrambler;

fn folder(kind: &str, target: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(kind).join(target)
}

/// The target's name, and those of the earlier targets that were merged into it.
fn names(target: &str) -> impl Iterator<Item = &str> {
    let rows = include_str!("../merged.txt").lines().filter_map(|line| line.split_once(' '));
    rows.filter(move |&(_, new)| new == target).map(|(old, _)| old).chain([target])
}

fn inputs(kinds: &[&str], target: &str) -> Vec<PathBuf> {
    let folders = kinds.iter().flat_map(|kind| names(target).map(|name| folder(kind, name)));
    let entries = folders.flat_map(fs::read_dir).flatten();
    entries.map(|entry| entry.expect("a readable folder").path()).collect()
}

/// `cargo fuzz run` names one folder, the target's corpus, by its absolute path. If this process was
/// started like that, this copies the committed inputs there, and the corpora of merged targets.
pub fn add_to_corpus(target: &str) {
    let corpus = folder("corpus", target);
    if env::args_os().any(|argument| corpus == Path::new(&argument)) {
        let all = inputs(&["seeds", "regressions", "corpus"], target);
        for input in all.iter().filter(|input| !input.starts_with(&corpus)) {
            // Files in different folders may share a name, and their contents may change.
            let data = fs::read(input).expect("a readable input");
            let name =
                format!("{:016x}", BuildHasherDefault::<DefaultHasher>::new().hash_one(&data));
            fs::write(corpus.join(name), data).expect("a corpus that can be written to");
        }
    }
}

/// Checks a property without libFuzzer: on its committed inputs, and then on seeded random bytes.
/// With `REPLAY_CORPUS` set, also on what campaigns have found, to measure coverage.
pub fn replay<T>(target: &str, check: impl Fn(&[u8]) -> T + RefUnwindSafe, random_runs: u64) {
    assert!(!inputs(&["seeds"], target).is_empty(), "{target} has no seeds");
    let mut kinds = vec!["seeds", "regressions"];
    kinds.extend(env::var_os("REPLAY_CORPUS").map(|_| "corpus"));
    for path in inputs(&kinds, target) {
        let data = fs::read(&path).unwrap();
        assert!(panic::catch_unwind(|| check(&data)).is_ok(), "{}", path.display());
    }
    for seed in 0..random_runs {
        let mut scrambler = Scrambler::new(seed);
        check(&Vec::from_iter(
            (0..seed % 9).flat_map(|_| scrambler.shuffle().to_bits().to_le_bytes()),
        ));
    }
}

/// A test for each of these properties, which [`replay`]s it with so many random runs.
#[macro_export]
macro_rules! replays {
    ($($target:ident: $random_runs:expr),* $(,)?) => {$(
        #[test]
        fn $target() {
            $crate::seeds::replay(stringify!($target), $target::check, $random_runs);
        }
    )*};
}
