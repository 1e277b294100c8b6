#!/usr/bin/env node
// The entry point of dist/wayfinder-lab.mjs.
import { Command } from 'commander';
import { SetupError } from '../setup-error.js';
import { invocation } from './command-line.js';
import { addProgramCommands } from './commands.js';

/** Filled in by bundle.mjs. */
declare const VERSION: string;

const program = new Command(invocation())
  .description('Commute, Hunt and Map: read the exercises, play them, check your own, or let a program play')
  .version(VERSION)
  .showHelpAfterError();
addProgramCommands(program);

// A closed pipe is no reason to crash.
process.stdout.on('error', () => {});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 1;
}
process.stdout.write('', () => process.exit());
