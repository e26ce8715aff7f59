// A few seconds' word about something that the browser does and the game cannot help.

import { render } from "preact";
import { LANGUAGES } from "../page/text";

// On the page before it has words, or a screen reader would not speak them.
const region = document.createElement("div");
region.setAttribute("aria-live", "polite");
document.querySelector("main")?.append(region);

/** Shows the text that has this key, in the page's language. Without a key, takes it away. */
export function advise(key?: string): void {
  const { text } = LANGUAGES[document.documentElement.lang === LANGUAGES.zh.tag ? "zh" : "en"];
  render(null, region); // so that its time starts again
  if (key) render(<p class="browser-advice">{text[key]}</p>, region);
}
