import type { Log } from '../bot/log.js';
import { reasonOf, SetupError } from '../setup-error.js';
import { isCurrent, migrate } from './migrate.js';
import type { Db } from './tables.js';

/** Runs the migrations that a database lacks, and tells the operator. Both engines roll all back if one fails. */
export async function upgrade(db: Db, applied: readonly string[], where: string, log?: Log): Promise<void> {
  if (isCurrent(applied)) return;
  if (applied.length === 0) return migrate(db);
  log?.info('Migrating the database from an earlier release. A large one may take some minutes.');
  try {
    await migrate(db);
  } catch (error) {
    throw new SetupError(
      `The database ${where} could not be migrated (${reasonOf(error)}), and still has all its data: see that its disk has room for a second copy of it and that no other program is using it, then start the bot again.`,
    );
  }
}
