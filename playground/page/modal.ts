import { html, nothing, type TemplateResult } from 'lit';
import type { Label } from '../web/protocol.js';
import { closeModal, submitModal } from './actions.js';
import { BOT_AVATAR } from './avatar.js';
import { markdown } from './message/markdown.js';
import type { State } from './state.js';

const PARAGRAPH = 2;

function drawField({ label, description, component }: Label, index: number): TemplateResult {
  const { style, required = true, min_length, max_length = 4000, placeholder = '', value = '' } = component;
  const [id, hint] = [`field-${index}`, `hint-${index}`];
  const box =
    style === PARAGRAPH
      ? html`<textarea id=${id} name="text" rows="4" aria-describedby=${hint} ?required=${required}
          minlength=${min_length ?? nothing} maxlength=${max_length} placeholder=${placeholder} .value=${value}></textarea>`
      : html`<input id=${id} name="text" autocomplete="off" aria-describedby=${hint} ?required=${required}
          minlength=${min_length ?? nothing} maxlength=${max_length} placeholder=${placeholder} .value=${value} />`;
  return html`<div><label for=${id}>${label}</label><small id=${hint}>${description}</small>${box}</div>`;
}

function onSubmit(event: SubmitEvent & { target: HTMLFormElement }): void {
  event.preventDefault();
  void submitModal(new FormData(event.target).getAll('text').map(String));
}

export function drawModal({ modal, error }: NonNullable<State['form']>): TemplateResult {
  return html`<dialog aria-labelledby="modal-title" @cancel=${closeModal}>
    <form @submit=${onSubmit}>
      <h2 id="modal-title"><img class="avatar" src=${BOT_AVATAR} alt="" />${modal.title}</h2>
      ${modal.components.map((part, index) => (part.type === 18 ? drawField(part, index) : markdown(part.content)))}
      ${error ? html`<p class="error" role="alert">${error}</p>` : nothing}
      <footer>
        <button type="button" class="button secondary" @click=${closeModal}>Cancel</button>
        <button type="submit" class="button primary">Submit</button>
      </footer>
    </form>
  </dialog>`;
}
