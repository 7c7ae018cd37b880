// A control that is tapped often gives way to another, which the second tap of a double tap would hit unseen.

// Longer than the double tap of any system, and shorter than it takes to read what has appeared.
const coveredMs = 500;
const coverPixels = 56;

const guarded = new WeakSet<Event>();

/** Lays a clear patch under the finger for a moment. Touches on it still scroll the page. */
export function coverTap({ clientX, clientY }: MouseEvent, parent: Element = document.body): void {
  const cover = document.createElement('div');
  cover.style.cssText = `position:fixed;z-index:2147483647;width:${coverPixels}px;height:${coverPixels}px;touch-action:manipulation;left:${clientX - coverPixels / 2}px;top:${clientY - coverPixels / 2}px`;
  // It must neither take the focus nor count as a tap outside a menu.
  cover.onmousedown = (event) => event.preventDefault();
  cover.onclick = (event) => event.stopPropagation();
  parent.append(cover);
  setTimeout(() => cover.remove(), coveredMs);
}

/** Covers each tap on a control, but for one marked `data-repeats`, such as an arrow that steps through a game. */
export function ignoreSecondTaps(root: EventTarget): void {
  function onClick(event: Event): void {
    // A click from the keyboard has no count.
    if (!(event instanceof MouseEvent) || event.detail === 0 || guarded.has(event)) return;
    guarded.add(event);
    const path = event.composedPath().filter((part) => part instanceof Element);
    const isControl = path.some((part) => part.matches('button, a, summary, [role=button]'));
    if (!isControl || path.some((part) => part.hasAttribute('data-repeats'))) return;
    coverTap(event);
    // An open dialog lies over the page's patch.
    const dialog = path.find((part) => part instanceof HTMLDialogElement);
    if (dialog) coverTap(event, dialog);
  }
  root.addEventListener('click', onClick, { capture: true });
}
