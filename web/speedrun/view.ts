// The shapes that src/game/speedrun_view.c writes, and the commands of src/app/commands.c.

import type { Problem } from "../problems/problem";

export type SpeedrunCommand =
  | "hint"
  | "read-records"
  | "trials"
  | "leave-trials"
  | "trial"
  | "rival"
  | "watch-file"
  | "watch-this-room"
  | "watch-last-run"
  | "play-or-pause"
  | "seek"
  | "save-replay";

/** A time against the best before it, which is 0 if there was none. */
export interface Timing {
  name: string;
  ticks: number;
  best: number;
}

export interface TrialResult extends Timing {
  assists: string[];
}

export interface HintView {
  step: number;
  steps: number;
  detour: boolean;
  lacks: string[];
}

export interface Course {
  name: string;
  room: string;
  zone: string;
  number: number;
  from: string; // keys of text
  to: string;
  best: number;
  assisted: boolean; // the best time was
}

export interface TrialsView {
  courses: Course[];
  hasThisRoom: boolean;
  hasLastRun: boolean;
  mostBytes: number;
  problems: Problem[];
  result?: TrialResult;
}

export interface ReplayView {
  verdict: "verified" | "other-rules" | "other-stage" | "diverged";
  playing: boolean;
  tick: number;
  ticks: number;
}

export interface SpeedrunView {
  hint?: HintView;
  rewind?: "running" | "spent";
  splits?: Timing[];
  trial?: { best: number; waiting: boolean; unverified: boolean };
  trials?: TrialsView;
  replay?: ReplayView;
}
