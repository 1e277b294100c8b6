import { html, type TemplateResult } from 'lit';
import { fileListOf } from '../uploads.js';
import correct from './commute.cpp';

/** A beginner's slip: a ride that passes campus wins too. */
const faulty = correct.replace('if (miles == 0)', 'if (miles <= 0)');

/** Offers two programs for the file box with this id, so that a check can be tried with no file at hand. */
export function drawSamples(boxId: string): TemplateResult {
  const offer = (label: string, name: string, source: string): TemplateResult => {
    function choose(): void {
      const box = document.querySelector<HTMLInputElement>(`#${boxId}`);
      if (box) box.files = fileListOf([new File([source], name)]);
    }
    return html`<button type="button" class="button simulate" @click=${choose}>${label}</button>`;
  };
  return html`<div class="samples">
    <small>The playground has two samples for Commute with its usual numbers. The faulty one wins by passing campus.</small>
    <div class="row">
      ${offer('Faulty sample', 'faulty.cpp', faulty)}
      ${offer('Correct sample', 'correct.cpp', correct)}
    </div>
  </div>`;
}
