#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, InvalidArgumentError, Option } from 'commander';
import { z } from 'zod';
import { howToSetToken, loadConfig } from './cli/settings.js';
import { addProgramCommands } from './programs/commands.js';
import { addGradeCommand } from './programs/grade/command.js';
import { SetupError } from './setup-error.js';

// Each command imports its own parts, so a terminal game loads neither discord.js nor a database.

const { version } = z.object({ version: z.string() }).parse(createRequire(import.meta.url)('../../package.json'));
const print = (line: string): void => void process.stdout.write(`${line}\n`);

function readPort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('A port is a number from 0 to 65535.');
  return Number(text);
}

const portOption = new Option('--port <port>', 'the playground’s port on 127.0.0.1').argParser(readPort);
const program = new Command('wayfinder')
  .description('Commute, Hunt and Map for Discord')
  .version(version)
  .showHelpAfterError();

program
  .command('start')
  .description('run the bot, or the playground if there is no DISCORD_TOKEN')
  .addOption(portOption)
  .action(async ({ port }: { port?: number }) => {
    const config = loadConfig();
    const { runBot, runPlayground } = await import('./cli/run.js');
    if (config.token) return runBot(config, print);
    print(`There is no DISCORD_TOKEN, so this starts the playground.\nTo go live, ${howToSetToken()}.\n`);
    return runPlayground(port, print);
  });

program
  .command('bot')
  .description('run the bot')
  .action(async () => (await import('./cli/run.js')).runBot(loadConfig(), print));

program
  .command('playground')
  .description('try the bot in a browser, with no Discord account')
  .addOption(portOption)
  .action(async ({ port }: { port?: number }) => (await import('./cli/run.js')).runPlayground(port, print));

addProgramCommands(program, () => import('./programs/sandboxed.js'));
addGradeCommand(program);

program
  .command('doctor')
  .description('check the settings, token, database and commands')
  .action(async () => {
    if (!(await (await import('./cli/doctor.js')).runDoctor(print))) process.exitCode = 1;
  });

program
  .command('backup')
  .description('copy the SQLite database, also while the bot runs')
  .argument('<file>', 'a file that does not exist yet')
  .action(async (file: string) => (await import('./cli/data.js')).backUp(loadConfig(), file, print));

program
  .command('copy')
  .description('copy everything from SQLite into an empty PostgreSQL database')
  .requiredOption('--to <url>', 'a postgres:// address')
  .action(async ({ to }: { to: string }) => (await import('./cli/data.js')).copy(loadConfig(), to, print));

// A closed pipe or a full log disk is no reason to crash.
process.stdout.on('error', () => {});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 1;
}
// A connection that Discord has left hanging must not keep the process alive.
process.stdout.write('', () => process.exit());
