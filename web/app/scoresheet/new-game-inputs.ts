// The inputs for one more game, small enough for a page's top row. They go with new-game-inputs.css.
import { html, type TemplateResult } from 'lit';
import { drawIcon, icon } from '../../elements/parts/icons.js';
import { pictureTypes } from '../../elements/parts/picture-input.js';
import { handingTo, photosLabel, type Receiver } from './sources.js';

const addIcon = 'M14 3H5v18h14V8zM12 10v7m-3.5-3.5h7';

export function drawNewGameInputs(receive: Receiver): TemplateResult {
  return html`<label class="button source camera" title="Take a photo of a new sheet">
      <input type="file" accept="image/*" capture="environment" aria-label="Take a photo" @change=${handingTo(receive)}>${icon('camera')}
    </label>
    <label class="button source" title="Choose the pages of a new game">
      <input type="file" accept=${pictureTypes} multiple aria-label=${photosLabel} @change=${handingTo(receive)}>${drawIcon(addIcon)}
      <span>New scoresheet</span></label>`;
}
