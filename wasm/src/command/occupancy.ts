// `chesslens board --occupancy`: the colours on the squares of each photo.
import { invalid } from '../errors.js';
import { type Readers, runBatch, type Task } from './batch.js';
import { occupancyDoubts } from './doubts.js';
import { findInputs, type Input } from './inputs.js';
import type { OccupancyCommand } from './options.js';
import { printerOf } from './results.js';

const columns = ['squares', 'doubtful', 'warnings'];

function photoTask({ file, open }: Input, logo: string | undefined): Task {
  const place = { file };
  return {
    place,
    async read(reader) {
      const photo = await open();
      const count = await reader.countPages(photo);
      if (count > 1) invalid(`This file has ${count} pages, and --occupancy reads single photos. Save each by itself.`);
      const reading = await reader.readOccupancy(photo, { logo });
      const { squares, doubtful, warnings } = reading;
      const cells = { squares, doubtful: doubtful.join(' '), warnings: warnings.join(' ') };
      return [{ place, reading, text: squares, cells, doubts: occupancyDoubts(reading) }];
    },
  };
}

export async function readOccupancies({ names, format, logo }: OccupancyCommand, readers: Readers): Promise<void> {
  const print = await printerOf(format, columns);
  const tasks = (await findInputs(names)).map((input) => photoTask(input, logo));
  await runBatch(tasks, readers, print);
}
