import { expect, test } from 'vitest';
import { chooseContest } from '../../src/contests/choose.js';
import { cancelContest, endContest } from '../../src/contests/host.js';
import { retryRound, setRemoved } from '../../src/contests/students.js';
import { closeForReview } from '../../src/play/round.js';
import { loadScoreboard } from '../../src/play/standings.js';
import { DAY, MINUTE } from '../../src/time.js';
import { onBothEngines } from '../support/engines.js';
import { openFeatures, settled } from '../support/features.js';

onBothEngines('hosting', (newDatabase) => {
  async function setUp(options) {
    const room = await openFeatures(await newDatabase());
    return { room, runtime: room.runtime, contest: await room.open(options), ada: room.person('Ada') };
  }

  test('a channel holds one contest at a time, each with its own name', async () => {
    const { room, contest } = await setUp();
    expect((await room.open()).refused).toBe('overlap');
    room.wait(15 * MINUTE);
    expect((await room.open({ name: ' CONTEST  2027-03-01' })).refused).toBe('name-taken');
    expect((await room.open({ name: 'All' })).refused).toBe('name-reserved');
    const rivals = await Promise.all([room.open(), room.open()]);
    expect(contest.name).toBe('Contest 2027-03-01');
    expect(rivals.map(({ name, refused }) => refused ?? name).sort()).toEqual(['Contest 2027-03-01 #2', 'overlap']);
  });

  test('a contest is found by id or name, but only from its own channel', async () => {
    const { room, runtime, contest } = await setUp({ name: 'Week 3' });
    for (const which of [undefined, contest.id, 'week 3']) {
      expect(
        (await runtime.store.read((db) => chooseContest(db, room.command({ contest: which }), 'upcoming'))).id,
      ).toBe(contest.id);
      expect(await settled(endContest(runtime, room.command({ contest: which }, { channelId: '11' })))).toHaveProperty(
        'refused',
      );
    }
  });

  test('an extension that arrives twice adds its time once, under a player’s own', async () => {
    const { room, runtime, contest, ada } = await setUp();
    await room.extend('5 min', { player: ada });
    const command = room.command();
    await Promise.all([room.extend('1 min', {}, command), room.extend('1 min', {}, command)]);
    expect((await loadScoreboard(runtime, contest.id)).standings).toEqual([]);
    room.wait(21 * MINUTE - 1);
    const board = await room.enter(ada, contest);
    expect(board.round.timeIsUp).toBe(false);
    room.wait(1);
    expect((await room.act(board, { kind: 'look' })).round.timeIsUp).toBe(true);
  });

  test('time given after the end runs from now, and the wait is not playing time', async () => {
    const { room, contest, ada } = await setUp();
    const first = await room.enter(ada, contest);
    room.wait(DAY);
    await room.open({ name: 'Next' });
    await room.extend('10 min', { player: ada, contest: contest.id });
    room.wait(9 * MINUTE);
    const again = await room.play(ada);
    expect(again.session.id).toBe(first.session.id);
    await room.win(again);
    expect(await room.rows({ contest: contest.id })).toMatchObject([{ score: '100', seconds: '900' }]);
  });

  test('a puzzle that was reviewed after the deadline stays over, until the host grants a retry', async () => {
    const { room, runtime, contest, ada } = await setUp({ game: 'hunt' });
    const first = await room.enter(ada, contest);
    await closeForReview(runtime, room.actor(ada), first.session.id);
    room.wait(DAY);
    expect((await room.act(first, { kind: 'look' })).session.ending).toBeNull();
    await closeForReview(runtime, room.actor(ada), first.session.id);
    expect((await room.act(first, { kind: 'look' })).session.ending).toBe('timed-out');
    expect((await room.extend('1 min', { player: ada })).reviewedRound).toBe(1);
    expect((await room.enter(ada, contest)).session.ending).toBe('timed-out');
    await retryRound(runtime, room.command({ player: ada }), 1);
    const { session } = await room.enter(ada, contest);
    expect(session.ending).toBeNull();
    expect(session.puzzle).not.toBe(first.session.puzzle);
  });

  test('a second end stops those with extra time, once it is confirmed', async () => {
    const { room, runtime, contest, ada } = await setUp();
    await room.extend('1 day', { player: ada });
    const board = await room.enter(ada, contest);
    room.wait(20 * MINUTE);
    expect(await endContest(runtime, room.command())).toMatchObject({ outcome: 'question', names: ['Ada'] });
    expect((await room.act(board, { kind: 'look' })).round.timeIsUp).toBe(false);
    await endContest(runtime, room.command(), true);
    expect((await room.act(board, { kind: 'move', move: '1' })).session.moveCount).toBe(0);
    expect((await settled(endContest(runtime, room.command()))).refused).toBe('ended');
  });

  test('a retry deals a fresh puzzle, and the export notes it', async () => {
    const { room, runtime, contest, ada } = await setUp({ rounds: 2 });
    const retry = (round) => settled(retryRound(runtime, room.command({ player: ada }), round));
    expect((await retry(1)).refused).toBe('not-entered');
    const lost = await room.act(await room.enter(ada, contest), { kind: 'quit' });
    expect((await retry(2)).refused).toBe('round-not-begun');
    expect((await retry(3)).refused).toBe('no-such-round');
    await room.win(await room.enter(ada, contest, { advance: true }));
    await retry(1);
    const fresh = await room.win(await room.enter(ada, contest));
    expect(fresh.session.puzzle).not.toBe(lost.session.puzzle);
    expect(await room.rows()).toMatchObject([{ score: '100', notes: 'retry of round 1' }]);
  });

  test('a removed player is nowhere, and comes back whole', async () => {
    const { room, runtime, contest, ada } = await setUp();
    const board = await room.winAll(ada, contest);
    await setRemoved(runtime, room.command({ player: ada }), true);
    await endContest(runtime, room.command());
    expect((await room.enter(ada, contest)).refused).toBe('removed');
    expect((await room.act(board, { kind: 'look' })).refused).toBe('removed');
    expect(await room.rows()).toEqual([]);
    expect(await loadScoreboard(runtime, contest.id)).toMatchObject({
      standings: [],
      tallies: [{ round: 1, solved: 0, atPar: 0 }],
    });
    await setRemoved(runtime, room.command({ player: ada }), false);
    expect((await loadScoreboard(runtime, contest.id)).tallies).toEqual([{ round: 1, solved: 1, atPar: 1 }]);
  });

  test('/play opens the contest that ends first, and offers the other', async () => {
    const { room, runtime, ada } = await setUp({ name: 'Quiz' });
    await room.extend('5 min', { player: ada });
    room.wait(15 * MINUTE);
    await room.open({ name: 'Homework', duration: '2 days' });
    expect(await room.play(ada)).toMatchObject({
      round: { competition: { name: 'Quiz' } },
      other: { name: 'Homework' },
    });
    await cancelContest(runtime, room.command());
    expect((await runtime.store.read((db) => chooseContest(db, room.command(), 'upcoming'))).name).toBe('Quiz');
  });

  test('a cancelled contest takes no moves, and frees its channel and name', async () => {
    const { room, runtime, contest, ada } = await setUp({ name: 'Quiz' });
    const board = await room.enter(ada, contest);
    await cancelContest(runtime, room.command());
    expect((await room.act(board, { kind: 'move', move: '1' })).refused).toBe('cancelled');
    expect((await room.open({ name: 'Quiz' })).status).toBe('open');
    expect((await room.file({ contest: 'all' })).book.contests).toHaveLength(1);
  });
});
