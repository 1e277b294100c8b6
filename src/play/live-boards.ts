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

export interface LiveBoards {
  /** This message is now the game's board. If the game is over, it has no live board any more. It never throws. */
  moveTo(message: Drawn, actor: Actor, session: SessionRow, isOver: boolean): Promise<void>;
}

export function trackLiveBoards({ store }: Runtime, rest: REST, applicationId: string, log: Log): LiveBoards {
  /** By user, whoever drew a board longest ago first. */
  const recent = new Map<string, LiveBoard[]>();

  /** Returns the game's board until now. */
  function remember(board: LiveBoard, userId: string, isOver: boolean): LiveBoard | undefined {
    const isFresh = ({ drawnAt }: LiveBoard): boolean => board.drawnAt - drawnAt < TOKEN_LASTS_MS;
    const own = recent.get(userId)?.filter(isFresh) ?? [];
    // The message may have shown another of the player's games until now.
    const others = own.filter((it) => it.sessionId !== board.sessionId && it.messageId !== board.messageId);
    recent.delete(userId);
    for (const [idleId, boards] of recent) {
      if (boards.some(isFresh)) break;
      recent.delete(idleId);
    }
    recent.set(userId, isOver ? others : [...others, board]);
    return own.find(({ sessionId }) => sessionId === board.sessionId);
  }

  async function retire(last: LiveBoard | undefined, { channelId, publicBoardId }: SessionRow): Promise<void> {
    // Without `auth: false`, discord.js would clear the bot's own token when an expired interaction token gets a 401.
    if (last)
      await rest.patch(Routes.webhookMessage(applicationId, last.token, last.id), { body: NO_BUTTONS, auth: false });
    else if (channelId && publicBoardId)
      await rest.patch(Routes.channelMessage(channelId, publicBoardId), { body: NO_BUTTONS });
  }

  return {
    async moveTo(message, { userId, at }, session, isOver): Promise<void> {
      const last = remember({ ...message, sessionId: session.id, drawnAt: at }, userId, isOver);
      if (!message.messageId || message.messageId === (last?.messageId ?? session.publicBoardId)) return;
      const publicBoardId = message.isPrivate || isOver ? null : message.messageId;
      const isStored = publicBoardId === session.publicBoardId;
      await Promise.all([
        retire(last, session),
        isStored || store.write(`user:${userId}`, (db) => changeSession(db, session, { publicBoardId })),
      ]).catch((err: unknown) => log.debug({ err }, 'An old board keeps its buttons.'));
    },
  };
}
