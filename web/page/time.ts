// Ticks as text. Every time is cut, not rounded, as a stopwatch's is, so that no two disagree.

import { TICKS_PER_SECOND } from "../generated/engine";

export const twoDigits = (number: number): string => String(number).padStart(2, "0");

export const hundredthsOf = (ticks: number): number => Math.floor((ticks * 100) / TICKS_PER_SECOND);

/** Such as "71.05". */
export const secondsOf = (hundredths: number): string => (hundredths / 100).toFixed(2);

/** Such as "1:11.05", to so many places. */
export function timeOf(ticks: number, places = 2): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const part = twoDigits(hundredthsOf(ticks) % 100).slice(0, places);
  const whole = `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
  return whole + (part && `.${part}`);
}
