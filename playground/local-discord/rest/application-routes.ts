import { commandListSchema } from '../command-schema.js';
import { overwriteCommands, withoutLocalizations } from '../commands.js';
import { APPLICATION_ID, applicationPayload, botPayload } from '../payloads.js';
import { parseBody } from '../validator.js';
import type { World } from '../world.js';
import type { Route } from './route.js';

const COMMANDS = new RegExp(`^/applications/${APPLICATION_ID}/commands$`);

/** What a bot asks as it starts: who it is, where the gateway is, and which commands it has. */
export function applicationRoutes(world: World): Route[] {
  // The concurrency is that of a large bot, so that discord.js does not wait five seconds between shards.
  const startLimit = { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 16 };
  return [
    {
      method: 'GET',
      pattern: /^\/gateway\/bot$/,
      handle: () => ({ url: world.gatewayUrl, shards: world.recommendedShards, session_start_limit: startLimit }),
    },
    { method: 'GET', pattern: /^\/users\/@me$/, handle: () => botPayload },
    { method: 'GET', pattern: /^(?:\/oauth2)?\/applications\/@me$/, handle: () => applicationPayload },
    {
      method: 'GET',
      pattern: COMMANDS,
      handle: ({ query }) =>
        query.get('with_localizations') === 'true' ? world.commands : world.commands.map(withoutLocalizations),
    },
    {
      method: 'PUT',
      pattern: COMMANDS,
      handle({ json }) {
        world.commands = overwriteCommands(world.commands, parseBody(commandListSchema, json), world.clock);
        return world.commands;
      },
    },
  ];
}
