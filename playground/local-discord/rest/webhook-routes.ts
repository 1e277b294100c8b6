import { PermissionFlagsBits } from 'discord.js';
import { ApiError, unknownMessage } from '../errors.js';
import { allows, type Interaction, type Message } from '../model.js';
import { APPLICATION_ID, messagePayload } from '../payloads.js';
import type { World } from '../world.js';
import { applyDraft, type Draft, readDraft } from './draft.js';
import type { Route, RouteRequest } from './route.js';

const USER_INSTALL_FOLLOW_UPS = 5;

/** Follow-ups, and access to earlier answers, by an interaction's token. */
export function webhookRoutes(world: World): Route[] {
  const onMessage = (
    method: string,
    act: (message: Message, interaction: Interaction, request: RouteRequest) => object | undefined,
  ): Route => ({
    method,
    pattern: /^\/webhooks\/(\d+)\/([^/]+)\/messages\/(@original|\d+)$/,
    open: true,
    handle(request) {
      const interaction = interactionOfToken(world, request);
      const id = request.params[2] === '@original' ? interaction.originalId : request.params[2];
      if (id === undefined || (id !== interaction.originalId && !interaction.followUpIds.includes(id))) {
        throw unknownMessage('That message does not belong to the interaction.');
      }
      const message = world.history.get(id);
      if (!message) throw unknownMessage();
      return act(message, interaction, request);
    },
  });

  return [
    {
      method: 'POST',
      pattern: /^\/webhooks\/(\d+)\/([^/]+)$/,
      open: true,
      handle(request) {
        const interaction = interactionOfToken(world, request);
        return deliverAnswer(interaction, followUp(world, interaction, permittedDraft(world, interaction, request)));
      },
    },
    onMessage('GET', messagePayload),
    onMessage('PATCH', (message, interaction, request) =>
      deliverAnswer(interaction, editByToken(world, message, permittedDraft(world, interaction, request))),
    ),
    onMessage('DELETE', (message, interaction) => {
      world.history.delete(message.id);
      // A spinner is deleted to make way for a follow-up, so the person goes on waiting for that.
      if (!message.thinking) interaction.onProgress?.({ kind: 'deletion', message });
      return undefined;
    }),
  ];
}

/** Visibility is fixed at creation, and Discord silently ignores a later wish for privacy. */
export function editByToken(world: World, message: Message, draft: Draft): Message {
  if (draft.ephemeral && message.privateTo === undefined) {
    world.validator.record('An answer marked ephemeral was written into a public message.');
  }
  return world.history.edit(message, applyDraft(world, draft, message));
}

function interactionOfToken(world: World, { params: [applicationId, token = ''] }: RouteRequest): Interaction {
  const interaction = world.interactions.get(token);
  if (applicationId !== APPLICATION_ID || interaction?.callbackType === undefined) {
    throw new ApiError(404, 10015, 'Unknown Webhook', 'The interaction has not been answered.');
  }
  if (world.clock.now() > interaction.expiresAt) {
    // A bot cannot always foresee the end of a token's life, but it must stop once it has been told.
    const fault = interaction.toldOfExpiry
      ? 'The token was used again after Discord said that it had expired.'
      : undefined;
    interaction.toldOfExpiry = true;
    throw new ApiError(401, 50027, 'Invalid Webhook Token', fault);
  }
  return interaction;
}

function permittedDraft(world: World, { actor }: Interaction, { json, uploads }: RouteRequest): Draft {
  if (uploads.length > 0 && !allows(actor.channel.botPermissions, PermissionFlagsBits.AttachFiles)) {
    throw new ApiError(403, 50013, 'Missing Permissions', 'A file was sent without the Attach Files permission.');
  }
  return readDraft(world.validator, json, uploads);
}

function followUp(world: World, interaction: Interaction, draft: Draft): Message {
  const { actor, cause, followUpIds, originalId } = interaction;
  const original = world.history.get(originalId ?? '');
  if (original?.thinking) return editByToken(world, original, draft);
  if (!actor.channel.hasBot && followUpIds.length >= USER_INSTALL_FOLLOW_UPS) {
    const message = 'This interaction has hit the maximum number of follow up messages';
    throw new ApiError(400, 40094, message, message);
  }
  const message = world.history.add(applyDraft(world, draft), {
    channelId: actor.channel.id,
    privateTo: draft.ephemeral || actor.channel.forcesPrivate ? actor.user.id : undefined,
    cause: { ...cause, commandName: undefined },
  });
  followUpIds.push(message.id);
  return message;
}

function deliverAnswer(interaction: Interaction, message: Message): object {
  interaction.onProgress?.({ kind: 'message', message });
  return messagePayload(message);
}
