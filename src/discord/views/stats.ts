import { counted, GAME_NAMES, LEVELS } from '../../games/index.js';
import type { GameRecord, Stats } from '../../records/leaderboard.js';
import { COLOUR, type Message } from './message.js';
import { bold, dotted, GAME_EMOJI, GAME_TITLES, LEVEL_TITLES, lines } from './text.js';

function recordLine({ game, level, played, won, atPar, best }: GameRecord): string {
  const hasWinner = game !== 'map' || level !== 'classic';
  const figures = dotted(
    `${played} played`,
    hasWinner && `${won} won`,
    hasWinner && `${atPar} at par`,
    best !== null && `best ${counted(best, 'move')}`,
  );
  return `${bold(LEVEL_TITLES[level])}: ${figures}`;
}

export function statsView({ records, streaks, contests }: Stats): Message {
  const fields = GAME_NAMES.map((game) => {
    const own = ['classic', ...LEVELS].flatMap((level) =>
      records.filter((record) => record.game === game && record.level === level),
    );
    return {
      name: `${GAME_EMOJI[game]} ${GAME_TITLES[game]}`,
      value: lines(...own.map(recordLine)) || `Nothing yet. Try \`/${game}\`.`,
    };
  });
  return {
    embed: {
      title: 'Your record',
      color: COLOUR.playing,
      description: lines(
        dotted(`🔥 Streak: ${streaks.current}`, `Best streak: ${streaks.best}`),
        `🏁 Contests entered: ${contests}`,
      ),
      fields,
      footer: { text: 'Rounds of contests and dailies count. Hinted games do not.' },
    },
  };
}
