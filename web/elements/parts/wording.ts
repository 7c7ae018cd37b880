// Numbers and dates in the page's sentences and file names.

/** Such as "1 game" or "2 games". */
export const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;

/** As 2024-03-09, in this device's time zone. */
export function localDate(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
