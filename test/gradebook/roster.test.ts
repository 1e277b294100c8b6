import { describe, expect, test } from 'vitest';
import { writeGradeFile } from '../../src/gradebook/file.js';
import { matchRoster, nearestId, readRoster } from '../../src/gradebook/roster.js';

const LOGINS = ['alove1', 'GHopper2', 'enoether3'];
const EMAILS = LOGINS.map((login) => `${login}@uni.example`);

const read = (content, kind = 'login', knownIds = []) => readRoster(Buffer.from(content), { kind, knownIds });
const csv = (rows, separator = ',') =>
  rows.map((row) => row.map((cell) => (cell.includes(separator) ? `"${cell}"` : cell)).join(separator)).join('\n');

const canvas = (ids) => [
  ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', 'Quiz (77)'],
  ['', '', '', '', '', 'Manual Posting'],
  ['    Points Possible', '', '', '', '', '5,00'],
  ...ids.map((id, i) => [`Lovelace, Adélaïde ${i}`, `81${i}`, `U770${i}`, id, 'Logic', '4,50']),
  ['Student, Test', '899', '', 'ab12'.repeat(10), 'Logic', ''],
];
const moodle = (header) => [
  header,
  ...EMAILS.map((id, i) => [['Ada', 'Grace', 'Emmy'][i], 'Ödön', `U770${i}`, '', id, '-']),
];

describe.each([
  ['Canvas', canvas(LOGINS), 'login', LOGINS],
  ['Canvas with emails', canvas(EMAILS), 'email', EMAILS],
  ['Canvas with emails for logins', canvas(EMAILS), 'login', EMAILS],
  ['Moodle', moodle(['First name', 'Last name', 'ID number', 'Department', 'Email address', 'Quiz']), 'email', EMAILS],
  [
    'Moodle in Finnish',
    moodle(['Etunimi', 'Sukunimi', 'Tunnistenumero', 'Osasto', 'Sähköposti', 'Koe']),
    'email',
    EMAILS,
  ],
  ['Moodle for logins', moodle(['Etunimi', 'Sukunimi', 'Tunnistenumero', 'Osasto', 'Posti', 'Koe']), 'login', EMAILS],
  ['a table', [['Name', 'User name'], ...LOGINS.map((id) => ['Lovelace, Ada', id])], 'login', LOGINS],
  ['a table with no header', LOGINS.map((id) => ['Ada Lovelace', id]), 'login', LOGINS],
  ['a list', LOGINS.map((id) => [id]), 'login', LOGINS],
  ['a list with a header', ['login', ...LOGINS].map((id) => [id]), 'login', LOGINS],
  ['a list with an unfamiliar header', ['Tunnus', ...LOGINS].map((id) => [id]), 'login', LOGINS],
])('%s', (_, rows, kind, ids) => {
  test.each([
    ['commas', csv(rows)],
    ['semicolons and a byte-order mark', `\ufeff${csv(rows, ';')}`],
    ['tabs in UTF-16', Buffer.from(`\ufeff${csv(rows, '\t')}`, 'utf16le')],
    ['Latin-1', Buffer.from(csv(rows), 'latin1')],
    ['a line that names the separator', `sep=;\r\n${csv(rows, ';')}`],
    ['a title', `Logic, spring term\n\n${csv(rows, ';')}`],
    ['empty rows', `\n${csv(rows).replaceAll('\n', '\r\n,,\r\n\n')}\n\n`],
    ['carriage returns', csv(rows).replaceAll('\n', '\r')],
    ['every row twice', csv([...rows, ...rows])],
  ])('with %s', async (_, content) => {
    expect(await read(content, kind)).toEqual({ ids });
  });
});

test.each([
  ['one line', 'ada1, bob2, cy3', ['ada1', 'bob2', 'cy3']],
  ['one id', 'ada', ['ada']],
  ['plain words', 'ada\nmark\ngrace', ['ada', 'mark', 'grace']],
  ['an id in two cases', 'Ada1\nADA1\nbob2', ['Ada1', 'bob2']],
  ['numbers kept as text', `'00417\n="00418"\n00419`, ['00417', '00418', '00419']],
  ['placeholders and a total', 'LOGIN,Mark\nada1,3\nN/A,4\n-,5\nTotal,12', ['ada1']],
  ['a mail program', 'Ada L <ada@uni.example>; Bob M <bob@uni.example>', ['ada@uni.example', 'bob@uni.example']],
  ['a line break in a cell', 'Notes,Login\n"late,\nill",ada1\n,bob2', ['ada1', 'bob2']],
])('reads %s', async (_, content, ids) => {
  expect(await read(content)).toEqual({ ids });
});

