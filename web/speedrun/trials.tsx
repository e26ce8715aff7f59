// The sheet of time trials, replays and splits.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Model } from "../model";
import { Button, closeOn, Sheet } from "../screens/menu";
import { roomName, say } from "../text";
import { Margin, Splits, timeOf } from "./clock";
import { readRecords, startTrial, watchBest, watchFile } from "./files";
import type { Course, Timing, TrialsView } from "./view";

function CourseRow({ model, course }: { model: Model; course: Course }): JSX.Element {
  const room = roomName(model, course.room);
  const way = `${say(model, course.from)} → ${say(model, course.to)}`;
  const watch = say(model, "trials.watch");
  return (
    <li>
      <button type="button" class="course" onClick={() => startTrial(model, course.name)}>
        <i>{String(course.number).padStart(2, "0")}</i> <b>{room}</b> <span>{way}</span>{" "}
        <b>{course.best ? timeOf(course.best) : "—"}</b>
      </button>
      {course.best > 0 && (
        <button
          type="button"
          class="minor"
          aria-label={`${watch}: ${room}, ${way}`}
          onClick={() => watchBest(model, course.name)}
        >
          {watch}
        </button>
      )}
    </li>
  );
}

function Result({ model, result }: { model: Model; result: Timing }): JSX.Element {
  const isBest = !result.best || result.ticks < result.best;
  return (
    <div class="result">
      <p role="status">
        <b>{timeOf(result.ticks)}</b> <Margin timing={result} />{" "}
        {isBest && <strong>{say(model, "trials.new-best")}</strong>}
      </p>
      <nav class="row" aria-label={say(model, "menu.trials")}>
        <button type="button" onClick={() => startTrial(model, result.name)}>
          {say(model, "trials.again")}
        </button>
      </nav>
    </div>
  );
}

function Replays({ model, trials }: { model: Model; trials: TrialsView }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  async function open({ currentTarget }: JSX.TargetedEvent<HTMLInputElement>): Promise<void> {
    const file = currentTarget.files?.[0];
    if (file) await watchFile(model, file, trials.mostBytes);
    currentTarget.value = ""; // so that the same file can be picked again
  }
  return (
    <>
      <h2>{say(model, "replay.heading")}</h2>
      <nav aria-label={say(model, "replay.heading")}>
        {trials.hasLastRun && <Button model={model} command="watch-last-run" />}
        {trials.hasThisRoom && <Button model={model} command="watch-this-room" />}
        <button type="button" onClick={() => picker.current?.click()}>
          {say(model, "replay.open")}
        </button>
      </nav>
      <input type="file" accept=".json,application/json" hidden ref={picker} onChange={open} />
      {trials.problem && (
        <p class="refusal" role="alert">
          <b>{say(model, "replay.refused")}</b>
          {trials.problem}
        </p>
      )}
    </>
  );
}

export function Trials({ model, trials }: { model: Model; trials: TrialsView }): JSX.Element {
  const { courses, result } = trials;
  const splits = model.view?.splits ?? [];
  const zones = [...new Set(courses.map((course) => course.zone))];
  const [chosen, choose] = useState(model.view?.room?.zone);
  const zone = zones.find((it) => it === chosen) ?? zones[0];
  useEffect(() => void readRecords(model), []);
  return (
    <Sheet
      name="wide trials"
      label={say(model, "menu.trials")}
      onKey={closeOn(model, "pause", "leave-trials")}
      waits={Boolean(result)}
    >
      <header>
        <h1>{say(model, "menu.trials")}</h1>
        {result && <Result model={model} result={result} />}
      </header>
      <nav class="row">
        <Button model={model} command="leave-trials" />
        {zones.map((it) => (
          <button
            type="button"
            class="minor"
            key={it}
            aria-pressed={it === zone}
            onClick={() => choose(it)}
          >
            {say(model, `zone.${it}`)}
          </button>
        ))}
      </nav>
      <div class="columns">
        <div>
          <Replays model={model} trials={trials} />
          {splits.length > 0 && <h2>{say(model, "trials.splits")}</h2>}
          <Splits model={model} splits={splits} />
        </div>
        <div>
          <h2>{say(model, "trials.heading")}</h2>
          <p>{say(model, zone ? "trials.note" : "trials.none")}</p>
          <ul class="courses">
            {courses
              .filter((course) => course.zone === zone)
              .map((course) => (
                <CourseRow key={course.name} model={model} course={course} />
              ))}
          </ul>
        </div>
      </div>
    </Sheet>
  );
}
