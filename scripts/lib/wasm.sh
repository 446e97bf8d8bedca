# shellcheck shell=bash
# The tools that turn Rust into WebAssembly for a browser. Source it after setup.sh.

WASM_TARGET=wasm32-unknown-unknown
# Older releases cannot read the instructions that Rust emits.
OLDEST_WASM_OPT=121

has_wasm_target() { [[ -d $(rustc --print target-libdir --target "$WASM_TARGET") ]]; }

# Puts a Rust that can build for the browser on the PATH.
ensure_wasm_target() {
    has_wasm_target && return
    local toolchain=$CACHE/wasm-toolchain version=1.96.0
    if [[ ! -d $toolchain/lib/rustlib/$WASM_TARGET ]]; then
        if have rustup; then
            say "Installing Rust's $WASM_TARGET target with rustup."
            rustup target add "$WASM_TARGET" && return
        fi
        have micromamba || die "Please install Rust's $WASM_TARGET target, then try again."
        say "Installing Rust $version with that target from conda-forge, into $toolchain."
        micromamba create -q -y -p "$toolchain" -c conda-forge \
            "rust=$version" "rust-std-$WASM_TARGET=$version" >&2
    fi
    PATH=$toolchain/bin:$PATH
}

# Puts wasm-bindgen on the PATH. It must be the very version that the game is linked with.
ensure_wasm_bindgen() {
    local version
    version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/.*"\(.*\)"/\1/p;}' "$ROOT/Cargo.lock")
    local folder=$CACHE/wasm-bindgen-$version
    PATH=$folder/bin:$PATH
    [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version" ]] && return
    say "Installing wasm-bindgen $version with cargo, into $folder."
    # Only the crates that read and write the program are worth the time to optimise.
    local crate optimised=()
    for crate in walrus wasmparser wasm-encoder wasm-bindgen-cli-support rustc-demangle; do
        optimised+=(--config "profile.dev.package.$crate.opt-level=1")
    done
    CARGO_TARGET_DIR=$folder/build CARGO_PROFILE_DEV_DEBUG=false CARGO_PROFILE_DEV_DEBUG_ASSERTIONS=false \
        cargo install wasm-bindgen-cli --version "=$version" --debug "${optimised[@]}" \
        --bin wasm-bindgen --root "$folder"
    rm -rf "$folder/build"
    hash -r
}

has_wasm_opt() {
    hash -r
    local version
    version=$(wasm-opt --version 2>/dev/null | cut -d ' ' -f 3)
    [[ $version =~ ^[0-9]+$ ]] && ((version >= OLDEST_WASM_OPT))
}

# Puts a new enough wasm-opt on the PATH, or fails if there is no way to get one.
find_wasm_opt() {
    has_wasm_opt && return
    local from_conda=$CACHE/binaryen from_npm=$CACHE/binaryen-npm
    PATH=$from_conda/bin:$from_npm/node_modules/.bin:$PATH
    has_wasm_opt && return
    if have micromamba; then
        say "Installing wasm-opt from conda-forge, into $from_conda."
        micromamba create -q -y -p "$from_conda" -c conda-forge "binaryen>=$OLDEST_WASM_OPT" >&2
        has_wasm_opt && return
    fi
    have npm || return
    say "Installing wasm-opt with npm, into $from_npm."
    npm install --silent --prefix "$from_npm" "binaryen@$OLDEST_WASM_OPT" >&2
    has_wasm_opt
}

# optimize_wasm FILE: shrinks it in place. That takes minutes, so the last result is kept.
optimize_wasm() {
    if ! find_wasm_opt; then
        say "Found no wasm-opt $OLDEST_WASM_OPT or later. The site will work, but is larger."
        return
    fi
    local kept=$CARGO_TARGET_DIR/wasm-opt key
    local features=(--enable-bulk-memory --enable-multivalue --enable-mutable-globals
        --enable-nontrapping-float-to-int --enable-reference-types --enable-sign-ext)
    # Code compresses better if large functions stay apart.
    # The lowest kilobyte of memory is the far end of the stack, which only an overflow reaches.
    local options=(-Oz --flatten --rereloop -Oz -Oz --low-memory-unused --zero-filled-memory
        --one-caller-inline-max-function-size=30 --reorder-functions-by-name
        --strip-debug --strip-producers "${features[@]}")
    key=$({ wasm-opt --version; echo "${options[*]}"; cat "$1"; } | shasum_256 | cut -d ' ' -f 1)
    if [[ ! -f $kept/$key.wasm ]]; then
        say "Shrinking the program with wasm-opt."
        rm -rf "$kept"
        mkdir -p "$kept"
        wasm-opt "${options[@]}" "$1" -o "$kept/unfinished"
        mv "$kept/unfinished" "$kept/$key.wasm"
    fi
    cp "$kept/$key.wasm" "$1"
    # It compresses better again if functions that are alike lie together.
    node "$ROOT/web/tools/rank.mjs" "$1"
    wasm-opt --optimize-level 2 --shrink-level 2 --reorder-functions-by-name --strip-debug \
        "${features[@]}" "$1" -o "$1"
}

shasum_256() { if have sha256sum; then sha256sum; else shasum -a 256; fi; }
