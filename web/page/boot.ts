// Inlined in the page, so that it starts the downloads at once and can report on any that fails.

const STALL_MS = 20_000;

const element = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const language = ([...navigator.languages, navigator.language]
  .map((tag) => tag.toLowerCase().split("-")[0])
  .find((tag) => tag === "en" || tag === "zh") ?? "en") as Language;
const progress = element("progress") as HTMLProgressElement;
const downloads = new Map<string, Promise<Blob>>();
const suspects = new Set<string>();
const resumptions: (() => void)[] = [];
let mustReload = false;

// Whether this page is of an earlier build, whose files the site no longer has.
async function isOutdated(): Promise<boolean> {
  const response = await fetch(location.pathname, { cache: "reload" }).catch(() => undefined);
  const latest = response?.ok && (await response.text().catch(() => ""));
  return Boolean(latest && [...suspects].some((suspect) => !latest.includes(`"${suspect}"`)));
}

// Once only, so that a site caught between two builds cannot make it go round.
async function recoverIfOutdated(): Promise<void> {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const hasPlayed = performance.getEntriesByName("playable").length > 0;
  if (!hasPlayed && arrival?.type !== "reload" && (await isOutdated())) location.reload();
}

function showFailure(shown: boolean): void {
  element("loading").hidden = element("failure").hidden = !shown;
  element("screens").inert = shown;
}

function fail(cause: unknown, resume?: () => void): void {
  if (resume) resumptions.push(resume);
  else mustReload = true;
  if (!element("failure").hidden) return;
  const text = SITE.text[document.documentElement.lang.startsWith("zh") ? "zh" : "en"];
  const detail = cause instanceof Error ? cause.message : String(cause);
  element("failure-text").textContent = `${text[resume ? "boot.later" : "boot.failed"]}\n${detail}`;
  element("retry").textContent = text["boot.retry"] ?? "";
  showFailure(true);
  progress.hidden = true;
  element("retry").focus();
  void recoverIfOutdated();
}

async function download({ url: address, size }: SiteFile): Promise<Blob> {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(new Error("timed out")), STALL_MS);
  let watchdog = watch();
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      clearTimeout(watchdog);
      watchdog = watch();
      progress.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(address, { signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const blob = await new Response(response.body.pipeThrough(counter)).blob();
    if (blob.size !== size) throw new Error(`${blob.size} / ${size} B`);
    return blob;
  } finally {
    clearTimeout(watchdog);
  }
}

function file(name: string): Promise<Blob> {
  const wanted = SITE.files[name];
  if (!wanted) return Promise.reject(new Error(`the site has no ${name}`));
  const blob =
    downloads.get(name) ??
    download(wanted).catch((error: Error) => {
      downloads.delete(name);
      suspects.add(wanted.url);
      throw new Error(`${wanted.url}: ${error.message}`);
    });
  downloads.set(name, blob);
  return blob;
}

// One at a time, in the order of play. Whatever fails is tried again when it is needed.
async function fetchAhead(): Promise<void> {
  for (const name of SITE.later) await file(name).catch(() => {});
}

const url = (name: string): string | undefined => SITE.files[name]?.url;

// If the offline copy has lost a file that the site no longer has, only a fresh start helps.
async function dropOfflineCopy(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  if (registration?.scope === new URL(".", location.href).href) await registration.unregister();
}

async function retry(): Promise<void> {
  // Or a damaged file would come from the cache again.
  const answers = await Promise.all(
    [...suspects].map((suspect) =>
      fetch(suspect, { cache: "reload", signal: AbortSignal.timeout(STALL_MS) }).catch(() => {}),
    ),
  );
  if (answers.some((answer) => answer?.status === 404)) await dropOfflineCopy().catch(() => {});
  if (mustReload || (await isOutdated())) return location.reload();
  suspects.clear();
  showFailure(false);
  element("screens").querySelector("button")?.focus();
  for (const resume of resumptions.splice(0)) resume();
}

function onError(event: Event): void {
  if (event.target instanceof HTMLScriptElement) {
    const source = event.target.getAttribute("src") ?? "";
    suspects.add(source);
    fail(source);
  } else if (event instanceof ErrorEvent && event.filename.startsWith(location.origin)) {
    fail(event.message);
  }
}

function finish(): void {
  element("loading").hidden = element("failure").hidden;
}

document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
addEventListener("error", onError, true);
element("retry").addEventListener("click", retry);
progress.max = SITE.first.reduce((sum, name) => sum + (SITE.files[name]?.size ?? 0), 0);
for (const name of SITE.first) file(name).catch((cause) => fail(cause));
window.boot = { language, firstZone: SITE.firstZone, file, url, fetchAhead, fail, finish };
