import { type REST, Routes } from 'discord.js';
import { isNoAccess } from '../cards/rate-limiter.js';
import { prepared } from '../database/prepared.js';
import type { DailyPostRow } from '../database/tables.js';
import type { App } from '../discord/context.js';
import { bodyOf, type Message } from '../discord/message.js';
import { statusOf } from '../discord/rest.js';
import { translatorFor } from '../languages/list.js';
import { loadLeaderboard } from '../records/leaderboard.js';
import type { Runtime } from '../runtime.js';
import { DAY, dateOf, HOUR, MINUTE, startOfDay } from '../time.js';
import { UserError } from '../user-error.js';
import { dailyPostView, postingAnnouncement } from './messages.js';

// Post every day: a channel gets yesterday's table at the time of day at which that was turned on.

/** The posts take their turn at the workers as one channel. */
const POSTS = { userId: 'daily posts', termChannelId: 'daily posts' };

export async function isPosting({ store }: Runtime, channelId: string): Promise<boolean> {
  const post = await store.read((db) =>
    db.selectFrom('dailyPosts').select('channelId').where('channelId', '=', channelId).executeTakeFirst(),
  );
  return post !== undefined;
}

/** It tells the channel first, since only a post shows for certain that the bot can post there. */
export async function startPosting(
  { runtime, rest }: App,
  place: Omit<DailyPostRow, 'dueAt'>,
  at: number,
): Promise<void> {
  if (await isPosting(runtime, place.channelId)) return;
  const post = { ...place, dueAt: at - (at % MINUTE) + DAY };
  await sendOnce(rest, post, `s${at}`, postingAnnouncement(translatorFor(post.language), post.dueAt)).catch(
    (error: unknown) => Promise.reject(isNoAccess(error) ? new UserError('daily-no-access') : error),
  );
  await runtime.store.write('chore:daily-posts', (db) => db.insertInto('dailyPosts').values(post).execute());
}

export async function stopPosting({ store }: Runtime, channelId: string): Promise<void> {
  await store.write('chore:daily-posts', (db) =>
    db.deleteFrom('dailyPosts').where('channelId', '=', channelId).execute(),
  );
}

const due = prepared((db, { now }: { now: number }) =>
  db.selectFrom('dailyPosts').selectAll().where('dueAt', '<=', now),
);

/** One that fails in an outage stays due, and the others are made all the same. */
export async function postDueDailies(app: App, isOurs: (post: DailyPostRow) => boolean): Promise<void> {
  const { store, now } = app.runtime;
  const { rows } = await store.read((db) => due(db, { now: now() }));
  const failures: unknown[] = [];
  for (const post of rows.filter(isOurs))
    await postAndMoveOn(app, post).catch((error: unknown) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}

async function postAndMoveOn(app: App, post: DailyPostRow): Promise<void> {
  const { runtime, rest, log } = app;
  const { channelId } = post;
  const now = runtime.now();
  // After days offline, only the latest post is made up for, and only while its "yesterday" is still about true.
  const dueAt = post.dueAt + Math.floor((now - post.dueAt) / DAY) * DAY;
  const isFresh = dateOf(dueAt) === dateOf(now) || now - dueAt < HOUR;
  const message = isFresh && (await composePost(app, post, dueAt));
  try {
    if (message) await sendOnce(rest, post, `${channelId.slice(-12)}${dateOf(dueAt)}`, message);
  } catch (error) {
    if (isNoAccess(error)) return stopPosting(runtime, channelId);
    if ((statusOf(error) ?? 500) >= 500) throw error;
    log.warn({ err: error, channelId }, 'Discord refused the daily’s table, so it is skipped today.');
  }
  await runtime.store.write('chore:daily-posts', (db) =>
    db
      .updateTable('dailyPosts')
      .set({ dueAt: dueAt + DAY })
      .where('channelId', '=', channelId)
      .where('dueAt', '=', post.dueAt)
      .execute(),
  );
}

/** Nothing for a day on which nobody here played. On a Monday, yesterday's week is the one that has just ended. */
async function composePost({ runtime, workers }: App, post: DailyPostRow, dueAt: number): Promise<Message | undefined> {
  const request = { guildId: post.guildId, termChannelId: post.channelId, day: startOfDay(dueAt) - DAY, page: 1 };
  const yesterday = await workers.run(POSTS, loadLeaderboard, { ...request, board: 'daily' });
  if (yesterday.leaders.length === 0) return undefined;
  const week = await workers.run(POSTS, loadLeaderboard, { ...request, board: 'week' });
  return dailyPostView(translatorFor(post.language), yesterday, week, runtime.now());
}

/** With the same nonce, a post that is repeated after a crash or a timeout makes no second message. */
async function sendOnce(rest: REST, { channelId }: DailyPostRow, nonce: string, message: Message): Promise<void> {
  await rest.post(Routes.channelMessages(channelId), { body: { ...bodyOf(message), nonce, enforce_nonce: true } });
}
