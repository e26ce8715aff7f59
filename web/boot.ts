// Inlined in the page, so that it starts the downloads at once and can report on any that fails.

const element = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const language: Language = navigator.language.toLowerCase().startsWith("zh") ? "zh" : "en";
const progress = element("progress") as HTMLProgressElement;
const downloads = new Map<string, Promise<Blob>>();
const suspects = new Set<string>();

function fail(cause: unknown): void {
  if (!element("failure").hidden) return;
  const text = SITE.text[language];
  const detail = cause instanceof Error ? cause.message : String(cause);
  element("failure-text").textContent = `${text["boot.failed"]}\n${detail}`;
  element("retry").textContent = text["boot.retry"] ?? "";
  element("loading").hidden = element("failure").hidden = false;
  progress.hidden = true;
  element("retry").focus();
}

async function download({ url: address, size }: SiteFile): Promise<Blob> {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      progress.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  const blob = await new Response(response.body.pipeThrough(counter)).blob();
  if (blob.size !== size) throw new Error(`${blob.size} / ${size} B`);
  return blob;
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

// A reload alone would take a damaged file from the cache again.
async function retry(): Promise<void> {
  await Promise.allSettled([...suspects].map((suspect) => fetch(suspect, { cache: "reload" })));
  location.reload();
}

function onError(event: Event): void {
  if (event.target instanceof HTMLScriptElement) {
    suspects.add(event.target.src);
    fail(event.target.getAttribute("src"));
  } else if (event instanceof ErrorEvent && event.filename.startsWith(location.origin)) {
    fail(event.message);
  }
}

function finish(): void {
  element("loading").hidden = element("failure").hidden;
}

addEventListener("error", onError, true);
element("retry").addEventListener("click", retry);
progress.max = SITE.first.reduce((sum, name) => sum + (SITE.files[name]?.size ?? 0), 0);
for (const name of SITE.first) file(name).catch(fail);
window.boot = { language, file, url, fetchAhead, fail, finish };
