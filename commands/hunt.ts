import type { Command } from '../src/discord/call.js';
import { gameCommand } from './game-command.js';

export const hunt: Command = gameCommand('hunt', 'Find a hidden treasure from its distance alone');
