import { expect, test } from 'vitest';
import { advanceContests } from '../../src/contests/lifecycle.js';
import { range } from '../../src/games/range.js';
import { correctStudentId } from '../../src/gradebook/set-id.js';
import { blankEntry } from '../../src/play/entry.js';
import { loadScoreboard } from '../../src/play/standings.js';
import { MINUTE, SECOND } from '../../src/time.js';
import { onBothEngines } from '../support/engines.js';
import { bestMove, openFeatures } from '../support/features.js';

onBothEngines('playing a contest', (newDatabase) => {
  test('the games come in turn, and the score is the mean of the rounds', async () => {
    const room = await openFeatures(await newDatabase());
    const [contest, ada] = [await room.open({ game: 'mixed', rounds: 4 }), room.person('Ada')];
    const games = [];
    for (const wins of [true, false, true, true]) {
      const board = await room.enter(ada, contest, { advance: games.length > 0 });
      games.push(board.session.game);
      await (wins ? room.win(board) : room.act(board, { kind: 'quit' }));
    }
    expect(games).toEqual(['commute', 'hunt', 'map', 'commute']);
    expect(await room.rows()).toMatchObject([{ score: '75', solved: '3', round_2_points: '0', round_3_moves: '3' }]);
    expect((await room.enter(ada, contest, { advance: true })).session).toMatchObject({ round: 4, ending: 'won' });
  });

  test('presses that arrive together deal one puzzle, which takes no hint', async () => {
    const room = await openFeatures(await newDatabase());
    const [contest, ada] = [await room.open({ rounds: 2 }), room.person('Ada')];
    for (const advance of [false, true]) {
      const boards = await Promise.all(range(3).map(() => room.enter(ada, contest, { advance })));
      expect(new Set(boards.map(({ session }) => session.id)).size).toBe(1);
      expect((await room.act(boards[0], { kind: 'hint' })).session).toMatchObject({
        round: advance ? 2 : 1,
        hinted: 0,
      });
      await room.win(boards[0]);
    }
  });

  test('time counts only while a round is open, and only breaks ties', async () => {
    const room = await openFeatures(await newDatabase());
    const contest = await room.open({ rounds: 2 });
    const [slow, rested, twin] = room.people('Slow', 'Rested', 'Twin');
    const boards = await Promise.all([slow, rested, twin].map((player) => room.enter(player, contest)));
    room.wait(10 * SECOND);
    await Promise.all(boards.slice(1).map(room.win));
    room.wait(5 * SECOND);
    await room.win(boards[0]);
    await room.win(await room.enter(slow, contest, { advance: true }));
    expect((await room.enter(rested, contest)).session.round).toBe(1);
    room.wait(5 * MINUTE);
    for (const player of [rested, twin]) await room.win(await room.enter(player, contest, { advance: true }));
    expect(await room.rows()).toMatchObject([
      { rank: '1', score: '100', seconds: '10' },
      { rank: '1', score: '100', seconds: '10' },
      { rank: '3', score: '100', seconds: '15' },
    ]);
    expect((await room.rank(slow, contest)).own.rank).toBe(3);
  });

  test('a press counts by when it was made, not by when it arrived', async () => {
    const room = await openFeatures(await newDatabase());
    const contest = await room.open({ duration: '1 min' });
    const board = await room.enter(room.person('Ada'), contest);
    room.wait(2 * MINUTE);
    await advanceContests(room.runtime, () => true);
    const move = { kind: 'move', move: bestMove(board.session.state) };
    expect(await room.act(board, move, { at: contest.endsAt })).toMatchObject({
      session: { moveCount: 0 },
      round: { timeIsUp: true },
    });
    expect((await room.act(board, move, { at: contest.endsAt - 1 })).session.moveCount).toBe(1);
    expect((await room.enter(room.person('Late'), contest)).refused).toBe('ended');
    expect(await room.rows()).toMatchObject([{ score: '0', seconds: '60' }]);
  });

  test('a scheduled contest opens on time, and lasts its whole duration', async () => {
    const room = await openFeatures(await newDatabase());
    const [contest, ada] = [await room.open({ opensIn: '1h', duration: '10' }), room.person('Ada')];
    expect((await room.enter(ada, contest)).refused).toBe('not-open-yet');
    room.wait(69 * MINUTE);
    expect((await room.enter(ada, contest)).round.timeIsUp).toBe(false);
  });

  test('teams stay even when everyone joins at once, and aliases differ', async () => {
    const room = await openFeatures(await newDatabase());
    const contest = await room.open({ teams: 3, anonymous: true });
    const boards = await Promise.all(range(60).map((n) => room.enter(room.person(`P${n}`), contest)));
    await Promise.all(
      boards
        .filter(({ round }) => round.entry.team === 2)
        .slice(0, 5)
        .map(room.win),
    );
    const { teams, standings } = await loadScoreboard(room.runtime, contest.id);
    expect(teams).toEqual([
      { rank: 1, team: 2, members: 20, score: 25 },
      { rank: 2, team: 1, members: 20, score: 0 },
      { rank: 2, team: 3, members: 20, score: 0 },
    ]);
    expect(standings).toHaveLength(60);
    expect(standings.filter(({ roundsDone }) => roundsDone === 1)).toHaveLength(5);
    expect(new Set(boards.map(({ round }) => round.entry.alias)).size).toBe(60);
  });

  test('5,000 players fit, and the next is refused', async () => {
    const room = await openFeatures(await newDatabase());
    const contest = await room.open();
    await room.runtime.store.write('chore:test', async (db) => {
      const blank = { ...blankEntry(contest.id, room.person('Crowd')), joinedAt: 1 };
      const crowd = range(4999).map((n) => ({ ...blank, userId: String(n) }));
      while (crowd.length > 0) await db.insertInto('entries').values(crowd.splice(0, 1000)).execute();
    });
    const answers = await Promise.all(range(3).map((n) => room.enter(room.person(`P${n}`), contest)));
    expect(answers.map(({ refused }) => refused).sort()).toEqual(['full', 'full', undefined]);
  });

  test('an id is asked for once a server, and locked after the first round', async () => {
    const room = await openFeatures(await newDatabase());
    const [contest, ada] = [await room.open({ askId: 'email', rounds: 2 }), room.person('Ada')];
    expect(contest.anonymous).toBe(1);
    expect(await room.enter(ada, contest)).toEqual({ asks: 'email' });
    expect(await room.enter(ada, contest, { typedId: 'ada' })).toEqual({ refused: 'bad-email' });
    await room.enter(ada, contest, { typedId: 'typo@example.edu' });
    await room.win(await room.enter(ada, contest, { typedId: 'ada@example.edu' }));
    expect((await room.enter(ada, contest, { typedId: 'bob@example.edu' })).refused).toBe('id-locked');
    expect(await room.rows()).toMatchObject([{ student_id: 'ada@example.edu' }]);

    await correctStudentId(room.runtime, room.command({ player: ada }), 'lovelace@example.edu');
    const abroad = await room.open({ askId: 'email' }, { channelId: '20', termChannelId: '20', guildId: '2' });
    expect((await room.enter(ada, abroad, {}, { channelId: '20', termChannelId: '20', guildId: '2' })).asks).toBe(
      'email',
    );
    const next = await room.open({ askId: 'email' }, { channelId: '11', termChannelId: '11' });
    // What a host sets holds for their own term, and what they replaced is asked for again.
    expect(await room.enter(ada, next)).toEqual({ asks: 'email' });
  });
});
