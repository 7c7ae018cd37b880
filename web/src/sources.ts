// Every way that photos can arrive: chosen, taken, dropped, pasted, or a sample.

export function listenToInput(input: HTMLInputElement, onPhotos: (photos: Blob[]) => void): void {
  input.addEventListener('change', () => {
    if (input.files?.length) onPhotos([...input.files]);
    // Otherwise choosing the same file again would do nothing.
    input.value = '';
  });
}

/** What is dropped or pasted goes to the view that is showing. There is always at least one photo. */
export function listenForPhotos(view: HTMLElement, onPhotos: (photos: Blob[] | Promise<Blob[]>) => void): void {
  for (const input of view.querySelectorAll<HTMLInputElement>('.sources input')) listenToInput(input, onPhotos);

  addEventListener('drop', (event) => {
    if (view.hidden) return;
    const files = [...(event.dataTransfer?.files ?? [])];
    onPhotos(
      files.length > 0
        ? files
        : Promise.reject(new Error('That was not a file. Save the picture first, or copy and paste it.')),
    );
  });
  addEventListener('paste', (event) => {
    if (!view.hidden && event.clipboardData?.files.length) onPhotos([...event.clipboardData.files]);
  });

  for (const sample of view.querySelectorAll<HTMLImageElement>('.samples img')) {
    sample.parentElement?.addEventListener('click', () =>
      onPhotos(fetch(sample.src).then(async (response) => [await response.blob()])),
    );
  }
}

export function acceptDrops(): void {
  for (const type of ['dragover', 'dragleave', 'drop']) {
    addEventListener(type, (event) => {
      event.preventDefault();
      document.body.classList.toggle('dropping', type === 'dragover');
    });
  }
}
