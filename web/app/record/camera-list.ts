// The choice of camera, shown when there is one to make.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export class CameraList {
  /** Empty for the rear camera. */
  chosen = '';
  readonly #onChange: () => void;
  #cameras: MediaDeviceInfo[] = [];

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    navigator.mediaDevices?.addEventListener('devicechange', () => this.refresh());
    this.refresh();
  }

  /** A browser names its cameras only once one has been allowed. */
  async refresh(): Promise<void> {
    const devices = (await navigator.mediaDevices?.enumerateDevices().catch(() => [])) ?? [];
    this.#cameras = devices.filter(({ kind, deviceId }) => kind === 'videoinput' && deviceId);
    this.#onChange();
  }

  draw(onChoice?: () => void): TemplateResult | typeof nothing {
    if (this.#cameras.length < 2) return nothing;
    const choose = ({ target }: Event) => {
      this.chosen = (target as HTMLSelectElement).value;
      onChoice?.();
    };
    const option = (id: string, name: string) =>
      html`<option value=${id} .selected=${live(id === this.chosen)}>${name}</option>`;
    return html`<select class="field cameras" aria-label="Which camera" @change=${choose}>
      ${option('', 'Rear camera')}
      ${this.#cameras.map(({ deviceId, label }, index) => option(deviceId, label || `Camera ${index + 1}`))}
    </select>`;
  }
}
