// What can be done with a whole mod.

import { useState } from "preact/hooks";
import { ownSource } from "../carried";
import { download } from "../download";
import type { Files } from "../engine/engine";
import { Ask } from "./ask";
import { pathsOf } from "./files";
import { JobStatus, command, failureOf, useJob } from "./job";
import type { Library, Mod } from "./library";

const OUTPUT = "/tmp/output";

export interface ToolbarProps {
  library: Library;
  mod: Mod;
  files: Files;
  onOpen: (name: string) => void;
  onNew: () => void;
}

export function Toolbar({ library, mod, files, onOpen, onNew }: ToolbarProps) {
  const job = useJob();
  const [deleting, setDeleting] = useState(false);

  const exportZip = () =>
    job.start(files, async (engine) => {
      const name = await engine.request("studio.pack", { folder: mod.name, path: OUTPUT, held: pathsOf(mod) });
      download(name, await engine.read(OUTPUT));
    });

  const exportGame = () =>
    job.start(files, async (engine) => {
      await engine.write("/tyche/lua/tyche/web/index.html", ownSource());
      const { status, error } = await command(engine, [
        "export",
        mod.name,
        "-o",
        OUTPUT,
        ...(mod.base ? [] : ["--no-base"]),
      ]);
      if (status !== 0) throw failureOf(`${error}\nNothing was exported.`);
      download(`${mod.name}.html`, await engine.read(OUTPUT));
    });

  return (
    <div class="studio-own studio-toolbar">
      <h1 class="studio-unseen">The studio</h1>
      <select aria-label="Mod" value={mod.name} onChange={(event) => onOpen(event.currentTarget.value)}>
        {[...library.mods.keys()].sort().map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <button onClick={onNew}>New or import</button>
      <button onClick={() => setDeleting(true)}>Delete mod</button>
      <label>
        <input type="checkbox" checked={mod.base} onChange={() => library.setBase(mod.name, !mod.base)} />
        Base game
      </label>
      <button onClick={exportZip}>Export zip</button>
      <button onClick={exportGame}>Export game</button>
      <JobStatus job={job} label="Exporting" />
      {job.failure && <button onClick={job.cancel}>Dismiss</button>}
      {deleting && (
        <Ask
          question={{
            text: `Delete ${mod.name} and all its files for good?`,
            verb: "Delete",
            act: () => void library.remove(mod.name),
          }}
          onClose={() => setDeleting(false)}
        />
      )}
    </div>
  );
}
