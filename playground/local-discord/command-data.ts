import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import type { CommandOption } from './command-schema.js';
import type { Runnable } from './commands.js';
import { ClientRefusal } from './errors.js';
import type { Channel } from './model.js';
import { memberPayload, uploadPayload, userPayload } from './payloads.js';
import type { World } from './world.js';

/** A user option takes anything with a user's id, such as a `Person`; an attachment option, an upload. */
export type OptionValue = string | number | boolean | { readonly id: string };
export type OptionValues = Readonly<Record<string, OptionValue | undefined>>;

function validationError(option: CommandOption, value: OptionValue, { users, uploads }: World): string | undefined {
  if (option.choices && !option.choices.some((choice) => choice.value === value)) return 'is not one of the choices';
  switch (option.type) {
    case OptionType.String: {
      const { min_length = 1, max_length = 6000 } = option;
      if (typeof value !== 'string') return 'must be text';
      if (value.length < min_length) return `needs at least ${min_length} character(s)`;
      return value.length > max_length ? `takes at most ${max_length} characters` : undefined;
    }
    case OptionType.Integer:
    case OptionType.Number:
      if (typeof value !== 'number' || !Number.isFinite(value)) return 'must be a number';
      if (option.type === OptionType.Integer && !Number.isSafeInteger(value)) return 'must be a whole number';
      if (value < (option.min_value ?? value)) return `must be at least ${option.min_value}`;
      return value > (option.max_value ?? value) ? `must be at most ${option.max_value}` : undefined;
    case OptionType.Boolean:
      return typeof value === 'boolean' ? undefined : 'must be true or false';
    case OptionType.User:
      return typeof value === 'object' && users.has(value.id) ? undefined : 'must be a person';
    case OptionType.Attachment:
      return typeof value === 'object' && uploads.has(value.id) ? undefined : 'must be a file';
    default:
      return 'has a type that the local Discord does not support';
  }
}

/**
 * The `data` of a command, after the checks that Discord's client makes. With `focused`, the option being typed in, it
 * asks for suggestions.
 */
export function commandData(
  world: World,
  channel: Channel,
  runnable: Runnable,
  values: OptionValues,
  focused?: string,
): object {
  const unknownName = Object.keys(values).find((name) => !runnable.options.some((option) => option.name === name));
  if (unknownName !== undefined) throw new ClientRefusal(`/${runnable.name} has no option "${unknownName}".`);

  const named: string[] = [];
  const given = runnable.options.flatMap((option): object[] => {
    const { name, type } = option;
    const value = values[name];
    if (name === focused) {
      if (!option.autocomplete) throw new ClientRefusal(`The option "${name}" has no autocomplete.`);
      return [{ name, type, value, focused: true }];
    }
    if (value === undefined) {
      if (option.required && focused === undefined) throw new ClientRefusal(`The option "${name}" is required.`);
      return [];
    }
    const problem = validationError(option, value, world);
    if (problem !== undefined) {
      if (focused !== undefined) return [];
      throw new ClientRefusal(`The option "${name}" ${problem}.`);
    }
    if (typeof value !== 'object') return [{ name, type, value }];
    named.push(value.id);
    return [{ name, type, value: value.id }];
  });

  const options = runnable.branches.reduceRight((inner, { name, type }) => [{ name, type, options: inner }], given);
  const { id, name, type } = runnable.command;
  return {
    id,
    name,
    type,
    options: options.length > 0 ? options : undefined,
    resolved: named.length > 0 ? resolve(named, channel, world) : undefined,
  };
}

function resolve(ids: readonly string[], channel: Channel, { users, uploads }: World): object {
  const byId = <It extends { id: string }>(known: Map<string, It>, payload: (it: It) => object): object | undefined => {
    const things = ids.flatMap((id) => known.get(id) ?? []);
    return things.length > 0 ? Object.fromEntries(things.map((it) => [it.id, payload(it)])) : undefined;
  };
  return {
    users: byId(users, userPayload),
    members: channel.guildId === undefined ? undefined : byId(users, memberPayload),
    attachments: byId(uploads, uploadPayload),
  };
}
