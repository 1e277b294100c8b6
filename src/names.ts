// Names that people choose: their own, and those of contests and assignments.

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

/** What all spellings of a name have in common. */
export function nameKey(name: string): string {
  return cleanName(name).normalize('NFKC').toLowerCase();
}

/** `Week 3`, then `Week 3 #2`. Canvas would read `(2)` as an assignment's id. */
export function numbered(name: string, number: number): string {
  return number === 1 ? name : `${name} #${number}`;
}

/** A contest may have the name of one of a file's own columns, such as `ID`. */
export function titleBeside(taken: readonly string[], name: string): string {
  return numbered(name, taken.some((title) => nameKey(title) === nameKey(name)) ? 2 : 1);
}
