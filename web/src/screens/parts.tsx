/** Small pieces that several screens share. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useId } from "preact/hooks";
import type { Evening } from "../evening";
import type { Button, Field, View } from "../referee/protocol";

export interface ScreenProps {
  evening: Evening;
  view: View;
}

export function Buttons(props: { evening: Evening; buttons: Button[] }) {
  return props.buttons.map((button) => (
    <button
      key={button.command}
      aria-label={props.evening.nameOf(button)}
      onClick={() => {
        props.evening.press(button);
      }}
    >
      {button.label}
    </button>
  ));
}

export function Select({ field, choose }: { field: Field; choose: (choice: Button) => unknown }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{field.label}</label>
      <select
        id={id}
        value={field.chosen}
        onChange={({ currentTarget }) => {
          const choice = field.choices[currentTarget.selectedIndex];
          if (choice) choose(choice);
        }}
      >
        {field.choices.map(({ label, command }) => (
          <option key={command} value={command}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A choice that is a command to the referee. He may refuse it, and it then springs back. */
export function CommandSelect({ evening, field }: { evening: Evening; field: Field }) {
  const choose = ({ command, label }: Button) => {
    evening.press({ command, label: `${field.label}: ${label}` });
  };
  return <Select field={field} choose={choose} />;
}

export function Switch(props: { on: boolean; turn: (on: boolean) => void; children: string }) {
  return (
    <label class="field">
      {props.children}
      <input
        type="checkbox"
        role="switch"
        checked={props.on}
        onChange={({ currentTarget }) => {
          props.turn(currentTarget.checked);
        }}
      />
    </label>
  );
}

export function FileButton(props: { take: (file: File) => unknown; children: string }) {
  return (
    <label class="button">
      {props.children}
      <input
        type="file"
        class="unseen"
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) props.take(file);
          input.value = "";
        }}
      />
    </label>
  );
}

export function LineForm(props: {
  label: string;
  action: string;
  sign: ComponentChildren;
  longest: number;
  send: (line: string) => unknown;
}) {
  return (
    <form
      class="line"
      onSubmit={(event) => {
        event.preventDefault();
        const input = event.currentTarget.elements[0] as HTMLInputElement;
        if (input.value.trim()) props.send(input.value);
        input.value = "";
      }}
    >
      <input
        type="text"
        aria-label={props.label}
        placeholder={props.label}
        maxLength={props.longest}
        autocomplete="off"
        enterKeyHint="send"
      />
      <button aria-label={props.action}>{props.sign}</button>
    </form>
  );
}

/** An answer that takes time, asked for again whenever `after` changes. */
export function useAnswer<T>(ask: () => Promise<T | undefined>, after: unknown = null) {
  const answer = useSignal<T | undefined>(undefined);
  useEffect(() => {
    void ask().then((value) => (answer.value = value));
  }, [after]);
  return answer;
}

const ICONS = {
  up: "M12 20V5M5 11l7-7 7 7",
  down: "M12 4v15M5 13l7 7 7-7",
  left: "M20 12H5M11 5l-7 7 7 7",
  right: "M4 12h15M13 5l7 7-7 7",
  menu: "M4 6h16M4 12h16M4 18h16",
  plus: "M12 5v14M5 12h14",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  send: "M19 5v8H6M10 8l-5 5 5 5",
  microphone: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5 11a7 7 0 0 0 14 0M12 18v3",
};

export function Icon({ name }: { name: keyof typeof ICONS }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
