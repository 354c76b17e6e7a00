// One mod, with its code on one side and what it comes to on the other. A narrow screen shows one pane at a time.

import { useMemo, useState } from "preact/hooks";
import { Gallery } from "../play/gallery";
import { Editor, type EditorStates } from "./editor";
import { Faults } from "./faults";
import { BytesView, FileList, pathsOf } from "./files";
import { useInspection, type Inspection, type Inspector } from "./inspector";
import { Practice } from "./practice";
import { Printed } from "./printed";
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

interface BenchProps extends Omit<ToolbarProps, "files"> {
  inspector: Inspector;
  /** Whether this is the studio's current mod. */
  isOpen: boolean;
  /** Whether the studio is the page's current part. */
  shown: boolean;
}

export function Bench({ inspector, isOpen, shown, ...props }: BenchProps) {
  const { library, mod } = props;
  const files = useMemo(() => workspaceOf(library.mods), [library.mods]);
  const inspection = useInspection(inspector, mod, files, isOpen);
  const { diagnostics, good, loads } = inspection;
  const version = { files, base: mod.base, folders: [mod.name, ...(good?.folders ?? [])] };
  const [states] = useState<EditorStates>(new Map());
  const [place, setPlace] = useState<{ path: string; line?: number }>({ path: "init.lua" });
  const [pane, setPane] = useState<Pane>("Cards");
  const [inCode, setInCode] = useState(true);
  const [played, setPlayed] = useState(false);

  const path = Object.hasOwn(mod.files, place.path) ? place.path : (pathsOf(mod)[0] ?? "init.lua");
  const content = mod.files[path] ?? "";
  const file = `${mod.name}/${path}`;
  const faults = useMemo(() => diagnostics.filter((fault) => fault.file === file), [diagnostics, file]);
  const [tone, verdict] = verdictOf(inspection);

  const isSeen = (wanted: Pane) => shown && isOpen && pane === wanted;

  function goTo(path: string, line?: number) {
    setPlace({ path, line });
    setInCode(true);
  }

  function renamed(old: string, wanted: string) {
    const state = states.get(old);
    if (state) states.set(wanted, state);
  }

  function show(next: Pane) {
    setPane(next);
    setInCode(false);
    if (next === "Play") setPlayed(true);
  }

  return (
    <div class="studio-bench" hidden={!isOpen} data-pane={pane} data-side={inCode ? "code" : "pane"}>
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

      {isOpen && (
        <section class="studio-code" aria-label="Code">
          <FileList
            library={library}
            inspector={inspector}
            mod={mod}
            path={path}
            diagnostics={diagnostics}
            onOpen={goTo}
            onRename={renamed}
          />
          {typeof content === "string" ? (
            <Editor
              path={path}
              text={content}
              faults={faults}
              target={place}
              inspector={inspector}
              states={states}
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
          <Printed label="Printed while loading" lines={inspection.printed} />
        </section>
      )}

      <section class="studio-side" aria-label={pane}>
        {inspection.files && !loads && pane !== "Tests" && (
          <p class="studio-stale">
            {good
              ? "The mod has an error. This is the last version that loaded."
              : "Mend the mod's errors, and it will show here."}
          </p>
        )}
        <div class="studio-pane studio-cards" hidden={pane !== "Cards"} tabIndex={0}>
          {good && isOpen && <Gallery cards={good.cards} engine={inspector.engine} />}
          {good && !good.cards[0] && (
            <p class="studio-hint">The cards and hazards that the mod defines or patches show here.</p>
          )}
          {good && good.more_cards > 0 && <p class="studio-hint">…and {good.more_cards.toLocaleString("en")} more.</p>}
        </div>
        <div class="studio-pane studio-table" hidden={pane !== "Play"}>
          {good && played && <Practice name={mod.name} good={good} shown={isSeen("Play")} />}
        </div>
        <div class="studio-pane" hidden={pane !== "Tests"}>
          <Tests mod={mod} version={version} goTo={goTo} />
        </div>
        <div class="studio-pane" hidden={pane !== "Simulate"}>
          {good && <Simulate mod={mod} version={version} loaded={good} shown={isSeen("Simulate")} />}
        </div>
      </section>
    </div>
  );
}
