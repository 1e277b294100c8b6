import { describe, expect, test } from 'vitest';
import { endContest } from '../../src/contests/host.js';
import { range } from '../../src/games/range.js';
import { TRANSLATORS } from '../../src/languages/list.js';
import { holdTerm } from './fill-support.js';

const LEADING = 'Student,ID,SIS User ID,SIS Login ID,Section';
const CANVAS = [
  `${LEADING},WEEK 1 (41),Essay (42),Week 2 (43),Final Score`,
  ',,,,,Manual Posting,,,',
  '    Points Possible,,,,,10.00,50.00,5.00,(read only)',
  'Ada,501,S1,ada1,A,,41.00,,0.00',
  'Bob,502,S2,Bob2@uni.example,A,8.00,,,0.00',
  'Cy,503,00417,cy3,A,EX,,0.00,0.00',
  'Dee,504,S4,dee4,A,,,B+,0.00',
];
const TERM = { format: 'canvas', contest: 'all' };

describe('a Canvas gradebook', () => {
  test('gets its empty cells filled, and its other cells back', async () => {
    const { send } = await holdTerm(['s1', 'bob2', '417', 'dee4'], ['bob2', '417'], ['s1']);
    const { rows, text } = await send(CANVAS, TERM);
    expect(rows).toEqual([
      `${LEADING},WEEK 1 (41),Week 2 (43)`,
      'Points Possible,,,,,10,5',
      'Ada,501,S1,ada1,A,10,',
      'Bob,502,S2,Bob2@uni.example,A,8.0,5',
      'Dee,504,S4,dee4,A,10,B+',
    ]);
    expect(text).toContain(
      'P2, Week 1: has 8.00, scored 10\nP3, Week 1: has EX, scored 10\nP3, Week 2: has 0.00, scored 5',
    );
    expect(text).toContain('no column in your gradebook (1):** Week 3');
    expect(text).toMatch(/\*\*Week 1\*\* is out of 10\. · <t:\d+:D>\n\*\*Week 2\*\* is out of 5\. · <t:\d+:D>\n/);

    const european = CANVAS.map((line) => line.replaceAll(',', ';').replaceAll('.00', ',00'));
    expect((await send(european, TERM)).rows).toEqual(rows);
  });

  test('gets no file if nothing is new, and is not told so where an id is in the way', async () => {
    const { send } = await holdTerm(['cy3'], ['nobody9']);
    const unchanged = await send(CANVAS, { format: 'canvas', contest: 'Week 1' });
    expect([unchanged.rows, unchanged.text]).toEqual([undefined, expect.stringContaining('nothing new')]);
    const unmatched = await send(CANVAS, { format: 'canvas', contest: 'Week 2' });
    expect([unmatched.rows, unmatched.text]).toEqual([undefined, expect.not.stringContaining('nothing new')]);
  });

  test('gets no new column', async () => {
    const { send } = await holdTerm([], [], ['ada1']);
    const { rows, text } = await send(CANVAS, { format: 'canvas', points: 2 });
    expect(rows).toBeUndefined();
    expect(text).toMatch(/Week 3\nThey are left out.*Create and publish.*the entire gradebook/);
  });

  test('is refused for an assignment that is worth 0', async () => {
    const { send } = await holdTerm(['ada1']);
    const worthless = CANVAS.with(2, CANVAS[2].replace('10.00', '0.00'));
    expect(await send(worthless, { ...TERM, points: 8 })).toEqual({ refused: 'worth-nothing' });
  });

  test('gets a hint when it comes with the format of a spreadsheet', async () => {
    const { send } = await holdTerm(['ada1']);
    expect((await send(CANVAS, { format: 'csv' })).text).toContain('export again with `format:canvas`');
    expect((await send(['ada1'], { format: 'csv' })).text).not.toContain('format:');
  });

  test('gets no partial score, and no 0 for someone who only pressed Play', async () => {
    const { room, player, send } = await holdTerm();
    const contest = await room.open({ name: 'Week 1', askId: 'login', rounds: 2 });
    await room.win(await room.enter(player('ada1'), contest, { typedId: 'ada1' }));
    await room.enter(player('dee4'), contest, { typedId: 'dee4' });
    const early = await send(CANVAS, TERM);
    expect([early.rows, early.text]).toEqual([
      undefined,
      expect.stringContaining('can still play (2):** P1 (Week 1), P2 (Week 1)'),
    ]);
    expect(early.text).not.toContain('made no move');
    await endContest(room.runtime, room.command());
    const late = await send(CANVAS, TERM);
    expect(late.rows.slice(2)).toEqual(['Ada,501,S1,ada1,A,5']);
    expect(late.text).toContain('made no move (1):** P2 (Week 1)');
  });

  test('may have its columns in another order', async () => {
    const { send } = await holdTerm(['ada1']);
    const reversed = CANVAS.map((line) => line.split(',').reverse().join());
    expect((await send(reversed, TERM)).rows).toEqual((await send(CANVAS, TERM)).rows);
  });

  test('may be cut down to an id column and the contest’s', async () => {
    const { send } = await holdTerm(['ada1', 'bob2']);
    const { rows } = await send(['SIS Login ID,Week 1 (41)', ',10.00', 'ada1,', 'bob2,7.00'], TERM);
    expect(rows.slice(1)).toEqual(['Points Possible,,,,,10', 'ada1,,,ada1,,10']);
  });

  test('does not take a thousands separator for a decimal sign', async () => {
    const { send } = await holdTerm(['ada1'], ['ada1', 'bob2']);
    const gradebook = [
      'Student,SIS Login ID,Week 1 (41),Week 2 (43)',
      ',,10.00,"2,000.00"',
      'Ada,ada1,,"1,500"',
      'Bob,bob2,,',
    ];
    expect(await send(gradebook.with(1, ',,10.00,"2,000"'), TERM)).toEqual({ refused: 'points-needed' });
    expect((await send(gradebook, TERM)).rows.slice(1)).toEqual([
      'Points Possible,,,,,10,2000',
      'Ada,,,ada1,,10,1,500',
      'Bob,,,bob2,,,2000',
    ]);
  });

  test('has the host check a worth only where it does not state one', async () => {
    const { send } = await holdTerm(['ada1']);
    const request = { ...TERM, points: 10 };
    expect((await send(CANVAS, request)).text).not.toContain('must be worth the same');
    expect((await send(CANVAS.toSpliced(1, 2), request)).text).toContain('must be worth the same');
  });

  test('is refused if its worth differs from `points`, or two columns have the name', async () => {
    const { send } = await holdTerm(['ada1']);
    expect(await send(CANVAS, { ...TERM, points: 100 })).toEqual({ refused: 'points-differ' });
    expect((await send(CANVAS, { ...TERM, points: 10 })).rows).toHaveLength(3);
    expect(await send(CANVAS.with(0, CANVAS[0].replace('Essay', 'Week 1')), TERM)).toEqual({ refused: 'column-twice' });
  });

  test('is only a roster for Moodle', async () => {
    const { send } = await holdTerm(['CY3']);
    expect((await send(CANVAS, { format: 'moodle', points: 3 })).rows).toEqual(['Username,Week 1', 'cy3,3']);
    expect(await send(CANVAS, { format: 'moodle', points: 3, contest: 'all' })).toEqual({
      refused: 'term-needs-gradebook',
    });
  });
});

