import {
  type ChatInputCommandInteraction,
  type Interaction,
  MessageFlags,
  type ModalSubmitInteraction,
} from 'discord.js';
import { button, row, type SmallBot, startSmallBot } from './small-bot.js';

const DOT = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

const described = (name: string, rest: object = {}) => ({
  name,
  description: `About ${name}`,
  description_localizations: { de: `Über ${name}` },
  ...rest,
});
const FORM_OPTIONS = [
  described('count', { type: 4, required: true, min_value: 1, max_value: 9 }),
  described('share', { type: 10 }),
  described('loud', { type: 5 }),
  described('who', { type: 6 }),
  described('size', { type: 3, choices: [{ name: 'Large', name_localizations: { de: 'Groß' }, value: 'l' }] }),
  described('week', { type: 3, autocomplete: true }),
  ...[...'abcdefgh'].map((letter) => described(`note-${letter}`, { type: 3 })),
];
const COMMANDS = [
  described('echo', { options: [described('text', { type: 3, required: true })] }),
  ...['counter', 'rich', 'file', 'hand-in'].map((name) => described(name)),
  described('read', {
    options: [described('table', { type: 11, required: true }), described('note', { type: 3, max_length: 9 })],
  }),
  described('admin', {
    contexts: [0],
    default_member_permissions: '8192',
    options: [described('form', { type: 1, options: FORM_OPTIONS })],
  }),
];

function counter(count: number) {
  const options = ['1', '5'].map((value) => ({ label: `Set ${value}`, value, default: value === `${count}` }));
  const add = { ...button('Add', `add:${count + 1}`), emoji: { name: '➕' } };
  // At 5 the board grows, and its buttons move along.
  const reset = count === 5 ? [button('Reset', 'reset:0')] : [];
  const buttons = row(...reset, add, button('Name'), button('Ignored'), { ...button('Off'), disabled: true });
  return {
    content: `Count ${count}${'\n.'.repeat(8 * reset.length)}`,
    components: [buttons, row({ type: 3, custom_id: 'set', options })],
  };
}

async function onCommand(it: ChatInputCommandInteraction, fileWanted: Promise<void>): Promise<unknown> {
  switch (it.commandName) {
    case 'echo': {
      const text = it.options.getString('text', true);
      return it.reply({ content: text, embeds: [{ title: text, footer: { text } }] });
    }
    case 'read': {
      const { name, url } = it.options.getAttachment('table', true);
      await it.deferReply();
      const text = await (await fetch(url)).text();
      return it.editReply(`${name} has ${text.length} characters, from ${text.slice(0, 3)}, says ${it.locale}`);
    }
    case 'hand-in': {
      const component = { type: 19, custom_id: 'files', max_values: 5 } as const;
      return it.showModal({
        custom_id: 'hand-in',
        title: 'Hand in',
        components: [{ type: 18, label: 'Program', component }],
      });
    }
    case 'counter':
      return it.reply(counter(0));
    case 'rich': {
      const lines = [`<@${it.user.id}> <t:0:R> \\*plain\\* **bold**`, '- one', '- two', '3. three', '-# small print'];
      const embed = {
        title: 'Rich',
        color: 0x57f287,
        description: [...lines, '```', ' a  b', '```'].join('\n'),
        fields: [{ name: 'Field', value: 'Value', inline: true }],
        image: { url: 'attachment://dot.png' },
      };
      return it.reply({
        embeds: [embed, { title: 'Second' }],
        files: [{ name: 'dot.png', description: 'A dot', attachment: DOT }],
      });
    }
    case 'file':
      await it.deferReply({ flags: MessageFlags.Ephemeral });
      await fileWanted;
      return it.editReply({ files: [{ name: 'grades.csv', attachment: Buffer.from('a,b') }] });
    default:
      return it.reply(`\`${JSON.stringify(it.options.data[0]?.options?.map(({ value }) => value))}\``);
  }
}

async function sendFilesBack(it: ModalSubmitInteraction): Promise<unknown> {
  const files = it.fields.getUploadedFiles('files', true);
  const texts = await Promise.all(files.map(async ({ name, url }) => `${name}: ${await (await fetch(url)).text()}`));
  return it.reply({ files: [{ name: 'report.txt', attachment: Buffer.from(texts.join('\n')) }] });
}

function onComponent(it: Interaction): unknown {
  if (it.isAutocomplete()) {
    return it.respond([
      { name: `Week ${it.options.getFocused()} of ${it.options.getInteger('count')}`, value: 'week-id' },
    ]);
  }
  if (it.isStringSelectMenu()) return it.update(counter(Number(it.values[0])));
  if (it.isModalSubmit() && it.isFromMessage()) return it.update(`Named ${it.fields.getTextInputValue('name')}`);
  if (it.isModalSubmit()) return sendFilesBack(it);
  if (!it.isButton() || it.customId === 'Ignored') return undefined;
  if (it.customId !== 'Name') return it.update(counter(Number(it.customId.split(':')[1])));
  const component = { type: 4, custom_id: 'name', style: 1 } as const;
  const components = [{ type: 18, label: 'Your name', description: 'Any will do', component }];
  return it.showModal({ custom_id: 'name', title: 'Naming', components });
}

/** A bot with no game in it that uses all that the page can draw. `/file` thinks until `fileWanted` resolves. */
export async function startSamplerBot(
  connection: { token: string; apiUrl: string },
  fileWanted: Promise<void> = Promise.resolve(),
): Promise<SmallBot> {
  const bot = await startSmallBot(connection, COMMANDS);
  bot.handle = (it) => (it.isChatInputCommand() ? onCommand(it, fileWanted) : onComponent(it));
  return bot;
}
