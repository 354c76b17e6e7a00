// Movement that leaves nothing behind. It is drawn on copies, so the table itself is always as the engine gave it.

import "./effects.css";

const EASE = "cubic-bezier(0.2, 0.7, 0.3, 1)";

export function isStill(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** The translation that takes the centre of one element a share of the way to that of another. */
function toward(from: Element, to: Element | null, share = 1): string {
  if (!to) return "0 -40px";
  const [a, b] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const [x, y] = [b.x + b.width / 2 - a.x - a.width / 2, b.y + b.height / 2 - a.y - a.height / 2];
  return `${x * share}px ${y * share}px`;
}

function span(name: string, text = ""): HTMLElement {
  return Object.assign(document.createElement("span"), { className: name, textContent: text });
}

/** The part of a piece that acts and is struck: a figure's body, or the whole of a card. */
const bodyOf = (piece: Element | null) => piece?.querySelector(".body") ?? piece;

export class Effects {
  constructor(private readonly root: Element) {}

  card(id?: number): HTMLElement | null {
    return this.root.querySelector(`[data-card="${id}"]`);
  }

  place(name?: string): HTMLElement | null {
    return this.root.querySelector(`[data-place="${CSS.escape(name ?? "")}"]`);
  }

  /** Plays some frames on an element that lies over another, and then removes it. */
  private over(
    anchor: Element | null,
    element: HTMLElement,
    frames: Keyframe[],
    duration: number,
    easing = EASE,
  ): void {
    const layer = this.root.querySelector(".effects");
    if (!layer || !anchor) return;
    const [box, origin] = [anchor.getBoundingClientRect(), layer.getBoundingClientRect()];
    element.style.cssText += `;left:${box.x - origin.x}px;top:${box.y - origin.y}px;`;
    element.style.cssText += `width:${box.width}px;height:${box.height}px;--w:${box.width}px`;
    layer.append(element);
    const animation = element.animate(frames, { duration, easing });
    animation.onfinish = animation.oncancel = () => element.remove();
  }

  private ghost(piece: Element | null, frames: Keyframe[], duration: number): void {
    const shape = piece?.firstElementChild;
    if (!shape) return;
    const copy = span("ghost");
    copy.append(shape.cloneNode(true));
    this.over(shape, copy, frames, duration);
  }

  private sparks(anchor: Element | null, count: number, reach: number, duration: number): void {
    for (let index = 0; index < count; index++) {
      const [angle, far] = [Math.random() * 2 * Math.PI, reach * (0.35 + Math.random() * 0.65)];
      const end = { translate: `${Math.cos(angle) * far}px ${Math.sin(angle) * far}px`, rotate: `${angle}rad` };
      this.over(anchor, span("spark"), [{ opacity: 1 }, { opacity: 1, offset: 0.8 }, { opacity: 0, ...end }], duration);
    }
  }

  /** A copy of a card flies to a pile or a target, or falls away. */
  depart(card: Element | null, to: Element | null): void {
    const end = card && to ? { translate: toward(card, to), scale: 0.25 } : { translate: "0 50px", rotate: "7deg" };
    this.ghost(card, [{ opacity: 1 }, { opacity: 0.9, offset: 0.6 }, { opacity: 0, ...end }], 420);
  }

  perish(piece: Element | null): void {
    this.sparks(bodyOf(piece), 14, 110, 650);
    this.ghost(piece, [{ filter: "brightness(3)" }, { opacity: 0, scale: "1.15 0.7", translate: "0 12%" }], 650);
  }

  arrive(card: Element, from: Element | null): void {
    const start = { translate: toward(card, from), scale: from ? 0.2 : 0.8, opacity: 0, offset: 0 };
    card.animate([start], { duration: 280, easing: EASE });
  }

  slide(card: Element, x: number, y: number): void {
    card.animate([{ translate: `${x}px ${y}px`, offset: 0 }], { duration: 220, easing: EASE });
  }

  float(piece: Element | null, text: string, tone: "good" | "bad" | "plain" | "blow" | "guard"): void {
    // At the top of the table there is no room to rise.
    const way = piece?.closest(".top") ? 1 : -1;
    const frames = [
      { opacity: 0, scale: 0.6 },
      { opacity: 1, scale: 1, translate: `0 ${way * 18}px`, offset: 0.3 },
      { opacity: 1, translate: `0 ${way * 34}px`, offset: 0.92 },
      { opacity: 0, translate: `0 ${way * 44}px` },
    ];
    this.over(bodyOf(piece), span(`float ${tone}`, text), frames, 1000);
  }

  strike(piece: Element | null): void {
    const body = bodyOf(piece);
    body?.animate({ translate: ["0", "8px", "-6px", "3px", "0"], filter: ["brightness(2.5)", "none"] }, 280);
    this.over(body, span("slash"), [{ scale: "0.1 1" }, { scale: 1, offset: 0.6 }, { opacity: 0 }], 320);
  }

  lunge(piece: Element | null, at: Element | null): void {
    const body = bodyOf(piece);
    body?.animate({ translate: ["0", toward(body, bodyOf(at), 0.22), "0"] }, { duration: 380, easing: "ease-in-out" });
  }

  pulse(piece: Element | null): void {
    bodyOf(piece)?.animate({ scale: [1, 1.14, 1] }, 240);
  }

  hurt(): void {
    this.over(this.root, span("hurt"), [{ opacity: 1 }, { opacity: 0 }], 600);
  }

  banner(text: string): void {
    const frames = [{ opacity: 0 }, { opacity: 1, offset: 0.15 }, { opacity: 1, offset: 0.7 }, { opacity: 0 }];
    this.over(this.place("stage"), span("float banner", text), frames, 1100, "linear");
  }

  /** The moment that a run ends in, before its last screen. */
  finale(text: string, won: boolean): void {
    this.over(this.root, span(won ? "curtain won" : "curtain"), [{ opacity: 0 }, { opacity: 1 }], 1800);
    this.over(this.root, span("float banner last", text), [{ opacity: 0, scale: won ? 0.3 : 1.6 }, {}], 1800);
    if (won) this.sparks(this.root, 60, this.root.clientWidth / 2, 1700);
  }
}
