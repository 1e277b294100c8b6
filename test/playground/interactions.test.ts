import { MessageFlags, Routes } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { button, row } from './small-bot.js';
import { startDiscordAndSmallBot } from './small-bot-setup.js';

const flags = MessageFlags.Ephemeral;

describe('commands', () => {
  test('reach the bot with their subcommand, options and people', async () => {
    const { discord, channel, ada, onCommand } = await startDiscordAndSmallBot();
    const teacher = discord.addPerson({ name: 'Teacher', teacher: true, channel });
    onCommand((it) =>
      it.reply(
        [it.options.getSubcommand(), it.options.getInteger('rounds'), it.options.getUser('player')?.displayName].join(),
      ),
    );
    expect((await teacher.command('quiz start', { rounds: 3, player: ada })).text).toBe('start,3,Ada');
    expect(discord.faults).toEqual([]);
  });

  test("are checked as Discord's client would", async () => {
    const { discord, channel, ada } = await startDiscordAndSmallBot();
    const teacher = discord.addPerson({ name: 'Teacher', teacher: true, channel });
    await expect(ada.command('quiz start', { rounds: 1 })).rejects.toThrow('not offered');
    await expect(teacher.command('quiz')).rejects.toThrow('not offered');
    await expect(teacher.command('quiz start')).rejects.toThrow('required');
    await expect(teacher.command('quiz start', { rounds: 11 })).rejects.toThrow('at most 10');
    await expect(teacher.command('quiz start', { rounds: 1, level: 'x' })).rejects.toThrow('choices');
    await expect(teacher.command('quiz start', { rounds: 1, other: 1 })).rejects.toThrow('no option');
    for (const place of [{ kind: 'dm' }, { guildId: '900000000000000000' }] as const) {
      const elsewhere = teacher.in(discord.addChannel(place));
      await expect(elsewhere.command('quiz start', { rounds: 1 })).rejects.toThrow('not offered');
    }
  });

  test('say where they were run and which install allowed them', async () => {
    const { discord, channel, ada, onCommand } = await startDiscordAndSmallBot();
    onCommand((it) => it.reply(`${it.context} ${it.authorizingIntegrationOwners.userId === ada.id} ${it.channelId}`));
    const places = [
      [{ kind: 'thread', parentId: channel.id }, '0 false'],
      [{ kind: 'dm' }, '1 false'],
      [{ kind: 'group' }, '2 true'],
      [{ guildId: '900000000000000000' }, '0 true'],
    ] as const;
    for (const [options, expected] of places) {
      const place = discord.addChannel(options);
      expect((await ada.in(place).command('go')).text).toBe(`${expected} ${place.id}`);
    }
  });

  test("carry the person's nickname and locale, and the server's locale", async () => {
    const { discord, channel, onCommand } = await startDiscordAndSmallBot();
    const ben = discord.addPerson({ name: 'Ben', channel, locale: 'fr' });
    const parent = discord.addChannel({ guildLocale: 'de' });
    const inThread = ben.in(discord.addChannel({ kind: 'private-thread', parentId: parent.id }));
    onCommand((it) => it.reply(`${Reflect.get(it.member!, 'nickname')} ${it.locale} ${it.guildLocale}`));
    expect((await ben.command('go')).text).toBe('null fr en-US');
    ben.nick = 'Benny';
    ben.locale = 'zh-CN';
    expect((await inThread.command('go')).text).toBe('Benny zh-CN de');
  });

  test('carry an uploaded file, which the bot can download', async () => {
    const { discord, ada, onCommand } = await startDiscordAndSmallBot();
    onCommand(async (it) => {
      const { name, size, url } = it.options.getAttachment('file', true);
      await it.reply(`${name} ${size} ${await (await fetch(url)).text()}`);
    });
    expect((await ada.command('read', { file: discord.upload('a b#.csv', 'é,1') })).text).toBe('a b#.csv 4 é,1');
    await expect(ada.command('read', { file: ada })).rejects.toThrow('must be a file');
  });

  test("are dated by Discord's clock, as is every response", async () => {
    const { discord, ada, onCommand } = await startDiscordAndSmallBot({ now: Date.parse('2021-03-04T12:00Z') });
    onCommand((it) => it.reply(it.createdAt.toISOString()));
    expect((await ada.command('go')).text).toContain('2021-03-04');
    discord.skip(86_400_000);
    expect((await ada.command('go')).text).toContain('2021-03-05');
    expect((await fetch(`${discord.apiUrl}/v10/users/@me`)).headers.get('date')).toContain('05 Mar 2021');
  });

  test('get suggestions', async () => {
    const { discord, channel, bot } = await startDiscordAndSmallBot();
    const teacher = discord.addPerson({ name: 'Teacher', teacher: true, channel });
    bot.handle = (it) => it.isAutocomplete() && it.respond([{ name: `${it.options.getFocused()}ek 1`, value: '1' }]);
    expect(await teacher.suggest('quiz start', 'title', 'We')).toEqual([{ name: 'Week 1', value: '1' }]);
  });
});

