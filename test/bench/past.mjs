import Sqlite from 'better-sqlite3';
import { openStore } from '../../dist/src/database/open.js';
import { commute } from '../../dist/src/games/index.js';
import { range } from '../../dist/src/games/range.js';
import { withBot } from './harness.mjs';

const TODAY = new Date().toISOString().slice(0, 10);
// Columns are named, so that a later one with a default needs no change here.
const ENTRIES = `entries (contest_id, user_id, username, name, team, joined_at, removed, extra_ms, retried, rounds_done,
  points, solved, played_ms, shared, student_id)`;
const ENTRY = `'player', 'Player', 0, 1, 0, 0, '', 3, 150 + n % 150, 3, 60000 + n % 997, 0`;
const CONTESTS = `contests (id, guild_id, channel_id, term_channel_id, name, name_key, game, level, rounds, teams, anonymous,
  status, created_at, opens_at, ends_at, length_ms, card_changes, results_changes, ask_id)`;
const SESSIONS = `sessions (id, user_id, channel_id, game, level, rules_version, puzzle, par, moves, move_count, steps,
  is_private, hinted, ending, points, played_ms, started_at, touched_at, finished_at)`;

/**
 * Fills a new SQLite database, much faster than playing would. `write` says what with, in SQL expressions of the row's
 * number `n`. Users are numbered too: the first are `people`, and the rest are made up. Term 0 is the channel's.
 */
export async function writePast(path, channel, people, write) {
  await (await openStore(path)).close();
  const file = new Sqlite(path);
  file.function('user_at', (n) => people[n]?.id ?? String(2n * 10n ** 17n + BigInt(n) * 7919n));
  file.function('channel_at', (n) => (n === 0 ? channel.id : String(n)));
  const insert = (count, table, values) =>
    file.exec(`with recursive counter(n) as (select 0 union all select n + 1 from counter where n < ${count - 1})
      insert into ${table} select ${values} from counter`);

  file.exec('pragma cache_size = -500000; begin');
  write({
    games: (count, user) =>
      insert(
        count,
        SESSIONS,
        `cast(300000000000000000 + n as text), user_at(${user}), '1', 'commute', 'classic', 1,
        '${JSON.stringify(commute.deal('classic'))}', 3, '3,1,1', 3, 1, 0, 0, 'won', 100, 0, n, n, n`,
      ),
    dailies(users, days, guild = `'${channel.guildId}'`) {
      insert(
        users * days,
        ENTRIES,
        `'daily-' || date('${TODAY}', '-' || (n / ${users}) || ' days'), user_at(n % ${users}), ${ENTRY}, null`,
      );
      insert(users, 'daily_places', `'daily-${TODAY}', ${guild}, user_at(n), 'Player'`);
    },
    contests: (count, term, { askIds = false } = {}) =>
      insert(
        count,
        CONTESTS,
        `cast(n as text), '${channel.guildId}', channel_at(${term}), channel_at(${term}), 'Week ' || n, 'week ' || n,
        'mixed', 'easy', 3, 0, 0, 'finished', n, n, n + 1, 1, 0, 0, ${askIds ? `'login'` : 'null'}`,
      ),
    logins: (count) =>
      insert(
        count,
        'term_ids (term_channel_id, term_ended_at, user_id, kind, username, name, student_id, id_key, source, changed_at)',
        `channel_at(0), 0, user_at(n), 'login', 'player', 'Player', 'login' || n, 'login' || n, 'student', 0`,
      ),
    entries: (count, contest, user, studentId = 'null') =>
      insert(count, ENTRIES, `cast(${contest} as text), user_at(${user}), ${ENTRY}, ${studentId}`),
  });
  file.exec('commit').close();
}

/** Writes the channel's term, in which everyone played every contest. Student 7's id is `login7`. */
export function gradedTerm(contests, students) {
  return (past) => {
    past.contests(contests, '0', { askIds: true });
    past.logins(students);
    past.entries(contests * students, `n / ${students}`, `n % ${students}`, `'login' || (n % ${students})`);
  };
}

/** Runs `measure` against a bot whose database has a past, and gives it the first `size` of that past's users. */
export function withPast(size, write, measure) {
  async function prepare({ path, channel, person }) {
    const people = range(size).map(() => person());
    await writePast(path, channel, people, write);
    return people;
  }
  return withBot('wayfinder', { prepare }, (bench) => measure(bench, bench.prepared));
}
