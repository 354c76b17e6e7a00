// The ways to begin a mod.

import { useEffect, useState } from "preact/hooks";
import { carried } from "../carried";
import { Engine, MODS, type ParamsOf } from "../engine/engine";
import type { Starts } from "../play/data";
import { JobStatus, useJob } from "./job";
import type { Library } from "./library";
import { Picker } from "./picker";
import { decoded } from "./text";

const FOLDER = "/tmp/new";
const LARGEST_IMPORT = 256 << 20;

function useStarts(): Starts | undefined {
  const [starts, setStarts] = useState<Starts>();
  useEffect(() => {
    const engine = new Engine();
    void engine
      .request("studio.list", {})
      .then(setStarts)
      .finally(() => engine.stop());
  }, []);
  return starts;
}

function Choice({ title, about, onClick }: { title: string; about?: string; onClick: () => void }) {
  return (
    <button class="studio-choice" onClick={onClick}>
      <b>{title}</b>
      <span>{about?.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</span>
    </button>
  );
}

interface StartProps {
  library: Library;
  onOpen: (name: string) => void;
  onBack?: () => void;
}

export function Start({ library, onOpen, onBack }: StartProps) {
  const starts = useStarts();
  const job = useJob();
  const [id, setId] = useState("my_mod");
  const [search, setSearch] = useState("");

  const begin = (make: (engine: Engine) => Promise<string>) =>
    job.start(carried.files, async (engine) => {
      const made = await make(engine);
      onOpen(library.add(made, decoded(await engine.readFolder(FOLDER))));
    });
  const from = <Way extends "studio.scaffold" | "studio.recipe" | "studio.copy">(
    way: Way,
    params: Omit<ParamsOf<Way>, "folder">,
  ) => begin((engine) => engine.request(way, { ...params, folder: FOLDER } as ParamsOf<Way>));
  const take = ([file]: File[]) =>
    file &&
    begin(async (engine) => {
      if (file.size > LARGEST_IMPORT) throw new Error(`${file.name} is past the limit of 64 MB for a mod; shrink it`);
      await engine.write(`${MODS}/${file.name}`, new Uint8Array(await file.arrayBuffer()));
      return engine.request("studio.copy", { folder: FOLDER, path: file.name });
    });

  const wanted = search.toLowerCase().split(/\s+/);
  const matches = (text: string) => wanted.every((word) => text.toLowerCase().includes(word));
  const chapters = (starts?.chapters ?? [])
    .map(({ title, recipes }) => ({
      title,
      recipes: recipes.filter((r) => matches(`${title} ${r.title} ${r.description}`)),
    }))
    .filter(({ recipes }) => recipes[0]);

  return (
    <div class="studio-own studio-start">
      <div class="studio-row">
        <h1>Start a mod</h1>
        {onBack && <button onClick={onBack}>Back to my mod</button>}
      </div>
      <p class="studio-hint">Your mods are kept in this browser. Export a zip to keep one elsewhere.</p>
      <form
        class="studio-fields"
        onSubmit={(event) => {
          event.preventDefault();
          from("studio.scaffold", { id: id.trim() });
        }}
      >
        <label>
          Its id
          <input
            value={id}
            onInput={(event) => setId(event.currentTarget.value)}
            spellcheck={false}
            autocapitalize="off"
          />
        </label>
        <button class="studio-primary">Start with a small world</button>
        <Picker accept=".zip,.lua" onPick={take}>
          Import a zip or Lua file
        </Picker>
      </form>
      <div class="studio-notice">
        <JobStatus job={job} label="Making the mod" />
      </div>

      <h2>Or start a whole game</h2>
      <div class="studio-choices">
        {starts?.games.map((game) => (
          <Choice
            key={game.id}
            title={game.title}
            about={game.description}
            onClick={() => from("studio.scaffold", { id: id.trim(), kind: game.id })}
          />
        ))}
      </div>

      <h2>Or copy a mod</h2>
      <div class="studio-choices">
        {carried.game.mods.map((path) => (
          <Choice
            key={path}
            title={path}
            about="The mod that this page was opened with."
            onClick={() => from("studio.copy", { path })}
          />
        ))}
        {starts?.examples.map(({ path, title, description }) => (
          <Choice key={path} title={title} about={description} onClick={() => from("studio.copy", { path })} />
        ))}
      </div>

      <div class="studio-row">
        <h2>Or take a recipe from the cookbook</h2>
        <input
          type="search"
          aria-label="Find a recipe"
          placeholder="Find a recipe"
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      </div>
      {starts && !chapters[0] && <p role="status">No recipe has those words.</p>}
      {chapters.map(({ title, recipes }) => (
        <section key={title}>
          <h3>{title}</h3>
          <div class="studio-choices">
            {recipes.map((recipe) => (
              <Choice
                key={recipe.number}
                title={recipe.title}
                about={recipe.description}
                onClick={() => from("studio.recipe", { id: id.trim(), number: recipe.number })}
              />
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}
