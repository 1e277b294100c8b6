import type { Vocabulary } from '../words.js';

export const words: Vocabulary = {
  moves: {},
  cells: {},
  durations: {},
  clock: {
    tue: ['tues'],
    thu: ['thur', 'thurs'],
    sep: ['sept'],
    // Listed so that they are set apart from the number in `2pm`.
    am: ['am'],
    pm: ['pm'],
    oclock: ["o'clock", 'o’clock'],
    '': ['on', 'the', 'of', 'this'],
  },
};
