import { type Kysely, sql } from 'kysely';

const STATEMENTS = [
  'alter table contests rename column home_id to term_channel_id',
  'alter table extra_times rename column home_id to term_channel_id',

  // Races and dailies rank by moves. A race that has ended was decided without them, and stays as it was decided.
  'alter table entries add column won_moves integer not null default 0',
  `update entries set won_moves = (
    select coalesce(sum(move_count), 0) from sessions
    where sessions.contest_id = entries.contest_id and sessions.user_id = entries.user_id and ending = 'won'
  ) where solved > 0 and contest_id not in (select id from contests where kind = 'race' and status = 'finished')`,
  'drop index finishers',
  'create index finishers on entries (contest_id, rounds_done, points, won_moves, played_ms)',
  'drop index entries_of_user',
  'create index entries_of_user on entries (user_id, contest_id, rounds_done, joined_at)',
  'create index entries_changed_late on entries (contest_id) where at_deadline is not null',

  // A race and its rematches are a series, named after the first.
  `alter table races add column series_id text not null default ''`,
  `with recursive series (contest_id, rematch_id, first_id) as (
    select contest_id, rematch_id, contest_id from races
    where contest_id not in (select rematch_id from races where rematch_id is not null)
    union all
    select races.contest_id, races.rematch_id, first_id from series join races on races.contest_id = series.rematch_id
  ) update races set series_id = series.first_id from series where series.contest_id = races.contest_id`,
  'alter table races drop column rematch_id',
  'create index races_of_series on races (series_id)',
  'alter table races add column started_at bigint not null default 0',
  'update races set started_at = coalesce((select created_at from contests where id = contest_id), 0)',
  'drop index races_of_starter',
  'create index races_of_starter on races (starter_id, started_at)',

  // Each term keeps the zone that its server had.
  'create table term_zones (term_channel_id text not null primary key, zone text not null)',
  `insert into term_zones
    select term_channel_id, min(zone) from contests join time_zones on time_zones.guild_id = contests.guild_id
    where kind = 'contest' group by term_channel_id`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
