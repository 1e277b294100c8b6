import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { winRound } from '../../playground/simulated/player.js';
import { range } from '../../src/games/range.js';
import { ONE_COMMUTE, startClassWithDatabase } from '../support/class-database.js';
import { onBothEngines } from '../support/engines.js';

const CANVAS = [
  ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section'],
  ['    Points Possible', '', '', '', ''],
  ['Lovelace Ada', '11', 's1', 'ALovelace', 'A'],
  ['Babbage Bob', '12', 's2', 'bbabbage', 'A'],
  ['Noether Emmy', '13', 's3', 'enoether', 'A'],
];
const table = (separator) => CANVAS.map((row) => row.join(separator)).join('\r\n');
const rowsOf = ({ files }) => parse(files[0].bytes, { bom: true });
const join = async (player, id) => (await player.command('play')).submit(id);

/** The first sheet, with a string for each text cell and a number for each numeric one. */
function sheetOf({ files }) {
  const parts = unzipSync(files[0].bytes);
  const read = (name) => strFromU8(parts[name] ?? new Uint8Array());
  const textOf = (xml) =>
    xml
      .replace(/<[^>]*>/g, '')
      .replace(/&(lt|gt|amp|quot|apos);/g, (_, name) => ({ lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" })[name]);
  const strings = [...read('xl/sharedStrings.xml').matchAll(/<si>(.*?)<\/si>/gs)].map(([, xml]) => textOf(xml));
  const sheet = read('xl/worksheets/sheet1.xml');
  const [header, ...rows] = [...sheet.matchAll(/<row.*?<\/row>/gs)].map(
    ([row]) =>
      new Map(
        [...row.matchAll(/<c r="([A-Z]+)\d+"([^>]*)><v>(.*?)<\/v>/g)].map(([, column, attributes, value]) => [
          column,
          attributes.includes('t="s"') ? strings[value] : Number(value),
        ]),
      ),
  );
  return {
    xml: sheet + read('xl/sharedStrings.xml'),
    rows: rows.map((row) => Object.fromEntries([...row].map(([column, value]) => [header.get(column), value]))),
  };
}

onBothEngines('an export with a roster', (newDatabase) => {
  test('names who is missing on either side, and imports only the roster’s ids', async () => {
    const { discord, host, student, rows } = await startClassWithDatabase(newDatabase);
    await host.command('contest start', { ...ONE_COMMUTE, name: 'Quiz', 'ask-id': 'login' });
    const bob = student('Bob');
    await winRound(await join(student('Ada'), 'alovelace'));
    await winRound(await join(bob, 'bbabage'));
    await host.command('contest end');
    const send = (format, bytes = table(','), more = {}) =>
      host.command('contest export', { format, points: 100, roster: discord.upload('class.csv', bytes), ...more });

    const moodle = await send('moodle');
    expect(moodle.isPrivate).toBe(true);
    expect(moodle.text).toContain('no result (2):** bbabbage, enoether');
    expect(moodle.text).toContain('Left out, not on the roster (1):** Bob (bbabage, nearest: bbabbage)');
    expect(rowsOf(moodle)).toEqual([
      ['Username', 'Quiz'],
      ['ALovelace', '100'],
    ]);
    const withColumn = table(',').replace('Section', 'Section,Quiz (7)');
    expect(rowsOf(await send('canvas', withColumn)).slice(2)).toEqual([[...CANVAS[2], '100']]);
    expect((await send('moodle', table(','), { contest: 'all' })).files).toEqual([]);
    const csv = await send('csv');
    expect(csv.text).toContain('**Not on the roster (1):**');
    expect(rowsOf(csv)).toHaveLength(3);

    for (const bytes of [
      `\ufeff${table(';')}`,
      Buffer.from(`\ufeff${table('\t')}`, 'utf16le'),
      `Programming 1\n\n${table(',')}\n,,,,\n`,
      'ALovelace\nbbabbage\n\nenoether\n',
    ]) {
      expect((await send('moodle', bytes)).text).toBe(moodle.text);
    }

    await host.command('contest student-id', { player: bob, id: 'BBABBAGE' });
    const matching = await send('moodle', 'ALovelace\nbbabbage');
    expect(matching.text).toContain('The players and the roster match');
    expect(rowsOf(matching).map(([id]) => id)).toEqual(expect.arrayContaining(['ALovelace', 'bbabbage']));
    for (const name of ['entries', 'studentIds', 'termIds', 'contests'])
      expect(JSON.stringify(await rows(name))).not.toMatch(/noether|ALovelace/);
  });
});

test('a file that is no roster is refused with its cause, and with no export', async () => {
  const { discord, host, student } = await startClassWithDatabase();
  await host.command('contest start', { 'ask-id': 'email' });
  await join(student(), 'ada@example.edu');
  const refused = async (roster) => {
    const answer = await host.command('contest export', { roster });
    expect(answer.files).toEqual([]);
    return answer.text;
  };
  const large = discord.upload('large.csv', Buffer.alloc(5 * 2 ** 20 + 1, 'a'));
  expect(await refused(large)).toContain('over 5 MB');
  expect(discord.calls.filter(({ path }) => path.includes(large.id))).toEqual([]);
  expect(await refused(discord.upload('class.csv', zipSync({ a: new Uint8Array(1) })))).toContain('workbook');
  expect(await refused(discord.upload('class.csv', 'Name,Mark\nAda Lovelace,3'))).toContain('no column');
  expect(await refused(discord.upload('class.pdf', '%PDF-1.7'))).toContain('cannot read that file');
  discord.intercept = ({ path }) => (path.startsWith('/attachments/') ? { status: 404 } : undefined);
  expect(await refused(discord.upload('class.csv', 'ada@example.edu'))).toContain('could not fetch');
});

test('the reply names every absent student while Discord has room, and counts the rest', async () => {
  const { discord, host, student } = await startClassWithDatabase();
  await host.command('contest start', { 'ask-id': 'email' });
  await join(student(), 'typo@students.example.edu');
  const emails = (count) => range(count, 1000).map((number) => `student${number}@students.example.edu`);
  const send = (ids) => host.command('contest export', { roster: discord.upload('class.txt', ids.join('\n')) });
  expect((await send(emails(5000))).text).toMatch(/no result \(5000\).*and \d+ more/);
  const { text } = await send(emails(23));
  expect(emails(23).filter((email) => !text.includes(email))).toEqual([]);
});

test('a roster of emails is read for a contest that asked for no id', async () => {
  const { discord, host, student } = await startClassWithDatabase();
  await host.command('contest start');
  await student().command('play');
  const roster = discord.upload('class.csv', 'First name,Last name,ID number,Email address\nAda,King,,ada@example.edu');
  const { text } = await host.command('contest export', { roster });
  expect(text).toContain('no result (1):** ada@example.edu');
  expect(text).toContain('With no id (1):** Ada');
});

test('a workbook has ids and names as text, and scores as numbers', async () => {
  const { host, student } = await startClassWithDatabase();
  await host.command('contest start', { game: 'commute', rounds: 3, name: '2027', 'ask-id': 'login' });
  const players = [student('=1+1 <b>&"'), student('007'), student('Zoë 🧭\uffff')];
  await winRound(await join(players[0], '00123'));
  await join(players[1], '1e5');
  await join(players[2], 'zoe');

  const single = await host.command('contest export', { format: 'excel' });
  expect(single.files[0].name).toBe('2027.xlsx');
  const { rows, xml } = sheetOf(single);
  expect(rows).toHaveLength(3);
  expect(rows[0]).toMatchObject({
    rank: 1,
    discord_id: players[0].id,
    name: '=1+1 <b>&"',
    student_id: '00123',
    score: 33.33,
    round_1_points: 100,
  });
  expect(rows).toContainEqual(expect.objectContaining({ name: '007', student_id: '1e5', score: 0 }));
  // A formula would run, and XML does not allow U+FFFF.
  expect(xml).not.toMatch(/<f>|\uffff/);
  const term = sheetOf(await host.command('contest export', { format: 'excel', contest: 'all', points: 30 }));
  expect(term.rows).toContainEqual(expect.objectContaining({ student_id: '00123', 2027: 10 }));
});
