import type { SessionRow } from '../database/tables.js';
import type { Key, ValuesOf } from '../languages/translator.js';

type Reason = { [Name in Key]: Name extends `refusal.${infer Rest}` ? Rest : never }[Key];

/** A string is a user's text, and a date is shown in its reader's zone. */
type Detail = string | number | Date;

/** Why something was not done. Nothing has changed, and the catalogue has the sentence. */
export interface Refusal {
  readonly refused: Reason;
  readonly details: Readonly<Record<string, Detail>>;
  /** The game of someone else, whose board was pressed. */
  readonly theirs?: Pick<SessionRow, 'game' | 'level'>;
}

export function refusal<Why extends Reason>(refused: Why, ...[details]: ValuesOf<`refusal.${Why}`, Detail>): Refusal {
  return { refused, details: details ?? {} };
}

export function isRefusal(result: object): result is Refusal {
  return 'refused' in result;
}
