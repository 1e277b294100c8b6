import { en } from './en.js';
import type { Language } from './translator.js';

export const pt: Language = {
  code: 'pt',
  locales: ['pt-BR'],
  words: {
    moves: {},
    cells: {},
    durations: {},
    clock: [
      ['overmorrow', 'depois de amanha'],
      ['morning', '(?:d[ae]|pela) (?:manha|madrugada)'],
      ['afternoon', '(?:d[ae]|a) tarde'],
      ['night', '(?:d[ae]|a) noite'],
      ['today', 'hoje'],
      ['tomorrow', 'amanha'],
      ['noon', 'meio[ -]dia'],
      ['midnight', 'meia[ -]noite'],
      ['next', 'proxim[ao]|que vem'],
      ['at', 'as?(?!\\.)|ao'],
      ['', 'de|dia|n[ao]|n?est[ae]|ate|feira'],
    ],
  },
  sentences: en.sentences,
};
