import { setTimeout as sleep } from 'node:timers/promises';
import { RateLimitError, RESTJSONErrorCodes } from 'discord.js';
import type { Log } from '../bot/log.js';
import { repeat } from '../bot/repeat.js';
import { publishContest } from '../contests/card.js';
import { advanceContests } from '../contests/lifecycle.js';
import { hasCode, isBlockedByAutoMod, statusOf } from '../discord/rest.js';
import { translatorFor } from '../languages/list.js';
import type { Translator } from '../languages/translator.js';
import { type Contest, findLiveContests, isLive } from '../play/competition.js';
import { loadScoreboard, type Scoreboard } from '../play/standings.js';
import { forgetOldTokens, publishRace } from '../races/card.js';
import { endDueRaces } from '../races/race.js';
import type { Runtime } from '../runtime.js';
import { DAY, MINUTE } from '../time.js';
import {
  findStaleContests,
  markPublished,
  type Post,
  type Published,
  postedId,
  type Sender,
  unshownChanges,
} from './post.js';

const LOOK_EVERY_MS = 400;
/** Under 3 edits in 6 seconds, the strictest limit that is reported, and well within 5 seconds of a change. */
const EDIT_GAP_MS = 2500;
const MAX_GAP_MS = 10 * MINUTE;
/** Checks of quiet cards go one by one, and leave nearly all of the 50 calls a second to live ones. */
const CHECK_GAP_MS = 200;

/** With a look every 400 ms, this stays under Discord's 50 calls a second, so no edit waits in the library's queue. */
const MAX_SENDS_PER_LOOK = 18;

/** How each kind's messages reach Discord. */
const PUBLISHERS = { contest: publishContest, race: publishRace };

type IsOurs = (contest: Pick<Contest, 'guildId'>) => boolean;

export type Publication = 'done' | 'no-access' | 'failed';

/** Keeps cards and results up to date. */
export interface CardUpdater {
  /** Posts a new contest's card without waiting for the next look, and says how it went. */
  postCard(contest: Contest): Promise<Publication>;
  /** Looks after the contests of this process's shards until it is stopped. */
  start(isOurs: IsOurs): void;
  stop(): Promise<void>;
}

interface Trouble {
  readonly failures: number;
  readonly notBefore: number;
  /** A contest that has ended since gets a fresh try. */
  readonly status: Contest['status'];
}

function isNoAccess(error: unknown): boolean {
  return statusOf(error) === 403 || hasCode(error, RESTJSONErrorCodes.UnknownChannel, RESTJSONErrorCodes.UnknownGuild);
}

/** Discord bans an address that keeps being told 403 or 429, so those are tried rarely. */
function pauseAfter(error: unknown, failures: number): number {
  if (error instanceof RateLimitError)
    return Math.min(Math.max(error.retryAfter, EDIT_GAP_MS * 2 ** failures), MAX_GAP_MS);
  return isNoAccess(error)
    ? Math.min(MINUTE * 1.5 ** failures, MAX_GAP_MS)
    : Math.min(EDIT_GAP_MS * 1.5 ** failures, MINUTE);
}

/**
 * Messages in one lane are sent one at a time. A live card has a lane to itself, so neither a channel's new posts nor
 * the edits of its old ones can hold it up, or be held up by it.
 */
function laneOf(contest: Contest, post: Post): { lane: string; gapMs: number } {
  if (!contest.channelId) return { lane: contest.id, gapMs: EDIT_GAP_MS };
  if (!postedId(contest, post)) return { lane: `new ${contest.channelId}`, gapMs: 0 };
  return { lane: isLive(contest) ? contest.id : `old ${contest.channelId}`, gapMs: EDIT_GAP_MS };
}

/** Every server's first message comes before any server's second, so that a busy server holds up no other. */
function inTurns<Due extends { readonly contest: Contest }>(due: readonly Due[]): Due[] {
  const counts = new Map<string, number>();
  const turns = due.map((it) => {
    const turn = counts.get(it.contest.guildId) ?? 0;
    counts.set(it.contest.guildId, turn + 1);
    return { it, turn };
  });
  return turns.sort((a, b) => a.turn - b.turn).map(({ it }) => it);
}

