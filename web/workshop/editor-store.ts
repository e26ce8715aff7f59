// The workshop's page: its line to C, and what the panels show besides C's view.

import type { Answer, EditorView, Requests } from "../generated/workshop";
import type { Engine } from "../page/bridge";
import type { Model } from "../page/model";
import { sayProblems } from "../page/problems";
import { say } from "../page/text";
import type { Problem } from "../problems/problem";
import { problemsOf, Refusal } from "../problems/refusal";

const NOTICE_MS = 5000;
// A problem's arguments of these names are from the game's tables, and are not the designer's text.
const NAMED = ["kind", "choice", "tile", "zone"];

/** What a request of this name is given. */
export type Details<Name extends keyof Requests> = Requests[Name]["details"];

/** A file's text, or a room of the campaign; or, with neither, a blank room. */
export type Source = Details<"open">;

type Result<Name extends keyof Requests> = Requests[Name]["result"] | undefined;
type AnswerTo<Name extends keyof Requests> = Answer & { result?: Result<Name> };
// They may be left out only if none is required.
type Given<Name extends keyof Requests> =
  Record<string, never> extends Details<Name> ? [Details<Name>?] : [Details<Name>];

const CHANGE_SCREEN: (keyof Requests)[] = ["play", "show", "stop"];

/** It is worded each time that it is shown, so that it follows a change of language. */
export type Alert = () => string;

/** A phone shows one of these at a time. */
export const PANELS = ["tools", "palette", "properties", "checks", "draft"] as const;

export class EditorStore {
  view: EditorView;
  model: Model;
  alerts: Alert[] = [];
  notice = "";
  menu: "library" | "add-room" | "save" | "share" | "keys" | undefined;
  panel: (typeof PANELS)[number] = "tools";

  private readonly engine: Engine;
  private readonly watchers: (() => void)[] = [];
  private noticeTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(engine: Engine, model: Model) {
    this.engine = engine;
    this.model = model;
    this.view = this.send("view").view;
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

  change(
    what: Partial<Pick<EditorStore, "model" | "alerts" | "notice" | "menu" | "panel">> = {},
  ): void {
    Object.assign(this, what);
    for (const watcher of this.watchers) watcher();
  }

  /** Text by key, with {name} filled in. */
  say(key: string, values: Record<string, string | number> = {}): string {
    const text = say(this.model, `workshop.${key}`);
    return text.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
  }

  /** What a name from one of the game's tables is called; itself, if it is newer than the text. */
  nameOf(group: string, name: string, otherwise = name.replace(/[-_]/g, " ")): string {
    const inGame = say(this.model, `${group}.${name}`, otherwise);
    return say(this.model, `workshop.${group}.${name}`, inGame);
  }

  sayProblems(problems: Problem[]): string {
    return sayProblems(this.model, problems, (group, name) =>
      NAMED.includes(group) ? this.nameOf(group, name, name) : name,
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

  private send<Name extends keyof Requests>(name: Name, details?: Details<Name>): AnswerTo<Name> {
    const answer = this.engine.workshop({ do: name, ...details });
    if (!answer) throw new Error(`unknown request: ${name}`);
    return answer as AnswerTo<Name>;
  }

  request<Name extends keyof Requests>(name: Name, ...[details]: Given<Name>): AnswerTo<Name> {
    const answer = this.send(name, details);
    const { view, refusal, notice } = answer;
    const hasChanged = JSON.stringify(view) !== JSON.stringify(this.view);
    if (view.revision !== this.view.revision) this.alerts = [];
    this.view = view;
    if (notice === "mend-first") this.panel = "checks"; // the notice points to it
    if (refusal) this.refuse(new Refusal(refusal));
    else if (notice) this.tell(this.say(`notice.${notice}`));
    else if (hasChanged) this.change();
    if (CHANGE_SCREEN.includes(name)) this.enterScreen();
    return answer;
  }

  ask<Name extends keyof Requests>(name: Name, ...given: Given<Name>): Result<Name> {
    return this.request(name, ...given).result;
  }

  // The key or click that asked for it is not the player's. C does not tell the page of the new
  // screen from within the request, since the panels would make others before it had been answered.
  private enterScreen(): void {
    this.engine.command("release-keys");
    this.engine.command("sync-page");
  }
}
