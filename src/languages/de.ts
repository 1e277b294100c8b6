import { en } from './en.js';
import type { Language } from './translator.js';

export const de: Language = {
  code: 'de',
  locales: ['de'],
  words: {
    moves: {},
    cells: {},
    durations: {},
    clock: [
      ['overmorrow', 'ue?bermorgen'],
      ['morning', '(?<=(?:tag|mittwoch|heute) )morgen|morgens|frue?h|vormittags?'],
      ['afternoon', 'nachmittags?'],
      ['night', 'abends?'],
      ['today', 'heute'],
      ['tomorrow', 'morgen'],
      ['noon', 'mittags?'],
      ['midnight', 'mitternacht'],
      ['next', '(?:nae?chste|kommende)[nr]'],
      ['march', 'maerz'],
      ['at', 'um'],
      ['', '(?<!\\d)am|de[mnr]|diesen|bis'],
    ],
  },
  sentences: en.sentences,
};
