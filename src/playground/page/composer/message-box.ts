import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { CommandView, View } from '../../web/protocol.js';
import { openDraft, runCommand, warn } from '../actions.js';
import { focusMessageBox } from '../focus.js';
import { state, update } from '../state.js';
import { commandBeginning, matchingCommands, readCommandLine } from './command-line.js';
import { listbox, rowAfterKey } from './listbox.js';

function listed({ commands }: View): CommandView[] {
  return state.highlighted === undefined ? [] : matchingCommands(state.line, commands);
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
      aria-expanded=${open ? 'true' : 'false'}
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
