// What could not be opened, and why.

import type { JSX } from "preact";
import type { Model } from "../page/model";
import { sayProblems } from "../page/problems";
import { say } from "../page/text";
import type { Problem } from "../problems/problem";
import { Button, closeOn, Menu } from "./menu";
import { Portrait } from "./pictures";

export function Failure({ model, problems }: { model: Model; problems: Problem[] }): JSX.Element {
  return (
    <Menu name="error" label={say(model, "error")} onKey={closeOn(model, "pause", "title")}>
      <h1>{say(model, "error")}</h1>
      <div class="query">
        <Portrait speaker="proofreader" mood="cross" />
        <pre role="alert">{sayProblems(model, problems)}</pre>
      </div>
      <nav>
        <Button model={model} command="title" />
      </nav>
    </Menu>
  );
}
