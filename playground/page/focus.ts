// Where the keyboard focus goes when the page changes under it.
import { scrollToControls } from './scroll.js';

/** A message, and the name of a control in it. Custom ids would not do: each move has new ones. */
interface Place {
  readonly message: HTMLElement;
  readonly name?: string | undefined;
}

/** The control that was used last, or the message that it brought. */
let lastPlace: Place | undefined;
/** For each message that a control brought, that control. */
const openers = new WeakMap<HTMLElement, Place>();

export function focusMessageBox(): void {
  document.getElementById('line')?.focus();
}

/** The default place, except on a touch screen, where the focus would raise the keyboard over the messages. */
export function resetFocus(): void {
  if (!matchMedia('(pointer: coarse)').matches) focusMessageBox();
}

export function focusOptionForm(): void {
  document.querySelector<HTMLElement>('.draft [required], .draft [type=submit]')?.focus();
}

function nameOf(control: Element): string | undefined {
  return control.getAttribute('aria-label') ?? control.textContent?.trim();
}

function placeOf(control: Element | null): Place | undefined {
  const message = control?.closest('article');
  return control && message ? { message, name: control === message ? undefined : nameOf(control) } : undefined;
}

function controlsIn({ message }: Place): HTMLElement[] {
  return [...message.querySelectorAll<HTMLElement>('.row :is(button, select):enabled')];
}

function namesakeIn(place: Place): HTMLElement | undefined {
  return controlsIn(place).find((control) => nameOf(control) === place.name);
}

/** Takes the control of that name, or else the first, or else the message. A deleted message leads back to its opener. */
function focusNear(place: Place | undefined): void {
  if (!place) {
    resetFocus();
  } else if (place.message.isConnected) {
    const control = place.name === undefined ? undefined : (namesakeIn(place) ?? controlsIn(place)[0]);
    (control ?? place.message).focus({ preventScroll: true });
  } else {
    const opener = openers.get(place.message);
    focusNear(opener);
    if (opener) scrollToControls(opener.message);
  }
}

/** Notes the control that the person has just used, or none if they ran a command. */
export function noteUsed(control: Element | null): void {
  lastPlace = placeOf(control);
}

/** The message itself takes the focus, so a screen reader starts at its top, and a second Enter presses nothing. */
export function focusAnswer(message: HTMLElement): void {
  if (!lastPlace) return;
  openers.set(message, lastPlace);
  lastPlace = { message };
  const hasMovedOn = document.activeElement?.closest('.composer, #sidebar');
  if (!hasMovedOn) focusNear(lastPlace);
}

/** The browser would go back to the button that opened the modal, but the answer may have removed it. */
export function focusAfterModal(): void {
  focusNear(lastPlace);
}

/** An edit may move, rename, disable or remove the control that has the focus. */
export function keepingFocus(draw: () => void): void {
  const focused = document.activeElement;
  const place = placeOf(focused);
  draw();
  if (!focused || !place) return;
  const isUsable = focused.isConnected && !focused.matches(':disabled');
  const hasMoved = placeOf(focused)?.name !== place.name && namesakeIn(place) !== undefined;
  if (!isUsable || hasMoved) focusNear(place);
}
