import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DiscordAPIError } from 'discord.js';
import { expect, test, vi } from 'vitest';
import { createLog } from '../../src/bot/log.js';
import { loadConfig, whyChecksAreOff } from '../../src/cli/settings.js';
import { reasonOf } from '../../src/setup-error.js';
import { scratch } from '../support/scratch.js';

const TOKEN = 'abc.def.gh-i_j';
const LINE = `DISCORD_TOKEN=${TOKEN}\r\n`;

function configFrom(contents, environment = {}) {
  const folder = scratch();
  writeFileSync(join(folder, '.env'), contents);
  return loadConfig(folder, environment);
}

test.each([
  ['quotes, spaces and a prefix', `DISCORD_TOKEN = "Bot ${TOKEN} " # mine\r\nDATABASE_URL=\r\nLOG_LEVEL=""`],
  ['a byte-order mark', `\ufeff${LINE}`],
  ['UTF-16', Buffer.from(`\ufeff${LINE}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${LINE}`, 'utf16le').swap16()],
  ['a note and another program’s setting in Windows-1252', Buffer.from(`# clé=1\nCAFE=thé\n${LINE}`, 'latin1')],
  ['the example’s empty line below', `${LINE}DISCORD_TOKEN=\r\n`],
  ['a shell’s export', `export discord_token='${TOKEN}'`],
])('a .env with %s is read', (_, contents) => {
  expect(configFrom(contents)).toEqual(loadConfig(scratch(), { DISCORD_TOKEN: TOKEN }));
});

const wide = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['a value in Windows-1252', [Buffer.from('DATABASE_URL=données.db', 'latin1')]],
  ['UTF-16 with no mark', [wide('DATABASE_URL=live.db')]],
  ['a line from PowerShell’s >> after a comment', [Buffer.from('# mine'), wide('DATABASE_URL=live.db')]],
  ['an accent from PowerShell’s >>', [Buffer.from(LINE), wide('DATABASE_URL=données.db\r\n')]],
  ['Chinese from PowerShell’s >>', [Buffer.from(LINE), wide('DATABASE_URL=数据.db\r\n')]],
  ['a second file joined on', [Buffer.from(LINE), wide('\ufeffDATABASE_URL=live.db\r\n')]],
  ['plain text added to UTF-16', [wide('\ufeffDATABASE_URL=\r\n# mine'), Buffer.from('\nDATABASE_URL=live.db\n')]],
])('a .env with %s is refused', (_, parts) => {
  expect(() => configFrom(Buffer.concat(parts))).toThrow('save it as UTF-8');
});

test.each([
  ['set DATABASE_URL=live.db', 'Line 2 of'],
  ['$env:DATABASE_URL="live.db"', 'Line 2 of'],
  ['"DATABASE_URL=live.db"', 'Line 2 of'],
  ['DATABASE_URL live.db', 'Line 2 of'],
  ['DATABASE\u200b_URL=live.db', 'Line 2 of'],
  ['DATABASE_URL\ufffd=live.db', 'Line 2 of'],
  ['DATABASE_URL=live.db\u200b', 'invisible character'],
  ['DATABASE_URL=“live.db”', 'curly or unmatched quote'],
  ['DATABASE_URL="live.db', 'curly or unmatched quote'],
  ['DATABASE_URL="C:\\new\\rooms.db"', 'is in double quotes'],
])('%j is refused, and opens no other database', (line, message) => {
  expect(() => configFrom(`${LINE}${line}`)).toThrow(message);
});

test.each([
  ['Dockerfile', '/data/wayfinder.db'],
  ['docs/wayfinder.service', '/var/lib/wayfinder/wayfinder.db'],
])('%s keeps the data in %s, unless the operator names a database', (file, path) => {
  const [, name, value] = readFileSync(file, 'utf8').match(/(\w*DATABASE_URL)=(\S+)/);
  expect(value).toBe(path);
  // The real folder may hold a database.
  const fallback = join(scratch(), path);
  const databaseOf = (contents, environment = {}) =>
    configFrom(contents, { [name]: fallback, ...environment }).databaseUrl;
  expect(databaseOf(readFileSync('.env.example'), { DATABASE_URL: '' })).toBe(fallback);
  expect(databaseOf('DATABASE_URL=postgres://host/school')).toBe('postgres://host/school');
  expect(databaseOf('', { DATABASE_URL: 'postgres://host/school' })).toBe('postgres://host/school');
});

