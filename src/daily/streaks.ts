import { findEntriesOf } from '../database/entries.js';
import type { Db } from '../database/tables.js';
import { DAILY_ROUNDS, dailyDate, dailyOf, type Entry, isDaily } from '../play/competition.js';
import { DAY } from '../time.js';

export interface Streaks {
  readonly current: number;
  readonly best: number;
}

interface Beginning {
  /** In UTC days. */
  readonly day: number;
  readonly at: number;
}

function beginningOf({ contestId, joinedAt }: Entry): Beginning {
  return { day: Date.parse(dailyDate(contestId)) / DAY, at: joinedAt ?? 0 };
}

/** The UTC day turns in some players' evening, so two days running where they live may be three apart here. */
function follows(next: Beginning, last: Beginning): boolean {
  return next.day <= last.day + 1 || next.at - last.at <= 2 * DAY;
}

/** Runs of finished dailies, whatever their score. A run is current while a daily could still add to it. */
export async function streaksOf(db: Db, userId: string, now: number): Promise<Streaks> {
  const dailies = (await findEntriesOf(db, userId)).filter(({ contestId }) => isDaily(contestId));
  const finished = dailies.filter(({ roundsDone }) => roundsDone === DAILY_ROUNDS).map(beginningOf);
  let [run, best] = [0, 0];
  let last: Beginning = { day: -Infinity, at: -Infinity };
  for (const daily of finished.sort((a, b) => a.day - b.day)) {
    run = follows(daily, last) ? run + 1 : 1;
    best = Math.max(best, run);
    last = daily;
  }
  const underWay = dailies.filter(
    ({ contestId, roundsDone }) => roundsDone < DAILY_ROUNDS && now < dailyOf(contestId, now).endsAt,
  );
  const chances = [...underWay.map(beginningOf), { day: Math.floor(now / DAY), at: now }];
  return { current: chances.some((next) => follows(next, last)) ? run : 0, best };
}
