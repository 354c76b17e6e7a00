import { useState } from "preact/hooks";
import { Bench } from "./bench";
import { useLibrary } from "./library";
import { Start } from "./start";
import "./controls.css";
import "./editor.css";
import "./layout.css";

const LAST_OPENED = "tyche-studio-mod";

export function Studio({ shown }: { shown: boolean }) {
  const library = useLibrary();
  // Each tab remembers its own, and a new one takes the latest.
  const [name, setName] = useState(() => sessionStorage.getItem(LAST_OPENED) ?? localStorage.getItem(LAST_OPENED));
  const [starting, setStarting] = useState(false);
  if (!library) return null;
  const mod = library.mods.get(name ?? "") ?? [...library.mods.values()][0];

  function open(wanted: string) {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(LAST_OPENED, wanted);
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
      {mod && !starting ? (
        <Bench key={mod.name} library={library} mod={mod} shown={shown} onOpen={open} onNew={() => setStarting(true)} />
      ) : (
        <Start library={library} onOpen={open} onBack={mod && (() => setStarting(false))} />
      )}
    </div>
  );
}
