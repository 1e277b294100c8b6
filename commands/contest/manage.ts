import { z } from 'zod';
import { MOST_ROUNDS } from '../../src/contests/contest.js';
import { readDuration } from '../../src/contests/durations.js';
import { endContest, extendContest, findChosenContest } from '../../src/contests/host.js';
import {
  correctStudentId,
  extendPlayer,
  removePlayer,
  restorePlayer,
  retryRound,
} from '../../src/contests/host-player.js';
import { isRefused } from '../../src/contests/refusal.js';
import { LONGEST_STUDENT_ID } from '../../src/contests/student-id.js';
import { refuse, replyPrivately } from '../../src/discord/call.js';
import {
  confirmCancelView,
  endedView,
  extendedView,
  extraTimeView,
  removalView,
  retryView,
  studentIdView,
} from '../../src/discord/views/host.js';
import { flag, integer, required, text, user } from '../options.js';
import { LONGEST_DURATION, orderOf, playerOrderOf, type Subcommand, WHICH_CONTEST } from './subcommand.js';

const PLAYER = required(user('player', 'The student'));

export const end: Subcommand = {
  name: 'end',
  description: 'End the contest now, for everyone',
  options: [WHICH_CONTEST],
  run: async (call, options) => replyPrivately(call, await endContest(call.runtime, orderOf(call, options)), endedView),
};

export const cancel: Subcommand = {
  name: 'cancel',
  description: 'Void an open or finished contest, after you confirm',
  options: [WHICH_CONTEST],
  async run(call, options) {
    const chosen = await findChosenContest(call.runtime, orderOf(call, options));
    return replyPrivately(call, chosen, (contest) => confirmCancelView(contest, call.interaction.userId));
  },
};

export const extend: Subcommand = {
  name: 'extend',
  description: 'Add time for everyone, or privately for one student',
  options: [
    required(text('duration', 'How much more, such as 5 min or 1 day', LONGEST_DURATION)),
    user('player', 'Only this student, also before they join or after the end'),
    WHICH_CONTEST,
  ],
  async run(call, options) {
    const extra = readDuration('duration', z.string().parse(options.duration));
    if (isRefused(extra)) return refuse(call, extra);
    if (options.player)
      return replyPrivately(
        call,
        await extendPlayer(call.runtime, playerOrderOf(call, options), extra.ms),
        extraTimeView,
      );
    return replyPrivately(call, await extendContest(call.runtime, orderOf(call, options), extra.ms), extendedView);
  },
};

export const retry: Subcommand = {
  name: 'retry',
  description: 'Deal a student a fresh puzzle for one round',
  options: [PLAYER, required(integer('round', 'The round to play again', 1, MOST_ROUNDS)), WHICH_CONTEST],
  async run(call, options) {
    const round = z.int().parse(options.round);
    const result = await retryRound(call.runtime, playerOrderOf(call, options), round);
    return replyPrivately(call, result, (retried) => retryView(retried, call.interaction.at));
  },
};

export const remove: Subcommand = {
  name: 'remove',
  description: 'Take a player out of the contest and its exports',
  options: [PLAYER, flag('undo', 'Bring them back, with the rounds they had played'), WHICH_CONTEST],
  async run(call, options) {
    const change = options.undo ? restorePlayer : removePlayer;
    return replyPrivately(call, await change(call.runtime, playerOrderOf(call, options)), removalView);
  },
};

export const studentId: Subcommand = {
  name: 'student-id',
  description: 'Set or correct the id that your gradebook knows a student by',
  options: [PLAYER, required(text('id', 'Their login or email address', LONGEST_STUDENT_ID)), WHICH_CONTEST],
  async run(call, options) {
    const result = await correctStudentId(call.runtime, playerOrderOf(call, options), z.string().parse(options.id));
    return replyPrivately(call, result, studentIdView);
  },
};
