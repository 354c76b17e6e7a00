// A mod's files: their list, and what shows in place of the editor for one that is not text.

import { strToU8 } from "fflate";
import { useMemo, useState } from "preact/hooks";
import { toBase64 } from "../base64";
import type { Files } from "../engine/engine";
import { messageOf } from "../message";
import { Ask, type Question } from "./ask";
import type { Diagnostic, Inspector } from "./inspector";
import type { Library, Mod } from "./library";
import { Picker } from "./picker";
import { contentOf } from "./text";
import { pathWithin } from "./workspace";

// The limits of a mod's zip.
const MOST_BYTES = 64 << 20;
const LONGEST_PATH = 170;

const IMAGES: Record<string, string> = {
  png: "png",
  jpg: "jpeg",
  jpeg: "jpeg",
  gif: "gif",
  webp: "webp",
  svg: "svg+xml",
};

function faultOfPath(files: Files, path: string): string | undefined {
  const isPlain = (part: string) => /^[^.\\:\p{Cc}][^\\:\p{Cc}]*$/u.test(part) && part !== "__proto__";
  if (!path.split("/").every(isPlain))
    return "Give a path such as cards.lua or tests/deck.lua. No part may begin with a dot.";
  if (strToU8(path).length > LONGEST_PATH) return `A path may have up to ${LONGEST_PATH} letters. Shorten it.`;
  const clash = Object.keys(files).find((other) => `${other}/`.startsWith(`${path}/`) || path.startsWith(`${other}/`));
  return clash && `${clash} is there already. Choose another name.`;
}

/** The manifest and the entry first, then each folder. */
export function pathsOf({ files }: Mod): string[] {
  const rank = (path: string) => (path === "init.lua" ? 0 : path === "mod.lua" ? 1 : path.includes("/") ? 3 : 2);
  return Object.keys(files).sort((a, b) => rank(a) - rank(b) || a.localeCompare(b));
}

interface FileListProps {
  library: Library;
  inspector: Inspector;
  mod: Mod;
  path: string;
  diagnostics: Diagnostic[];
  onOpen: (path: string) => void;
  onRename: (path: string, wanted: string) => void;
}

export function FileList({ library, inspector, mod, path, diagnostics, onOpen, onRename }: FileListProps) {
  const [question, setQuestion] = useState<Question>();
  const [refusal, setRefusal] = useState<string>();
  const broken = new Set(diagnostics.filter((d) => d.severity === "error").map((d) => pathWithin(mod, d.file)));
  const isFixed = path === "mod.lua" || path === "init.lua";

  /** Makes a file under a path, or says why not. The change is worked out from the files as they then are. */
  async function make(wanted: string, change: (files: Files) => Partial<Files> | string): Promise<string | undefined> {
    const left = await inspector.engine.request("studio.is_left_out", { path: wanted }).catch(messageOf);
    if (typeof left === "string") return left;
    if (left)
      return "A mod's zip leaves out hidden files, backups, zips and a system's own files. Choose another name.";
    const files = library.filesOf(mod.name);
    const changes = faultOfPath(files, wanted) ?? change(files);
    if (typeof changes === "string") return changes;
    library.write(mod.name, changes);
    onOpen(wanted);
    return undefined;
  }

  const create = (wanted: string) => make(wanted, () => ({ [wanted]: "" }));

  const rename = (wanted: string) =>
    wanted === path
      ? undefined
      : make(wanted, (files) => {
          if (!Object.hasOwn(files, path)) return `${path} was renamed or deleted in another tab.`;
          onRename(path, wanted);
          return { [wanted]: files[path], [path]: undefined };
        });

  async function upload(picked: File[]) {
    setRefusal(undefined);
    let room = MOST_BYTES - Object.values(mod.files).reduce((sum, content) => sum + content.length, 0);
    for (const file of picked) {
      room -= file.size;
      if (room < 0) return setRefusal(`${file.name} was not added. A mod may hold up to 64 MB. Shrink this file.`);
      const content = contentOf(file.name, new Uint8Array(await file.arrayBuffer()));
      const fault = await make(file.name, () => ({ [file.name]: content }));
      if (fault) return setRefusal(`${file.name} was not added. ${fault}`);
    }
  }

  const remove = () => void library.write(mod.name, { [path]: undefined });

  return (
    <div class="studio-own studio-files">
      <nav aria-label="Files">
        {pathsOf(mod).map((each) => (
          <button key={each} aria-current={each === path} onClick={() => onOpen(each)}>
            {each}
            {broken.has(each) && <span class="studio-dot" role="img" aria-label="has an error" />}
          </button>
        ))}
      </nav>
      <div class="studio-file-tools">
        <button onClick={() => setQuestion({ text: "The new file's path", verb: "Create", value: "", act: create })}>
          New file
        </button>
        <Picker multiple onPick={(picked) => void upload(picked)}>
          Upload
        </Picker>
        <button
          disabled={isFixed}
          onClick={() =>
            setQuestion({
              text: `The new path of ${path}`,
              verb: "Rename",
              value: path,
              act: rename,
            })
          }
        >
          Rename
        </button>
        <button
          disabled={isFixed}
          onClick={() => setQuestion({ text: `Delete ${path} for good?`, verb: "Delete", act: remove })}
        >
          Delete
        </button>
      </div>
      {refusal && (
        <p class="studio-failure" role="alert">
          {refusal}
        </p>
      )}
      {question && <Ask question={question} onClose={() => setQuestion(undefined)} />}
    </div>
  );
}

export function BytesView({ path, bytes }: { path: string; bytes: Uint8Array }) {
  const type = IMAGES[path.replace(/.*\./, "").toLowerCase()];
  const source = useMemo(() => type && `data:image/${type};base64,${toBase64(bytes)}`, [type, bytes]);
  return (
    <div class="studio-own studio-bytes">
      {source && <img src={source} alt={path} />}
      <p>
        {Math.ceil(bytes.length / 1000).toLocaleString("en")} KB.{" "}
        {source ? (
          <>
            To show it, give a card or a world <code>image = {JSON.stringify(path)}</code>.
          </>
        ) : (
          "This file is not text."
        )}
      </p>
    </div>
  );
}
