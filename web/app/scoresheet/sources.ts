// The inputs that take scoresheets in.
import { html, type TemplateResult } from 'lit';
import { pictureTypes, takeFiles } from '../../elements/parts/picture-input.js';

export type Receiver = (files: File[]) => void;

export const photosLabel = 'Scoresheet photos';

/** A listener for a file input. */
export const handingTo = (receive: Receiver) => (event: Event) => {
  const files = takeFiles(event);
  if (files.length > 0) receive(files);
};

export function drawPictureInput(receive: Receiver): TemplateResult {
  return html`<chesslens-picture-input label=${photosLabel} choose="Choose the pages" multiple
    @pictures=${({ detail }: CustomEvent<File[]>) => receive(detail)}></chesslens-picture-input>`;
}

export function drawPileInput(receive: Receiver): TemplateResult {
  return html`<label class="button">
    <input type="file" accept=${pictureTypes} multiple @change=${handingTo(receive)}>Add a pile of games
  </label>`;
}
