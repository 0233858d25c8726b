import { parentPort, workerData } from 'node:worker_threads';
import { Refusal } from '../../../refusal.js';
import { openGolf } from '../../operations/database.js';
import type { Assignment } from './render-thread.js';
import { rendererOn } from './renderer.js';

// The program of a `RenderThread`. An error that escapes ends the thread, which reports it.

const { path, front, mostEffort }: Assignment = workerData;
const renderer = openGolf(path, { ifMissing: new Refusal(`${path} is gone.`) }).then((db) =>
  rendererOn(db, front, mostEffort),
);

parentPort?.on('message', async (requests: string[]) => {
  parentPort?.postMessage(await (await renderer)(requests));
});
