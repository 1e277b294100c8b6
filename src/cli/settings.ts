import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'dotenv';
import { z } from 'zod';
import type { Shards } from '../bot/gateway.js';
import type { LogLevel } from '../bot/log.js';
import { isPostgres } from '../database/open.js';
import { DEFAULT_POOL_SIZE } from '../database/store.js';
import { range } from '../games/range.js';
import { reasonOf, SetupError } from '../setup-error.js';
import { usableMemory } from '../usable-memory.js';

export interface Config {
  readonly token?: string;
  readonly apiUrl?: string;
  readonly databaseUrl: string;
  /** The most connections to PostgreSQL. */
  readonly poolSize: number;
  readonly logLevel: LogLevel;
  /** Left out, this process takes all the shards that Discord recommends. */
  readonly shards?: Shards;
  readonly health?: { readonly host: string; readonly port: number };
  readonly privacyUrl?: string;
  /** How to reach the operator. */
  readonly contact?: string;
  /** As it was written. */
  readonly language?: string;
  /** What the operator wants. `whyChecksAreOff` has the last word. */
  readonly checkPrograms: boolean;
  /** No setting gives this. Tests use it to run the workers' jobs without the cost of starting a worker. */
  readonly jobsInProcess?: boolean;
}

const UNREADABLE = 'has characters that cannot be read: type them again in .env, and save it as UTF-8';
/** A machine that is sold with 1 GB reports a little less. */
const LEAST_MIB_FOR_CHECKS = 900;
const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

function wholeNumber(least: number, most: number, error: string): z.ZodType<number, string> {
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(least, error).max(most, error));
}

function expandPath(url: string): string {
  return url.replace(/^(?:sqlite|file):(?:\/\/)?/i, '').replace(/^~(?=[/\\])/, homedir);
}

/** A mistyped address must not quietly become a new file. A drive letter is no scheme. */
function isPathOrPostgres(url: string): boolean {
  if (!isPostgres(url)) return url !== '' && !/^[\w+]{2,}:|^host=/.test(url);
  // With a socket in its query, the address has no host, which pg allows and URL does not.
  return URL.canParse(url.replace('@/', '@socket/'));
}

