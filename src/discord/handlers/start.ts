import { findOwnSession } from '../../contests/press.js';
import { isRefused } from '../../contests/refusal.js';
import type { GameName, Level } from '../../games/index.js';
import type { Session } from '../../play/session.js';
import { type StartRequest, startGame } from '../../play/start.js';
import { type Call, type Handlers, refuse } from '../call.js';
import { boardView } from '../views/board.js';
import { EXPIRED } from '../views/refusals.js';

/** Starts or resumes a game, on a message of its own unless `inPlace`. */
export async function openBoard(call: Call, request: StartRequest, inPlace = false): Promise<void> {
  const { runtime, interaction, respond } = call;
  const board = await startGame(runtime, interaction, request);
  if (isRefused(board)) return refuse(call, board);
  const message = boardView(board, interaction.name);
  const visibility = board.session.isPrivate ? 'private' : 'public';
  return inPlace && visibility === interaction.source ? respond.update(message) : respond.reply(message, visibility);
}

/** A button on some other board never closes a game that has moves in it. */
function another(game: GameName, level: Level, isPrivate?: true): StartRequest {
  return { game, level, isPrivate, replaces: (open) => open.moveCount === 0 && open.level !== level };
}

async function after(
  call: Call,
  sessionId: string,
  start: (session: Session, isPrivate: true | undefined) => Promise<void>,
): Promise<void> {
  const session = await findOwnSession(call.runtime, call.interaction, sessionId);
  if (isRefused(session)) return refuse(call, session);
  if (session.contestId !== null) return call.respond.reply(EXPIRED);
  return start(session, session.isPrivate ? true : undefined);
}

export const startHandlers = {
  start: (call, game, level) => openBoard(call, another(game, level)),
  again: (call, id) =>
    after(call, id, ({ game, level }, isPrivate) => openBoard(call, another(game, level, isPrivate))),
  'try-level': (call, id) =>
    after(call, id, ({ game }, isPrivate) => openBoard(call, another(game, 'easy', isPrivate))),
  // It replaces only the game that it was offered for, so a double click starts one game.
  'new-game': (call, id, level) =>
    after(call, id, ({ game }, isPrivate) =>
      openBoard(call, { game, level, isPrivate, replaces: (open) => open.id === id }, true),
    ),
} satisfies Partial<Handlers>;
