// Dates in the library's lists, in the user's own way of writing them.

const format = (options: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat(undefined, options).format;

const [time, day, date] = [
  format({ timeStyle: 'short' }),
  format({ month: 'short', day: 'numeric' }),
  format({ dateStyle: 'medium' }),
];

export const formatMoment = format({ dateStyle: 'medium', timeStyle: 'short' });

/** As briefly as its age allows. */
export function formatDay(moment: number): string {
  const [then, now] = [new Date(moment), new Date()];
  if (then.toDateString() === now.toDateString()) return time(then);
  return (then.getFullYear() === now.getFullYear() ? day : date)(then);
}

/** Of a date such as 2024.??.??, the part that is known. */
export function formatPgnDate(written: string): string {
  const noon = Date.parse(`${written.replaceAll('.', '-')}T12:00`);
  return /^\d{4}\.\d\d\.\d\d$/.test(written) && !Number.isNaN(noon) ? date(noon) : written.replace(/\.?\?+/g, '');
}
