// The page's side of the calls that src/app/page.h declares.

import type { Bindings, BindingsView, SaveView, View } from "../generated/engine";
import type { TagLayer } from "../screens/tags";
import type { ReviseText } from "../store/preferences";
import type { JoinSaves, SaveRecord } from "../store/save-records";
import { canvasWriter, hasGpu, readPixels } from "./canvas";
import type { Command } from "./commands";
import type { SheetOrder } from "./sheets";

export interface Page extends TagLayer {
  show(view: View): void;
  showBindings(view: BindingsView): void;
  poll(): void; // before each frame
  rumble(strength: number, milliseconds: number): void;
  openSlot(slot: number): void;
  closeSlot(): void;
  store(slot: number, save: string, why: "played" | "idle" | "copied" | "imported"): void;
  keep(key: string, change: string): void;
  clock(ticks: number, places: number): void;
  search(ticket: number, job: string): void;
  orderSheet(order: SheetOrder): void;
  playable(): void;
  sound(name: string, value: number, pan: number, nearness: number): void;
}

export interface Engine {
  bindings: Bindings;
  command: Command;
  offerSave(slot: number, save?: SaveRecord): boolean; // false if it cannot be read
  describeSave(save: SaveRecord): SaveView;
  reviseText: ReviseText;
  joinSaves: JoinSaves;
  query(name: "state" | "replay"): unknown;
  workshop(request: object): unknown; // only on its page
  awaitsSheet(ticket: number): boolean;
  fillSheet(ticket: number, pixels: ImageBitmap): Promise<void>;
}

interface Module {
  UTF8ToString(pointer: number): string;
  stringToNewUTF8(text: string): number;
  HEAPU8: Uint8Array;
  _free(pointer: number): void;
  _app_command(name: number, ...words: number[]): number;
  _app_offer_save(slot: number, isEmpty: boolean, text: number, previous: number): number;
  _app_query(name: number): number;
  _app_describe_save(text: number, previous: number): number;
  _app_revise(key: number, stored: number, change: number): number;
  _app_join_saves(stored: number, base: number, mine: number): number;
  _app_workshop(request: number): number;
  _app_awaits_sheet(ticket: number): number;
  _app_open_sheet(ticket: number, width: number, height: number): number;
  _app_close_sheet(ticket: number): void;
}

declare function createEngine(options: object): Promise<Module>;

export async function startEngine(canvas: HTMLCanvasElement, page: Page): Promise<Engine> {
  const bytes = async (name: string) => (await window.boot.file(name)).arrayBuffer();
  const [wasmBinary, data] = await Promise.all([bytes("game.wasm"), bytes("game.data")]);
  const writer = canvasWriter(canvas);
  const module = await createEngine({
    canvas,
    wasmBinary,
    preMainLoop: page.poll,
    getPreloadedPackage: () => data,
    page: {
      ...page,
      ...writer,
      hasGpu,
      show: (json: string) => page.show(JSON.parse(json)),
      showBindings: (json: string) => page.showBindings(JSON.parse(json)),
    },
  });

  // On the heap: a save or a link can be longer than the stack has room for.
  function call<Result>(work: (...pointers: number[]) => Result, ...texts: string[]): Result {
    const pointers = texts.map(module.stringToNewUTF8);
    const result = work(...pointers);
    for (const pointer of pointers) module._free(pointer);
    return result;
  }
  const ask = (work: (...pointers: number[]) => number, ...texts: string[]): string =>
    module.UTF8ToString(call(work, ...texts));
  const query = (name: string) => JSON.parse(ask(module._app_query, name));
  const textsOf = (save?: SaveRecord): string[] => [`${save?.text}`, `${save?.previous}`];

  const awaitsSheet = (ticket: number): boolean => Boolean(module._app_awaits_sheet(ticket));

  async function fillSheet(ticket: number, pixels: ImageBitmap): Promise<void> {
    if (!awaitsSheet(ticket)) return;
    const place = module._app_open_sheet(ticket, pixels.width, pixels.height);
    function take(strip: Uint8ClampedArray, offset: number): boolean {
      if (!awaitsSheet(ticket)) return false; // and its place has been freed
      module.HEAPU8.set(strip, place + offset);
      return true;
    }
    const gl = canvas.getContext("webgl");
    if (gl) gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    else if (place) await readPixels(pixels, take);
    else throw new RangeError("out of memory");
    if (awaitsSheet(ticket)) module._app_close_sheet(ticket);
  }

  return {
    bindings: query("keys"),
    command(name, ...words) {
      const [first = "", second = "", third = ""] = words.map(String);
      if (!call(module._app_command, name, first, second, third))
        throw new Error(`unknown command: ${name}`);
    },
    offerSave: (slot, save) =>
      Boolean(call(module._app_offer_save.bind(module, slot, !save), ...textsOf(save))),
    describeSave: (save) => JSON.parse(ask(module._app_describe_save, ...textsOf(save))),
    reviseText: (...texts) => ask(module._app_revise, ...texts),
    joinSaves: (...texts) => ask(module._app_join_saves, ...texts),
    query,
    workshop: (request) => JSON.parse(ask(module._app_workshop, JSON.stringify(request))),
    awaitsSheet,
    fillSheet,
  };
}
