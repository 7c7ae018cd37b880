// What the app asks of each of its screens.
import type { Reader } from 'chesslens';
import { LitElement, type PropertyDeclarations } from 'lit';
import { emit } from '../../elements/parts/element.js';
import type { Scope } from '../store/steps.js';
import { go, hashOf, type Route, remember, routeOf } from './routes.js';

/**
 * There is one of each. It is in the document only while it is on view, since its fields are named like the others', but
 * its work goes on behind another tab.
 */
export abstract class Screen extends LitElement {
  static override properties: PropertyDeclarations = { route: { attribute: false } };

  declare reader: Reader;
  declare route: Route;

  /** Pictures that were dropped, pasted or shared. If it has no such method, the user is asked where they go. */
  receive?(files: File[]): void;
  /** For a screen that reads only some kinds of file. The user is asked where the others go. */
  accepts?(files: File[]): boolean;
  /** Text that was pasted outside any field. */
  receiveText?(text: string): void;

  constructor() {
    super();
    this.addController({ hostUpdated: () => emit(this, 'drawn') });
  }

  /** What the app's Undo and Redo act on while this is on view. */
  get undoScope(): Scope {
    return [];
  }

  /** Goes to another page of this screen. Behind another tab, it does not take the user away from that. */
  protected show(path: string, { replace = false } = {}): void {
    const hash = hashOf(this.route.screen, path);
    if (this.isConnected) {
      go(hash, { replace });
      return;
    }
    this.route = routeOf(hash);
    remember(this.route);
  }
}
