import { html, type TemplateResult } from 'lit';
import type { CommandView, View } from '../web/protocol.js';
import { openDraft, runCommand } from './actions.js';
import { BOT_AVATAR } from './avatar.js';
import { focusMessageBox } from './focus.js';
import { update } from './state.js';

/** Runs the command if it can run as it is, and otherwise leads to its subcommands or its options. */
function tryOut(command: CommandView): void {
  if (command.name !== command.topLevel.name) {
    update({ draft: undefined, line: `/${command.topLevel.name} `, highlighted: 0 });
    focusMessageBox();
  } else if (command.options.some((option) => option.required)) openDraft(command);
  else void runCommand(command.name, {});
}

export function drawWelcome({ here, botName, commands }: View): TemplateResult {
  const onePerCommand = new Map(commands.map((command) => [command.topLevel.name, command]));
  return html`<section class="welcome">
    <img src=${BOT_AVATAR} alt="" />
    <h2>${here.direct ? `Your messages with ${botName}` : `Try ${botName} in #${here.name}`}</h2>
    <p>This is the real bot, on a stand-in for Discord that runs on your computer. Pick a command to begin.</p>
    <div class="cards">
      ${[...onePerCommand.values()].map(
        (command) => html`<button @click=${() => tryOut(command)}>
          <b>/${command.topLevel.name}</b> <small>${command.topLevel.description}</small>
        </button>`,
      )}
    </div>
  </section>`;
}
