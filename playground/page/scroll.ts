// Which part of the channel is in view.

let pendingFrame = 0;

/** A message grows as its embeds are laid out and its pictures arrive, which would push its start out of view. */
const startKeeper = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const room = target.closest('.scroller')?.getBoundingClientRect();
    const { top, height } = target.getBoundingClientRect();
    if (!room || top >= room.top) continue;
    // A short message that newer ones have pushed up stays there.
    if (height > room.height || !target.nextElementSibling) target.scrollIntoView({ block: 'start' });
  }
});

/** Whatever the person does next comes before a scroll that is still to happen. */
export function cancelScrolling(): void {
  cancelAnimationFrame(pendingFrame);
  startKeeper.disconnect();
}

export function scrollToNewest(): void {
  cancelScrolling();
  // The scroller is reversed, so 0 is its lower end. Only from there does it follow new messages.
  document.querySelector('.scroller')?.scrollTo(0, 0);
}

/** For a message that is new to the reader: if it is taller than the screen, its start is shown. */
export function keepStartInView(message: HTMLElement): void {
  startKeeper.observe(message);
}

/** Shows all of a message if it fits, and its controls in any case. */
export function scrollToControls(message: HTMLElement): void {
  cancelScrolling();
  // The component library lays out its elements after the page has been drawn.
  pendingFrame = requestAnimationFrame(() => {
    message.scrollIntoView({ block: 'nearest' });
    message.querySelector('[slot=components]')?.scrollIntoView({ block: 'nearest' });
  });
}