test('a DATABASE_URL in .env does not silently replace a database in the default place', () => {
  const DEFAULT_DATABASE_URL = join(scratch(), 'wayfinder.db');
  writeFileSync(DEFAULT_DATABASE_URL, '');
  for (const other of ['data/other.db', 'postgres://host/school'])
    expect(() => configFrom(`DATABASE_URL=${other}`, { DEFAULT_DATABASE_URL })).toThrow(
      `another at ${DEFAULT_DATABASE_URL}`,
    );
  expect(configFrom(`DATABASE_URL=${DEFAULT_DATABASE_URL}`, { DEFAULT_DATABASE_URL }).databaseUrl).toBe(
    DEFAULT_DATABASE_URL,
  );
  expect(configFrom('', { DEFAULT_DATABASE_URL, DATABASE_URL: 'other.db' }).databaseUrl).toBe('other.db');
});

test.each(['utf8', 'utf16le'])('a path in any script is read from %s', (encoding) => {
  expect(configFrom(Buffer.from('\ufeffDATABASE_URL=données/数据.db', encoding)).databaseUrl).toBe('données/数据.db');
});

test('the example file changes nothing', () => {
  const folder = scratch();
  copyFileSync('.env.example', join(folder, '.env'));
  expect(loadConfig(folder, {})).toEqual(loadConfig(scratch(), {}));
});

test('the environment wins, unless its value is empty', () => {
  expect(configFrom(`${LINE}LOG_LEVEL=debug`, { DISCORD_TOKEN: '', LOG_LEVEL: 'WARN' })).toMatchObject({
    token: TOKEN,
    logLevel: 'warn',
  });
});

test('values are taken as people write them', () => {
  const config = configFrom(
    'DATABASE_URL=C:\\new\\rooms.db\nDISCORD_API_URL=http://127.0.0.1:4000/api/v10/\nSHARD_COUNT=4\nSHARD_IDS=0, 3\nHEALTH_PORT=9100',
  );
  expect(config).toMatchObject({
    databaseUrl: 'C:\\new\\rooms.db',
    apiUrl: 'http://127.0.0.1:4000/api',
    shards: { count: 4, ids: [0, 3] },
    health: { host: '127.0.0.1', port: 9100 },
  });
});

test.each([
  ['DISCORD_TOKEN=my secret', /^DISCORD_TOKEN has characters(?!.*secret)/],
  ['DATABASE_URL=mysql://u:secret@host/db', /^DATABASE_URL must be(?!.*secret)/],
  ['DATABASE_URL=postgres:/u:secret@host/db', /^DATABASE_URL must be(?!.*secret)/],
  ['DATABASE_URL=postgres://u:p#secret@host/db', /^DATABASE_URL must be.*%23/],
  ['DISCORD_API_URL=localhost:4000', /^DISCORD_API_URL must be/],
  ['DATABASE_POOL_SIZE=1', /^DATABASE_POOL_SIZE must be a whole number from 2/],
  ['PRIVACY_URL=example.edu/privacy', /^PRIVACY_URL must be an address/],
  ['PRIVACY_URL=ftp://example.edu', /^PRIVACY_URL must be an address/],
  [`CONTACT=${'x'.repeat(201)}`, /^CONTACT must have at most 200/],
  ['LOG_LEVEL=loud', /^LOG_LEVEL must be one of/],
  ['CHECK_PROGRAMS=never', /^CHECK_PROGRAMS must be true or false/],
  ['HEALTH_PORT=70000', /^HEALTH_PORT must be/],
  ['SHARD_IDS=0', /needs SHARD_COUNT/],
  ['SHARD_COUNT=2\nSHARD_IDS=2', /from 0 to 1/],
])('%j is refused by name', (contents, message) => expect(() => configFrom(contents)).toThrow(message));

