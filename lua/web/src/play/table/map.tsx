// A scene's map. It runs from left to right, or upward where the screen is tall.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { MapData, MapNode } from "../data";
import { Medal } from "../parts/art";
import { Key } from "../parts/dialog";
import { tip } from "../parts/tooltip";
import { plain, say } from "../words";
import "./map.css";

/** How far along the map a node lies and how far across it, in percent. It strays a little, as if drawn by hand. */
function spot({ floors, lanes }: MapData, floor: number, lane: number): [number, number] {
  const isLast = floor === floors.length - 1;
  const stray = (seed: number) => (isLast ? 0 : Math.sin(floor * 12.9 + lane * seed) * 0.1);
  const across = isLast ? 0.5 : (lane - 0.5 + stray(4.7)) / lanes;
  return [3 + (94 * (floor + 0.5 + stray(7.3))) / floors.length, 4 + 92 * across];
}

function Paths({ map, upward }: { map: MapData; upward: boolean }): JSX.Element {
  const point = (floor: number, lane: number) => {
    const [along, across] = spot(map, floor, lane);
    return upward ? `${across} ${100 - along}` : `${along} ${across}`;
  };
  const paths = map.floors.flatMap((nodes, floor) =>
    nodes.flatMap((node) =>
      node.exits.map((exit) => {
        const next = map.floors[floor + 1]?.find(({ lane }) => lane === exit);
        const state = node.visited && next?.visited ? "taken" : node.here && next?.open ? "open" : undefined;
        return <path class={state} d={`M${point(floor, node.lane)}L${point(floor + 1, exit)}`} />;
      }),
    ),
  );
  return (
    <svg class={upward ? "upward" : "onward"} viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {paths}
    </svg>
  );
}

export const openNodes = (map?: MapData): MapNode[] => map?.floors.flat().filter(({ open }) => open) ?? [];

export function Chart({ map, onTravel }: { map: MapData; onTravel?: (lane: number) => void }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [view, node] = [root.current, root.current?.querySelector<HTMLElement>(".node.open, .node.here")];
    if (view && node) view.scrollTo(node.offsetLeft - view.clientWidth / 3, node.offsetTop - view.clientHeight / 1.5);
  }, [map.floor]);
  const open = openNodes(map);
  const kinds = new Map(map.floors.flat().map(({ scene }) => [scene.id, scene]));
  const nodes = map.floors.flatMap((floor, index) =>
    floor.map((node) => {
      const [along, across] = spot(map, index, node.lane);
      const { name, story, text, look } = node.scene;
      const flags = [
        node.open && "open",
        node.here && "here",
        node.visited && "visited",
        index < map.floor && "behind",
      ];
      const label = say("{place}, [floor] {floor}, lane {lane}", { place: name, floor: index + 1, lane: node.lane });
      const shared = {
        class: `node ${flags.filter(Boolean).join(" ")} ${index === map.floors.length - 1 ? "last" : ""}`,
        style: { "--along": `${along}%`, "--across": `${across}%` },
        "aria-label": label,
        ...tip({ name, text: story ?? text ?? "" }),
      };
      return node.open && onTravel ? (
        <button {...shared} data-choice onClick={() => onTravel(node.lane)}>
          <Medal look={look} />
          <Key>{open.indexOf(node) + 1}</Key>
        </button>
      ) : (
        <span {...shared} role="img" aria-current={node.here && "location"}>
          <Medal look={look} />
        </span>
      );
    }),
  );
  return (
    <div class="chart">
      <div class="scroll" ref={root} tabIndex={0} role="group" aria-label={say("The map")}>
        <div class="paper" style={{ "--floors": String(map.floors.length), "--lanes": String(map.lanes) }}>
          <Paths map={map} upward />
          <Paths map={map} upward={false} />
          {nodes}
        </div>
      </div>
      <ul class="legend">
        {[...kinds.values()].map(({ name, look }) => (
          <li>
            <Medal look={look} /> {plain(name)}
          </li>
        ))}
      </ul>
    </div>
  );
}
