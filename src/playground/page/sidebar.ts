import { html, type TemplateResult } from 'lit';
import type { ChannelView, PersonView, View } from '../web/protocol.js';
import { addressOf, addSimulatedClass } from './actions.js';
import { avatarOf, BOT_AVATAR } from './avatar.js';
import { state, update } from './state.js';

export function channelIcon({ direct }: ChannelView): TemplateResult {
  return direct
    ? html`<img class="avatar" src=${BOT_AVATAR} alt="" />`
    : html`<span class="hash" aria-hidden="true">#</span>`;
}

function closeMenu(): void {
  update({ menuOpen: false });
}

export function drawSidebar({ me, here, channels, people }: View): TemplateResult {
  const channelLink = (channel: ChannelView): TemplateResult =>
    html`<a href=${addressOf(me.key, channel.key)} aria-current=${channel.id === here.id ? 'true' : 'false'}
      @click=${closeMenu}>${channelIcon(channel)}${channel.name}</a>`;
  const personLink = ({ id, key, name, role }: PersonView): TemplateResult =>
    html`<a href=${addressOf(key, here.key)} aria-current=${id === me.id ? 'true' : 'false'} @click=${closeMenu}
      ><img class="avatar" src=${avatarOf(name)} alt="" />${name} <small>${id === me.id ? 'you' : role}</small></a>`;
  return html`<nav id="sidebar" class=${state.menuOpen ? 'open' : ''} aria-label="Channels and people">
    <header>Class server <span class="tag">Playground</span></header>
    <h2>Channels</h2>
    ${channels.filter((channel) => !channel.direct).map(channelLink)}
    <h2>Direct message</h2>
    ${channels.filter((channel) => channel.direct).map(channelLink)}
    <h2>Be someone else</h2>
    ${people.filter((person) => person.role !== 'simulated').map(personLink)}
    <p>Open a second tab to be two people at once.</p>
    <footer>
      <button class="button secondary" @click=${addSimulatedClass}>Add a simulated class</button>
      <p>30 made-up students play this channel's open contest.</p>
      <p>Nothing is saved or sent to Discord. <a href="/licences.txt" target="_blank">Licences</a></p>
    </footer>
  </nav>`;
}
