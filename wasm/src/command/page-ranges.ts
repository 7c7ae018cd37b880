// The pages that --page names.
import { missingPage } from '../arguments.js';
import { Mistake } from './usage.js';

/** With no `last`, it runs to the end of the file. */
export type PageRange = { first: number; last: number | undefined };

/** Such as `12`, or `3,10-20,300-`. */
export function pageRangesIn(text: string): PageRange[] {
  return text.split(',').map((part) => {
    const [, from, to = from] = /^(\d+)(?:\s*[-–]\s*(\d*))?$/.exec(part.trim()) ?? [];
    const [first, last] = [Number(from), to ? Number(to) : undefined];
    if (first >= 1 && first <= (last ?? first)) return { first, last };
    throw new Mistake('--page takes pages counted from 1, such as 12 or 3,10-20.');
  });
}

/** In the order given, and each once. */
export function pagesIn(ranges: PageRange[], count: number): number[] {
  const pages = ranges.flatMap(({ first, last = Math.max(first, count) }) => {
    if (last > count) missingPage(last, count);
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });
  return [...new Set(pages)];
}
