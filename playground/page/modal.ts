import { html, nothing, type TemplateResult } from 'lit';
import type { FileUpload, Label, TextInput } from '../web/protocol.js';
import { closeModal, submitModal } from './actions.js';
import { BOT_AVATAR } from './avatar.js';
import { markdown } from './message/markdown.js';
import { drawSamples } from './samples/samples.js';
import type { State } from './state.js';

const PARAGRAPH = 2;

function drawField({ label, description, component }: Label, index: number): TemplateResult {
  const id = `field-${index}`;
  const box = component.type === 4 ? drawTextInput(component, id) : drawFileUpload(component, id);
  return html`<div><label for=${id}>${label}</label><small id="about-${id}">${description}</small>${box}</div>`;
}

function drawTextInput(input: TextInput, id: string): TemplateResult {
  const { style, required = true, min_length, max_length = 4000, placeholder = '', value = '' } = input;
  return style === PARAGRAPH
    ? html`<textarea id=${id} rows="4" aria-describedby="about-${id}" ?required=${required}
        minlength=${min_length ?? nothing} maxlength=${max_length} placeholder=${placeholder} .value=${value}></textarea>`
    : html`<input id=${id} autocomplete="off" aria-describedby="about-${id}" ?required=${required}
        minlength=${min_length ?? nothing} maxlength=${max_length} placeholder=${placeholder} .value=${value} />`;
}

function drawFileUpload({ required = true, max_values = 1 }: FileUpload, id: string): TemplateResult {
  return html`<input id=${id} type="file" aria-describedby="about-${id}" ?required=${required} ?multiple=${max_values > 1} />
    ${drawSamples(id)}`;
}

function onSubmit(event: SubmitEvent & { target: HTMLFormElement }): void {
  event.preventDefault();
  const boxes = [...event.target.querySelectorAll<HTMLInputElement>('input, textarea')];
  void submitModal(boxes.map(({ files, value }) => (files ? [...files] : value)));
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
