// The engine's side of engine.ts.

import { expose } from "comlink";
import createHost, { type Host } from "tyche-wasm";
import { flush, printError, printOut } from "./printer";
import { serve } from "./services";

export type Files = Record<string, Uint8Array | string>;

export type { Printed } from "./printer";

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

/** The paths of all that is in a folder, each after the folder that holds it. */
function within(folder: string): { path: string; isFolder: boolean }[] {
  const names = exists(folder) ? host.FS.readdir(folder).filter((name) => name !== "." && name !== "..") : [];
  return names.flatMap((name) => {
    const path = `${folder}/${name}`;
    const isFolder = host.FS.isDir(host.FS.lstat(path).mode);
    return [{ path, isFolder }, ...(isFolder ? within(path) : [])];
  });
}

function readFolder(folder: string): Record<string, Uint8Array> {
  const files = within(folder).filter(({ isFolder }) => !isFolder);
  return Object.fromEntries(files.map(({ path }) => [path.slice(folder.length + 1), read(path)]));
}

function replaceFolder(folder: string, files: Files): void {
  for (const { path, isFolder } of within(folder).reverse()) {
    if (isFolder) host.FS.rmdir(path);
    else host.FS.unlink(path);
  }
  for (const [name, content] of Object.entries(files)) write(`${folder}/${name}`, content);
}

const api = {
  async start(program: WebAssembly.Module, files: Files): Promise<void> {
    host = await createHost({
      instantiateWasm(imports, done) {
        void WebAssembly.instantiate(program, imports).then(done);
        return {};
      },
      preRun: ({ ENV }) => Object.assign(ENV, { LUA_PATH: "/tyche/lua/?.lua", TYCHE_HOME: "/home", TERM: "dumb" }),
      given: [],
      serve,
      stdin: () => null,
      print: printOut,
      printErr: printError,
    });
    replaceFolder("/tyche", files);
    host.FS.mkdir("/mods");
    host.FS.chdir("/mods");
  },

  call(request: string): string {
    const address = host.allocateUTF8(request);
    const reply = host.UTF8ToString(host._host_call(address));
    host._free(address);
    flush();
    return reply;
  },

  write,
  read,
  readFolder,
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
