// The menu of time trials, replays and splits.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CourseView, TrialResult, TrialsView } from "../generated/engine";
import { Glyph } from "../input/glyph";
import type { Model } from "../page/model";
import { sayProblems } from "../page/problems";
import { roomName, say, sayWith } from "../page/text";
import { timeOf, twoDigits } from "../page/time";
import { Button, closeOn, Dividers, FileButton, Head, Menu } from "../screens/menu";
import { Picture } from "../screens/pictures";
import { withAssists } from "./assisted";
import { Margin, Splits } from "./clock";
import { startTrial, watchBest, watchFile } from "./files";

function CourseRow({ model, course }: { model: Model; course: CourseView }): JSX.Element {
  const [, entrance, goal] = course.name.split("/");
  const from = say(model, course.from);
  const way =
    entrance === goal
      ? sayWith(model, "trials.return", from)
      : `${from} → ${say(model, course.to)}`;
  const name = `${twoDigits(course.number)} ${roomName(model, course.room)}: ${way}`;
  const mark = course.assisted ? ` · ${say(model, "assisted")}` : "";
  const best = course.best ? timeOf(course.best) + mark : "";
  const earlier = course.earlier ? sayWith(model, "trials.earlier", timeOf(course.earlier)) : "";
  return (
    <li>
      <button
        type="button"
        class="course"
        aria-label={`${name} ${best || earlier}`}
        onClick={() => startTrial(model, course.name, course.ghostKey)}
      >
        {way} {earlier ? <small>{earlier}</small> : <b>{best}</b>}
      </button>
      {best && model.data.preferences.get(course.ghostKey) && (
        <button type="button" onClick={() => watchBest(model, course)}>
          <Glyph name="watch" label={`${say(model, "trials.watch")}: ${name}`} />
        </button>
      )}
    </li>
  );
}

/** A card for each room. */
function Courses({ model, courses }: { model: Model; courses: CourseView[] }): JSX.Element {
  const rooms = new Map(courses.map(({ room, number }) => [room, number]));
  return (
    <>
      {[...rooms].map(([room, number]) => (
        <div class="time-card" key={room}>
          <h2>
            <b>{twoDigits(number)}</b> {roomName(model, room)}
          </h2>
          <ul>
            {courses
              .filter((course) => course.room === room)
              .map((course) => (
                <CourseRow key={course.name} model={model} course={course} />
              ))}
          </ul>
        </div>
      ))}
    </>
  );
}

function Result({ model, result }: { model: Model; result: TrialResult }): JSX.Element {
  const { timing } = result;
  const isBest = model.data.store.isRead && (!timing.best || timing.ticks < timing.best);
  return (
    <div class="result">
      <p role="status">
        <b>{timeOf(timing.ticks)}</b> <Margin timing={timing} />{" "}
        {isBest && <strong class="stamp">{say(model, "trials.new-best")}</strong>}
        {result.assists.length > 0 && <small>{withAssists(model, result.assists)}</small>}
      </p>
      <button
        type="button"
        data-first
        onClick={() => startTrial(model, timing.name, result.ghostKey)}
      >
        {say(model, "trials.again")}
      </button>
    </div>
  );
}

export function Trials({ model, trials }: { model: Model; trials: TrialsView }): JSX.Element {
  const { courses, result, splits } = trials;
  const problems = model.view?.problems ?? [];
  const zones = [...new Set(courses.map((course) => course.zone))];
  const [chosen, choose] = useState(model.view?.room?.zone);
  const zone = zones.find((it) => it === chosen) ?? zones[0];
  const title = say(model, "menu.trials");
  return (
    <Menu name="wide trials" label={title} onKey={closeOn(model, "pause")} waits={Boolean(result)}>
      <Head model={model} title={title}>
        {trials.hasLastRun && <Button model={model} command="watch-last-run" kind="minor" />}
        {trials.hasThisRoom && <Button model={model} command="watch-this-room" kind="minor" />}
        <FileButton label={say(model, "replay.open")} open={(file) => watchFile(model, file)} />
      </Head>
      {problems.length > 0 && (
        <p class="news" role="alert">
          <span>
            {say(model, "replay.refused")}
            <samp>{sayProblems(model, problems)}</samp>
          </span>
        </p>
      )}
      {result && <Result model={model} result={result} />}
      <Dividers model={model} prefix="zone" names={zones} open={zone} turnTo={choose} />
      <div class="leaf" key={zone}>
        <div class="time-cards">
          <p>
            <Picture name="spot-race" />
            {say(model, zone ? "trials.note" : "trials.none")}
          </p>
          <Courses model={model} courses={courses.filter((course) => course.zone === zone)} />
          {splits.length > 0 && (
            <div class="time-card">
              <h2>{say(model, "trials.splits")}</h2>
              <Splits model={model} splits={splits} />
            </div>
          )}
        </div>
      </div>
    </Menu>
  );
}
