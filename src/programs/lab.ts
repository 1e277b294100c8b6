#!/usr/bin/env node
// The entry point of dist/wayfinder-lab.mjs.
import { Command } from 'commander';
import { addProgramCommands } from './commands.js';

const program = new Command('wayfinder-lab').description('Commute, Hunt and Map in a terminal').showHelpAfterError();
addProgramCommands(program);
await program.parseAsync();
