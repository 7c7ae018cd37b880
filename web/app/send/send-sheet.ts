// The ways to hand positions and games on: a sheet at the foot of a phone, and a dialog on a wide screen.
import type { Reader } from 'chesslens';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import diagram from '../../elements/diagram/diagram.css';
import { thumbnail } from '../../elements/diagram/drawing.js';
import controls from '../../elements/parts/controls.css';
import { define, emit, messageOf } from '../../elements/parts/element.js';
import { drawIcon, icon } from '../../elements/parts/icons.js';
import { routeOf } from '../shell/routes.js';
import { saveFile } from '../shell/save.js';
import { tell } from '../shell/toast.js';
import type { SiteLink } from './addresses.js';
import { writeAll } from './files.js';
import { type Offer, offerOf, type PgnPart, partLength } from './offer.js';
import styles from './send-sheet.css';
import type { Sendable } from './sendable.js';
import { share } from './share.js';

// The second tap of a double tap on the button that opens it lands beside it.
const settlingMs = 500;

const icons = {
  open: 'M14 4h6v6m0-6-9 9M18 14v6H4V6h6',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  copied: 'm5 13 4 4L19 7',
  download: 'M12 4v11m-4-4 4 4 4-4M5 20h14',
};

class SendSheet extends LitElement {
  static override styles = [controls, diagram, styles];
  static override properties = {
    offer: { state: true },
    failure: { state: true },
    copying: { state: true },
    isSaving: { state: true },
    savedParts: { state: true },
  };

