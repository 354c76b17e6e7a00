// The text of one file, with its faults under their lines.

import { acceptCompletion } from "@codemirror/autocomplete";
import { indentWithTab } from "@codemirror/commands";
import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { diff } from "@codemirror/merge";
import {
  EditorState,
  Prec,
  StateEffect,
  StateField,
  Transaction,
  type ChangeSpec,
  type Extension,
} from "@codemirror/state";
import { Decoration, EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import { useLayoutEffect, useRef } from "preact/hooks";
import { completions } from "./completion";
import type { Diagnostic, Inspector } from "./inspector";

const LUA = StreamLanguage.define(lua);
const showFaults = StateEffect.define<Diagnostic[]>();

const faultLines = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const faults = effects.find((effect) => effect.is(showFaults))?.value;
    if (!faults) return marks.map(changes);
    const lineOf = (fault: Diagnostic) => Math.min(fault.line || 1, newDoc.lines);
    return Decoration.set(
      [...new Set(faults.map(lineOf))].map((line) => {
        const here = faults.filter((fault) => lineOf(fault) === line);
        return Decoration.line({
          class: here.some(({ severity }) => severity === "error") ? "studio-error-line" : "studio-warning-line",
          attributes: {
            "data-fault": here
              .slice(0, 3)
              .map(({ message }) => message)
              .join("\n"),
          },
        }).range(newDoc.line(line).from);
      }),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** The least of a text that must be replaced to make it another, so that the rest keeps its cursor and history. */
function difference(old: string, text: string): ChangeSpec {
  const changes = diff(old, text, { scanLimit: 5000 });
  return changes.map(({ fromA, toA, fromB, toB }) => ({ from: fromA, to: toA, insert: text.slice(fromB, toB) }));
}

/** By path, each file's cursor and what can be undone. */
export type EditorStates = Map<string, EditorState>;

interface EditorProps {
  path: string;
  text: string;
  faults: Diagnostic[];
  /** A line to go to, whenever this is a new object. */
  target?: { line?: number };
  inspector: Inspector;
  states: EditorStates;
  onChange: (path: string, text: string) => void;
}

export function Editor(props: EditorProps) {
  const { path, text, faults, target, inspector, states } = props;
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | undefined>(undefined);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const extensions: Extension = [
      Prec.high(keymap.of([{ key: "Tab", run: acceptCompletion }, indentWithTab])),
      basicSetup,
      /\.lua$/i.test(path) ? [LUA, LUA.data.of({ autocomplete: completions(inspector, path) })] : [],
      syntaxHighlighting(classHighlighter),
      faultLines,
      EditorView.lineWrapping,
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({ "aria-label": `The text of ${path}`, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        states.set(path, state);
        const typed = docChanged && !transactions.some((transaction) => transaction.annotation(Transaction.remote));
        if (typed) latest.current.onChange(path, state.doc.toString());
      }),
    ];
    const kept = states.get(path)?.update({ effects: StateEffect.reconfigure.of(extensions) }).state;
    const state = kept ?? EditorState.create({ doc: latest.current.text, extensions });
    const made = (view.current = new EditorView({ state, parent: parent.current ?? undefined }));
    made.dispatch({ scrollIntoView: true });
    return () => made.destroy();
  }, [path, inspector, states]);

  // Another tab's edit is not this one's to undo.
  useLayoutEffect(() => {
    const state = view.current?.state;
    if (!state || state.toText(text).eq(state.doc)) return;
    view.current?.dispatch({
      changes: difference(state.doc.toString(), state.toText(text).toString()),
      annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
    });
  }, [path, text]);

  useLayoutEffect(() => view.current?.dispatch({ effects: showFaults.of(faults) }), [path, faults]);

  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (!doc || !target?.line) return;
    const anchor = doc.line(Math.min(target.line, doc.lines)).from;
    view.current?.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    view.current?.focus();
  }, [target]);

  return <div class="studio-editor" ref={parent} />;
}
