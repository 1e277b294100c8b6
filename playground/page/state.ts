import type { Modal, Suggestion, View } from '../web/protocol.js';

/** A command whose options are being filled in. */
export interface Draft {
  readonly command: string;
  readonly values: Readonly<Record<string, string>>;
  readonly files: Readonly<Record<string, FileList>>;
}

export interface State {
  view?: View;
  connected: boolean;
  menuOpen: boolean;
  /** Whether the channel is scrolled away from its newest end. */
  hasMoreBelow?: boolean;
  notice?: { readonly text: string; readonly failed: boolean };
  /** The message box's text, and the highlighted row of the list above it, if that is open. */
  line: string;
  highlighted?: number;
  draft?: Draft;
  suggesting?: { readonly option: string; readonly choices: readonly Suggestion[]; readonly highlighted: number };
  form?: { readonly modal: Modal; readonly error?: string };
  /** The control that waits for the bot, and what was chosen in it. */
  waiting?: { readonly messageId: string; readonly customId: string; readonly values?: string[] };
  /** The message whose control was used last, until the bot's answer has been shown. */
  usedMessageId?: string;
  failure?: { readonly messageId: string; readonly reason: string };
}

const current: State = { connected: false, menuOpen: false, line: '' };

export const state: Readonly<State> = current;

let redraw: (() => void) | undefined;

export function redrawWith(draw: () => void): void {
  redraw = draw;
}

/** The page is up to date when this returns, so a caller can move the focus straight away. */
export function update(changes: Partial<State>): void {
  Object.assign(current, changes);
  redraw?.();
}
