import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../bot/log.js';
import { repeat } from '../bot/repeat.js';
import { publishContest } from '../contests/card.js';
import { isBlockedByAutoMod } from '../discord/rest.js';
import { translatorFor } from '../languages/list.js';
import type { Translator } from '../languages/translator.js';
import { type Contest, findLiveContests, isLive } from '../play/competition.js';
import { findTeamSizes } from '../play/join.js';
import { publishRace } from '../races/card.js';
import type { Runtime } from '../runtime.js';
import { DAY, MINUTE } from '../time.js';
import type { WorkerPool } from '../workers/pool.js';
import {
  type Card,
  findStaleContests,
  loadCard,
  markPublished,
  type Post,
  type Published,
  postedId,
  type Sender,
  unshownChanges,
} from './post.js';
import { createRateLimiter, isNoAccess, MAX_GAP_MS } from './rate-limiter.js';

// A press never waits for a card. It only marks the card as stale in the database, and this loop sends the newest
// standings of whatever is stale. So a burst of changes becomes one edit, and a restart loses none.

const POLL_EVERY_MS = 400;
/** Checks of quiet cards go one by one, and leave nearly all of the 50 calls a second to live ones. */
const CHECK_GAP_MS = 200;

/** With a poll every 400 ms, this stays under Discord's 50 calls a second, so no edit waits in the library's queue. */
const MAX_SENDS_PER_POLL = 18;

/** Ranking this many takes about 20 ms. A card with more is left to a worker, and a smaller one starts none. */
const MAX_PLAYERS_ON_THREAD = 1000;
/** All cards take their turn at the workers as one channel, so none waits behind its own channel's exports. */
const CARDS = { userId: 'cards', termChannelId: 'cards' };

/** How each kind's messages reach Discord. */
const PUBLISHERS = { contest: publishContest, race: publishRace };

type IsOurs = (contest: Pick<Contest, 'guildId'>) => boolean;

export type SendOutcome = 'done' | 'no-access' | 'failed';

/** Keeps cards and results up to date. */
export interface CardUpdater {
  /** Posts a new contest's card without waiting for the next poll, and returns how it went. */
  postCard(contest: Contest): Promise<SendOutcome>;
  /** Looks after the contests of this process's shards until it is stopped. */
  start(isOurs: IsOurs): void;
  stop(): Promise<void>;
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

export function createCardUpdater(runtime: Runtime, workers: WorkerPool, sender: Sender, log: Log): CardUpdater {
  const limiter = createRateLimiter(runtime.now);
  const pending = new Set<Promise<unknown>>();
  const loops: (() => Promise<void>)[] = [];
  let stopped = false;

  async function load(contest: Contest): Promise<Card | undefined> {
    const sizes = await runtime.store.read((db) => findTeamSizes(db, contest));
    const isLarge = [...sizes.values()].reduce((sum, size) => sum + size, 0) > MAX_PLAYERS_ON_THREAD;
    return isLarge ? workers.run(CARDS, loadCard, contest.id) : loadCard(runtime, contest.id);
  }

  /** Reads the state at the moment of sending, so changes that piled up become one edit. */
  async function sendNewest(due: Contest, post: Post, evenUnchanged: boolean): Promise<void> {
    const board = await load(due);
    if (!board || (unshownChanges(board.contest, post) === 0 && !evenUnchanged)) return;
    const { contest } = board;
    const publish = (shown: Card): Promise<Published> => PUBLISHERS[contest.kind](runtime, sender, shown, post);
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

  async function send(contest: Contest, post: Post, evenUnchanged = false): Promise<SendOutcome> {
    const sending = limiter.run(contest, post, () => sendNewest(contest, post, evenUnchanged));
    pending.add(sending);
    try {
      await sending;
      return 'done';
    } catch (error) {
      log.warn({ err: error, channelId: contest.channelId }, 'A scoreboard could not be updated. The contest goes on.');
      return isNoAccess(error) ? 'no-access' : 'failed';
    } finally {
      pending.delete(sending);
    }
  }

  async function poll(isOurs: IsOurs): Promise<void> {
    const stale = (await runtime.store.read(findStaleContests)).filter(isOurs);
    // Contests come before races, then the least recently edited, then the latest to end.
    const lastSent = ({ id }: Contest): number => limiter.readyAt(id) ?? 0;
    stale.sort((a, b) => a.kind.localeCompare(b.kind) || lastSent(a) - lastSent(b) || b.endsAt - a.endsAt);
    // A contest's results come before the next one's card.
    const changed = (['results', 'card'] as const).flatMap((post) =>
      stale
        .filter((contest) => unshownChanges(contest, post) > 0 && limiter.isReady(contest, post))
        .map((contest) => ({ contest, post })),
    );
    let sends = 0;
    // Asked again, since one of these may have taken another's lane.
    for (const { contest, post } of inTurns(changed))
      if (limiter.isReady(contest, post) && sends++ < MAX_SENDS_PER_POLL) void send(contest, post);
  }

  /** Only an edit finds out that a card was deleted, so a quiet card gets one now and then. */
  async function checkQuietCards(isOurs: IsOurs): Promise<void> {
    for (const contest of (await runtime.store.read(findLiveContests)).filter(isOurs)) {
      const { id, cardId, createdAt, endsAt } = contest;
      const quietMs = runtime.now() - (limiter.readyAt(id) ?? createdAt);
      const isQuiet = quietMs > Math.min(Math.max(MINUTE / 2, (endsAt - createdAt) / 60), MAX_GAP_MS);
      if (stopped || !cardId || !isQuiet || !limiter.isReady(contest, 'card')) continue;
      await send(contest, 'card', true);
      await sleep(CHECK_GAP_MS);
    }
    limiter.forgetOld();
  }

  return {
    postCard: (contest) => send(contest, 'card'),
    start(isOurs): void {
      loops.push(
        repeat(POLL_EVERY_MS, log, () => poll(isOurs)),
        repeat(MINUTE / 2, log, () => checkQuietCards(isOurs)),
      );
    },
    async stop(): Promise<void> {
      stopped = true;
      await Promise.all(loops.map((stop) => stop()));
      await Promise.allSettled(pending);
    },
  };
}

/** For a server whose AutoMod objects to somebody's name. */
function withoutNames(t: Translator, board: Card): Card {
  const standings = board.standings.map((standing, index) => ({
    ...standing,
    name: t('card.nameless-player', { number: index + 1 }),
  }));
  return { ...board, standings, contest: { ...board.contest, name: t('card.nameless-contest') } };
}
