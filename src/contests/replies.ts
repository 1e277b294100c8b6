import { bold } from 'discord.js';
import { customId } from '../discord/custom-id.js';
import { button, type Message, row } from '../discord/message.js';
import {
  calendarDate,
  dotted,
  type Line,
  lines,
  listed,
  moment,
  paragraphs,
  plain,
  shownName,
  spaced,
} from '../discord/text.js';
import type { Translator } from '../languages/translator.js';
import type { Contest } from '../play/competition.js';
import { deadlineOf, isLate } from '../play/entry.js';
import { describeFormat } from '../play/scoreboard.js';
import type { Actor, Person } from '../runtime.js';
import type { Extension, TimeForOne } from './extension.js';
import type { Ended } from './host.js';
import type { Edited, Started } from './plan.js';
import type { Retry, StudentInContest } from './students.js';
import type { NewTerm } from './term.js';

const ROOM_FOR_NAMES = 1000;

function namesOf({ contest, entry }: StudentInContest): { name: string; player: string } {
  return { name: plain(contest.name), player: shownName(entry.name) };
}

function whenLine(t: Translator, contest: Contest): string {
  const [name, opens, ends] = [plain(contest.name), moment(contest.opensAt), moment(contest.endsAt)];
  return contest.status === 'open' ? t('host.opened', { name, ends }) : t('host.scheduled', { name, opens, ends });
}

function settingsLine(t: Translator, contest: Contest): string {
  const { teams, anonymous, askId } = contest;
  return dotted(
    describeFormat(t, contest),
    teams > 0 && t('host.teams', { count: teams }),
    anonymous === 1 && t('card.aliases'),
    askId && t(`host.asks-${askId}`),
  );
}

function zoneLine(t: Translator, zone: string | undefined): Line {
  return zone && t('host.zone', { zone: plain(zone) });
}

export function startedView(t: Translator, { contest, laterWeeks, zone, after }: Started, cardIsUp: boolean): Message {
  const last = laterWeeks.at(-1);
  return {
    content: paragraphs(
      last && t('host.repeated', { count: laterWeeks.length + 1 }),
      whenLine(t, contest),
      last && whenLine(t, last),
      lines(settingsLine(t, contest), zoneLine(t, zone)),
      lines(
        after ? t('host.card-queued', { name: plain(after.name) }) : !cardIsUp && t('host.card-pending'),
        t(contest.status === 'open' ? 'host.what-next' : 'host.can-edit'),
      ),
    ),
  };
}

export function editedView(t: Translator, { before, contest, zone }: Edited): Message {
  const old = plain(before.name);
  if (before.status !== 'scheduled') return { content: t('host.renamed', { old, name: plain(contest.name) }) };
  return {
    content: paragraphs(
      t('host.edited', { name: old }),
      whenLine(t, contest),
      lines(settingsLine(t, contest), zoneLine(t, zone)),
    ),
  };
}

export function endedView(t: Translator, ended: Ended, hostId: string): Message {
  const { contest, names, isTimeForAll, strandedRetries, outcome, next } = ended;
  const name = plain(contest.name);
  const count = names.length;
  const stranded = strandedRetries > 0 && t('host.stranded-retries', { count: strandedRetries });
  if (outcome === 'question') {
    return {
      content: paragraphs(
        isTimeForAll
          ? t('host.confirm-end-for-all', { name })
          : t('host.confirm-end', { name, count, students: listed(t, names.map(shownName), ROOM_FOR_NAMES) }),
        strandedRetries > 0 && t('host.unplayed-retries', { count: strandedRetries }),
        next && t('host.end-other', { name: plain(next.name) }),
      ),
      rows: row(
        button(t('button.yes-end-time'), customId('end', contest.id, hostId), 'Danger'),
        button(t('button.keep-it'), customId('keep')),
      ),
    };
  }
  // It names no one, since a lesson is often ended on the projector.
  const whoHasEnded =
    outcome === 'class-ended' && count > 0
      ? spaced(t('host.class-ended', { name, count }), t('host.deadlines-earlier'))
      : t('host.ended', { name });
  return { content: paragraphs(whoHasEnded, stranded, t('host.after-end')) };
}

export function confirmCancelView(t: Translator, contest: Contest, hostId: string): Message {
  return {
    content: t('host.confirm-cancel', { name: plain(contest.name) }),
    rows: row(
      button(t('button.yes-cancel'), customId('cancel', contest.id, hostId), 'Danger'),
      button(t('button.keep-it'), customId('keep')),
    ),
  };
}

