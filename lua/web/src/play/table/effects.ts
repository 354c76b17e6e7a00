// Movement that leaves nothing behind. It is drawn on copies, so the table itself is always as the engine gave it.

const EASE = "cubic-bezier(0.2, 0.7, 0.3, 1)";

export function isStill(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** The translation that takes the centre of one element to that of another. */
function toward(from: Element, to: Element | null): string {
  if (!to) return "0 -40px";
  const [a, b] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  return `${b.x + b.width / 2 - a.x - a.width / 2}px ${b.y + b.height / 2 - a.y - a.height / 2}px`;
}

export class Effects {
  constructor(private readonly root: Element) {}

  card(id?: number): HTMLElement | null {
    return this.root.querySelector(`[data-card="${id}"]`);
  }

  place(name?: string): HTMLElement | null {
    return this.root.querySelector(`[data-place="${CSS.escape(name ?? "")}"]`);
  }

  /** Plays some frames on an element that lies over another, and then removes it. */
  private over(anchor: Element, element: HTMLElement, frames: Keyframe[], duration: number): void {
    const layer = this.root.querySelector(".effects");
    if (!layer) return;
    const [box, origin] = [anchor.getBoundingClientRect(), layer.getBoundingClientRect()];
    element.style.cssText += `;left:${box.x - origin.x}px;top:${box.y - origin.y}px;`;
    element.style.cssText += `width:${box.width}px;height:${box.height}px`;
    layer.append(element);
    const animation = element.animate(frames, { duration, easing: EASE });
    animation.onfinish = animation.oncancel = () => element.remove();
  }

  /** A copy of a card flies to a pile or a target; or bursts, or falls away. */
  depart(card: Element | null, to: Element | null, burst: boolean): void {
    const copy = card?.firstElementChild?.cloneNode(true);
    if (!card || !(copy instanceof HTMLElement)) return;
    const end = burst
      ? { scale: 1.25, filter: "brightness(3)" }
      : to
        ? { translate: toward(card, to), scale: 0.25 }
        : { translate: "0 50px", rotate: "7deg", scale: 0.85 };
    this.over(card, copy, [{ opacity: 1 }, { opacity: 0.9, offset: 0.6 }, { opacity: 0, ...end }], 420);
  }

  arrive(card: Element, from: Element | null): void {
    const start = { translate: toward(card, from), scale: from ? 0.2 : 0.8, opacity: 0, offset: 0 };
    card.animate([start], { duration: 280, easing: EASE });
  }

  slide(card: Element, x: number, y: number): void {
    card.animate([{ translate: `${x}px ${y}px`, offset: 0 }], { duration: 220, easing: EASE });
  }

  float(anchor: Element | null, text: string, tone: "good" | "bad" | "plain" | "banner"): void {
    if (!anchor) return;
    const words = document.createElement("span");
    words.className = `float ${tone}`;
    words.textContent = text;
    const frames = [
      { opacity: 0, scale: 0.6 },
      { opacity: 1, scale: 1, translate: "0 -16px", offset: 0.3 },
      { opacity: 1, translate: "0 -34px", offset: 0.92 },
      { opacity: 0, translate: "0 -44px" },
    ];
    this.over(anchor, words, frames, tone === "banner" ? 1600 : 1000);
  }

  shake(element: Element | null): void {
    element?.animate(
      { rotate: ["0deg", "-3deg", "2.5deg", "-1deg", "0deg"], filter: ["brightness(1.8)", "none"] },
      260,
    );
  }

  lunge(element: Element | null): void {
    element?.animate({ scale: [1, 1.08, 1] }, 240);
  }

  hurt(): void {
    const flash = document.createElement("span");
    flash.className = "hurt";
    this.over(this.root, flash, [{ opacity: 1 }, { opacity: 0 }], 600);
  }
}
