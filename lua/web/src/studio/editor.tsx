// The text of one file, with its faults under their lines.

import { acceptCompletion, type Completion, type CompletionSource } from "@codemirror/autocomplete";
import { indentWithTab } from "@codemirror/commands";
import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { Annotation, EditorState, Prec, StateEffect, StateField, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import { useLayoutEffect, useRef } from "preact/hooks";
import { iconNames } from "../icons";
import type { Diagnostic, Inspector } from "./inspector";

const LUA = StreamLanguage.define(lua);
const fromOutside = Annotation.define<true>();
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

function completions(inspector: Inspector, path: string): CompletionSource {
  return async (context) => {
    if (!context.explicit && !context.matchBefore(/[\w.:"'-]$/)) return null;
    const before = context.state.sliceDoc(0, context.pos);
    const found = await inspector.engine
      .call<{ typed: string; options: Completion[]; icons?: boolean }>("tyche.web.studio", "complete", before, path)
      .catch(() => undefined);
    if (!found) return null;
    const options = found.icons ? iconNames().map((label) => ({ label, type: "constant" })) : found.options;
    return { from: context.pos - found.typed.length, options, validFor: found.icons ? /^[\w-]*$/ : /^\w*$/ };
  };
}

interface EditorProps {
  path: string;
  text: string;
  faults: Diagnostic[];
  /** A line to go to, whenever this is a new object. */
  target?: { line?: number };
  inspector: Inspector;
  onChange: (path: string, text: string) => void;
}

export function Editor(props: EditorProps) {
  const { path, text, faults, target, inspector } = props;
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | undefined>(undefined);
  // Each file keeps its cursor and what can be undone.
  const states = useRef(new Map<string, EditorState>());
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
        const typed = docChanged && !transactions.some((transaction) => transaction.annotation(fromOutside));
        if (typed) latest.current.onChange(path, state.doc.toString());
      }),
    ];
    const kept = states.current;
    const state = kept.get(path) ?? EditorState.create({ doc: latest.current.text, extensions });
    const made = (view.current = new EditorView({ state, parent: parent.current ?? undefined }));
    made.dispatch({ scrollIntoView: true });
    return () => {
      kept.set(path, made.state);
      made.destroy();
    };
  }, [path, inspector]);

  useLayoutEffect(() => {
    const state = view.current?.state;
    if (!state || state.toText(text).eq(state.doc)) return;
    view.current?.dispatch({
      changes: { from: 0, to: state.doc.length, insert: text },
      annotations: fromOutside.of(true),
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
