import { setImmediate as nextTurn } from 'node:timers/promises';
import { claimDebrief, updateContest } from '../database/contests.js';
import { findEntriesIn } from '../database/entries.js';
import { findRoundsOf } from '../database/sessions.js';
import { GAME_NAMES, type GameName, games, MISTAKES, type State } from '../games/list.js';
import { seededRandom } from '../games/random.js';
import { type Contest, canPlayOn } from '../play/competition.js';
import { isRefusal, type Refusal, refusal } from '../play/refusal.js';
import { restoreSession } from '../play/session.js';
import { publicEntry } from '../rounds/entry.js';
import type { Runtime } from '../runtime.js';
import { findChosenContest, type HostCommand } from './choose.js';

/** Replayed between two turns of the event loop. */
const STUDENTS_AT_A_TIME = 20;

export interface GameDebrief {
  readonly game: GameName;
  /** Those who made a move in this game. */
  readonly students: number;
  /** The commonest first. Each counts students, however many rounds they made it in. */
  readonly mistakes: readonly { readonly name: string; readonly students: number }[];
  /** A finished game of this class, with the commonest mistake if one has it. An open one could still be played in extra time. */
  readonly example: State;
}

export interface Debrief {
  readonly contest: Contest;
  readonly games: readonly GameDebrief[];
}

/** For a game that nobody finished. It is seeded, so that what is posted is what the host saw. */
function standIn({ level, opensAt }: Contest, name: GameName): State {
  return games[name].start(games[name].deal(level, seededRandom(opensAt)));
}

export async function loadDebrief(runtime: Runtime, command: HostCommand): Promise<Debrief | Refusal> {
  const contest = await findChosenContest(runtime, command, 'back');
  if (isRefusal(contest)) return contest;
  // It is for the class, so it counts no one whom the results do not.
  const entries = (await runtime.store.read((db) => findEntriesIn(db, contest.id))).filter(
    (entry) => !entry.removed && publicEntry(entry).joinedAt,
  );
  const userIds = entries.map(({ userId }) => userId);
  const playing = new Set(
    entries.filter((entry) => canPlayOn(contest, entry, command.host.at)).map(({ userId }) => userId),
  );
  const tallies = GAME_NAMES.map((game) => ({
    game,
    players: new Set<string>(),
    makers: new Map<string, Set<string>>(),
    // By mistake, and under no name any finished game.
    examples: new Map<string, State>(),
  }));

  for (let first = 0; first < userIds.length; first += STUDENTS_AT_A_TIME) {
    for (const row of await runtime.store.read((db) =>
      findRoundsOf(db, contest.id, userIds.slice(first, first + STUDENTS_AT_A_TIME)),
    )) {
      const tally = tallies.find(({ game }) => game === row.game);
      if (!tally || row.moveCount === 0 || (!row.ending && playing.has(row.userId))) continue;
      const { state } = restoreSession(row);
      const mistakes = MISTAKES[row.game]?.in(state) ?? [];
      tally.players.add(row.userId);
      for (const name of mistakes)
        tally.makers.set(name, (tally.makers.get(name) ?? new Set<string>()).add(row.userId));
      for (const name of row.ending ? ['', ...mistakes] : []) tally.examples.set(name, state);
    }
    await nextTurn();
  }

  const played = tallies
    .filter(({ players }) => players.size > 0)
    .map(({ game, players, makers, examples }) => {
      const mistakes = [...makers]
        .map(([name, { size }]) => ({ name, students: size }))
        .sort((a, b) => b.students - a.students);
      return {
        game,
        students: players.size,
        mistakes,
        example: examples.get(mistakes[0]?.name ?? '') ?? examples.get('') ?? standIn(contest, game),
      };
    });
  return { contest, games: played };
}

/** Marks the debrief as posted, before it is, so that it is posted once. */
export async function claimPosting({ store }: Runtime, { id, name }: Contest): Promise<Refusal | undefined> {
  return (await store.write(id, (db) => claimDebrief(db, id))) ? undefined : refusal('debrief-posted', { name });
}

export function releasePosting({ store }: Runtime, { id }: Contest): Promise<void> {
  return store.write(id, (db) => updateContest(db, id, { debriefed: 0 }));
}
