import type { Db } from '../database/tables.js';
import type { Language } from '../languages/translator.js';
import type { Contest } from '../play/competition.js';
import type { Actor, Runtime } from '../runtime.js';
import { SECOND } from '../time.js';
import { UserError } from '../user-error.js';
import { chooseContest, type HostCommand } from './choose.js';
import { findLiveContestsIn, findZone } from './queries.js';
import { type Calendar, loadCalendar, type Span } from './times/calendar.js';
import { CONTEST_LENGTH, LEAD_TIME, readDuration } from './times/durations.js';
import { type ClockContext, needsNoZone, readClockTime } from './times/times.js';
import { findTimeZone } from './times/zones.js';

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

/** Those options, read. They are read before the transaction, since reading them may have to load a library. */
export interface GivenTimes {
  /** The one that was given, or else the term's. Never the machine's. */
  readonly zone: string | undefined;
  readonly isZoneGiven: boolean;
  /** The zone, if the host should check it. */
  readonly shownZone: string | undefined;
  readonly calendar: Calendar;
  readonly opensAt: number | undefined;
  readonly closesAt: number | undefined;
  readonly length: Span | undefined;
}

export type Times = Pick<Contest, 'opensAt' | 'endsAt'>;

async function chooseZone({ store }: Runtime, host: Actor, timezone: string | undefined): Promise<string | undefined> {
  if (timezone === undefined) return store.read((db) => findZone(db, host));
  const zone = findTimeZone(timezone);
  if (!zone) throw new UserError('unknown-zone');
  return zone;
}

/** A command that changes the times of a contest that exists. */
export interface Change {
  readonly action: 'edit' | 'extend' | 'extend-student';
  readonly contest: Contest;
}

export async function findChange({ store }: Runtime, command: HostCommand, action: Change['action']): Promise<Change> {
  // One student needs time for the contest that they missed, not for next week's.
  const fallback = action === 'extend-student' ? 'latest' : 'upcoming';
  return { action, contest: await store.read((db) => chooseContest(db, command, fallback)) };
}

/** A command and its suggestions must read a time alike. `closes` follows the opening that was typed, if there is one. */
export function clockContext(
  typed: Pick<ClockContext, 'edge' | 'now' | 'language'>,
  { zone = 'UTC', opensAt }: Pick<GivenTimes, 'zone' | 'opensAt'>,
  change: Change | undefined,
): ClockContext {
  const { edge, now } = typed;
  const opening = Math.max(now, opensAt ?? change?.contest.opensAt ?? now);
  const edited = change?.action === 'edit' && opensAt === undefined && opening > now ? change.contest : undefined;
  const edges =
    change?.action === 'edit' ? { opens: change.contest.opensAt, closes: change.contest.endsAt } : undefined;
  return {
    ...typed,
    keepsHourOf: edges?.[edge],
    zone,
    after: edge === 'opens' ? now : opening,
    replaces: edge === 'opens' ? edited?.opensAt : edited?.endsAt,
    allowsPast: change?.action === 'extend-student',
  };
}

export async function readTimes(
  runtime: Runtime,
  host: Actor,
  typed: TypedTimes,
  change?: Change,
): Promise<GivenTimes> {
  const { opens, opensIn, closes, duration, timezone, language } = typed;
  if (closes !== undefined && duration !== undefined)
    throw new UserError('either-or', { one: 'closes', other: 'duration' });
  if (opens !== undefined && opensIn !== undefined)
    throw new UserError('either-or', { one: 'opens', other: 'opens-in' });
  const now = host.at;
  const zone = await chooseZone(runtime, host, timezone);
  const calendar = await loadCalendar(zone);

  async function readMoment(edge: 'opens' | 'closes', opensAt?: number): Promise<number | undefined> {
    const text = typed[edge];
    if (text === undefined) return undefined;
    if (!zone && !needsNoZone(text)) throw new UserError('no-zone');
    const context = clockContext({ edge, now, language }, { zone, opensAt }, change);
    const read = await readClockTime(text, context);
    if ('fault' in read) throw new UserError(`time-${read.fault}`, { option: edge, zone: context.zone });
    return read.at;
  }

  const opensAt =
    opensIn === undefined
      ? await readMoment('opens')
      : calendar.add(now, readDuration('opens-in', opensIn, language, LEAD_TIME));
  return {
    zone,
    isZoneGiven: timezone !== undefined,
    shownZone: (timezone ?? opens ?? closes) === undefined ? undefined : zone,
    calendar,
    opensAt,
    closesAt: await readMoment('closes', opensAt),
    length: duration === undefined ? undefined : readDuration('duration', duration, language),
  };
}

export function latestOpening(calendar: Calendar, now: number): number {
  return calendar.add(now, { days: LEAD_TIME.mostDays, ms: 0 });
}

export function latestEnd(calendar: Calendar, from: number): number {
  return calendar.add(from, { days: CONTEST_LENGTH.mostDays, ms: 0 });
}

/** Checks a contest's times against the limits, and against its channel's other contests. The term must be locked. */
export async function checkTimes(db: Db, contest: Contest, calendar: Calendar, now: number): Promise<void> {
  const { id, name, channelId, opensAt, endsAt } = contest;
  const { leastMs, mostDays } = CONTEST_LENGTH;
  if (opensAt > latestOpening(calendar, now))
    throw new UserError('too-far', { name, when: new Date(opensAt), days: LEAD_TIME.mostDays });
  if (endsAt <= opensAt) throw new UserError('closes-first', { when: new Date(opensAt) });
  if (endsAt - opensAt < leastMs) throw new UserError('too-short', { option: 'closes', seconds: leastMs / SECOND });
  if (endsAt > latestEnd(calendar, opensAt)) throw new UserError('lasts-too-long', { days: mostDays });

  // One contest may open at the very moment at which another ends.
  const queue = await findLiveContestsIn(db, channelId);
  const other = queue.find((it) => it.id !== id && it.opensAt < endsAt && opensAt < it.endsAt);
  if (other) {
    const [opens, ends] = [new Date(other.opensAt), new Date(other.endsAt)];
    throw new UserError('overlap', { name, other: other.name, opens, ends });
  }
}
