import {
  type AutocompleteInteraction,
  type Client,
  channelMention,
  Events,
  type Interaction,
  RESTJSONErrorCodes,
} from 'discord.js';
import { StorageError } from '../database/store.js';
import { actorOf, watchThreads } from '../discord/actor.js';
import type { App, Command, Context, Press, Repliable } from '../discord/context.js';
import { type Control, type Decoded, decodeCustomId } from '../discord/custom-id.js';
import { button, type Message, row } from '../discord/message.js';
import { deferWhenLate, reply } from '../discord/replies.js';
import { hasCode } from '../discord/rest.js';
import { moment, plain } from '../discord/text.js';
import { translatorFor } from '../languages/list.js';
import type { Translator } from '../languages/translator.js';
import { type Detail, UserError } from '../user-error.js';
import { BUTTONS } from './buttons.js';
import type { Clock } from './clock.js';

/** Discord may send an event twice. A duplicate older than this many events is caught by the database's own checks. */
const REMEMBERED_EVENTS = 5000;
/** An event that arrives late has less time left. Only this much of its age counts, so that an old one is not deferred at once. */
const COUNTED_AGE_MS = 1500;
const SUGGEST_WITHIN_MS = 2000;
const MOVES: readonly (Control | undefined)[] = ['move', 'step', 'typed-move', 'typed-cell'];

export interface AnswerWatcher {
  /** From the event's arrival until Discord has taken the first answer. */
  answered(ms: number): void;
  missed(): void;
}

export interface RouterParts {
  readonly app: App;
  readonly commands: readonly Command[];
  readonly clock: Clock;
  readonly watcher?: AnswerWatcher | undefined;
}

function pressButton<Name extends Control>(
  interaction: Press,
  context: Context,
  { control, args }: Decoded<Name>,
): Promise<unknown> {
  return BUTTONS[control](interaction, context, ...args);
}

function dispatch(interaction: Repliable, context: Context, command: Command | undefined): Promise<unknown> {
  if (interaction.isChatInputCommand()) {
    if (!command) throw new UserError('unknown-command');
    return command.execute(interaction, context);
  }
  const decoded = decodeCustomId(interaction.customId);
  if (!decoded) throw new UserError('expired');
  return pressButton(interaction, context, decoded);
}

/** Suggestions cannot be deferred, so slow or failed ones give way to none. */
async function suggest(
  interaction: AutocompleteInteraction,
  context: Context,
  command: Command | undefined,
): Promise<void> {
  const found = command
    ?.autocomplete?.(interaction, context)
    .catch((err: unknown) => context.log.error({ err }, 'Suggestions failed.'));
  const late = new Promise<undefined>((resolve) => setTimeout(() => resolve(undefined), SUGGEST_WITHIN_MS).unref());
  await interaction.respond((await Promise.race([found, late]))?.slice(0, 25) ?? []);
}

function showDetail(t: Translator, detail: Detail): string | number {
  if (typeof detail === 'number') return detail;
  if (typeof detail === 'string') return plain(detail);
  if (detail instanceof Date) return moment(detail.getTime());
  return 'channelId' in detail ? channelMention(detail.channelId) : t(detail.sentence);
}

function refusalView(t: Translator, { reason, details, button: offer }: UserError): Message {
  const shown = Object.entries(details).map(([name, detail]) => [name, showDetail(t, detail)]);
  return {
    content: t.find(`refusal.${reason}`, Object.fromEntries(shown)),
    rows: row(offer && button(t(offer.label), offer.customId, 'Primary')),
  };
}

function apology(interaction: Repliable, { t }: Context, error: unknown): string {
  if (!(error instanceof StorageError)) return t('sorry.bug');
  const wasMove = 'customId' in interaction && MOVES.includes(decodeCustomId(interaction.customId)?.control);
  if (error.uncertain)
    return t(
      interaction.isChatInputCommand() && interaction.commandName === 'contest' ? 'sorry.unsure-host' : 'sorry.unsure',
    );
  return t(wasMove ? 'sorry.move-not-saved' : 'sorry.no-database');
}

/** Answers the client's interactions. Returns a function that resolves once none is pending. */
export function route(client: Client, { app, commands, clock, watcher }: RouterParts): () => Promise<void> {
  const threadOf = watchThreads(client);
  const pending = new Set<Promise<void>>();
  let [recent, older] = [new Set<string>(), new Set<string>()];

  function isRepeat(id: string): boolean {
    if (recent.has(id) || older.has(id)) return true;
    if (recent.size === REMEMBERED_EVENTS) [older, recent] = [recent, new Set()];
    recent.add(id);
    return false;
  }

  async function handle(interaction: Interaction): Promise<void> {
    const arrivedAt = performance.now();
    const thread = threadOf(interaction);
    if (isRepeat(interaction.id) || interaction.isContextMenuCommand() || interaction.isPrimaryEntryPointCommand())
      return;
    const actor = actorOf(interaction, thread);
    clock.hasReached(actor.at);
    const context: Context = {
      actor,
      inThread: thread !== undefined,
      t: app.fixedLanguage ?? translatorFor(interaction.locale),
      ...app,
      // Channels take turns at the database's connections, so that a crowd in one holds up no other.
      runtime: { ...app.runtime, store: app.runtime.store.sharedBy(actor.termChannelId) },
    };
    const command =
      'commandName' in interaction ? commands.find(({ data }) => data.name === interaction.commandName) : undefined;
    if (interaction.isAutocomplete()) return suggest(interaction, context, command);

    // A deferral must choose ephemeral or not before the reply exists. Too private does less harm than too public.
    const ageMs = Math.min(clock.now() - actor.at, COUNTED_AGE_MS);
    deferWhenLate(interaction, ageMs, command?.isPublic ? 'public' : 'private', () =>
      watcher?.answered(performance.now() - arrivedAt),
    );
    try {
      await dispatch(interaction, context, command);
    } catch (error) {
      // A refusal is a new ephemeral message, so that it never takes the place of a board.
      if (error instanceof UserError) return reply(interaction, refusalView(context.t, error));
      const what = 'customId' in interaction ? interaction.customId : `/${interaction.commandName}`;
      if (hasCode(error, RESTJSONErrorCodes.UnknownInteraction)) {
        watcher?.missed();
        return app.log.warn({ what }, 'An answer came too late for Discord.');
      }
      app.log.error({ err: error, what }, 'An interaction failed.');
      await reply(interaction, { content: apology(interaction, context, error) });
    }
  }

  client.on(Events.InteractionCreate, (interaction) => {
    const handling: Promise<void> = handle(interaction)
      .catch((err: unknown) => app.log.error({ err }, 'An interaction could not be answered.'))
      .finally(() => pending.delete(handling));
    pending.add(handling);
  });
  return async () => {
    while (pending.size > 0) await Promise.all(pending);
  };
}
