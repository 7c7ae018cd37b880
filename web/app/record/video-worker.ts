// Reads a video's container and decodes its frames with WebCodecs. The index of a long video would hold up the page's thread.
import { expose, transfer } from 'comlink';
import {
  BlobSource,
  CanvasSink,
  Input,
  type InputVideoTrack,
  MATROSKA,
  type MetadataTags,
  MP4,
  QTFF,
  WEBM,
  type WrappedCanvas,
} from 'mediabunny';
import { frameSize } from '../../elements/camera/frames.js';

export interface Container {
  /** As a user would look it up. */
  codec: string;
  isDecodable: boolean;
  durationMs: number;
  /** In milliseconds from 1970. */
  recordedAt: number | undefined;
}

const codecNames: Record<string, string> = {
  avc: 'H.264',
  hevc: 'HEVC (H.265)',
  vp8: 'VP8',
  vp9: 'VP9',
  av1: 'AV1',
  prores: 'ProRes',
  mp4v: 'MPEG-4 Part 2',
  jpeg: 'Motion JPEG',
};

// A camera whose clock was never set writes 1904 or 1970.
const earliestYear = 1971;

function recordedAt({ raw, creationTime }: MetadataTags): number | undefined {
  // An iPhone notes the day as it was on the spot, and leaves that as it is when it converts the video.
  const day = String(raw?.['com.apple.quicktime.creationdate']).match(/^\d{4}-\d\d-\d\d/);
  const dates = [day && new Date(`${day[0]}T12:00`), creationTime];
  return dates.find((date) => date && date.getFullYear() >= earliestYear)?.getTime();
}

let track: InputVideoTrack;
let canvases: AsyncGenerator<WrappedCanvas | null> | undefined;

const decoder = {
  /** Rejects unless it is an MP4, QuickTime or Matroska file with a picture. */
  async open(file: Blob): Promise<Container> {
    const input = new Input({ source: new BlobSource(file), formats: [MP4, QTFF, MATROSKA, WEBM] });
    const primary = await input.getPrimaryVideoTrack();
    if (!primary) throw new Error('The file has no picture.');
    track = primary;
    const codec = String((await track.getCodec()) ?? (await track.getInternalCodecId()));
    // An MP4 that was cut short lacks its last frame, and has only the length that it states.
    const pictureSeconds = (await track.computeDurationOrNull()) ?? (await track.getDurationFromMetadata()) ?? 0;
    return {
      codec: codecNames[codec] ?? codec,
      isDecodable: await track.canDecode(),
      durationMs: Math.floor(1000 * Math.max(pictureSeconds, await input.computeDuration())),
      recordedAt: recordedAt(await input.getMetadataTags()),
    };
  },

  /** From now on, `next` gives the frames at these rising times, upright. */
  async start(timesMs: number[]): Promise<void> {
    await canvases?.return(undefined);
    const size = frameSize(await track.getDisplayWidth(), await track.getDisplayHeight());
    const first = await track.getFirstTimestamp();
    const sink = new CanvasSink(track, { ...size, fit: 'fill', poolSize: 1 });
    canvases = sink.canvasesAtTimestamps(timesMs.map((timeMs) => Math.max(first, timeMs / 1000)));
  },

  async next(): Promise<ImageBitmap> {
    const canvas = (await canvases?.next())?.value?.canvas as OffscreenCanvas | undefined;
    if (!canvas) throw new Error('The file lacks the frame.');
    const bitmap = canvas.transferToImageBitmap();
    return transfer(bitmap, [bitmap]);
  },
};

export type Decoder = typeof decoder;

expose(decoder);
