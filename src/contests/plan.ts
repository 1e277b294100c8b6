import type { Db, IdKind } from '../database/tables.js';
import type { Random } from '../games/random.js';
import { range } from '../games/range.js';
import { translatorFor } from '../languages/list.js';
import { cleanName, isInvisible, nameKey, numbered } from '../names.js';
import { asOf, type Contest, changeContest, deleteContests, findContest, newCompetition } from '../play/competition.js';
import { blankEntry, insertEntries } from '../play/entry.js';
import type { Actor, Runtime } from '../runtime.js';
import { DAY, MINUTE } from '../time.js';
import { UserError } from '../user-error.js';
import { findModel, type HostCommand } from './choose.js';
import { moveExtensions } from './extension.js';
import { withLockedContest } from './host.js';
import { findPredecessor, refreshQueueCards, termLock } from './lifecycle.js';
import { countUp, isWholeTerm } from './names.js';
import { findContestByName, findExtraTimes, inTerm, NOT_CANCELLED, saveZone } from './queries.js';
import {
  checkTimes,
  findChange,
  type GivenTimes,
  latestEnd,
  readTimes,
  type Times,
  type TypedTimes,
} from './schedule.js';
import { CONTEST_LENGTH } from './times/durations.js';

type Settings = Pick<Contest, 'game' | 'level' | 'rounds' | 'teams' | 'anonymous' | 'askId'>;

const DEFAULT_SETTINGS: Settings = { game: 'mixed', level: 'easy', rounds: 3, teams: 0, anonymous: 0, askId: null };
const DEFAULT_LENGTH_MS = 15 * MINUTE;
/** Namesakes this close are sections of one class. Further apart, they belong to two classes. */
const MAX_DAYS_BETWEEN_SECTIONS = 30;

/** What `start` and `edit` take, beside the times. */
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
}

export interface StartOptions extends ContestOptions {
  /** How many weeks, the first included. */
  readonly repeat?: number | undefined;
  /** Of the card. */
  readonly language: string;
}

export interface Started {
  readonly contest: Contest;
  readonly laterWeeks: readonly Contest[];
  readonly zone: string | undefined;
  /** The contest whose end its card waits for. */
  readonly after: Contest | undefined;
}

export interface Edited {
  readonly before: Contest;
  readonly contest: Contest;
  readonly zone: string | undefined;
}

function settingsOf(options: ContestOptions, base: Settings): Settings {
  if (options.teams === 1) throw new UserError('one-team');
  // Scores that carry a student's id are grades, so they are not shown by name unless a host has said so.
  const isAnonymous = options.anonymous ?? (base.anonymous === 1 || Boolean(options.askId && !base.askId));
  return {
    game: options.game ?? base.game,
    level: options.level ?? base.level,
    rounds: options.rounds ?? base.rounds,
    teams: options.teams ?? base.teams,
    anonymous: isAnonymous ? 1 : 0,
    askId: options.askId ?? base.askId,
  };
}

/** What was not given comes from `base`. A model replaces its length with the one that the model was planned to have. */
function timesOf(given: GivenTimes, base: Times, model: Contest | undefined): Times {
  const { calendar, opensAt = base.opensAt, closesAt } = given;
  const from = model?.opensAt ?? base.opensAt;
  // An old release stored the length that a contest really had, which may be outside the limits.
  const to = model
    ? Math.min(from + Math.max(model.lengthMs, CONTEST_LENGTH.leastMs), latestEnd(calendar, from))
    : base.endsAt;
  return { opensAt, endsAt: closesAt ?? calendar.add(opensAt, given.length ?? calendar.between(from, to)) };
}

/** `weeks` later, at the same clock times. */
function timesOfWeek(first: Times, weeks: number, { calendar }: GivenTimes): Times {
  const later = (at: number): number => calendar.add(at, { days: 7 * weeks, ms: 0 });
  const opensAt = later(first.opensAt);
  const endsAt = later(first.endsAt);
  // A clock change may skip the opening, and so push it up against the end. Then the week keeps its length.
  const isSqueezed = endsAt - opensAt < CONTEST_LENGTH.leastMs;
  return { opensAt, endsAt: isSqueezed ? opensAt + (first.endsAt - first.opensAt) : endsAt };
}

type Unnamed = Pick<Contest, 'id' | 'channelId' | 'termChannelId' | 'termEndedAt' | 'language' | 'opensAt' | 'endsAt'>;

/** Namesakes in a term share a column, in which a student who takes the course again would get last time's mark. */
async function checkNamesakes(db: Db, contest: Unnamed, name: string): Promise<void> {
  const gap = MAX_DAYS_BETWEEN_SECTIONS * DAY;
  const distant = await db
    .selectFrom('contests')
    .select(['name', 'opensAt'])
    .where(inTerm(contest))
    .where('nameKey', '=', nameKey(name))
    .where('id', '<>', contest.id)
    .where(NOT_CANCELLED)
    .where((eb) => eb('endsAt', '<', contest.opensAt - gap).or('opensAt', '>', contest.endsAt + gap))
    .executeTakeFirst();
  if (!distant) return;
  const details = { name: distant.name, when: new Date(distant.opensAt), days: MAX_DAYS_BETWEEN_SECTIONS };
  throw new UserError('distant-namesake', details);
}

