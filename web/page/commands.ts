// What the page can ask of C. src/app/command_list.h declares each command.

import type { Commands } from "../generated/engine";

export type Command = <Name extends keyof Commands>(name: Name, ...words: Commands[Name]) => void;

/** One that takes no argument, as a button's does. */
export type PlainCommand = {
  [Name in keyof Commands]: Commands[Name] extends [] ? Name : never;
}[keyof Commands];
