import { z } from 'zod';
import { loadDailyResult } from '../../daily/daily.js';
import { placing } from '../../games/map/rules.js';
import { inEnglish } from '../../languages/words.js';
import { type Competition, isDaily } from '../../play/competition.js';
import { type Action, act } from '../../play/press.js';
import { isRefusal, refusal } from '../../play/refusal.js';
import { MAX_STEPS } from '../../play/session.js';
import { GAME_VIEWS } from '../../play/views/list.js';
import { type RoundBoard, referee } from '../../rounds/referee.js';
import { type Buttons, type Context, inputOf, type Press, type Repliable } from '../context.js';
import { refuse, showModal, showPrivately, update } from '../replies.js';
import { boardView, confirmQuitView } from '../views/board.js';

const chosenSteps = z.coerce.number().int().min(1).max(MAX_STEPS);

export async function showBoard(
  interaction: Repliable,
  { runtime, actor, t }: Context,
  board: RoundBoard,
  other?: Competition,
): Promise<void> {
  const { round, session } = board;
  const daily =
    round?.summary && isDaily(round.competition.id) ? await loadDailyResult(runtime, round, actor.at) : undefined;
  const message = boardView(t, board, actor.name, { other, daily });
  // A game that has been made private may still have an older board in public.
  return session.isPrivate ? showPrivately(interaction, message) : update(interaction, message);
}

/** Acts on a session, and redraws its board, unless `instead` answers in another way. */
export async function actOn(
  interaction: Press,
  context: Context,
  sessionId: string,
  action: Action,
  instead?: (board: RoundBoard) => Promise<void> | undefined,
): Promise<void> {
  const board = await act(context.runtime, context.actor, sessionId, action, referee);
  if (isRefusal(board)) return refuse(interaction, context.t, board);
  return instead?.(board) ?? showBoard(interaction, context, board);
}

/** For controls that make no move. A board that has fallen behind, or whose game is over, is redrawn instead. */
export function whileCurrent(answer: (board: RoundBoard) => Promise<void> | undefined): typeof answer {
  return (board) => (board.notice || board.session.ending || board.round?.timeIsUp ? undefined : answer(board));
}

function askInBox(box: 'moveModal' | 'cellModal'): Buttons['ask-move'] {
  return (interaction, context, id, revision) => {
    const open = ({ session }: RoundBoard): Promise<void> | undefined => {
      const question = GAME_VIEWS[session.game][box]?.(context.t, session, session.state);
      return question && showModal(interaction, context.t, question);
    };
    return actOn(interaction, context, id, { kind: 'look', revision }, whileCurrent(open));
  };
}

export const moveButtons = {
  move: (interaction, context, id, revision, move) => actOn(interaction, context, id, { kind: 'move', revision, move }),
  step(interaction, context, id, revision, direction, steps) {
    const board = interaction.message?.id ?? '';
    return actOn(interaction, context, id, { kind: 'step', revision, shown: { direction, steps }, board });
  },
  steps(interaction, context, id) {
    const { data: steps } = chosenSteps.safeParse(inputOf(interaction));
    if (!steps) return refuse(interaction, context.t, refusal('expired'));
    return actOn(interaction, context, id, { kind: 'choose-steps', steps, board: interaction.message?.id ?? '' });
  },
  'ask-move': askInBox('moveModal'),
  'typed-move': (interaction, context, id, revision) =>
    actOn(interaction, context, id, {
      kind: 'move',
      revision,
      move: inEnglish(inputOf(interaction), context.t.language.words.moves),
    }),
  'ask-cell': askInBox('cellModal'),
  'typed-cell': (interaction, context, id, revision) =>
    actOn(interaction, context, id, {
      kind: 'move',
      revision,
      move: placing(inEnglish(inputOf(interaction), context.t.language.words.cells)),
    }),
  'ask-quit'(interaction, context, id, revision) {
    const ask = (board: RoundBoard): Promise<void> =>
      update(interaction, confirmQuitView(context.t, board, context.actor.name));
    return actOn(interaction, context, id, { kind: 'look', revision }, whileCurrent(ask));
  },
  quit: (interaction, context, id, revision) => actOn(interaction, context, id, { kind: 'quit', revision }),
  look: (interaction, context, id, revision) => actOn(interaction, context, id, { kind: 'look', revision }),
} satisfies Partial<Buttons>;
