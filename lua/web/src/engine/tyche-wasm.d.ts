// What emscripten makes of lua/web/engine/host.c.
declare module "tyche-wasm" {
  export interface Host {
    FS: typeof FS & { mkdirTree(path: string): void };
    ENV: Record<string, string>;
    allocateUTF8(text: string): number;
    UTF8ToString(address: number): string;
    _host_call(request: number): number;
    _free(address: number): void;
  }

  export default function createHost(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
    preRun(host: Host): void;
    given: Uint8Array[];
    serve(given: Uint8Array[]): { result: Uint8Array; failed?: boolean };
    stdin(): null;
    print(line: string): void;
    printErr(line: string): void;
  }): Promise<Host>;
}
