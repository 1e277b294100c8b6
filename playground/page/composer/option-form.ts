import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import type { CommandOption, CommandView, Suggestion, View } from '../../web/protocol.js';
import { runCommand } from '../actions.js';
import { send } from '../connection.js';
import { focusMessageBox } from '../focus.js';
import { type Draft, state, update } from '../state.js';
import { fileListOf } from '../uploads.js';
import { listbox, rowAfterKey } from './listbox.js';

const Type = { Integer: 4, Boolean: 5, User: 6, Number: 10, Attachment: 11 } as const;

/** A picked suggestion shows its name in the box, and sends its value. */
const picked = new Map<string, Suggestion>();

function setValue(name: string, value: string): void {
  const { draft } = state;
  if (draft) update({ draft: { ...draft, values: { ...draft.values, [name]: value } } });
}

/** The list is copied, since the box empties its own when it leaves the page. */
function setFile(name: string, box: HTMLInputElement): void {
  const { draft } = state;
  if (draft) update({ draft: { ...draft, files: { ...draft.files, [name]: fileListOf(box.files ?? []) } } });
}

function valuesToSend(): Record<string, string> {
  const entries = Object.entries(state.draft?.values ?? {}).map(([name, text]) => {
    const suggestion = picked.get(name);
    return [name, suggestion?.name === text ? `${suggestion.value}` : text];
  });
  return Object.fromEntries(entries);
}

async function askForSuggestions(box: HTMLInputElement): Promise<void> {
  const { name, value } = box;
  const command = state.draft?.command ?? '';
  const outcome = await send({ kind: 'suggest', command, values: { ...valuesToSend(), [name]: value }, focused: name });
  if (outcome.kind !== 'suggestions' || document.activeElement !== box || box.value !== value) return;
  update({ suggesting: { option: name, choices: outcome.choices, highlighted: -1 } });
}

function pick(option: string, suggestion: Suggestion): void {
  picked.set(option, suggestion);
  update({ suggesting: undefined });
  setValue(option, suggestion.name);
}

function onKey(event: KeyboardEvent): void {
  const { suggesting } = state;
  if (event.key === 'Escape') {
    if (suggesting?.choices.length) update({ suggesting: undefined });
    else cancel();
  } else if (suggesting) {
    const next = rowAfterKey(event, suggesting.highlighted, suggesting.choices.length);
    const suggestion = suggesting.choices[suggesting.highlighted];
    if (next !== undefined) update({ suggesting: { ...suggesting, highlighted: next } });
    else if (event.key === 'Enter' && suggestion) {
      event.preventDefault();
      pick(suggesting.option, suggestion);
    }
  }
}

function cancel(): void {
  update({ draft: undefined, suggesting: undefined, notice: undefined });
  focusMessageBox();
}

function fixedChoices(option: CommandOption, { people }: View): readonly Suggestion[] | undefined {
  if (option.type === Type.Boolean) return ['True', 'False'].map((name) => ({ name, value: name }));
  return option.type === Type.User ? people.map(({ name, id }) => ({ name, value: id })) : option.choices;
}

function drawBox(option: CommandOption, { values, files }: Draft, view: View): TemplateResult {
  const { name, required, autocomplete, type } = option;
  if (type === Type.Attachment) {
    return html`<input id="option-${name}" type="file" aria-describedby="about-${name}" ?required=${required}
      .files=${files[name] ?? null}
      @change=${({ target }: { target: HTMLInputElement }) => setFile(name, target)} />`;
  }
  const value = values[name] ?? '';
  const choices = fixedChoices(option, view);
  if (choices) {
    return html`<select id="option-${name}" aria-describedby="about-${name}" ?required=${required}
      @change=${({ target }: { target: HTMLSelectElement }) => setValue(name, target.value)}>
      <option value="">–</option>
      ${choices.map((it) => html`<option value=${it.value} .selected=${live(`${it.value}` === value)}>${it.name}</option>`)}
    </select>`;
  }
  const suggesting = state.suggesting?.option === name ? state.suggesting : undefined;
  const onInput = ({ target }: { target: HTMLInputElement }): void => {
    setValue(name, target.value);
    if (autocomplete) void askForSuggestions(target);
  };
  return html`<input
    id="option-${name}"
    name=${name}
    type=${!autocomplete && (type === Type.Integer || type === Type.Number) ? 'number' : 'text'}
    step=${type === Type.Number ? 'any' : nothing}
    min=${option.min_value ?? nothing}
    max=${option.max_value ?? nothing}
    minlength=${option.min_length ?? nothing}
    maxlength=${option.max_length ?? nothing}
    role=${autocomplete ? 'combobox' : nothing}
    aria-expanded=${autocomplete ? `${Boolean(suggesting?.choices.length)}` : nothing}
    aria-activedescendant=${suggesting && suggesting.highlighted >= 0 ? `row-${suggesting.highlighted}` : nothing}
    aria-describedby="about-${name}"
    autocomplete="off"
    ?required=${required}
    .value=${live(value)}
    @input=${onInput}
    @focus=${autocomplete ? ({ target }: { target: HTMLInputElement }) => askForSuggestions(target) : nothing}
    @blur=${() => queueMicrotask(() => update({ suggesting: undefined }))}
  />`;
}

function drawSuggestions(): TemplateResult | typeof nothing {
  if (!state.suggesting?.choices.length) return nothing;
  const { option, choices, highlighted } = state.suggesting;
  const rows = choices.map((choice) => ({ title: choice.name, pick: () => pick(option, choice) }));
  return html`<div class="popup">${listbox(`Suggestions for ${option}`, rows, highlighted)}</div>`;
}

export function drawOptionForm(command: CommandView, draft: Draft, view: View): TemplateResult {
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    void runCommand(command.name, valuesToSend(), draft.files);
  };
  return html`<form class="draft" aria-label="Options of /${command.name}" @submit=${onSubmit} @keydown=${onKey}>
    ${drawSuggestions()}
    <p><b>/${command.name}</b> <small>${command.description}</small></p>
    <div class="options">
      ${repeat(
        command.options,
        (option) => `${view.me.id} ${view.here.id} ${command.name} ${option.name}`,
        (option) => html`<div class=${option.required ? 'option required' : 'option'}>
          <label for="option-${option.name}">${option.name}</label>
          ${drawBox(option, draft, view)}
          <small id="about-${option.name}">${option.description}</small>
        </div>`,
      )}
    </div>
    <footer>
      <button type="button" class="button secondary" @click=${cancel}>Cancel</button>
      <button type="submit" class="button primary">Send</button>
    </footer>
  </form>`;
}
