// Finds the exercise's sentences in a program's output: exactly, or as a near miss.
import { distance } from 'fastest-levenshtein';
import type { Place } from './checklist.js';

/** A sentence that was found, in the exercise's own spelling. */
export interface Sentence extends Place {
  readonly text: string;
}

export interface NearMiss extends Place {
  /** Names each word that differs. It is empty if none does. */
  readonly slip: string;
}

/** A word, or one of the words that a contraction stands for. */
interface Word extends Place {
  readonly plain: string;
  readonly written: string;
}

/** Any spacing or punctuation. No two of these may meet in a pattern, or a run of spaces would take quadratic time. */
const GAP = '[^a-z\\d]*?';
/** A bracket marks a prompt's hint, as in `Enter coordinates (must be between 0 and 4)`. */
const NOT_A_HINT = '(?<!\\()(?![a-z]{1,20} ?\\()';
const LAST_NUMBER = /\d+(?=\D*$)/;

const WORD = /\p{L}+(?:['’-]\p{L}+)*(?:\(s\))?|-?\d+(?:\.\d+)?/gu;
/** Each turns one way of writing something into its plain words. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/^can(?:no)?t$/, 'can not'],
  [/^(ha.+?)nt$/, '$1 not'],
  [/^youve$/, 'you have'],
  [/^youre$/, 'you are'],
  [/^over(?=.)/, 'over '],
];
/** These may be neither added, left out nor misspelt, since that would say something else. */
const EXACT = /^(?:not|no|never|-?\d.*)$/;
/** What tells a sentence from the others and from a prompt. These may be misspelt, but not left out. */
const ESSENTIAL = new Set(['won', 'lose', 'over', 'reached', 'invalid', 'exiting']);
const MAX_EXTRA_WORDS = 2;
/** A near miss may lack one word in this many, and always one. */
const WORDS_PER_MISSING = 3;
/** From this length, a word is still known with two wrong letters. */
const LONG_WORD = 6;

/** Finds a sentence in any spacing, letter case and punctuation. Its last number may be any number. */
export function findSentence(output: string, sentence: string): Sentence[] {
  const pieces = sentence.replace(LAST_NUMBER, '#').match(/[a-z\d#](?:\(s\))?/gi) ?? [];
  const patterns = pieces.map((piece) => piece.replace('(s)', `(?:${GAP}s)?`).replace('#', '(-?\\d+(?:\\.\\d+)?)'));
  const pattern = new RegExp(NOT_A_HINT + patterns.join(GAP), 'gi');
  return Array.from(output.matchAll(pattern), ({ 0: whole, 1: value, index }) => ({
    text: sentence.replace(LAST_NUMBER, String(Number(value))),
    start: index,
    end: index + whole.length,
  }));
}

/** The first stretch within `place` that is this sentence but for a misspelt word, a word more or fewer, or a contraction. */
export function findNearMiss(output: string, place: Place, sentence: string): NearMiss | undefined {
  const wanted = wordsIn(sentence, 0);
  const words = wordsIn(output.slice(place.start, place.end), place.start);
  for (const first of words.keys()) {
    const printed = align(words.slice(first, first + wanted.length + MAX_EXTRA_WORDS), wanted);
    if (!printed) continue;
    const differences = compare(printed, wanted);
    const slip = differences && `In “${sentence.replace(LAST_NUMBER, '…')}”, yours ${differences}.`;
    return { start: printed[0]!.start, end: printed.at(-1)!.end, slip };
  }
  return undefined;
}

function wordsIn(text: string, offset: number): Word[] {
  return [...text.matchAll(WORD)].flatMap(({ 0: written, index }) => {
    const spelledOut = SPELLINGS.reduce((word, [pattern, plain]) => word.replace(pattern, plain), lettersOf(written));
    const start = offset + index;
    return spelledOut.split(' ').map((plain) => ({ plain, written, start, end: start + written.length }));
  });
}

/** Without what is free in any case: capitals, punctuation, and the plural of `mile(s)`. */
function lettersOf(written: string): string {
  const lower = written.toLowerCase();
  return /\d/.test(lower) ? String(Number(lower)) : lower.replace(/['’-]|\(s\)|(?<=^mile)s$/g, '');
}

/** The words, from the first on, that make up the wanted sentence, if they come near enough. */
function align(words: readonly Word[], wanted: readonly Word[]): Word[] | undefined {
  const matched: Word[] = [];
  const found = new Set<Word>();
  let next = 0;
  for (const word of words) {
    const match = wanted.findIndex((other, index) => index >= next && isAlike(word.plain, other.plain));
    if (match < 0 && matched.length === 0) return undefined;
    if (match < 0) continue;
    matched.push(word);
    found.add(wanted[match]!);
    next = match + 1;
  }
  const printed = words.slice(0, words.indexOf(matched.at(-1)!) + 1);
  const extra = printed.filter((word) => !matched.includes(word));
  const missing = wanted.filter((word) => !found.has(word));
  const isNear = extra.length <= MAX_EXTRA_WORDS && missing.length <= Math.max(1, wanted.length / WORDS_PER_MISSING);
  const saysTheSame =
    [...extra, ...missing].every(({ plain }) => !EXACT.test(plain)) &&
    missing.every(({ plain }) => !ESSENTIAL.has(plain));
  return isNear && saysTheSame ? printed : undefined;
}

/** People rarely get a first letter wrong, and `close` is no misspelling of `lose`. */
function isAlike(printed: string, wanted: string): boolean {
  if (printed === wanted) return true;
  if (EXACT.test(wanted) || printed[0] !== wanted[0]) return false;
  const sorted = (word: string): string => [...word].sort().join('');
  return distance(printed, wanted) <= (wanted.length < LONG_WORD ? 1 : 2) || sorted(printed) === sorted(wanted);
}

function compare(printed: readonly Word[], wanted: readonly Word[]): string {
  const onlyIn = (words: readonly Word[], others: readonly Word[]): string => {
    const unmatched = words.filter(({ written }) =>
      others.every((other) => lettersOf(other.written) !== lettersOf(written)),
    );
    return [...new Set(unmatched.map(({ written }) => `“${written}”`))].join(' and ');
  };
  const added = onlyIn(printed, wanted);
  const lacking = onlyIn(wanted, printed);
  if (added && lacking) return `has ${added} in place of ${lacking}`;
  if (added) return `adds ${added}`;
  return lacking && `lacks ${lacking}`;
}
