import { customId } from '../discord/custom-id.js';
import { button, COLOUR, type Message, pageButtons, row, selectRow } from '../discord/message.js';
import {
  bold,
  dotted,
  fromNow,
  lines,
  listed,
  moment,
  paragraphs,
  plain,
  shownName,
  stopwatch,
} from '../discord/text.js';
import type { Translator } from '../languages/translator.js';
import { type Contest, gameOfRound } from '../play/competition.js';
import { deadlineOf, scoreOf } from '../play/entry.js';
import { describeFormat, roundName, teamLabel } from '../play/scoreboard.js';
import type { Session } from '../play/session.js';
import { GAME_VIEWS } from '../play/views/list.js';
import { schedule } from './card.js';
import { ACTIVITIES, type ClassStatus, type StudentGames, type StudentStatus } from './status.js';

const QUEUE_SHOWN = 5;
const ROOM_FOR_MOVES = 300;
const MARKS = { idle: '💤', playing: '▶️', 'out-of-time': '⌛', finished: '✅', expected: '⬜', removed: '🚫' } as const;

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
    hasExtraTime && t('status.until', { when: fromNow(deadlineOf(contest, entry)) }),
    lacksId && t('status.no-id'),
  );
}

/** The counts are also the key to the list's marks. */
function counts(t: Translator, students: readonly StudentStatus[]): string {
  const tally = (isOne: (student: StudentStatus) => boolean, say: (count: number) => string): string | false => {
    const { length } = students.filter(isOne);
    return length > 0 && say(length);
  };
  return dotted(
    ...ACTIVITIES.map((it) =>
      tally(
        ({ activity }) => activity === it,
        (count) => `${MARKS[it]} ${t(`status.${it}`, { count })}`,
      ),
    ),
    tally(
      ({ hasExtraTime }) => hasExtraTime,
      (count) => t('status.with-extra-time', { count }),
    ),
    tally(
      ({ lacksId }) => lacksId,
      (count) => t('status.without-id', { count }),
    ),
  );
}

export function statusView(
  t: Translator,
  { contest, students, shown, page, pages, rounds, queue }: ClassStatus,
  hostId: string,
): Message {
  const { id } = contest;
  const roundLines = rounds.map(({ round, ...progress }) =>
    t('status.round', { round: roundName(t, round, gameOfRound(contest, round)), ...progress }),
  );
  const queueLines = queue
    .slice(0, QUEUE_SHOWN)
    .map(({ name, opensAt }) => t('labelled', { label: plain(name), value: moment(opensAt) }));
  const queued = lines(
    ...queueLines,
    queue.length > QUEUE_SHOWN && t('race.more', { count: queue.length - QUEUE_SHOWN }),
  );
  return {
    content: paragraphs(
      lines(bold(plain(contest.name)), describeFormat(t, contest), schedule(t, contest)),
      counts(t, students) || t('status.nobody'),
    ),
    embed:
      students.length + queue.length === 0
        ? undefined
        : {
            color: COLOUR.playing,
            description: lines(...shown.map((student) => studentLine(t, contest, student))) || undefined,
            fields: [
              ...(students.length > 0 ? [{ name: t('results.rounds'), value: lines(...roundLines) }] : []),
              ...(queued ? [{ name: t('status.queued'), value: queued }] : []),
            ],
            footer: pages > 1 ? { text: t('page', { page, pages }) } : undefined,
          },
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
  { contest, entry, studentId, rounds }: StudentGames,
  hostId: string,
): Message {
  const deadline = deadlineOf(contest, entry);
  const finished = rounds
    .filter(({ ending }) => ending)
    .map(({ id, round, game }) => ({ label: roundName(t, round, game), value: id }));
  return {
    embed: {
      title: dotted(shownName(entry.name), plain(contest.name)),
      color: COLOUR.playing,
      description: lines(
        dotted(bold(t('round.score', { score: t.number(scoreOf(contest, entry)) })), stopwatch(t, entry.playedMs)),
        dotted(
          plain(entry.username),
          studentId && plain(studentId),
          entry.alias && t('round.alias', { alias: entry.alias }),
          entry.team > 0 && teamLabel(t, entry.team),
        ),
        dotted(
          deadline > contest.endsAt && t('status.until', { when: fromNow(deadline) }),
          entry.removed === 1 && t('status.is-removed'),
        ),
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
