import { expect, test } from 'vitest';
import { cancelContest, endContest, extendContest, findChosenContest } from '../../src/contests/host.js';
import { extendPlayer, removePlayer, restorePlayer, retryRound } from '../../src/contests/host-player.js';
import { playHere } from '../../src/contests/play.js';
import { loadScoreboard } from '../../src/contests/standings.js';
import { DAY, MINUTE } from '../../src/time.js';
import { classroom } from '../support/classroom.js';
import { onBothEngines } from '../support/engines.js';

onBothEngines('hosting', (newDatabase) => {
  async function setUp(options) {
    const room = await classroom(await newDatabase());
    return { room, runtime: room.runtime, contest: await room.open(options), ada: room.person('Ada') };
  }

  test('a channel holds one contest at a time, each with its own name', async () => {
    const { room, contest } = await setUp();
    expect((await room.open()).refused).toBe('already-open');
    room.wait(15 * MINUTE);
    expect((await room.open({ name: ' CONTEST  2027-03-01' })).refused).toBe('name-taken');
    expect((await room.open({ name: 'All' })).refused).toBe('name-reserved');
    const rivals = await Promise.all([room.open(), room.open()]);
    expect([contest.name, rivals[0].name, rivals[1].refused]).toEqual([
      'Contest 2027-03-01',
      'Contest 2027-03-01 #2',
      'already-open',
    ]);
  });

  test('a contest is found by id or name, but only from its own channel', async () => {
    const { room, runtime, contest } = await setUp({ name: 'Week 3' });
    for (const which of [undefined, contest.id, 'week 3']) {
      expect((await findChosenContest(runtime, room.order({ contest: which }))).id).toBe(contest.id);
      expect(await endContest(runtime, room.order({ contest: which }, { channelId: '11' }))).toHaveProperty('refused');
    }
  });

  test('an extension that arrives twice adds its time once, under a player’s own', async () => {
    const { room, runtime, contest, ada } = await setUp();
    await extendPlayer(runtime, room.order({ player: ada }), 5 * MINUTE);
    const order = room.order();
    await Promise.all([extendContest(runtime, order, MINUTE), extendContest(runtime, order, MINUTE)]);
    expect((await loadScoreboard(runtime, contest.id)).joined).toBe(0);
    room.wait(21 * MINUTE - 1);
    const board = await room.enter(ada, contest);
    room.wait(1);
    expect([board.round.timeIsUp, (await room.act(board, { kind: 'look' })).round.timeIsUp]).toEqual([false, true]);
  });

  test('time given after the end runs from now, and the wait is not playing time', async () => {
    const { room, runtime, contest, ada } = await setUp();
    const first = await room.enter(ada, contest);
    room.wait(DAY);
    await room.open({ name: 'Next' });
    expect((await extendContest(runtime, room.order({ contest: contest.id }), MINUTE)).refused).toBe('class-has-ended');
    await extendPlayer(runtime, room.order({ player: ada, contest: contest.id }), 10 * MINUTE);
    room.wait(9 * MINUTE);
    const { arrival: again } = await playHere(runtime, room.origin(ada));
    expect(again.session.id).toBe(first.session.id);
    await room.win(again);
    expect(await room.rows({ contest: contest.id })).toMatchObject([{ score: '100', seconds: '900' }]);
  });

  test('a puzzle that was reviewed after the deadline stays over, until the host grants a retry', async () => {
    const { room, runtime, contest, ada } = await setUp({ game: 'hunt' });
    const first = await room.enter(ada, contest);
    expect((await room.act(first, { kind: 'review' })).session.ending).toBeNull();
    room.wait(DAY);
    expect((await room.act(first, { kind: 'review' })).session.ending).toBe('timed-out');
    expect((await extendPlayer(runtime, room.order({ player: ada }), MINUTE)).reviewedRound).toBe(1);
    expect((await room.enter(ada, contest)).session.ending).toBe('timed-out');
    await retryRound(runtime, room.order({ player: ada }), 1);
    const { session } = await room.enter(ada, contest);
    expect(session.ending).toBeNull();
    expect(session.puzzle).not.toBe(first.session.puzzle);
  });

  test('end stops those with extra time too', async () => {
    const { room, runtime, contest, ada } = await setUp();
    await extendPlayer(runtime, room.order({ player: ada }), DAY);
    const board = await room.enter(ada, contest);
    room.wait(20 * MINUTE);
    expect((await endContest(runtime, room.order())).cutShort).toBe(1);
    expect((await room.act(board, { kind: 'move', move: '1' })).session.moveCount).toBe(0);
    expect((await endContest(runtime, room.order())).refused).toBe('ended');
  });

  test('a retry deals a fresh puzzle, and the export notes it', async () => {
    const { room, runtime, contest, ada } = await setUp({ rounds: 2 });
    const retry = (round) => retryRound(runtime, room.order({ player: ada }), round);
    expect((await retry(1)).refused).toBe('not-entered');
    const lost = await room.act(await room.enter(ada, contest), { kind: 'quit' });
    expect([(await retry(2)).refused, (await retry(3)).refused]).toEqual(['round-not-begun', 'no-such-round']);
    await room.win(await room.enter(ada, contest, { advance: true }));
    await retry(1);
    const fresh = await room.win(await room.enter(ada, contest));
    expect(fresh.session.puzzle).not.toBe(lost.session.puzzle);
    expect(await room.rows()).toMatchObject([{ score: '100', notes: 'retry of round 1' }]);
  });

  test('a removed player is nowhere, and comes back whole', async () => {
    const { room, runtime, contest, ada } = await setUp();
    const board = await room.winAll(ada, contest);
    await removePlayer(runtime, room.order({ player: ada }));
    await endContest(runtime, room.order());
    expect([(await room.enter(ada, contest)).refused, (await room.act(board, { kind: 'look' })).refused]).toEqual([
      'removed',
      'removed',
    ]);
    expect([await room.rows(), (await loadScoreboard(runtime, contest.id)).tallies]).toEqual([[], []]);
    await restorePlayer(runtime, room.order({ player: ada }));
    expect((await loadScoreboard(runtime, contest.id)).tallies).toEqual([{ round: 1, solved: 1, atPar: 1 }]);
  });

  test('/play opens the contest that ends first, and offers the other', async () => {
    const { room, runtime, ada } = await setUp({ name: 'Quiz' });
    await extendPlayer(runtime, room.order({ player: ada }), 5 * MINUTE);
    room.wait(15 * MINUTE);
    await room.open({ name: 'Homework', duration: '2 days' });
    expect(await playHere(runtime, room.origin(ada))).toMatchObject({
      arrival: { round: { terms: { name: 'Quiz' } } },
      other: { name: 'Homework' },
    });
    await cancelContest(runtime, room.order());
    expect((await findChosenContest(runtime, room.order())).name).toBe('Quiz');
  });

  test('a cancelled contest takes no moves, and frees its channel and name', async () => {
    const { room, runtime, contest, ada } = await setUp({ name: 'Quiz' });
    const board = await room.enter(ada, contest);
    await cancelContest(runtime, room.order());
    expect((await room.act(board, { kind: 'move', move: '1' })).refused).toBe('cancelled');
    expect((await room.open({ name: 'Quiz' })).status).toBe('open');
    expect((await room.file({ contest: 'all' })).book.contests).toHaveLength(1);
  });
});