/** The name that is wanted, if it is free. With none, a name is made from the date of the opening. */
async function chooseName(
  db: Db,
  contest: Unnamed,
  wanted: string,
  timeZone = 'UTC',
): Promise<Pick<Contest, 'name' | 'nameKey'>> {
  const { id, channelId, language, opensAt } = contest;
  const isTaken = async (name: string): Promise<boolean> =>
    ((await findContestByName(db, channelId, name))?.id ?? id) !== id;
  if (isWholeTerm(wanted)) throw new UserError('name-reserved');
  if (!isInvisible(wanted)) {
    await checkNamesakes(db, contest, wanted);
    if (await isTaken(wanted)) throw new UserError('name-taken', { name: wanted });
    return { name: wanted, nameKey: nameKey(wanted) };
  }
  // Swedish writes dates as ISO does.
  const date = new Date(opensAt).toLocaleDateString('sv', { timeZone });
  for (let number = 1; ; number++) {
    const name = numbered(translatorFor(language)('contest.standard-name', { date }), number);
    if (!(await isTaken(name))) return { name, nameKey: nameKey(name) };
  }
}

/** The first week takes its command's id. A later one gets 20 digits that are too large to be any of Discord's ids. */
function drawContestId(random: Random): string {
  return `9${range(19)
    .map(() => random(10))
    .join('')}`;
}

/** Queues one contest, or one a week. A week that is refused rolls all the others back. */
export async function startContest(
  runtime: Runtime,
  host: Actor,
  options: StartOptions,
  typed: TypedTimes,
): Promise<Started> {
  const { guildId = '', channelId, termChannelId, parentId = null, at } = host;
  const { repeat = 1, language } = options;
  const model = options.like === undefined ? undefined : await findModel(runtime, host, options.like);
  const given = await readTimes(runtime, host, typed);
  const { zone, calendar } = given;
  if (repeat > 1 && !zone) throw new UserError('no-zone');
  const first = timesOf(given, { opensAt: at, endsAt: at + DEFAULT_LENGTH_MS }, model);
  const settings = settingsOf(options, model ?? DEFAULT_SETTINGS);
  const name = cleanName(options.name ?? '');

  async function insertWeek(db: Db, week: number): Promise<Contest> {
    const id = week === 0 ? host.id : drawContestId(runtime.random);
    const place = { guildId, channelId, termChannelId, termEndedAt: 0, parentId };
    const basics = { id, ...place, language, createdAt: at, ...timesOfWeek(first, week, given) };
    const wanted = repeat > 1 && !isInvisible(name) ? countUp(name, week) : name;
    const contest = newCompetition('contest', {
      ...basics,
      ...settings,
      ...(await chooseName(db, basics, wanted, zone)),
    });
    await checkTimes(db, contest, calendar, at);
    await db.insertInto('contests').values(contest).execute();
    const withExtraTime = await findExtraTimes(db, host);
    await insertEntries(
      db,
      withExtraTime.map((student) => ({ ...blankEntry(id, student), timeFactor: student.factor })),
    );
    return contest;
  }

  return runtime.store.write(termLock(host), async (db) => {
    if (await findContest(db, host.id)) throw new UserError('repeated');
    const contest = await insertWeek(db, 0);
    const laterWeeks: Contest[] = [];
    for (const week of range(repeat - 1, 1)) laterWeeks.push(await insertWeek(db, week));
    await refreshQueueCards(db, channelId);
    await saveZone(db, host, given);
    const previous = await findPredecessor(db, contest);
    const after = previous && at < previous.endsAt ? previous : undefined;
    return { contest, laterWeeks, zone: repeat > 1 ? zone : given.shownZone, after };
  });
}

/** Takes back a start whose card could not be shown. */
export function withdrawContest(
  { store }: Runtime,
  contest: Contest,
  laterWeeks: readonly Contest[] = [],
): Promise<void> {
  return store.write(termLock(contest), async (db) => {
    await store.lock(db, `contest:${contest.id}`);
    await deleteContests(db, [contest.id, ...laterWeeks.map(({ id }) => id)]);
    await refreshQueueCards(db, contest.channelId);
  });
}

/** Changes what is given, and keeps the rest. Once a contest has opened, only its name can change. */
export async function editContest(
  runtime: Runtime,
  command: HostCommand,
  options: ContestOptions & Omit<TypedTimes, 'language'>,
  language: TypedTimes['language'],
): Promise<Edited> {
  const { host } = command;
  const { name, ...others } = options;
  const changesMoreThanName = Object.values(others).some((value) => value !== undefined);
  if (name === undefined && !changesMoreThanName) throw new UserError('nothing-to-edit');
  const edit = await findChange(runtime, command, 'edit');
  const model = options.like === undefined ? undefined : await findModel(runtime, host, options.like);
  const given = await readTimes(runtime, host, { ...options, language }, edit);

  return withLockedContest(runtime, { host, contest: edit.contest.id }, async (db, locked) => {
    // By now a student may have joined, even if the command was made a moment before the opening.
    const before = asOf(locked, runtime.now());
    if (changesMoreThanName && before.status !== 'scheduled')
      throw new UserError('edit-after-opening', { name: before.name });

    const times = timesOf(given, before, model);
    const change = {
      ...(changesMoreThanName && {
        ...settingsOf(options, model ?? before),
        ...times,
        lengthMs: times.endsAt - times.opensAt,
      }),
      ...(name !== undefined && (await chooseName(db, { ...before, ...times }, cleanName(name), given.zone))),
    };
    const contest = { ...before, ...change };
    if (changesMoreThanName) {
      await checkTimes(db, contest, given.calendar, host.at);
      await moveExtensions(db, before, contest, given.calendar);
    }
    if (contest.opensAt !== before.opensAt) await checkNamesakes(db, contest, contest.name);
    await changeContest(db, before, change);
    if (contest.opensAt !== before.opensAt) await refreshQueueCards(db, contest.channelId);
    await saveZone(db, host, given);
    return { before, contest: asOf(contest, host.at), zone: given.shownZone };
  });
}