export function createCardUpdater(runtime: Runtime, sender: Sender, log: Log): CardUpdater {
  /** By lane, and also by message, since a message can change its lane while it is on its way. */
  const sending = new Map<string, Promise<unknown>>();
  const freeAt = new Map<string, number>();
  const troubles = new Map<string, Trouble>();
  const loops: (() => Promise<void>)[] = [];
  let stopped = false;

  /** Reads the state at the moment of sending, so changes that piled up become one edit. */
  async function sendNewest(contestId: string, post: Post, evenUnchanged: boolean): Promise<void> {
    const board = await loadScoreboard(runtime, contestId);
    if (!board || (unshownChanges(board.contest, post) === 0 && !evenUnchanged)) return;
    const { contest } = board;
    const publish = (shown: Scoreboard): Promise<Published> => PUBLISHERS[contest.kind](runtime, sender, shown, post);
    const published = await publish(board)
      .catch((error: unknown) =>
        isBlockedByAutoMod(error)
          ? publish(withoutNames(translatorFor(contest.language), board))
          : Promise.reject(error),
      )
      .catch((error: unknown) => {
        const isHopeless = isNoAccess(error) && !isLive(contest) && runtime.now() > contest.endsAt + DAY;
        return isHopeless ? { messageId: postedId(contest, post) } : Promise.reject(error);
      });
    await markPublished(runtime, contest, post, published);
  }

  function send(contest: Contest, post: Post, evenUnchanged = false): Promise<Publication> {
    const { id, channelId, status } = contest;
    const { lane, gapMs } = laneOf(contest, post);
    const message = `${post} ${id}`;
    const attempt = async (): Promise<Publication> => {
      if (gapMs > 0) freeAt.set(lane, runtime.now() + gapMs);
      try {
        await sendNewest(id, post, evenUnchanged);
        troubles.delete(message);
        return 'done';
      } catch (error) {
        const failures = troubles.get(message)?.failures ?? 0;
        troubles.set(message, {
          failures: failures + 1,
          notBefore: runtime.now() + pauseAfter(error, failures),
          status,
        });
        log.warn({ err: error, channelId }, 'A scoreboard could not be updated. The contest goes on.');
        return isNoAccess(error) ? 'no-access' : 'failed';
      }
    };
    const turn: Promise<Publication> = Promise.all([sending.get(lane), sending.get(message)])
      .then(attempt)
      .finally(() => {
        for (const key of [lane, message]) if (sending.get(key) === turn) sending.delete(key);
      });
    sending.set(lane, turn).set(message, turn);
    return turn;
  }

  function isDue(contest: Contest, post: Post): boolean {
    const { lane } = laneOf(contest, post);
    const message = `${post} ${contest.id}`;
    const trouble = troubles.get(message);
    const notBefore = Math.max(freeAt.get(lane) ?? 0, trouble?.status === contest.status ? trouble.notBefore : 0);
    return !sending.has(lane) && !sending.has(message) && notBefore <= runtime.now();
  }

  async function sendChanges(isOurs: IsOurs): Promise<void> {
    await advanceContests(runtime, isOurs);
    await endDueRaces(runtime, isOurs);
    await forgetOldTokens(runtime);
    const stale = (await runtime.store.read(findStaleContests)).filter(isOurs);
    // Contests come before races, then whatever has waited longest, and what has just ended before the past.
    const lastSent = ({ id }: Contest): number => freeAt.get(id) ?? 0;
    stale.sort(
      (a, b) => Number(!a.channelId) - Number(!b.channelId) || lastSent(a) - lastSent(b) || b.endsAt - a.endsAt,
    );
    // A contest's results come before the next one's card.
    const changed = (['results', 'card'] as const).flatMap((post) =>
      stale
        .filter((contest) => unshownChanges(contest, post) > 0 && isDue(contest, post))
        .map((contest) => ({ contest, post })),
    );
    let sends = 0;
    // Asked again, since one of these may have taken another's lane.
    for (const { contest, post } of inTurns(changed))
      if (isDue(contest, post) && sends++ < MAX_SENDS_PER_LOOK) void send(contest, post);
  }

  /** Only an edit finds out that a card was deleted, so a quiet card gets one now and then. */
  async function checkQuietCards(isOurs: IsOurs): Promise<void> {
    for (const contest of (await runtime.store.read(findLiveContests)).filter(isOurs)) {
      const { id, cardId, createdAt, endsAt } = contest;
      const quietMs = runtime.now() - (freeAt.get(id) ?? createdAt);
      const isQuiet = quietMs > Math.min(Math.max(MINUTE / 2, (endsAt - createdAt) / 60), MAX_GAP_MS);
      if (stopped || !cardId || !isQuiet || !isDue(contest, 'card')) continue;
      await send(contest, 'card', true);
      await sleep(CHECK_GAP_MS);
    }
    const longAgo = runtime.now() - 2 * MAX_GAP_MS;
    for (const [lane, time] of freeAt) if (time < longAgo) freeAt.delete(lane);
    for (const [message, { notBefore }] of troubles) if (notBefore < longAgo) troubles.delete(message);
  }

  return {
    postCard: (contest) => send(contest, 'card'),
    start(isOurs): void {
      loops.push(
        repeat(LOOK_EVERY_MS, log, () => sendChanges(isOurs)),
        repeat(MINUTE / 2, log, () => checkQuietCards(isOurs)),
      );
    },
    async stop(): Promise<void> {
      stopped = true;
      await Promise.all(loops.map((stop) => stop()));
      await Promise.all(sending.values());
    },
  };
}

/** For a server whose AutoMod objects to somebody's name. */
function withoutNames(t: Translator, board: Scoreboard): Scoreboard {
  const standings = board.standings.map((standing, index) => ({
    ...standing,
    name: t('card.nameless-player', { number: index + 1 }),
  }));
  return { ...board, standings, contest: { ...board.contest, name: t('card.nameless-contest') } };
}
