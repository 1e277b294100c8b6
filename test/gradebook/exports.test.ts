import { expect, test } from 'vitest';
import { endContest } from '../../src/contests/host.js';
import { correctStudentId } from '../../src/gradebook/set-id.js';
import { DAY } from '../../src/time.js';
import { onBothEngines } from '../support/engines.js';
import { openFeatures } from '../support/features.js';

const THREAD = { channelId: '12' };

onBothEngines('an export', (newDatabase) => {
  test('for a spreadsheet keeps ids as text, and has no formula', async () => {
    const room = await openFeatures(await newDatabase());
    const contest = await room.open({ askId: 'login', teams: 2 });
    const sly = room.person('=1+1, "Zoë"');
    const { round } = await room.winAll(sly, contest, { typedId: '00123' });
    const { bytes, name } = await room.file();
    expect(name).toBe('contest-2027-03-01.csv');
    expect(bytes.toString().split('\r\n')).toEqual([
      '\ufeffrank,discord_id,username,name,student_id,team,score,solved,seconds,round_1_points,round_1_moves,notes,alias',
      `1,'${sly.userId},"'=1+1, ""zoë""","'=1+1, ""Zoë""",'00123,Red,100,1,0,100,3,,${round.entry.alias}`,
      '',
    ]);
  });

  test('for Canvas and Moodle leaves out whoever has no id, and scales the grade', async () => {
    const room = await openFeatures(await newDatabase());
    const contest = await room.open({ name: 'Final exam score', rounds: 3, game: 'map' });
    for (const [name, id] of [['Ada', 'ada'], ['Dee']]) {
      const player = room.person(name);
      const board = await room.enter(player, contest);
      if (id) await correctStudentId(room.runtime, room.command({ player }), id);
      await room.win(board);
    }
    const canvas = await room.file({ format: 'canvas', points: 10, grade: 'solved' });
    expect(canvas.table).toEqual([
      ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', 'Final exam Result'],
      ['Points Possible', '', '', '', '', '10'],
      ['Ada (ada)', '', '', 'ada', '', '3.33'],
    ]);
    const names = (wanted) => canvas.lists.find(({ topic }) => topic === wanted).items.map(({ name }) => name);
    expect(names('missing-id')).toEqual(['Dee']);
    expect(names('still-playing')).toEqual(['Ada', 'Dee']);
    expect(await room.rows({ format: 'moodle' })).toEqual([
      ['Username', 'Final exam score'],
      ['ada', '33.33'],
    ]);
  });

  test('uses ids from the term’s other contests, and leaves out one that has not opened', async () => {
    const room = await openFeatures(await newDatabase());
    const [ada, bob] = room.people('Points Possible', 'Bob');
    const unasked = await room.open({ name: 'One' });
    for (const player of [ada, bob]) await room.winAll(player, unasked);
    room.wait(DAY);
    await room.winAll(bob, await room.open({ name: 'Two', askId: 'login' }), { typedId: 'bob1' });
    await correctStudentId(room.runtime, room.command({ player: ada }), 'ada1');
    await room.open({ name: 'Later', opensIn: '1 day' }, THREAD);
    expect((await room.rows({ contest: 'One', format: 'canvas' })).slice(2).sort()).toEqual([
      ['Bob (bob1)', '', '', 'bob1', '', '100'],
      ['Points-Possible (ada1)', '', '', 'ada1', '', '100'],
    ]);
    const term = await room.rows({ contest: 'all' });
    expect(term.map((row) => Object.values(row).slice(3))).toEqual([
      ['bob1', '100', '100'],
      ['ada1', '100', ''],
    ]);
  });

  test('of the term has one column for sections’ contests of one name, with the better result', async () => {
    const room = await openFeatures(await newDatabase());
    const [ada, bob] = room.people('Ada', 'Bob');
    await room.winAll(ada, await room.open({ name: 'Quiz', askId: 'email' }), { typedId: 'typo@example.edu' });
    await endContest(room.runtime, room.command());
    room.wait(1);
    const inThread = await room.open({ name: 'QUIZ', askId: 'email' }, THREAD);
    await room.winAll(bob, inThread, { typedId: 'bob@example.edu' });
    await room.act(await room.enter(ada, inThread), { kind: 'quit' });
    await room.winAll(bob, await room.open({ name: 'Elsewhere' }, { channelId: '11', termChannelId: '11' }));
    await correctStudentId(room.runtime, room.command({ player: ada }), 'ada@example.edu');

    expect(await room.rows({ contest: 'all' })).toEqual([
      { discord_id: `'${ada.userId}`, username: 'ada', name: 'Ada', student_id: 'ada@example.edu', Quiz: '100' },
      { discord_id: `'${bob.userId}`, username: 'bob', name: 'Bob', student_id: 'bob@example.edu', Quiz: '100' },
    ]);
  });
});
