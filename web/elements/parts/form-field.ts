// An element whose text is a field of the form that it is in.

import { LitElement, type PropertyDeclarations, type PropertyValues } from 'lit';
import { messageOf } from './element.js';
import { pause } from './pause.js';

// Long enough for the reader to write out an edit. A picture takes longer, and has to be looked at before it is sent.
const submitPatienceMs = 1000;

export abstract class FormField extends LitElement {
  static formAssociated = true;
  static override properties: PropertyDeclarations = {
    name: { reflect: true },
    required: { type: Boolean, reflect: true },
    disabled: { type: Boolean, reflect: true },
    defaultValue: { attribute: 'value' },
  };

  declare name: string;
  declare required: boolean;
  declare disabled: boolean;
  /** The `value` attribute, to which the form's reset goes back. */
  declare defaultValue: string | null;
  /** Whether a fieldset or its own attribute has disabled it. */
  protected isDisabled = false;
  #internals = this.attachInternals();
  #value = '';
  #objection = '';
  #writing: Promise<string> | undefined;
  /** Whether the text that a script last gave has yet to become the value, or has been refused. */
  #isOpening = false;

  /** Takes text that a script gave. Empty text clears the field. It goes on to call `write`, with `isQuiet`. */
  protected abstract open(text: string): void;

  /** Empty while there is nothing, or nothing valid. */
  get value(): string {
    return this.#value;
  }

  set value(text: string | null | undefined) {
    // A framework hands back the value that it was told of, and that must not cost the picture and its doubts.
    if ((text ?? '') !== this.#value || this.#isOpening) this.open(text ?? '');
  }

  /** The value, once it has caught up with the latest edit. It rejects with the reason if there can be none. */
  async latestValue(): Promise<string> {
    await this.updateComplete;
    while (this.#writing) await this.#writing.catch(() => undefined);
    if (this.#objection) throw new Error(this.#objection);
    return this.#value;
  }

  /** Why there is no value, if the user has to be told. */
  protected get objection(): string {
    return this.#objection;
  }

  protected get isWriting(): boolean {
    return this.#writing !== undefined;
  }

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  get validity(): ValidityState {
    return this.#internals.validity;
  }

  get validationMessage(): string {
    return this.#internals.validationMessage;
  }

  checkValidity(): boolean {
    return this.#internals.checkValidity();
  }

  reportValidity(): boolean {
    return this.#internals.reportValidity();
  }

  /** The reader writes the text a moment after an edit. Until then the form is held back, and only the latest text counts. */
  protected write(text: Promise<string>, isQuiet = false): void {
    const finish = (value: string, objection: string) => {
      if (this.#writing !== text) return;
      const hasChanged = value !== this.#value;
      [this.#value, this.#objection, this.#writing] = [value, objection, undefined];
      this.#isOpening = isQuiet && objection !== '';
      this.#tellForm();
      if (!hasChanged || isQuiet) return;
      for (const type of ['input', 'change']) this.dispatchEvent(new Event(type, { bubbles: true }));
    };
    [this.#writing, this.#isOpening] = [text, isQuiet];
    this.#tellForm();
    text.then(
      (value) => finish(value, ''),
      (error) => finish('', messageOf(error)),
    );
  }

  #tellForm(): void {
    this.#internals.setFormValue(this.#value);
    const objection = this.#writing ? 'This is still being read. Try again in a moment.' : this.#objection;
    const valueMissing = Boolean(this.required) && !this.#value;
    const anchor = this.renderRoot?.querySelector<HTMLElement>('textarea, button') ?? undefined;
    this.#internals.setValidity(
      { customError: Boolean(objection), valueMissing },
      objection || 'Choose a picture first.',
      anchor,
    );
    this.requestUpdate();
  }

  override willUpdate(changed: PropertyValues): void {
    if (changed.has('defaultValue')) this.value = this.defaultValue;
    // A value that was set before the element was defined hides the accessor.
    if (Object.hasOwn(this, 'value')) {
      const { value } = this;
      Reflect.deleteProperty(this, 'value');
      this.value = value;
    }
    if (!this.hasUpdated || changed.has('required')) this.#tellForm();
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    // Typing in an inner field would reach the page as this field's own input, before the value has changed.
    root.addEventListener('input', (event) => event.stopPropagation());
    return root;
  }

  /**
   * The tap on a submit button is often what ends the typing, so the last edit has yet to be written. Enter in a field
   * clicks that button too.
   */
  static async #submitWhenWritten(event: Event): Promise<void> {
    const form = event.currentTarget as HTMLFormElement;
    const button = (event.target as Element).closest<HTMLButtonElement>('button, input');
    if (event.defaultPrevented || button?.type !== 'submit' || button.form !== form) return;
    const busy = [...form.elements].filter((field) => field instanceof FormField).filter((field) => field.#writing);
    if (busy.length === 0) return;
    event.preventDefault();
    await Promise.race([Promise.allSettled(busy.map((field) => field.latestValue())), pause(submitPatienceMs)]);
    if (button.form === form) form.requestSubmit(button);
  }

  formAssociatedCallback(form: HTMLFormElement | null): void {
    // It is one listener for all the fields of a form, and holds on to none of them.
    form?.addEventListener('click', FormField.#submitWhenWritten);
  }

  formResetCallback(): void {
    this.open(this.defaultValue ?? '');
  }

  formStateRestoreCallback(text: string): void {
    this.value = text;
  }

  formDisabledCallback(isDisabled: boolean): void {
    this.isDisabled = isDisabled;
    this.requestUpdate();
  }
}
