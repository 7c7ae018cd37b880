// The buttons that take, choose or paste pictures, or ask for a scan.
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { isCanvasScrambled } from './canvas-check.js';
import controls from './controls.css';
import { define, emit } from './element.js';
import { icon } from './icons.js';
import styles from './picture-input.css';

export const pictureTypes = 'image/*,.heic,.heif,.avif,.tif,.tiff,.bmp,.gif,.pdf,application/pdf';

/** Empties the input, or choosing the same file again would do nothing. */
export function takeFiles(event: Event): File[] {
  const input = event.target as HTMLInputElement;
  const files = [...(input.files ?? [])];
  input.value = '';
  return files;
}

/** A page on plain HTTP has no camera. */
export const canScan = (): boolean => Boolean(navigator.mediaDevices?.getUserMedia);

const scrambled =
  'A privacy setting of this browser scrambles pictures before chesslens can read them. Allow this site to read canvas data, or turn off its fingerprinting protection, and reload.';

/** It sends `pictures` with one file or more, and, if it `takesText`, `text` with what was pasted. If it `scans`, it sends `scan`. */
class PictureInput extends LitElement {
  static override styles = [controls, styles];
  static override properties = {
    label: {},
    choose: {},
    multiple: { type: Boolean },
    compact: { type: Boolean, reflect: true },
    takesText: { type: Boolean },
    scans: { type: Boolean },
    refusal: { state: true },
  };

  /** The name of the file input, such as "Board photo". */
  declare label: string;
  /** The words on its button. */
  declare choose: string;
  declare multiple: boolean;
  declare compact: boolean;
  declare takesText: boolean;
  declare scans: boolean;
  declare private refusal: string | undefined;
  #isScrambled = isCanvasScrambled();

  #offer(files: File[]): void {
    this.refusal = undefined;
    if (files.length > 0) emit(this, 'pictures', files);
  }

  async #paste(): Promise<void> {
    try {
      const items = await navigator.clipboard.read();
      const files: File[] = [];
      for (const item of items) {
        const type = item.types.find((name) => name.startsWith('image/'));
        if (type) files.push(new File([await item.getType(type)], 'Pasted picture', { type }));
      }
      this.#offer(files);
      if (files.length > 0) return;
      const text = await (await items.find(({ types }) => types.includes('text/plain'))?.getType('text/plain'))?.text();
      if (this.takesText && text?.trim()) emit(this, 'text', text.trim());
      else this.refusal = 'There is no picture on the clipboard. Copy one, and paste again.';
    } catch {
      this.refusal = 'The browser did not hand over the clipboard. Allow it, or choose the picture as a file.';
    }
  }

  override render(): TemplateResult {
    const take = (event: Event) => this.#offer(takeFiles(event));
    const refusal = this.#isScrambled ? scrambled : this.refusal;
    const scans = Boolean(this.scans) && canScan();
    const scan = html`<button class="button scan" aria-label="Scan the board" aria-haspopup="dialog" @click=${() => emit(this, 'scan')}>
      ${this.compact ? 'Scan' : html`${icon('scan')}Scan the board`}
    </button>`;
    return html`<div class="sources">
        ${scans ? scan : nothing}
        <label class="button camera ${scans || this.compact ? '' : 'primary'}" ?hidden=${scans && this.compact}>
          <input type="file" accept="image/*" capture="environment" @change=${take}>Take a photo
        </label>
        <label class="button choose">
          <input type="file" accept=${pictureTypes} ?multiple=${this.multiple} aria-label=${this.label} @change=${take}>${this.choose}
        </label>
        ${navigator.clipboard && 'read' in navigator.clipboard ? html`<button class="button" @click=${this.#paste}>Paste</button>` : nothing}
      </div>
      ${refusal ? html`<p class="refusal" role="alert">${refusal}</p>` : nothing}`;
  }
}

define('chesslens-picture-input', PictureInput);
