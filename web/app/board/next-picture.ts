// The ways to the next picture while a board is open, in the room of three icons.
import { html, type TemplateResult } from 'lit';
import { drawIcon, icon } from '../../elements/parts/icons.js';
import { pictureTypes, takeFiles } from '../../elements/parts/picture-input.js';
import { hashOf } from '../shell/routes.js';

const pictureIcon = 'M4 4h16v16H4zm0 13 5-5 4 4 2-2 5 5M15 8.5v.01';
const moreIcon = 'M12 5v14M5 12h14';

export function drawNextPicture(receive: (files: File[]) => void): TemplateResult {
  const take = (event: Event) => receive(takeFiles(event));
  return html`<div class="next-picture">
    <label class="button camera" title="Take a photo">
      <input type="file" accept="image/*" capture="environment" aria-label="Take a photo" @change=${take}>${icon('camera')}
    </label>
    <label class="button" title="Choose photos">
      <input type="file" accept=${pictureTypes} multiple aria-label="Board photo" @change=${take}>${drawIcon(pictureIcon)}<span>Choose photos</span>
    </label>
    <a class="button" href=${hashOf('board')} aria-label="New position" title="New position">${drawIcon(moreIcon)}<span>New position</span></a>
  </div>`;
}
