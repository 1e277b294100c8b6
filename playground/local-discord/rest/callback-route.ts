import { InteractionResponseType as Callback, InteractionType } from 'discord.js';
import { modalSchema } from '../component-schema.js';
import { ApiError, invalidBody, unknownMessage } from '../errors.js';
import { callbackSchema, suggestionsSchema } from '../message-schema.js';
import type { Answer, Interaction } from '../model.js';
import { messagePayload } from '../payloads.js';
import type { World } from '../world.js';
import { applyDraft, NO_CONTENTS, readDraft } from './draft.js';
import type { Route, RouteRequest, Upload } from './route.js';
import { editByToken } from './webhook-routes.js';

export function callbackRoute(world: World): Route {
  return {
    method: 'POST',
    pattern: /^\/interactions\/(\d+)\/([^/]+)\/callback$/,
    open: true,
    handle: (request) => takeCallback(world, request),
  };
}

function takeCallback(
  world: World,
  { params: [id, token = ''], json, uploads, query }: RouteRequest,
): object | undefined {
  const interaction = world.interactions.get(token);
  if (!interaction || interaction.cause.interactionId !== id) {
    throw new ApiError(404, 10062, 'Unknown interaction', 'No such interaction was sent.');
  }
  if (interaction.callbackType !== undefined) {
    // Two processes that each get a copy of an event cannot know of one another.
    const fault = interaction.sentTwice ? undefined : 'The interaction was answered twice.';
    throw new ApiError(400, 40060, 'Interaction has already been acknowledged.', fault);
  }
  if (Date.now() >= interaction.deadline) {
    throw new ApiError(404, 10062, 'Unknown interaction', 'The answer missed its deadline.');
  }
  const { type, data } = world.validator.check(callbackSchema, json);
  if (!fits(type, interaction)) {
    throw invalidBody(`type: callback ${type} cannot answer this interaction of type ${interaction.cause.type}.`);
  }
  const progress = perform(world, interaction, type, data, uploads);
  interaction.callbackType = type;
  interaction.onProgress?.(progress);
  return query.get('with_response') === 'true' ? callbackResponse(world, interaction) : undefined;
}

function fits(callbackType: number, { cause, sourceId }: Interaction): boolean {
  switch (callbackType) {
    case Callback.ChannelMessageWithSource:
    case Callback.DeferredChannelMessageWithSource:
      return cause.type !== InteractionType.ApplicationCommandAutocomplete;
    case Callback.DeferredMessageUpdate:
    case Callback.UpdateMessage:
      return sourceId !== undefined;
    case Callback.ApplicationCommandAutocompleteResult:
      return cause.type === InteractionType.ApplicationCommandAutocomplete;
    case Callback.Modal:
      return cause.type === InteractionType.ApplicationCommand || cause.type === InteractionType.MessageComponent;
    default:
      return false;
  }
}

function perform(
  world: World,
  interaction: Interaction,
  type: number,
  data: unknown,
  uploads: readonly Upload[],
): Answer | 'deferred' {
  const { validator, history } = world;
  if (type === Callback.Modal) return { kind: 'modal', modal: validator.check(modalSchema, data) };
  if (type === Callback.ApplicationCommandAutocompleteResult)
    return { kind: 'suggestions', ...validator.check(suggestionsSchema, data) };
  if (type === Callback.DeferredMessageUpdate) {
    interaction.originalId = interaction.sourceId;
    return 'deferred';
  }
  const draft = readDraft(validator, data, uploads);
  if (type === Callback.UpdateMessage) {
    const source = history.get(interaction.sourceId ?? '');
    if (!source) throw unknownMessage();
    const message = editByToken(world, source, draft);
    interaction.originalId = source.id;
    return { kind: 'message', message };
  }
  const { actor, cause } = interaction;
  const thinking = type === Callback.DeferredChannelMessageWithSource;
  const message = history.add(thinking ? NO_CONTENTS : applyDraft(world, draft), {
    channelId: actor.channel.id,
    privateTo: draft.ephemeral || actor.channel.forcesPrivate ? actor.user.id : undefined,
    cause,
    thinking,
  });
  interaction.originalId = message.id;
  return thinking ? 'deferred' : { kind: 'message', message };
}

function callbackResponse(world: World, { cause, originalId, callbackType }: Interaction): object {
  const message = world.history.get(originalId ?? '');
  const shows = callbackType === Callback.ChannelMessageWithSource || callbackType === Callback.UpdateMessage;
  return {
    interaction: {
      id: cause.interactionId,
      type: cause.type,
      response_message_id: message?.id,
      response_message_loading: message?.thinking ?? false,
      response_message_ephemeral: message?.privateTo !== undefined,
    },
    resource: { type: callbackType, message: message && shows ? messagePayload(message) : undefined },
  };
}
