import type { Db, IdKind } from '../database/tables.js';
import { translatorFor } from '../languages/list.js';
import { type Contest, deleteContests, findContest, newCompetition } from '../play/competition.js';
import { blankEntry, insertEntries } from '../play/entry.js';
import type { Actor, Runtime } from '../runtime.js';
import { UserError } from '../user-error.js';
import { findModel } from './choose.js';
import { CONTEST_LENGTH } from './durations.js';
import { cueNextCard, findPredecessor, termLock } from './lifecycle.js';
import { cleanName, isInvisible, isWholeTerm, nameKey, numbered } from './names.js';
import { findContestByName, findExtraTimes, findTimeZoneOf } from './queries.js';
import { checkOverlap, chooseZone, planTimes, rememberZone, type TypedTimes } from './schedule.js';

export interface ContestOptions {
  readonly game?: Contest['game'] | undefined;
  readonly level?: Contest['level'] | undefined;
  readonly rounds?: number | undefined;
  readonly name?: string | undefined;
  readonly teams?: number | undefined;
  readonly anonymous?: boolean | undefined;
  readonly askId?: IdKind | undefined;
  /** Another contest, whose settings stand in for those left out. */
  readonly like?: string | undefined;
  /** Of the card. */
  readonly language: string;
}

export interface Started {
  readonly contest: Contest;
  /** In which its times were read, if any was needed or given. */
  readonly zone: string | undefined;
  /** The contest whose end its card waits for. */
  readonly after: Contest | undefined;
}

async function chooseName(db: Db, channelId: string, wanted: string, standard: string): Promise<string> {
  const isTaken = async (name: string): Promise<boolean> =>
    Boolean(await findContestByName(db, channelId, nameKey(name)));
  if (isWholeTerm(wanted)) throw new UserError('name-reserved');
  if (!isInvisible(wanted)) {
    if (await isTaken(wanted)) throw new UserError('name-taken', { name: wanted });
    return wanted;
  }
  for (let number = 1; ; number++) {
    const name = numbered(standard, number);
    if (!(await isTaken(name))) return name;
  }
}

function settingsOf(
  options: ContestOptions,
  model: Contest | undefined,
): Pick<Contest, 'game' | 'level' | 'rounds' | 'teams' | 'anonymous' | 'askId'> {
  // Scores that carry a student's id are grades, so they are not shown by name unless a host has said so.
  const isAnonymous = options.anonymous ?? (model?.anonymous === 1 || Boolean(options.askId && !model?.askId));
  return {
    game: options.game ?? model?.game ?? 'mixed',
    level: options.level ?? model?.level ?? 'easy',
    rounds: options.rounds ?? model?.rounds ?? 3,
    teams: options.teams ?? model?.teams ?? 0,
    anonymous: isAnonymous ? 1 : 0,
    askId: options.askId ?? model?.askId ?? null,
  };
}

export async function startContest(
  runtime: Runtime,
  host: Actor,
  options: ContestOptions,
  typed: TypedTimes,
): Promise<Started> {
  const { id, guildId = '', channelId, termChannelId, parentId, at } = host;
  const model = options.like === undefined ? undefined : await findModel(runtime, host, options.like);
  const zone = await chooseZone(runtime, host, typed);
  const times = await planTimes(
    typed,
    zone,
    at,
    model && Math.min(Math.max(model.lengthMs, CONTEST_LENGTH.least), CONTEST_LENGTH.most),
  );
  const timeZone = zone ?? (await runtime.store.read((db) => findTimeZoneOf(db, guildId))) ?? 'UTC';
  // Swedish writes dates as ISO does.
  const date = new Date(times.opensAt).toLocaleDateString('sv', { timeZone });
  const standardName = translatorFor(options.language)('contest.standard-name', { date });

  return runtime.store.write(termLock(host), async (db) => {
    if (await findContest(db, id)) throw new UserError('repeated');
    await checkOverlap(db, { id, channelId, ...times });
    const name = await chooseName(db, channelId, cleanName(options.name ?? ''), standardName);
    const contest = newCompetition('contest', {
      id,
      guildId,
      channelId,
      termChannelId,
      parentId: parentId ?? null,
      name,
      nameKey: nameKey(name),
      ...settingsOf(options, model),
      language: options.language,
      createdAt: at,
      ...times,
      cardChanges: 1,
    });
    await db.insertInto('contests').values(contest).execute();
    await insertEntries(
      db,
      (await findExtraTimes(db, parentId ?? termChannelId)).map((student) => ({
        ...blankEntry(id, student),
        timeFactor: student.factor,
      })),
    );
    await rememberZone(db, host, typed, zone);
    return { contest, zone, after: await findPredecessor(db, contest) };
  });
}

/** Takes back a start whose card could not be shown. */
export function withdrawContest({ store }: Runtime, contest: Contest): Promise<void> {
  return store.write(`contest:${contest.id}`, async (db) => {
    await deleteContests(db, [contest.id]);
    await cueNextCard(db, contest);
  });
}
