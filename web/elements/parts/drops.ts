// Pictures that are dropped or pasted.

export interface DropHost {
  receive(files: File[]): void;
  /** Text that was pasted outside any field. */
  receiveText(text: string): void;
  refuse(reason: string): void;
  showDropping(isDropping: boolean): void;
}

/** Whatever inside `zone` takes such an event itself prevents its default. */
export function acceptDrops(zone: HTMLElement | Window, host: DropHost): void {
  const on = zone.addEventListener.bind(zone) as HTMLElement['addEventListener'];
  let isFromInside = false;
  on('dragstart', (event) => {
    isFromInside = !event.defaultPrevented;
  });
  on('dragend', () => {
    isFromInside = false;
  });
  const isInField = (event: Event) => (event.composedPath()[0] as Element).matches?.(':read-write');
  const isForUs = (event: DragEvent) =>
    !isFromInside && !event.defaultPrevented && (event.dataTransfer?.types.includes('Files') || !isInField(event));

  on('dragover', (event) => {
    if (!isForUs(event)) return;
    event.preventDefault();
    host.showDropping(true);
  });
  on('dragleave', () => host.showDropping(false));
  on('drop', (event) => {
    host.showDropping(false);
    if (!isForUs(event)) return;
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) host.receive(files);
    else host.refuse('That was not a file. Save the picture first, or copy and paste it.');
  });

  on('paste', (event) => {
    const [files, text] = [[...(event.clipboardData?.files ?? [])], event.clipboardData?.getData('text/plain').trim()];
    // A spreadsheet copies a name both as text and as a picture.
    if (event.defaultPrevented || (text && isInField(event))) return;
    // A dialog round the zone is the page's own.
    const path = event.composedPath();
    const isInDialog = path.slice(0, path.indexOf(zone)).some((part) => part instanceof HTMLDialogElement);
    if (files.length > 0) host.receive(files);
    else if (text && !isInDialog) host.receiveText(text);
    else return;
    event.preventDefault();
  });
}
