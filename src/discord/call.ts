import type { APIApplicationCommandOptionChoice, RESTPostAPIChatInputApplicationCommandsJSONBody } from 'discord.js';
import { isRefused, type Refused } from '../contests/refusal.js';
import type { Log } from '../log.js';
import type { Runtime } from '../play/runtime.js';
import type { ArgumentsOf, Control } from './custom-id.js';
import type { Interaction, Invocation } from './interaction.js';
import type { Painter } from './picture/painter.js';
import type { Publisher } from './publisher.js';
import type { Responder } from './responder.js';
import type { Message } from './views/message.js';
import { refusalView } from './views/refusals.js';

/** What a handler is given. */
export interface Call {
  readonly interaction: Interaction;
  readonly respond: Responder;
  readonly runtime: Runtime;
  readonly publisher: Publisher;
  readonly painter: Painter;
  readonly log: Log;
}

export interface Command {
  readonly definition: RESTPostAPIChatInputApplicationCommandsJSONBody;
  run(call: Call, invocation: Invocation): Promise<void>;
  suggest?(call: Call, invocation: Invocation): Promise<APIApplicationCommandOptionChoice[]>;
}

export type Handlers<Names extends Control = Control> = {
  readonly [Name in Names]: (call: Call, ...args: ArgumentsOf[Name]) => Promise<void>;
};

/** A refusal is always a new private message, so it never takes the place of a board. */
export function refuse({ respond }: Call, refusal: Refused): Promise<void> {
  return respond.reply(refusalView(refusal));
}

export function replyPrivately<Value extends object>(
  call: Call,
  result: Value | Refused,
  view: (value: Value) => Message,
): Promise<void> {
  return isRefused(result) ? refuse(call, result) : call.respond.reply(view(result));
}