function studentExtension(t: Translator, student: TimeForOne, at: number): string {
  const { contest, entry, reviewedRound, strandsRetry } = student;
  const values = { ...namesOf(student), when: moment(deadlineOf(contest, entry)) };
  if (isLate(contest, entry, at))
    return lines(t('host.extra-time-over', values), strandsRetry && t('host.stranded-retries', { count: 1 }));
  return lines(
    t(entry.roundsDone === contest.rounds ? 'host.extra-time-unused' : 'host.extra-time', values),
    reviewedRound !== undefined && t('host.reviewed-round', { round: reviewedRound }),
  );
}

function describeExtension(t: Translator, extension: Extension, at: number): string {
  const { name, endsAt, extendedUntil } = extension.contest;
  switch (extension.kind) {
    case 'time-for-one':
      return studentExtension(t, extension, at);
    case 'later-end':
      return lines(
        t('host.extended', { name: plain(name), when: moment(endsAt) }),
        extension.movedDeadlines > 0 && t('host.deadlines-later', { count: extension.movedDeadlines }),
      );
    case 'time-for-all':
      return paragraphs(
        t('host.time-for-all', { name: plain(name), when: moment(extendedUntil) }),
        t('host.time-for-all.terms'),
        extension.withReviewedRound > 0 && t('host.reviewed-rounds', { count: extension.withReviewedRound }),
      );
  }
}

export function extensionView(t: Translator, extension: Extension, at: number): Message {
  return { content: lines(describeExtension(t, extension, at), zoneLine(t, extension.zone)) };
}

export function newTermView(t: Translator, { lastEnd }: NewTerm, file: Message['file'], host: Actor): Message {
  return {
    content: paragraphs(
      t(host.parentId ? 'term.begun-in-thread' : 'term.begun'),
      file && t('term.earlier-contests'),
      t(host.parentId ? 'term.extra-time-stays' : 'term.extra-time-ended'),
    ),
    file,
    rows: row(
      lastEnd !== undefined && button(t('button.delete-terms'), customId('ask-delete-terms', host.userId, lastEnd)),
    ),
  };
}

/** The safe answer stands where Delete earlier terms stood, so a double tap deletes nothing. */
export function confirmDeleteTermsView(
  t: Translator,
  contests: readonly Contest[],
  hostId: string,
  lastEnd: number,
): Message {
  const from = calendarDate(contests[0]?.opensAt ?? lastEnd);
  const to = calendarDate(contests.at(-1)?.opensAt ?? lastEnd);
  return {
    content: t('term.confirm-delete', { count: contests.length, from, to }),
    rows: row(
      button(t('button.keep-terms'), customId('keep'), 'Primary'),
      button(t('button.yes-delete'), customId('delete-terms', hostId, lastEnd), 'Danger'),
    ),
  };
}

export function timeFactorView(t: Translator, { name }: Person, factor: number, contests: readonly Contest[]): Message {
  const player = shownName(name);
  const names = contests.map((contest) => bold(plain(contest.name)));
  return {
    content: lines(
      factor > 1 ? t('host.factor', { player, factor }) : t('host.no-factor', { player }),
      names.length > 0 && t('host.factor-applies', { contests: listed(t, names, ROOM_FOR_NAMES) }),
    ),
  };
}

export function retryView(t: Translator, retry: Retry, { userId, at }: Actor): Message {
  const { contest, entry, done, fallsOnCard } = retry;
  const [round, points] = [retry.round.round ?? 0, retry.round.points ?? 0];
  const needsTime = isLate(contest, entry, at) && t('host.needs-time', { name: plain(contest.name) });
  if (done)
    return {
      content: lines(
        t('host.retried', { ...namesOf(retry), round }),
        points > 0 && t('host.erased', { points }),
        needsTime,
      ),
    };
  return {
    content: lines(
      t('host.confirm-retry', { ...namesOf(retry), round, points }),
      fallsOnCard && t(`host.${fallsOnCard}-score-falls`),
      needsTime,
    ),
    rows: row(
      button(t('button.yes-erase'), customId('retry', retry.round.id, userId), 'Danger'),
      button(t('button.keep-it'), customId('keep')),
    ),
  };
}

export function removalView(t: Translator, student: StudentInContest): Message {
  return { content: t(student.entry.removed ? 'host.removed' : 'host.restored', namesOf(student)) };
}
