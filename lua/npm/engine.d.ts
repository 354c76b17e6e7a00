// What emscripten makes of lua/library.

interface Engine {
  FS: {
    analyzePath(path: string): { exists: boolean };
    mkdirTree(path: string): void;
    readFile(path: string): Uint8Array;
    writeFile(path: string, content: Uint8Array | string): void;
  };
  ENV: Record<string, string>;
  allocateUTF8(text: string): number;
  UTF8ToString(address: number): string;
  _tyche_rpc_open(): number;
  _tyche_rpc_call(server: number, message: number): number;
  _tyche_rpc_close(server: number): void;
  _free(address: number): void;
}

export default function createModule(options: {
  preRun: ((engine: Engine) => void)[];
  printErr(line: string): void;
}): Promise<Engine>;
