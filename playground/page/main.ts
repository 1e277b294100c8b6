import './styles/base.css';
import './styles/layout.css';
import './styles/message.css';
import './styles/composer.css';
import { html, nothing, render, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { MessageView, View } from '../web/protocol.js';
import { followAddress, swapUnsent } from './actions.js';
import { avatarOf } from './avatar.js';
import { drawMessageBox } from './composer/message-box.js';
import { drawOptionForm } from './composer/option-form.js';
import { connect } from './connection.js';
import { ignoreRepeatedPresses } from './double-click.js';
import { focusAnswer, focusMessageBox, keepingFocus, resetFocus } from './focus.js';
import { closeMenu, closeMenuOnceWide, openMenu } from './menu.js';
import { inlineMarkdown, refreshRelativeTimes } from './message/inline-markdown.js';
import { drawMessage } from './message/message.js';
import { drawModal } from './modal.js';
import { cancelScrolling, keepStartInView, scrollToControls, scrollToNewest } from './scroll.js';
import { channelIcon, drawSidebar } from './sidebar.js';
import { redrawWith, state, update } from './state.js';
import { drawWelcome } from './welcome.js';

const DISCONNECTED = { text: 'The playground has stopped. This page reconnects when it runs again.', failed: true };

/** Less than this is only the margin under the newest message. */
const END_MARGIN_PX = 16;

function onScroll({ target }: { target: HTMLElement }): void {
  const hasMoreBelow = target.scrollTop < -END_MARGIN_PX;
  if (hasMoreBelow !== state.hasMoreBelow) update({ hasMoreBelow });
}

/** A tall board opens at its start, and a phone has no scroll bar to show that its buttons are below. */
function drawMoreBelow(): TemplateResult {
  // It is no tab stop, so that Shift+Tab still leads from the message box to the newest message.
  return html`<button class="more-below" aria-label="Scroll to the end" tabindex="-1"
    ?hidden=${!state.hasMoreBelow} @click=${scrollToNewest}>↓</button>`;
}

function drawPage(view: View): TemplateResult {
  const { menuOpen, draft, form } = state;
  const drafted = view.commands.find(({ name }) => name === draft?.command);
  const notice = state.connected ? state.notice : DISCONNECTED;
  return html`${drawSidebar(view)}
    ${menuOpen ? html`<div class="shade" @click=${closeMenu}></div>` : nothing}
    <main ?inert=${menuOpen}>
      <header>
        <button class="menu" aria-label="Channels and people" aria-controls="sidebar"
          aria-expanded=${menuOpen} @click=${openMenu}>☰</button>
        <h1>${channelIcon(view.here)}${view.here.name}</h1>
        <span class="me">You are <img class="avatar" src=${avatarOf(view.me.name)} alt="" /><b>${view.me.name}</b></span>
      </header>
      <div class=${view.messages.length > 0 ? 'scroller' : 'scroller empty'} @scroll=${onScroll}>
        <div>
          ${drawWelcome(view)}
          <div role="log" aria-label="Messages" lang=${view.locale}>
            ${repeat(
              view.messages,
              (message) => message.id,
              (message) => drawMessage(message, view.botName),
            )}
          </div>
        </div>
      </div>
      <div class="composer">
        ${drawMoreBelow()}
        <div role="status">${notice ? html`<p class="notice ${notice.failed ? 'failed' : ''}">${inlineMarkdown(notice.text)}</p>` : nothing}</div>
        ${draft && drafted ? drawOptionForm(drafted, draft, view) : drawMessageBox(view)}
      </div>
    </main>
    ${form ? drawModal(form) : nothing}`;
}

function elementOf(message: MessageView | undefined): HTMLElement | null {
  return document.getElementById(`message-${message?.id}`);
}

function revealAnswer(message: HTMLElement): void {
  scrollToNewest();
  keepStartInView(message);
  focusAnswer(message);
}

/** What stays the same from move to move. An ending changes the colour, and another page the title or the heading. */
function topicOf({ embeds: [embed] }: MessageView): string {
  const heading = embed?.description?.match(/^#+ .*/m)?.[0];
  return JSON.stringify([embed?.title, embed?.color, heading]);
}

/** After a move the controls matter most. A new topic is something to read from its start. */
function revealEdit(message: HTMLElement, before: MessageView, after: MessageView): void {
  if (message.nextElementSibling) scrollToControls(message);
  else scrollToNewest();
  if (topicOf(after) !== topicOf(before)) keepStartInView(message);
}

function show(view: View): void {
  const { view: before, usedMessageId } = state;
  const moved = before?.here.id !== view.here.id || before.me.id !== view.me.id;
  const answer = view.messages.find(
    ({ id, askedBy }) => askedBy?.id === view.me.id && !before?.messages.some((known) => known.id === id),
  );
  const [usedBefore, usedNow] = [before, view].map((it) => it?.messages.find(({ id }) => id === usedMessageId));
  const edited = JSON.stringify(usedBefore) !== JSON.stringify(usedNow);
  update({
    view,
    connected: true,
    ...(before && moved && swapUnsent(before, view)),
    // Later edits, such as a live card's, must not pull the reader back to it.
    ...((moved || answer || edited) && { usedMessageId: undefined }),
  });
  document.title = `${view.me.name} · ${view.botName} playground`;

  const [answerElement, usedElement] = [elementOf(answer), elementOf(usedNow)];
  if (moved) scrollToNewest();
  else if (answerElement) revealAnswer(answerElement);
  else if (edited && usedElement && usedBefore && usedNow) revealEdit(usedElement, usedBefore, usedNow);
  if (!before) resetFocus();
}

function onKey(event: KeyboardEvent): void {
  if (event.key === 'Escape') closeMenu();
  if (event.key === '/' && !document.activeElement?.closest('input, textarea, dialog')) focusMessageBox();
}

redrawWith(() => keepingFocus(() => state.view && render(drawPage(state.view), document.body)));
addEventListener('hashchange', followAddress);
addEventListener('keydown', onKey);
ignoreRepeatedPresses();
closeMenuOnceWide();
for (const type of ['wheel', 'touchmove', 'mousedown', 'keydown'])
  addEventListener(type, cancelScrolling, { capture: true });
setInterval(refreshRelativeTimes, 1000);
connect(followAddress, show);
