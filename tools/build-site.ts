// Assembles dist/ from the linked game, the packed art and web/. Every file but the two pages has its
// content's hash in its name, so a cache can never mix two builds.
// usage: build-site BUILD_FOLDER OUT_FOLDER

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { type BuildOptions, buildSync, type OutputFile, transformSync } from "esbuild";
import { makeInstallable, writeWorker } from "./installable";
import { oldBrowserNotice, TARGET } from "./oldest";

const [build = "", out = ""] = process.argv.slice(2);
const read = (...path: string[]): string => readFileSync(join(...path), "utf8");

const NOTICES: Record<string, string> = {
  Overprint: "LICENSE",
  SDL2: ".toolchain/sdl2-licence.txt",
  "Emscripten's runtime": ".toolchain/emscripten-root/LICENSE",
  "musl libc": ".toolchain/emscripten-root/system/lib/libc/musl/COPYRIGHT",
  cJSON: ".toolchain/cjson/LICENSE",
  Preact: "node_modules/preact/LICENSE",
  idb: "node_modules/idb/LICENSE",
  Workbox: "node_modules/workbox-core/LICENSE",
  fflate: "node_modules/fflate/LICENSE",
  JSON5: "node_modules/json5/LICENSE.md",
  "read-excel-file": "node_modules/read-excel-file/LICENSE",
  "write-excel-file": "node_modules/write-excel-file/LICENSE",
  Jost: "node_modules/@fontsource/jost/LICENSE",
};

function publish(name: string, content: Uint8Array): SiteFile {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 10);
  const url = `${parse(name).name}-${hash}${parse(name).ext}`;
  writeFileSync(join(out, url), content);
  return { url, size: content.length };
}

// The integrity check turns a cut-off script into an error that the loader can report.
function scriptTag(name: string, content: Uint8Array): string {
  const digest = createHash("sha256").update(content).digest("base64");
  return `<script defer src="${publish(name, content).url}" integrity="sha256-${digest}"></script>`;
}

function bundle(entry: string, options: BuildOptions = {}): OutputFile {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    charset: "utf8",
    target: TARGET,
    outdir: out,
    ...options,
    write: false,
  });
  const main = outputFiles.pop() as OutputFile;
  for (const asset of outputFiles) writeFileSync(join(out, basename(asset.path)), asset.contents);
  return main;
}

// Emscripten leaves the names in its script as they are.
const engineScript = (folder: string, name: string): string =>
  transformSync(read(build, folder, name), { minify: true, target: TARGET }).code;

const textOf = (language: Language): Record<string, string> =>
  JSON.parse(read("assets/text", `${language}.json`)).text;

function bootText(language: Language): Record<string, string> {
  return Object.fromEntries(
    Object.entries(textOf(language)).filter(([key]) => key.startsWith("boot.")),
  );
}

rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });

const pictures = readdirSync("assets/pictures");
const zones: { id: string }[] = JSON.parse(read("assets/world.json")).zones;
const firstZone: string = JSON.parse(read("assets/title.json")).zone;
const downloads = [
  ...pictures.map((name) => join("assets/pictures", name)),
  "assets/audio/effects.webm",
  ...readdirSync("assets/audio/music").map((name) => join("assets/audio/music", name)),
  ...["game.wasm", "game.data"].map((name) => join(build, "game", name)),
  ...readdirSync(join(build, "art")).map((name) => join(build, "art", name)),
];
const site: Site = {
  files: Object.fromEntries(
    downloads.map((path) => [basename(path), publish(basename(path), readFileSync(path))]),
  ),
  first: ["game.wasm", "game.data", "play.svg", `${firstZone}.svg`],
  firstZone,
  later: [...zones.map((zone) => `${zone.id}.svg`), ...pictures],
  text: { en: bootText("en"), zh: bootText("zh") },
};

const icon = `data:image/svg+xml,${encodeURIComponent(read("web/icon.svg"))}`;
const app = makeInstallable(out, publish);
const tooOld = oldBrowserNotice({ en: textOf("en"), "zh-Hans": textOf("zh") });

function pageOf(folder: string, script: string, styles: string, files: Site["files"] = {}): string {
  const css = bundle(styles, { loader: { ".woff2": "file", ".svg": "dataurl" } });
  const own = { ...site, files: { ...site.files, ...files } };
  const boot = bundle("web/page/boot.ts", { define: { SITE: JSON.stringify(own) } });
  return read(build, folder, "game.html")
    .replace(
      "<!-- site:head -->",
      () => `<link rel="icon" href="${icon}"><style>${css.text}</style>`,
    )
    .replace("<!-- site:app -->", () => app)
    .replace("<!-- site:boot -->", () => `${tooOld}<script>${boot.text}</script>`)
    .replace(/<script async[^>]*><\/script>/, () =>
      scriptTag(`${folder}.js`, Buffer.from(engineScript(folder, "game.js"))),
    )
    .replace("<!-- site:page -->", () =>
      scriptTag(folder === "game" ? "page.js" : `${folder}-page.js`, bundle(script).contents),
    );
}

const ofWorkshop = (name: string): Buffer => readFileSync(join(build, "workshop", name));

// The workshop's tools, among which is the solver. The game's page fetches them only for a hint.
const worker = `${engineScript("workshop", "tools.js")};${bundle("web/tools/worker.ts").text}`;
site.files["tools.wasm"] = publish("workshop-tools.wasm", ofWorkshop("tools.wasm"));
site.files["tools.js"] = publish("workshop-tools.js", Buffer.from(worker));

// The game's page with another engine in it. Its assets are the same file.
function workshopPage(): string {
  return pageOf("workshop", "web/workshop/main.tsx", "web/workshop/index.css", {
    "game.wasm": publish("workshop.wasm", ofWorkshop("game.wasm")),
    "game.data": publish("game.data", ofWorkshop("game.data")),
  });
}

const html = pageOf("game", "web/main.tsx", "web/styles/index.css");
writeFileSync(join(out, "workshop.html"), workshopPage());

const notices = Object.entries(NOTICES).map(([name, path]) => `== ${name} ==\n\n${read(path)}`);
writeFileSync(join(out, "NOTICES.txt"), notices.join("\n\n"));
writeFileSync(join(out, "index.html"), html);
writeWorker(out);
