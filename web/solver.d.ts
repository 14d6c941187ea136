/** Defined by the script that wasm-bindgen writes for the worker. */
declare function wasm_bindgen(options: {
  module_or_path: string | Promise<Response>;
}): Promise<unknown>;
