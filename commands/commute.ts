import type { Command } from '../src/discord/call.js';
import { gameCommand } from './game-command.js';

export const commute: Command = gameCommand('commute', 'Reach campus exactly, by bus, subway and jetpack');
