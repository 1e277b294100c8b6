import type { Db } from '../database/tables.js';
import type { Entry } from '../play/entry.js';
import { DAY } from '../time.js';
import { DAILY_PREFIX, DAILY_ROUNDS, openingOf } from './days.js';

const PAGE_SIZE = 200;

/** A daily's UTC day, and when the player began it. */
interface Played {
  readonly day: number;
  readonly at: number;
}

/** A player's dailies, newest first. They are read in pages, so a short streak costs little in a long history. */
async function* dailiesOf(db: Db, userId: string): AsyncGenerator<Played & { readonly isFinished: boolean }> {
  for (let before: string | undefined = `${DAILY_PREFIX}9999`; before; ) {
    const rows: Pick<Entry, 'contestId' | 'roundsDone' | 'joinedAt'>[] = await db
      .selectFrom('entries')
      .select(['contestId', 'roundsDone', 'joinedAt'])
      .where('userId', '=', userId)
      .where('contestId', '>', DAILY_PREFIX)
      .where('contestId', '<', before)
      .orderBy('contestId', 'desc')
      .limit(PAGE_SIZE)
      .execute();
    for (const { contestId, roundsDone, joinedAt } of rows) {
      const day = openingOf(contestId) / DAY;
      yield { day, at: joinedAt ?? 0, isFinished: roundsDone === DAILY_ROUNDS };
    }
    before = rows[PAGE_SIZE - 1]?.contestId;
  }
}

/** The UTC day turns in some players' evening, so two days running where they live may be three apart here. */
function follows(next: Played, last: Played): boolean {
  return next.day <= last.day + 1 || next.at - last.at <= 2 * DAY;
}

/** The lengths of a player's runs of finished dailies, newest first. The first is 0 if no open daily can add to it. */
async function* runsOf(db: Db, userId: string, now: number): AsyncGenerator<number> {
  const yesterday = Math.floor(now / DAY) - 1;
  // The earliest daily that the player could still finish, or else the finished one after the one in hand.
  let next: Played = { day: yesterday, at: now };
  let length = 0;
  for await (const daily of dailiesOf(db, userId)) {
    if (!daily.isFinished) {
      if (length === 0 && daily.day >= yesterday) next = { day: yesterday, at: Math.min(next.at, daily.at) };
      continue;
    }
    if (!follows(next, daily)) {
      yield length;
      length = 0;
    }
    length++;
    next = daily;
  }
  yield length;
}

export async function currentStreak(db: Db, userId: string, now: number): Promise<number> {
  return (await runsOf(db, userId, now).next()).value;
}

export interface Streaks {
  readonly current: number;
  readonly best: number;
}

export async function streaksOf(db: Db, userId: string, now: number): Promise<Streaks> {
  const runs: number[] = [];
  for await (const length of runsOf(db, userId, now)) runs.push(length);
  return { current: runs[0] ?? 0, best: Math.max(...runs) };
}
