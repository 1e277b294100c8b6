import { customId } from '../discord/custom-id.js';
import { button, type Message, row } from '../discord/message.js';
import { bold, lines, listed, moment, plain, shownName } from '../discord/text.js';
import type { Translator } from '../languages/translator.js';
import type { Contest } from '../play/competition.js';
import { deadlineOf, isLate } from '../play/entry.js';
import { describeFormat } from '../play/scoreboard.js';
import type { Actor, Person } from '../runtime.js';
import type { Ended } from './host.js';
import type { Extension } from './more-time.js';
import type { Started } from './start.js';
import type { Retry, StudentInContest } from './students.js';

function namesOf({ contest, entry }: StudentInContest): { name: string; player: string } {
  return { name: plain(contest.name), player: shownName(entry.name) };
}

export function startedView(t: Translator, { contest, zone, after }: Started, cardIsUp: boolean): Message {
  const [name, opens, ends] = [plain(contest.name), moment(contest.opensAt), moment(contest.endsAt)];
  return {
    content: lines(
      contest.status === 'open' ? t('host.opened', { name, ends }) : t('host.scheduled', { name, opens, ends }),
      describeFormat(t, contest),
      zone && t('host.zone', { zone: plain(zone) }),
      after ? t('host.card-queued', { name: plain(after.name) }) : !cardIsUp && t('host.card-pending'),
      t('host.what-next'),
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

function studentExtension(t: Translator, student: NonNullable<Extension['student']>): string {
  const { contest, entry, reviewedRound } = student;
  const values = { ...namesOf(student), when: moment(deadlineOf(contest, entry)) };
  return lines(
    t(entry.roundsDone === contest.rounds ? 'host.extra-time-unused' : 'host.extra-time', values),
    reviewedRound !== undefined && t('host.reviewed-round', { round: reviewedRound }),
  );
}

export function extensionView(t: Translator, { contest, zone, student }: Extension): Message {
  const extended = student
    ? studentExtension(t, student)
    : t('host.extended', { name: plain(contest.name), when: moment(contest.endsAt) });
  return { content: lines(extended, zone && t('host.zone', { zone: plain(zone) })) };
}

export function timeFactorView(t: Translator, { name }: Person, factor: number, contests: readonly Contest[]): Message {
  const player = shownName(name);
  return {
    content: lines(
      factor > 1 ? t('host.factor', { player, factor }) : t('host.no-factor', { player }),
      contests.length > 0 &&
        t('host.factor-applies', {
          contests: listed(
            t,
            contests.map((contest) => bold(plain(contest.name))),
            1000,
          ),
        }),
    ),
  };
}

export function retryView(t: Translator, retry: Retry, { userId, at }: Actor): Message {
  const { contest, entry, done } = retry;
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
