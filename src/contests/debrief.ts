import type { Db, SessionRow } from '../database/tables.js';
import { type GameName, replay } from '../games/list.js';
import { MISTAKES, type Mistake, mistakesIn } from '../games/mistakes.js';
import type { Contest } from '../play/competition.js';
import { type Entry, findEntries, publicEntry } from '../play/entry.js';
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
  const students = new Map(entries.filter(({ removed }) => !removed).map((entry) => [entry.userId, entry]));

  // For each game, each student's mistakes.
  const played = new Map<GameName, Map<string, Mistake[]>>();
  for (const round of rounds) {
    const { game, userId } = round;
    const entry = students.get(userId);
    const moves = entry ? movesAtDeadline(contest, entry, round) : [];
    if (moves.length === 0) continue;
    const mistakes = mistakesIn(replay(game, JSON.parse(round.puzzle), moves));
    const byStudent = played.get(game) ?? new Map<string, Mistake[]>();
    byStudent.set(userId, [...(byStudent.get(userId) ?? []), ...mistakes]);
    played.set(game, byStudent);
  }
  return { contest, games: [...played].map(([game, byStudent]) => countMistakes(game, [...byStudent.values()])) };
}

/** Later moves do not count, since a total that grew after the deadline would show that someone has extra time. */
function movesAtDeadline({ endsAt }: Contest, entry: Entry, round: SessionRow): string[] {
  if (!entry.atDeadline) return movesOf(round);
  const { moveCounts } = publicEntry(entry);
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
