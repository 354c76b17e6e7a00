import { useLayoutEffect, useRef, useState } from "preact/hooks";

export interface Question {
  text: string;
  /** What the button says. */
  verb: string;
  /** The first value of its text field, if it has one. */
  value?: string;
  /** Does it, or gives the reason why not. */
  act: (value: string) => Promise<string | undefined> | undefined;
}

export function Ask({ question, onClose }: { question: Question; onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<string>();
  useLayoutEffect(() => dialog.current?.showModal(), []);

  async function submit(event: Event) {
    event.preventDefault();
    const reason = await question.act(input.current?.value.trim() ?? "");
    if (reason) setRefusal(reason);
    else dialog.current?.close();
  }

  return (
    <dialog class="studio-own studio-ask" ref={dialog} aria-label={question.verb} onClose={onClose}>
      <form onSubmit={(event) => void submit(event)}>
        {question.value === undefined ? (
          <p>{question.text}</p>
        ) : (
          <label>
            {question.text}
            <input ref={input} defaultValue={question.value} spellcheck={false} autocapitalize="off" />
          </label>
        )}
        {refusal && (
          <p class="studio-failure" role="alert">
            {refusal}
          </p>
        )}
        <div class="studio-row">
          <button type="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button class="studio-primary">{question.verb}</button>
        </div>
      </form>
    </dialog>
  );
}
