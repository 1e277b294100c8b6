import { tidy } from '../games/input.js';

/**
 * English words, each with what a player may type for it. Capitals and accents do not matter. Where the order of words
 * differs, `#` stands for a number on both sides: `'row # column #': ['#行#列']`.
 */
export type Words = Readonly<Record<string, readonly string[]>>;

/** What the players of one language type, beside English. */
export type Vocabulary = Readonly<Record<'moves' | 'cells' | 'durations' | 'clock', Words>>;

interface Dictionary {
  readonly pattern: RegExp;
  readonly english: ReadonlyMap<string, string>;
  readonly phrases: readonly (readonly [pattern: RegExp, english: string])[];
}

const dictionaries = new WeakMap<Words, Dictionary>();

function withoutAccents(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC');
}

/** The longest first. A word in Latin letters must stand alone, while Chinese is written without spaces. */
function anyOf(words: readonly string[]): string {
  return words
    .toSorted((a, b) => b.length - a.length)
    .map((word) => (/[a-z]/.test(word) ? `(?<![a-z])${word.replaceAll('.', '\\.')}(?![a-z])` : word))
    .join('|');
}

function compilePhrase(typed: string, meaning: string, numberWords: readonly string[]): [RegExp, string] {
  const number = `(${['-?\\d+(?:\\.\\d+)?', ...numberWords].join('|')})`;
  const parts = typed.match(/#|[^# ]+/g)?.map((part) => (part === '#' ? number : part.replaceAll('.', '\\.'))) ?? [];
  let count = 0;
  return [new RegExp(parts.join('[ ,:=]*')), ` ${meaning.replaceAll('#', () => `$${++count}`)} `];
}

function compile(words: Words): Dictionary {
  const entries = Object.entries(words).flatMap(([meaning, typed]) =>
    typed.map((word) => [withoutAccents(tidy(word)), meaning] as const),
  );
  const english = new Map(entries.filter(([word]) => !word.includes('#')));
  const numberWords = entries.filter(([, meaning]) => /^\d+$/.test(meaning)).map(([word]) => word);
  const dictionary = {
    // An abbreviation takes its full stop with it, as in `1 Std. 30 Min.`
    pattern: new RegExp(`(${anyOf([...english.keys()])})(?:(?<=[a-z])\\.)?`, 'g'),
    english,
    phrases: entries.filter(([word]) => word.includes('#')).map((entry) => compilePhrase(...entry, numberWords)),
  };
  dictionaries.set(words, dictionary);
  return dictionary;
}

/** Puts English in place of the words that it knows, so that one reader serves every language. They win over English. */
export function inEnglish(text: string, words: Words): string {
  const { pattern, english, phrases } = dictionaries.get(words) ?? compile(words);
  if (english.size === 0) return text;
  return phrases
    .reduce((line, phrase) => line.replace(...phrase), withoutAccents(tidy(text)))
    .replace(pattern, (_, word: string) => ` ${english.get(word)} `)
    .replace(/(?<=[a-z]) ,/g, ',');
}
