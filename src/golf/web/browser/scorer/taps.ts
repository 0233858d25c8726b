/** The longest that phones allow between the two halves of a double tap. */
export const DOUBLE_TAP_MS = 500;

const FINGER_PIXELS = 40;

/** Drops the second half of a double tap when the first has put something else under it, or changed what its button does. */
export function ignoreStrayTaps(): void {
  let last: { tap: MouseEvent; control: Element; top: number; text: string | null } | undefined;

  function isStray(tap: MouseEvent, control: Element): boolean {
    if (!last || tap.timeStamp - last.tap.timeStamp > DOUBLE_TAP_MS) return false;
    if (last.control === control) return control.textContent !== last.text;
    const apart = Math.hypot(tap.clientX - last.tap.clientX, tap.clientY - last.tap.clientY);
    return apart < FINGER_PIXELS && last.control.getBoundingClientRect().top !== last.top;
  }

  function screen(tap: MouseEvent): void {
    const control = (tap.target as Element).closest('button, label, a');
    // The keyboard's clicks have no count.
    if (!control || tap.detail === 0) return;
    if (isStray(tap, control)) {
      tap.preventDefault();
      tap.stopPropagation();
    } else last = { tap, control, top: control.getBoundingClientRect().top, text: control.textContent };
  }

  document.addEventListener('click', screen, { capture: true });
}
