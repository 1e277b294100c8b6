import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findStaleContests, markPublished } from '../../src/cards/post.js';
import { searchContests } from '../../src/contests/choose.js';
import { loadDebrief } from '../../src/contests/debrief.js';
import { setTimeFactor } from '../../src/contests/extra-time.js';
import { cancelContest, endContest } from '../../src/contests/host.js';
import { advanceContests } from '../../src/contests/lifecycle.js';
import { withdrawContest } from '../../src/contests/plan.js';
import { findRoundToReview, loadClassStatus, loadStudentGames } from '../../src/contests/status.js';
import { confirmRetry, setRemoved } from '../../src/contests/students.js';
import { loadDailyResult, loadDailyToShare, markShared } from '../../src/daily/daily.js';
import { BOARDS } from '../../src/discord/custom-id.js';
import { correctStudentId } from '../../src/gradebook/set-id.js';
import { ENGLISH } from '../../src/languages/list.js';
import { findLiveContests } from '../../src/play/competition.js';
import { loadScoreboard } from '../../src/play/standings.js';
import { startGame } from '../../src/play/start.js';
import { findToken, forgetOldTokens, keepToken } from '../../src/races/card.js';
import { withTopRounds } from '../../src/races/messages.js';
import { endDueRaces, endRace, findRunningRace, startRace } from '../../src/races/race.js';
import { writeUserData } from '../../src/records/download.js';
import { deleteData } from '../../src/records/privacy.js';
import { loadStats } from '../../src/records/stats.js';
import { MINUTE } from '../../src/time.js';
import { newSqlite } from '../support/engines.js';
import { openFeatures } from '../support/features.js';

/** These partial indexes hold only the rows that are wanted. A subquery is no table, and has a plan of its own. */
const HARMLESS =
  /^SCAN (contests USING (COVERING )?INDEX (live_contests|contests_to_publish)|\(subquery-\d+\)|numbered) /;

/** A refusal would leave the queries behind it unseen. */
async function done(step) {
  const result = await step;
  expect(result.refused).toBeUndefined();
  return result;
}

async function playAlone(room, ada) {
  const { runtime } = room;
  await room.win(await startGame(runtime, room.actor(ada), { game: 'commute', level: 'easy', replaces: () => true }));
  const { round } = await room.winAll(ada, (await room.daily(ada)).round.competition);
  await loadDailyResult(runtime, round.entry, runtime.now());
  await loadDailyToShare(runtime, room.actor(ada), round.competition.id);
  await markShared(runtime, room.actor(ada), round.competition.id);
}

async function race(room, ada, bob) {
  const { runtime } = room;
  const settings = { game: 'commute', level: 'easy', rounds: 1 };
  const { id } = await startRace(runtime, room.actor(ada), settings, ENGLISH);
  await keepToken(runtime, id, { token: 'token', cardId: '1', issuedAt: runtime.now() });
  await findToken(runtime, id);
  for (const player of [ada, bob]) await room.winAll(player, { id });
  room.wait(MINUTE);
  await endDueRaces(runtime, () => true);
  await withTopRounds(runtime, await loadScoreboard(runtime, id));
  await runtime.store.read((db) => findRunningRace(db, id, runtime.now()));
  const rematch = await startRace(runtime, room.actor(bob), { ...settings, seriesId: id }, ENGLISH);
  await room.winAll(ada, rematch);
  room.wait(MINUTE);
  await endRace(runtime, room.actor(ada), rematch.id, true);
  await forgetOldTokens(runtime);
}

async function teach(room, ada, bob) {
  const { runtime } = room;
  const { host } = room.command();
  const aboutAda = () => room.command({ player: ada });
  const contest = await done(room.open({ teams: 2, duration: '1 min', askId: 'login', timezone: 'Chicago' }));
  await setTimeFactor(runtime, host, bob, 3);
  const queued = await done(room.open({ like: contest.name, opens: 'tomorrow 9:00' }));
  await withdrawContest(runtime, await done(room.open({ opensIn: '1 week' })));
  await done(room.extend('1 min'));
  await done(room.extend('1 min', { player: bob }));
  await room.enter(ada, contest, { typedId: 'ada' });
  const { session } = await room.win(await room.play(ada));
  await room.enter(bob, contest, { typedId: 'bob' });
  room.wait(2 * MINUTE);
  await advanceContests(runtime, () => true);
  await room.win(await room.play(bob));

  await runtime.store.read(findLiveContests);
  await markPublished(runtime, (await runtime.store.read(findStaleContests))[0], 'card', { messageId: '2' });
  await loadScoreboard(runtime, contest.id);
  await room.rank(ada, contest);
  await searchContests(runtime, host, '', 'term');
  await done(loadClassStatus(runtime, room.command(), 1));
  await done(loadStudentGames(runtime, aboutAda()));
  await done(findRoundToReview(runtime, host, session.id));
  await done(loadDebrief(runtime, room.command()));
  for (const which of [undefined, contest.name, 'all']) await room.rows({ contest: which });

  await done(correctStudentId(runtime, aboutAda(), 'lovelace'));
  for (const removed of [true, false]) await done(setRemoved(runtime, aboutAda(), removed));
  await done(confirmRetry(runtime, room.command().host, session.id));
  await done(room.extend('1h', { player: ada, contest: contest.id }));
  await done(endContest(runtime, room.command({ contest: contest.id })));
  await done(cancelContest(runtime, room.command({ contest: queued.id })));
}

async function lookBack(room, player) {
  const { runtime } = room;
  for (const board of [undefined, ...BOARDS]) await room.leaderboard(board);
  await loadStats(runtime, player.userId);
  await writeUserData(runtime, player.userId);
  await deleteData(runtime, player.userId);
}

test('no command scans a whole table', async () => {
  const path = await newSqlite();
  const room = await openFeatures(path);
  const prepare = vi.spyOn(Sqlite.prototype, 'prepare');
  onTestFinished(() => prepare.mockRestore());

  const [ada, bob] = room.people('Ada', 'Bob');
  await playAlone(room, ada);
  await race(room, ada, bob);
  await teach(room, ada, bob);
  for (const player of [ada, bob]) await lookBack(room, player);

  const statements = new Set(prepare.mock.calls.map(([source]) => source));
  const reader = new Sqlite(path, { readonly: true });
  onTestFinished(() => void reader.close());
  const plans = [...statements].flatMap((source) => {
    const steps = reader.prepare(`explain query plan ${source}`).all((source.match(/\?/g) ?? []).map(() => null));
    return steps.map(({ detail }) => `${detail} for ${source}`);
  });
  expect(plans.length).toBeGreaterThan(80);
  expect(plans.filter((plan) => plan.startsWith('SCAN ') && !HARMLESS.test(plan))).toEqual([]);
});
