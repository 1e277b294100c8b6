// Where the keyboard and the scroll position go.

export function focusMessageBox(): void {
  document.getElementById('line')?.focus();
}

/** For when nobody asked to type: on a touch screen the focus would raise the keyboard over the messages. */
export function restFocus(): void {
  if (!matchMedia('(pointer: coarse)').matches) focusMessageBox();
}

export function focusOptionForm(): void {
  document.querySelector<HTMLElement>('.draft [required], .draft [type=submit]')?.focus();
}

function nameOf(control: Element): string | undefined {
  return control.getAttribute('aria-label') ?? control.textContent?.trim();
}

/**
 * An edit may move, rename, disable or remove the control that has the focus. The focus goes to the control of the same
 * name, or else stays in its place, or else at least within its message. Custom ids would not do: each move has new ones.
 */
export function keepingFocus(draw: () => void): void {
  const focused = document.activeElement;
  const message = focused?.closest('article');
  const name = focused && nameOf(focused);
  draw();
  if (!focused || !message) return;
  const usable = focused.isConnected && !focused.matches(':disabled');
  if (usable && nameOf(focused) === name) return;
  const controls = [...message.querySelectorAll<HTMLElement>('.row :is(button, select):enabled')];
  const namesake = controls.find((control) => nameOf(control) === name);
  if (usable && !namesake) return;
  const next = message.isConnected && (namesake ?? controls[0]);
  if (next) next.focus({ preventScroll: true });
  else restFocus();
}

let pendingScroll = 0;

export function scrollToNewest(): void {
  cancelAnimationFrame(pendingScroll);
  // The scroller is reversed, so 0 is its lower end.
  document.querySelector('.scroller')?.scrollTo(0, 0);
}

/** Shows all of a message if it fits, and its controls in any case. */
export function scrollToControls(messageId: string): void {
  // The component library lays out its elements after the page has been drawn.
  pendingScroll = requestAnimationFrame(() => {
    const message = document.getElementById(`message-${messageId}`);
    message?.scrollIntoView({ block: 'nearest' });
    message?.querySelector('[slot=components]')?.scrollIntoView({ block: 'nearest' });
  });
}
