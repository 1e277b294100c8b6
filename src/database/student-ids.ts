import type { ContestRow, Db, IdKind, StudentIdRow } from './tables.js';

export interface GivenId extends Pick<ContestRow, 'askId' | 'status'> {
  readonly contestId: string;
  readonly userId: string;
  readonly studentId: string;
}

/** Every id given or set in a term's contests, oldest first. */
export function findTermIds(db: Db, termChannelId: string, userIds?: readonly string[]): Promise<GivenId[]> {
  const all = db
    .selectFrom('contests')
    .innerJoin('entries', 'entries.contestId', 'contests.id')
    .select((eb) => ['contestId', 'userId', eb.ref('studentId').$notNull().as('studentId'), 'askId', 'status'])
    .where('termChannelId', '=', termChannelId)
    .where('studentId', 'is not', null)
    .orderBy('opensAt');
  return (userIds ? all.where('userId', 'in', userIds) : all).execute();
}

export function findRememberedIds(
  db: Db,
  guildId: string,
  kind: IdKind,
  userIds: readonly string[],
): Promise<StudentIdRow[]> {
  return db
    .selectFrom('studentIds')
    .selectAll()
    .where('userId', 'in', userIds)
    .where('guildId', '=', guildId)
    .where('kind', '=', kind)
    .execute();
}

export async function rememberStudentId(db: Db, row: StudentIdRow): Promise<void> {
  await db
    .insertInto('studentIds')
    .values(row)
    .onConflict((conflict) => conflict.columns(['userId', 'guildId', 'kind']).doUpdateSet({ studentId: row.studentId }))
    .execute();
}
