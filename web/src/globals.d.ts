// Go's wasm_exec.js, which the build takes from the toolchain.
declare module "go-runtime";
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

// Set by wasm/engine. Both return whether there is work left.
declare function engineDo(command: string): boolean;
declare function engineWork(): boolean;

// Set by wasm/stage.
declare function stageShow(marks: Uint8Array, scale: number): void;
