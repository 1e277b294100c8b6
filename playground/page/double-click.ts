// The local bot answers between the halves of a double click, tap or Enter. The second half would then land on whatever
// has appeared in its place: the next board's button, a modal, or the link that dismisses a hint.

/** The usual limit of a double click. */
const DOUBLE_CLICK_MS = 500;
const FINGER_WIDTH_PX = 24;

/** The last click that was let through, if it was on a control. */
let first: MouseEvent | undefined;
let isTouch = false;

function isRepeat({ detail: clickCount, timeStamp, clientX, clientY }: MouseEvent): boolean {
  if (!first) return false;
  const isSoon = timeStamp - first.timeStamp <= DOUBLE_CLICK_MS;
  // A key press clicks with a count of 0.
  if (clickCount === 0) return isSoon && first.detail === 0;
  // The system counts a mouse's clicks by the person's own setting. It does not count taps reliably.
  if (!isTouch) return clickCount === 2 || (clickCount > 2 && isSoon);
  return isSoon && Math.hypot(clientX - first.clientX, clientY - first.clientY) < FINGER_WIDTH_PX;
}

function onMouse(event: MouseEvent): void {
  if (isRepeat(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === 'click') {
    const isOnControl = event.target instanceof Element && event.target.closest('button, [role=option]');
    first = isOnControl ? event : undefined;
  }
}

function onKey(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
  // Whoever tabs or types between two presses means both.
  if (event.key !== 'Enter' && event.key !== ' ') first = undefined;
}

export function ignoreRepeatedPresses(): void {
  addEventListener('pointerdown', ({ pointerType }) => (isTouch = pointerType === 'touch'), { capture: true });
  // A select opens, and the focus moves, as the button goes down.
  for (const type of ['mousedown', 'click'] as const) addEventListener(type, onMouse, { capture: true });
  addEventListener('keydown', onKey);
}
