// What the app's frame shows of being saved, updated and installed. The page works without any of it.
import { html, nothing, type TemplateResult } from 'lit';
import { keepOffline, type OfflineState } from './offline.js';

type InstallOffer = Event & { prompt(): void };

const failures = {
  network: 'Not saved for use offline: the download broke off.',
  storage: 'Not saved for use offline: this browser’s storage is full or turned off.',
};

function notice(text: string, action: string, act: () => void): TemplateResult {
  return html`<div class="warning"><p role="status">${text}</p><button class="button" @click=${act}>${action}</button></div>`;
}

export class Installation {
  #state: OfflineState | undefined;
  #offer: InstallOffer | undefined;
  #retry = () => {};
  readonly #redraw: () => void;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
    addEventListener('beforeinstallprompt', (event) => this.#setOffer(event as InstallOffer));
    addEventListener('appinstalled', () => this.#setOffer());
    // The page's own files come first.
    if (document.readyState === 'complete') this.#save();
    else addEventListener('load', () => this.#save());
  }

  #save(): void {
    if (!navigator.serviceWorker) return;
    this.#retry = keepOffline(navigator.serviceWorker, (state) => {
      this.#state = state;
      this.#redraw();
    });
  }

  #setOffer(offer?: InstallOffer): void {
    this.#offer = offer;
    this.#redraw();
  }

  drawState(): TemplateResult {
    const { saved = 1, isReady, failure } = this.#state ?? {};
    const isSaving = saved < 1 && !failure;
    return html`<div class="offline">
      <p aria-live="polite">${isSaving ? 'Saving for use offline…' : isReady ? 'Ready offline' : ''}</p>
      ${isSaving ? html`<progress aria-label="Saved for use offline" value=${saved}></progress>` : nothing}
    </div>`;
  }

  drawNotices(): TemplateResult {
    const { failure, update } = this.#state ?? {};
    const trouble = failure ? failures[failure] : update === 'broken' && 'An update could not be downloaded.';
    return html`${trouble ? notice(trouble, 'Retry the download', this.#retry) : nothing}
      ${update === 'ready' ? notice('An update is ready.', 'Reload now', () => location.reload()) : nothing}`;
  }

  drawOffer(): TemplateResult | typeof nothing {
    const offer = this.#offer;
    // An offer can be used once. The browser makes another if this one is declined.
    const install = () => {
      this.#setOffer();
      offer?.prompt();
    };
    return offer ? html`<button class="button" @click=${install}>Install the app</button>` : nothing;
  }
}
