import { IntlMessageFormat } from 'intl-messageformat';
import type { en } from './en.js';
import type { Vocabulary } from './words.js';

type English = typeof en.sentences;
export type Key = keyof English;

export interface Language {
  /** As `Intl` knows it, and as it is stored with a contest. */
  readonly code: string;
  /** Discord's names for it. */
  readonly locales: readonly string[];
  readonly sentences: Readonly<Record<Key, string>>;
  readonly words: Vocabulary;
}

type Word<Text> = Text extends '' | `${string}${' ' | '#' | ',' | '{' | '}'}${string}` ? never : Text;
type Upto<Text, Mark extends string> = Text extends `${infer Name}${Mark}${string}` ? Word<Name> : never;
/** The names in `{name}` and `{name, plural, …}`. */
type Placeholder<Text> = Text extends `${string}{${infer Rest}`
  ? Upto<Rest, '}'> | Upto<Rest, ','> | Placeholder<Rest>
  : never;

/** The compiler checks that a sentence is given just the values that its English asks for. */
export type ValuesOf<Name extends Key, Value = string | number> = [Placeholder<English[Name]>] extends [never]
  ? [values?: undefined]
  : [values: Readonly<Record<Placeholder<English[Name]>, Value>>];

export interface Translator {
  <Name extends Key>(key: Name, ...values: ValuesOf<Name>): string;
  readonly language: Language;
  /** For a key that arrives as data. Gives nothing if there is no such sentence. */
  find(key: string, values?: Readonly<Record<string, string | number>>): string | undefined;
  /** `a, b and c`. */
  list(items: readonly string[]): string;
  /** With at most one decimal. */
  number(value: number): string;
}

export function createTranslator(language: Language): Translator {
  const sentences = new Map(Object.entries(language.sentences));
  // Each sentence is parsed once, when it is first needed.
  const parsed = new Map<string, IntlMessageFormat>();
  let numbers: Intl.NumberFormat | undefined;

  function find(key: string, values?: Readonly<Record<string, string | number>>): string | undefined {
    const sentence = sentences.get(key);
    if (!sentence?.includes('{')) return sentence;
    const format = parsed.get(key) ?? new IntlMessageFormat(sentence, language.code, undefined, { ignoreTag: true });
    parsed.set(key, format);
    return String(format.format(values));
  }

  return Object.assign((key: Key, values?: Readonly<Record<string, string | number>>) => find(key, values) ?? key, {
    language,
    find,
    list: (items: readonly string[]) => new Intl.ListFormat(language.code).format(items),
    number(value: number): string {
      numbers ??= new Intl.NumberFormat(language.code, { maximumFractionDigits: 1 });
      return numbers.format(value);
    },
  });
}
