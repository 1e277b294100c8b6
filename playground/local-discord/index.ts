export { PermissionFlagsBits as Permission } from 'discord.js';
export type { OptionValue, OptionValues } from './command-data.js';
export type { Modal } from './component-schema.js';
export { ClientRefusal, NoAnswer } from './errors.js';
export { LocalDiscord, type LocalDiscordOptions } from './local-discord.js';
export type { Attachment, Channel, Message } from './model.js';
export { BOT_PERMISSIONS } from './model.js';
export { Person } from './person.js';
export { Screen } from './screen.js';
