// What tools/build-site.ts and the other scripts on the page provide.

type Language = "en" | "zh";

interface SiteFile {
  url: string;
  size: number;
}

interface Site {
  files: Record<string, SiteFile>;
  first: string[]; // what the game needs before it is playable
  text: Record<Language, Record<string, string>>;
}

interface Boot {
  language: Language; // the browser's
  file(name: string): Promise<Blob>;
  fail(cause: unknown): void;
  finish(): void;
}

interface Window {
  boot: Boot;
  overprint: { state(): unknown; replay(): unknown };
}

declare const SITE: Site;
