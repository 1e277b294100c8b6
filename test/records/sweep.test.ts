import { expect, test } from 'vitest';
import { ENGLISH } from '../../src/languages/list.js';
import { loadScoreboard } from '../../src/play/standings.js';
import { withTopRounds } from '../../src/races/messages.js';
import { endDueRaces, startRace } from '../../src/races/race.js';
import { sweep } from '../../src/records/sweep.js';
import { DAY } from '../../src/time.js';
import { onBothEngines } from '../support/engines.js';
import { openFeatures } from '../support/features.js';

onBothEngines('the sweep', (newDatabase) => {
  test('takes empty races and the shared puzzles of what has closed, and nothing that a player has', async () => {
    const room = await openFeatures(await newDatabase());
    const { runtime } = room;
    const rows = (table) => runtime.store.read((db) => db.selectFrom(table).selectAll().execute());
    const ada = room.person('Ada');
    const race = () => startRace(runtime, room.actor(ada), { game: 'map', level: 'easy', rounds: 1 }, ENGLISH);
    const [, played] = [await race(), await race()];
    const last = await room.winAll(ada, played);
    await room.daily(ada);
    room.wait(DAY);
    await endDueRaces(runtime, () => true);
    const running = await race();
    await room.enter(ada, running);
    const kept = [await rows('sessions'), await rows('entries')];

    await sweep(runtime);
    const idsIn = async (table) => (await rows(table)).map(({ contestId }) => contestId).sort();
    expect(await idsIn('races')).toEqual([played.id, running.id]);
    expect(await idsIn('sharedPuzzles')).toEqual([running.id, 'daily-2027-03-01']);
    room.wait(DAY);
    await sweep(runtime);
    expect(await idsIn('sharedPuzzles')).toEqual([running.id]);
    expect([await rows('sessions'), await rows('entries')]).toEqual(kept);
    const { rounds } = await withTopRounds(runtime, await loadScoreboard(runtime, played.id));
    expect(rounds.map(({ state }) => state)).toEqual([last.session.state]);
  });
});
