import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { CommandView, View } from '../../web/protocol.js';
import { openDraft, runCommand, warn } from '../actions.js';
import { focusMessageBox } from '../focus.js';
import { state, update } from '../state.js';
import { listbox, rowAfterKey } from './listbox.js';

interface TypedCommand {
  readonly command: CommandView;
  readonly values: Record<string, string>;
}

function withoutSlash(line: string): string {
  return line.trimStart().replace(/^\//, '');
}

function commandBeginning(line: string, commands: readonly CommandView[]): CommandView | undefined {
  return commands.find(({ name }) => `${withoutSlash(line)} `.toLowerCase().startsWith(`${name} `));
}

/** Reads a whole command as Discord writes one: `/name option:value other: two words`. */
function readCommandLine(line: string, commands: readonly CommandView[]): TypedCommand | undefined {
  const typed = withoutSlash(line);
  const command = commandBeginning(line, commands);
  if (!command) return undefined;
  // Option names hold nothing that is special in a pattern. Only they split the line, so a value may hold a colon.
  const names = command.options.map(({ name }) => name).join('|') || '(?!)';
  const [stray, ...parts] = typed.slice(command.name.length).split(new RegExp(`\\s(${names}):`, 'i'));
  if (stray?.trim()) return undefined;
  const values: Record<string, string> = {};
  for (let index = 0; index < parts.length; index += 2)
    values[parts[index]?.toLowerCase() ?? ''] = parts[index + 1]?.trim() ?? '';
  return { command, values };
}

/** While the list is open: the commands that could be meant, those that begin with the text first. */
function listed({ commands }: View): CommandView[] {
  if (state.highlighted === undefined) return [];
  const typed = withoutSlash(state.line).toLowerCase();
  const matching = commands.filter(({ name }) => `${name} `.includes(typed));
  return matching.sort((a, b) => a.name.indexOf(typed.trim()) - b.name.indexOf(typed.trim()));
}

/** A command typed in full is sent. One picked from the list opens its options first. */
function sendLine(view: View): void {
  const typed = readCommandLine(state.line, view.commands);
  const picked = listed(view)[state.highlighted ?? 0];
  const complete = typed?.command.options.every(({ name, required }) => !required || name in typed.values);
  if (picked && !(picked === typed?.command && complete)) openDraft(picked);
  else if (typed) void runCommand(typed.command.name, typed.values);
  else if (state.line.trim() === '') update({ line: '/', highlighted: 0 });
  else warn(whyNotSent(commandBeginning(state.line, view.commands)));
}

function whyNotSent(command: CommandView | undefined): string {
  if (!command) return 'That is not a command you can use here. Type / to see them.';
  const names = command.options.map(({ name }) => name).join(', ');
  return names ? `Write each option as name:value. /${command.name} has ${names}.` : `/${command.name} has no options.`;
}

function onKey(event: KeyboardEvent, view: View): void {
  const commands = listed(view);
  const picked = commands[state.highlighted ?? 0];
  const next = rowAfterKey(event, state.highlighted ?? 0, commands.length);
  if (next !== undefined) update({ highlighted: next });
  else if (event.key === 'Escape') update({ highlighted: undefined });
  else if (event.key === 'Tab' && !event.shiftKey && picked) {
    event.preventDefault();
    openDraft(picked);
  }
}

export function drawMessageBox(view: View): TemplateResult {
  const rows = listed(view).map((command) => ({
    title: `/${command.name}`,
    detail: command.description,
    pick: () => openDraft(command),
  }));
  const open = rows.length > 0;
  const onInput = ({ target: { value } }: { target: HTMLInputElement }): void =>
    update({ line: value, highlighted: value === '' ? undefined : 0, notice: undefined });
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    sendLine(view);
  };
  const showAll = (): void => {
    focusMessageBox();
    update({ line: '/', highlighted: 0 });
  };
  return html`<form class="message-box" @submit=${onSubmit}>
    ${
      open
        ? html`<div class="popup">
            ${listbox('Commands', rows, state.highlighted ?? 0)}
            <p class="keys"><kbd>↑</kbd> <kbd>↓</kbd> choose · <kbd>Tab</kbd> options · <kbd>Enter</kbd> go</p>
          </div>`
        : nothing
    }
    <button type="button" class="plus" tabindex="-1" aria-label="List the commands" @click=${showAll}>+</button>
    <input
      id="line"
      role="combobox"
      aria-label="Command"
      aria-controls="listbox"
      aria-expanded=${open}
      aria-activedescendant=${open ? `row-${state.highlighted}` : nothing}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      placeholder="Type / for commands, as ${view.me.name}"
      .value=${live(state.line)}
      @input=${onInput}
      @keydown=${(event: KeyboardEvent) => onKey(event, view)}
      @blur=${() => queueMicrotask(() => update({ highlighted: undefined }))}
    />
  </form>`;
}
