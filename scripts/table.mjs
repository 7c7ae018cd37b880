/**
 * A table that reads well in a terminal and can be pasted into the docs.
 * @param {Record<string, string | number>[]} rows
 */
export function markdownTable(rows) {
  const cells = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(String))];
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  cells.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  return cells.map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`).join('\n');
}

/** @param {number} value @param {number} digits @param {'%'} [unit] */
export function shown(value, digits, unit) {
  return Number.isNaN(value) ? '' : (unit ? 100 * value : value).toFixed(digits) + (unit ?? '');
}
