import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { searchContests } from '../../src/contests/choose.js';
import { claimPosting, loadDebrief } from '../../src/contests/debrief.js';
import { cancelContest, endContest } from '../../src/contests/host.js';
import { advanceContests } from '../../src/contests/lifecycle.js';
import { setTimeFactor } from '../../src/contests/more-time.js';
import { findLive, findUnpublished, markPublished } from '../../src/contests/publication.js';
import { withdrawContest } from '../../src/contests/start.js';
import { findRoundToReview, loadClassStatus, loadStudentGames } from '../../src/contests/status.js';
import { confirmRetry, correctStudentId, setRemoved } from '../../src/contests/students.js';
import { claimShare, loadDailyResult } from '../../src/daily/daily.js';
import { isRefusal } from '../../src/play/refusal.js';
import { startGame } from '../../src/play/start.js';
import { endRace, endSettledRaces, startRace, startRematch } from '../../src/races/race.js';
import { loadRaceRounds } from '../../src/races/results.js';
import { findToken, forgetOldTokens, forgetToken, keepToken } from '../../src/races/token.js';
import { writeUserData } from '../../src/records/download.js';
import { BOARDS, loadLeaderboard } from '../../src/records/leaderboard.js';
import { deleteData } from '../../src/records/privacy.js';
import { loadStats } from '../../src/records/stats.js';
import { findOwnRank } from '../../src/rounds/own-rank.js';
import { loadScoreboard } from '../../src/rounds/standings.js';
import { MINUTE } from '../../src/time.js';
import { newSqlite } from '../support/engines.js';
import { openFeatures } from '../support/features.js';

/** These partial indexes hold only the rows that are wanted. */
const HARMLESS = /^SCAN contests USING (COVERING )?INDEX (live_contests|contests_to_publish) /;

/** A refusal would leave the queries behind it unseen. */
async function done(step) {
  const result = await step;
  expect(result).not.toSatisfy(isRefusal);
  return result;
}

async function playAlone(room, ada) {
  const { runtime } = room;
  await room.win(await startGame(runtime, room.actor(ada), { game: 'commute', level: 'easy', replaces: () => true }));
  const { round } = await room.winAll(ada, (await room.daily(ada)).round.competition);
  await loadDailyResult(runtime, round, runtime.now());
  await done(claimShare(runtime, room.actor(ada), round.competition.id));
}

async function race(room, ada, bob) {
  const { runtime } = room;
  const { id } = await startRace(runtime, room.actor(ada), {
    game: 'commute',
    level: 'easy',
    rounds: 1,
    language: 'en',
  });
  await keepToken(runtime, id, { token: 'token', cardId: '1', issuedAt: runtime.now() });
  await forgetToken(runtime, id, await findToken(runtime, id));
  for (const player of [ada, bob]) await room.winAll(player, { id });
  room.wait(MINUTE);
  await endSettledRaces(runtime, () => true);
  await loadRaceRounds(runtime, await loadScoreboard(runtime, id));
  const rematch = await startRematch(runtime, room.actor(bob), id, 'en');
  await done(endRace(runtime, room.actor(bob), rematch.race.id));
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

  await findLive(runtime);
  await markPublished(runtime, (await findUnpublished(runtime))[0], 'card', { messageId: '2' });
  await loadScoreboard(runtime, contest.id);
  await done(findOwnRank(runtime, room.actor(ada), contest.id));
  await searchContests(runtime, host, '', 'term');
  await done(loadClassStatus(runtime, room.command(), 1));
  await done(loadStudentGames(runtime, aboutAda()));
  await done(findRoundToReview(runtime, host, session.id));
  await done(loadDebrief(runtime, room.command()));
  await claimPosting(runtime, contest);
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
  for (const board of BOARDS) await loadLeaderboard(runtime, room.actor(player), board, 1);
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
