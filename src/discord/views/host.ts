import type { Ended } from '../../contests/host.js';
import type { Extension, Retry, StudentInContest } from '../../contests/students.js';
import type { Translator } from '../../languages/translator.js';
import type { Actor } from '../../play/runtime.js';
import { type Contest, deadlineOf, isLate } from '../../rounds/competition.js';
import { customId } from '../custom-id.js';
import type { Permission } from '../permissions.js';
import { describeFormat } from '../scoreboard/card.js';
import { button, type Message, row } from './message.js';
import { bold, lines, moment, plain, shownName } from './text.js';

function namesOf({ contest, entry }: StudentInContest): { name: string; player: string } {
  return { name: plain(contest.name), player: shownName(entry.name) };
}

export function cannotPostView(t: Translator, missing: readonly Permission[]): Message {
  return {
    content: t('host.cannot-post', { permissions: t.list(missing.map((name) => bold(t(`permission.${name}`)))) }),
  };
}

export function startedView(t: Translator, contest: Contest, cardIsUp: boolean): Message {
  const [name, opens, ends] = [plain(contest.name), moment(contest.opensAt), moment(contest.endsAt)];
  return {
    content: lines(
      contest.status === 'open' ? t('host.opened', { name, ends }) : t('host.scheduled', { name, opens, ends }),
      describeFormat(t, contest),
      !cardIsUp && t('host.card-pending'),
      t('host.export-any-time'),
    ),
  };
}

export function endedView(t: Translator, { contest, cutShort }: Ended): Message {
  return {
    content: lines(
      t('host.ended', { name: plain(contest.name) }),
      cutShort > 0 && t('host.cut-short', { count: cutShort }),
    ),
  };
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

export function extendedView(t: Translator, contest: Contest): Message {
  return { content: t('host.extended', { name: plain(contest.name), when: moment(contest.endsAt) }) };
}

export function extensionView(t: Translator, extension: Extension): Message {
  const { contest, entry, reviewedRound } = extension;
  const values = { ...namesOf(extension), when: moment(deadlineOf(contest, entry)) };
  return {
    content: lines(
      t(entry.roundsDone === contest.rounds ? 'host.extra-time-unused' : 'host.extra-time', values),
      reviewedRound !== undefined && t('host.reviewed-round', { round: reviewedRound }),
    ),
  };
}

export function retryView(t: Translator, retry: Retry, { userId, at }: Actor): Message {
  const { contest, entry, done } = retry;
  const [round, points] = [retry.round.round ?? 0, retry.round.points ?? 0];
  const needsTime = isLate(contest, entry, at) && t('host.needs-time');
  if (done)
    return {
      content: lines(
        t('host.retried', { ...namesOf(retry), round }),
        points > 0 && t('host.erased', { points }),
        needsTime,
      ),
    };
  return {
    content: lines(t('host.confirm-retry', { ...namesOf(retry), round, points }), needsTime),
    rows: row(
      button(t('button.yes-erase'), customId('retry', retry.round.id, userId), 'Danger'),
      button(t('button.keep-it'), customId('keep')),
    ),
  };
}

export function removalView(t: Translator, student: StudentInContest): Message {
  return { content: t(student.entry.removed ? 'host.removed' : 'host.restored', namesOf(student)) };
}

export function studentIdView(t: Translator, student: StudentInContest): Message {
  return { content: t('host.id-set', { ...namesOf(student), id: plain(student.entry.studentId ?? '') }) };
}
