/** The first screen. Its tap is what lets a phone speak and listen. */

import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { askedFor } from "../address";
import { voices, voicesListed } from "../devices/voices";
import { Art, Figure } from "../drawings/art";
import { PawnFigure } from "../drawings/Pawn";
import type { Evening } from "../evening";
import { preferences } from "../preferences";
import type { Button } from "../referee/protocol";
import { Download } from "./Download";
import { HowToGetVoice } from "./Guide";
import { useAnswer } from "./parts";
import { forgetAddress } from "./route";

export function Welcome({ evening, obstacle }: { evening: Evening | null; obstacle: string }) {
  const starting = useSignal(false);
  const listed = useAnswer(() => voicesListed.then(() => true)).value;
  const overview = useAnswer(async () => evening?.ask("overview"), evening).value;
  const choices = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const haveJustLeft = evening?.conversation.entries.peek().length;
    if (haveJustLeft) choices.current?.querySelector("button")?.focus();
  }, []);

  async function play(evening: Evening, button?: Button) {
    if (starting.value) return;
    starting.value = true;
    evening.refusal.value = "";
    const address = askedFor();
    forgetAddress();
    await evening.play(button ?? address);
    starting.value = false;
  }

  const choice = (label: string, note: string, picture: string, command?: string) => (
    <button
      key={label}
      disabled={!evening}
      aria-busy={starting.value}
      onClick={() => evening && void play(evening, command ? { label, command } : undefined)}
    >
      <Art picture={picture} />
      <span>
        {label}
        <small>{note}</small>
      </span>
    </button>
  );
  const address = askedFor();
  const hasPlayed = preferences.value.hasPlayed || Boolean(overview?.to_continue);
  return (
    <main class="welcome">
      <div class="hero">
        <Emblem />
        <h1>Ведущий</h1>
        <p class="lead">
          {address.maze === undefined
            ? "Я прячу клад, а вы ищете. Просто говорите, куда идти."
            : "Вам загадали лабиринт. Его знаю только я: называйте ходы и ищите клад."}
        </p>
      </div>
      <div class="stack">
        <p class="for-the-reader">
          Экранный диктор читает экран вслух, и я могу принять это за ход. Возьмите наушники или
          выберите в настройках «Слушать: по кнопке».
        </p>
        <div ref={choices} class="ways">
          {Object.keys(address).length > 0
            ? choice("Играть", "", "treasure")
            : [
                hasPlayed
                  ? choice("Продолжить", overview?.to_continue ?? "С того же места", "start")
                  : choice("Научиться", "Урок на две минуты", "start", "lesson"),
                choice(
                  "Путешествие",
                  overview?.voyage ?? "Тридцать островов и маяк",
                  "ship",
                  "voyage",
                ),
                choice("Лабиринт дня", overview?.daily ?? "Один на всех", "daily", "daily"),
                choice("Новая игра", "Лабиринт или домино", "labyrinth", "new_game"),
              ]}
        </div>
        <p role="alert" class="trouble">
          {obstacle || evening?.refusal.value}
        </p>
        {starting.value ? (
          <p role="status" class="download">
            Ведущий просыпается…
          </p>
        ) : (
          <Download />
        )}
        {listed && voices.value.length === 0 && (
          <details>
            <summary>Русского голоса на устройстве нет. Как его добавить</summary>
            <HowToGetVoice />
          </details>
        )}
      </div>
    </main>
  );
}

function Emblem() {
  return (
    <svg class="emblem" viewBox="0 0 300 84" aria-hidden="true">
      <path d="M4 80V4h292v76H4M62 4v40M120 80V42h58M178 4v38M236 80V40" />
      <path class="trail" d="M52 62h39V23h40" />
      <g transform="translate(11 30) scale(.44)">
        <PawnFigure seats={[]} player={0} />
      </g>
      <Figure picture="minotaur" x={207} y={52} size={42} />
      <Figure picture="torch" x={150} y={23} size={28} />
      <Figure picture="treasure" x={266} y={56} size={42} />
    </svg>
  );
}
