import { asciiDigits } from '../games/input.js';
import { TRANSLATORS } from '../languages/list.js';

/** Stands for the whole term where a contest is named, so no contest may take it. */
export const WHOLE_TERM = 'all';
export const MAX_NAME_LENGTH = 60;

/** One line, without the control and direction marks that could disguise it or its neighbours. */
export function cleanName(text: string): string {
  return text
    .replace(/[\p{Bidi_Control}\p{Surrogate}\u200b\ufeff]/gu, '')
    .replace(/[\p{Control}\s]+/gu, ' ')
    .trim();
}

/** Such a name would show as nothing at all. The Braille blank is no space to Unicode. */
export function isInvisible(name: string): boolean {
  return /^[\s\p{Default_Ignorable_Code_Point}\p{Mark}\u2800]*$/u.test(name);
}

export function nameKey(name: string): string {
  return cleanName(name).normalize('NFKC').toLowerCase();
}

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

/** `Week 3`, then `Week 3 #2`. Canvas would read `(2)` as an assignment's id. */
export function numbered(name: string, number: number): string {
  return number === 1 ? name : `${name} #${number}`;
}
