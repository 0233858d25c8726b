import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { Refusal } from '../refusal.js';

export class UnreadableFile extends Refusal {
  override name = 'UnreadableFile';
}

const CHUNK_BYTES = 1 << 16;

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file. Check its name and folder.',
  EACCES: 'you do not have permission to read it.',
};

/** A file to read, as long as it was when found, so that several passes over a growing one agree. */
export class InputFile {
  readonly size: number;

  constructor(readonly path: string) {
    const stats = this.attempt(() => statSync(path));
    if (!stats.isFile()) {
      const kind = stats.isDirectory() ? 'a folder' : 'not an ordinary file';
      throw new UnreadableFile(`Cannot read ${path}: it is ${kind}. Name a saved file.`);
    }
    this.size = stats.size;
  }

  *chunks(): Generator<Buffer> {
    const descriptor = this.attempt(() => openSync(this.path, 'r'));
    try {
      for (let at = 0; at < this.size; ) {
        const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, this.size - at));
        const read = this.attempt(() => readSync(descriptor, chunk, 0, chunk.length, at));
        if (read === 0) throw new UnreadableFile(`${this.path} shrank while it was being read. Try again.`);
        at += read;
        yield chunk.subarray(0, read);
      }
    } finally {
      closeSync(descriptor);
    }
  }

  /** The first bytes, which tell what kind of file it is. */
  head(): Buffer {
    const [first] = this.chunks();
    return first ?? Buffer.alloc(0);
  }

  private attempt<Result>(action: () => Result): Result {
    try {
      return action();
    } catch (error) {
      const { code = '', message } = error as NodeJS.ErrnoException;
      throw new UnreadableFile(`Cannot read ${this.path}: ${CAUSES[code] ?? message}`, { cause: error });
    }
  }
}
