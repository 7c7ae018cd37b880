// Keeps the reader from answering, so that a test can act while a call is under way.
import assert from 'node:assert/strict';

/** Calls of that method wait from now on. What it resolves to lets them go, the latest first. */
export async function holdCalls(page, method, leastHeld = 1) {
  await page.evaluate((method) => {
    const [{ postMessage }, held] = [Worker.prototype, []];
    Worker.prototype.postMessage = function (message, ...rest) {
      const send = () => postMessage.call(this, message, ...rest);
      if (message.argumentList?.[0]?.value?.name === method) held.unshift(send);
      else send();
    };
    window.letGo = () => {
      Worker.prototype.postMessage = postMessage;
      for (const send of held) send();
      return held.length;
    };
  }, method);
  return async () => assert.ok((await page.evaluate(() => window.letGo())) >= leastHeld, 'some calls were held');
}
