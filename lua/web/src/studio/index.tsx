import { useMemo, useState } from "preact/hooks";
import { Bench } from "./bench";
import { Inspector } from "./inspector";
import { useLibrary } from "./library";
import { Start } from "./start";
import "./controls.css";
import "./editor.css";
import "./layout.css";

const LAST_OPENED = "tyche-studio-mod";

// Each tab remembers its own mod, and a new one takes the latest. A browser that denies storage throws here.
function lastOpened(): string | null {
  try {
    return sessionStorage.getItem(LAST_OPENED) ?? localStorage.getItem(LAST_OPENED);
  } catch {
    return null;
  }
}

function remember(name: string): void {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(LAST_OPENED, name);
  } catch {
    // The library says that nothing is kept.
  }
}

export function Studio({ shown }: { shown: boolean }) {
  const library = useLibrary();
  const inspector = useMemo(() => new Inspector(), []);
  const [name, setName] = useState(lastOpened);
  const [starting, setStarting] = useState(false);
  // A bench that is left stays, hidden, with its run, its reports and what can be undone.
  const [visited] = useState(new Set<string>());
  const mods = [...(library?.mods.values() ?? [])];
  const current = mods.find((mod) => mod.name === name) ?? mods[0];
  if (!library) return null;
  if (current) visited.add(current.name);

  function open(wanted: string) {
    remember(wanted);
    setName(wanted);
    setStarting(false);
  }

  return (
    <div class="studio" hidden={!shown}>
      {library.failure && (
        <p class="studio-failure" role="alert">
          The browser is not keeping your work ({library.failure}). Export a zip before you close this page.
        </p>
      )}
      {(starting || !current) && (
        <Start library={library} onOpen={open} onBack={current && (() => setStarting(false))} />
      )}
      {mods
        .filter((mod) => visited.has(mod.name))
        .map((mod) => (
          <Bench
            key={mod.name}
            library={library}
            inspector={inspector}
            mod={mod}
            isOpen={mod === current && !starting}
            shown={shown}
            onOpen={open}
            onNew={() => setStarting(true)}
          />
        ))}
    </div>
  );
}
