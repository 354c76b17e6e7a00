// One mod, with its code on one side and what it comes to on the other. A narrow screen shows one pane at a time.

import { useMemo, useState } from "preact/hooks";
import { Gallery } from "../play/gallery";
import { Editor } from "./editor";
import { Faults } from "./faults";
import { BytesView, FileList, pathsOf } from "./files";
import { useInspection, type Inspection } from "./inspector";
import { Practice } from "./practice";
import { Simulate } from "./simulate";
import { Tests, counted } from "./tests";
import { Toolbar, type ToolbarProps } from "./toolbar";
import { workspaceOf } from "./workspace";

const PANES = ["Cards", "Play", "Tests", "Simulate"] as const;
type Pane = (typeof PANES)[number];

function verdictOf({ files, diagnostics }: Inspection): [string, string] {
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  if (!files) return ["hint", "Loading…"];
  if (errors) return ["error", counted(errors, "error")];
  return diagnostics[0] ? ["warning", `It loads, with ${counted(diagnostics.length, "warning")}`] : ["ok", "It loads"];
}

export function Bench({ shown, ...props }: Omit<ToolbarProps, "files"> & { shown: boolean }) {
  const { library, mod } = props;
  const files = useMemo(() => workspaceOf(library.mods), [library.mods]);
  const [inspection, inspector] = useInspection(mod, files);
  const { diagnostics, good, loads } = inspection;
  const [place, setPlace] = useState<{ path: string; line?: number }>({ path: "init.lua" });
  const [pane, setPane] = useState<Pane>("Cards");
  const [inCode, setInCode] = useState(true);
  const [played, setPlayed] = useState(false);

  const path = Object.hasOwn(mod.files, place.path) ? place.path : (pathsOf(mod)[0] ?? "init.lua");
  const content = mod.files[path] ?? "";
  const file = `${mod.name}/${path}`;
  const faults = useMemo(() => diagnostics.filter((fault) => fault.file === file), [diagnostics, file]);
  const [tone, verdict] = verdictOf(inspection);

  function goTo(path: string, line?: number) {
    setPlace({ path, line });
    setInCode(true);
  }

  function show(next: Pane) {
    setPane(next);
    setInCode(false);
    if (next === "Play") setPlayed(true);
  }

  return (
    <div class="studio-bench" data-pane={pane} data-side={inCode ? "code" : "pane"}>
      <Toolbar {...props} files={files} />
      <nav class="studio-own studio-panes" aria-label="Panes">
        <button class="studio-code-tab" aria-pressed={inCode} onClick={() => setInCode(true)}>
          Code
        </button>
        {PANES.map((name) => (
          <button key={name} aria-current={pane === name} onClick={() => show(name)}>
            {name}
          </button>
        ))}
      </nav>

      <section class="studio-code" aria-label="Code">
        <FileList library={library} mod={mod} path={path} diagnostics={diagnostics} onOpen={goTo} />
        {typeof content === "string" ? (
          <Editor
            path={path}
            text={content}
            faults={faults}
            target={place}
            inspector={inspector}
            onChange={(edited, text) => library.write(mod.name, { [edited]: text })}
          />
        ) : (
          <BytesView path={path} bytes={content} />
        )}
        <div class="studio-own studio-status" tabIndex={0}>
          <p role="status" class={`studio-verdict studio-${tone}`} aria-busy={inspection.files !== files}>
            {verdict}
          </p>
          <Faults mod={mod} faults={diagnostics} goTo={goTo} />
        </div>
      </section>

      <section class="studio-side" aria-label={pane}>
        {inspection.files && !loads && pane !== "Tests" && (
          <p class="studio-stale">
            {good
              ? "The mod has an error. This is the last version that loaded."
              : "Mend the mod's errors, and it will show here."}
          </p>
        )}
        <div class="studio-pane studio-cards" hidden={pane !== "Cards"} tabIndex={0}>
          {good && <Gallery cards={good.cards} engine={inspector.engine} />}
          {good && !good.cards[0] && (
            <p class="studio-hint">The cards and hazards that the mod defines or patches show here.</p>
          )}
          {good && good.more_cards > 0 && <p class="studio-hint">…and {good.more_cards.toLocaleString("en")} more.</p>}
        </div>
        <div class="studio-pane studio-table" hidden={pane !== "Play"}>
          {good && played && <Practice name={mod.name} good={good} shown={shown && pane === "Play"} />}
        </div>
        <div class="studio-pane" hidden={pane !== "Tests"}>
          <Tests mod={mod} files={files} goTo={goTo} />
        </div>
        <div class="studio-pane" hidden={pane !== "Simulate"}>
          {good && <Simulate mod={mod} files={files} loaded={good} />}
        </div>
      </section>
    </div>
  );
}
