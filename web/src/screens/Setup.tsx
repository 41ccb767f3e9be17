/** The next game. Each change is a command, so voice and touch can take turns. */

import type { Form } from "../referee/protocol";
import { bytesOf } from "../devices/files";
import { Buttons, CommandSelect, FileButton, Icon, LineForm, type ScreenProps } from "./parts";

const LONGEST_NAME = 60; // the referee has a lower limit, and says so

export function Setup({ evening, view, form }: ScreenProps & { form: Form }) {
  return (
    <>
      <div class="row tabs" role="group" aria-label={form.games.label}>
        {form.games.choices.map((choice) => (
          <button
            key={choice.command}
            aria-pressed={choice.command === form.games.chosen}
            onClick={() => {
              evening.press(choice);
            }}
          >
            {choice.label}
          </button>
        ))}
      </div>
      <p class="note">{form.description}</p>
      <h2>Кто играет</h2>
      <Seats evening={evening} view={view} />
      {form.main.map((field) => (
        <CommandSelect key={field.label} evening={evening} field={field} />
      ))}
      <details>
        <summary>Свои правила</summary>
        {form.rules.map((field) => (
          <CommandSelect key={field.label} evening={evening} field={field} />
        ))}
      </details>
      <FileButton take={async (file) => evening.ask("play_maze", await bytesOf(file))}>
        Играть в лабиринт из файла
      </FileButton>
    </>
  );
}

export function Seats({ evening, view }: ScreenProps) {
  return (
    <>
      <ul class="seats">
        {view.seats.map(({ name, note, has_turn, buttons }) => (
          <li key={name} aria-current={has_turn}>
            <details>
              <summary>
                <span>
                  {name} <small>{note}</small>
                </span>
              </summary>
              <div class="row quiet" role="group" aria-label={name}>
                <Buttons evening={evening} buttons={buttons} />
              </div>
            </details>
          </li>
        ))}
      </ul>
      <LineForm
        label="Имя игрока"
        action="Добавить игрока"
        sign={<Icon name="plus" />}
        longest={LONGEST_NAME}
        send={(name) => evening.ask("join", name)}
      />
    </>
  );
}
