import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { ChannelView, PersonView, View } from '../web/protocol.js';
import { addressOf, simulate } from './actions.js';
import { avatarOf, BOT_AVATAR } from './avatar.js';
import { send } from './connection.js';
import { closeMenu } from './menu.js';
import { state } from './state.js';

export function channelIcon({ direct }: ChannelView): TemplateResult {
  return direct
    ? html`<img class="avatar" src=${BOT_AVATAR} alt="" />`
    : html`<span class="hash" aria-hidden="true">#</span>`;
}

function languagePicker({ me, locale, languages }: View): TemplateResult {
  const onChange = ({ target }: { target: HTMLSelectElement }): void =>
    void send({ kind: 'set-locale', locale: target.value });
  const options = Object.entries(languages).map(
    ([code, name]) => html`<option value=${code} lang=${code} ?selected=${code === locale}>${name}</option>`,
  );
  // The options are made anew only for another person or language, so that a redraw leaves an open list alone.
  return html`<h2><label for="language">${me.name}'s language</label></h2>
    <select id="language" @change=${onChange}>${keyed(`${me.id} ${locale}`, options)}</select>`;
}

function simulateButtons({ me }: View): TemplateResult {
  const addClass = html`<button class="button simulate" title="30 made-up students play this channel's open contest"
    @click=${() => simulate({ kind: 'add-class' })}>Add a simulated class</button>`;
  return html`<h2>Simulated players</h2>
    ${me.role === 'teacher' ? addClass : nothing}
    <button class="button simulate" @click=${() => simulate({ kind: 'play-daily' })}>Let 3 rivals play the daily</button>
    <p>For rivals in a race, run /race.</p>`;
}

export function drawSidebar(view: View): TemplateResult {
  const { me, here, channels, people } = view;
  const channelLink = (channel: ChannelView): TemplateResult =>
    html`<a href=${addressOf(me.key, channel.key)} aria-current=${channel.id === here.id}
      @click=${closeMenu}>${channelIcon(channel)}${channel.name}</a>`;
  const personLink = ({ id, key, name, role }: PersonView): TemplateResult =>
    html`<a href=${addressOf(key, here.key)} aria-current=${id === me.id} @click=${closeMenu}
      ><img class="avatar" src=${avatarOf(name)} alt="" />${name} <small>${id === me.id ? 'you' : role}</small></a>`;
  return html`<nav id="sidebar" class=${state.menuOpen ? 'open' : ''} aria-label="Channels and people">
    <header>Class server <span class="tag">Playground</span></header>
    <h2>Channels and DM</h2>
    ${channels.map(channelLink)}
    <h2>Be someone else</h2>
    ${people.filter((person) => person.role !== 'simulated').map(personLink)}
    ${languagePicker(view)}
    ${here.direct ? nothing : simulateButtons(view)}
    <footer><p>Nothing is saved or sent to Discord. <a href="/licences.txt" target="_blank">Licences</a></p></footer>
  </nav>`;
}
