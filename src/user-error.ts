import type { Key, ValuesOf } from './languages/translator.js';

export type Reason = { [Name in Key]: Name extends `refusal.${infer Rest}` ? Rest : never }[Key];

/**
 * A string is a user's text, which is escaped. A date is shown in its reader's time zone, a channel as a link to it,
 * and a race's name in its reader's language.
 */
export type Detail = string | number | Date | { readonly channelId: string } | { readonly sentence: 'race.name' };

/**
 * Something that a user asked for cannot be done. Throw it where that is found out: it rolls the transaction back, and
 * the router answers with the catalogue's sentence `refusal.<reason>`, in the user's language.
 *
 * @example
 * if (contest.status === 'cancelled') throw new UserError('cancelled', { name: contest.name });
 */
export class UserError<Why extends Reason = Reason> extends Error {
  readonly reason: Why;
  readonly details: Readonly<Record<string, Detail>>;
  /** A button under the sentence, which offers a way forward. */
  button?: { readonly label: 'button.start-own' | 'button.try-again'; readonly customId: string };

  constructor(reason: Why, ...[details]: ValuesOf<`refusal.${Why}`, Detail>) {
    super(reason);
    this.reason = reason;
    this.details = details ?? {};
  }

  withButton(button: NonNullable<UserError['button']>): this {
    this.button = button;
    return this;
  }
}
