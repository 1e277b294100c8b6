import type { REST } from 'discord.js';
import { commands } from '../../commands/index.js';
import { type Application, commandsToRegister, fetchApplication, HAS_ENDPOINT } from '../discord/application.js';
import { inviteLink } from '../discord/permissions.js';
import { botRest } from '../discord/rest.js';
import { reasonOf, SetupError } from '../setup-error.js';
import { inspectStore, isPostgres } from '../store/open.js';
import { type Config, loadConfig, requireToken } from './settings.js';

const DATABASE_STATES = {
  new: 'It is new, and is set up on the first start.',
  outdated: 'It is from an earlier release, and is migrated on the next start.',
  current: 'It is up to date.',
};

async function checkDatabase({ databaseUrl }: Config): Promise<string> {
  return `${isPostgres(databaseUrl) ? 'PostgreSQL' : databaseUrl}. ${DATABASE_STATES[await inspectStore(databaseUrl)]}`;
}

async function checkCommands(rest: REST, application: Application): Promise<string> {
  if (application.hasEndpoint) throw new SetupError(HAS_ENDPOINT);
  if (await commandsToRegister(rest, application, commands)) {
    throw new SetupError(
      'Discord has none, or those of another release: start the bot with wayfinder bot, and it registers them.',
    );
  }
  const hint = application.allowsUserInstall
    ? ''
    : ' For play in any DM, turn on User Install under Installation in the portal.';
  return `All ${commands.length} are registered.${hint}`;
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
    async () => loadConfig(),
    () => 'All are valid.',
  );
  if (!config) return false;
  const connect = (): REST => botRest({ token: requireToken(config), apiUrl: config.apiUrl });
  const application = await check(
    'Token',
    async () => fetchApplication(connect()),
    ({ name, id }) => `It is ${name}'s. Invite link: ${inviteLink(id)}`,
  );
  await check('Database', () => checkDatabase(config), String);
  if (application) await check('Commands', () => checkCommands(connect(), application), String);
  else print('skip  Commands: They need a working token.');
  return healthy;
}
