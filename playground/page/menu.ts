// On a narrow screen the sidebar is a menu, which covers the page and takes the focus from it.
import { state, update } from './state.js';

export function openMenu(): void {
  update({ menuOpen: true });
  document.querySelector<HTMLElement>('#sidebar [aria-current=true]')?.focus();
}

export function closeMenu(): void {
  if (!state.menuOpen) return;
  update({ menuOpen: false });
  document.querySelector<HTMLElement>('.menu')?.focus();
}

/** A window that grows wide shows the sidebar beside the page, which must then work again. */
export function closeMenuOnceWide(): void {
  addEventListener('resize', () => document.querySelector('.shade')?.getClientRects().length === 0 && closeMenu());
}
