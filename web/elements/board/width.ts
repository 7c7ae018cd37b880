// Whether an element has room for two columns. A container query would pin what a page slots in as `position: fixed`.
import { html, type ReactiveController, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';

const widePixels = 680;

export class Width implements ReactiveController {
  isWide = false;
  #host: ReactiveControllerHost;
  /** It has no height, so the change of layout that it sets off is not reported to it in turn. */
  #ruler = createRef<HTMLElement>();
  #observer = new ResizeObserver(([entry]) => this.#measured(entry?.contentRect.width ?? 0));

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  async hostConnected(): Promise<void> {
    await this.#host.updateComplete;
    if (this.#ruler.value?.isConnected) this.#observer.observe(this.#ruler.value);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  #measured(pixels: number): void {
    // One layout may bring a scroll bar that the other takes away, so the way back is a little longer.
    const isWide = pixels >= widePixels - (this.isWide ? 20 : 0);
    if (isWide === this.isWide) return;
    this.isWide = isWide;
    this.#host.requestUpdate();
  }

  draw(): TemplateResult {
    return html`<div ${ref(this.#ruler)}></div>`;
  }
}
