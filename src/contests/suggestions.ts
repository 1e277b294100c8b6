import type { Translator } from '../languages/translator.js';
import { classDeadlineOf } from '../play/competition.js';
import type { Runtime } from '../runtime.js';
import { UserError } from '../user-error.js';
import type { HostCommand } from './choose.js';
import {
  type Change,
  clockContext,
  findChange,
  latestEnd,
  latestOpening,
  readTimes,
  type TypedTimes,
} from './schedule.js';
import { CONTEST_LENGTH } from './times/durations.js';
import { needsNoZone, suggestClockTimes } from './times/times.js';

/** A command that is still being typed, with the cursor in `opens` or `closes`. */
export interface Draft extends HostCommand, Omit<TypedTimes, 'language' | 'duration'> {
  readonly action: 'start' | Change['action'];
  readonly edge: 'opens' | 'closes';
}

async function findChoices(runtime: Runtime, draft: Draft, t: Translator): ReturnType<typeof suggestClockTimes> {
  const { host, action, edge, timezone, opens, opensIn } = draft;
  const { language } = t;
  const now = host.at;
  const text = draft[edge] ?? '';
  const change = action === 'start' ? undefined : await findChange(runtime, draft, action);
  const given = await readTimes(runtime, host, { timezone, language, ...(edge === 'closes' && { opens, opensIn }) });
  const { zone, calendar, opensAt = change?.contest.opensAt ?? now } = given;
  if (!zone && !needsNoZone(text)) return [];

  const endsAt = change?.contest.endsAt ?? now;
  const earliest = change ? classDeadlineOf(change.contest) : now;
  const givesExtraTime = action === 'extend-student' || (action === 'extend' && endsAt <= now);
  function isAllowed(at: number): boolean {
    if (edge === 'opens') return at > now && at <= latestOpening(calendar, now);
    if (givesExtraTime) return at > now && at >= earliest && at <= latestEnd(calendar, Math.max(now, endsAt));
    const after = action === 'extend' ? endsAt : opensAt + CONTEST_LENGTH.leastMs;
    return at > after && at <= latestEnd(calendar, opensAt);
  }
  return suggestClockTimes(text, clockContext({ edge, now, language }, given, change), t, isAllowed);
}

/** The readings of the typed time that the command would take. There are none while another option is wrong. */
export function suggestMoments(runtime: Runtime, draft: Draft, t: Translator): ReturnType<typeof suggestClockTimes> {
  return findChoices(runtime, draft, t).catch((error: unknown) =>
    error instanceof UserError ? [] : Promise.reject(error),
  );
}
