import { expect, test } from 'vitest';
import { classicMap } from '../../src/games/map/rules.js';
import { range } from '../../src/games/range.js';
import { changeSession } from '../../src/play/session.js';
import { startGame } from '../../src/play/start.js';
import { sweep } from '../../src/records/sweep.js';
import { DAY, MINUTE } from '../../src/time.js';
import { onBothEngines } from '../support/engines.js';
import { openFeatures, settled } from '../support/features.js';

const MAP = { game: 'map', puzzle: classicMap({ size: 9, row: 8, column: 0 }).value };
const AFRESH = { replaces: () => true };

onBothEngines('a free game', (newDatabase) => {
  async function setUp() {
    const room = await openFeatures(await newDatabase());
    const ada = room.person('Ada');
    const start = (request = {}, actor = room.actor(ada)) =>
      settled(startGame(room.runtime, actor, { game: 'commute', level: 'classic', replaces: () => false, ...request }));
    return { room, ada, start };
  }

  test('makes one move for presses that arrive together', async () => {
    const { room, start } = await setUp();
    const board = await start();
    const answers = await Promise.all(['1', '1', '3'].map((move) => room.act(board, { kind: 'move', move })));
    expect(answers.map(({ session }) => session.state.milesLeft)).toEqual([12, 12, 12]);
    expect(answers.map(({ notice }) => notice?.kind)).toEqual([undefined, undefined, 'outdated']);
  });

  test('uses steps that were chosen just before the press, on the same board', async () => {
    const { room, start } = await setUp();
    const board = await start(MAP);
    const [, moved] = await Promise.all([
      room.act(board, { kind: 'choose-steps', steps: 7, messageId: 'a' }),
      room.act(board, { kind: 'step', shown: { direction: 'n', steps: 1 }, messageId: 'a' }),
    ]);
    expect(moved.session).toMatchObject({ moveCount: 1, steps: 7, state: { marker: { row: 1, column: 0 } } });
    const elsewhere = await room.act(moved, { kind: 'step', shown: { direction: 'e', steps: 1 }, messageId: 'b' });
    expect(elsewhere.session.state.marker).toEqual({ row: 1, column: 1 });
  });

  test('belongs to its owner alone', async () => {
    const { room, start } = await setUp();
    const { session } = await start();
    const answer = await room.act({ session }, { kind: 'quit' }, room.person('Bob'));
    expect(answer.refused).toBe('not-yours');
    expect((await start()).session).toMatchObject({ id: session.id, ending: null });
  });

  test('is resumed in its channel, and closed by a new one', async () => {
    const { room, ada, start } = await setUp();
    const first = await start({ isPrivate: true });
    expect(await start()).toMatchObject({
      session: { id: first.session.id, isPrivate: 1 },
      notice: { kind: 'resumed' },
    });
    expect((await start({}, room.actor(ada, { channelId: '11' }))).notice).toBeUndefined();
    await start(AFRESH);
    expect((await room.act(first, { kind: 'move', move: '1' })).session).toMatchObject({
      ending: 'replaced',
      moveCount: 0,
    });
  });

  test('is started once by an event that comes twice', async () => {
    const { room, ada, start } = await setUp();
    const actor = room.actor(ada);
    const [first, second] = await Promise.all([start(AFRESH, actor), start(AFRESH, actor)]);
    expect(second).toEqual(first);
  });

  test('can be started 30 times a minute, and the refusal closes nothing', async () => {
    const { room, start } = await setUp();
    const boards = await Promise.all(range(31).map(() => start(AFRESH)));
    expect(boards.map(({ refused }) => refused)).toEqual([...Array(30), 'too-many-starts']);
    expect((await start()).session.id).toBe(boards[29].session.id);
    room.wait(MINUTE);
    expect((await start(AFRESH)).refused).toBeUndefined();
  });

  test('ends at 1,000 moves', async () => {
    const { room, start } = await setUp();
    const { session } = await start(MAP);
    const moves = range(998)
      .map((n) => (n % 2 ? 's 1' : 'n 1'))
      .join(',');
    await room.runtime.store.write('chore:test', (db) => changeSession(db, session, { moves, moveCount: 998 }));
    const before = await room.act({ session }, { kind: 'move', move: 'e 1', revision: 998 });
    const last = await room.act(before, { kind: 'move', move: 'e 1' });
    expect(before.session.ending).toBeNull();
    expect(last.session.ending).toBe('move-limit');
  });

  test('goes after 30 idle days, unlike a finished game or a round', async () => {
    const { room, ada, start } = await setUp();
    const finished = await room.win(await start());
    const [idle, touched, round] = [await start(), await start(MAP), await room.enter(ada, await room.open())];
    room.wait(20 * DAY);
    await start(MAP);
    room.wait(11 * DAY);
    await sweep(room.runtime);
    const answers = await Promise.all(
      [idle, touched, finished, round].map((board) => room.act(board, { kind: 'look' })),
    );
    expect(answers.map(({ refused }) => refused)).toEqual(['unknown-session', undefined, undefined, undefined]);
  });
});
