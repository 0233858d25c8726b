import { parentPort, workerData } from 'node:worker_threads';
import { Refusal } from '../../../refusal.js';
import { openGolf } from '../../operations/database.js';
import { deskRoutes, type Setting } from './routes.js';
import type { Answer, Question } from './thread.js';

// The program of a `DeskThread`. An error that escapes ends the thread, which reports it.

const { path, ...setting }: Setting & { path: string } = workerData;
const notes: string[] = [];
const routes = openGolf(path, {
  ifMissing: new Refusal(`${path} is gone.`),
  onNote: (note) => notes.push(note),
}).then((db) => deskRoutes(db, setting));

parentPort?.on('message', async ({ url, method, headers, body }: Question) => {
  const request = new Request(url, { method, headers, body: method === 'POST' ? body : null });
  const response = await (await routes).fetch(request);
  const answer: Answer = {
    status: response.status,
    headers: [...response.headers],
    body: await response.arrayBuffer(),
    notes: notes.splice(0),
  };
  parentPort?.postMessage(answer, [answer.body]);
});
