import { en } from './en.js';
import type { Language } from './translator.js';

export const es: Language = {
  code: 'es',
  locales: ['es-ES', 'es-419'],
  words: {
    moves: {},
    cells: {},
    durations: {},
    clock: [
      ['overmorrow', 'pasado manana'],
      ['morning', '(?:de|por|en) la (?:manana|madrugada)'],
      ['afternoon', '(?:de|por|en) la tarde|del mediodia'],
      ['night', '(?:de|por|en) la noche'],
      ['today afternoon', 'esta tarde'],
      ['tonight', 'esta noche'],
      ['today', 'hoy'],
      ['tomorrow', 'manana'],
      ['noon', 'mediodia'],
      ['midnight', 'medianoche'],
      ['next', 'proximo|que viene'],
      ['march', '(?<=de )mar'],
      ['at', 'a las?|al?(?!\\.)|las?'],
      ['', 'el|del?|este|hasta'],
    ],
  },
  sentences: en.sentences,
};
