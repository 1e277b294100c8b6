import type { Db, SessionRow } from '../database/tables.js';
import { GAME_NAMES, type GameName, games, MISTAKES, type State } from '../games/list.js';
import { seededRandom } from '../games/random.js';
import type { Contest } from '../play/competition.js';
import { canPlayOn, findEntries, publicEntry } from '../play/entry.js';
import { restoreSession } from '../play/session.js';
import type { Runtime } from '../runtime.js';
import { chooseContest, type HostCommand } from './choose.js';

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

/** A job for the worker pool. */
export async function loadDebrief(runtime: Runtime, command: HostCommand): Promise<Debrief> {
  const contest = await runtime.store.read((db) => chooseContest(db, command, 'latest'));
  // It is for the class, so it counts no one whom the results do not.
  const entries = (await runtime.store.read((db) => findEntries(db, contest.id))).filter(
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

  for (const row of await runtime.store.read((db) => findRoundsOf(db, contest.id, userIds))) {
    const tally = tallies.find(({ game }) => game === row.game);
    if (!tally || row.moveCount === 0 || (!row.ending && playing.has(row.userId))) continue;
    const { state } = restoreSession(row);
    const mistakes = MISTAKES[row.game]?.in(state) ?? [];
    tally.players.add(row.userId);
    for (const name of mistakes) tally.makers.set(name, (tally.makers.get(name) ?? new Set<string>()).add(row.userId));
    for (const name of row.ending ? ['', ...mistakes] : []) tally.examples.set(name, state);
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

function findRoundsOf(db: Db, contestId: string, userIds: readonly string[]): Promise<SessionRow[]> {
  return db
    .selectFrom('sessions')
    .selectAll()
    .where('contestId', '=', contestId)
    .where('userId', 'in', userIds)
    .orderBy('round')
    .execute();
}
