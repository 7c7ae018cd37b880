// What fingers do, sent through the browser's own touch handling, so that it scrolls and counts taps as a phone would.
import { setTimeout as pause } from 'node:timers/promises';

export async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Two taps on one spot, whatever has come to lie there by the second. It resolves when taps count again. */
export async function doubleTap(locator, gapMs = 120) {
  await locator.tap({ trial: true });
  const { x, y } = await centreOf(locator);
  await locator.page().touchscreen.tap(x, y);
  await pause(gapMs);
  await locator.page().touchscreen.tap(x, y);
  await pause(600);
}

/** A finger comes down on the locator, waits `holdMs`, and slides by so many pixels. */
export async function swipe(locator, [byX, byY], holdMs = 0) {
  const { x, y } = await centreOf(locator);
  const session = await locator.page().context().newCDPSession(locator.page());
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  // They are not awaited one by one, since a busy machine would make a long press of the pause between them.
  const sent = [touch('touchStart', { x, y })];
  if (holdMs) await Promise.all([sent[0], pause(holdMs)]);
  for (let step = 1; step <= 8; step++)
    sent.push(touch('touchMove', { x: x + (byX * step) / 8, y: y + (byY * step) / 8 }));
  await Promise.all(sent);
  await touch('touchEnd');
  await session.detach();
}
