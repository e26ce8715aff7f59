// What makes a built site an app: icons, a manifest, a link preview and the service worker.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { buildSync } from "esbuild";
import { TARGET } from "./oldest";
import { render } from "./render-svg";

type Publish = (name: string, content: Uint8Array) => SiteFile;

const MASS = "#1e1f48";
const PREVIEW = "preview.jpg"; // only other sites show it

// With `margin`, it fills its square and leaves room for whatever shape the system cuts it to.
function icon(width: number, margin = 0): Uint8Array {
  const box = `${-margin} ${-margin} ${32 + 2 * margin} ${32 + 2 * margin}`;
  const svg = readFileSync("web/icon.svg", "utf8").replace(/viewBox=".*?"/, `viewBox="${box}"`);
  const background = margin ? MASS : undefined;
  return render(svg, { background, fitTo: { mode: "width", value: width } }).asPng();
}

/** Writes the files, and returns the tags for a page's head. web/page/offline.ts links the manifest. */
export function makeInstallable(out: string, publish: Publish): string {
  const { title, tagline } = JSON.parse(readFileSync("assets/text/en.json", "utf8")).text;
  const entry = (width: number, purpose: string, margin?: number) => ({
    src: publish(`icon-${purpose}-${width}.png`, icon(width, margin)).url,
    sizes: `${width}x${width}`,
    type: "image/png",
    purpose,
  });
  const manifest = {
    name: title,
    short_name: title,
    description: tagline,
    start_url: ".",
    display: "standalone",
    background_color: MASS,
    theme_color: MASS,
    categories: ["games"],
    icons: [entry(192, "any"), entry(512, "any"), entry(512, "maskable", 5)],
  };
  writeFileSync(join(out, "manifest.webmanifest"), JSON.stringify(manifest));
  writeFileSync(join(out, PREVIEW), readFileSync("docs/preview.jpg"));
  const site = process.env.SITE_URL?.replace(/\/*$/, "/") ?? ""; // most previews need it whole
  return `<link rel="apple-touch-icon" href="${publish("icon-apple.png", icon(180, 3)).url}">
    <meta property="og:type" content="website">
    <meta property="og:title" content="${title}">
    <meta property="og:description" content="${tagline}">
    <meta property="og:image" content="${site}${PREVIEW}">
    <meta name="twitter:card" content="summary_large_image">`;
}

/** Call it last: the worker keeps whatever is in `out`. */
export function writeWorker(out: string): void {
  const files = readdirSync(out, { recursive: true, encoding: "utf8" })
    .filter((name) => ![PREVIEW, "sw.js"].includes(name) && statSync(join(out, name)).isFile())
    .sort()
    .map((name) => {
      const digest = createHash("sha256")
        .update(readFileSync(join(out, name)))
        .digest();
      const hash = digest.toString("hex").slice(0, 10);
      return {
        url: name.replaceAll(sep, "/"),
        revision: name.includes(hash) ? null : hash, // null lets it come from the browser's cache
        integrity: `sha256-${digest.toString("base64")}`,
      };
    });
  buildSync({
    entryPoints: ["web/worker/sw.ts"],
    outfile: join(out, "sw.js"),
    bundle: true,
    minify: true,
    target: TARGET,
    define: { FILES: JSON.stringify(files), "process.env.NODE_ENV": '"production"' },
  });
}
