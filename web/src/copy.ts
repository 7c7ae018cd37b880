/** Makes a button copy a field. What it returns takes back the button's "Copied". */
export function copiesField(button: HTMLElement, field: HTMLTextAreaElement): () => void {
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(field.value);
      button.textContent = 'Copied';
    } catch {
      // A page on plain HTTP has no clipboard.
      field.select();
      button.textContent = 'Selected';
    }
  });
  return () => {
    button.textContent = 'Copy';
  };
}
