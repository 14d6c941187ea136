/** From the script that wasm-bindgen writes for the page: loads the main wasm and runs `main`. */
export default function init(): Promise<WebAssembly.Exports>;
