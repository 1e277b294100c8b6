import type { Db, ExtraTimeRow, TimeZoneRow } from './tables.js';

// What hosts set once, for all the contests to come.

export async function findTimeZoneOf(db: Db, guildId: string): Promise<string | undefined> {
  return (await db.selectFrom('timeZones').select('zone').where('guildId', '=', guildId).executeTakeFirst())?.zone;
}

export async function rememberTimeZone(db: Db, row: TimeZoneRow): Promise<void> {
  await db
    .insertInto('timeZones')
    .values(row)
    .onConflict((conflict) => conflict.column('guildId').doUpdateSet({ zone: row.zone }))
    .execute();
}

export function findExtraTimes(db: Db, termChannelId: string): Promise<ExtraTimeRow[]> {
  return db.selectFrom('extraTimes').selectAll().where('termChannelId', '=', termChannelId).execute();
}

/** A factor of 1 leaves no row. */
export async function saveExtraTime(db: Db, row: ExtraTimeRow): Promise<void> {
  await db
    .deleteFrom('extraTimes')
    .where('termChannelId', '=', row.termChannelId)
    .where('userId', '=', row.userId)
    .execute();
  if (row.factor > 1) await db.insertInto('extraTimes').values(row).execute();
}
