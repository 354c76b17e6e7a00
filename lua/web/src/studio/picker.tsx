import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

interface PickerProps {
  accept?: string;
  multiple?: boolean;
  onPick: (files: File[]) => void;
  children: ComponentChildren;
}

/** A button that asks for files. */
export function Picker({ onPick, children, ...options }: PickerProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        {...options}
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          onPick([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
    </>
  );
}
