import { z } from 'zod';

const LINK_STYLE = 5;

/** Counts UTF-16 units, the strictest reading of Discord's limits. */
export function text(min: number, max: number): z.ZodString {
  return z.string().refine((value) => value.length >= min && value.length <= max, {
    error: `Must be between ${min} and ${max} in length.`,
  });
}

export function allDifferent(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

function hasOrderedBounds({ min_values = 1, max_values = 1 }: { min_values?: number; max_values?: number }): boolean {
  return min_values <= max_values;
}

const customId = text(1, 100);

const emoji = z
  .object({ id: z.string().nullish(), name: z.string().nullish() })
  .refine(({ id, name }) => id || /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u.test(name ?? ''), {
    error: 'Invalid emoji.',
  });

const button = z
  .object({
    type: z.literal(2),
    style: z.int().min(1).max(LINK_STYLE),
    label: text(1, 80).optional(),
    emoji: emoji.optional(),
    custom_id: customId.optional(),
    url: text(1, 512)
      .regex(/^(https?|discord):\/\//)
      .optional(),
    disabled: z.boolean().optional(),
  })
  .refine((it) => it.label !== undefined || it.emoji !== undefined, 'A button needs a label or an emoji.')
  .refine(
    (it) => (it.style === LINK_STYLE ? it.url && !it.custom_id : it.custom_id && !it.url),
    'A link button needs a url, any other a custom_id, and none takes both.',
  );

const selectOption = z.object({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).optional(),
  emoji: emoji.optional(),
  default: z.boolean().optional(),
});

const select = z
  .object({
    type: z.literal(3),
    custom_id: customId,
    options: z.array(selectOption).min(1).max(25),
    placeholder: text(0, 150).optional(),
    min_values: z.int().min(0).max(25).optional(),
    max_values: z.int().min(1).max(25).optional(),
    disabled: z.boolean().optional(),
  })
  .refine((it) => allDifferent(it.options.map((option) => option.value)), 'Option values must differ.')
  .refine((it) => (it.max_values ?? 1) <= it.options.length, 'max_values exceeds the number of options.')
  .refine(hasOrderedBounds, 'min_values exceeds max_values.')
  .refine(
    (it) => it.options.filter((option) => option.default).length <= (it.max_values ?? 1),
    'More options are chosen than max_values allows.',
  );

const actionRow = z
  .object({
    type: z.literal(1),
    components: z
      .array(z.discriminatedUnion('type', [button, select]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => components.length === 1 || components.every((it) => it.type === 2),
    'A select needs a row of its own.',
  );

export const actionRowsSchema = z
  .array(actionRow)
  .max(5)
  .refine(
    (rows) => allDifferent(rows.flatMap((row) => row.components.flatMap((it) => it.custom_id ?? []))),
    'Component custom id cannot be duplicated.',
  );

const textInput = z
  .object({
    type: z.literal(4),
    custom_id: customId,
    style: z.literal([1, 2]),
    label: z.never('A text input inside a Label has no label of its own.').optional(),
    min_length: z.int().min(0).max(4000).optional(),
    max_length: z.int().min(1).max(4000).optional(),
    required: z.boolean().optional(),
    value: text(0, 4000).optional(),
    placeholder: text(0, 100).optional(),
  })
  .refine(
    ({ value, min_length = 0, max_length = 4000 }) =>
      min_length <= max_length && (!value || (value.length >= min_length && value.length <= max_length)),
    'The value and the length limits disagree.',
  );

const fileUpload = z
  .object({
    type: z.literal(19),
    custom_id: customId,
    min_values: z.int().min(0).max(10).optional(),
    max_values: z.int().min(1).max(10).optional(),
    required: z.boolean().optional(),
  })
  .refine(hasOrderedBounds, 'min_values exceeds max_values.');

const label = z.object({
  type: z.literal(18),
  label: text(1, 45),
  description: text(0, 100).optional(),
  component: z.discriminatedUnion('type', [textInput, fileUpload]),
});

const textDisplay = z.object({ type: z.literal(10), content: text(1, 4000) });

export const modalSchema = z.object({
  custom_id: customId,
  title: text(1, 45),
  components: z
    .array(z.discriminatedUnion('type', [label, textDisplay]))
    .min(1)
    .max(5)
    .refine(
      (parts) => allDifferent(parts.flatMap((part) => (part.type === 18 ? part.component.custom_id : []))),
      'Component custom id cannot be duplicated.',
    ),
});

export type Button = z.infer<typeof button>;
export type Select = z.infer<typeof select>;
export type ActionRow = z.infer<typeof actionRow>;
export type TextInput = z.infer<typeof textInput>;
export type FileUpload = z.infer<typeof fileUpload>;
export type Label = z.infer<typeof label>;
export type Modal = z.infer<typeof modalSchema>;
