// npm start [-- --port N]
import { parseArgs } from 'node:util';
import compression from '@polka/compression';
import { serve } from './serve.mjs';
import { site } from './site.mjs';

const { values } = parseArgs({ options: { port: { type: 'string', default: '8080' } } });
try {
  const { url } = await serve(site, Number(values.port), compression({ mimes: /text|javascript|json|xml|wasm/ }));
  console.log(`chesslens is at ${url}`);
} catch (error) {
  console.error(`Could not serve on port ${values.port} (${error}). Choose another: npm start -- --port 8081`);
  process.exitCode = 1;
}
