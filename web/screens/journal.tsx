// The journal: all that has been said, the errata, and the gallery of achievements.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Model } from "../model";
import { lineOf, say, speakerOf } from "../text";
import type { Collections, JournalView } from "../view";
import { Icon } from "./icons";
import { Button, closeOn, Shares, Sheet } from "./menu";

interface PageProps {
  model: Model;
  journal: JournalView;
}

function Log({ model, journal }: PageProps): JSX.Element {
  return (
    <ol class="log">
      {journal.log.map((line) => (
        <li key={line.line}>
          <b>{speakerOf(model, line)}</b>
          {lineOf(model, line)}
        </li>
      ))}
    </ol>
  );
}

function Errata({ model, journal }: PageProps): JSX.Element {
  const inOrder = [...journal.errata].sort((a, b) =>
    a.id.localeCompare(b.id, "en", { numeric: true }),
  );
  return (
    <ol class="cards">
      {inOrder.map(({ id, zone, found }, index) => (
        <li key={id} class={found ? "" : "missing"}>
          <Icon name="erratum" />
          <span>
            <b>{`${index + 1} · ${say(model, `zone.${zone}`)}`}</b>
            {say(model, found ? id : "journal.missing")}
          </span>
        </li>
      ))}
    </ol>
  );
}

function Achievements({ model, journal }: PageProps): JSX.Element {
  return (
    <ol class="cards">
      {journal.achievements.map(({ id, earned, secret, done, goal }) => {
        const name = say(model, secret ? "journal.secret" : `achievement.${id}`);
        return (
          <li key={id} class={earned ? "" : "missing"}>
            <Icon name={earned ? "achievement" : "shut"} />
            <span>
              <b>{name}</b>
              {!secret && say(model, `how.${id}`)}
              <progress aria-label={name} value={done} max={goal} />
            </span>
          </li>
        );
      })}
    </ol>
  );
}

const PAGES = { log: Log, errata: Errata, achievements: Achievements };

export function Journal({
  model,
  journal,
  collections,
}: PageProps & { collections: Collections }): JSX.Element {
  const [page, turnTo] = useState<keyof typeof PAGES>("log");
  const leaf = useRef<HTMLElement>(null);
  useLayoutEffect(
    () => leaf.current?.scrollTo(0, page === "log" ? leaf.current.scrollHeight : 0),
    [page],
  );
  const Page = PAGES[page];
  return (
    <Sheet name="journal wide" label={say(model, "menu.journal")} onKey={closeOn(model, "journal")}>
      <header>
        <h1>{say(model, `journal.${page}`)}</h1>
        <Shares model={model} collections={collections} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <section class="leaf" tabIndex={0} aria-label={say(model, `journal.${page}`)} ref={leaf}>
        <Page model={model} journal={journal} />
      </section>
      <nav class="row">
        <Button model={model} command="back" />
        {(Object.keys(PAGES) as (keyof typeof PAGES)[]).map((name) => (
          <button
            key={name}
            type="button"
            class="minor"
            aria-pressed={name === page}
            onClick={() => turnTo(name)}
          >
            {say(model, `journal.${name}`)}
          </button>
        ))}
      </nav>
    </Sheet>
  );
}