test('the pool, the policy, the contact and the language have their settings', () => {
  expect(configFrom('').poolSize).toBe(10);
  expect(
    configFrom('DATABASE_POOL_SIZE=3\nPRIVACY_URL="https://example.edu/our policy#bots"\nCONTACT="ask in #help"', {
      BOT_LANGUAGE: ' pt-BR ',
    }),
  ).toMatchObject({
    poolSize: 3,
    privacyUrl: 'https://example.edu/our%20policy#bots',
    contact: 'ask in #help',
    language: 'pt-BR',
  });
});

test.each(['false', 'False', '"no"', '0', 'OFF'])('CHECK_PROGRAMS=%s turns checking off', (value) => {
  expect(whyChecksAreOff(configFrom(`CHECK_PROGRAMS=${value}`))).toBe('CHECK_PROGRAMS is false.');
});

test.each([
  [0, undefined],
  [2 ** 64, undefined],
  [10 ** 9, undefined],
  [2 ** 29, expect.stringMatching(/needs 1 GB.*has 512 MiB/)],
])('under a memory limit of %d bytes, checking is off for the reason %s', (limit, reason) => {
  vi.spyOn(process, 'constrainedMemory').mockReturnValue(limit);
  expect(whyChecksAreOff(configFrom(''))).toEqual(reason);
});

test('a contact is one line', () => {
  expect(() => configFrom('', { CONTACT: 'Ada\nRoom 4' })).toThrow('CONTACT must be one line');
});

test.each([
  ['DATABASE_URL', 'data/wayfinder.db # live'],
  ['DATABASE_URL', '"data/wayfinder.db"\t#live'],
  ['DATABASE_URL', ' # the default'],
  ['DATABASE_URL', 'postgres://host/school # live'],
  ['DISCORD_TOKEN', `${TOKEN} # mine`],
  ['DISCORD_API_URL', 'http://127.0.0.1:4000/api # local'],
  ['HEALTH_HOST', '0.0.0.0 # for Docker'],
  ['PRIVACY_URL', 'https://example.edu/privacy # ours'],
  ['CONTACT', 'help@example.edu # the desk'],
])('a comment left in %s=%s is refused', (name, value) => {
  expect(() => configFrom('', { [name]: value })).toThrow(`${name} has a # comment`);
});

test('a database that has a comment in its name still opens', () => {
  const DATABASE_URL = join(scratch(), 'wayfinder.db # live');
  writeFileSync(DATABASE_URL, '');
  expect(configFrom('', { DATABASE_URL }).databaseUrl).toBe(DATABASE_URL);
});

test.each([
  [new DiscordAPIError({}, undefined, 403, 'GET', '/', {}), 'HTTP status 403'],
  [new DiscordAPIError({ code: 0, message: 'Missing Access' }, 0, 403, 'GET', '/', {}), 'Missing Access'],
  [new Error('Outer.', { cause: new AggregateError([new Error('Inner.')]) }), 'Inner.'],
  [{ code: 'SQLITE_FULL' }, 'SQLITE_FULL'],
  ['Plain text.', 'Plain text.'],
])('the reason for %s is given in words', (error, reason) => expect(reasonOf(error)).toBe(reason));

test('no token reaches the log', () => {
  const lines = [];
  const err = Object.assign(new Error(`${TOKEN} at /webhooks/1/secret/messages`), {
    url: '/interactions/1/secret/callback',
    code: 50_027,
  });
  createLog('info', TOKEN, (line) => lines.push(line)).error({ err }, 'Failed.');
  expect(lines.join()).not.toMatch(/secret|abc\.def/);
  expect(JSON.parse(lines[0]).err.code).toBe(50_027);
});
