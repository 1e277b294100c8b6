import type { Db } from '../database/tables.js';
import type { Language } from '../languages/translator.js';
import { inEnglish } from '../languages/words.js';
import type { Contest } from '../play/competition.js';
import type { Actor, Runtime } from '../runtime.js';
import { DAY, MINUTE, SECOND } from '../time.js';
import { UserError } from '../user-error.js';
import { CONTEST_LENGTH, readDuration } from './durations.js';
import { findLiveContestsIn, findTimeZoneOf, rememberTimeZone } from './queries.js';
import { readClockTime } from './times/times.js';
import { findTimeZone } from './times/zones.js';

const STANDARD_LENGTH_MS = 15 * MINUTE;
const LEAD_TIME = { least: 0, most: 180 * DAY };

/** The options that say when, as the host typed them. */
export interface TypedTimes {
  readonly opens?: string | undefined;
  readonly opensIn?: string | undefined;
  readonly closes?: string | undefined;
  readonly duration?: string | undefined;
  readonly timezone?: string | undefined;
  /** The host's own, which counts beside English. */
  readonly language: Language;
}

export type Times = Pick<Contest, 'opensAt' | 'endsAt'>;

/** The zone that was given, or else the server's if a clock time needs one. Never the machine's. */
export async function chooseZone(
  { store }: Runtime,
  { guildId = '' }: Actor,
  typed: TypedTimes,
): Promise<string | undefined> {
  if (typed.closes !== undefined && typed.duration !== undefined)
    throw new UserError('either-or', { one: 'closes', other: 'duration' });
  if (typed.opens !== undefined && typed.opensIn !== undefined)
    throw new UserError('either-or', { one: 'opens', other: 'opens-in' });
  if (typed.timezone === undefined && (typed.opens ?? typed.closes) === undefined) return undefined;
  const zone =
    typed.timezone === undefined ? await store.read((db) => findTimeZoneOf(db, guildId)) : findTimeZone(typed.timezone);
  if (!zone) throw new UserError(typed.timezone === undefined ? 'no-zone' : 'unknown-zone');
  return zone;
}

export async function rememberZone(
  db: Db,
  { guildId }: Actor,
  { timezone }: TypedTimes,
  zone: string | undefined,
): Promise<void> {
  if (guildId && zone && timezone !== undefined) await rememberTimeZone(db, { guildId, zone });
}

export async function readMoment(
  edge: 'opens' | 'closes',
  typed: TypedTimes,
  zone: string,
  now: number,
  after: number,
): Promise<number> {
  const read = await readClockTime(typed[edge] ?? '', { zone, now, after, edge, language: typed.language });
  if ('fault' in read) throw new UserError(`time-${read.fault}`, { option: edge, zone });
  return read.at;
}

export function readLength({ duration = '', language }: TypedTimes): number {
  return readDuration('duration', inEnglish(duration, language.words.durations));
}

export function checkLength({ opensAt, endsAt }: Times, option: string): void {
  const { least, most } = CONTEST_LENGTH;
  if (endsAt <= opensAt) throw new UserError('closes-first', { when: new Date(opensAt) });
  if (endsAt - opensAt < least) throw new UserError('too-short', { option, seconds: least / SECOND });
  if (endsAt - opensAt > most) throw new UserError('lasts-too-long', { days: most / DAY });
}

async function readOpening(typed: TypedTimes, zone: string, now: number): Promise<number> {
  if (typed.opens === undefined) {
    const wait = readDuration('opens-in', inEnglish(typed.opensIn ?? '0', typed.language.words.durations), LEAD_TIME);
    return now + wait;
  }
  const opening = await readMoment('opens', typed, zone, now, now);
  if (opening - now > LEAD_TIME.most) throw new UserError('too-far', { days: LEAD_TIME.most / DAY });
  return opening;
}

export async function planTimes(
  typed: TypedTimes,
  zone = '',
  now: number,
  lengthMs = STANDARD_LENGTH_MS,
): Promise<Times> {
  const opensAt = await readOpening(typed, zone, now);
  if (typed.closes === undefined)
    return { opensAt, endsAt: opensAt + (typed.duration === undefined ? lengthMs : readLength(typed)) };
  const times = { opensAt, endsAt: await readMoment('closes', typed, zone, now, opensAt) };
  checkLength(times, 'closes');
  return times;
}

/** The channel's term must be locked. One contest may open at the very moment at which another ends. */
export async function checkOverlap(
  db: Db,
  { id, channelId, opensAt, endsAt }: Times & Pick<Contest, 'id' | 'channelId'>,
): Promise<void> {
  const other = (await findLiveContestsIn(db, channelId)).find(
    (it) => it.id !== id && it.opensAt < endsAt && opensAt < it.endsAt,
  );
  if (other)
    throw new UserError('overlap', { name: other.name, opens: new Date(other.opensAt), ends: new Date(other.endsAt) });
}
