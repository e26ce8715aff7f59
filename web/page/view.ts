// What C tells the page to show: the shapes that src/game/view.c writes.

import type { Problem } from "../problems/problem";
import type { Caption } from "../screens/captions";
import type { SpeedrunView } from "../speedrun/view";
import type { SavesView } from "./view-saves";

export type Pair = [number, number];

export interface RoomView {
  id: string;
  zone: string;
  number: number;
  practice: boolean;
  abilities: string[];
  health?: [left: number, full: number];
  seconds: number;
  deaths: number;
  crossings: number;
  hasBench: boolean;
}

export interface SharedView {
  title: string;
  playtest: boolean;
  verified: boolean;
  rooms: Pair; // that the author's run goes through, and in all
  toBeat: number;
  seconds: number;
  waiting: boolean; // for the first move
  teaches: boolean;
  assists: string[];
  verdict: "alone" | "elsewhere" | "faster" | "level" | "slower";
}

export interface Line {
  line: string;
  literal: boolean; // the speaker and the line are the words themselves, not keys
}

export interface SpokenLine extends Line {
  speaker: string;
}

export interface DialogView extends SpokenLine {
  mood: string;
  typed: boolean;
  locked: boolean;
}

export interface SceneView {
  faded: boolean;
  dimmed: boolean;
  picture: string;
  options: Line[];
}

export interface Notice {
  kind: "ability" | "erratum" | "lamp" | "bench" | "achievement";
  name: string;
  number: number;
}

export interface Mark {
  kind: "exit" | "bench" | "pickup" | "erratum" | "lamp";
  id: string;
  at: Pair;
  had: boolean;
  needs: string[];
  shut: boolean; // it opens from somewhere else
  fresh: boolean; // the newest ability has opened it
  facing?: "up" | "left" | "down" | "right";
  to?: string;
}

export interface MapRoom {
  id: string;
  number: number;
  zone: string;
  ink: string;
  place: Pair;
  size: Pair;
  outline: string;
  marks: Mark[];
}

export interface MapView {
  room: string;
  at: Pair;
  rooms: MapRoom[];
  benches: { room: string; open: boolean }[];
}

export interface JournalView {
  log: SpokenLine[];
  errata: { id: string; zone: string; found: boolean }[];
  achievements: { id: string; earned: boolean; secret: boolean; done: number; goal: number }[];
}

export type Collections = Record<"rooms" | "errata" | "lamps" | "achievements", Pair>;

export interface Setting {
  group: string;
  value: number;
  least: number;
  most: number;
  choice?: string; // the value's name, unless it is a quantity
  preferred?: boolean; // whether it is on, for one that can follow the system
}

export interface View extends SpeedrunView {
  screen:
    | "title"
    | "play"
    | "pause"
    | "trials"
    | "replay"
    | "map"
    | "journal"
    | "settings"
    | "controls"
    | "saves"
    | "end"
    | "workshop"
    | "error";
  canContinue: boolean;
  music: string;
  settings: Record<string, Setting>;
  room?: RoomView;
  dialog?: DialogView;
  scene?: SceneView;
  boss?: { name: string; hits: Pair }; // left, and in all
  prompt?: string;
  notices?: Notice[];
  captions?: Caption[];
  saves?: SavesView;
  map?: MapView;
  journal?: JournalView;
  collections?: Collections;
  ending?: string;
  shared?: SharedView;
  problems?: Problem[]; // on the error screen
}

/** Whether the game has the keys. A choice takes them, as a menu does. */
export const isPlayedIn = (view?: View): boolean =>
  view?.screen === "play" && !view.scene?.options.length;
