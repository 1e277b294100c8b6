import { findChangedContests, noteShown, updateContest } from '../database/contests.js';
import { type Contest, findLiveContests } from '../play/competition.js';
import type { Runtime } from '../runtime.js';
import { findPredecessor } from './lifecycle.js';

/** A contest's two public messages. What is posted, and what is still to show, is stored, so a restart carries on. */
export type Post = 'card' | 'results';

export function postedId(contest: Contest, post: Post): string | null {
  return post === 'card' ? contest.cardId : contest.resultsId;
}

export function unshownChanges(contest: Contest, post: Post): number {
  return post === 'card' ? contest.cardChanges : contest.resultsChanges;
}

export function findUnpublished({ store }: Runtime): Promise<Contest[]> {
  return store.read(findChangedContests);
}

export function findLive({ store }: Runtime): Promise<Contest[]> {
  return store.read(findLiveContests);
}

export interface Published {
  readonly messageId: string | null;
  /** Discord answers a repeated post with the earlier message, which still needs an edit. */
  readonly behind?: boolean;
}

/** `contest` is the row from which the message was drawn. */
export function markPublished(
  { store }: Runtime,
  contest: Contest,
  post: Post,
  { messageId, behind }: Published,
): Promise<void> {
  return store.write(contest.id, async (db) => {
    if (!behind) await noteShown(db, contest.id, `${post}Changes`, unshownChanges(contest, post));
    if (messageId !== postedId(contest, post)) await updateContest(db, contest.id, { [`${post}Id`]: messageId });
  });
}

export async function isQueued({ store }: Runtime, contest: Contest): Promise<boolean> {
  return (await store.read((db) => findPredecessor(db, contest))) !== undefined;
}
