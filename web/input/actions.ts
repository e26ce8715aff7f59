// Which actions the page shows, and in what groups. C says what they do.

import type { RoomStatus } from "../generated/engine";
import type { Model } from "../page/model";

const NEEDS: Record<string, string> = {
  first: "first-portal",
  second: "second-portal",
  dash: "dash",
  "super-dash": "super-dash",
};

/** An action is not shown until the player has the ability that it uses. */
export function isLearnt(action: string, room?: RoomStatus): boolean {
  const needed = NEEDS[action];
  return !needed || Boolean(room?.abilities.some((ability) => ability === needed));
}

/** C lists Pica's own actions first, and the rest from "advance" on. */
export function actionGroups({ bindings }: Model): [group: string, actions: string[]][] {
  const actions = Object.keys(bindings);
  const rest = actions.splice(actions.indexOf("advance"));
  return [
    ["moves", actions],
    ["helps", rest],
  ];
}