test('the players show which of several unfamiliar columns holds the ids', async () => {
  const table = 'Etunimi,Tunnus,Numero\nAda,lovelace,7701\nGrace,hopper,7702\nEmmy,noether,7703';
  expect(await read(table, 'login', ['HOPPER'])).toEqual({ ids: ['lovelace', 'hopper', 'noether'] });
  expect(await read(table, 'login', ['7703'])).toEqual({ ids: ['7701', '7702', '7703'] });
});

test('a word among the marks does not make a student into a header', async () => {
  const table = 'Tunnus,Pisteet\nlovelace,absent\nhopper,4\nnoether,3';
  expect(await read(table, 'login', ['hopper'])).toEqual({ ids: ['lovelace', 'hopper', 'noether'] });
});

test('a player who gave their first name does not make names into ids', async () => {
  expect(await read('First name,Login\nAda,al1\nBob,bm2', 'login', ['ada'])).toEqual({ ids: ['al1', 'bm2'] });
});

test('the kind of id chooses between a login and an email', async () => {
  const table = 'Email,Username\nada@uni.example,al1';
  expect(await read(table, 'login')).toEqual({ ids: ['al1'] });
  expect(await read(table, 'email')).toEqual({ ids: ['ada@uni.example'] });
});

test.each(['csv', 'canvas', 'moodle'])('our own %s export is a roster', async (format) => {
  const ids = ['00417', 'GHopper2'];
  const students = ids.map((studentId, i) => ({
    userId: `${i}`,
    username: `gamer${i}`,
    name: 'Ada',
    studentId,
    grades: [9],
  }));
  const { bytes } = await writeGradeFile(
    { contests: [{ name: 'Week 1' }], idKind: 'login', points: 10, students },
    format,
  );
  expect(await read(bytes)).toEqual({ ids });
});

test.each([
  ['names and marks', 'Full name,Mark\nAda Lovelace,3\nGrace Hopper,4', 'no-id-column'],
  ['first names and marks', 'Etunimi;Arvosana\nAda;3\nGrace;4', 'no-id-column'],
  ['a list of names', 'Ada Lovelace\nGrace Hopper', 'no-id-column'],
  ['a header alone', 'Name,Login', 'no-id-column'],
  ['an unfamiliar header alone', 'Tunnus,Pisteet', 'no-id-column'],
  ['nothing', '', 'no-id-column'],
  ['xlsx or ods', [0x50, 0x4b, 3, 4, 20, 0], 'workbook'],
  ['xls', [0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1], 'workbook'],
  ['a picture', [0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0], 'not-text'],
  ['a PDF', '%PDF-1.7\nstream\nendobj', 'not-text'],
  ['a quotation mark that swallows rows', 'Name,Login\nAda,al1\n"Bob,bm2\nCy,cy3', 'not-text'],
  ['an id in another encoding', Buffer.from('al1\nbm2\nrené3', 'latin1'), 'not-text'],
])('refuses %s', async (_, content, fault) => {
  expect(await read(content)).toEqual({ fault });
});

test('logins are no column of emails', async () => {
  expect(await read(csv(canvas(LOGINS)), 'email')).toEqual({ fault: 'no-id-column' });
});

test('a big file is read whole', async () => {
  const ids = Array.from({ length: 40_000 }, (_, i) => `student${i}`);
  expect(await read(csv(canvas(ids)))).toEqual({ ids });
});

test('players are matched to the roster in any letter case', () => {
  const { spelling, absent, strangers } = matchRoster(LOGINS, ['ghopper2', 'GHOPPER2', 'enother3']);
  expect(Object.fromEntries(spelling)).toEqual({ ghopper2: 'GHopper2', GHOPPER2: 'GHopper2' });
  expect(absent).toEqual(['alove1', 'enoether3']);
  expect(strangers).toEqual(['enother3']);
});

test('the nearest id ignores case, and keeps the spelling of the roster', () => {
  expect(nearestId('ghoper2', ['ghoover9', 'GHOPPER2'])).toBe('GHOPPER2');
});

test('an empty roster has no nearest id', () => {
  expect(nearestId('ada', [])).toBeUndefined();
});
