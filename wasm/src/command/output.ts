// What the commands write: results to standard output, and all else to standard error, above a progress bar.
import { fstatSync } from 'node:fs';
import { Format, MultiBar, type Options, type Params, Presets, type SingleBar } from 'cli-progress';
import { markingWriter } from './byte-order-mark.js';

const { stdout, stderr } = process;
let bars: MultiBar | undefined;
let bar: SingleBar | undefined;

stdout.on('error', (error: NodeJS.ErrnoException) => {
  stopProgress();
  // Such as after `| head -1`: nobody wants the remaining results.
  if (error.code === 'EPIPE') process.exit();
  printRemark('chesslens', `Could not write the results (${error.message}).`);
  process.exit(1);
});

const target = fstatSync(stdout.fd);
const marking = target.isFile() && target.size === 0 && markingWriter(stdout.fd, (bytes) => stdout.write(bytes));

function aboveBar(stream: typeof stdout | typeof stderr, write: () => void): void {
  if (bars) {
    bars.update();
    stderr.clearLine(0);
  }
  write();
  // The program at the end of a pipe may print to the same terminal, so the bar stays away until its next tick.
  if (stream.isTTY || fstatSync(stream.fd).isFile()) bars?.update();
}

/** Waits for a slow program at the end of a pipe, so that results do not pile up in memory. */
async function printResult(write: () => void): Promise<void> {
  aboveBar(stdout, write);
  if (stdout.writableNeedDrain) await new Promise((resolve) => stdout.once('drain', resolve));
}

export function printLine(line: string): Promise<void> {
  return printResult(() => stdout.write(`${line}\n`));
}

/** For PGN and CSV, which people save and open in other programs. */
export function printDocument(text: string): Promise<void> {
  return printResult(() => (marking ? marking(text) : stdout.write(text)));
}

export function printRemark(name: string, remark: string): void {
  aboveBar(stderr, () => stderr.write(`${name}: ${remark}\n`));
}

function format(options: Options, { progress, value, total, eta }: Params): string {
  const left = eta > 0 ? `, ${Format.TimeFormat(eta, options, 1)} left` : '';
  return `${Format.BarFormat(progress, options)} ${value}/${total}${left}`;
}

function startBar(): SingleBar {
  // With `linewrap`, the library cuts the line and changes no mode that an interrupt would leave behind.
  bars = new MultiBar(
    { format, barsize: 24, etaBuffer: 50, linewrap: true, forceRedraw: true, clearOnComplete: true },
    Presets.shades_classic,
  ).on('redraw-post', () => stderr.cursorTo(0));
  return bars.create(0, 0);
}

/** Shows a bar if several things remain to be done and standard error is a terminal. */
export function showProgress(done: number, total: number): void {
  if (total - done > 1 && stderr.isTTY && process.env.TERM !== 'dumb') bar ??= startBar();
  bar?.setTotal(total);
  if (done > 0) bar?.update(done);
}

export function stopProgress(): void {
  bars?.stop();
  [bars, bar] = [undefined, undefined];
}
