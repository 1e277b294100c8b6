import type { APIEmbedField } from 'discord.js';
import type { DailyResult } from '../../daily/daily.js';
import type { Translator } from '../../languages/translator.js';
import { deadlineOf, type IdKind, isDaily, scoreOf } from '../../play/competition.js';
import type { Session } from '../../play/session.js';
import { GAME_VIEWS } from '../../play/views/list.js';
import type { IdQuestion } from '../../rounds/admission.js';
import { mayCorrectId, type Round, type RoundSummary } from '../../rounds/referee.js';
import { DAY } from '../../time.js';
import { customId } from '../custom-id.js';
import { type Button, button, type Message, type Modal, modal, type Row, row, selectRow } from '../message.js';
import { roundName, teamLabel } from '../scoreboard/card.js';
import { bold, dotted, fromNow, lines, plain, subtext } from '../text.js';

const SHARE_SQUARES = 5;

export function roundHeading(t: Translator, { competition, entry, summary }: Round, session: Session): string {
  const { id, name, rounds } = competition;
  return dotted(
    bold(t('round.of', { round: session.round ?? 0, rounds })),
    { contest: plain(name), race: t('race.name'), daily: isDaily(id) && t('daily.name', { date: name }) }[
      competition.kind
    ],
    !isDaily(id) && !summary && t('round.ends', { when: fromNow(deadlineOf(competition, entry)) }),
  );
}

export function identityLine(t: Translator, { entry: { alias, team, studentId } }: Round): string {
  const identity = dotted(
    alias && t('round.alias', { alias }),
    team > 0 && teamLabel(t, team),
    studentId && t('round.your-id', { id: plain(studentId) }),
  );
  return identity && subtext(identity);
}

export function correctIdButton(t: Translator, round: Round): Button | false {
  const { id, askId } = round.competition;
  return askId !== null && mayCorrectId(round) && button(t('button.correct-id'), customId('ask-id', id, askId));
}

/** What a finished daily leads with. */
export function dailyHeadline(t: Translator, { competition, entry }: Round, { streak, rank }: DailyResult): string {
  return lines(
    bold(
      dotted(
        t('round.score', { score: t.number(scoreOf(competition, entry)) }),
        `🔥 ${t('streak', { count: streak })}`,
      ),
    ),
    rank && t(competition.status === 'open' ? 'daily.rank-today' : 'daily.rank-that-day', rank),
  );
}

export function summaryFields(t: Translator, { competition, entry, summary }: Round, shown: Session): APIEmbedField[] {
  if (!summary) return [];
  const { kind, status, opensAt, rounds } = competition;
  const value = lines(
    // An open board says so itself.
    shown.ending && entry.roundsDone < rounds && bold(t('round.time-ran-out')),
    ...summary.map(({ round, game, points }) =>
      t('labelled', { label: roundName(t, round, game), value: points ?? 0 }),
    ),
    kind === 'daily' && (status === 'open' ? t('daily.next', { when: fromNow(opensAt + DAY) }) : t('daily.new-one')),
  );
  return [
    {
      name: kind === 'daily' ? t('results.rounds') : t('round.score', { score: t.number(scoreOf(competition, entry)) }),
      value,
    },
  ];
}

export function afterRoundControls(
  t: Translator,
  { competition, entry, summary }: Round,
  shown: Session,
  review: Button | false,
): Row[] {
  const { id, rounds } = competition;
  const rank = !isDaily(id) && button(t('button.rank'), customId('rank', id));
  if (!summary) return row(button(t('button.next-round'), customId('next', id), 'Primary'), review, rank);
  const share =
    isDaily(id) && entry.roundsDone === rounds && button(t('button.share'), customId('share', id), 'Primary');
  const earlier = summary
    .filter((round) => round.id !== shown.id)
    .map((it) => ({ label: roundName(t, it.round, it.game), value: it.id }));
  return [...row(share, review, rank), ...selectRow(customId('review-round'), t('round.review-earlier'), earlier)];
}

function shareLine(t: Translator, { game, points, ending, moveCount, par }: RoundSummary): string {
  // Rounded down, so that only par fills the row.
  const filled = Math.floor(((points ?? 0) * SHARE_SQUARES) / 100);
  const squares = '🟩'.repeat(filled) + '⬜'.repeat(SHARE_SQUARES - filled);
  return `${GAME_VIEWS[game].emoji} ${squares} ${ending === 'won' ? t('share.solved', { count: moveCount, par: par ?? 0 }) : t('not-solved')}`;
}

export function shareView(
  t: Translator,
  { competition, entry, summary = [] }: Round,
  { streak }: DailyResult,
  name: string,
): Message {
  return {
    content: lines(
      dotted(bold(t('share.title', { date: competition.name })), plain(name)),
      ...summary.map((round) => shareLine(t, round)),
      dotted(t('score', { score: t.number(scoreOf(competition, entry)) }), `🔥 ${t('streak', { count: streak })}`),
    ),
    rows: row(button(t('button.play'), customId('daily'), 'Success')),
  };
}

export function studentIdModal(t: Translator, contestId: string, kind: IdKind): Modal {
  return modal(customId('typed-id', contestId), {
    title: t('id.title'),
    label: t(`id.label-${kind}`),
    description: t('id.who-sees'),
    placeholder: kind === 'email' ? 'name@school.example' : 'jdoe42',
  });
}

export function badIdView(t: Translator, { asks, contestId }: IdQuestion): Message {
  return {
    content: t(`refusal.bad-${asks}`),
    rows: row(button(t('button.try-again'), customId('ask-id', contestId, asks), 'Primary')),
  };
}
