// Dragging: a card onto its target, up out of the hand or along its row, and a hazard onto the piles.

import type { Held, Zone } from "../data";
import type { Moves } from "./moves";

const SLOP = 10;

function arrow(layer: Element): (from: DOMRect, x: number, y: number) => void {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const path = svg.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "path"));
  const point = svg.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "circle"));
  svg.setAttribute("class", "arrow");
  layer.append(svg);
  return (from, x, y) => {
    const origin = layer.getBoundingClientRect();
    const [x0, y0, x1, y1] = [from.x + from.width / 2 - origin.x, from.y + 30 - origin.y, x - origin.x, y - origin.y];
    path.setAttribute("d", `M${x0} ${y0}Q${(x0 + x1) / 2} ${Math.min(y0, y1) - Math.abs(x1 - x0) / 3} ${x1} ${y1}`);
    point.setAttribute("transform", `translate(${x1} ${y1})`);
    point.setAttribute("r", "10");
  };
}

async function drop(moves: Moves, card: Held, row: Zone | undefined, under: Element | null): Promise<void> {
  const other = Number(under?.closest<HTMLElement>("[data-card]")?.dataset.card);
  const place = (row?.cards ?? []).findIndex(({ id }) => id === other) + 1;
  if (moves.state.draft?.card !== card.id || other === card.id) return;
  if (row?.reorder && place > 0) return moves.reorder(card.id, place);
  if (card.action === "discard") return under?.closest(".piles") ? moves.confirm() : moves.cancel();
  if (other && (await moves.aimAt(other))) return;
  if (other && moves.prompt?.form === "table" && moves.offers(other)) return moves.choose(other, false);
  return card.action && under?.closest(".stage, .top") ? moves.confirm() : moves.cancel();
}

/** Watches a press on a card, which is a drag once it has moved. Otherwise it ends as a click. */
export function beginDrag(moves: Moves, card: Held, row: Zone | undefined, down: PointerEvent): void {
  const piece = down.currentTarget as HTMLElement;
  const layer = piece.closest(".board")?.querySelector(".effects");
  if (down.button !== 0 || !layer || (moves.prompt && !moves.state.draft)) return;
  if (!card.action && !row?.reorder) return;
  const stop = new AbortController();
  let draw: ReturnType<typeof arrow> | undefined;

  const move = ({ clientX, clientY }: PointerEvent) => {
    if (!draw && Math.hypot(clientX - down.clientX, clientY - down.clientY) < SLOP) return;
    // A shaky click on a target is still a choice of it.
    if (!draw && moves.offers(card.id)) return;
    if (!draw) moves.enqueue(() => moves.take(card, false));
    draw ??= arrow(layer);
    draw(piece.getBoundingClientRect(), clientX, clientY);
  };
  const end = ({ type, clientX, clientY }: PointerEvent) => {
    stop.abort();
    if (!draw) return;
    layer.querySelector(".arrow")?.remove();
    const swallow = (click: Event) => click.stopPropagation();
    addEventListener("click", swallow, { capture: true, signal: AbortSignal.timeout(0) });
    const under = document.elementFromPoint(clientX, clientY);
    moves.enqueue(() => (type === "pointerup" ? drop(moves, card, row, under) : moves.cancel()));
  };
  addEventListener("pointermove", move, { signal: stop.signal });
  addEventListener("pointerup", end, { signal: stop.signal });
  addEventListener("pointercancel", end, { signal: stop.signal });
}
