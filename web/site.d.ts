// What tools/build-site.ts and the other scripts on the page provide.

type Language = "en" | "zh";

interface SiteFile {
  url: string;
  size: number;
}

interface Site {
  files: Record<string, SiteFile>;
  first: string[]; // what the game needs before it is playable
  firstZone: string;
  later: string[]; // what it fetches during play, before it is needed
  text: Record<Language, Record<string, string>>;
}

interface Boot {
  language: Language; // the browser's
  firstZone: string; // the title screen's
  file(name: string): Promise<Blob>;
  url(name: string): string | undefined;
  fetchAhead(): Promise<void>;
  fail(cause: unknown, resume?: () => void): void; // without `resume`, trying again reloads
  finish(): void;
}

interface Window {
  boot: Boot;
  overprint: { state(): unknown; replay(): unknown };
}

declare const SITE: Site;
