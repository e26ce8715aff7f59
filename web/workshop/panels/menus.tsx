// Saving, sharing, and the list of keys.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { packLink } from "../../page/link";
import { hundredthsOf } from "../../page/time";
import { coverage, inSeconds } from "../../screens/pack";
import type { EditorStore } from "../editor-store";
import { type Format, saveFile } from "../files";
import type { Services } from "../services";
import { SHORTCUTS, TOOL_KEYS } from "../shortcuts";
import { Action, Menu } from "./parts";

const FORMATS: Format[] = ["stage", "workbook", "pack"];
const GESTURES = ["right", "alt", "space", "wheel", "fingers", "shift"];
const LONG_LINK = 2000;

export function Save({ editor }: { editor: EditorStore }): JSX.Element {
  return (
    <Menu editor={editor} name="save">
      {FORMATS.map((format) => (
        <div class="option" key={format}>
          <Action
            editor={editor}
            name={`save.${format}`}
            class="ruled"
            onClick={() => saveFile(editor, format).catch((error) => editor.refuse(error))}
          />
          <p>{editor.say(`save.${format}.note`)}</p>
        </div>
      ))}
    </Menu>
  );
}

export function Proven({ editor }: { editor: EditorStore }): JSX.Element {
  const { proof, rooms } = editor.view;
  const words = proof?.ticks
    ? `${editor.say("proven")} · ${inSeconds(editor.model, hundredthsOf(proof.ticks))}${coverage(editor.model, [proof.rooms, rooms.length])}`
    : editor.say("unproven");
  return <b class={proof?.ticks ? "seal proven" : "seal"}>{words}</b>;
}

export function Share({ services: { editor, solver } }: { services: Services }): JSX.Element {
  const [link, setLink] = useState("");
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const pack = editor.ask("publish");
    if (!pack) return editor.change({ menu: undefined });
    packLink(pack).then(
      (data) => setLink(`${new URL(".", location.href)}#stage=${data}`),
      (error) => editor.refuse(error),
    );
  }, []);
  function prove(): void {
    Object.assign(solver, { ofPack: true, without: "" });
    editor.change({ menu: undefined, panel: "checks" });
    void solver.start();
  }
  const selectLink = (): void =>
    document.querySelector<HTMLTextAreaElement>(".of-share textarea")?.select();
  const copy = async () => navigator.clipboard.writeText(link).then(() => setCopied(true));
  return (
    <Menu editor={editor} name="share">
      <p>
        <Proven editor={editor} />{" "}
        {editor.say(editor.view.proof?.ticks ? "share.proven" : "share.unproven")}
      </p>
      <div class="row">
        <Action
          editor={editor}
          name={copied ? "copied" : "copy-link"}
          class="inked"
          onClick={() => copy().catch(selectLink)}
        />
        {!editor.view.proof?.ticks && (
          <Action editor={editor} name="solve" class="ruled" onClick={prove} />
        )}
        <a href={link} target="_blank" rel="noreferrer">
          {editor.say("try-link")}
        </a>
      </div>
      <textarea
        readOnly
        rows={5}
        aria-label={editor.say("link")}
        value={link}
        onFocus={selectLink}
      />
      <p>
        {editor.say(link.length > LONG_LINK ? "share.long" : "share.length", {
          length: link.length,
        })}
      </p>
    </Menu>
  );
}

export function Keys({ editor }: { editor: EditorStore }): JSX.Element {
  const rows: [string, string[]][] = [
    ...Object.entries(TOOL_KEYS).map(([name, key]): [string, string[]] => [
      editor.nameOf("tool", name),
      [key],
    ]),
    ...GESTURES.map((name): [string, string[]] => [
      editor.say(`gesture.${name}.does`),
      [editor.say(`gesture.${name}`)],
    ]),
    ...SHORTCUTS.map(([keys, name]): [string, string[]] => [editor.say(name), keys]),
  ];
  return (
    <Menu editor={editor} name="keys">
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
    </Menu>
  );
}
