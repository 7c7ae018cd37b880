// Writes a TIFF as a scanner does: pages that may differ in size and compression, and thumbnails among them.

/** @typedef {{ bytes: Buffer, tags?: Record<number, number> }} Page One of sharp's TIFFs, and tags to set in it. */

const [entryBytes, longType, stripOffsets, tileOffsets] = [12, 4, 273, 324];
/** @type {Record<number, number>} */
const bytesOfType = { 1: 1, 2: 1, 3: 2, 4: 4, 5: 8, 7: 1 };

/** Moves a page's offsets by `shift`, in place, and gives its directory's entries by tag. @param {Buffer} page @param {number} shift */
function movedEntries(page, shift) {
  const start = page.readUInt32LE(4);
  const move = (/** @type {number} */ at) => page.writeUInt32LE(page.readUInt32LE(at) + shift, at);
  /** @type {Record<number, Buffer>} */
  const entries = {};
  for (let index = 0; index < page.readUInt16LE(start); index++) {
    const at = start + 2 + index * entryBytes;
    const [tag, type, count] = [page.readUInt16LE(at), page.readUInt16LE(at + 2), page.readUInt32LE(at + 4)];
    const isElsewhere = count * bytesOfType[type] > 4;
    const values = isElsewhere ? page.readUInt32LE(at + 8) : at + 8;
    if (tag === stripOffsets || tag === tileOffsets) for (let part = 0; part < count; part++) move(values + 4 * part);
    if (isElsewhere) move(at + 8);
    entries[tag] = page.subarray(at, at + entryBytes);
  }
  return entries;
}

/** @param {number} tag @param {number} value */
function entryOf(tag, value) {
  const entry = Buffer.alloc(entryBytes);
  entry.writeUInt16LE(tag, 0);
  entry.writeUInt16LE(longType, 2);
  entry.writeUInt32LE(1, 4);
  entry.writeUInt32LE(value, 8);
  return entry;
}

/** @param {Page[]} pages */
export function tiffOf(pages) {
  const parts = [Buffer.from('II*\0\0\0\0\0')];
  let [link, length] = [parts[0].subarray(4), parts[0].length];
  for (const { bytes, tags = {} } of pages) {
    const page = Buffer.concat([bytes, Buffer.alloc(bytes.length % 2)]);
    const entries = movedEntries(page, length);
    for (const [tag, value] of Object.entries(tags)) entries[Number(tag)] = entryOf(Number(tag), value);
    const list = Object.values(entries);
    const directory = Buffer.concat([Buffer.from([list.length, 0]), ...list, Buffer.alloc(4)]);
    link.writeUInt32LE(length + page.length);
    parts.push(page, directory);
    [link, length] = [directory.subarray(-4), length + page.length + directory.length];
  }
  return Buffer.concat(parts);
}
