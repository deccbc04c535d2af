// What site/ supplies when it bundles the page's script.

/** wasm-bindgen's output. */
declare module "nim-bindings" {
  /** Instantiates and starts the main module. Once it has been instantiated, only returns its exports. */
  export default function instantiateMainModule(options?: {
    module_or_path: WebAssembly.Module;
  }): Promise<WebAssembly.Exports & { __indirect_function_table: WebAssembly.Table }>;
}

/** The files of each chunk, without the `nim-<hash>-` that their names start with. */
declare const CHUNKS: Record<string, string[]>;
