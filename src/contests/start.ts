import type { Origin, Runtime } from '../play/runtime.js';
import { deleteContest, findContest, findContestByName, findLiveContest, insertContest } from '../store/contests.js';
import type { Db } from '../store/tables.js';
import { dateOf } from '../time.js';
import { type Contest, type IdKind, isLive } from './contest.js';
import { readDuration } from './durations.js';
import { holdContest } from './lifecycle.js';
import { cleanName, nameKey, numbered, WHOLE_TERM } from './names.js';
import { isRefused, type Refused } from './refusal.js';

export interface ContestOptions {
  readonly game?: Contest['game'] | undefined;
  readonly level?: Contest['level'] | undefined;
  readonly rounds?: number | undefined;
  readonly duration?: string | undefined;
  readonly opensIn?: string | undefined;
  readonly name?: string | undefined;
  readonly teams?: number | undefined;
  readonly anonymous?: boolean | undefined;
  readonly askId?: IdKind | undefined;
}

async function chooseName(db: Db, { channelId, at }: Origin, wanted: string): Promise<{ name: string } | Refused> {
  const isTaken = async (name: string): Promise<boolean> =>
    Boolean(await findContestByName(db, channelId, nameKey(name)));
  if (nameKey(wanted) === WHOLE_TERM) return { refused: 'name-reserved' };
  if (wanted) return (await isTaken(wanted)) ? { refused: 'name-taken', name: wanted } : { name: wanted };
  for (let number = 1; ; number++) {
    const name = numbered(`Contest ${dateOf(at)}`, number);
    if (!(await isTaken(name))) return { name };
  }
}

export async function startContest(
  runtime: Runtime,
  origin: Origin,
  guildId: string,
  options: ContestOptions,
): Promise<Contest | Refused> {
  const duration = readDuration('duration', options.duration ?? '15 min');
  if (isRefused(duration)) return duration;
  const wait = readDuration('opens-in', options.opensIn ?? '0', 0);
  if (isRefused(wait)) return wait;

  const { id, channelId, homeId, at } = origin;
  return runtime.store.write(channelId, async (db): Promise<Contest | Refused> => {
    if (await findContest(db, id)) return { refused: 'repeated' };
    const previous = await findLiveContest(db, channelId);
    const held = previous && (await holdContest(runtime, db, previous.id, at));
    if (held && isLive(held))
      return { refused: held.status === 'open' ? 'already-open' : 'already-scheduled', name: held.name };
    const chosen = await chooseName(db, origin, cleanName(options.name ?? ''));
    if (isRefused(chosen)) return chosen;

    const contest: Contest = {
      id,
      guildId,
      channelId,
      homeId,
      name: chosen.name,
      nameKey: nameKey(chosen.name),
      game: options.game ?? 'mixed',
      level: options.level ?? 'easy',
      rounds: options.rounds ?? 3,
      teams: options.teams ?? 0,
      // Scores that carry a student's id are grades, so they are not shown by name unless the host says so.
      anonymous: (options.anonymous ?? options.askId) ? 1 : 0,
      askId: options.askId ?? null,
      status: wait.ms > 0 ? 'scheduled' : 'open',
      createdAt: at,
      opensAt: at + wait.ms,
      endsAt: at + wait.ms + duration.ms,
      cardId: null,
      resultsId: null,
      cardChanges: 1,
      resultsChanges: 0,
    };
    await insertContest(db, contest);
    return contest;
  });
}

/** Takes back a start whose card could not be posted. */
export function withdrawContest({ store }: Runtime, { id }: Contest): Promise<void> {
  return store.write(id, (db) => deleteContest(db, id));
}
