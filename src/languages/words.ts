import { tidy } from '../games/input.js';

/** English words, each with what a player may type for it. Capitals and accents do not matter. */
export type Words = Readonly<Record<string, readonly string[]>>;

/** For clock times, where a word depends on its neighbours: the English, and a pattern without accents. Earlier rows win. */
export type Patterns = readonly (readonly [english: string, pattern: string])[];

interface Dictionary {
  readonly pattern: RegExp;
  readonly english: ReadonlyMap<string, string>;
}

const dictionaries = new WeakMap<Words, Dictionary>();

export function withoutAccents(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC');
}

function compile(words: Words): Dictionary {
  const english = new Map(
    Object.entries(words).flatMap(([meaning, typed]) =>
      typed.map((word) => [withoutAccents(tidy(word)), meaning] as const),
    ),
  );
  // The longest first. A word in Latin letters must stand alone, while Chinese is written without spaces.
  const choices = [...english.keys()]
    .sort((a, b) => b.length - a.length)
    .map((word) => (/[a-z]/.test(word) ? `(?<![a-z])${word.replaceAll('.', '\\.')}(?![a-z])` : word));
  const dictionary = { pattern: new RegExp(choices.join('|'), 'g'), english };
  dictionaries.set(words, dictionary);
  return dictionary;
}

/** Puts English in place of the words that it knows, so that one reader serves every language. They win over English. */
export function inEnglish(text: string, words: Words): string {
  const { pattern, english } = dictionaries.get(words) ?? compile(words);
  return english.size === 0 ? text : withoutAccents(tidy(text)).replace(pattern, (word) => ` ${english.get(word)} `);
}
