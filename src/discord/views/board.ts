import type { DailyResult } from '../../daily/daily.js';
import { type BadMove, levelAfter } from '../../games/game.js';
import { games } from '../../games/list.js';
import type { Translator } from '../../languages/translator.js';
import { type Competition, isDaily } from '../../play/competition.js';
import { MAX_MOVES, offersHints } from '../../play/press.js';
import type { Ending, Notice, Session } from '../../play/session.js';
import { GAME_VIEWS, gameTitle } from '../../play/views/list.js';
import type { GameBoard } from '../../play/views/view.js';
import type { RoundBoard } from '../../rounds/referee.js';
import { customId } from '../custom-id.js';
import { button, COLOUR, type Message, type Row, row } from '../message.js';
import { bold, dotted, lines, plain, spaced, subtext } from '../text.js';
import {
  afterRoundControls,
  correctIdButton,
  dailyHeadline,
  identityLine,
  roundHeading,
  summaryFields,
} from './round.js';

export interface Extras {
  /** A contest or daily that is also waiting for the player. */
  readonly other?: Competition | undefined;
  readonly daily?: DailyResult | undefined;
}

function colourOf(ending: Ending | undefined): number {
  if (ending === 'exited' || ending === 'replaced') return COLOUR.closed;
  if (!ending) return COLOUR.playing;
  return ending === 'won' ? COLOUR.won : COLOUR.lost;
}

export function badMoveSentence(t: Translator, { cause, message }: BadMove): string {
  return (cause && t.find(`move.${cause.name}`, cause.values)) ?? message;
}

function noticeLine(t: Translator, notice: Notice): string {
  if (notice.kind === 'resumed') return t('board.resumed');
  return `⚠️ ${notice.kind === 'outdated' ? t('board.outdated') : badMoveSentence(t, notice.why)}`;
}

/** A win or a loss is told in the game's own words. */
function result(t: Translator, { par, points, moveCount }: Session, game: GameBoard, ending: Ending): string {
  const sentences = ending === 'won' || ending === 'lost' ? game.ending : [t(`ending.${ending}`, { most: MAX_MOVES })];
  return lines(
    ...sentences.map(bold),
    par !== null && dotted(t('points', { count: points ?? 0 }), t('moves', { count: moveCount }), t('par', { par })),
  );
}

/** What destroys stands late in the last row, and the buttons that lead to a board stand early in theirs. */
function liveControls(t: Translator, { session, notice, round }: RoundBoard, game: GameBoard): Row[] {
  const { id, moveCount, par } = session;
  const hint = button(t('button.hint'), customId('hint', id, moveCount));
  const quit = button(
    t(par === null ? 'button.exit' : 'button.give-up'),
    customId(round ? 'ask-quit' : 'quit', id, moveCount),
    'Danger',
  );
  return [
    ...game.controls,
    ...row(
      ...game.tools,
      offersHints(session) ? hint : round && game.tools.length === 0 && { ...hint, disabled: true },
      round && correctIdButton(t, round),
      (round || !game.isShort) && quit,
      notice?.kind === 'resumed' && button(t('button.new-game'), customId('new-game', id, notice.level)),
    ),
  ];
}

function finishedControls(t: Translator, { session, round }: RoundBoard): Row[] {
  const { id, game, par, level, ending, moveCount } = session;
  const review = par !== null && button(t('button.review'), customId('review', id));
  if (round) return afterRoundControls(t, round, session, review);
  const isLevel = level !== 'classic';
  const atPar = ending === 'won' && moveCount <= (par ?? 0);
  return row(
    button(t('button.again'), customId('again', id), 'Primary'),
    !isLevel && button(t('button.try-level'), customId('try-level', id)),
    isLevel && atPar && levelAfter(level) && button(t('button.next-level'), customId('next-level', id), 'Success'),
    // A puzzle whose secret is out is no puzzle any more.
    isLevel && !atPar && !games[game].hasSecret && button(t('button.repeat'), customId('repeat', id)),
    review,
  );
}

export function boardView(t: Translator, board: RoundBoard, owner: string, { other, daily }: Extras = {}): Message {
  const { session, notice, round } = board;
  const { level, par, moveCount } = session;
  const game = GAME_VIEWS[session.game].board(t, session, session.state);
  const ending = session.ending ?? (round?.timeIsUp ? 'timed-out' : undefined);
  const progress =
    !ending && par !== null && dotted(moveCount > 0 && t('moves', { count: moveCount }), t('par', { par }));
  const isRefused = notice?.kind === 'bad-move';
  const isFresh = moveCount === 0 && !isRefused;
  const way =
    other && (isDaily(other.id) ? t('button.yesterday') : t('button.go-to', { name: other.name }).slice(0, 80));
  return {
    embed: {
      title: dotted(gameTitle(t, session.game), level !== 'classic' && t(`level.${level}`)),
      color: colourOf(ending),
      // No empty lines, and what a player needs most comes last: on a phone, the top of a board may be off the screen.
      description: lines(
        round && daily && dailyHeadline(t, round, daily),
        dotted(round ? roundHeading(t, round, session) : t('board.owner', { name: plain(owner) }), progress),
        round && identityLine(t, round),
        session.hinted + session.repeated > 0 && subtext(t(session.hinted ? 'board.hinted' : 'board.repeated')),
        ending
          ? result(t, session, game, ending)
          : isFresh && spaced(game.rules, par !== null && t('board.par-explained')),
        game.history,
        notice && noticeLine(t, notice),
        game.position,
      ),
      fields: round && summaryFields(t, round, session),
      // A refusal takes the key's room, so that the tallest board still fits the screen.
      footer: game.key && !round?.summary && !isRefused ? { text: game.key } : undefined,
    },
    // The way to the other stands on top, so that its going moves no button under a finger.
    rows: [
      ...row(other && button(way ?? '', customId('play', other.id))),
      ...(ending ? finishedControls(t, board) : liveControls(t, board, game)),
    ],
  };
}

/** Neither answer stands where Give up stood, so a double tap does nothing. */
export function confirmQuitView(t: Translator, board: RoundBoard, owner: string): Message {
  const { id, moveCount } = board.session;
  return {
    embed: { ...boardView(t, board, owner).embed, fields: [{ name: t('quit.question'), value: t('quit.cost') }] },
    rows: [
      ...row(button(t('button.yes-give-up'), customId('quit', id, moveCount), 'Danger')),
      ...row(button(t('button.keep-playing'), customId('look', id, moveCount), 'Primary')),
    ],
  };
}
