// Starts the app.
import { define } from '../elements/parts/element.js';
import { ignoreSecondTaps } from '../elements/parts/second-tap.js';
import { returnToRecording } from './record/resume.js';
import { App } from './shell/app.js';

ignoreSecondTaps(document);
// This comes first, so that the way back to a recording does not pass the board's tab and fetch its models.
await returnToRecording();
define('chesslens-app', App);
