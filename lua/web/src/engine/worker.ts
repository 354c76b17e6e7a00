// The engine's side of engine.ts.

import { expose } from "comlink";
import createHost, { type Host } from "tyche-wasm";

export type Files = Record<string, Uint8Array | string>;

export interface Printed {
  stream: "out" | "error";
  line: string;
}

let host: Host;
const lastSeen = new Map<string, Uint8Array>();

function exists(path: string): boolean {
  return host.FS.analyzePath(path, true).exists;
}

function write(path: string, content: Uint8Array | string): void {
  host.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  host.FS.writeFile(path, content);
}

function read(path: string): Uint8Array {
  if (!exists(path)) throw new Error(`there is no file ${path}`);
  return host.FS.readFile(path);
}

function remove(path: string): void {
  if (!exists(path)) return;
  if (!host.FS.isDir(host.FS.lstat(path).mode)) return host.FS.unlink(path);
  for (const name of host.FS.readdir(path)) if (name !== "." && name !== "..") remove(`${path}/${name}`);
  host.FS.rmdir(path);
}

function replaceFolder(folder: string, files: Files): void {
  remove(folder);
  host.FS.mkdirTree(folder);
  for (const [name, content] of Object.entries(files)) write(`${folder}/${name}`, content);
}

const api = {
  async start(program: WebAssembly.Module, files: Files): Promise<void> {
    const tell = (stream: Printed["stream"]) => (line: string) => postMessage({ stream, line } satisfies Printed);
    host = await createHost({
      instantiateWasm(imports, done) {
        void WebAssembly.instantiate(program, imports).then(done);
        return {};
      },
      preRun: ({ ENV }) => Object.assign(ENV, { LUA_PATH: "/tyche/lua/?.lua", TYCHE_HOME: "/home", TERM: "dumb" }),
      stdin: () => null,
      print: tell("out"),
      printErr: tell("error"),
    });
    replaceFolder("/tyche", files);
  },

  call(request: string): string {
    const address = host.allocateUTF8(request);
    const reply = host.UTF8ToString(host._host_call(address));
    host._free(address);
    return reply;
  },

  write,
  read,
  replaceFolder,

  /** Writes a file whose changes `changed` is to look for. */
  restore(path: string, content: Uint8Array): void {
    write(path, content);
    lastSeen.set(path, content);
  },

  /** The file, unless it is as when it was last restored or returned. */
  changed(path: string): Uint8Array | undefined {
    const now = read(path);
    const before = lastSeen.get(path);
    if (before?.length === now.length && now.every((byte, index) => byte === before[index])) return undefined;
    lastSeen.set(path, now);
    return now;
  },
};

export type WorkerApi = typeof api;

expose(api);
