// A control that is tapped often gives way to another, which the second tap of a double tap would hit unseen.

// Longer than the double tap of any system, and shorter than it takes to read what has appeared.
const coveredMs = 500;
const coverPixels = 56;

const guarded = new WeakSet<Event>();

/** Lays a clear patch for a moment. Touches on it still scroll the page. */
function layCover(parent: Element, box: DOMRect): void {
  const cover = document.createElement('div');
  cover.style.cssText = `position:fixed;z-index:2147483647;left:0;top:0;width:${box.width}px;height:${box.height}px;touch-action:manipulation`;
  // What is new in a dialog lets taps through at first.
  cover.style.setProperty('pointer-events', 'auto', 'important');
  // It must neither take the focus nor count as a tap outside a menu.
  cover.onmousedown = (event) => event.preventDefault();
  cover.onclick = (event) => event.stopPropagation();
  // A parent with a transform moves what is fixed.
  const { x, y } = parent.appendChild(cover).getBoundingClientRect();
  cover.style.translate = `${box.x - x}px ${box.y - y}px`;
  setTimeout(() => cover.remove(), coveredMs);
}

const underFinger = ({ clientX, clientY }: MouseEvent) =>
  new DOMRect(clientX - coverPixels / 2, clientY - coverPixels / 2, coverPixels, coverPixels);

export function coverTap(event: MouseEvent, box = underFinger(event)): void {
  layCover(document.body, box);
  // These lie over the page's patch.
  for (const part of event.composedPath())
    if (part instanceof Element && part.matches('dialog, [popover]')) layCover(part, box);
}

/** Covers each tap on a control, but for one marked `data-repeats`, such as an arrow that steps through a game. */
export function ignoreSecondTaps(root: EventTarget): void {
  function onClick(event: Event): void {
    // A click from the keyboard has no count.
    if (!(event instanceof MouseEvent) || event.detail === 0 || guarded.has(event)) return;
    guarded.add(event);
    const path = event.composedPath().filter((part) => part instanceof Element);
    const isControl = path.some((part) => part.matches('button, a, summary, [role=button]'));
    if (isControl && !path.some((part) => part.hasAttribute('data-repeats'))) coverTap(event);
  }
  root.addEventListener('click', onClick, { capture: true });
}
