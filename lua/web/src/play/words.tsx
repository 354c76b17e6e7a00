// Text in the player's language. The page's own messages are translated by the engine, with all the others.

import type { JSX } from "preact";
import type { Text } from "./data";
import { Store } from "./store";

/** Its English, and its context if it has one. */
type PageMessage = [english: string] | [english: string, context: string];

/** Every message that the sources pass to `say` and `say_in`. tools/messages.ts finds them. */
declare const PAGE_MESSAGES: PageMessage[];

export const MESSAGES = PAGE_MESSAGES;

/** For what is drawn outside the game, to be drawn again when the language changes. */
export const spoken = new Store({ language: "en" });

let catalog = new Map<string, string | undefined>();

const keyOf = ([english, context = ""]: PageMessage) => `${context}\n${english}`;

/** Takes up a language, with `MESSAGES` in it. With none, the page is in English. */
export function speak(language = "en", translated: string[] = []): void {
  catalog = new Map(MESSAGES.map((message, index) => [keyOf(message), translated[index]]));
  document.documentElement.lang = language.replace("_", "-");
  spoken.set({ language });
}

export function plain(text: Text = ""): string {
  return Array.isArray(text) ? text.map((span) => span.text).join("") : String(text);
}

type Parts = Record<string, Text>;

function filled(message: PageMessage, parts: Parts): string {
  const pattern = catalog.get(keyOf(message)) ?? message[0].replace(/[[\]]/g, "");
  return pattern.replace(/\{(\w+)\}/g, (whole, name: string) => {
    return plain(parts[name] ?? whole);
  });
}

/** As in lua/tyche/message.lua: one literal, with its `{parts}` and the `[terms]` that a game may rename. */
export function say(english: string, parts: Parts = {}): string {
  return filled([english], parts);
}

/** For English that has several meanings. */
export function say_in(context: string, english: string, parts: Parts = {}): string {
  return filled([english, context], parts);
}

/** A text with its numbers and keywords picked out, unless it is no more than one. */
export function Say({ text = "" }: { text?: Text }): JSX.Element {
  if (!Array.isArray(text) || !text[1]) return <>{plain(text)}</>;
  return <>{text.map((span) => (span.mark ? <span data-mark={span.mark}>{span.text}</span> : span.text))}</>;
}

export function Sentences({ texts }: { texts: Text[] }): JSX.Element {
  return (
    <>
      {texts.map((text) => (
        <>
          <Say text={text} />{" "}
        </>
      ))}
    </>
  );
}

export function dateOf(milliseconds: number, timeStyle?: "medium"): string {
  const { lang } = document.documentElement;
  const locale = /^[a-z]{2,3}(-[A-Z]{2})?$/.test(lang) && lang !== "en" ? lang : undefined;
  return new Date(milliseconds).toLocaleString(locale, { dateStyle: "medium", timeStyle });
}
