/** Left open behind another tab, a dialog would block the page unseen, so it closes with its own. */
export function showWholeScreen(dialog: HTMLDialogElement, open = new AbortController()): void {
  addEventListener('hashchange', () => dialog.close(), open);
  dialog.addEventListener('close', () => open.abort(), open);
  dialog.showModal();
}
