// Every way that a photo can arrive: chosen, taken, dropped, pasted, or a sample.
import { byId } from './elements.js';

export function listenForPhotos(onPhoto: (photo: Blob | Promise<Blob>) => void): void {
  for (const input of [byId<HTMLInputElement>('photo'), byId<HTMLInputElement>('camera')]) {
    input.addEventListener('change', () => {
      if (input.files?.[0]) onPhoto(input.files[0]);
      // Otherwise choosing the same file again would do nothing.
      input.value = '';
    });
  }

  addEventListener('dragover', (event) => {
    event.preventDefault();
    document.body.classList.add('dropping');
  });
  addEventListener('dragleave', () => document.body.classList.remove('dropping'));
  addEventListener('drop', (event) => {
    event.preventDefault();
    document.body.classList.remove('dropping');
    const file = event.dataTransfer?.files[0];
    onPhoto(file ?? Promise.reject(new Error('That was not a file. Save the picture first, or copy and paste it.')));
  });

  addEventListener('paste', (event) => {
    if (event.clipboardData?.files[0]) onPhoto(event.clipboardData.files[0]);
  });

  for (const sample of document.querySelectorAll<HTMLImageElement>('.samples img')) {
    sample.parentElement?.addEventListener('click', () =>
      onPhoto(fetch(sample.src).then((response) => response.blob())),
    );
  }
}
