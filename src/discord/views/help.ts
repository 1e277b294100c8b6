import { COLOUR, type Message } from './message.js';
import { lines, paragraphs } from './text.js';

export const HELP: Message = {
  embed: {
    title: 'Wayfinder',
    color: COLOUR.playing,
    description: paragraphs(
      '🚌 `/commute` Stop exactly on campus, 14 miles away, in 4 turns by bus (2), subway (5) or jetpack (10).',
      '🧭 `/hunt` Stop on a hidden treasure. Each move tells you its distance. North adds to y.',
      '🗺️ `/map` Place X on a map and shift it about. North subtracts from the row.',
    ),
    fields: [
      {
        name: 'Levels and points',
        value:
          'Add `level` for a fresh puzzle. Win within its par of moves for 100 points. Add `private` to hide the board. The bare command resumes your game.',
      },
      {
        name: 'More',
        value: lines(
          '`/daily` Three rounds a day, and a streak',
          '`/play` Enter this channel’s contest',
          '`/stats` Your own record',
          '`/leaderboard` How the class is doing',
          '`/privacy` Get or delete your data',
          '`/contest` For teachers',
        ),
      },
    ],
  },
};
