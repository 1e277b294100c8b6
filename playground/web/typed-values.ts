import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import type { OptionValue, OptionValues } from '../local-discord/index.js';
import type { CommandOption, PersonView } from './protocol.js';

const BOOLEANS = new Map([
  ['true', true],
  ['false', false],
]);

/** Text that cannot be read as its option's type is passed on as it is, for the command check to refuse by name. */
function readValue(text: string, option: CommandOption | undefined, people: readonly PersonView[]): OptionValue {
  const lower = text.toLowerCase();
  const choices = option?.choices ?? [];
  const choice =
    choices.find((it) => `${it.value}` === text) ??
    choices.find((it) =>
      [it.name, ...Object.values(it.name_localizations ?? {})].some((name) => name?.toLowerCase() === lower),
    );
  if (choice) return choice.value;
  switch (option?.type) {
    case OptionType.Integer:
    case OptionType.Number:
      return Number(text);
    case OptionType.Boolean:
      return BOOLEANS.get(lower) ?? text;
    case OptionType.User:
      return people.find(({ id, name }) => id === text || name.toLowerCase() === lower.replace(/^@/, '')) ?? text;
    default:
      return text;
  }
}

/** Turns what was typed into option values. An empty box is an option left out. */
export function readTypedValues(
  typed: Readonly<Record<string, string>>,
  options: readonly CommandOption[],
  people: readonly PersonView[],
): OptionValues {
  const filled = Object.entries(typed).filter(([, text]) => text.trim() !== '');
  return Object.fromEntries(
    filled.map(([name, text]) => {
      const option = options.find((it) => it.name === name);
      return [name, readValue(text.trim(), option, people)];
    }),
  );
}
