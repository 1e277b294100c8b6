import { html, type TemplateResult } from 'lit';
import { inlineMarkdown } from './inline-markdown.js';

const CODE_BLOCK = /```(?:[\w+.#-]+\n)?\n*(.+?)\n*```\n?/s;

/** Blocks are found here, line by line, because the parser knows no lists. */
const MARKERS = {
  subtext: /^-# +(?=\S)/,
  heading: /^#{1,3} +(?=\S)/,
  bullet: /^ *[-*] +(?=\S)/,
  numbered: /^ *\d{1,9}\. +(?=\S)/,
  quote: /^> /,
  paragraph: /^/,
};

interface Block {
  readonly marker: RegExp;
  readonly lines: string[];
}

function blocksOf(source: string): Block[] {
  const blocks: Block[] = [];
  for (const line of source.replace(/\n$/, '').split('\n')) {
    const marker = Object.values(MARKERS).find((it) => it.test(line)) ?? MARKERS.paragraph;
    const last = blocks.at(-1);
    if (last?.marker === marker && marker !== MARKERS.heading) last.lines.push(line);
    else blocks.push({ marker, lines: [line] });
  }
  return blocks;
}

function drawBlock({ marker, lines }: Block): TemplateResult {
  const [first = ''] = lines;
  const texts = lines.map((line) => line.replace(marker, ''));
  const items = (): TemplateResult[] => texts.map((text) => html`<li>${inlineMarkdown(text)}</li>`);
  switch (marker) {
    case MARKERS.bullet:
      return html`<ul>${items()}</ul>`;
    case MARKERS.numbered:
      // As in Discord, only the first number counts.
      return html`<ol start=${Number.parseInt(first, 10)}>${items()}</ol>`;
    case MARKERS.quote:
      return html`<blockquote>${markdown(texts.join('\n'))}</blockquote>`;
    case MARKERS.heading:
      return html`<h3 class="level-${first.indexOf(' ')}">${inlineMarkdown(texts.join())}</h3>`;
    case MARKERS.subtext:
      return html`<small>${inlineMarkdown(texts.join('\n'))}</small>`;
    default:
      // The extra line break shows only after an empty last line, which would otherwise have no height.
      return html`<p>${inlineMarkdown(texts.join('\n'))}${'\n'}</p>`;
  }
}

export function markdown(source: string): TemplateResult {
  // Splitting on a pattern with one group leaves the code at the odd places.
  const parts = source.split(CODE_BLOCK).map((part, index) => {
    if (index % 2 === 1) return html`<pre>${part}</pre>`;
    return part === '' ? [] : blocksOf(part).map(drawBlock);
  });
  return html`<div class="markdown">${parts}</div>`;
}
