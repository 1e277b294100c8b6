import { InteractionType, type REST, RESTJSONErrorCodes } from 'discord.js';
import { StorageError } from '../play/runtime.js';
import type { Call, Command, Handlers } from './call.js';
import { type Control, type Decoded, decodeCustomId } from './custom-id.js';
import { boardHandlers } from './handlers/board.js';
import { contestHandlers } from './handlers/contest.js';
import { personalHandlers } from './handlers/personal.js';
import { startHandlers } from './handlers/start.js';
import { type Interaction, readInteraction } from './interaction.js';
import { Responder } from './responder.js';
import { hasCode } from './rest.js';
import { EXPIRED, failureView, UNKNOWN_COMMAND } from './views/refusals.js';

/** A repeat that comes later than this many events is absorbed by the store instead. */
const REMEMBERED_EVENTS = 5000;

const HANDLERS: Handlers = { ...boardHandlers, ...startHandlers, ...contestHandlers, ...personalHandlers };

export interface AnswerWatcher {
  /** From the event's arrival until Discord has taken the first answer. */
  answered(ms: number): void;
  missed(): void;
}

export interface RouterParts extends Omit<Call, 'interaction' | 'respond'> {
  readonly commands: readonly Command[];
  readonly rest: REST;
  readonly watcher: AnswerWatcher | undefined;
}

export interface Router {
  /** Takes an interaction as the gateway delivers it. Never throws. */
  receive(event: unknown): void;
  /** Resolves once no interaction is in hand. */
  idle(): Promise<void>;
}

function operate<Name extends Control>(call: Call, { control, args }: Decoded<Name>): Promise<void> {
  return HANDLERS[control](call, ...args);
}

async function dispatch(call: Call, commands: readonly Command[]): Promise<void> {
  const { type, command: invocation, customId = '' } = call.interaction;
  if (!invocation) {
    const decoded = decodeCustomId(customId);
    return decoded ? operate(call, decoded) : call.respond.reply(EXPIRED);
  }
  const command = commands.find(({ definition }) => definition.name === invocation.name);
  if (type === InteractionType.ApplicationCommandAutocomplete) {
    return call.respond.suggest((await command?.suggest?.(call, invocation)) ?? []);
  }
  return command ? command.run(call, invocation) : call.respond.reply(UNKNOWN_COMMAND);
}

export function createRouter({ commands, rest, log, watcher, runtime, publisher, painter }: RouterParts): Router {
  const inHand = new Set<Promise<void>>();
  let recent = new Set<string>();
  let older = new Set<string>();

  function isRepeat(id: string): boolean {
    if (recent.has(id) || older.has(id)) return true;
    if (recent.size === REMEMBERED_EVENTS) [older, recent] = [recent, new Set()];
    recent.add(id);
    return false;
  }

  /** The one error boundary: it logs, and still answers the player if Discord will let it. */
  async function recover({ interaction, respond }: Call, error: unknown): Promise<void> {
    const what = interaction.customId ?? `/${interaction.command?.name}`;
    if (hasCode(error, RESTJSONErrorCodes.UnknownInteraction)) {
      watcher?.missed();
      return log.warn({ what }, 'An answer came too late for Discord.');
    }
    log.error({ err: error, what }, 'An interaction failed.');
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) return respond.suggest([]);
    await respond.reply(failureView(interaction.customId, error instanceof StorageError ? error : undefined));
  }

  async function handle(interaction: Interaction): Promise<void> {
    if (isRepeat(interaction.id)) return;
    const arrivedAt = performance.now();
    const respond = new Responder(rest, interaction, () => watcher?.answered(performance.now() - arrivedAt));
    const call = { interaction, respond, runtime, publisher, painter, log };
    await dispatch(call, commands).catch((error: unknown) => recover(call, error));
  }

  return {
    receive(event: unknown): void {
      const handling: Promise<void> = (async () => handle(readInteraction(event)))()
        .catch((error: unknown) => log.error({ err: error }, 'An interaction could not be answered.'))
        .finally(() => inHand.delete(handling));
      inHand.add(handling);
    },
    async idle(): Promise<void> {
      while (inHand.size > 0) await Promise.all(inHand);
    },
  };
}
