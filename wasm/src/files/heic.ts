// Decodes HEIC with libheif's C interface. A phone saves its photo as tiles, and only one of them is held at a time.
import type { MainModule } from 'libheif-js/libheif-wasm/libheif.js';
import { checkPixelCount, type Decoded, undecodable } from '../pictures.js';
import { fromDisplayP3, isDisplayP3 } from './display-p3.js';
import { mosaic, type Tile } from './mosaic.js';

/** libheif is under the LGPL, so it stays a file of its own that can be replaced. */
export interface HeifModule {
  default(options: object): MainModule;
}

// From libheif's headers.
const [rgbSpace, rgbChroma, rgbaChroma, interleavedChannel, displayP3Primaries] = [1, 10, 11, 10, 12];
const [errorBytes, largestResultBytes] = [12, 128];

function caller(heif: MainModule) {
  const [error, result] = [heif._malloc(errorBytes), heif._malloc(largestResultBytes)];
  const words = (start: number): Uint32Array => heif.HEAPU32.subarray(start / 4);
  /** For a function that returns a `heif_error` and writes its result through a pointer. */
  function attempt(call: (error: number, result: number) => void): number | undefined {
    call(error, result);
    return words(error)[0] === 0 ? words(result)[0] : undefined;
  }
  const demand = (call: Parameters<typeof attempt>[0]): number => attempt(call) ?? undecodable('damaged');
  return { words, result, attempt, demand };
}

/** It frees nothing, so give each file an instance of its own, whose memory goes with it. */
export function decodeHeic(heif: MainModule, bytes: Uint8Array): Decoded {
  const { words, result, attempt, demand } = caller(heif);
  const [context, start] = [heif._heif_context_alloc(), heif._malloc(bytes.length)];
  heif.HEAPU8.set(bytes, start);
  demand((error) => heif._heif_context_read_from_memory_without_copy(error, context, start, bytes.length, 0));
  const handle = demand((error, out) => heif._heif_context_get_primary_image_handle(error, context, out));
  const fullSize = {
    width: heif._heif_image_handle_get_width(handle),
    height: heif._heif_image_handle_get_height(handle),
  };
  checkPixelCount(fullSize);
  const channels = heif._heif_image_handle_has_alpha_channel(handle) ? 4 : 3;
  const chroma = channels === 4 ? rgbaChroma : rgbChroma;

  function tileOf(image: number): Tile {
    const plane = heif._heif_image_get_plane_readonly(image, interleavedChannel, result);
    return {
      data: heif.HEAPU8.subarray(plane),
      stride: words(result)[0] as number,
      channels,
      width: heif._heif_image_get_width(image, interleavedChannel),
      height: heif._heif_image_get_height(image, interleavedChannel),
    };
  }

  function inDisplayP3(): boolean {
    const length = heif._heif_image_handle_get_raw_color_profile_size(handle);
    if (length > 0) {
      const profile = heif._malloc(length);
      demand((error) => heif._heif_image_handle_get_raw_color_profile(error, handle, profile));
      return isDisplayP3(heif.HEAPU8.slice(profile, profile + length));
    }
    const nclx = attempt((error, out) => heif._heif_image_handle_get_nclx_color_profile(error, handle, out));
    return nclx !== undefined && words(nclx)[1] === displayP3Primaries;
  }

  demand((error, out) => heif._heif_image_handle_get_image_tiling(error, handle, 1, out));
  const [, columns = 1, rows = 1, width = 0, height = 0, , , top = 0, left = 0] = words(result);
  // libheif says rightly on which sides a turned grid overhangs the picture, but not by how much, nor where a crop lies.
  const overhang = [left && columns * width - fullSize.width, top && rows * height - fullSize.height] as const;
  const storedPixels = heif._heif_image_handle_get_ispe_width(handle) * heif._heif_image_handle_get_ispe_height(handle);
  const picture = mosaic(fullSize);
  if (columns * rows === 1 || storedPixels !== fullSize.width * fullSize.height) {
    picture.add(
      tileOf(demand((error, out) => heif._heif_decode_image(error, handle, out, rgbSpace, chroma, 0))),
      [0, 0],
    );
  } else {
    for (let index = 0; index < columns * rows; index++) {
      const [column, row] = [index % columns, Math.floor(index / columns)];
      const image = demand((error, out) =>
        heif._heif_image_handle_decode_image_tile(error, handle, out, rgbSpace, chroma, 0, column, row),
      );
      picture.add(tileOf(image), [column * width - overhang[0], row * height - overhang[1]]);
      heif._heif_image_release(image);
    }
  }
  const pixels = picture.finish();
  if (inDisplayP3()) fromDisplayP3(pixels.data);
  return { pixels, fullSize };
}
