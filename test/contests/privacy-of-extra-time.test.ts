import { expect, test } from 'vitest';
import { winRound } from '../../playground/simulated/player.js';
import { HOUR, MINUTE } from '../../src/time.js';
import { columnOf, deleteData, finish, giveUp, ONE_COMMUTE, startClass, TWO_COMMUTES } from '../support/class.js';
import { onBothEngines } from '../support/engines.js';

/** The card and the results as the deadline left them, and the means to see that they stay so. */
async function afterDeadline({ discord, host, posted, read, shows, settle }, where = host.channel) {
  const [card, results] = [await posted('🏁', where), await posted('Final results', where)];
  const frozen = { card: await shows(card, 'Ended'), results: read(results) };
  await settle();
  const writes = () => discord.calls.filter(({ path }) => path.startsWith(`/channels/${where.id}/`)).length;
  const before = writes();
  return {
    card,
    results,
    frozen,
    /** Even an edit that changes nothing marks a message as edited. */
    async expectUntouched() {
      await settle();
      expect(writes()).toBe(before);
    },
    /** A removal and its undoing have both drawn afresh. */
    async expectSameWhenRedrawn(player) {
      for (const undo of [false, true]) {
        await host.in(where).command('contest remove', { player, undo });
        const listing = undo ? player.name : new RegExp(`^(?!.*${player.name})`, 's');
        await shows(results, listing);
        await shows(card, listing);
      }
      expect({ card: read(card), results: read(results) }).toEqual(frozen);
    },
  };
}

onBothEngines('the class’s deadline', (newDatabase) => {
  test('freezes the card and the results, while later play counts in private', async () => {
    const world = await startClass({ DATABASE_URL: await newDatabase() });
    const { host, student, pass, crash } = world;
    const [ada, bob, cy, dee, eve] = ['Ada', 'Bob', 'Cy', 'Dee', 'Eve'].map((name) => student(name));
    await host.command('contest extra-time', { player: dee, factor: 3 });
    await host.command('contest start', { ...TWO_COMMUTES, duration: '1h', teams: 2 });
    await giveUp(await (await winRound(await ada.command('play'))).press('Next round'));
    const bobs = await bob.command('play');
    await host.command('contest extend', { player: bob, duration: '1h' });
    await winRound(await cy.command('play'));
    const eves = await eve.command('play');
    await pass(HOUR);
    const { card, frozen, expectUntouched, expectSameWhenRedrawn } = await afterDeadline(world);
    expect(frozen.results).toContain('Round 1, Commute: 2 of 4 solved it, 2 at par');

    bob.nick = 'Robert';
    await finish(bobs);
    await crash(MINUTE);
    await finish(await dee.command('play'));
    await (await host.command('contest retry', { player: cy, round: 1 })).press('Yes, erase it');
    await host.command('contest extend', { player: cy, duration: '1h' });
    await giveUp(await cy.command('play'));
    await (await (await eves.press('Bus')).press('Review')).press('Yes, review it');
    await host.command('contest student-id', { player: ada, id: 'ada' });
    expect((await (await host.command('contest end')).press('Yes')).text).toContain('has ended for everyone');
    await expectUntouched();

    const scores = { Robert: '100', Dee: '100', Ada: '50', Cy: '0', Eve: '0' };
    expect(columnOf(await host.command('contest export'), 'score')).toEqual(scores);
    expect((await bob.look(card).press('My rank')).text).toMatch(/Your rank: 1 of 4.*Score: 100/s);
    expect((await ada.look(card).press('My rank')).text).toMatch(/Your rank: [12] of 4/);
    const leaderboard = (await bob.command('leaderboard')).text;
    expect(leaderboard).toContain('Ada · **50**');
    expect(leaderboard).not.toContain('Dee');
    await expectSameWhenRedrawn(ada);
  });

  test('holds for an early end in a thread, and for a deadline that passes while the bot is down', async () => {
    const world = await startClass({ DATABASE_URL: await newDatabase() });
    const { host, student, thread, crash } = world;
    const [ada, bob, lab] = [student('Ada'), student('Bob'), thread()];
    for (const where of [host.channel, lab]) {
      await host.in(where).command('contest start', { ...ONE_COMMUTE, duration: '1h' });
      await winRound(await ada.in(where).command('play'));
      await bob.in(where).command('play');
    }
    await host.in(lab).command('contest end');
    await host.in(lab).command('contest extend', { player: bob, duration: '3h' });
    await host.command('contest extend', { player: bob, duration: '3h' });
    await crash(2 * HOUR);

    for (const where of [host.channel, lab]) {
      expect((await winRound(await bob.in(where).command('play'))).text).toContain('Score: 100');
      const { frozen, expectSameWhenRedrawn } = await afterDeadline(world, where);
      expect(frozen.card).toContain('Bob · **0**');
      expect(frozen.results).toContain('1 of 2 solved it');
      await expectSameWhenRedrawn(ada);
    }
  });
});

test('removing or deleting someone who joined after the deadline touches nothing in public', async () => {
  const world = await startClass();
  const { host, student } = world;
  const [ada, bob] = [student('Ada'), student('Bob')];
  await host.command('contest start', { ...ONE_COMMUTE, teams: 2 });
  await winRound(await ada.command('play'));
  await host.command('contest end');
  const { expectUntouched, expectSameWhenRedrawn } = await afterDeadline(world);

  await host.command('contest extend', { player: bob, duration: '1h' });
  await winRound(await bob.command('play'));
  await host.command('contest remove', { player: bob });
  await host.command('contest remove', { player: bob, undo: true });
  await deleteData(bob);
  await expectUntouched();
  await expectSameWhenRedrawn(ada);
});

test('a deletion takes a name off the card, and leaves the team the points it had at the deadline', async () => {
  const world = await startClass();
  const { host, student, shows } = world;
  const bob = student('Bob');
  await host.command('contest start', { ...TWO_COMMUTES, teams: 2 });
  await winRound(await bob.command('play'));
  await host.command('contest end');
  const { card, frozen } = await afterDeadline(world);
  expect(frozen.card).toContain('Team Red · **50**');

  await host.command('contest extend', { player: bob, duration: '1h' });
  await finish(await bob.command('play'));
  await deleteData(bob);
  expect(await shows(card, /^(?!.*Bob)/s)).toContain('Team Red · **50**');
});

test('a debrief that is posted to the class counts no one whom the results do not', async () => {
  const { host, student, posted } = await startClass();
  const bob = student('Bob');
  await host.command('contest start', ONE_COMMUTE);
  await winRound(await student('Ada').command('play'));
  await host.command('contest end');
  expect(host.look(await posted('Final results')).text).toContain('1 player');
  await host.command('contest extend', { player: bob, duration: '1h' });
  await winRound(await bob.command('play'));

  const debrief = await (await (await host.command('contest status')).press('Debrief')).press('Post to class');
  expect(debrief.isPrivate).toBe(false);
  expect(debrief.text).toContain('1 played');
});
