import { type APIEmbed, bold, TimestampStyles, time } from 'discord.js';
import type { ExtraTimeRow } from '../database/tables.js';
import { customId } from '../discord/custom-id.js';
import { button, COLOUR, type Message, pageButtons, row, selectRow } from '../discord/message.js';
import { dotted, fromNow, lines, listed, moment, paragraphs, plain, shownName, stopwatch } from '../discord/text.js';
import type { Translator } from '../languages/translator.js';
import { type Contest, classDeadlineOf, gameOfRound } from '../play/competition.js';
import { deadlineOf, scoreOf } from '../play/entry.js';
import { describeFormat, roundName, teamLabel } from '../play/scoreboard.js';
import type { Session } from '../play/session.js';
import { GAME_VIEWS } from '../play/views/list.js';
import { describeTimes } from './card.js';
import type { ClassStatus, StudentGames, StudentStatus } from './status.js';

const ROOM_FOR_SHARED_IDS = 180;
const ROOM_FOR_MISSED = 125;
const ROOM_FOR_STANDING_TIMES = 4000;
const ROOM_FOR_MOVES = 300;
const MARKS = { idle: '💤', playing: '▶️', 'out-of-time': '⌛', finished: '✅', expected: '⬜', removed: '🚫' } as const;

function dateAndHour(at: number): string {
  return time(new Date(at), TimestampStyles.LongDateShortTime);
}

function studentLine(
  t: Translator,
  contest: Contest,
  { entry, activity, lastMoveAt, hasExtraTime, lacksId }: StudentStatus,
): string {
  const isUnderWay = activity === 'idle' || activity === 'playing' || activity === 'out-of-time';
  return dotted(
    `${MARKS[activity]} ${shownName(entry.name)}`,
    (isUnderWay || activity === 'finished') && bold(t.number(scoreOf(contest, entry))),
    isUnderWay && `${entry.roundsDone}/${contest.rounds}`,
    activity === 'idle' && t('status.last-move', { when: fromNow(lastMoveAt) }),
    hasExtraTime && t('status.until', { when: dateAndHour(deadlineOf(contest, entry)) }),
    lacksId && t('status.no-id'),
  );
}

/** The counts are also the key to the list's marks. */
function countsLine(t: Translator, { activities, withExtraTime, withoutId }: ClassStatus['counts']): string {
  return dotted(
    ...activities.map(({ activity, count }) => count > 0 && `${MARKS[activity]} ${t(`status.${activity}`, { count })}`),
    withExtraTime > 0 && t('status.with-extra-time', { count: withExtraTime }),
    withoutId > 0 && t('status.without-id', { count: withoutId }),
  );
}

function sharedIdsLine(t: Translator, { withSharedId, counts }: ClassStatus): string | false {
  const named = withSharedId.map(({ entry, sharedId }) => `${shownName(entry.name)} (${plain(sharedId ?? '')})`);
  const count = counts.withSharedId;
  return count > 0 && t('status.shared-ids', { count, students: listed(t, named, ROOM_FOR_SHARED_IDS) });
}

function queueEntry(t: Translator, { name, level, opensAt, endsAt }: Contest): string {
  const withWeekday = (at: number): string => time(new Date(at), TimestampStyles.FullDateShortTime);
  return lines(dotted(bold(plain(name)), t(`level.${level}`)), `${withWeekday(opensAt)} –`, withWeekday(endsAt));
}

function standingTime(t: Translator, { name, factor }: ExtraTimeRow): string {
  return dotted(shownName(name), t('status.factor', { factor }));
}

export function standingTimesView(t: Translator, standingTimes: readonly ExtraTimeRow[]): Message {
  const students = standingTimes.map((standing) => standingTime(t, standing));
  const description = listed(t, students, ROOM_FOR_STANDING_TIMES);
  return {
    content: t('status.no-contest'),
    embed: { title: t('status.standing-time'), color: COLOUR.playing, description },
  };
}

export function statusView(t: Translator, status: ClassStatus, hostId: string): Message {
  const { contest, page, pages, students, queue, missed, standingTimes, counts, rounds } = status;
  const { id } = contest;
  const roundLines = rounds.map(({ round, ...progress }) =>
    t('status.round', { round: roundName(t, round, gameOfRound(contest, round)), ...progress }),
  );
  const lists: APIEmbed[] = [
    { description: lines(...students.map((student) => studentLine(t, contest, student))) },
    {
      title: t('status.standing-time'),
      description: lines(...standingTimes.map((standing) => standingTime(t, standing))),
    },
    { title: t('status.queued'), description: lines(...queue.map((queued) => queueEntry(t, queued))) },
  ];
  return {
    content: paragraphs(
      lines(
        bold(plain(contest.name)),
        describeFormat(t, contest),
        describeTimes(t, contest),
        contest.extendedUntil > 0 && t('status.time-for-all', { when: moment(contest.extendedUntil) }),
      ),
      missed.length > 0 && t('status.ended-offline', { names: listed(t, missed.map(plain), ROOM_FOR_MISSED) }),
      countsLine(t, counts) || t('status.nobody'),
      rounds.some(({ begun }) => begun > 0) && lines(...roundLines),
      sharedIdsLine(t, status),
    ),
    embeds: lists
      .filter(({ description }) => description)
      .map((list, index, shown) => ({
        ...list,
        color: COLOUR.playing,
        footer: pages > 1 && index === shown.length - 1 ? { text: t('page', { page, pages }) } : undefined,
      })),
    rows: row(
      button(t('button.refresh'), customId('status', id, hostId, page), 'Primary'),
      ...pageButtons(t, page, pages, (to) => customId('status', id, hostId, to)),
      contest.status === 'finished' && button(t('button.debrief'), customId('debrief', id, hostId), 'Success'),
    ),
  };
}

function roundResult(t: Translator, { ending, points, moveCount, par }: Session): string {
  const outcome = ending
    ? dotted(ending !== 'won' && t('not-solved'), t('points', { count: points ?? 0 }))
    : t('status.unfinished');
  return dotted(outcome, t('moves', { count: moveCount }), t('par', { par: par ?? 0 }));
}

export function studentView(
  t: Translator,
  { contest, entry, studentId, hasSharedId, rounds }: StudentGames,
  hostId: string,
): Message {
  const deadline = deadlineOf(contest, entry);
  const score = t('round.score', { score: t.number(scoreOf(contest, entry)) });
  const finished = rounds
    .filter(({ ending }) => ending)
    .map(({ id, round, game }) => ({ label: roundName(t, round, game), value: id }));
  return {
    embed: {
      title: dotted(shownName(entry.name), plain(contest.name)),
      color: COLOUR.playing,
      description: lines(
        entry.joinedAt ? dotted(bold(score), stopwatch(t, entry.playedMs)) : t('status.not-joined'),
        dotted(
          plain(`@${entry.username}`),
          studentId && plain(studentId),
          entry.alias && t('round.alias', { alias: entry.alias }),
          entry.team > 0 && teamLabel(t, entry.team),
        ),
        t(deadline > classDeadlineOf(contest) ? 'status.own-deadline' : 'status.deadline', { when: moment(deadline) }),
        hasSharedId && t('status.shared-id'),
        entry.removed === 1 && t('status.is-removed'),
      ),
      fields: rounds.map((session) => ({
        name: roundName(t, session.round, session.game),
        value: lines(
          roundResult(t, session),
          listed(t, GAME_VIEWS[session.game].movesMade(t, session.state), ROOM_FOR_MOVES),
        ),
      })),
    },
    rows: selectRow(customId('review-student', hostId), t('status.review-round'), finished),
  };
}
