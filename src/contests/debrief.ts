import type { Db, SessionRow } from '../database/tables.js';
import { type GameName, replay } from '../games/list.js';
import { MISTAKES, type Mistake, mistakesIn } from '../games/mistakes.js';
import { groupBy } from '../group-by.js';
import type { Contest } from '../play/competition.js';
import { type Entry, findEntries, type Snapshot, snapshotOf } from '../play/entry.js';
import { movesOf } from '../play/session.js';
import type { Runtime } from '../runtime.js';
import { UserError } from '../user-error.js';
import { chooseContest, type HostCommand } from './choose.js';

export interface GameDebrief {
  readonly game: GameName;
  /** Those who made a move in this game. */
  readonly students: number;
  /** The commonest first. Each counts students, however many rounds they made it in. */
  readonly mistakes: readonly { readonly name: Mistake; readonly students: number }[];
}

export interface Debrief {
  readonly contest: Contest;
  /** In the order in which they were played. */
  readonly games: readonly GameDebrief[];
}

/** A job for the worker pool. */
export async function loadDebrief({ store }: Runtime, command: HostCommand): Promise<Debrief> {
  const contest = await store.read((db) => chooseContest(db, command, 'latest'));
  const { name, status, opensAt, endsAt } = contest;
  if (status === 'scheduled') throw new UserError('not-open-yet', { name, when: new Date(opensAt) });
  if (command.host.at < endsAt) throw new UserError('debrief-too-early', { name });
  // The rounds are read first: a move in extra time that they contain then has its snapshot in the entries.
  const rounds = await store.read((db) => findAllRounds(db, contest.id));
  const entries = await store.read((db) => findEntries(db, contest.id));
  const roundsOf = groupBy(rounds, ({ userId }) => userId);

  const played = entries
    .filter(({ removed }) => !removed)
    .flatMap((entry) => {
      const snapshot = snapshotOf(entry);
      const stored = (roundsOf.get(entry.userId) ?? []).flatMap((round) => asAtDeadline(contest, snapshot, round));
      return [...stored, ...(snapshot?.erasedRounds ?? [])].map((round) => ({ ...round, userId: entry.userId }));
    })
    .sort((a, b) => a.round - b.round);
  const games = [...groupBy(played, ({ game }) => game)].map(([game, itsRounds]) => {
    const byStudent = [...groupBy(itsRounds, ({ userId }) => userId).values()];
    return countMistakes(
      game,
      byStudent.map((own) => own.flatMap(({ mistakes }) => mistakes)),
    );
  });
  return { contest, games };
}

/** The entry's snapshot, if it has one, with what the debrief needs of a round that a retry is about to erase. */
export function snapshotWithErased(contest: Contest, entry: Entry, round: SessionRow): string | null {
  const snapshot = snapshotOf(entry);
  if (!snapshot) return null;
  const erasedRounds = [...(snapshot.erasedRounds ?? []), ...asAtDeadline(contest, snapshot, round)];
  return JSON.stringify({ ...snapshot, erasedRounds });
}

/** A round's mistakes at the class's deadline, or nothing if it had no move by then. */
function asAtDeadline(
  contest: Contest,
  snapshot: Snapshot | undefined,
  row: SessionRow,
): NonNullable<Snapshot['erasedRounds']> {
  const moves = movesAtDeadline(contest, snapshot, row);
  if (moves.length === 0) return [];
  const { round, game, puzzle } = row;
  return [{ round: round ?? 0, game, mistakes: mistakesIn(replay(game, JSON.parse(puzzle), moves)) }];
}

/** Later moves do not count, since a total that grew after the deadline would show that someone has extra time. */
function movesAtDeadline({ endsAt }: Contest, snapshot: Snapshot | undefined, round: SessionRow): string[] {
  if (!snapshot) return movesOf(round);
  const { moveCounts } = snapshot;
  if (moveCounts) return movesOf(round).slice(0, moveCounts[round.id] ?? 0);
  // A snapshot of format 2 has no counts, so only a round that was untouched since the deadline is known.
  return round.touchedAt <= endsAt ? movesOf(round) : [];
}

function countMistakes(game: GameName, students: readonly (readonly Mistake[])[]): GameDebrief {
  const mistakes = MISTAKES.map((name) => ({ name, students: students.filter((made) => made.includes(name)).length }))
    .filter((mistake) => mistake.students > 0)
    .sort((a, b) => b.students - a.students);
  return { game, students: students.length, mistakes };
}

function findAllRounds(db: Db, contestId: string): Promise<SessionRow[]> {
  return db.selectFrom('sessions').selectAll().where('contestId', '=', contestId).orderBy('round').execute();
}
