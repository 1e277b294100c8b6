import { findLanguage, TRANSLATORS } from '../languages/list.js';
import type { Translator } from '../languages/translator.js';
import { SetupError } from '../setup-error.js';
import type { Config } from './settings.js';

/** Apart from the other settings, so that a terminal game need not load the catalogues. */
export function fixedLanguageOf({ language }: Config): Translator | undefined {
  if (language === undefined) return undefined;
  const found = findLanguage(language);
  if (found) return found;
  const codes = TRANSLATORS.map((t) => t.language.code).join(', ');
  throw new SetupError(`BOT_LANGUAGE must be one of ${codes}, or empty for each player’s own.`);
}
