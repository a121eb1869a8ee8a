// What `npm run wasm` writes to build/engine.

declare module '#built/glue.js' {
  export default function start(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<unknown>;
}

declare module '#built/wasm.js' {
  /** The module, deflated and then written in base64. */
  const packed: string;
  export default packed;
}

declare module '#built/worker.js' {
  /** worker.ts and all it imports, as one classic script. */
  const source: string;
  export default source;
}
