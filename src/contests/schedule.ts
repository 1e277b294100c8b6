import { findLiveContestsIn } from '../database/contests.js';
import type { Db } from '../database/tables.js';
import { findTimeZoneOf, rememberTimeZone } from '../database/term.js';
import type { Language } from '../languages/translator.js';
import { inEnglish } from '../languages/words.js';
import type { Contest } from '../play/competition.js';
import { isRefusal, type Refusal, refusal } from '../play/refusal.js';
import type { Actor, Runtime } from '../runtime.js';
import { DAY, MINUTE, SECOND } from '../time.js';
import { CONTEST_LENGTH, readDuration } from './durations.js';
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
): Promise<{ zone: string | undefined } | Refusal> {
  if (typed.closes !== undefined && typed.duration !== undefined)
    return refusal('either-or', { one: 'closes', other: 'duration' });
  if (typed.opens !== undefined && typed.opensIn !== undefined)
    return refusal('either-or', { one: 'opens', other: 'opens-in' });
  if (typed.timezone === undefined && (typed.opens ?? typed.closes) === undefined) return { zone: undefined };
  const zone =
    typed.timezone === undefined ? await store.read((db) => findTimeZoneOf(db, guildId)) : findTimeZone(typed.timezone);
  return zone ? { zone } : refusal(typed.timezone === undefined ? 'no-zone' : 'unknown-zone');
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
): Promise<{ at: number } | Refusal> {
  const read = await readClockTime(typed[edge] ?? '', { zone, now, after, edge, language: typed.language });
  return 'fault' in read ? refusal(`time-${read.fault}`, { option: edge, zone }) : read;
}

export function readLength({ duration = '', language }: TypedTimes): { ms: number } | Refusal {
  return readDuration('duration', inEnglish(duration, language.words.durations));
}

export function checkLength({ opensAt, endsAt }: Times, option: string): Refusal | undefined {
  const { least, most } = CONTEST_LENGTH;
  if (endsAt <= opensAt) return refusal('closes-first', { when: new Date(opensAt) });
  if (endsAt - opensAt < least) return refusal('too-short', { option, seconds: least / SECOND });
  return endsAt - opensAt > most ? refusal('lasts-too-long', { days: most / DAY }) : undefined;
}

async function readOpening(typed: TypedTimes, zone: string, now: number): Promise<{ at: number } | Refusal> {
  if (typed.opens === undefined) {
    const wait = readDuration('opens-in', inEnglish(typed.opensIn ?? '0', typed.language.words.durations), LEAD_TIME);
    return isRefusal(wait) ? wait : { at: now + wait.ms };
  }
  const opening = await readMoment('opens', typed, zone, now, now);
  return isRefusal(opening) || opening.at - now <= LEAD_TIME.most
    ? opening
    : refusal('too-far', { days: LEAD_TIME.most / DAY });
}

export async function planTimes(
  typed: TypedTimes,
  zone = '',
  now: number,
  lengthMs = STANDARD_LENGTH_MS,
): Promise<Times | Refusal> {
  const opening = await readOpening(typed, zone, now);
  if (isRefusal(opening)) return opening;
  const opensAt = opening.at;
  if (typed.closes === undefined) {
    const length = typed.duration === undefined ? { ms: lengthMs } : readLength(typed);
    return isRefusal(length) ? length : { opensAt, endsAt: opensAt + length.ms };
  }
  const closing = await readMoment('closes', typed, zone, now, opensAt);
  if (isRefusal(closing)) return closing;
  const times = { opensAt, endsAt: closing.at };
  return checkLength(times, 'closes') ?? times;
}

/** The channel's term must be held. One contest may open at the very moment at which another ends. */
export async function checkOverlap(
  db: Db,
  { id, channelId, opensAt, endsAt }: Times & Pick<Contest, 'id' | 'channelId'>,
): Promise<Refusal | undefined> {
  const other = (await findLiveContestsIn(db, channelId)).find(
    (it) => it.id !== id && it.opensAt < endsAt && opensAt < it.endsAt,
  );
  return (
    other && refusal('overlap', { name: other.name, opens: new Date(other.opensAt), ends: new Date(other.endsAt) })
  );
}
