import { translatorFor } from '../languages/list.js';
import { isRefusal, type Refusal, refusal } from '../play/refusal.js';
import type { Actor, Runtime } from '../play/runtime.js';
import { type Contest, type IdKind, isLive } from '../rounds/competition.js';
import { deleteContest, findContest, findContestByName, findLiveContestsIn, insertContest } from '../store/contests.js';
import type { Db } from '../store/tables.js';
import { dateOf } from '../time.js';
import { CONTEST_LENGTH, readDuration } from './durations.js';
import { changeContest, holdContest } from './lifecycle.js';
import { cleanName, isInvisible, isWholeTerm, nameKey, numbered } from './names.js';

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
  /** Of the card. */
  readonly language?: string;
}

async function chooseName(
  db: Db,
  channelId: string,
  wanted: string,
  standard: string,
): Promise<{ name: string } | Refusal> {
  const isTaken = async (name: string): Promise<boolean> =>
    Boolean(await findContestByName(db, channelId, nameKey(name)));
  if (isWholeTerm(wanted)) return refusal('name-reserved');
  if (!isInvisible(wanted)) return (await isTaken(wanted)) ? refusal('name-taken', { name: wanted }) : { name: wanted };
  for (let number = 1; ; number++) {
    const name = numbered(standard, number);
    if (!(await isTaken(name))) return { name };
  }
}

export async function startContest(runtime: Runtime, host: Actor, options: ContestOptions): Promise<Contest | Refusal> {
  const duration = readDuration('duration', options.duration ?? '15 min');
  if (isRefusal(duration)) return duration;
  const wait = readDuration('opens-in', options.opensIn ?? '0', { ...CONTEST_LENGTH, least: 0 });
  if (isRefusal(wait)) return wait;

  const { id, guildId = '', channelId, homeId, at } = host;
  const { language = 'en' } = options;
  return runtime.store.write(homeId, async (db) => {
    if (await findContest(db, id)) return refusal('repeated');
    const [previous] = await findLiveContestsIn(db, channelId);
    const held = previous && (await holdContest(runtime, db, previous.id, at));
    if (held && isLive(held)) return refusal('one-at-a-time', { name: held.name });
    if (held) await changeContest(db, held, { status: held.status });
    const standardName = translatorFor(language)('contest.standard-name', { date: dateOf(at) });
    const chosen = await chooseName(db, channelId, cleanName(options.name ?? ''), standardName);
    if (isRefusal(chosen)) return chosen;

    const contest: Contest = {
      id,
      kind: 'contest',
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
      language,
      status: wait.ms > 0 ? 'scheduled' : 'open',
      createdAt: at,
      opensAt: at + wait.ms,
      endsAt: at + wait.ms + duration.ms,
      lengthMs: duration.ms,
      debriefed: 0,
      cardId: null,
      resultsId: null,
      cardChanges: 1,
      resultsChanges: 0,
    };
    await insertContest(db, contest);
    return contest;
  });
}

/** Takes back a start whose card could not be shown. */
export function withdrawContest({ store }: Runtime, { id }: Contest): Promise<void> {
  return store.write(id, (db) => deleteContest(db, id));
}
