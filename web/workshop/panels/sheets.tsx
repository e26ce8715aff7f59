// Saving, sharing, and the list of keys.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { packLink } from "../../link";
import { coverage, inSeconds } from "../../screens/shared";
import { type Format, saveFile } from "../files";
import type { Kit } from "../kit";
import type { Shop } from "../shop";
import { SHORTCUTS, TOOL_KEYS } from "../shortcuts";
import { Action, Sheet } from "./parts";

const FORMATS: Format[] = ["stage", "workbook", "pack"];
const GESTURES = ["right", "alt", "space", "wheel", "fingers", "shift"];
const LONG_LINK = 2000;

export function Save({ shop }: { shop: Shop }): JSX.Element {
  return (
    <Sheet shop={shop} name="save">
      {FORMATS.map((format) => (
        <div class="option" key={format}>
          <Action
            shop={shop}
            name={`save.${format}`}
            class="ruled"
            onClick={() => saveFile(shop, format).catch((error) => shop.refuse(error))}
          />
          <p>{shop.say(`save.${format}.note`)}</p>
        </div>
      ))}
    </Sheet>
  );
}

export function Proven({ shop }: { shop: Shop }): JSX.Element {
  const { proven, provenRooms = 0, rooms } = shop.view;
  const words = proven
    ? `${shop.say("proven")} · ${inSeconds(shop.model, proven)}${coverage(shop.model, [provenRooms, rooms.length])}`
    : shop.say("unproven");
  return <b class={proven ? "seal proven" : "seal"}>{words}</b>;
}

export function Share({ kit: { shop, solver } }: { kit: Kit }): JSX.Element {
  const [link, setLink] = useState("");
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const pack = shop.ask("publish");
    if (!pack) return shop.change({ sheet: undefined });
    packLink(pack).then(
      (data) => setLink(`${new URL(".", location.href)}#stage=${data}`),
      (error) => shop.refuse(error),
    );
  }, []);
  function prove(): void {
    Object.assign(solver, { ofPack: true, without: "" });
    shop.change({ sheet: undefined });
    void solver.start();
  }
  const selectLink = (): void =>
    document.querySelector<HTMLTextAreaElement>(".of-share textarea")?.select();
  const copy = async () => navigator.clipboard.writeText(link).then(() => setCopied(true));
  return (
    <Sheet shop={shop} name="share">
      <p>
        <Proven shop={shop} /> {shop.say(shop.view.proven ? "share.proven" : "share.unproven")}
      </p>
      <div class="row">
        <Action
          shop={shop}
          name={copied ? "copied" : "copy-link"}
          class="inked"
          onClick={() => copy().catch(selectLink)}
        />
        {!shop.view.proven && <Action shop={shop} name="solve" class="ruled" onClick={prove} />}
        <a href={link} target="_blank" rel="noreferrer">
          {shop.say("try-link")}
        </a>
      </div>
      <textarea readOnly rows={5} aria-label={shop.say("link")} value={link} onFocus={selectLink} />
      <p>
        {shop.say(link.length > LONG_LINK ? "share.long" : "share.length", { length: link.length })}
      </p>
    </Sheet>
  );
}

export function Keys({ shop }: { shop: Shop }): JSX.Element {
  const rows: [string, string[]][] = [
    ...Object.entries(TOOL_KEYS).map(([name, key]): [string, string[]] => [
      shop.call("tool", name),
      [key],
    ]),
    ...GESTURES.map((name): [string, string[]] => [
      shop.say(`gesture.${name}.does`),
      [shop.say(`gesture.${name}`)],
    ]),
    ...SHORTCUTS.map(([keys, name]): [string, string[]] => [shop.say(name), keys]),
  ];
  return (
    <Sheet shop={shop} name="keys">
      <dl>
        {rows.map(([name, keys]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Sheet>
  );
}
