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

  // An id is one fact for a whole term.
  `create table term_ids (
    term_channel_id text not null,
    user_id text not null,
    kind text not null,
    username text not null,
    name text not null,
    student_id text not null,
    id_key text not null,
    former_id text,
    source text not null,
    changed_at bigint not null,
    primary key (term_channel_id, user_id, kind)
  )`,
  // Each student keeps their latest id of each kind. The inner `rtrim` cuts off whatever follows the last @.
  `with given as (
    select term_channel_id, user_id, username, entries.name, student_id, opens_at, contest_id,
      coalesce(ask_id, case when student_id like '%@%' then 'email' else 'login' end) as kind,
      lower(coalesce(nullif(rtrim(rtrim(student_id, replace(student_id, '@', '')), '@'), ''), student_id)) as local_part
    from entries join contests on contests.id = contest_id where student_id is not null
  ), ordered as (
    select given.*, row_number() over latest_first as place, lead(student_id) over latest_first as former_id from given
    window latest_first as (partition by term_channel_id, user_id, kind order by opens_at desc, contest_id desc)
  ) insert into term_ids
    select term_channel_id, user_id, kind, username, name, student_id,
      case when ltrim(local_part, '0123456789') = '' then ltrim(local_part, '0') else local_part end,
      case when lower(former_id) <> lower(student_id) then former_id end, 'student', 0
    from ordered where place = 1`,
  'create index term_ids_by_key on term_ids (term_channel_id, id_key)',
  'create index term_ids_of_user on term_ids (user_id)',
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
