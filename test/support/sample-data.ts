import { cardView } from '../../src/contests/card.js';
import { setTimeFactor } from '../../src/contests/extra-time.js';
import { endContest } from '../../src/contests/host.js';
import {
  confirmCancelView,
  confirmDeleteTermsView,
  endedView,
  newTermView,
  retryView,
} from '../../src/contests/replies.js';
import { loadClassStatus, loadStudentGames } from '../../src/contests/status.js';
import { statusView, studentView } from '../../src/contests/status-pages.js';
import { confirmRetry, retryRound, setRemoved } from '../../src/contests/students.js';
import { beginTerm, findEarlierContests } from '../../src/contests/term.js';
import { markShared } from '../../src/daily/daily.js';
import { shareView } from '../../src/daily/messages.js';
import { customId } from '../../src/discord/custom-id.js';
import { requireExercise } from '../../src/exercises/exercise.js';
import { handoutView, uploadModal } from '../../src/exercises/messages.js';
import { GAME_NAMES, games } from '../../src/games/list.js';
import { studentIdView } from '../../src/gradebook/messages.js';
import { correctStudentId } from '../../src/gradebook/set-id.js';
import { ENGLISH as t } from '../../src/languages/list.js';
import { boardView, confirmQuitView } from '../../src/play/board.js';
import { updateContest } from '../../src/play/competition.js';
import { confirmReviewView, ideaView } from '../../src/play/explanation.js';
import { press } from '../../src/play/press.js';
import { studentIdModal } from '../../src/play/round-board.js';
import { loadScoreboard } from '../../src/play/standings.js';
import { startGame } from '../../src/play/start.js';
import { GAME_VIEWS } from '../../src/play/views/list.js';
import { keepToken } from '../../src/races/card.js';
import { confirmEndRaceView, ownResultsView, raceCardView, withTopRounds } from '../../src/races/messages.js';
import { endRace, startRace } from '../../src/races/race.js';
import { leaderboardView } from '../../src/records/leaderboard-view.js';
import { confirmDeleteView, privacyView } from '../../src/records/messages.js';
import { deleteData } from '../../src/records/privacy.js';
import { DAY } from '../../src/time.js';
import { bestMove } from './features.js';

const show = (board) => boardView(t, board, 'Ada');

function idsIn(view) {
  if (typeof view !== 'object' || view === null) return [];
  // A modal's own field has a name that is no control.
  const own = view.custom_id?.includes(':') ? [view.custom_id] : [];
  return [...own, ...Object.values(view).flatMap(idsIn)];
}

async function practise(room, { ada, bob }) {
  const views = [];
  const start = (player, request, channelId) =>
    startGame(room.runtime, room.actor(player, { channelId }), { replaces: () => true, ...request });
  for (const game of GAME_NAMES) {
    for (const level of ['classic', ...games[game].levels]) {
      let open = await start(ada, { game, level }, level);
      const opening = open.session.par ? [bestMove(open.session.state)] : ['7', '2 3', 'e 2'];
      for (const move of opening) open = await room.act(open, { kind: 'move', move });
      const { session } = open;
      const { moveModal, cellModal } = GAME_VIEWS[game];
      const other = await start(bob, { game, level }, level);
      views.push(
        show(open),
        moveModal?.(t, session, session.state),
        !session.par && cellModal(t, session, session.state),
        show(await (session.par ? room.win(other) : room.act(other, { kind: 'quit' }))),
      );
    }
  }
  const easy = { game: 'map', level: 'easy' };
  const lost = await room.act(await start(ada, easy, 'again'), { kind: 'quit' });
  await start(ada, { ...easy, puzzle: lost.session.state.puzzle, isRepeat: true }, 'again');
  const resumed = await start(ada, { ...easy, replaces: () => false }, 'again');
  const notTheirs = await press(room.runtime, room.actor(bob), resumed.session.id, { kind: 'look' }).catch(
    (error) => error,
  );
  return [...views, show(lost), show(resumed), ideaView(t, resumed.session), { custom_id: notTheirs.button.customId }];
}

async function endATerm(room, { ada }) {
  const contest = await room.open({ name: 'Week 1', askId: 'email' });
  await room.winAll(ada, contest, { typedId: 'ada@example.edu' });
  room.wait(DAY);
  const { host } = room.command();
  const begun = await beginTerm(room.runtime, host);
  const earlier = await room.runtime.store.read((db) => findEarlierContests(db, host, begun.lastEnd));
  const views = [
    newTermView(t, begun, undefined, host),
    confirmDeleteTermsView(t, earlier, host.userId, begun.lastEnd),
  ];
  return { contest, views };
}

