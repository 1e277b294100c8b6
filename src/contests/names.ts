import { asciiDigits } from '../games/input.js';
import { TRANSLATORS } from '../languages/list.js';
import { nameKey } from '../names.js';

/** Stands for the whole term where a contest is named, so no contest may take it. */
export const WHOLE_TERM = 'all';
export const MAX_NAME_LENGTH = 60;

/** Discord's client sometimes sends a suggestion's label in place of its value. */
export function isWholeTerm(typed: string): boolean {
  return [WHOLE_TERM, ...TRANSLATORS.map((t) => t('contest.whole-term'))].some(
    (label) => nameKey(label) === nameKey(typed),
  );
}

/** The name of a later week: `Week 08` becomes `Week 09`. A name with no number gets one, starting at 1. */
export function countUp(name: string, weeks: number): string {
  const [, stem = `${name} `, digits = '1'] = /^(.*?)(\d+)$/.exec(asciiDigits(name)) ?? [];
  return stem + String(BigInt(digits) + BigInt(weeks)).padStart(digits.length, '0');
}
