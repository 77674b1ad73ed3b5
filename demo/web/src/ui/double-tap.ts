/**
 * A tap often changes what is under the finger, and the second half of a double tap would then
 * answer a question that nobody has read. So a control that turns up there is deaf for a moment.
 * The same goes for a key that is pressed twice, and the control that has the focus by then.
 */

const DOUBLE_TAP_MS = 400;
/** How far a finger strays between two taps, in pixels. */
const STRAY = 20;
const CONTROL = 'button, a';
const DEAF = 'aria-disabled';

function controlsNear({ clientX: x, clientY: y, detail: clicks }: MouseEvent): Element[] {
  return [...document.querySelectorAll(CONTROL)].filter((control) => {
    if (!clicks) return control === document.activeElement;
    const { left, right, top, bottom } = control.getBoundingClientRect();
    return x > left - STRAY && x < right + STRAY && y > top - STRAY && y < bottom + STRAY;
  });
}

function deafenNewcomers(tap: MouseEvent): void {
  const tapped = (tap.target as Element).closest(CONTROL);
  // Tiles and cards are meant to be tapped in quick succession.
  if (!tapped || tapped.matches('.piece')) return;
  const inReach = (control: Element) => control.closest('dialog') === tapped.closest('dialog');
  // An element may be kept for another button, so its label counts too.
  const seen = new Map(
    controlsNear(tap)
      .filter(inReach)
      .map((control) => [control, control.textContent]),
  );
  const deafened = new Set<Element>();
  const observer = new MutationObserver(() => {
    for (const control of controlsNear(tap)) {
      if (seen.get(control) === control.textContent) continue;
      control.setAttribute(DEAF, 'true');
      deafened.add(control);
    }
  });
  observer.observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['open'],
  });
  setTimeout(() => {
    observer.disconnect();
    for (const control of deafened) control.removeAttribute(DEAF);
  }, DOUBLE_TAP_MS);
}

function swallowed(event: Event): boolean {
  if (!(event.target as Element).closest(`[${DEAF}]`)) return false;
  event.preventDefault();
  event.stopPropagation();
  return true;
}

export function guardAgainstDoubleTaps(): void {
  addEventListener('pointerdown', swallowed, { capture: true });
  addEventListener('click', (tap) => swallowed(tap) || deafenNewcomers(tap), { capture: true });
}
