// What could not be opened, and why.

import type { JSX } from "preact";
import type { Model } from "../page/model";
import { say } from "../page/text";
import { Button, Menu } from "./menu";
import { Portrait } from "./pictures";

export function Problem({ model, error }: { model: Model; error: string }): JSX.Element {
  return (
    <Menu name="error" label={say(model, "error")}>
      <h1>{say(model, "error")}</h1>
      <div class="query">
        <Portrait speaker="proofreader" mood="cross" />
        <pre role="alert">{error}</pre>
      </div>
      <nav>
        <Button model={model} command="title" />
      </nav>
    </Menu>
  );
}
