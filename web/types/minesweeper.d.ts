// What wasm-bindgen writes as minesweeper.js, beside the scripts of app/.

export default function run(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
