/** Drawing a maze for a friend. The referee makes every change, and nothing here is spoken. */

import { useSignal } from "@preact/signals";
import { linkTo } from "../address";
import { bytesOf, saveFile, share } from "../devices/files";
import { prefer, preferences } from "../preferences";
import type { ChartCell, Way, Workbench } from "../referee/protocol";
import { Sheet, square } from "./Chart";
import { FileButton, type ScreenProps, Select, useAnswer } from "./parts";
import { go } from "./route";

const SIDES: [Way, string][] = [
  ["left", "Слева"],
  ["up", "Сверху"],
  ["down", "Снизу"],
  ["right", "Справа"],
];
const STEPS: Partial<Record<string, [number, number]>> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};
// A tap within this share of a cell from its edge is meant for the wall.
const EDGE = 0.2;

function edgeUnder(event: MouseEvent): Way | undefined {
  if (!event.detail) return undefined; // a key or a screen reader
  const box = (event.currentTarget as Element).getBoundingClientRect();
  const across = (event.clientX - box.left) / box.width - 0.5;
  const down = (event.clientY - box.top) / box.height - 0.5;
  if (Math.max(Math.abs(across), Math.abs(down)) < 0.5 - EDGE) return undefined;
  if (Math.abs(across) > Math.abs(down)) return across < 0 ? "left" : "right";
  return down < 0 ? "up" : "down";
}

export function Editor(props: ScreenProps) {
  if (!preferences.value.mazeGiven) return <Bench {...props} />;
  return (
    <>
      <p>Здесь лежит лабиринт, который загадали. Если вы его ищете, не подглядывайте.</p>
      <button
        onClick={() => {
          prefer({ mazeGiven: false });
        }}
      >
        Показать лабиринт
      </button>
    </>
  );
}

function Bench({ evening }: ScreenProps) {
  const bench = useAnswer(() => evening.ask("edit_maze", "look", 0, 0));
  const at = useSignal({ column: 0, row: 0 });
  const link = useSignal("");
  if (!bench.value) return null;
  const { chart, tools, sides, say, can_undo } = bench.value;
  const cellAt = (column: number, row: number) =>
    chart.cells.find((cell) => cell.column === column && cell.row === row);
  const chosen = cellAt(at.value.column, at.value.row) ?? chart.cells[0];

  async function show(answer: Promise<Workbench | undefined>) {
    evening.refusal.value = link.value = "";
    bench.value = (await answer) ?? (bench.value && { ...bench.value });
  }

  const use = (tool: string, cell = chosen) =>
    void show(evening.ask("edit_maze", tool, cell?.column ?? 0, cell?.row ?? 0));

  async function send(as: "link" | "file") {
    const maze = await evening.ask("share_maze");
    if (!maze || !bench.value) return;
    if (as === "file") {
      saveFile("labyrinth.txt", new Blob([maze.text], { type: "text/plain" }));
      return;
    }
    link.value = linkTo(maze.link);
    const copied = await share({ url: link.value, title: "Найди клад в моём лабиринте" });
    bench.value = { ...bench.value, say: copied ? "Ссылка скопирована." : "Ссылка готова." };
  }

  function walk(event: KeyboardEvent, { column, row }: ChartCell) {
    const [right, down] = STEPS[event.key] ?? [0, 0];
    const next = cellAt(column + right, row + down);
    if (!next || next === chosen) return;
    event.preventDefault();
    at.value = next;
    const squares = (event.currentTarget as Element).parentElement?.children;
    (squares?.[chart.cells.indexOf(next)] as HTMLElement).focus();
  }

  const side = (label: string, chosen: number, size: (side: string) => string) => (
    <Select
      field={{
        label,
        chosen: String(chosen),
        choices: sides.map((each) => ({ label: String(each), command: String(each) })),
      }}
      choose={({ command }) => {
        use(`size ${size(command)}`);
      }}
    />
  );
  const tool = (label: string, command: string, more: object = {}) => (
    <button
      key={command}
      {...more}
      onClick={() => {
        use(command);
      }}
    >
      {label}
    </button>
  );

  return (
    <div class="editor">
      <div class="stack">
        <Sheet chart={chart} role="group" label="Клетки лабиринта">
          {chart.cells.map((cell) => (
            <button
              key={[cell.column, cell.row].join()}
              {...square(cell)}
              aria-label={cell.label}
              aria-pressed={cell === chosen}
              tabIndex={cell === chosen ? 0 : -1}
              onKeyDown={(event) => {
                walk(event, cell);
              }}
              onClick={(event) => {
                at.value = cell;
                const edge = edgeUnder(event);
                if (edge) use(`side ${edge}`, cell);
              }}
            >
              <span data-mark={cell.mark} />
            </button>
          ))}
        </Sheet>
        <p role="status" class="note">
          {say}
        </p>
      </div>
      <div class="stack">
        <h2>Что в этой клетке</h2>
        <div class="row quiet">{tools.map(({ label, command }) => tool(label, command))}</div>
        <h2 id="walls">Стены вокруг неё</h2>
        <div class="row quiet" role="group" aria-labelledby="walls">
          {SIDES.map(([way, label]) =>
            tool(label, `side ${way}`, { "aria-pressed": chosen?.sides[way] === "wall" }),
          )}
        </div>
        <h2>Весь лабиринт</h2>
        {side("Ширина", chart.columns, (width) => `${width} ${String(chart.rows)}`)}
        {side("Высота", chart.rows, (height) => `${String(chart.columns)} ${height}`)}
        <div class="row quiet">
          {tool("Шаг назад", "undo", { disabled: !can_undo })}
          {tool("Придумать остальное", "invent")}
          {tool("Проверить", "check")}
          {tool("Стереть всё", "wipe")}
          <FileButton take={async (file) => show(evening.ask("open_maze", await bytesOf(file)))}>
            Открыть файл
          </FileButton>
        </div>
        <h2>Загадать</h2>
        <div class="row first">
          <button onClick={() => void send("link")}>Отправить ссылку</button>
          <button onClick={() => void send("file")}>Сохранить файл</button>
          <button
            onClick={() =>
              void evening.ask("play_maze", null).then((answer) => {
                if (answer !== null) return;
                prefer({ mazeGiven: true });
                go("");
              })
            }
          >
            Играть здесь
          </button>
        </div>
        {link.value && <input type="url" aria-label="Ссылка" readOnly value={link.value} />}
      </div>
    </div>
  );
}
