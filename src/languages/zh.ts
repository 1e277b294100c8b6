import { en } from './en.js';
import type { Language } from './translator.js';

export const zh: Language = {
  code: 'zh',
  locales: ['zh-CN'],
  words: {
    moves: {},
    cells: {},
    durations: {},
    clock: [
      ['tonight', '今晚'],
      ['tomorrow night', '明晚'],
      ['tomorrow morning', '明早'],
      ['today', '今[天日]'],
      ['tomorrow', '明[天日]'],
      ['overmorrow', '后天'],
      ['morning', '上午|早上|早晨|凌晨'],
      ['afternoon', '下午|傍晚'],
      ['night', '晚上?'],
      ['noon', '中午|正午'],
      ['midnight', '午夜'],
    ],
  },
  sentences: en.sentences,
};