describe('matching', () => {
  const request = { format: 'moodle', points: 1 };

  test('writes a student number under the heading for such numbers', async () => {
    const { send } = await holdTerm(['417']);
    const table = ['Name,SIS ID', 'Ada L,00417'];
    expect((await send(table, { ...request, format: 'canvas' })).rows.at(-1)).toBe('P1 (00417),,00417,,,1');
    expect((await send(table, request)).rows).toEqual(['ID number,Week 1', '00417,1']);
  });

  test('takes no number of a grading worksheet for a username', async () => {
    const { send } = await holdTerm(['ada']);
    const worksheet = ['Identifiant,Nom complet,Adresse de courriel', 'Participant7000,Ada L,ada@uni.example'];
    expect((await send(worksheet, request)).rows).toEqual(['Email address,Week 1', 'ada@uni.example,1']);
  });

  test('keeps a student who has a commit hash in their row', async () => {
    const { send } = await holdTerm(['ada1']);
    const hash = 'ab12'.repeat(10);
    expect((await send(['Login,Commit', `ada1,${hash}`], request)).rows.at(-1)).toBe('ada1,1');
    const withNotes = CANVAS.with(3, CANVAS[3].replace('41.00', hash));
    expect((await send(withNotes, TERM)).rows.at(-1)).toBe('Ada,501,S1,ada1,A,10');
  });

  test('names the kind of id that a student lacks', async () => {
    const { send } = await holdTerm(['ada', 'bob', 'S3']);
    const table = ['ID number,Email address', 'S1,ada@uni.example', ',bob@uni.example', 'S3,'];
    expect((await send(table, request)).text).toContain('by “Email address” and they have none (1):** P3 (S3)');
  });

  test('gives an id that fits two rows neither of them', async () => {
    const { send } = await holdTerm(['ada', 'bob@b.example']);
    const { rows, text } = await send(['ada@a.example', 'ada@b.example', 'bob@a.example', 'bob@b.example'], request);
    expect(rows).toEqual(['Email address,Week 1', 'bob@b.example,1']);
    expect(text).toContain('fits several rows of the roster (1):** P1 (ada)');
  });

  test('leaves out a row that two different ids reach, though one of the two was absent', async () => {
    const { send } = await holdTerm(['ada1'], ['S1', 'bob2']);
    const { rows, text } = await send(CANVAS, { format: 'canvas' });
    expect(rows.slice(2)).toEqual(['Bob,502,S2,Bob2@uni.example,A,5']);
    expect(text).toContain('the same student’s id (2):** P2 (S1), P1 (ada1)');
  });

  test('suggests only an id that is two edits away at most, and is no classmate’s', async () => {
    const { send } = await holdTerm(['st24011', 'st24012', 'ddrop', 'ghoper']);
    const { text } = await send(['st24011', 'aslow', 'GHopper@uni.example'], request);
    expect(text).toContain('P2 (st24012), P3 (ddrop), P4 (ghoper, nearest: GHopper@uni.example)');
  });

  test('names rounded ids and rows with no id, and says that all match only if they do', async () => {
    const { send } = await holdTerm(['202712345678', '4170']);
    const { text } = await send(['Name,Student number', 'Ada L,2.0271E+11', 'Bob M,4170'], request);
    expect(text).toContain('Excel has rounded (1):** 2.0271E+11');
    expect(text).toContain('with no id there (1):**\nAda L');
    const whole = ['Name,Student number', 'Ada L,202712345678', 'Bob M,4170'];
    expect((await send(whole, request)).text).toContain('The players and the roster match');
    expect((await send([...whole, 'Cy N,'], request)).text).not.toContain('roster match');
  });
});

test('the reply fits an embed in every language, however long its lists are', async () => {
  const ids = range(40).map((n) => `${'x_'.repeat(40)}${n}`);
  const { send } = await holdTerm([...ids, 'ADA1', 'ada1', 'cy3'], [], []);
  const crowd = range(600).map((n) => (n % 2 ? `Name ${n},,,,,,,,` : `Name ${n},9${n},2.0${n}E+11,login${n},A,,,,`));
  for (const t of TRANSLATORS) {
    const { embed } = await send([...CANVAS, ...crowd], TERM, t);
    expect(embed.description.length).toBeGreaterThan(3000);
    expect(embed.description.length).toBeLessThanOrEqual(4096);
  }
});
