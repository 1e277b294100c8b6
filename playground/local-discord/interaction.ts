import { randomUUID } from 'node:crypto';
import { contextOf } from './commands.js';
import type { Actor, Answer, Interaction, Message } from './model.js';
import {
  APPLICATION_ID,
  channelPayload,
  MAX_FILE_BYTES,
  memberPayload,
  messagePayload,
  userPayload,
} from './payloads.js';
import type { World } from './world.js';

/** After a deferral, a person waits this many times the deadline for the answer itself. */
const DEADLINES_AFTER_DEFERRAL = 5;
const MAX_REMEMBERED = 20_000;

export interface Delivery {
  /** Delivers the event twice, as Discord sometimes does. */
  readonly twice?: boolean;
  /** The time in the interaction's id. The deadline still runs from now. */
  readonly madeAt?: number | Date;
}

export interface InteractionRequest extends Delivery {
  readonly type: number;
  readonly data: object;
  readonly commandName?: string;
  /** The message whose component was used. */
  readonly source?: Message | undefined;
}

/** What the person is waiting for. Neither promise rejects: `undefined` means that nothing came in time. */
export interface Pending {
  readonly interaction: Interaction;
  /** Discord's client stops waiting at the first callback, even one that only defers. */
  readonly acknowledged: Promise<Answer | 'deferred' | undefined>;
  readonly answered: Promise<Answer | undefined>;
}

export function sendInteraction(
  { world, actor }: { world: World; actor: Actor },
  request: InteractionRequest,
): Pending {
  const { type, data, commandName, source, twice = false } = request;
  const id = world.clock.newId(Number(request.madeAt ?? world.clock.now()));
  const token = `local-interaction-${randomUUID()}`;
  const interaction: Interaction = {
    cause: { interactionId: id, type, user: actor.user, commandName },
    actor,
    deadline: Date.now() + world.deadlineMs,
    expiresAt: world.clock.now() + world.tokenLifeMs,
    sentTwice: twice,
    sourceId: source?.id,
    followUpIds: [],
  };
  world.interactions.set(token, interaction);
  for (const oldest of world.interactions.keys()) {
    if (world.interactions.size <= MAX_REMEMBERED) break;
    world.interactions.delete(oldest);
  }
  const pending = awaitProgress(interaction, world.deadlineMs);
  const message = source && messagePayload(world.history.get(source.id) ?? source);
  const payload = { id, token, type, data, message, ...senderFields(actor) };
  world.dispatch('INTERACTION_CREATE', payload, actor.channel.guildId);
  if (twice) world.dispatch('INTERACTION_CREATE', payload, actor.channel.guildId);
  return pending;
}

/** Ends the wait for an answer now. A first answer that comes later is refused. */
export function timeOut(interaction: Interaction): void {
  interaction.deadline = 0;
  interaction.onProgress?.(undefined);
}

function awaitProgress(interaction: Interaction, deadlineMs: number): Pending {
  let acknowledge: (progress: Answer | 'deferred' | undefined) => void;
  const acknowledged = new Promise<Answer | 'deferred' | undefined>((resolve) => {
    acknowledge = resolve;
  });
  const answered = new Promise<Answer | undefined>((resolve) => {
    const finish = (answer?: Answer): void => {
      interaction.onProgress = undefined;
      acknowledge(answer);
      resolve(answer);
    };
    let timer = setTimeout(finish, deadlineMs).unref();
    interaction.onProgress = (progress): void => {
      clearTimeout(timer);
      acknowledge(progress);
      if (progress === 'deferred') timer = setTimeout(finish, DEADLINES_AFTER_DEFERRAL * deadlineMs).unref();
      else finish(progress);
    };
  });
  return { interaction, acknowledged, answered };
}

/** What every interaction says of who made it, and where. */
function senderFields({ user, channel }: Actor): object {
  const place =
    channel.guildId === undefined
      ? { user: userPayload(user) }
      : {
          guild_id: channel.guildId,
          guild: { id: channel.guildId, locale: channel.guildLocale, features: [] },
          guild_locale: channel.guildLocale,
          member: { ...memberPayload(user), user: userPayload(user) },
        };
  return {
    application_id: APPLICATION_ID,
    version: 1,
    channel_id: channel.id,
    channel: channelPayload(channel),
    context: contextOf(channel),
    authorizing_integration_owners: channel.hasBot ? { 0: channel.guildId ?? '0' } : { 1: user.id },
    app_permissions: channel.botPermissions.toString(),
    attachment_size_limit: MAX_FILE_BYTES,
    entitlements: [],
    locale: user.locale,
    ...place,
  };
}
