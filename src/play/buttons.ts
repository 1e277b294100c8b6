import { z } from 'zod';
import { dailyExtras } from '../daily/board.js';
import { type Buttons, type Context, inputOf, type Press, type Repliable } from '../discord/context.js';
import { reply, replyWithId, showModal, sourceOf, update, updatePrivately } from '../discord/replies.js';
import { placing } from '../games/map/rules.js';
import { inEnglish } from '../languages/words.js';
import { UserError } from '../user-error.js';
import { boardView, confirmQuitView } from './board.js';
import type { Competition } from './competition.js';
import { type EnterOptions, enterRound } from './enter.js';
import { type Action, press } from './press.js';
import type { Board, Destination } from './round.js';
import { goToButton, studentIdModal } from './round-board.js';
import { ownRankView } from './scoreboard.js';
import { MAX_STEPS } from './session.js';
import { findOwnRank, loadPublicScores } from './standings.js';
import { GAME_VIEWS } from './views/list.js';

const chosenSteps = z.coerce.number().int().min(1).max(MAX_STEPS);

/** Draws a board in place of the one that was pressed. `other` is a second contest to which it offers a button. */
export async function showBoard(
  interaction: Repliable,
  context: Context,
  board: Board,
  other?: Competition,
): Promise<void> {
  const { round, session } = board;
  const { t, actor, boards } = context;
  const extras =
    round?.competition.kind === 'daily' ? await dailyExtras(context, round) : { link: other && goToButton(t, other) };
  const message = boardView(t, board, actor.name, extras);
  // A round is always private, and a private board never replaces a public message.
  const sent =
    session.isPrivate && sourceOf(interaction) !== 'private'
      ? await replyWithId(interaction, message, 'private')
      : await update(interaction, message);
  const isOver = Boolean(session.ending || round?.timeIsUp);
  await boards[isOver ? 'end' : 'moveTo']({ ...sent, token: interaction.token }, actor, session);
}

async function pressAndShow(interaction: Press, context: Context, sessionId: string, action: Action): Promise<void> {
  return showBoard(interaction, context, await press(context.runtime, context.actor, sessionId, action));
}

/** Whether the board that was pressed is up to date, and its game still open. */
export function isCurrent({ notice, session, round }: Board): boolean {
  return !notice && !session.ending && !round?.timeIsUp;
}

function askInModal(which: 'moveModal' | 'cellModal'): Buttons['ask-move'] {
  return async (interaction, context, id, revision) => {
    const board = await press(context.runtime, context.actor, id, { kind: 'look', revision });
    const { session } = board;
    const question = isCurrent(board) && GAME_VIEWS[session.game][which]?.(context.t, session, session.state);
    return question ? showModal(interaction, question) : showBoard(interaction, context, board);
  };
}

/** Takes a player to their board in a contest, a race or a daily. */
export async function goToRound(
  interaction: Repliable,
  context: Context,
  { contestId, other }: Destination,
  options?: EnterOptions,
): Promise<void> {
  const found = await enterRound(context.runtime, context.actor, contestId, options);
  return 'asks' in found
    ? showModal(interaction, studentIdModal(context.t, contestId, found.asks))
    : showBoard(interaction, context, found, other);
}

/** The components of a board. Each names an action for `press.ts`, and draws the board that comes back. */
export const playButtons = {
  /** A button that stands for one whole move, such as Bus. */
  move: (interaction, context, id, revision, move) =>
    pressAndShow(interaction, context, id, { kind: 'move', revision, move }),
  /** A direction button. */
  step(interaction, context, id, revision, direction, steps) {
    const messageId = interaction.message?.id ?? '';
    return pressAndShow(interaction, context, id, { kind: 'step', revision, shown: { direction, steps }, messageId });
  },
  /** The menu that chooses how many steps the direction buttons take. */
  steps(interaction, context, id) {
    const { data: steps } = chosenSteps.safeParse(inputOf(interaction));
    if (!steps) throw new UserError('expired');
    return pressAndShow(interaction, context, id, {
      kind: 'choose-steps',
      steps,
      messageId: interaction.message?.id ?? '',
    });
  },
  'ask-move': askInModal('moveModal'),
  'typed-move'(interaction, context, id, revision) {
    const move = inEnglish(inputOf(interaction), context.t.language.words.moves);
    return pressAndShow(interaction, context, id, { kind: 'move', revision, move });
  },
  'ask-cell': askInModal('cellModal'),
  'typed-cell'(interaction, context, id, revision) {
    const move = placing(inEnglish(inputOf(interaction), context.t.language.words.cells));
    return pressAndShow(interaction, context, id, { kind: 'move', revision, move });
  },
  async 'ask-quit'(interaction, context, id, revision) {
    const { runtime, actor, t } = context;
    const board = await press(runtime, actor, id, { kind: 'look', revision });
    return isCurrent(board)
      ? update(interaction, confirmQuitView(t, board, actor.name))
      : showBoard(interaction, context, board);
  },
  quit: (interaction, context, id, revision) => pressAndShow(interaction, context, id, { kind: 'quit', revision }),
  look: (interaction, context, id, revision) => pressAndShow(interaction, context, id, { kind: 'look', revision }),

  play: (interaction, context, contestId) => goToRound(interaction, context, { contestId }),
  next: (interaction, context, contestId) => goToRound(interaction, context, { contestId }, { advance: true }),
  async rank(interaction, { runtime, workers, actor, t }, contestId) {
    const scores = await workers.run(actor, loadPublicScores, contestId);
    return reply(interaction, ownRankView(t, await findOwnRank(runtime, actor, contestId, scores)));
  },
  /** The Cancel button of every confirmation. */
  keep: (interaction, { t }) => updatePrivately(interaction, { content: t('nothing-changed') }),
} satisfies Partial<Buttons>;
