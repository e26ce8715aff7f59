// What the page can ask of the workshop's C, and what it is told: the shapes of src/edit/requests_*.c
// and describe*.c. Places on the screen are shares of its width and height.

import type { Pair } from "../generated/engine";
import type { Problem } from "../problems/problem";

export type Crop = [x: number, y: number, width: number, height: number];

export interface Field {
  key: string;
  type: "number" | "bool" | "choice" | "choices" | "name" | "text" | "json";
  required: boolean;
  isRare: boolean;
  value?: unknown; // as the file has it, which may be anything
  usual?: string | number;
  choices?: string[];
}

export interface Form {
  name: string;
  fields: Field[];
}

export interface Item extends Form {
  list: "things" | "wires" | "scenery" | "cutscenes";
  index: number;
  commands?: Form[];
}

export interface Fault {
  problem?: Problem; // which stops the room being played
  advice?: string; // or else a text key
  name?: string; // of the item at fault
  step: number; // of its commands, or -1
  key: string; // or ""
  at?: Pair;
}

export interface EditorView {
  revision: number; // rises whenever the draft should be stored
  edition: number; // and whenever its rooms change
  title: string;
  rooms: string[];
  room: number;
  size: Pair;
  zone: string;
  form: Form;
  cutscenes: string[];
  tool: string;
  brush: [group: string, name: string];
  cell?: Pair;
  zoom: number;
  canUndo: boolean;
  canRedo: boolean;
  isShowing: boolean;
  proven?: number; // seconds; 0 if there is no run that arrives; absent until it has been tried
  provenRooms?: number; // that the run goes through
  hasSelection: boolean;
  item?: Item;
  faults: Fault[];
  tags: { kind: string; at: Pair }[];
}

export interface Sprite {
  name: string;
  atlas: string;
  crop: Crop;
}

export interface Catalogue {
  tiles: string[];
  kinds: Record<string, string[]>; // by shelf
  trimmings: string[];
  art: Sprite[];
  sharedArt: Sprite[];
  commands: string[];
  mechanics: string[];
}

/** A file's text, or a room of the campaign; or, with neither, a blank room. */
export type Source = { name?: string; text?: string; campaign?: string };

/** What the solver is to search: a room's text, and how the player comes into it. */
export interface Leg {
  room: string;
  text: string;
  options?: Record<string, unknown>;
}

export type Place = { x: number; y: number };
type Typed = { typed: string; typing?: boolean }; // while `typing`, more may follow
type Nothing = Record<string, never>;

/** Each request's arguments, and its result if it has one. */
export interface Requests {
  view: [Nothing];
  desk: [{ left: number; top: number; right: number; bottom: number }];
  fit: [Nothing];
  pan: [Place];
  zoom: [Partial<Place> & { by: number }];

  point: [Place];
  leave: [Nothing];
  press: [Place & { secondary?: boolean; shift?: boolean; alt?: boolean; finger?: boolean }];
  release: [Nothing];
  cancel: [Nothing];
  tool: [{ name: string }];
  brush: [{ group: string; name: string }];

  select: [{ list: Item["list"]; index: number }];
  "select-all": [Nothing];
  "select-faulty": [Nothing];
  "go-to-fault": [{ index: number }];
  delete: [Nothing];
  flip: [{ across: boolean }];
  nudge: [Place & { fine: boolean }];
  copy: [Nothing, string];
  paste: [{ text: string }];
  undo: [Nothing];
  redo: [Nothing];

  set: [Typed & { key: string; ofRoom?: boolean; step?: number }];
  title: [Typed];
  resize: [{ columns?: string; rows?: string }];
  grow: [{ side: string; by: number }];
  "add-cutscene": [Nothing];
  "add-command": [{ name: string }];
  "shuffle-command": [{ step: number; by: number }];

  open: [Source];
  join: [Source];
  "turn-to": [{ room: number }];
  "shuffle-room": [{ by: number }];
  "write-pack": [Nothing, string];
  "write-draft": [Nothing, string];
  "write-room": [Nothing, string];
  publish: [Nothing, string];

  play: [{ fromStart: boolean }];
  stop: [Nothing];
  finish: [Nothing]; // any drag or playtest
  "next-leg": [{ replays: string[]; ofPack: boolean }, Leg];
  show: [{ replays: string[]; ofPack: boolean; counts: boolean }];
  prove: [Nothing];
  catalogue: [Nothing, Catalogue];
  campaign: [Nothing, Record<string, string[]>];
  portrait: [Nothing, Crop];
  palette: [Nothing, Record<string, Crop>];
  "put-away": [Nothing]; // after either of those
}

export interface Answer<Result = unknown> {
  view: EditorView;
  result?: Result;
  refusal?: Problem[];
  notice?: string;
}
