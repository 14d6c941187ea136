/** From the script that wasm-bindgen writes for the page: loads the wasm and runs `main`. */
export default function init(): Promise<WebAssembly.Exports>;
