// What chesslens/elements promises. Importing it defines the elements.
import type { Reader } from 'chesslens';

/** A form field whose text is read from pictures. It fires `input` and `change` when the user changes that text. */
export interface ChesslensField extends HTMLElement {
  /** Empty while there is nothing, or nothing valid. Text that is set shows here once the reader has checked it. */
  value: string;
  /** The `value` attribute, to which the form's reset goes back. */
  defaultValue: string | null;
  name: string;
  required: boolean;
  disabled: boolean;
  /** Left out, all the elements of a page share one. */
  reader: Reader | undefined;
  /** The value, once it has caught up with the latest edit. It rejects with the reason if there can be none. */
  latestValue(): Promise<string>;
  readonly form: HTMLFormElement | null;
  readonly validity: ValidityState;
  readonly validationMessage: string;
  checkValidity(): boolean;
  reportValidity(): boolean;
}

declare global {
  interface HTMLElementTagNameMap {
    /** Its value is a FEN. */
    'chesslens-board': ChesslensField;
    /** Its value is a PGN. */
    'chesslens-scoresheet': ChesslensField;
  }
}
