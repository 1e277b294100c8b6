// Native elements, because the library's select takes only a mouse and its disabled buttons still click.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { ActionRow, Button, Select } from '../../web/protocol.js';
import { useControl } from '../actions.js';
import { type State, state } from '../state.js';

const BUTTON_STYLES = ['', 'primary', 'secondary', 'success', 'danger', 'secondary'];

function waitingOn(messageId: string, customId: string): State['waiting'] {
  const { waiting } = state;
  return waiting?.messageId === messageId && waiting.customId === customId ? waiting : undefined;
}

function drawButton(messageId: string, { style, label, emoji, url, disabled, custom_id = '' }: Button): TemplateResult {
  const icon = emoji ? html`<span class="emoji" aria-hidden=${label ? 'true' : 'false'}>${emoji.name}</span>` : nothing;
  if (url && !disabled) {
    return html`<a class="button secondary" href=${url} target="_blank" rel="noreferrer">${icon}${label} ↗</a>`;
  }
  return html`<button
    class="button ${BUTTON_STYLES[style]}"
    ?disabled=${disabled}
    aria-busy=${waitingOn(messageId, custom_id) ? 'true' : 'false'}
    @click=${(event: { currentTarget: Element }) => useControl(event.currentTarget, messageId, custom_id)}
  >${icon}<span class="label">${label}</span></button>`;
}

function drawSelect(messageId: string, select: Select): TemplateResult {
  const { custom_id, options, placeholder = 'Make a selection', max_values = 1 } = select;
  const chosen = waitingOn(messageId, custom_id)?.values ?? options.filter((it) => it.default).map((it) => it.value);
  const onChange = ({ target }: { target: HTMLSelectElement }): Promise<void> =>
    useControl(target, messageId, custom_id, [...target.selectedOptions].map((option) => option.value).filter(Boolean));
  return html`<select aria-label=${placeholder} ?disabled=${select.disabled} ?multiple=${max_values > 1} @change=${onChange}>
    <option value="" disabled hidden .selected=${live(chosen.length === 0)}>${placeholder}</option>
    ${options.map(({ value, label, emoji, description }) => {
      const text = [emoji?.name, label, description && `– ${description}`].filter(Boolean).join(' ');
      return html`<option value=${value} .selected=${live(chosen.includes(value))}>${text}</option>`;
    })}
  </select>`;
}

export function drawRow(messageId: string, { components }: ActionRow): TemplateResult {
  return html`<div class="row">
    ${components.map((it) => (it.type === 2 ? drawButton(messageId, it) : drawSelect(messageId, it)))}
  </div>`;
}
