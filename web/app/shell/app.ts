// The frame round the screens: the tabs, Undo and Redo, and what has to be said whatever is on view.
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import controls from '../../elements/parts/controls.css';
import { acceptDrops } from '../../elements/parts/drops.js';
import { type Way, wayOfKey } from '../../elements/parts/history.js';
import { drawIcon, icon } from '../../elements/parts/icons.js';
import { Installation } from '../offline/installation.js';
import { takeShared } from '../offline/shared.js';
import { nextStep } from '../store/steps.js';
import { allSteps, onSteps, takeStep } from '../store/store.js';
import { causeOf } from '../store/trouble.js';
import { onTrouble } from '../store/unwritten.js';
import styles from './app.css';
import { lastRoute, onRoute, type Route, remember, routeOf } from './routes.js';
import type { Screen } from './screen.js';
import { offerPictures, screenNamed } from './screens.js';
import { tell } from './toast.js';

const tabs = [
  ['board', 'Board', 'M4 4h16v16H4zM12 4v16M4 12h16M4 8l4-4M4 12l8-8M8 12l4-4m0 8 4-4m-4 8 8-8m-4 8 4-4'],
  ['scoresheet', 'Scoresheet', 'M5 3h14v18H5zM8 8h2m4 0h2M8 12h2m4 0h2M8 16h2'],
  ['record', 'Record', 'M3 6h12v12H3zm12 5 6-4v10l-6-4'],
  ['library', 'Library', 'M4 4h4v16H4zm4 0h4v16H8zm6 2 3.8-1L21 19l-3.8 1z'],
] as const;

export class App extends LitElement {
  static override styles = [controls, styles];
  static override properties = { screen: { state: true }, trouble: { state: true }, isDropping: { state: true } };

  declare private screen: Screen | undefined;
  declare private trouble: unknown;
  declare private isDropping: boolean;
  #route: Route | undefined;
  #installation = new Installation(() => this.requestUpdate());
  /** How far each screen was scrolled when it was left. */
  #scrolled = new Map<string, number>();
  /** Resolves once the screen that was last asked for is on view. */
  #loading: Promise<void> | undefined;
  #redraw = () => this.requestUpdate();

  constructor() {
    super();
    onRoute(() => this.#follow());
    onSteps(this.#redraw);
    onTrouble((trouble) => {
      this.trouble = trouble;
    });
    addEventListener('keydown', (event) => {
      const way = wayOfKey(event);
      if (!way || event.composedPath().some((part) => part instanceof HTMLDialogElement)) return;
      event.preventDefault();
      this.#step(way);
    });
    acceptDrops(window, {
      receive: async (files) => {
        await this.#loading;
        if (this.screen?.receive && this.screen.accepts?.(files) !== false) this.screen.receive(files);
        else offerPictures(files);
      },
      receiveText: async (text) => {
        await this.#loading;
        this.screen?.receiveText?.(text);
      },
      refuse: tell,
      showDropping: (isDropping) => {
        this.isDropping = isDropping;
      },
    });
    this.#follow();
    if (location.search === '?shared') takeShared();
  }

  #follow(): void {
    const [left, route] = [this.#route, routeOf(location.hash)];
    if (route.hash === left?.hash) return;
    this.#route = route;
    remember(route);
    if (route.screen === this.screen?.route.screen) {
      this.screen.route = route;
      if (route.path !== left?.path) scrollTo(0, 0);
      return;
    }
    if (left) this.#scrolled.set(left.hash, scrollY);
    this.#loading = this.#load(route);
  }

  async #load(route: Route): Promise<void> {
    // What is typed or chosen while the next screen loads must not go to this one.
    this.screen = undefined;
    const screen = await screenNamed(route.screen);
    if (!screen || this.#route !== route) return;
    screen.route = route;
    screen.addEventListener('drawn', this.#redraw);
    this.screen = screen;
    await this.updateComplete;
    await screen.updateComplete;
    scrollTo(0, this.#scrolled.get(route.hash) ?? 0);
  }

  #step(way: Way): void {
    takeStep(way, this.screen?.undoScope ?? []);
  }

  #drawStep(way: Way, name: string): TemplateResult {
    const step = nextStep(allSteps(), way, this.screen?.undoScope ?? []);
    return html`<button class="button sign plain" data-repeats aria-label=${name} title=${step ? `${name}: ${step.label}` : name}
      aria-disabled=${!step} @click=${() => this.#step(way)}>${icon(way)}</button>`;
  }

  #drawTabs(): TemplateResult {
    const links = tabs.map(
      ([name, label, path]) =>
        html`<a href=${lastRoute(name).hash} data-repeats aria-current=${name === this.#route?.screen ? 'page' : nothing}
          @click=${(event: MouseEvent) => this.#aimTab(event, name)}>${drawIcon(path)}<span>${label}</span></a>`,
    );
    return html`<nav>${links}</nav>`;
  }

  /** A screen may have moved on behind its tab since that was drawn. */
  #aimTab({ currentTarget }: MouseEvent, name: Route['screen']): void {
    (currentTarget as HTMLAnchorElement).href = lastRoute(name).hash;
  }

  #drawTrouble(): TemplateResult | typeof nothing {
    if (!this.trouble) return nothing;
    return html`<p class="refusal" role="alert">
      ${causeOf(this.trouble)} Reading still works, but new work lasts only until you close this page, so download it or back it up.
    </p>`;
  }

  #drawFooter(): TemplateResult | typeof nothing {
    if (!this.screen || this.#route?.path || this.#route?.screen === 'analysis') return nothing;
    return html`<footer>
      ${this.#installation.drawOffer()}
      <p class="hint">
        Photos and video stay on your device. Free and open source.
        <a href="LICENSE.txt" target="_blank">MIT licence</a> · <a href="NOTICES.txt" target="_blank">Credits</a>
      </p>
    </footer>`;
  }

  override render(): TemplateResult {
    return html`<header>
        <a class="brand" href="#board"><img src="icon.svg" alt="" width="28" height="28">chesslens</a>
        ${this.#drawTabs()} ${this.#installation.drawState()} ${this.#drawStep('undo', 'Undo')}${this.#drawStep('redo', 'Redo')}
      </header>
      <main class=${this.isDropping ? 'dropping' : ''}>
        <div class="notices">${this.#drawTrouble()}${this.#installation.drawNotices()}</div>
        ${this.screen ?? html`<h1 class="unseen">chesslens</h1>`}
        <app-toast></app-toast>
      </main>
      ${this.#drawFooter()}`;
  }
}
