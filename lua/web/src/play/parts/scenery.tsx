import type { JSX } from "preact";
import { iconPath } from "../../icons";
import type { World } from "../data";
import { Art, hue } from "./art";

const WIDTH = 1600;
const HEIGHT = 400;

/** Numbers from 0 to 1 that follow from a name, so that a world always has the same skyline. */
function series(name: string): () => number {
  let state = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65521, 7) + 1;
  return () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
}

function ridge(next: () => number, level: number, rise: number, jagged: boolean): string {
  const steps = jagged ? 22 : 9;
  const step = WIDTH / steps;
  let path = `M0 ${HEIGHT}V${level}`;
  for (let index = 1; index <= steps; index++) {
    const y = level - next() * rise;
    path += jagged ? `L${index * step} ${y}` : `S${(index - 0.5) * step} ${y} ${index * step} ${y}`;
  }
  return `${path}V${HEIGHT}Z`;
}

/** A world's landscape: its emblem in the sky, and its hazards along the hills. */
export function Scenery({ world }: { world: World }): JSX.Element {
  const next = series(world.id);
  const jagged = world.id.length % 2 === 0;
  return (
    <div class="scenery" style={hue(world.look)} aria-hidden="true">
      <div class="emblem">
        <Art look={world.look} />
      </div>
      <svg class="land" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="xMidYMax slice">
        <path class="far" d={ridge(next, 290, 110, jagged)} />
        <path class="mid" d={ridge(next, 335, 60, jagged)} />
        {world.scenery.map(({ icon, spare }, index) => {
          const x = ((index + 0.2 + next() * 0.4) * WIDTH) / world.scenery.length;
          const size = 60 + next() * 35;
          const transform = `translate(${x} ${372 - size}) scale(${size / 512})`;
          return <path class="near" transform={transform} d={iconPath(icon) ?? iconPath(spare)} />;
        })}
        <path class="near" d={ridge(next, 368, 14, false)} />
      </svg>
    </div>
  );
}
