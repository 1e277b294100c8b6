import { type Migration, Migrator } from 'kysely';
import { SetupError } from '../setup-error.js';
import * as firstRelease from './migrations/0001-first-release.js';
import * as secondRelease from './migrations/0002-second-release.js';
import * as thirdRelease from './migrations/0003-third-release.js';
import * as fourthRelease from './migrations/0004-fourth-release.js';
import type { Db } from './tables.js';

/** A released migration is never edited. Add the next one below it. */
const MIGRATIONS: Readonly<Record<string, Migration>> = {
  '0001-first-release': firstRelease,
  '0002-second-release': secondRelease,
  '0003-third-release': thirdRelease,
  '0004-fourth-release': fourthRelease,
};

export const MIGRATION_TABLE = 'kysely_migration';

/** Throws for a database that a newer release has migrated. */
export function refuseNewer(applied: readonly string[], where: string): void {
  if (applied.every((name) => Object.hasOwn(MIGRATIONS, name))) return;
  throw new SetupError(
    `The database ${where} was written by a newer Wayfinder and is left untouched: upgrade Wayfinder, or set DATABASE_URL to another database.`,
  );
}

export function isCurrent(applied: readonly string[]): boolean {
  return applied.length === Object.keys(MIGRATIONS).length;
}

export async function migrate(db: Db): Promise<void> {
  const provider = { getMigrations: async (): Promise<Record<string, Migration>> => MIGRATIONS };
  const { error } = await new Migrator({ db: db.withoutPlugins(), provider }).migrateToLatest();
  if (error) throw error;
}
