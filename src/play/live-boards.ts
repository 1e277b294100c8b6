import { type REST, Routes } from 'discord.js';
import type { Log } from '../bot/log.js';
import type { SessionRow } from '../database/tables.js';
import type { Sent } from '../discord/message.js';
import type { Actor, Runtime } from '../runtime.js';
import { MINUTE } from '../time.js';
import { changeSession } from './session.js';

// A game has one live board. When it is drawn on another message, the last one loses its buttons. An interaction's
// token can edit its message for 15 minutes, and is kept only in memory. After that, or after a restart, the bot can
// still edit a public board, whose id is stored, but not a private one. A press on a board that is left over is served.

const TOKEN_LASTS_MS = 15 * MINUTE;
const NO_BUTTONS = { components: [] };

/** A message that an interaction has just drawn a board on. */
export interface Drawn extends Sent {
  readonly token: string;
}

interface LiveBoard extends Drawn {
  readonly sessionId: string;
  readonly drawnAt: number;
}

/** Neither throws. */
export interface LiveBoards {
  /** This message is now the game's live board. */
  moveTo(message: Drawn, actor: Actor, session: SessionRow): Promise<void>;
  /** The game is over, as this message shows, so no other keeps its buttons. */
  end(message: Drawn, actor: Actor, session: SessionRow): Promise<void>;
}

export function trackLiveBoards({ store }: Runtime, rest: REST, applicationId: string, log: Log): LiveBoards {
  /** By user, whoever drew a board longest ago first. */
  const recent = new Map<string, LiveBoard[]>();

  function forgetExpired(now: number): void {
    for (const [userId, boards] of recent) {
      if (boards.some((board) => isEditable(board, now))) return;
      recent.delete(userId);
    }
  }

  async function retire(last: LiveBoard | undefined, { channelId, publicBoardId }: SessionRow): Promise<void> {
    // Without `auth: false`, discord.js would clear the bot's own token when an expired interaction token gets a 401.
    if (last)
      await rest.patch(Routes.webhookMessage(applicationId, last.token, last.id), { body: NO_BUTTONS, auth: false });
    else if (channelId && publicBoardId)
      await rest.patch(Routes.channelMessage(channelId, publicBoardId), { body: NO_BUTTONS });
  }

  async function record(message: Drawn, { userId, at }: Actor, session: SessionRow, isLive: boolean): Promise<void> {
    const own = recent.get(userId)?.filter((board) => isEditable(board, at)) ?? [];
    const last = own.find(({ sessionId }) => sessionId === session.id);
    // The message may have shown another of the player's games until now.
    const others = own.filter((board) => board !== last && board.messageId !== message.messageId);
    recent.delete(userId);
    forgetExpired(at);
    recent.set(userId, isLive ? [...others, { ...message, sessionId: session.id, drawnAt: at }] : others);
    if (!message.messageId || message.messageId === (last?.messageId ?? session.publicBoardId)) return;

    const publicBoardId = isLive && !message.isPrivate ? message.messageId : null;
    const isStored = publicBoardId === session.publicBoardId;
    await Promise.all([
      retire(last, session),
      isStored || store.write(`user:${userId}`, (db) => changeSession(db, session, { publicBoardId })),
    ]).catch((err: unknown) => log.debug({ err }, 'An old board keeps its buttons.'));
  }

  return {
    moveTo: (message, actor, session) => record(message, actor, session, true),
    end: (message, actor, session) => record(message, actor, session, false),
  };
}

function isEditable({ drawnAt }: LiveBoard, now: number): boolean {
  return now - drawnAt < TOKEN_LASTS_MS;
}
