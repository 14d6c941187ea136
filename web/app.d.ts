/** From the script that wasm-bindgen writes for the page: loads the wasm and runs `main`. */
export default function init(source?: {
  module_or_path: Promise<Response>;
}): Promise<WebAssembly.Exports>;
