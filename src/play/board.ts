import { bold, subtext } from 'discord.js';
import type { Ending } from '../database/tables.js';
import { customId } from '../discord/custom-id.js';
import { button, COLOUR, type Message, type Row, row, withinRowLimit } from '../discord/message.js';
import { dotted, lines, plain, spaced } from '../discord/text.js';
import type { BadMove } from '../games/game.js';
import { games, levelAfter } from '../games/list.js';
import type { Translator } from '../languages/translator.js';
import { MAX_MOVES, offersHints } from './press.js';
import type { Board } from './round.js';
import {
  afterRoundControls,
  type BoardExtras,
  correctIdButton,
  identityLine,
  roundHeading,
  summaryFields,
  tieRule,
  timeIsUpSentence,
} from './round-board.js';
import { underPar } from './scoreboard.js';
import type { Notice } from './session.js';
import { GAME_VIEWS, gameTitle } from './views/list.js';
import type { GameBoard } from './views/view.js';

function colourOf(ending: Ending | undefined): number {
  if (ending === 'exited' || ending === 'replaced') return COLOUR.closed;
  if (!ending) return COLOUR.playing;
  return ending === 'won' ? COLOUR.won : COLOUR.lost;
}

export function badMoveSentence(t: Translator, { cause, message }: BadMove): string {
  return (cause && t.find(`move.${cause.name}`, cause.values)) ?? message;
}

function noticeLine(t: Translator, notice: Notice): string {
  if (notice.kind === 'resumed' || notice.kind === 'replaced') return t(`board.${notice.kind}`);
  return `⚠️ ${notice.kind === 'bad-move' ? badMoveSentence(t, notice.why) : t(`board.${notice.kind}`)}`;
}

/** A win or a loss is told in the game's own words. */
function result(t: Translator, { session, round }: Board, game: GameBoard, ending: Ending): string {
  const { par, points, moveCount } = session;
  const sentences = (): readonly string[] => {
    if (ending === 'won' || ending === 'lost') return game.ending;
    return [
      round && ending === 'timed-out'
        ? timeIsUpSentence(t, round.competition)
        : t(`ending.${ending}`, { most: MAX_MOVES }),
    ];
  };
  return lines(
    ...sentences().map(bold),
    par !== null &&
      dotted(
        t('points', { count: points ?? 0 }),
        t('moves', { count: moveCount }),
        t('par', { par }),
        underPar(t, session),
      ),
  );
}

/** Destructive buttons come last, so that a double tap on a button that leads here misses them. */
function liveControls(t: Translator, { session, notice, round }: Board, game: GameBoard): Row[] {
  const { id, moveCount, par } = session;
  const hint = button(t('button.hint'), customId('hint', id, moveCount));
  const quit = button(
    t(par === null ? 'button.exit' : 'button.give-up'),
    customId(round ? 'ask-quit' : 'quit', id, moveCount),
    'Danger',
  );
  const harmless = [
    ...game.tools,
    offersHints(session) ? hint : round && game.tools.length === 0 && { ...hint, disabled: true },
    round && correctIdButton(t, round),
  ];
  const destructive = [
    (round || !game.isShort) && quit,
    notice?.kind === 'resumed' && button(t('button.new-game'), customId('new-game', id, notice.level)),
  ];
  // With fewer moves to offer, the last row has risen to where the player has just pressed.
  if (game.rowUnderFinger === game.controls.length)
    return [...game.controls, ...row(...harmless), ...row(...destructive)];
  return [...game.controls, ...row(...harmless, ...destructive)];
}

function finishedControls(t: Translator, { session, round }: Board, extras: BoardExtras): Row[] {
  const { id, game, par, level, ending, moveCount } = session;
  const review = par !== null && button(t('button.review'), customId('review', id));
  if (round) return afterRoundControls(t, round, session, review, extras);
  const isLevel = level !== 'classic';
  const atPar = ending === 'won' && moveCount <= (par ?? 0);
  return row(
    button(t('button.again'), customId('again', id), 'Primary'),
    !isLevel && button(t('button.try-level'), customId('try-level', id)),
    isLevel &&
      atPar &&
      levelAfter(game, level) &&
      button(t('button.next-level'), customId('next-level', id), 'Success'),
    // A puzzle whose secret is out is no puzzle any more.
    isLevel && !atPar && !games[game].hasSecret && button(t('button.repeat'), customId('repeat', id)),
    review,
  );
}

export function boardView(t: Translator, board: Board, owner: string, extras: BoardExtras = {}): Message {
  const { session, notice, round } = board;
  const { level, par, moveCount } = session;
  const game = GAME_VIEWS[session.game].board(t, session, session.state);
  const ending = session.ending ?? (round?.timeIsUp ? 'timed-out' : undefined);
  const progress =
    !ending && par !== null && dotted(moveCount > 0 && t('moves', { count: moveCount }), t('par', { par }));
  const isRefused = notice?.kind === 'bad-move';
  const isFresh = moveCount === 0 && !isRefused;
  return {
    embed: {
      title: dotted(gameTitle(t, session.game), level !== 'classic' && t(`level.${level}`)),
      color: colourOf(ending),
      // No empty lines, and what a player needs most comes last: on a phone, the top of a board may be off the screen.
      description: lines(
        extras.headline,
        dotted(round ? roundHeading(t, round, session) : t('board.owner', { name: plain(owner) }), progress),
        round && identityLine(t, round),
        session.hinted + session.repeated > 0 && subtext(t(session.hinted ? 'board.hinted' : 'board.repeated')),
        ending
          ? result(t, board, game, ending)
          : isFresh &&
              spaced(game.rules, par !== null && t('board.par-explained'), round && tieRule(t, round, session)),
        game.history,
        game.position,
        notice && noticeLine(t, notice),
      ),
      fields: round && summaryFields(t, round, session, extras),
      // A refusal takes the key's room, so that the tallest board still fits the screen.
      footer: game.key && !round?.summary && !isRefused ? { text: game.key } : undefined,
    },
    // The link to the other competition is the top row, so that no button moves under a finger when it goes.
    rows: withinRowLimit([
      ...row(extras.link),
      ...(ending ? finishedControls(t, board, extras) : liveControls(t, board, game)),
    ]),
  };
}

/** Neither answer stands where Give up stood, so a double tap does nothing. */
export function confirmQuitView(t: Translator, board: Board, owner: string): Message {
  const { id, moveCount } = board.session;
  return {
    embed: { ...boardView(t, board, owner).embed, fields: [{ name: t('quit.question'), value: t('quit.cost') }] },
    rows: [
      ...row(button(t('button.yes-give-up'), customId('quit', id, moveCount), 'Danger')),
      ...row(button(t('button.keep-playing'), customId('look', id, moveCount), 'Primary')),
    ],
  };
}
