import { de } from './de.js';
import { en } from './en.js';
import { es } from './es.js';
import { fr } from './fr.js';
import { pt } from './pt.js';
import { createTranslator, type Translator } from './translator.js';
import { zh } from './zh.js';

export const ENGLISH: Translator = createTranslator(en);
export const TRANSLATORS: readonly Translator[] = [ENGLISH, ...[es, pt, fr, de, zh].map(createTranslator)];

/** By its code, one of its Discord locales or its name, in any letter case. */
export function findLanguage(typed: string): Translator | undefined {
  const wanted = typed.toLowerCase().replace('_', '-');
  const nameIn = (code: string, language: string): string | undefined =>
    new Intl.DisplayNames(language, { type: 'language' }).of(code);
  return TRANSLATORS.find(({ language: { code, locales } }) =>
    [code, ...locales, nameIn(code, 'en'), nameIn(code, code)].some((name) => name?.toLowerCase() === wanted),
  );
}

/** Takes a language's code or a Discord locale. Any other gets English. */
export function translatorFor(name: string): Translator {
  return TRANSLATORS.find(({ language }) => language.code === name || language.locales.includes(name)) ?? ENGLISH;
}
