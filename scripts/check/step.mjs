// step.mjs NAME: does the work of one step.
import { stepNamed } from './steps.mjs';

await stepNamed(process.argv[2]).work();
