import '@skyra/discord-components-core/discord-command.js';
import '@skyra/discord-components-core/discord-embed.js';
import '@skyra/discord-components-core/discord-embed-description.js';
import '@skyra/discord-components-core/discord-mention.js';
import '@skyra/discord-components-core/discord-message.js';
import { html, nothing, type TemplateResult } from 'lit';
import type { FileView, MessageView } from '../../web/protocol.js';
import { simulate } from '../actions.js';
import { avatarOf, BOT_AVATAR } from '../avatar.js';
import { send } from '../connection.js';
import { state } from '../state.js';
import { drawRow } from './controls.js';
import { drawEmbed, isShownIn, picture } from './embed.js';
import { markdown } from './markdown.js';

function drawFile(file: FileView): TemplateResult {
  if (file.isPicture) return picture(file);
  const size = file.size < 1024 ? `${file.size} bytes` : `${(file.size / 1024).toFixed(1)} KB`;
  return html`<a class="file" href=${file.url} download=${file.name} title=${file.description ?? nothing}>
    <span class="file-icon" aria-hidden="true">↓</span>
    <span><span class="file-name">${file.name}</span><small>${size}</small></span>
  </a>
  ${file.text === undefined ? nothing : drawFileText(file.name, file.text)}`;
}

function drawFileText(name: string, text: string): TemplateResult {
  // The channel keeps its lower end in place, so a long text would open at its last line.
  const showStart = ({ target }: { target: HTMLElement }): void => target.scrollIntoView({ block: 'start' });
  return html`<details class="markdown file-text" @toggle=${showStart}><summary>Read ${name}</summary><pre>${text}</pre></details>`;
}

function commandLine({ askedBy }: MessageView): TemplateResult | typeof nothing {
  if (!askedBy?.command) return nothing;
  const { name, command } = askedBy;
  return html`<discord-command slot="reply" author=${name} avatar=${avatarOf(name)} command=${command}></discord-command>`;
}

/** Drawn here because the library's own link cannot be reached by keyboard. */
function privateLine({ id }: MessageView): TemplateResult {
  const dismiss = (): void => void send({ kind: 'dismiss', messageId: id });
  return html`<p class="private-line">
    Only you can see this • <button class="link" @click=${dismiss}>Dismiss message</button>
  </p>`;
}

function rivalsButton({ id }: MessageView): TemplateResult {
  return html`<button class="button simulate" @click=${() => simulate({ kind: 'add-rivals', messageId: id })}
    >Add 3 simulated rivals</button>`;
}

export function drawMessage(message: MessageView, botName: string): TemplateResult {
  const { id, content, embeds, files, components, isPrivate } = message;
  const loose = files.filter((file) => !embeds.some((embed) => isShownIn(embed, file)));
  const time = new Date(message.createdAt).toLocaleTimeString(state.view?.locale, { timeStyle: 'short' });
  return html`<article id="message-${id}" tabindex="-1" class=${isPrivate ? 'message private' : 'message'}>
    <discord-message author=${botName} avatar=${BOT_AVATAR} bot .timestamp=${time}>
      ${commandLine(message)}
      ${message.thinking ? html`<span class="thinking">${botName} is thinking…</span>` : nothing}
      ${content ? markdown(content) : nothing}
      <div slot="attachments">${loose.map(drawFile)}</div>
      ${embeds.map((embed) => drawEmbed(embed, files))}
      <div slot="components">
        ${components.map((row) => drawRow(id, row))}
        ${state.failure?.messageId === id ? html`<p class="error" role="alert">${state.failure.reason}</p>` : nothing}
        ${message.takesRivals ? rivalsButton(message) : nothing}
        ${isPrivate ? privateLine(message) : nothing}
      </div>
    </discord-message>
  </article>`;
}
