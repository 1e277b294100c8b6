import { commands, definitions } from '../../commands/index.js';
import { type Application, commandsToRegister, fetchApplication, HAS_ENDPOINT } from '../bot/application.js';
import { followDiscord } from '../bot/clock.js';
import { createClient } from '../bot/gateway.js';
import { inspectStore, isPostgres } from '../database/open.js';
import { inviteLink } from '../discord/permissions.js';
import { botRest, type Connection } from '../discord/rest.js';
import { reasonOf, SetupError } from '../setup-error.js';
import { SECOND } from '../time.js';
import { fixedLanguageOf } from './language.js';
import { type Config, loadConfig, requireToken } from './settings.js';

const DATABASE_STATES = {
  new: 'It is new, and is set up on the first start.',
  outdated: 'It is from an earlier release, and is migrated on the next start.',
  current: 'It is up to date.',
};

async function checkDatabase({ databaseUrl }: Config): Promise<string> {
  return `${isPostgres(databaseUrl) ? 'PostgreSQL' : databaseUrl}. ${DATABASE_STATES[await inspectStore(databaseUrl)]}`;
}

async function checkCommands(config: Config, connection: Connection, application: Application): Promise<string> {
  if (application.hasEndpoint) throw new SetupError(HAS_ENDPOINT);
  if (await commandsToRegister(createClient(connection), application, definitions(fixedLanguageOf(config)))) {
    throw new SetupError(
      'Discord has none, or those of another release: start the bot with wayfinder bot, and it registers them.',
    );
  }
  const hint = application.allowsUserInstall
    ? ''
    : ' For play in any DM, turn on User Install under Installation in the portal.';
  return `All ${commands.length} are registered.${hint}`;
}

/** The bot goes by Discord's time, so a wrong clock is worth a word but is no failure. */
function describeClock(aheadMs: number): string {
  if (Math.abs(aheadMs) < 5 * SECOND) return 'ok    Clock: It agrees with Discord’s.';
  const error = `${Math.round(Math.abs(aheadMs) / SECOND)} s ${aheadMs > 0 ? 'fast' : 'slow'}`;
  return `warn  Clock: It is ${error}. Deadlines follow Discord’s time, but logs follow this clock: turn on time synchronisation.`;
}

/** Prints a line for each check, and says whether all passed. It changes nothing, and does not log in. */
export async function runDoctor(print: (line: string) => void): Promise<boolean> {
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
    async () => {
      const loaded = loadConfig();
      fixedLanguageOf(loaded);
      return loaded;
    },
    () => 'All are valid.',
  );
  if (!config) return false;
  const found = await check(
    'Token',
    async () => {
      const connection = { token: requireToken(config), apiUrl: config.apiUrl };
      const rest = botRest(connection);
      return { connection, clock: followDiscord(rest), application: await fetchApplication(rest) };
    },
    ({ application: { name, id } }) => `It is ${name}'s. Invite link: ${inviteLink(id)}`,
  );
  if (found) print(describeClock(Date.now() - found.clock.now()));
  await check('Database', () => checkDatabase(config), String);
  if (found) await check('Commands', () => checkCommands(config, found.connection, found.application), String);
  else print('skip  Commands: They need a working token.');
  return healthy;
}
