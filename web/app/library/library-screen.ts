import { html, type TemplateResult } from 'lit';
import controls from '../../elements/parts/controls.css';
import { define } from '../../elements/parts/element.js';
import { Screen } from '../shell/screen.js';

export class LibraryScreen extends Screen {
  static override styles = [controls];

  override render(): TemplateResult {
    return html`<h1>Library</h1>`;
  }
}

define('app-library', LibraryScreen);
