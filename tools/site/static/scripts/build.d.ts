// What tools/site puts before each of these scripts.

interface BuiltFile {
  /** From the page's own folder. */
  path: string;
  size: number;
  integrity: string;
}

declare const build: { folder: string; files: BuiltFile[]; engine: BuiltFile; packedEngine: BuiltFile };

/** From Go's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  exit: () => void;
  run(instance: WebAssembly.Instance): Promise<void>;
}
