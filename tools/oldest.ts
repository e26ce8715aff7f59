// The oldest browsers that the site is built for, and what an older one shows instead of a blank page.

// Chrome 110 has the ES2023 library that tsconfig.json allows. Firefox 121 has :has(), and `inert`,
// `role` and `ariaLabel` on elements. Safari 16.4 has SIMD in WebAssembly, and OffscreenCanvas.
export const OLDEST = { chrome: "110", firefox: "121", safari: "16.4" };

/** For esbuild. */
export const TARGET: string[] = Object.entries(OLDEST).map(([name, version]) => name + version);

const IS_NEW_ENOUGH =
  'window.WebAssembly&&[].toSorted&&window.OffscreenCanvas&&CSS.supports("selector(:has(a))")';
const STYLE =
  "position:fixed;top:0;right:0;bottom:0;left:0;z-index:99;overflow:auto;padding:2em;" +
  "font:18px/1.5 sans-serif;color:#fffaf0;background:#1e1f48";
const BUTTON_STYLE = "margin:1em 0 2em;padding:.4em 1em;color:#17173a;background:#ffd23f";

function section([tag, text]: [string, Record<string, string>]): string {
  const words = text["old-browser"]?.replace(
    /\{(\w+)\}/g,
    (_, name: keyof typeof OLDEST) => OLDEST[name],
  );
  const button = `<button type="button" style="${BUTTON_STYLE}">${text["old-browser.try"]}</button>`;
  return `<div lang="${tag}"><p>${words}</p>${button}</div>`;
}

/**
 * A script that needs nothing else on the page to have worked, so it is in the oldest JavaScript
 * and shows every language. The game loads beneath it, since much of it may run all the same.
 */
export function oldBrowserNotice(texts: Record<string, Record<string, string>>): string {
  const sections = Object.entries(texts).map(section).join("");
  const notice = `<div id="old" role="alert" style="${STYLE}">${sections}</div>`;
  return `<script>if(!(${IS_NEW_ENOUGH})){
document.body.insertAdjacentHTML("afterbegin",${JSON.stringify(notice)});
document.getElementById("old").onclick=function(event){
if(event.target.nodeName=="BUTTON")document.body.removeChild(this)}}</script>`;
}
