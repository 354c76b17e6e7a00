import type { JSX, RefObject } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Term } from "../data";
import { plain, Say } from "../words";

const MARGIN = 8;
const TALL = 80;
const NARROWEST = 150;

/** The attribute that gives an element a tooltip. */
export function tip(...terms: Term[]): { "data-tip"?: string } {
  return { "data-tip": terms.length ? JSON.stringify(terms.map(({ name, text }) => ({ name, text }))) : undefined };
}

export function Terms({ terms }: { terms: Term[] }): JSX.Element {
  return (
    <dl class="terms">
      {terms.map(({ name, text }) => (
        <div>
          <dt>{plain(name)}</dt>{" "}
          <dd>
            <Say text={text} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** Beside an anchor as tall as a card, or else above it if it fits there; and always within the window. */
function place(box: HTMLElement, anchor: HTMLElement): void {
  const { left, right, top, bottom, width, height } = anchor.getBoundingClientRect();
  const room = Math.max(left, innerWidth - right) - 2 * MARGIN;
  box.style.setProperty("--room", height > TALL && room >= NARROWEST ? `${room}px` : null);
  const beside = [right + MARGIN, left - MARGIN - box.offsetWidth].find(
    (x) => height > TALL && x >= 0 && x + box.offsetWidth <= innerWidth,
  );
  if (beside !== undefined) {
    box.style.translate = `${beside}px ${Math.max(0, Math.min(top, innerHeight - box.offsetHeight - MARGIN))}px`;
    return;
  }
  const x = Math.min(left + (width - box.offsetWidth) / 2, innerWidth - box.offsetWidth - MARGIN);
  const above = top - box.offsetHeight - MARGIN;
  const y = above >= 0 ? above : Math.min(bottom + MARGIN, innerHeight - box.offsetHeight);
  box.style.translate = `${Math.max(MARGIN, x)}px ${y}px`;
}

/** The one tooltip of all within `root`. It follows the mouse and the focus, which a tap gives. */
export function Tooltip({ root }: { root: RefObject<HTMLElement | null> }): JSX.Element | null {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const box = useRef<HTMLDivElement>(null);
  const id = useId();

  useEffect(() => {
    const stop = new AbortController();
    const on = <Name extends keyof HTMLElementEventMap>(name: Name, act: (event: HTMLElementEventMap[Name]) => void) =>
      root.current?.addEventListener(name, act, { signal: stop.signal, capture: true });
    const show = ({ target }: Event) => setAnchor((target as Element).closest<HTMLElement>("[data-tip]"));
    on("pointerover", (event) => event.pointerType === "mouse" && !event.buttons && show(event));
    on("focusin", (event) => (event.target as Element).matches(":focus-visible, :not(button)") && show(event));
    on("keydown", ({ key }) => key === "Escape" && setAnchor(null));
    on("click", ({ target }) => (target as Element).closest("button") && setAnchor(null));
    on("pointerout", ({ pointerType }) => pointerType === "mouse" && setAnchor(null));
    on("focusout", () => setAnchor(null));
    on("scroll", () => box.current && setAnchor((shown) => (shown && box.current && place(box.current, shown), shown)));
    return () => stop.abort();
  }, [root]);

  useLayoutEffect(() => {
    if (!anchor || !box.current || !root.current) return;
    box.current.showPopover();
    place(box.current, anchor);
    anchor.setAttribute("aria-describedby", id);
    const watcher = new MutationObserver(() => anchor.isConnected || setAnchor(null));
    watcher.observe(root.current, { childList: true, subtree: true });
    return () => {
      watcher.disconnect();
      anchor.removeAttribute("aria-describedby");
    };
  }, [anchor, id, root]);

  if (!anchor?.dataset.tip) return null;
  return (
    <div class="tooltip" role="tooltip" popover="manual" id={id} ref={box}>
      <Terms terms={JSON.parse(anchor.dataset.tip) as Term[]} />
    </div>
  );
}