  declare private offer: Offer | undefined;
  declare private failure: string | undefined;
  declare private copying: 'done' | 'refused' | undefined;
  declare private isSaving: boolean;
  declare private savedParts: PgnPart[] | undefined;
  #reader: Reader;
  #openedAt = 0;
  #close = () => this.renderRoot.querySelector('dialog')?.close();
  /** The page behind it may still be writing its own query. */
  #closeIfLeft = ({ oldURL, newURL }: HashChangeEvent) => {
    const [left, reached] = [oldURL, newURL].map((address) => routeOf(new URL(address).hash));
    if (left?.screen !== reached?.screen || left?.path !== reached?.path) this.#close();
  };

  constructor(reader: Reader, items: Sendable[] | Promise<Sendable[]>) {
    super();
    this.#reader = reader;
    this.#attempt(async () => {
      this.offer = await offerOf(reader, await items);
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('hashchange', this.#closeIfLeft);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('hashchange', this.#closeIfLeft);
  }

  override firstUpdated(): void {
    this.renderRoot.querySelector('dialog')?.showModal();
    this.#openedAt = performance.now();
  }

  async #attempt(action: () => Promise<unknown>): Promise<void> {
    this.failure = undefined;
    try {
      await action();
    } catch (error) {
      this.failure = messageOf(error);
    }
  }

  /** The dialog has no padding, so only a tap beside it has the dialog itself as its target. */
  #closeIfBeside({ target, currentTarget, timeStamp }: MouseEvent): void {
    if (target === currentTarget && timeStamp - this.#openedAt > settlingMs) this.#close();
  }

  #share(offer: Offer): void {
    this.#attempt(async () => (await share(offer)) && this.#close());
  }

  async #copy({ text }: Offer): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.copying = 'done';
    } catch {
      // A page on plain HTTP has no clipboard.
      this.copying = 'refused';
      await this.updateComplete;
      this.renderRoot.querySelector('textarea')?.select();
    }
  }

  async #save(action: () => Promise<boolean>): Promise<void> {
    if (this.isSaving) return;
    this.isSaving = true;
    await this.#attempt(async () => (await action()) && this.#close());
    this.isSaving = false;
  }

  #savePgn({ pgn, fileName }: Offer): Promise<boolean> {
    return saveFile(new File([pgn], `${fileName}.pgn`, { type: pgn.type }));
  }

  /** It is written only when asked for, since each game has to be played through. */
  async #saveEpd({ items, fileName }: Offer): Promise<boolean> {
    const { texts, leftOut } = await writeAll(this.#reader, items, 'epd');
    if (!this.isConnected) return false;
    if (leftOut) tell(leftOut);
    return saveFile(new File(texts, `${fileName}.epd`, { type: 'application/x-chess-epd' }));
  }

  /** A browser allows a tap only one download, so each part has a button, and the sheet stays open for the next. */
  #drawParts({ parts }: Offer): TemplateResult | typeof nothing {
    if (parts.length === 0) return nothing;
    const save = async (part: PgnPart) => {
      if (await saveFile(part.file)) this.savedParts = [...(this.savedParts ?? []), part];
    };
    const buttons = parts.map((part) => {
      const [range, isSaved] = [`${part.first}–${part.last}`, this.savedParts?.includes(part)];
      return html`<button class="button" aria-label="Download ${range}${isSaved ? ' again' : ''}"
        @click=${() => this.#attempt(() => save(part))}>${drawIcon(isSaved ? icons.copied : icons.download)}${range}</button>`;
    });
    return html`<p class="hint" id="parts">PGN in files of ${partLength}, which is what a Lichess study holds:</p>
      <div class="parts" role="group" aria-labelledby="parts">${buttons}</div>
      <p class="hint">Or all at once:</p>`;
  }

  #drawLink({ site, href, part }: SiteLink): TemplateResult | typeof nothing {
    if (!href) return nothing;
    return html`<a class="button" href=${href} target="_blank" rel="noreferrer" @click=${this.#close}>
      ${drawIcon(icons.open)}Open${part ? ` part ${part}` : ''} on ${site}
    </a>`;
  }

  #drawWays(offer: Offer): TemplateResult {
    const button = (name: keyof typeof icons | 'send', label: string, act: () => void) =>
      html`<button class="button" aria-disabled=${name === 'download' && this.isSaving ? 'true' : nothing} @click=${act}>
        ${name === 'send' ? icon(name) : drawIcon(icons[name])}${label}
      </button>`;
    const isCopied = this.copying === 'done';
    return html`${offer.warnings.map((warning) => html`<p class="warning">${warning}</p>`)}
      ${offer.links.map((link) => this.#drawLink(link))} ${this.#drawParts(offer)}
      <div class="pair">
        ${'share' in navigator ? button('send', 'Share', () => this.#share(offer)) : nothing}
        ${button(isCopied ? 'copied' : 'copy', isCopied ? 'Copied' : 'Copy', () => this.#copy(offer))}
      </div>
      ${this.copying === 'refused' ? this.#drawText(offer) : nothing}
      <div class="pair">
        ${button('download', 'Download PGN', () => this.#save(() => this.#savePgn(offer)))}
        ${button('download', 'Download EPD', () => this.#save(() => this.#saveEpd(offer)))}
      </div>`;
  }

  #drawText({ text }: Offer): TemplateResult {
    return html`<label class="hint">The browser would not copy it. Copy it from here.
      <textarea class="field" rows="3" readonly .value=${text}></textarea>
    </label>`;
  }

  override render(): TemplateResult {
    const { offer, failure } = this;
    return html`<dialog aria-label="Send" @click=${this.#closeIfBeside} @close=${() => emit(this, 'closed')}>
      <div class="sheet">
        <div class="subject">
          ${offer?.fen ? thumbnail(offer.fen) : nothing}
          <div><h2>${offer?.title ?? 'Send'}</h2><p class="hint">${offer?.summary}</p></div>
          <button class="button sign plain" aria-label="Close" @click=${this.#close}>${icon('close')}</button>
        </div>
        ${failure ? html`<p class="refusal" role="alert">${failure}</p>` : nothing}
        ${offer ? this.#drawWays(offer) : nothing}
        ${offer || failure ? nothing : html`<progress aria-label="Getting it ready"></progress>`}
      </div>
    </dialog>`;
  }
}

define('app-send', SendSheet);

let closed: Promise<void> | undefined;

/** It resolves when the sheet has closed. While one is open, no other opens. */
export function openSheet(reader: Reader, items: Sendable[] | Promise<Sendable[]>): Promise<void> {
  closed ??= new Promise((resolve) => {
    const sheet = document.body.appendChild(new SendSheet(reader, items));
    sheet.addEventListener('closed', () => {
      sheet.remove();
      closed = undefined;
      resolve();
    });
  });
  return closed;
}
