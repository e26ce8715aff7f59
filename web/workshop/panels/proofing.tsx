// The room's problems, and the solver.

import type { JSX } from "preact";
import { subjectOf, wordsFor } from "../faults";
import type { Kit } from "../kit";
import type { Shop } from "../shop";
import { Action } from "./parts";

const LIMITS = [10, 30, 120, 600];
const WHOLE_PACK = "*";

export function Faults({ shop }: { shop: Shop }): JSX.Element {
  const { faults } = shop.view;
  return (
    <section class="faults" aria-label={shop.say("problems")}>
      <header>
        <h2>
          {faults.length > 0
            ? `${shop.say("problems")} · ${faults.length}`
            : shop.say("no-problems")}
        </h2>
        {faults.length > 3 && (
          <Action
            shop={shop}
            name="select-faulty"
            class="quiet"
            onClick={() => shop.ask("select-faulty")}
          />
        )}
      </header>
      <ol>
        {faults.map((fault, index) => {
          const subject = subjectOf(shop, fault);
          return (
            <li key={index}>
              <button type="button" onClick={() => shop.ask("go-to-fault", { index })}>
                <b class={fault.isAdvice ? "pin advice" : "pin"}>{index + 1}</b>
                <span>
                  {subject && <strong>{subject} · </strong>}
                  {wordsFor(shop, fault)}
                </span>
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

export function Solving({ kit: { shop, solver, pictures } }: { kit: Kit }): JSX.Element {
  const { search, verdict, without, ofPack, limit } = solver;
  const isPack = shop.view.rooms.length > 1;
  function choose(change: Partial<Pick<typeof solver, "without" | "ofPack" | "limit">>): void {
    Object.assign(solver, change);
    shop.change();
  }
  function cancel(): void {
    solver.cancel();
    shop.change();
  }
  return (
    <section class="solving" aria-label={shop.say("solver")}>
      <div class="row">
        {search ? (
          <Action shop={shop} name="cancel" class="ruled" onClick={cancel} />
        ) : (
          <Action shop={shop} name="solve" class="inked" onClick={() => solver.start()} />
        )}
        <select
          aria-label={shop.say("without")}
          value={ofPack && isPack ? WHOLE_PACK : without}
          disabled={Boolean(search)}
          onChange={({ currentTarget: { value } }) =>
            choose({ ofPack: value === WHOLE_PACK, without: value === WHOLE_PACK ? "" : value })
          }
        >
          <option value="">{shop.say(isPack ? "this-room" : "any-way")}</option>
          {isPack && <option value={WHOLE_PACK}>{shop.say("every-room")}</option>}
          {pictures.catalogue.mechanics.map((name) => (
            <option key={name} value={name}>
              {shop.say("without-one", { mechanic: shop.call("mechanic", name) })}
            </option>
          ))}
        </select>
        <select
          aria-label={shop.say("limit")}
          value={limit}
          disabled={Boolean(search)}
          onChange={(event) => choose({ limit: Number(event.currentTarget.value) })}
        >
          {LIMITS.map((seconds) => (
            <option key={seconds} value={seconds}>
              {shop.say("seconds", { seconds })}
            </option>
          ))}
        </select>
      </div>
      {search && <progress aria-label={shop.say("solver")} max={limit} value={search.seconds} />}
      <p aria-live="polite">
        {search
          ? shop.say("searching", {
              room: search.room,
              seconds: search.seconds,
              places: search.places,
            })
          : verdict}
      </p>
    </section>
  );
}
