// A user of the npm package. Its argument is the native `tyche`, which must give the same replies.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { open, type Methods } from "tyche-engine";

const printed: string[] = [];
const tyche = await open({ print: (line) => printed.push(line) });
const [requests, results]: [string[], unknown[]] = [[], []];

function request<Name extends keyof Methods>(method: Name, params: Methods[Name]["params"]): Methods[Name]["result"] {
  const result = tyche.request(method, params);
  requests.push(JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }));
  results.push(result);
  return result;
}

const { game } = tyche.request("game.load", { languages: ["ja"] });
let { run, table } = request("run.start", { game, seed: 7 });
while (table.status === "playing") {
  ({ table } = request("run.act", { run, action: request("run.actions", { run })[0] }));
}
const load = JSON.stringify({ jsonrpc: "2.0", method: "game.load", params: { languages: ["ja"] } });
const native = execFileSync(process.argv[2], ["serve"], { input: [load, ...requests].join("\n"), maxBuffer: 1 << 28 });
const replies = native.toString().trim().split("\n");
assert.deepEqual(
  results,
  replies.map((line) => JSON.parse(line).result),
);

// @ts-expect-error The types know each method's parameters.
assert.throws(() => tyche.request("run.view", { game }), { code: -32602 });
assert.match(tyche.call("{"), /-32700/);

tyche.writeFile("mods/loop.lua", 'print "é" local function f() return (("x"):gsub(".", f)) end f()');
assert.throws(() => tyche.request("game.load", { mods: ["mods/loop.lua"] }), { code: 3, message: /stack overflow/ });
assert.match(printed[0], /é/);

const { profile } = tyche.request("profile.open", { game, path: "first.db" });
({ run, table } = tyche.request("profile.start", { profile }));
assert.ok(tyche.request("run.hint", { run, budget: 1, tries: 1 }).action.type);
tyche.writeFile("copy.db", tyche.readFile("first.db"));
const copy = tyche.request("profile.open", { game, path: "copy.db" });
assert.equal(tyche.request("profile.resume", copy).table.hash, table.hash);

tyche.close();
assert.throws(() => tyche.call("{}"), /closed/);
