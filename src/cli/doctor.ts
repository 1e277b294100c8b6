import { type REST, RESTEvents } from 'discord.js';
import { commands, definitions } from '../../commands/index.js';
import {
  type Application,
  commandsToRegister,
  fetchApplication,
  fixedLanguageOf,
  HAS_ENDPOINT,
} from '../bot/application.js';
import { inspectStore, isPostgres } from '../database/open.js';
import { inviteLink } from '../discord/permissions.js';
import { botRest } from '../discord/rest.js';
import { reasonOf, SetupError } from '../setup-error.js';
import { SECOND } from '../time.js';
import { type Config, loadConfig, requireToken, whyChecksAreOff } from './settings.js';

const DATABASE_STATES = {
  new: 'It is new, and is set up on the first start.',
  outdated: 'It is from an earlier release, and is migrated on the next start.',
  current: 'It is up to date.',
};

interface TokenCheck {
  readonly rest: REST;
  readonly application: Application;
  /** How far the machine's clock is ahead of the response's date. */
  readonly clockAheadMs: number;
}

async function checkSettings(readConfig: () => Config): Promise<Config> {
  const config = readConfig();
  fixedLanguageOf(config.language);
  return config;
}

async function checkToken(config: Config): Promise<TokenCheck> {
  const rest = botRest({ token: requireToken(config), apiUrl: config.apiUrl });
  let clockAheadMs = Number.NaN;
  rest.on(RESTEvents.Response, (_, { headers }) => {
    clockAheadMs = Date.now() - Date.parse(headers.get('date') ?? '');
  });
  const application = await fetchApplication(rest);
  return { rest, application, clockAheadMs };
}

async function checkDatabase({ databaseUrl }: Config): Promise<string> {
  return `${isPostgres(databaseUrl) ? 'PostgreSQL' : databaseUrl}. ${DATABASE_STATES[await inspectStore(databaseUrl)]}`;
}

async function checkCommands(config: Config, { rest, application }: TokenCheck): Promise<string> {
  if (application.hasEndpoint) throw new SetupError(HAS_ENDPOINT);
  if (await commandsToRegister(rest, application, definitions(fixedLanguageOf(config.language)))) {
    throw new SetupError('Discord has none, or those of another release: start the bot, and it registers them.');
  }
  const hint = application.allowsUserInstall
    ? ''
    : ' For play in any DM, turn on User Install under Installation in the portal.';
  return `All ${commands.length} are registered.${hint}`;
}

/** The bot goes by Discord's time, so a wrong clock is a warning and not a failure. */
function describeClock(aheadMs: number): string {
  if (Number.isNaN(aheadMs)) return 'skip  Clock: Discord’s answer had no date to compare it with.';
  if (Math.abs(aheadMs) < 5 * SECOND) return 'ok    Clock: It agrees with Discord’s.';
  const error = `${Math.round(Math.abs(aheadMs) / SECOND)} s ${aheadMs > 0 ? 'fast' : 'slow'}`;
  return `warn  Clock: It is ${error}. Deadlines follow Discord’s time, but logs follow this clock: turn on time synchronisation.`;
}

/** A version, such as 2025c, gives only the year. The warning begins once an age of over a year is the likelier. */
export function describeTimeZones(version: string | undefined, now: Date): string {
  if (!version) return 'skip  Time zones: This Node does not say how old its rules are.';
  const mostMonths = 12 * (now.getUTCFullYear() - Number.parseInt(version, 10)) + now.getUTCMonth() + 1;
  const age = mostMonths > 13 ? `${mostMonths - 13} to ${mostMonths} months old` : 'about a year old at most';
  const fact = `Time zones: Node’s rules are version ${version}, which is ${age}.`;
  if (mostMonths <= 18) return `ok    ${fact}`;
  return `warn  ${fact} Update Node, or deadlines may be wrong where a country has changed its clocks since.`;
}

function describeChecks(config: Config): string {
  const reason = whyChecksAreOff(config);
  if (!reason) return 'ok    Programs: Students can have theirs checked with /exercise.';
  return `${config.checkPrograms ? 'warn' : 'ok  '}  Programs: They are not checked. ${reason}`;
}

/** Prints a line for each check, and says whether all passed. It changes nothing, and does not log in. */
export async function runDoctor(
  print: (line: string) => void,
  readConfig: () => Config = loadConfig,
): Promise<boolean> {
  let healthy = true;
  async function check<Value>(
    subject: string,
    task: () => Promise<Value>,
    describe: (value: Value) => string,
  ): Promise<Value | undefined> {
    try {
      const value = await task();
      print(`ok    ${subject}: ${describe(value)}`);
      return value;
    } catch (error) {
      healthy = false;
      print(
        `FAIL  ${subject}: ${error instanceof SetupError ? error.message : `${reasonOf(error)}: try again in a moment.`}`,
      );
      return undefined;
    }
  }

  const config = await check(
    'Settings',
    () => checkSettings(readConfig),
    () => 'All are valid.',
  );
  if (!config) return false;
  const found = await check(
    'Token',
    () => checkToken(config),
    ({ application: { name, id } }) => `It is ${name}'s. Invite link: ${inviteLink(id)}`,
  );
  if (found) print(describeClock(found.clockAheadMs));
  print(describeTimeZones(process.versions.tz, new Date()));
  await check('Database', () => checkDatabase(config), String);
  print(describeChecks(config));
  if (found) await check('Commands', () => checkCommands(config, found), String);
  else print('skip  Commands: They need a working token.');
  return healthy;
}
