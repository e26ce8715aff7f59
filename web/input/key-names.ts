// What a key or a button is called, by its code.

import { USUAL_PAD_LABELS } from "./gamepads";
import { isOnPad, type KeyLabels, PUNCTUATION } from "./keys";

const NUMPAD: KeyLabels = {
  Divide: "/",
  Multiply: "*",
  Subtract: "-",
  Add: "+",
  Decimal: ".",
  Comma: ",",
  Equal: "=",
};

/** `words` is a language's text, and `printed` what the player's own devices are known to say. */
export function keyName(code: string, words: Record<string, string>, printed: KeyLabels): string {
  const named = (name: string): string | undefined => words[`key.${name}`];
  const filled = (name: string, part: string): string => `${named(name)}`.replace("{name}", part);
  if (isOnPad(code)) {
    const numbered = filled("Pad", `${Number(code.slice(3)) + 1}`);
    return printed[code] ?? USUAL_PAD_LABELS[code] ?? named(code) ?? numbered;
  }
  if (code.startsWith("Digit")) return code.slice(-1);
  const usual = code.match(/^Key(.)$/)?.[1] ?? PUNCTUATION[code];
  if (usual) return (printed[code] ?? usual).toUpperCase();
  const nameOf = (part: string): string => named(part) ?? part.replace(/(.)(?=[A-Z])/g, "$1 ");
  const onNumpad = code.match(/^Numpad(.+)/)?.[1];
  if (onNumpad) return filled("Numpad", NUMPAD[onNumpad] ?? nameOf(onNumpad));
  // These cannot be bound, but a refusal names them.
  const [, modifier, side] = code.match(/^(Control|Alt|Meta)(Left|Right)$/) ?? [];
  if (modifier && side) return filled(side, nameOf(modifier));
  return nameOf(code || "Unidentified");
}
