import { z } from 'zod';
import { ALL_LEVELS } from '../games/game.js';
import { GAME_NAMES } from '../games/list.js';
import { DIRECTIONS } from '../games/shift.js';
import { UserError } from '../user-error.js';

const VERSION = '1';

export const BOARDS = ['contests', 'daily', 'week'] as const;

const snowflake = z.string().regex(/^\d{1,20}$/);
const contest = z.string().regex(/^(?:\d{1,20}|daily-\d{4}-\d\d-\d\d)$/);
const count = z
  .string()
  .regex(/^\d{1,6}$/)
  .transform(Number);
const time = z
  .string()
  .regex(/^\d{1,15}$/)
  .transform(Number);
const level = z.enum(['classic', ...ALL_LEVELS]);
const session = z.tuple([snowflake]);
/** A session, and the revision that its board showed. */
const board = z.tuple([snowflake, count]);
const nothing = z.tuple([]);
const numbers = z.string().regex(/^[\d,]{0,12}$/);
/** The game, distance, speeds, turns, whether a move is one step, and the start. An empty one is as in the classic game. */
const exercise = z.tuple([z.enum(GAME_NAMES), numbers, numbers, numbers, count, numbers]);

/**
 * Every button, select and modal, as `1:<control>:<argument>:…`. An id holds no secret and grants nothing.
 * Sent messages keep their ids for ever, so a control here is never renamed or given other arguments.
 */
const CONTROLS = {
  move: z.tuple([snowflake, count, z.string()]),
  step: z.tuple([snowflake, count, z.enum(DIRECTIONS), count]),
  steps: session,
  'ask-move': board,
  'typed-move': board,
  'ask-cell': board,
  'typed-cell': board,
  'ask-quit': board,
  quit: board,
  look: board,
  hint: board,
  'show-move': session,
  back: session,
  review: session,
  'close-and-review': session,
  'review-round': nothing,
  'new-game': z.tuple([snowflake, level]),
  again: session,
  'try-level': session,
  'next-level': session,
  repeat: session,
  start: z.tuple([z.enum(GAME_NAMES), level]),
  play: z.tuple([contest]),
  next: z.tuple([contest]),
  'ask-id': z.tuple([contest, z.enum(['login', 'email'])]),
  'typed-id': z.tuple([contest]),
  rank: z.tuple([contest]),
  share: z.tuple([contest]),
  daily: nothing,
  /** The daily, and a page. */
  'daily-results': z.tuple([contest, count]),
  'start-posting': nothing,
  'stop-posting': nothing,
  /** Play, on a race's own card. */
  race: z.tuple([snowflake]),
  'end-race': z.tuple([snowflake]),
  'confirm-end-race': z.tuple([snowflake]),
  results: z.tuple([snowflake]),
  'refresh-results': z.tuple([snowflake]),
  rematch: z.tuple([snowflake]),
  /** The contest, and the host who was asked to confirm. */
  cancel: z.tuple([snowflake, snowflake]),
  end: z.tuple([snowflake, snowflake]),
  /** The contest, that host, the student, and the account that has the same id. */
  'same-student': z.tuple([snowflake, snowflake, snowflake, snowflake]),
  'different-students': nothing,
  /** That host, and the end of the latest term that is meant. */
  'ask-delete-terms': z.tuple([snowflake, time]),
  'delete-terms': z.tuple([snowflake, time]),
  /** The round's session, and that host. */
  retry: z.tuple([snowflake, snowflake]),
  /** The contest, that host, and a page. */
  status: z.tuple([snowflake, snowflake, count]),
  'debrief-page': z.tuple([snowflake, snowflake, count]),
  /** The contest, and that host. */
  debrief: z.tuple([snowflake, snowflake]),
  'post-debrief': z.tuple([snowflake, snowflake]),
  'review-student': z.tuple([snowflake]),
  keep: nothing,
  leaders: z.tuple([z.enum(BOARDS), count]),
  'post-leaders': z.tuple([z.enum(BOARDS)]),
  'post-exercise': exercise,
  'ask-program': exercise,
  'uploaded-program': exercise,
  download: nothing,
  'ask-delete': nothing,
  /** The user who was asked to confirm. */
  delete: z.tuple([snowflake]),
};

export type Control = keyof typeof CONTROLS;
export type ArgumentsOf = { [Name in Control]: z.output<(typeof CONTROLS)[Name]> };
export type Decoded<Names extends Control = Control> = {
  [Name in Names]: { control: Name; args: ArgumentsOf[Name] };
}[Names];

/** For a select whose values are ids. */
export function requireSnowflake(text: string): string {
  if (!snowflake.safeParse(text).success) throw new UserError('expired');
  return text;
}

export function customId<Name extends Control>(control: Name, ...args: ArgumentsOf[Name]): string {
  return [VERSION, control, ...args].join(':');
}

export function decodeCustomId(id: string): Decoded | undefined {
  const [version, control = '', ...parts] = id.split(':');
  if (version !== VERSION || !Object.hasOwn(CONTROLS, control)) return undefined;
  const args = CONTROLS[control as Control].safeParse(parts).data;
  return args && ({ control, args } as Decoded);
}
