import { bold } from 'discord.js';
import type { Context } from '../discord/context.js';
import { customId } from '../discord/custom-id.js';
import { type Button, button } from '../discord/message.js';
import { dotted, fromNow, lines } from '../discord/text.js';
import type { Translator } from '../languages/translator.js';
import { scoreOf } from '../play/entry.js';
import type { Round } from '../play/round.js';
import type { BoardExtras } from '../play/round-board.js';
import { tieBreakers } from '../play/scoreboard.js';
import { DAY } from '../time.js';
import { loadDailyResult } from './daily.js';
import { dailyId, openingOf } from './days.js';
import { scoreAndStreak } from './messages.js';

/** What a daily adds to a round's board: a way to the other open day, and at the end the streak, the rank and Results. */
export async function dailyExtras(
  { runtime, actor, t }: Context,
  { competition, entry, summary }: Round,
): Promise<BoardExtras> {
  const isTodays = competition.id === dailyId(actor.at);
  const link = otherDayButton(t, isTodays, actor.at);
  if (!summary) return { link };

  const { streak, rank, hasFinishedTodays } = await loadDailyResult(runtime, entry, actor.at);
  const score = t('round.score', { score: t.number(scoreOf(competition, entry)) });
  const tomorrow = openingOf(dailyId(actor.at + DAY));
  return {
    link,
    headline: lines(
      bold(scoreAndStreak(t, score, streak)),
      rank &&
        dotted(t(isTodays ? 'daily.rank-today' : 'daily.rank-that-day', rank), tieBreakers(t, competition, entry)),
    ),
    footnote: hasFinishedTodays && t('daily.next', { when: fromNow(tomorrow) }),
    lastButton:
      rank && actor.guildId ? button(t('button.results'), customId('daily-results', competition.id, 0)) : undefined,
  };
}

function otherDayButton(t: Translator, isOnTodays: boolean, now: number): Button {
  return isOnTodays
    ? button(t('button.play-yesterday'), customId('play', dailyId(now - DAY)))
    : button(t('button.play-today'), customId('play', dailyId(now)));
}
