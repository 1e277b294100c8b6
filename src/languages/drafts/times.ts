import type { Draft } from './draft.js';

export const timesSentences = {
  'refusal.time-ambiguous-hour': {
    en: '`{option}`: That hour could be before or after noon. Type it like `15:15` for the afternoon, or like `03:15` for the early morning.',
    es: '`{option}`: Esa hora podría ser de la tarde o de la madrugada. Escríbela como `15:15` para la tarde, o como `03:15` para la madrugada.',
    pt: '`{option}`: Essa hora pode ser da tarde ou da madrugada. Escreva como `15:15` para a tarde, ou como `03:15` para a madrugada.',
    fr: '`{option}` : Cette heure peut être avant ou après midi. Écris par exemple `15:15` pour l’après-midi, ou `03:15` pour le matin.',
    de: '`{option}`: Diese Uhrzeit kann vor oder nach Mittag liegen. Schreib etwa `15:15` für den Nachmittag oder `03:15` für den frühen Morgen.',
    zh: '`{option}`：这个时间可能是凌晨，也可能是下午。下午请写成 `15:15` 这样，凌晨请写成 `03:15` 这样。',
  },
} as const satisfies Draft;
