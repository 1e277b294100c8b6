// The baseline: a discord.js bot with no game and no storage, which answers every press with a board of the usual size.
import { ButtonStyle, Client, ComponentType, Events } from 'discord.js';

const inRow = (...components) => ({ type: ComponentType.ActionRow, components });
const buttons = (...labels) =>
  labels.map((label) => ({ type: ComponentType.Button, style: ButtonStyle.Primary, label, custom_id: label }));
const options = [...Array(25).keys()].map((index) => ({ label: `${index + 1} steps`, value: String(index) }));
const message = {
  embeds: [{ title: 'Baseline', description: 'x'.repeat(500) }],
  components: [
    inRow({ type: ComponentType.StringSelect, custom_id: 'steps', options }),
    inRow(...buttons('North', 'South', 'East', 'West')),
    inRow(...buttons('Type a move', 'Hint', 'Give up')),
  ],
};

const client = new Client({ intents: [], rest: { api: process.env.DISCORD_API_URL } });
client.on(Events.InteractionCreate, (interaction) =>
  interaction[interaction.isCommand() ? 'reply' : 'update'](message),
);
client.once(Events.ClientReady, async ({ application }) => {
  await application.commands.set([{ name: 'hunt', description: 'The baseline' }]);
  console.log('The baseline is online.');
});
await client.login(process.env.DISCORD_TOKEN);
