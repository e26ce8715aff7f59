import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { register } from "tsx/esm/api";
import { readJson } from "./support/rooms.js";

register();
const { keyName } = await import("../web/input/key-names.ts");

// From the rows of C's table, each a stem and its endings.
const bindable = [
  ...readFileSync("src/input/control.c", "utf8").matchAll(/\{\w+, "(\w*)", "([\w ]+)"\}/g),
].flatMap(([, stem, endings]) => endings.split(" ").map((ending) => stem + ending));
const refused = ["Control", "Alt", "Meta"].flatMap((key) => [`${key}Left`, `${key}Right`]);
refused.push("Tab", "CapsLock", "NumLock", "ContextMenu", "PrintScreen", "F1", "F12", "");

for (const language of ["en", "zh"]) {
  const { text } = readJson(`assets/text/${language}.json`);

  test(`every key has a name of its own in ${language}, which is not its code`, () => {
    assert.ok(bindable.length > 100);
    const keys = [...bindable.filter((code) => !code.startsWith("Pad")), ...refused];
    for (const family of [keys, bindable.filter((code) => code.startsWith("Pad"))]) {
      const names = family.map((code) => keyName(code, text, {}));
      assert.equal(new Set(names).size, names.length);
      for (const name of names) assert.doesNotMatch(name, /^$|[a-z][A-Z\d]|[#{]|undefined/);
    }
  });
}

test("a key is called what is printed on it", () => {
  const { text } = readJson("assets/text/en.json");
  const codes = ["ControlLeft", "PageUp", "NumpadDivide", "NumpadEnter", "F5", "Pad17", "KeyQ"];
  assert.deepEqual(
    codes.map((code) => keyName(code, text, { KeyQ: "a" })),
    ["Left Ctrl", "Page Up", "Num /", "Num Enter", "F5", "Button 18", "A"],
  );
});
