import { bold } from 'discord.js';
import type { SessionRow } from '../database/tables.js';
import type { Context } from '../discord/context.js';
import { customId } from '../discord/custom-id.js';
import { button, type Message, row } from '../discord/message.js';
import { dotted, fromNow, lines, plain, spaced } from '../discord/text.js';
import type { Translator } from '../languages/translator.js';
import { dailyId, dailyOf } from '../play/competition.js';
import { scoreOf } from '../play/entry.js';
import type { Round } from '../play/round.js';
import type { RoundEnding } from '../play/round-board.js';
import { tieBreakers, underPar } from '../play/scoreboard.js';
import { GAME_VIEWS } from '../play/views/list.js';
import { DAY } from '../time.js';
import { loadDailyResult } from './daily.js';

const SHARE_SQUARES = 5;

function scoreAndStreak(t: Translator, score: string, streak: number): string {
  return dotted(score, `🔥 ${t('streak', { count: streak })}`);
}

/** What a daily adds to its last board: the streak, the rank, and what there is to play next. */
export async function dailyEnding({ runtime, actor, t }: Context, { competition, entry }: Round): Promise<RoundEnding> {
  const { streak, rank, otherId } = await loadDailyResult(runtime, entry, actor.at);
  const isTodays = competition.id === dailyId(actor.at);
  const tomorrow = dailyOf(dailyId(actor.at + DAY), actor.at);
  return {
    headline: lines(
      bold(scoreAndStreak(t, t('round.score', { score: t.number(scoreOf(competition, entry)) }), streak)),
      rank &&
        dotted(t(isTodays ? 'daily.rank-today' : 'daily.rank-that-day', rank), tieBreakers(t, competition, entry)),
    ),
    // After an older daily, the next one is open already, unless the player has finished that too.
    footnote: (isTodays || !otherId) && t('daily.next', { when: fromNow(tomorrow.opensAt) }),
    button: otherId
      ? button(t(isTodays ? 'button.play-yesterday' : 'button.play-today'), customId('play', otherId))
      : undefined,
  };
}

function shareLine(t: Translator, round: SessionRow): string {
  const { game, points, ending, moveCount, par } = round;
  // Rounded down, so that only par fills the row.
  const filled = Math.floor(((points ?? 0) * SHARE_SQUARES) / 100);
  const squares = '🟩'.repeat(filled) + '⬜'.repeat(SHARE_SQUARES - filled);
  const result = ending === 'won' ? t('share.solved', { count: moveCount, par: par ?? 0 }) : t('not-solved');
  return dotted(spaced(GAME_VIEWS[game].emoji, squares, result), underPar(t, round));
}

export function shareView(
  t: Translator,
  { competition, entry, summary = [] }: Round,
  streak: number,
  name: string,
): Message {
  return {
    content: lines(
      dotted(bold(t('share.title', { date: competition.name })), plain(name)),
      ...summary.map((round) => shareLine(t, round)),
      scoreAndStreak(t, t('score', { score: t.number(scoreOf(competition, entry)) }), streak),
    ),
    rows: row(button(t('button.play'), customId('play', competition.id), 'Success')),
  };
}
