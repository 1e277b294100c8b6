import { en } from './en.js';
import type { Language } from './translator.js';

export const fr: Language = {
  code: 'fr',
  locales: ['fr'],
  words: {
    moves: {},
    cells: {},
    durations: {},
    clock: [
      ['overmorrow', 'apres[ -]demain'],
      ['today', "aujourd['’]?hui"],
      ['tomorrow', 'demain'],
      ['tonight', 'ce soir'],
      ['morning', '(?:du )?matin'],
      ['afternoon', "(?:de l['’])?apres[ -]midi"],
      ['night', '(?:du )?soir'],
      ['noon', 'midi'],
      ['midnight', 'minuit'],
      ['next', 'prochain'],
      ['at', 'a'],
      ['', 'le|ce|(?<=\\b1)er'],
    ],
  },
  sentences: en.sentences,
};
