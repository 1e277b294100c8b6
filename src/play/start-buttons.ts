import type { Buttons, Context, Press, Repliable } from '../discord/context.js';
import { replyWithId, sourceOf, update } from '../discord/replies.js';
import type { Level } from '../games/game.js';
import { type GameName, levelAfter } from '../games/list.js';
import { UserError } from '../user-error.js';
import { boardView } from './board.js';
import { loadOwnSession, type Session } from './session.js';
import { type StartRequest, startGame } from './start.js';

/** Starts or resumes a game, on a message of its own unless `inPlace`. */
export async function openBoard(
  interaction: Repliable,
  { runtime, boards, actor, t }: Context,
  request: StartRequest,
  inPlace = false,
): Promise<void> {
  const board = await startGame(runtime, actor, request);
  const { session, replaced } = board;
  // The second half of a double click finds the game that the first has started, and must not offer to close it.
  const message = boardView(t, inPlace && session.moveCount === 0 ? { session } : board, actor.name);
  const visibility = session.isPrivate ? 'private' : 'public';
  const sent =
    inPlace && visibility === sourceOf(interaction)
      ? await update(interaction, message)
      : await replyWithId(interaction, message, visibility);
  const drawn = { ...sent, token: interaction.token };
  await Promise.all([replaced && boards.end(drawn, actor, replaced), boards.moveTo(drawn, actor, session)]);
}

/** If the player has another game under way, with moves in it, the button resumes that one and closes nothing. */
function another(game: GameName, level: Level): StartRequest {
  return { game, level, replaces: (open) => open.moveCount === 0 && (open.level !== level || open.repeated === 1) };
}

/** Starts a game that follows on from one of the player's own, and is as private. */
async function followOn(
  interaction: Press,
  context: Context,
  id: string,
  next: (session: Session) => StartRequest,
  inPlace = false,
): Promise<void> {
  const session = await context.runtime.store.read((db) => loadOwnSession(db, id, context.actor));
  if (session.round) throw new UserError('expired');
  return openBoard(
    interaction,
    context,
    { ...next(session), isPrivate: session.isPrivate ? true : undefined },
    inPlace,
  );
}

export const startButtons = {
  start: (interaction, context, game, level) => openBoard(interaction, context, another(game, level)),
  again: (interaction, context, id) => followOn(interaction, context, id, ({ game, level }) => another(game, level)),
  'try-level': (interaction, context, id) => followOn(interaction, context, id, ({ game }) => another(game, 'easy')),
  'next-level': (interaction, context, id) =>
    followOn(interaction, context, id, ({ game, level }) => another(game, levelAfter(game, level) ?? level)),
  repeat: (interaction, context, id) =>
    followOn(interaction, context, id, ({ game, level, puzzle, state }) => ({
      game,
      level,
      puzzle: state.puzzle,
      isRepeat: true,
      replaces: (open) => open.moveCount === 0 && open.puzzle !== puzzle,
    })),
  // It replaces only the game that it was offered for, so a double click starts one game.
  'new-game': (interaction, context, id, level) =>
    followOn(interaction, context, id, ({ game }) => ({ game, level, replaces: (open) => open.id === id }), true),
} satisfies Partial<Buttons>;
