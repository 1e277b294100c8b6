import { en } from './en.js';
import { createTranslator, type Translator } from './translator.js';

export const ENGLISH: Translator = createTranslator(en);
export const TRANSLATORS: readonly Translator[] = [ENGLISH];

/** Takes a language's code or a Discord locale. Any other gets English. */
export function translatorFor(name: string): Translator {
  return TRANSLATORS.find(({ language }) => language.code === name || language.locales.includes(name)) ?? ENGLISH;
}
