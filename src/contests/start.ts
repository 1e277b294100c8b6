import { deleteContest, findContestByName, insertContest } from '../database/contests.js';
import { insertEntries } from '../database/entries.js';
import type { Db } from '../database/tables.js';
import { findExtraTimes, findTimeZoneOf } from '../database/term.js';
import { translatorFor } from '../languages/list.js';
import { type Contest, findContest, type IdKind } from '../play/competition.js';
import { isRefusal, type Refusal, refusal } from '../play/refusal.js';
import { blankEntry } from '../rounds/entry.js';
import type { Actor, Runtime } from '../runtime.js';
import { findModel } from './choose.js';
import { CONTEST_LENGTH } from './durations.js';
import { cueNextCard, findPredecessor } from './lifecycle.js';
import { cleanName, isInvisible, isWholeTerm, nameKey, numbered } from './names.js';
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
): Promise<Started | Refusal> {
  const { id, guildId = '', channelId, termChannelId, parentId, at } = host;
  const model = options.like === undefined ? undefined : await findModel(runtime, host, options.like);
  if (model && isRefusal(model)) return model;
  const chosenZone = await chooseZone(runtime, host, typed);
  if (isRefusal(chosenZone)) return chosenZone;
  const { zone } = chosenZone;
  const times = await planTimes(
    typed,
    zone,
    at,
    model && Math.min(Math.max(model.lengthMs, CONTEST_LENGTH.least), CONTEST_LENGTH.most),
  );
  if (isRefusal(times)) return times;
  const timeZone = zone ?? (await runtime.store.read((db) => findTimeZoneOf(db, guildId))) ?? 'UTC';
  // Swedish writes dates as ISO does.
  const date = new Date(times.opensAt).toLocaleDateString('sv', { timeZone });
  const standardName = translatorFor(options.language)('contest.standard-name', { date });

  return runtime.store.write(termChannelId, async (db) => {
    if (parentId) await runtime.store.lock(db, parentId);
    if (await findContest(db, id)) return refusal('repeated');
    const named =
      (await checkOverlap(db, { id, channelId, ...times })) ??
      (await chooseName(db, channelId, cleanName(options.name ?? ''), standardName));
    if (isRefusal(named)) return named;

    const contest: Contest = {
      id,
      kind: 'contest',
      guildId,
      channelId,
      termChannelId,
      parentId: parentId ?? null,
      name: named.name,
      nameKey: nameKey(named.name),
      ...settingsOf(options, model),
      language: options.language,
      status: times.opensAt > at ? 'scheduled' : 'open',
      createdAt: at,
      ...times,
      lengthMs: times.endsAt - times.opensAt,
      cardId: null,
      resultsId: null,
      cardChanges: 1,
      resultsChanges: 0,
      debriefed: 0,
    };
    await insertContest(db, contest);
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
  return store.write(contest.id, async (db) => {
    await deleteContest(db, contest.id);
    await cueNextCard(db, contest);
  });
}
