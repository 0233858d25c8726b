import { once } from 'node:events';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { Refusal } from '../../refusal.js';
import { type GolfDatabase, openGolf } from '../operations/database.js';
import { builtFile } from './assets.js';

/** Gives a function that starts each piece of work when the one before has ended, well or not. */
export function oneAtATime(): <Result>(work: () => Promise<Result>) => Promise<Result> {
  let idle: Promise<unknown> = Promise.resolve();
  return (work) => {
    const done = idle.then(work);
    idle = done.catch(() => {});
    return done;
  };
}

/** A body may be a whole database, so it is handed over and not copied. */
const bodyOf = (message: object): ArrayBuffer[] =>
  'body' in message && message.body instanceof ArrayBuffer ? [message.body] : [];

/** Answers one question at a time on a connection and a thread of its own, so that none holds up a score. */
export class Thread<Question extends object, Answer> {
  private worker: Worker | undefined;
  private readonly inTurn = oneAtATime();

  constructor(
    private readonly program: `${string}-worker.cjs`,
    private readonly db: GolfDatabase,
    private readonly setting: object,
  ) {}

  /** The first question starts the thread, as does the next after it fails. */
  readonly ask = (question: Question): Promise<Answer> =>
    this.inTurn(async () => {
      const options = { workerData: { path: this.db.sqlite.name, setting: this.setting } };
      this.worker ??= new Worker(builtFile(this.program), options).on('error', () => {
        this.worker = undefined;
      });
      this.worker.postMessage(question, bodyOf(question));
      return (await once(this.worker, 'message'))[0];
    });

  async stop(): Promise<void> {
    await this.worker?.terminate();
  }
}

/** What a `Thread`'s program calls. An error that escapes ends the thread, which reports it. */
export function answerQuestions<Setting, Question>(
  start: (db: GolfDatabase, setting: Setting) => (question: Question) => Promise<object>,
  onNote?: (note: string) => void,
): void {
  const { path, setting }: { path: string; setting: Setting } = workerData;
  const opened = openGolf(path, { ifMissing: new Refusal(`${path} is gone.`), onNote });
  const started = opened.then((db) => start(db, setting));
  parentPort?.on('message', async (question: Question) => {
    const answer = await (await started)(question);
    parentPort?.postMessage(answer, bodyOf(answer));
  });
}
