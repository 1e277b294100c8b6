/** Stands for the whole term where a contest is named, so no contest may take it. */
export const WHOLE_TERM = 'all';
export const LONGEST_NAME = 60;

/** One line, without the control and direction marks that could disguise it or its neighbours. */
export function cleanName(text: string): string {
  return text
    .replace(/[\p{Bidi_Control}\p{Surrogate}\u200b\ufeff]/gu, '')
    .replace(/[\p{Control}\s]+/gu, ' ')
    .trim();
}

export function nameKey(name: string): string {
  return cleanName(name).normalize('NFKC').toLowerCase();
}

/** `Week 3`, then `Week 3 #2`. Canvas would read `(2)` as an assignment's id. */
export function numbered(name: string, number: number): string {
  return number === 1 ? name : `${name} #${number}`;
}
