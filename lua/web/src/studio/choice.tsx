// A choice among things that a mod defines, any of which an edit may rename or delete.

import { useEffect, useState } from "preact/hooks";

export interface Option {
  id: string;
  name: string;
}

export interface Choice {
  options: Option[];
  /** The one that was chosen, or else the first. */
  now?: Option;
  /** The one that was chosen, if it is no longer there. */
  lost?: Option;
  choose: (id: string) => void;
}

/** Once the choice is `seen`, its default counts as chosen. */
export function useChoice(options: Option[], seen: boolean): Choice {
  const [chosen, setChosen] = useState<Option>();
  const found = options.find(({ id }) => id === chosen?.id);
  const now = found ?? options[0];
  useEffect(() => {
    if (seen && !chosen) setChosen(now);
  }, [seen, chosen, now]);
  return {
    options,
    now,
    lost: found ? undefined : chosen,
    choose: (wanted) => setChosen(options.find(({ id }) => id === wanted)),
  };
}

export function Select({ label, choice: { options, now, choose } }: { label: string; choice: Choice }) {
  return (
    <label>
      {label}
      <select value={now?.id} onChange={(event) => choose(event.currentTarget.value)}>
        {options.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Losses({ choices }: { choices: Choice[] }) {
  return choices.map(
    ({ lost, now }, index) =>
      lost &&
      now && (
        <p key={index} class="studio-stale" role="status">
          There is no {lost.id} any more, so {now.id ? `${now.name} (${now.id})` : `“${now.name}”`} is chosen in its
          place.
        </p>
      ),
  );
}