/** Bob finishes after the class's deadline, so the results show a copy of his entry. */
async function holdALesson(room, { ada, bob, cy, gone }) {
  const { runtime } = room;
  const { host } = room.command();
  const contest = await room.open({ name: 'Week 1', game: 'mixed', rounds: 3, teams: 2, askId: 'email' });
  const views = [studentIdModal(t, contest.id, 'email')];
  for (const player of [ada, bob, cy, gone]) {
    room.wait(1);
    const first = await room.enter(player, contest, { typedId: `${player.username}@example.edu` });
    views.push(show(first), confirmQuitView(t, first, 'Ada'), confirmReviewView(t, first.session));
    views.push(show(await room.win(first)), show(await room.winAll(player, contest)));
  }
  const question = await retryRound(runtime, room.command({ player: bob }), 2);
  await confirmRetry(runtime, room.command().host, question.round.id);
  await setRemoved(runtime, room.command({ player: cy }), true);
  await endContest(runtime, room.command());
  room.wait(1);
  await room.extend('1h', { player: bob });
  views.push(endedView(t, await endContest(runtime, room.command()), host.userId));
  await room.winAll(bob, contest);
  views.push(
    retryView(t, question, host),
    studentIdView(t, await correctStudentId(runtime, room.command({ player: cy }), 'ada@example.edu'), host.userId),
    statusView(t, await loadClassStatus(runtime, room.command(), 1), host.userId),
    studentView(t, await loadStudentGames(runtime, room.command({ player: ada })), host.userId),
    { custom_id: customId('debrief-page', contest.id, host.userId, 2) },
    { custom_id: customId('post-debrief', contest.id, host.userId) },
  );
  await runtime.store.write(`contest:${contest.id}`, (db) => updateContest(db, contest.id, { debriefed: 1 }));
  return { contest, views };
}

async function setHomework(room, { ada, bob, gone }) {
  const { host } = room.command();
  await setTimeFactor(room.runtime, host, ada, 1.5);
  const open = await room.open({ name: 'Homework', duration: '7 days' });
  const queued = await room.open({ name: 'Queued', opens: '15 March 9:00', timezone: 'Berlin', language: 'de' });
  await room.extend('1 day', { player: bob });
  const views = [confirmCancelView(t, queued, host.userId)];
  for (const player of [ada, gone]) views.push(show(await room.enter(player, open)));
  return { contests: [open, queued], views: [...views, cardView(t, await loadScoreboard(room.runtime, open.id))] };
}

/** One race that is over, and its rematch under way. */
async function race(room, { ada, bob }) {
  const { runtime } = room;
  const settings = { game: 'mixed', level: 'easy', rounds: 3 };
  const boardOf = async ({ id }) => withTopRounds(runtime, await loadScoreboard(runtime, id));
  const first = await startRace(runtime, room.actor(ada), settings, t);
  const last = await room.winAll(ada, first);
  await room.act(await room.enter(bob, first), { kind: 'quit' });
  room.wait(1);
  const question = confirmEndRaceView(
    t,
    first.id,
    (await endRace(runtime, room.actor(ada), first.id, false)).stillPlaying,
  );
  await endRace(runtime, room.actor(ada), first.id, true);
  const rematch = await startRace(runtime, room.actor(bob), { ...settings, seriesId: first.id }, t);
  await keepToken(runtime, rematch.id, { token: 'a-made-up-token', cardId: '@original', issuedAt: runtime.now() });
  const views = [
    show(last),
    question,
    show(await room.enter(bob, rematch)),
    ownResultsView(t, await boardOf(rematch), bob.userId),
    raceCardView(t, await boardOf(rematch)),
    raceCardView(t, await boardOf(first)),
  ];
  return { ids: [first.id, rematch.id], views };
}

async function playTheDaily(room, { ada }) {
  const { runtime } = room;
  const board = await room.winAll(ada, (await room.daily(ada)).round.competition);
  await markShared(runtime, room.actor(ada), board.round.competition.id);
  const post = { channelId: '10', guildId: '1', language: 'en', dueAt: runtime.now() + DAY };
  await runtime.store.write('chore:daily-posts', (db) => db.insertInto('dailyPosts').values(post).execute());
  const table = await room.leaderboard('daily');
  return [
    ...[true, false].map((isPosting) => leaderboardView(t, table, { userId: ada.userId, isPosting })),
    { custom_id: customId('daily-results', board.round.competition.id, 0) },
    show(board),
    shareView(t, board.round, 1, 'Ada'),
    // Only shares of earlier releases have this one.
    { custom_id: customId('daily') },
    leaderboardView(t, { ...(await room.leaderboard('week')), pages: 2 }, room.actor(ada)),
  ];
}

/** Leaves a row in every table and a session of every game and level, and gives an id of every control. */
export async function playATerm(room) {
  const [ada, bob, cy, gone] = room.people('Ada', 'Bob', 'Zoë', 'Gone');
  const people = { ada, bob, cy, gone };
  const practice = await practise(room, people);
  const lastTerm = await endATerm(room, people);
  const lesson = await holdALesson(room, people);
  const homework = await setHomework(room, people);
  const races = await race(room, people);
  const daily = await playTheDaily(room, people);
  await deleteData(room.runtime, gone.userId);
  await room.runtime.store.write('chore:scrub', (db) =>
    db.insertInto('pendingScrubs').values({ erasedAt: 1 }).execute(),
  );
  const privacy = [privacyView(t, {}), confirmDeleteView(t, ada.userId)];
  const exercise = requireExercise('commute', { distance: '17', speeds: '3,4,9', turns: '5' });
  const handout = [await handoutView(t, exercise, { canCheck: true, canPost: true }), uploadModal(t, exercise)];
  return {
    customIds: idsIn([practice, handout, lastTerm.views, lesson.views, homework.views, races.views, daily, privacy]),
    userIds: [ada, bob, cy].map(({ userId }) => userId),
    contestIds: [...[lastTerm.contest, lesson.contest, ...homework.contests].map(({ id }) => id), 'all'],
    raceIds: races.ids,
  };
}
