/** What the referee gives the screen. `voice_referee/phone/view.py` and its neighbours fill these in. */

export type Way = "up" | "down" | "left" | "right";

export interface Button {
  label: string;
  command: string;
}

export interface Pad {
  label: string;
  buttons: Record<Way, Button>;
}

/** A command that takes a number from each of several lists. */
export interface Composed {
  label: string;
  verb: string;
  numbers: Record<string, number[]>;
}

export interface Group {
  title: string;
  buttons: Button[];
}

export interface Field {
  label: string;
  chosen: string;
  choices: Button[];
}

export interface ChartCell {
  column: number;
  row: number;
  mark: string;
  kind: string;
  sides: Partial<Record<Way, "wall" | "open" | "doubt">>;
  here: boolean;
  label: string;
}

export interface Chart {
  columns: number;
  rows: number;
  cells: ChartCell[];
  caption: string;
}

export interface Seat {
  name: string;
  note: string;
  has_turn: boolean;
  buttons: Button[];
}

export interface Form {
  description: string;
  games: Field;
  main: Field[];
  rules: Field[];
}

export interface View {
  stage: "setup" | "playing" | "finished" | "lesson" | "dictation";
  headline: string;
  /** The obvious next steps. While a question is open, its answers. */
  first: Button[];
  pads: Pad[];
  moves: Button[];
  composed: Composed | null;
  groups: Group[];
  seats: Seat[];
  chart: Chart | null;
  form: Form | null;
  to_share: string;
  settings: {
    lead_tune: string;
    pace: number;
    gain: number;
    sounds: boolean;
    wake_word: boolean;
    tells_voices: boolean;
    keeps_voices: boolean;
    manner: Field;
  };
  leaving: boolean;
}

/** One thing for the log and the speaker. */
export interface Told {
  heard: string | null;
  say: string;
  sentences: string[];
  tunes: string[];
  interrupting: boolean;
  /** As `voice-referee play --json` prints it; null for news about the devices. */
  line: Record<string, unknown> | null;
}

export interface Update {
  told: Told[];
  view: View;
}

export interface SavedGame {
  number: number;
  text: string;
}

export interface Shelf {
  unfinished: SavedGame[];
  finished: SavedGame[];
  damaged: SavedGame[];
  has_more: boolean;
  wins: [string, number][];
  score: string;
  series: Field;
}

export interface Replay {
  title: string;
  story: string;
  /** HTML from the referee, with every name escaped. */
  picture: string;
  steps: string[];
}

export interface Workbench {
  chart: Chart;
  tools: Button[];
  sides: number[];
  say: string;
  can_undo: boolean;
}

export interface SharedMaze {
  text: string;
  link: string;
}

/** What the page's address asks for. It is untrusted, and the referee checks it. */
export type Address = Partial<Record<"seed" | "preset" | "players" | "maze", string>>;

/** The methods of `Phone` in `voice_referee/phone/app.py`. */
export interface Requests {
  open(address: Address): null;
  read(line: string): null;
  press(command: string, label: string): null;
  join(name: string): null;
  take_up(game: number): null;
  forget_game(game: number): null;
  play_maze(file: Uint8Array | null): null;
  note_speaking(speaking: boolean): null;
  note_cut(sentence: string): null;
  note_microphone(state: MicrophoneState): null;
  note_voice(hasVoice: boolean): null;
  note_talk_button(held: boolean): null;
  listen_only_when_called(only: boolean): null;
  keep_going(): null;
  shelf(most?: number): Shelf;
  replay(game: number | null): Replay;
  export_saves(): string;
  import_saves(file: Blob): string;
  edit_maze(tool: string, column: number, row: number): Workbench;
  open_maze(file: Uint8Array): Workbench;
  share_maze(): SharedMaze;
}

export type MicrophoneState = "off" | "on" | "lost" | "refused" | "missing";

/** A refusal is a sentence in Russian for the player. */
export type Answer<T> = { result: T } | { refusal: string };
