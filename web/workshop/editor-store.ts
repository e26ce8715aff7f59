// The workshop's page: its line to C, and what the panels show besides C's view.

import type { Engine } from "../page/bridge";
import type { Model } from "../page/model";
import { sayProblems } from "../page/problems";
import { say } from "../page/text";
import type { Problem } from "../problems/problem";
import { problemsOf, Refusal } from "../problems/refusal";
import type { Answer, EditorView, Requests } from "./view";

const NOTICE_MS = 5000;
// A problem's arguments of these names are from the game's tables, and are not the designer's text.
const NAMED = ["kind", "choice", "tile", "zone"];

/** It is worded each time that it is shown, so that it follows a change of language. */
export type Alert = () => string;

export class EditorStore {
  view: EditorView;
  model: Model;
  alerts: Alert[] = [];
  notice = "";
  menu: "library" | "add-room" | "save" | "share" | "keys" | undefined;

  private readonly engine: Engine;
  private readonly watchers: (() => void)[] = [];
  private noticeTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(engine: Engine, model: Model) {
    this.engine = engine;
    this.model = model;
    this.view = (engine.workshop({ do: "view" }) as Answer).view;
  }

  get isEditing(): boolean {
    return this.model.view?.screen === "workshop";
  }

  get alert(): string {
    return this.alerts.map((words) => words()).join("\n");
  }

  watch(watcher: () => void): void {
    this.watchers.push(watcher);
  }

  change(what: Partial<Pick<EditorStore, "model" | "alerts" | "notice" | "menu">> = {}): void {
    Object.assign(this, what);
    for (const watcher of this.watchers) watcher();
  }

  /** Text by key, with {name} filled in. */
  say(key: string, values: Record<string, string | number> = {}): string {
    const text = say(this.model, `workshop.${key}`);
    return text.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
  }

  /** What a name from one of the game's tables is called; itself, if it is newer than the text. */
  call(group: string, name: string, otherwise = name.replace(/[-_]/g, " ")): string {
    const inGame = say(this.model, `${group}.${name}`, otherwise);
    return say(this.model, `workshop.${group}.${name}`, inGame);
  }

  sayProblems(problems: Problem[]): string {
    return sayProblems(this.model, problems, (group, name) =>
      NAMED.includes(group) ? this.call(group, name, name) : name,
    );
  }

  tell(notice: string): void {
    clearTimeout(this.noticeTimer);
    this.noticeTimer = setTimeout(() => this.change({ notice: "" }), NOTICE_MS);
    this.change({ notice });
  }

  alertOf(error: unknown): Alert {
    return () => this.sayProblems(problemsOf(error));
  }

  refuse(error: unknown): void {
    this.change({ alerts: [this.alertOf(error)] });
  }

  request<Name extends keyof Requests>(
    name: Name,
    details?: Requests[Name][0],
  ): Answer<Requests[Name][1]> {
    const answer = this.engine.workshop({ do: name, ...details }) as Answer<Requests[Name][1]>;
    const { view, refusal, notice } = answer;
    const hasChanged = JSON.stringify(view) !== JSON.stringify(this.view);
    if (view.revision !== this.view.revision) this.alerts = [];
    this.view = view;
    if (refusal) this.refuse(new Refusal(refusal));
    else if (notice) this.tell(this.say(`notice.${notice}`));
    else if (hasChanged) this.change();
    // Which also has the game tell the page of its new screen at once.
    if (name === "play" || name === "show" || name === "stop") this.engine.command("release-keys");
    return answer;
  }

  ask<Name extends keyof Requests>(
    name: Name,
    details?: Requests[Name][0],
  ): Requests[Name][1] | undefined {
    return this.request(name, details).result;
  }
}
