import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../words";

/** Whether the player is at this game, and not in the studio's editor or on another page of the shell. */
export function hasAttention(element: Element | null): boolean {
  const surface = element?.closest(".tyche");
  const focused = document.activeElement;
  return Boolean(surface?.checkVisibility() && (focused === document.body || surface.contains(focused)));
}

/** Moves the focus to the first of the selectors that matches within an element, unless the player is elsewhere. */
export function focusWithin(element: Element | null, ...selectors: string[]): void {
  const found = selectors.map((selector) => element?.querySelector<HTMLElement>(selector)).find(Boolean);
  if (hasAttention(element)) found?.focus({ preventScroll: true });
}

interface DialogProps {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** It covers only the game, where a modal <dialog> would also shut off the studio around it. */
export function Dialog({ title, wide, onClose, children }: DialogProps): JSX.Element {
  const veil = useRef<HTMLDivElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const behind = [...(veil.current?.parentElement?.children ?? [])].filter((other) => other !== veil.current);
    focusWithin(veil.current, "[data-first]", ".sheet");
    for (const other of behind) other.setAttribute("inert", "");
    return () => {
      for (const other of behind) other.removeAttribute("inert");
      opener?.focus({ preventScroll: true });
    };
  }, []);
  return (
    <div
      class="veil"
      ref={veil}
      onClick={({ target }) => target === veil.current && onClose()}
      onKeyDown={(event) => {
        event.stopPropagation();
        if (event.key === "Escape") onClose();
      }}
    >
      <div class={wide ? "dialog wide" : "dialog"} role="dialog" aria-labelledby={heading}>
        <div class="heading">
          <h2 id={heading}>{title}</h2>
          <button class="quiet" onClick={onClose}>
            {say("Close")} <Key>Esc</Key>
          </button>
        </div>
        <div class="sheet" tabIndex={0}>
          {children}
        </div>
      </div>
    </div>
  );
}

export interface Question {
  title: string;
  text: string;
  yes: string;
  no: string;
  act: () => void;
  /** Whether yes is the likely answer, and does no harm. */
  safe?: boolean;
}

export function Confirm({ question, onClose }: { question: Question; onClose: () => void }): JSX.Element {
  return (
    <Dialog title={question.title} onClose={onClose}>
      <p>{question.text}</p>
      <div class="buttons">
        <button data-first={question.safe ? undefined : true} onClick={onClose}>
          {question.no}
        </button>
        <button
          class={question.safe ? "primary" : "danger"}
          data-first={question.safe}
          onClick={() => {
            onClose();
            question.act();
          }}
        >
          {question.yes}
        </button>
      </div>
    </Dialog>
  );
}

export function Key({ children }: { children: ComponentChildren }): JSX.Element {
  return <kbd aria-hidden="true">{children}</kbd>;
}