describe('answers', () => {
  test('an update changes the message and leaves the old screen as it was', async () => {
    const { board } = await startDiscordAndSmallBot();
    const before = await board((it) => it.update(`${it.customId} at ${it.createdTimestamp}`));
    const after = await before.press('Next', { madeAt: 1_800_000_000_000 });
    expect(before.text).toBe('Board');
    expect(after.text).toBe('Next at 1800000000000');
    expect(before.now().text).toBe(after.text);
    expect(after.buttons).toEqual(['Next round', 'Next']);
  });

  test('a select and a text box carry their values', async () => {
    const { ada, bot } = await startDiscordAndSmallBot();
    const select = { type: 3, custom_id: 'steps', options: [{ label: 'Seven', value: '7' }] };
    const input = { type: 4, custom_id: 'move', style: 1, max_length: 5 } as const;
    bot.handle = (it) => {
      if (it.isChatInputCommand()) return it.reply({ components: [row(select), row(button('Type'))] });
      if (it.isStringSelectMenu()) return it.update(`\`\`\`\n${it.values}\n\`\`\``);
      if (it.isModalSubmit() && it.isFromMessage()) return it.update(it.fields.getTextInputValue('move'));
      const components = [{ type: 18, label: 'Move', component: input }];
      return it.isButton() && it.showModal({ custom_id: 'box', title: 'Type', components });
    };
    const screen = await ada.command('go');
    expect((await screen.choose('7')).codeBlocks).toEqual(['7']);
    expect((await screen.type('Type', 'n 3')).text).toBe('n 3');
    await expect(screen.type('Type', 'north 3')).rejects.toThrow('1 to 5 characters');
  });

  test("a modal's file upload brings the bot its files, beside a text box", async () => {
    const { discord, bot, board } = await startDiscordAndSmallBot();
    const upload = { type: 18, label: 'Program', component: { type: 19, custom_id: 'files', max_values: 2 } };
    const note = { type: 18, label: 'Note', component: { type: 4, custom_id: 'note', style: 1, required: false } };
    const screen = await board((it) =>
      it.showModal({ custom_id: 'box', title: 'Hand in', components: [upload, note] }),
    );
    const box = await screen.press('Next');
    bot.handle = async (it) => {
      const files = it.fields.getUploadedFiles('files', true);
      const lines = files.map(async ({ name, size, url }) => `${name} ${size} ${await (await fetch(url)).text()}`);
      return it.reply([...(await Promise.all(lines)), it.fields.getTextInputValue('note')].join(', '));
    };
    expect((await box.attach({ 'a b.cpp': 'one', 'c.h': Buffer.from('2') })).text).toBe('a b.cpp 3 one, c.h 1 2, ');
    expect((await box.submit([[discord.upload('a.c', '')], 'Late'])).text).toBe('a.c 0 , Late');
    for (const refused of [() => box.attach({}), () => box.attach({ a: '', b: '', c: '' }), () => box.submit('a')])
      await expect(refused()).rejects.toThrow('"Program" takes 1 to 2 files');
    expect(discord.faults).toEqual([]);
  });

  test('a deferred private answer resolves with its edit, its files and its follow-ups', async () => {
    const { discord, channel, ada, onCommand } = await startDiscordAndSmallBot();
    onCommand(async (it) => {
      await it.deferReply({ flags });
      await it.editReply({ files: [{ name: 'a.csv', description: 'Grades', attachment: Buffer.from('1,2') }] });
      await it.followUp({ content: 'More', flags });
    });
    const screen = await ada.command('go');
    expect(screen.files).toMatchObject([{ name: 'a.csv', description: 'Grades', bytes: Buffer.from('1,2') }]);
    await expect.poll(() => screen.followUps).toMatchObject([{ text: 'More', isPrivate: true }]);
    expect(discord.messagesIn(channel)).toEqual([]);
    expect(() => discord.addPerson({ name: 'Ben', channel }).look(screen.message)).toThrow('private');
  });

  test('a private follow-up after a public defer is public, and a fault', async () => {
    const { discord, ada, onCommand } = await startDiscordAndSmallBot();
    onCommand((it) => it.deferReply().then(() => it.followUp({ content: 'Secret', flags })));
    expect((await ada.command('go')).isPrivate).toBe(false);
    expect(discord.faults).toEqual([expect.stringContaining('ephemeral')]);
  });

  test('a second answer gets 40060, and is a fault unless the event came twice', async () => {
    const { discord, bot, board } = await startDiscordAndSmallBot();
    const screen = await board((it) => it.update('Moved'));
    await screen.press('Next', { twice: true });
    await expect.poll(() => bot.errors).toMatchObject([{ code: 40060 }]);
    expect(discord.faults).toEqual([]);
    await (await board((it) => Promise.all([it.update('One'), it.update('Two')]))).press('Next');
    await expect.poll(() => discord.faults).toEqual([expect.stringContaining('answered twice')]);
  });

  test('a late answer gets 10062', async () => {
    const { discord, ada, bot, onCommand } = await startDiscordAndSmallBot();
    onCommand((it) => {
      discord.timeOutInteractions();
      return it.reply('Late');
    });
    await expect(ada.command('go')).rejects.toThrow('did not answer');
    await expect.poll(() => bot.errors).toMatchObject([{ code: 10062 }]);
    expect(discord.faults).toEqual([expect.stringContaining('deadline')]);
  });

  test('the deadline passes by itself too', async () => {
    const { ada } = await startDiscordAndSmallBot({ deadlineMs: 0 });
    await expect(ada.command('go')).rejects.toThrow('did not answer');
  });

  test('a press on a private answer can edit an earlier board by its token, and delete the answer', async () => {
    const { discord, bot, board } = await startDiscordAndSmallBot();
    const screen = await board(async (first) => {
      bot.handle = async (back) => {
        await back.deferUpdate();
        await first.editReply('Board, with the hint');
        await back.deleteReply();
      };
      await first.deferUpdate();
      await first.followUp({ content: 'Hint', components: [row(button('Back'))], flags });
    });
    const hint = await screen.press('Next');
    expect(hint.isDeleted).toBe(false);
    expect((await hint.press('Back')).isDeleted).toBe(true);
    expect(screen.now().text).toBe('Board, with the hint');
    expect(discord.faults).toEqual([]);
  });

  test('an expired token gets 50027, which is a fault only the second time', async () => {
    const { discord, ada, onCommand } = await startDiscordAndSmallBot({ tokenLifeMs: 60_000 });
    let edit = async () => {};
    onCommand((it) => {
      edit = async () => void (await it.webhook.editMessage('@original', 'Later'));
      return it.reply('Now');
    });
    await ada.command('go');
    await edit();
    discord.skip(60_001);
    await expect(edit()).rejects.toMatchObject({ code: 50027, status: 401 });
    expect(discord.faults).toEqual([]);
    await expect(edit()).rejects.toMatchObject({ code: 50027 });
    expect(discord.faults).toEqual([expect.stringContaining('used again')]);
  });

  test('an update keeps files, unless it lists none', async () => {
    const { ada, bot } = await startDiscordAndSmallBot();
    const files = [{ name: 'a.txt', attachment: Buffer.from('a') }];
    bot.handle = (it) => {
      if (it.isChatInputCommand()) return it.reply({ files, components: [row(button('Keep'), button('Clear'))] });
      return it.isButton() && it.update(it.customId === 'Keep' ? { content: 'Kept' } : { attachments: [] });
    };
    const screen = await ada.command('go');
    expect((await screen.press('Keep')).files).toHaveLength(1);
    expect((await screen.press('Clear')).files).toEqual([]);
  });

  test('a channel that forces privacy hides answers and follow-ups, and says so', async () => {
    const { discord, ada, onCommand } = await startDiscordAndSmallBot();
    const channel = discord.addChannel({ guildId: '900000000000000000', forcesPrivate: true });
    onCommand(async (it) => {
      const { interaction } = await it.reply({ content: 'For all', withResponse: true });
      await it.followUp(`Hidden: ${interaction.responseMessageEphemeral}`);
    });
    const screen = await ada.in(channel).command('go');
    await expect.poll(() => screen.followUps[0]?.text).toBe('Hidden: true');
    expect(discord.messagesIn(channel)).toEqual([]);
    expect(discord.faults).toEqual([]);
  });

  test('a command cannot be answered with an update or suggestions', async () => {
    const { discord, ada, onCommand } = await startDiscordAndSmallBot();
    onCommand(async (it) => {
      for (const type of [1, 6, 7, 8]) {
        const body = { type, data: { content: 'No', choices: [] } };
        await it.client.rest.post(Routes.interactionCallback(it.id, it.token), { body, auth: false }).catch(() => {});
      }
      await it.reply('Yes');
    });
    expect((await ada.command('go')).text).toBe('Yes');
    expect(discord.faults).toEqual(Array(4).fill(expect.stringContaining('cannot answer')));
  });
});
