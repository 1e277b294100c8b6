import { type APIEmbedField, bold, subtext } from 'discord.js';
import type { IdKind } from '../database/tables.js';
import { customId } from '../discord/custom-id.js';
import { type Button, button, type Modal, modal, type Row, row, selectRow } from '../discord/message.js';
import { dotted, fromNow, lines, plain, spaced } from '../discord/text.js';
import type { Translator } from '../languages/translator.js';
import type { Competition } from './competition.js';
import { deadlineOf, scoreOf } from './entry.js';
import { KINDS } from './kinds.js';
import { mayCorrectId, type Round } from './round.js';
import { roundName, teamLabel } from './scoreboard.js';
import type { Session } from './session.js';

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

export function studentIdModal(t: Translator, contestId: string, kind: IdKind): Modal {
  return modal(customId('typed-id', contestId), {
    title: t('id.title'),
    label: t(`id.label-${kind}`),
    description: t('id.who-sees'),
    placeholder: kind === 'email' ? 'name@school.example' : 'jdoe42',
  });
}

export function roundHeading(t: Translator, { competition, entry, summary }: Round, session: Session): string {
  const { kind, name, rounds } = competition;
  const { title, showsDeadline } = KINDS[kind];
  return dotted(
    bold(t('round.of', { round: session.round ?? 0, rounds })),
    t.find(title, { name: plain(name) }),
    showsDeadline && !summary && t('round.ends', { when: fromNow(deadlineOf(competition, entry)) }),
  );
}

export function timeIsUpSentence(t: Translator, { kind, opensAt, endsAt, lengthMs }: Competition): string {
  return t(endsAt < opensAt + lengthMs ? KINDS[kind].endedEarly : 'ending.timed-out');
}

export function tieRule(t: Translator, { competition }: Round, { round }: Session): string | undefined {
  const key = KINDS[competition.kind].tieRule;
  return key && round === 1 ? t(key) : undefined;
}

/** What a kind of competition adds to a round's board. All but `link` are for the last board. */
export interface BoardExtras {
  /** To another competition that the player can go to. */
  readonly link?: Button | undefined;
  readonly headline?: string;
  readonly footnote?: string | false;
  readonly lastButton?: Button | undefined;
}

export function goToButton(t: Translator, { id, name }: Competition): Button {
  return button(t('button.go-to', { name }).slice(0, 80), customId('play', id));
}

export function summaryFields(
  t: Translator,
  { competition, entry, summary }: Round,
  shown: Session,
  { footnote }: BoardExtras,
): APIEmbedField[] {
  if (!summary) return [];
  const value = lines(
    // An open board says so itself.
    shown.ending &&
      entry.roundsDone < competition.rounds &&
      bold(spaced(timeIsUpSentence(t, competition), t('round.unfinished-rounds'))),
    ...summary.map(({ round, game, points }) =>
      t('labelled', { label: roundName(t, round, game), value: points ?? 0 }),
    ),
    footnote,
  );
  return [{ name: t('round.score', { score: t.number(scoreOf(competition, entry)) }), value }];
}

export function afterRoundControls(
  t: Translator,
  { competition, entry, summary }: Round,
  shown: Session,
  review: Button | false,
  { lastButton }: BoardExtras,
): Row[] {
  const { id, kind, rounds } = competition;
  const { afterRound, afterLastRound: last } = KINDS[kind];
  if (!summary) {
    const rank = afterRound && button(t('button.rank'), customId(afterRound, id));
    return row(button(t('button.next-round'), customId('next', id), 'Primary'), review, rank);
  }
  const onward =
    (last !== 'share' || entry.roundsDone === rounds) && button(t(`button.${last}`), customId(last, id), 'Primary');
  const earlier = summary
    .filter((round) => round.id !== shown.id)
    .map((it) => ({ label: roundName(t, it.round, it.game), value: it.id }));
  return [
    // Review comes first, so that a double tap on it misses "Yes, review it".
    ...row(review, onward, lastButton),
    ...selectRow(customId('review-round'), t('round.review-earlier'), earlier),
  ];
}
