import { describe, expect, test } from 'vitest';
import { readRoster } from '../../src/gradebook/roster.js';
import { linesOf } from '../../src/gradebook/table.js';

const LOGINS = ['alove1', 'GHopper2', 'enoether3'];
const EMAILS = LOGINS.map((login) => `${login}@uni.example`);

const roster = async (content, given = []) => readRoster(await linesOf(Buffer.from(content)), given);
/** Each row's ids, or its name in brackets if it has none. */
const read = async (content, given) =>
  (await roster(content, given)).rows.map(({ ids, name }) => ids.map(({ value }) => value).join(' ') || `[${name}]`);
const withNumbers = (ids) => ids.map((id, i) => `U770${i} ${id}`);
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
  ['Canvas', canvas(LOGINS), withNumbers(LOGINS)],
  ['Canvas with emails', canvas(EMAILS), withNumbers(EMAILS)],
  [
    'Moodle',
    moodle(['First name', 'Last name', 'ID number', 'Department', 'Email address', 'Quiz']),
    withNumbers(EMAILS),
  ],
  [
    'Moodle in German',
    moodle(['Vorname', 'Nachname', 'ID-Nummer', 'Abteilung', 'E-Mail-Adresse', 'Test']),
    withNumbers(EMAILS),
  ],
  [
    'Moodle in Finnish',
    moodle(['Etunimi', 'Sukunimi', 'Tunnistenumero', 'Osasto', 'Sähköposti', 'Koe']),
    withNumbers(EMAILS),
  ],
  ['a table', [['Name', 'User name'], ...LOGINS.map((id) => ['Lovelace, Ada', id])], LOGINS],
  ['a table with no header', LOGINS.map((id) => ['Ada Lovelace', id, 'cs101a']), LOGINS],
  ['a list', LOGINS.map((id) => [id]), LOGINS],
  ['a list with a header', ['login', ...LOGINS].map((id) => [id]), LOGINS],
  ['a list with an unfamiliar header', ['Tunnus', ...LOGINS].map((id) => [id]), LOGINS],
])('%s', (_, rows, ids) => {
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
    expect(await read(content)).toEqual(ids);
  });
});

const ADDRESSES = ['ada@uni.example', 'bob@uni.example', 'cy@uni.example'];

test.each([
  ['one line', 'ada1, bob2, cy3', ['ada1', 'bob2', 'cy3']],
  ['ragged lines', 'ada1, bob2, cy3\ndan4, eve5', ['ada1', 'bob2', 'cy3', 'dan4', 'eve5']],
  ['one id', 'ada', ['ada']],
  ['plain words', 'ada\nmark\ngrace', ['ada', 'mark', 'grace']],
  ['an id in two cases', 'Ada1\nADA1\nbob2', ['Ada1', 'bob2']],
  ['numbers kept as text', `'00417\n="00418"\n00419`, ['00417', '00418', '00419']],
  ['a total, and a row with no id', 'Name,LOGIN\nAda,ada1\nBob M,N/A\nTotal,', ['ada1', '[Bob M]']],
  ['a first row with no id', 'Nimi,Tunnus\nAda L,\nBob M,bob2\nCy N,cyn3', ['[Ada L]', 'bob2', 'cyn3']],
  ['a name among logins', 'ada1\nBob M\ncy3', ['ada1', '[Bob M]', 'cy3']],
  ['a mail program', '"L, Ada" <ada@uni.example>; Bob M <bob@uni.example>;\nCy <cy@uni.example>', ADDRESSES],
  ['addresses between spaces', 'ada@uni.example bob@uni.example\ncy@uni.example', ADDRESSES],
  ['addresses between commas', 'ada@uni.example,bob@uni.example\ncy@uni.example,', ADDRESSES],
  ['names around addresses', 'Ada L ada@uni.example\nM, Bob (bob@uni.example)\ncy@uni.example - Cy', ADDRESSES],
  ['a line break in a cell', 'Notes,Login\n"late,\nill",ada1\n,bob2', ['ada1', 'bob2']],
  ['Brightspace', 'OrgDefinedId,Username,End-of-Line Indicator\n#007,#bob2,#', ['007 bob2']],
  ['a section beside logins', 'Section,Tunnus\ncs101a,ada1\ncs101b,bob2', ['ada1', 'bob2']],
  ['our own export', "rank,discord_id,username,name,student_id\n1,'123456789012345678,gamer1,Ada,'00417", ['00417']],
])('reads %s', async (_, content, ids) => {
  expect(await read(content)).toEqual(ids);
});

test('a column with an unfamiliar heading counts beside familiar ones only if it has a player’s id', async () => {
  const table = 'Email,Kennung,Partner\nada@uni.example,al01,bob\nbob@uni.example,bm02,ada';
  expect(await read(table, ['ada'])).toEqual(['ada@uni.example', 'bob@uni.example']);
  expect(await read(table, ['AL01', 'bob'])).toEqual(['ada@uni.example al01', 'bob@uni.example bm02']);
});

test('a player who gave their first name or their section does not make those into ids', async () => {
  const table = 'Etunimi,Ryhmä,Tunnus\nAda,cs101,al1\nBob,cs101,bm2';
  expect(await read(table, ['ada', 'cs101'])).toEqual(['al1', 'bm2']);
});

const many = (count) => Array.from({ length: count }, (_, i) => `student${i}`);

test.each([
  ['names and marks', 'Full name,Mark\nAda Lovelace,3\nGrace Hopper,4', 'no-id-column'],
  ['first names and marks', 'Etunimi;Arvosana\nAda;3\nGrace;4', 'no-id-column'],
  ['names and sections', 'Name,Section\nAda Lovelace,cs101\nGrace Hopper,cs102', 'no-id-column'],
  ['sections with no header', 'Ada Lovelace,cs101\nGrace Hopper,cs101', 'no-id-column'],
  ['a list of names', 'Ada Lovelace\nGrace Hopper', 'no-id-column'],
  ['a header alone', 'Name,Login', 'no-id-column'],
  ['an unfamiliar header alone', 'Tunnus,Pisteet', 'no-id-column'],
  ['nothing', '', 'no-id-column'],
  ['rounded ids', 'Name,Student number\nAda,2.0271E+11\nBob,2.0271E+11', 'rounded'],
  ['a list of rounded ids', '2,0271E+11\n2,0271E+11', 'rounded'],
  ['xlsx or ods', [0x50, 0x4b, 3, 4, 20, 0], 'workbook'],
  ['xls', [0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1], 'workbook'],
  ['a picture', [0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0], 'not-text'],
  ['a PDF', '%PDF-1.7\nstream\nendobj', 'not-text'],
  ['a quotation mark that swallows rows', 'Name,Login\nAda,al1\n"Bob,bm2\nCy,cy3', 'not-text'],
  ['an id in another encoding', Buffer.from('al1\nbm2\nrené3', 'latin1'), 'not-text'],
  ['an address in another encoding', Buffer.from('al@uni.example\nRené <rené3@uni.example>', 'latin1'), 'not-text'],
  ['a row too many', many(20_001).join('\n'), 'too-long'],
  ['too many ids on one line', many(20_001).join(','), 'too-long'],
])('refuses %s', async (_, content, fault) => {
  await expect(roster(content)).rejects.toMatchObject({ reason: `roster-${fault}` });
});

test('20,000 students are read whole', async () => {
  expect(await read(csv(canvas(many(20_000))))).toEqual(withNumbers(many(20_000)));
});
