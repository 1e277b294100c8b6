import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  Locale,
  ApplicationCommandOptionType as OptionType,
} from 'discord.js';
import { z } from 'zod';
import { allDifferent, text } from './component-schema.js';

/** A text's translations, by locale. */
export type Localizations = Partial<Record<string, string | null>> | null;

export interface Localized {
  name: string;
  name_localizations?: Localizations;
  description?: string;
  description_localizations?: Localizations;
}

export interface CommandOption extends Localized {
  type: number;
  description: string;
  required?: boolean;
  autocomplete?: boolean;
  choices?: (Localized & { value: string | number })[];
  options?: CommandOption[];
  min_value?: number;
  max_value?: number;
  min_length?: number;
  max_length?: number;
}

const slashName = text(1, 32)
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]+$/u)
  .refine((name) => name === name.toLowerCase(), 'A name must be in lower case.');

function localizations(translation: z.ZodString): z.ZodType<Localizations | undefined> {
  return z.partialRecord(z.enum(Locale), translation.nullable()).nullish();
}

export function isBranch(option: CommandOption): boolean {
  return option.type === OptionType.Subcommand || option.type === OptionType.SubcommandGroup;
}

function nestsProperly({ type, options = [] }: CommandOption): boolean {
  if (type === OptionType.SubcommandGroup) return options.every((inner) => inner.type === OptionType.Subcommand);
  return type === OptionType.Subcommand ? !options.some(isBranch) : options.length === 0;
}

function choicesFitType({ type, choices = [] }: CommandOption): boolean {
  return choices.every(({ value }) => {
    if (type === OptionType.Integer) return Number.isInteger(value);
    return type === OptionType.Number ? typeof value === 'number' : type === OptionType.String && value === `${value}`;
  });
}

const option: z.ZodType<CommandOption> = z
  .looseObject({
    type: z.int().min(1).max(11),
    name: slashName,
    name_localizations: localizations(slashName),
    description: text(1, 100),
    description_localizations: localizations(text(1, 100)),
    required: z.boolean().optional(),
    autocomplete: z.boolean().optional(),
    choices: z
      .array(
        z.looseObject({
          name: text(1, 100),
          name_localizations: localizations(text(1, 100)),
          value: z.union([text(1, 100), z.number()]),
        }),
      )
      .max(25)
      .optional(),
    options: z.lazy(() => optionList).optional(),
    min_value: z.number().optional(),
    max_value: z.number().optional(),
    min_length: z.int().min(0).max(6000).optional(),
    max_length: z.int().min(1).max(6000).optional(),
  })
  .refine(nestsProperly, 'Nesting stops at group, then subcommand.')
  .refine(choicesFitType, 'The choices do not fit the type of the option.')
  .refine((it) => !(it.autocomplete && it.choices?.length), 'An option has choices or autocomplete, not both.');

const optionList: z.ZodType<CommandOption[]> = z
  .array(option)
  .max(25)
  .refine((all) => allDifferent(all.map((it) => it.name)), 'Option names must differ.')
  .refine((all) => all.every(isBranch) || !all.some(isBranch), 'Subcommands cannot be mixed with other options.')
  .refine(
    (all) => all.every((it, index) => !it.required || index === 0 || all[index - 1]?.required),
    'Required options must be placed before non-required options.',
  );

function longest(original: string | undefined, translations: Localizations | undefined): number {
  return Math.max(...[original, ...Object.values(translations ?? {})].map((it) => it?.length ?? 0));
}

/** Each field counts by its longest translation. */
function size(part: Localized & Pick<CommandOption, 'choices' | 'options'> & { value?: string | number }): number {
  const words = longest(part.name, part.name_localizations) + longest(part.description, part.description_localizations);
  const inside = [...(part.choices ?? []), ...(part.options ?? [])];
  return inside.reduce((sum, inner) => sum + size(inner), words + `${part.value ?? ''}`.length);
}

/** Discord fills in these defaults as it takes a command. */
const command = z
  .object({
    type: z.int().min(1).max(4).default(ApplicationCommandType.ChatInput),
    name: text(1, 32),
    name_localizations: localizations(text(1, 32)).default(null),
    description: text(0, 100).default(''),
    description_localizations: localizations(text(1, 100)).default(null),
    options: optionList.optional(),
    default_member_permissions: z.union([z.string().regex(/^\d+$/), z.int()]).nullish(),
    dm_permission: z.boolean().nullish(),
    contexts: z.array(z.enum(InteractionContextType)).min(1).nullish(),
    integration_types: z.array(z.enum(ApplicationIntegrationType)).min(1).nullish(),
    nsfw: z.boolean().nullish(),
    handler: z.int().optional(),
  })
  .refine(
    (it) => it.type !== ApplicationCommandType.ChatInput || (slashName.safeParse(it.name).success && it.description),
    'A slash command needs a lower-case name without spaces, and a description.',
  )
  .refine((it) => size(it) <= 8000, 'Command exceeds maximum size (8000).');

export const commandListSchema = z
  .array(command)
  .refine((all) => all.filter((it) => it.type === ApplicationCommandType.ChatInput).length <= 100, 'Too many commands.')
  .refine((all) => allDifferent(all.map((it) => `${it.type} ${it.name}`)), 'Names must differ.');

export type CommandBody = z.infer<typeof command>;
