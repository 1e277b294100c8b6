import { findSharedPuzzle, keepSharedPuzzle } from '../database/shared-puzzles.js';
import type { Db } from '../database/tables.js';
import { games } from '../games/list.js';
import type { Random } from '../games/random.js';
import { type Competition, gameOfRound } from '../play/competition.js';
import type { Deal } from '../play/session.js';

/**
 * In a contest each student has their own puzzle. In a race or a daily, the first to be dealt is stored for everyone.
 * It comes from chance and not from a seed, so there is nothing to work out in advance.
 */
export async function dealFor(db: Db, competition: Competition, round: number, random: Random): Promise<Deal> {
  const { id: contestId, kind, level } = competition;
  const game = gameOfRound(competition, round);
  if (kind === 'contest') return { game, level, puzzle: games[game].deal(level, random) };
  const shared =
    (await findSharedPuzzle(db, contestId, round)) ??
    (await keepSharedPuzzle(db, { contestId, round, puzzle: JSON.stringify(games[game].deal(level, random)) }));
  return { game, level, puzzle: games[game].parse(JSON.parse(shared.puzzle)) };
}
