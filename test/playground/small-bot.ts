import { once } from 'node:events';
import { Client, type ClientOptions, Events, type Interaction, Routes } from 'discord.js';

export interface SmallBot {
  client: Client<true>;
  /** What handlers threw, which is how Discord's refusals reach a bot. */
  errors: unknown[];
  handle: (interaction: Interaction) => unknown;
  stop(): Promise<void>;
}

/** A real discord.js client whose behaviour each test supplies. */
export async function startSmallBot(
  { token, apiUrl }: { token: string; apiUrl: string },
  commands: object[],
  options: Partial<ClientOptions> = {},
): Promise<SmallBot> {
  const client = new Client<true>({ intents: [], rest: { api: apiUrl }, ...options });
  const bot: SmallBot = { client, errors: [], handle: () => undefined, stop: () => client.destroy() };
  client.on(Events.InteractionCreate, async (interaction) => {
    try {
      await bot.handle(interaction);
    } catch (error) {
      bot.errors.push(error);
    }
  });
  await Promise.all([once(client, Events.ClientReady), client.login(token)]);
  await client.rest.put(Routes.applicationCommands(client.application.id), { body: commands });
  return bot;
}

export function row(...components: object[]) {
  return { type: 1, components } as never;
}

export function button(label: string, customId = label) {
  return { type: 2, style: 1, label, custom_id: customId };
}
