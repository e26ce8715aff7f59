// The journal: all that has been said, the scenes, the errata, and the gallery of achievements.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { CollectionsView, JournalView, LineView, StillView } from "../generated/engine";
import type { Model } from "../page/model";
import { lineOf, say, speakerOf } from "../page/text";
import { Shares } from "./figures";
import { closeOn, Dividers, Head, Menu } from "./menu";
import { Medal, Picture, Portrait } from "./pictures";
import { Scene, Scenes } from "./scenes";
import { useSteps } from "./steps";

interface PageProps {
  model: Model;
  journal: JournalView;
}

type Lines = [LineView, ...LineView[]];

// The log opens at its end, so that comes first, and then what is above it in equal parts.
const LOG_STEPS = 4;
const FIRST_SPEECHES = 8;

// A line's key starts with where it is said, which is usually a room.
const sceneOf = ({ line, literal }: LineView): string => (literal ? "" : `${line.split(".")[0]}`);

/** Runs of lines by one speaker in one scene. */
function speechesIn(log: LineView[]): Lines[] {
  const speeches: Lines[] = [];
  for (const line of log) {
    const last = speeches.at(-1);
    if (last?.[0].speaker === line.speaker && sceneOf(last[0]) === sceneOf(line)) last.push(line);
    else speeches.push([line]);
  }
  return speeches;
}

function Speech({ model, lines }: { model: Model; lines: Lines }): JSX.Element {
  return (
    <div class="speech">
      <p>
        {!lines[0].literal && <Portrait speaker={lines[0].speaker} />}
        <small class="rubric">{speakerOf(model, lines[0])}</small>
        <b>{say(model, `room.${sceneOf(lines[0])}`, "")}</b>
      </p>
      <ol>
        {lines.map((line) => (
          <li key={line.line}>{lineOf(model, line)}</li>
        ))}
      </ol>
    </div>
  );
}

function Log({ model, journal, step }: PageProps & { step: number }): JSX.Element {
  const speeches = useMemo(
    () =>
      speechesIn(journal.log).map((lines, index) => (
        <Speech key={index} model={model} lines={lines} />
      )),
    [journal, model.language],
  );
  if (!journal.log.length)
    return (
      <p class="nothing">
        <Picture name="spot-blank" />
        {say(model, "journal.silent")}
      </p>
    );
  const earlier = Math.max(speeches.length - FIRST_SPEECHES, 0);
  const toCome = Math.ceil((earlier * (LOG_STEPS - step)) / (LOG_STEPS - 1));
  return <>{step > 0 && speeches.slice(toCome)}</>;
}

function Errata({ model, journal }: PageProps): JSX.Element {
  const inOrder = [...journal.errata].sort((a, b) =>
    a.id.localeCompare(b.id, "en", { numeric: true }),
  );
  return (
    <ol class="errata">
      {inOrder.map(({ id, zone, found }, index) => (
        <li key={id} class={found ? "" : "missing"}>
          <b>{index + 1}</b>
          <small class="rubric">{say(model, `zone.${zone}`)}</small>
          {say(model, found ? id : "journal.missing")}
        </li>
      ))}
    </ol>
  );
}

function Achievements({ model, journal }: PageProps): JSX.Element {
  return (
    <ol class="gallery">
      {journal.achievements.map(({ id, earned, secret, done, goal }) => {
        const name = say(model, secret ? "journal.secret" : `achievement.${id}`);
        return (
          <li key={id} class={earned ? "" : "missing"}>
            <Medal
              emblem={secret ? "withheld" : id}
              label={say(model, earned ? "journal.earned" : "journal.unearned")}
            />
            <span>
              <b>{name}</b>
              {!secret && say(model, `how.${id}`)}
              {!earned && goal > 1 && <progress aria-label={name} value={done} max={goal} />}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

const PAGES = ["log", "scenes", "errata", "achievements"] as const;
type PageName = (typeof PAGES)[number];

export function Journal(props: PageProps & { collections?: CollectionsView }): JSX.Element {
  const { model, journal, collections } = props;
  const [page, turnTo] = useState<PageName>("log");
  const [viewed, view] = useState<{ scene: StillView; isOpen: boolean }>();
  const leaf = useRef<HTMLElement>(null);
  const step = useSteps(LOG_STEPS);
  useLayoutEffect(
    () => leaf.current?.scrollTo(0, page === "log" ? leaf.current.scrollHeight : 0),
    [page, step],
  );
  if (viewed?.isOpen)
    return (
      <Scene model={model} scene={viewed.scene} close={() => view({ ...viewed, isOpen: false })} />
    );
  const names = PAGES.filter((name) => name === "log" || journal[name].length > 0);
  const title = say(model, "menu.journal");
  return (
    <Menu name="journal wide" label={title} onKey={closeOn(model, "journal")}>
      <Head model={model} title={title}>
        {collections && <Shares model={model} collections={collections} />}
      </Head>
      <Dividers model={model} prefix="journal" names={names} open={page} turnTo={turnTo} />
      <section
        class="leaf"
        aria-busy={step < LOG_STEPS}
        // Up and down scroll a page, unless it has buttons to move among.
        tabIndex={page === "scenes" && journal.scenes[0]?.picture ? undefined : 0}
        aria-label={say(model, `journal.${page}`)}
        ref={leaf}
      >
        {page === "log" && <Log model={model} journal={journal} step={step} />}
        {page === "scenes" && (
          <Scenes
            model={model}
            scenes={journal.scenes}
            last={viewed?.scene}
            open={(scene) => view({ scene, isOpen: true })}
          />
        )}
        {page === "errata" && <Errata model={model} journal={journal} />}
        {page === "achievements" && <Achievements model={model} journal={journal} />}
      </section>
    </Menu>
  );
}
