import { html, nothing, type TemplateResult } from 'lit';
import type { Embed, FileView } from '../../web/protocol.js';
import { state } from '../state.js';
import { inlineMarkdown, link } from './inline-markdown.js';
import { markdown } from './markdown.js';

export function isShownIn(embed: Embed, file: FileView): boolean {
  return [embed.image?.url, embed.thumbnail?.url].includes(`attachment://${file.name}`);
}

export function picture(file: FileView): TemplateResult {
  return html`<a class="picture" href=${file.url} target="_blank"
    ><img src=${file.url} alt=${file.description ?? file.name}
  /></a>`;
}

function field({ name, value, inline }: NonNullable<Embed['fields']>[number]): TemplateResult {
  return html`<div class=${inline ? 'field inline' : 'field'}>
    <div class="field-name">${inlineMarkdown(name)}</div>
    ${markdown(value)}
  </div>`;
}

/**
 * Titles and pictures go into the library's slots rather than its attributes: there it gives every picture the same
 * alt text, and takes a long number in a title for an emoji to fetch from Discord.
 */
export function drawEmbed(embed: Embed, files: readonly FileView[]): TemplateResult {
  const { author, title, url, description, fields, color } = embed;
  const footer = [
    embed.footer?.text,
    embed.timestamp && new Date(embed.timestamp).toLocaleString(state.view?.locale),
  ].filter(Boolean);
  const colour = typeof color === 'number' ? `#${color.toString(16).padStart(6, '0')}` : '#1e1f22';
  return html`<discord-embed slot="embeds" color=${colour}>
    <discord-embed-description slot="description">
      ${author ? html`<div class="embed-author">${author.name}</div>` : nothing}
      ${title ? html`<h2 class="embed-title">${link(url, inlineMarkdown(title))}</h2>` : nothing}
      ${description ? markdown(description) : nothing}
      ${fields?.length ? html`<div class="fields">${fields.map(field)}</div>` : nothing}
      ${files.filter((file) => isShownIn(embed, file)).map(picture)}
      ${footer.length > 0 ? html`<div class="embed-footer">${footer.join(' • ')}</div>` : nothing}
    </discord-embed-description>
  </discord-embed>`;
}
