import type { JSX } from "preact";
import type { Look } from "../data";
import { Art, hue } from "./art";
import "./scenery.css";

const WIDTH = 1600;
const HEIGHT = 400;

/** Numbers from 0 to 1 that follow from a name, so that a place always has the same skyline. */
function series(name: string): () => number {
  let state = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65521, 7) + 1;
  return () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
}

function ridge(next: () => number, level: number, rise: number, steps: number, jagged: boolean): string {
  const step = WIDTH / steps;
  let path = `M0 ${HEIGHT}V${level}`;
  for (let index = 1; index <= steps; index++) {
    const y = level - next() * rise;
    path += jagged ? `L${index * step} ${y}` : `S${(index - 0.5) * step} ${y} ${index * step} ${y}`;
  }
  return `${path}V${HEIGHT}Z`;
}

function pines(next: () => number): string {
  const pine = () => {
    const [x, h] = [next() * WIDTH, 9 + next() * 16];
    const side = (out: number) => `l${out * 0.6} ${-h}h${-out * 0.3}`;
    return `M${x} ${HEIGHT}${side(h)}${side(h)}l${h * 0.4} ${-h * 1.3}l${h * 0.4} ${h * 1.3}h${-h * 0.3}l${h * 0.6} ${h}h${-h * 0.3}l${h * 0.6} ${h}Z`;
  };
  return Array.from({ length: 46 }, pine).join("");
}

/** A landscape in a place's hue, with its emblem in the sky; or the place's own image. */
export function Scenery({ place }: { place: { id: string; look: Look } }): JSX.Element {
  const next = series(place.id);
  const stars = Array.from({ length: 50 }, () => `M${next() * WIDTH} ${next() * 220}h0.1`).join("");
  return (
    <div class="scenery" style={hue(place.look)} aria-hidden="true">
      <svg class="land" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="xMidYMax slice">
        <path class="stars" d={stars} />
        <path class="far" d={ridge(next, 310, 150, 16, true)} />
        <path class="mid" d={ridge(next, 370, 80, 9, false)} />
        <path class="near" d={pines(next)} />
      </svg>
      <div class="ground" />
      <div class="emblem">
        <Art look={{ ...place.look, backdrop: undefined }} />
      </div>
    </div>
  );
}