/** Any stray character in a path would open a new, empty database. */
const databaseUrlSchema = z
  .string()
  .regex(/^[^\r\n]*$/, 'is in double quotes, where \\n and \\r mean line breaks: remove the quotes')
  .regex(/^[^\p{Default_Ignorable_Code_Point}]*$/u, 'has an invisible character: type it again')
  .regex(/^(?![`'"\p{Pi}\p{Pf}„]).*(?<![`'"\p{Pi}\p{Pf}])$/su, 'has a curly or unmatched quote: remove the quotes')
  .transform(expandPath)
  .refine(
    isPathOrPostgres,
    'must be a file path, or an address such as postgres://user:password@host/database (write # in a password as %23)',
  );

/** Each message follows the setting's name. None repeats the value, which may be a secret. */
const settingsSchema = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, '').replace(/^<(.*)>$/, '$1'))
    .pipe(
      z
        .string()
        .regex(/^[\w.+/=-]+$/, 'has characters that no token has: copy it again from Bot in the developer portal'),
    )
    .optional(),
  DISCORD_API_URL: z
    .url({
      protocol: /^https?$/,
      error: 'must be an address such as http://127.0.0.1:4000/api, or empty for Discord itself',
    })
    .transform((url) => url.replace(/(?:\/v\d+)?\/*$/, ''))
    .optional(),
  DATABASE_URL: databaseUrlSchema.optional(),
  /** The Dockerfile and the systemd unit set this, so that DATABASE_URL stays the operator's to set or leave empty. */
  DEFAULT_DATABASE_URL: databaseUrlSchema.optional(),
  DATABASE_POOL_SIZE: wholeNumber(2, 1000, 'must be a whole number from 2 to 1000').default(DEFAULT_POOL_SIZE),
  LOG_LEVEL: z
    .string()
    .transform((level) => level.toLowerCase().replace('warning', 'warn'))
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .default('info'),
  SHARD_COUNT: wholeNumber(1, 100_000, 'must be a whole number from 1, or empty to let Discord choose').optional(),
  SHARD_IDS: z
    .string()
    .regex(/^\d+(?:[\s,;]+\d+)*,?$/, 'must be a list of shard numbers, such as 0,1')
    .transform((ids) => [...new Set(ids.match(/\d+/g)?.map(Number))])
    .optional(),
  HEALTH_PORT: wholeNumber(1, 65_535, 'must be a port from 1 to 65535, or empty for none').optional(),
  HEALTH_HOST: z.string().default('127.0.0.1'),
  PRIVACY_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address such as https://example.edu/privacy' })
    .transform((url) => new URL(url).href)
    // The most that Discord takes for a link button.
    .pipe(z.string().max(512, 'must have at most 512 characters'))
    .optional(),
  CONTACT: z
    .string()
    .regex(/^[^\p{Cc}\p{Zl}\p{Zp}]*$/u, 'must be one line')
    .refine((text) => [...text].length <= 200, 'must have at most 200 characters')
    .optional(),
  BOT_LANGUAGE: z.string().optional(),
  CHECK_PROGRAMS: z.stringbool('must be true or false').default(true),
});

function readIfExists(path: string): Buffer {
  try {
    return existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
  } catch (error) {
    throw new SetupError(`${path} cannot be read (${reasonOf(error)}): make it a text file that this user may read.`);
  }
}

/** dotenv skips a line that it cannot read, and a skipped DATABASE_URL would open another database. This refuses it. */
function readEnvFile(path: string): Record<string, string> {
  const bytes = readIfExists(path);
  const text = legacyHookDecode(bytes);
  // Appending from a Windows shell can leave UTF-16 in a UTF-8 file, or the reverse.
  if (text.includes('\0') || (bytes.includes(0) && bytes.includes('DATABASE_URL')))
    throw new SetupError(
      `${path} has text in an encoding that cannot be read: type it into a new file, and save it as UTF-8.`,
    );
  const settings: Record<string, string> = {};
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const [setting] = Object.entries(parse(line));
    if (!setting && !/^\s*(?:#|$)/.test(line))
      throw new SetupError(
        `Line ${index + 1} of ${path} cannot be read: type it again as NAME=value, or start it with # if it is a comment.`,
      );
    // An empty line from the example file must not undo a value written above it.
    if (setting?.[1]) settings[setting[0].toUpperCase()] = setting[1];
  }
  return settings;
}

/** Docker's --env-file passes quotes on as part of the value. */
function unquote(value = ''): string {
  return value
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .trim();
}

/** Docker's --env-file and systemd pass a comment on as part of the value. */
function endsInComment(name: string, value: string, folder: string): boolean {
  // A contact may well name a channel, as in "ask in #help".
  if (name === 'CONTACT') return /(?:^|\s)#\s/.test(value);
  if (!/(?:^|\s)#/.test(value)) return false;
  return name !== 'DATABASE_URL' || !existsSync(resolve(folder, expandPath(value)));
}

function shardsOf(count: number | undefined, ids: number[] | undefined): Shards | undefined {
  if (count === undefined) {
    if (ids)
      throw new SetupError('SHARD_IDS needs SHARD_COUNT: set it to the number of shards in all processes together.');
    return undefined;
  }
  if (ids?.some((id) => id >= count))
    throw new SetupError(`SHARD_IDS must be from 0 to ${count - 1}, since SHARD_COUNT is ${count}.`);
  return { count, ids: ids ?? range(count) };
}

/** The unit and the image of release 1.1 overrode `.env`, so its DATABASE_URL may never have been used. */
function refuseTwoDatabases(inEnvFile: string | undefined, byDefault: string | undefined): void {
  if (!inEnvFile || !byDefault || !existsSync(byDefault)) return;
  if (existsSync(inEnvFile) && realpathSync(inEnvFile) === realpathSync(byDefault)) return;
  throw new SetupError(
    `DATABASE_URL in .env names one database, but there is another at ${byDefault}. To use that one, remove DATABASE_URL from .env. To use the one in .env, rename ${byDefault}.`,
  );
}

/** The environment wins over `.env`, and an empty value counts as none. */
export function loadConfig(folder = '.', environment: NodeJS.ProcessEnv = process.env): Config {
  const file = readEnvFile(join(folder, '.env'));
  const given: Record<string, string> = {};
  for (const name of settingsSchema.keyof().options) {
    const value = unquote(environment[name]) || unquote(file[name]);
    if (value.includes('\ufffd')) throw new SetupError(`${name} ${UNREADABLE}.`);
    if (endsInComment(name, value, folder))
      throw new SetupError(`${name} has a # comment in its value: move the comment to a line of its own.`);
    if (value) given[name] = value;
  }
  const parsed = settingsSchema.safeParse(given);
  if (!parsed.success)
    throw new SetupError(parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join('\n'));

  const settings = parsed.data;
  if (!unquote(environment.DATABASE_URL)) refuseTwoDatabases(settings.DATABASE_URL, settings.DEFAULT_DATABASE_URL);
  return {
    token: settings.DISCORD_TOKEN,
    apiUrl: settings.DISCORD_API_URL,
    databaseUrl: settings.DATABASE_URL ?? settings.DEFAULT_DATABASE_URL ?? join('data', 'wayfinder.db'),
    poolSize: settings.DATABASE_POOL_SIZE,
    logLevel: settings.LOG_LEVEL,
    shards: shardsOf(settings.SHARD_COUNT, settings.SHARD_IDS),
    health: settings.HEALTH_PORT ? { host: settings.HEALTH_HOST, port: settings.HEALTH_PORT } : undefined,
    privacyUrl: settings.PRIVACY_URL,
    contact: settings.CONTACT,
    language: settings.BOT_LANGUAGE,
    checkPrograms: settings.CHECK_PROGRAMS,
  };
}

/** Why the bot does not check students' programs, as a sentence for the operator, or nothing if it does. */
export function whyChecksAreOff({ checkPrograms }: Config): string | undefined {
  if (!checkPrograms) return 'CHECK_PROGRAMS is false.';
  const mebibytes = Math.floor(usableMemory() / 2 ** 20);
  if (mebibytes >= LEAST_MIB_FOR_CHECKS) return undefined;
  return `Checking needs 1 GB of memory, and this machine or container has ${mebibytes} MiB.`;
}

export function howToSetToken(): string {
  // Notepad adds this ending, and Windows hides it.
  if (existsSync('.env.txt') && !existsSync('.env')) return 'rename .env.txt to .env';
  const file = existsSync('.env') ? 'on one line of your .env' : 'in a file named .env';
  return `copy the token from Bot in Discord’s developer portal, and put DISCORD_TOKEN=<the token> ${file}`;
}

export function requireToken({ token }: Config): string {
  if (!token) throw new SetupError(`DISCORD_TOKEN is not set: ${howToSetToken()}.`);
  return token;
}
