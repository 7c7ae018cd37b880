// Starts the app.
import { define } from '../elements/parts/element.js';
import { ignoreSecondTaps } from '../elements/parts/second-tap.js';
import { resumeBooks } from './book/resume.js';
import { abridgedBook, restoredBook } from './book/stepped.js';
import { returnToRecording } from './record/resume.js';
import { restoredRecording } from './record/stepped.js';
import { App } from './shell/app.js';
import { abridgers, restorers } from './store/changes.js';

restorers.recording = restoredRecording;
restorers.book = restoredBook;
abridgers.book = abridgedBook;
ignoreSecondTaps(document);
// This comes first, so that the way back to a recording does not pass the board's tab and fetch its models.
await returnToRecording();
define('chesslens-app', App);
// A book that cannot go on now does when it is opened.
resumeBooks().catch(() => undefined);
