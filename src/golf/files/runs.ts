export const NEWLINE = 10;
export const COLON = 58;
/** A name, a hole and a result. */
export const RUNS_PER_ENTRY = 3;
const [TAB, FORM_FEED, SPACE] = [9, 12, 32];

export const isSpace = (byte: number): boolean => byte === SPACE || (byte >= TAB && byte <= FORM_FEED);

const ENDS_RUN = new Uint8Array(256).map((_, byte) => Number(byte === COLON || isSpace(byte)));

/** A piece of a course file, cut at every colon and white space into runs of bytes, which may be empty. */
export class Runs {
  bytes: Buffer = Buffer.alloc(0);
  count = 0;
  hashes = new Int32Array(0);
  private ends = new Int32Array(0);

  /** The loop has no branch, since a wrong guess at each run's end would cost more than the rest of it. */
  cut(bytes: Buffer): void {
    if (bytes.length > this.ends.length) {
      this.ends = new Int32Array(2 * bytes.length);
      this.hashes = new Int32Array(2 * bytes.length);
    }
    const { ends, hashes } = this;
    let count = 0;
    for (let at = 0, hash = 0; at < bytes.length; at++) {
      const byte = bytes[at] as number;
      const isEnd = ENDS_RUN[byte] as number;
      ends[count] = at;
      hashes[count] = hash ^ (hash >>> 15);
      count += isEnd;
      hash = Math.imul(hash ^ byte, 0x01000193) & (isEnd - 1);
    }
    this.bytes = bytes;
    this.count = count;
  }

  start(run: number): number {
    return run === 0 ? 0 : this.end(run - 1) + 1;
  }

  end(run: number): number {
    return this.ends[run] as number;
  }

  isEmpty(run: number): boolean {
    return this.start(run) === this.end(run);
  }

  /** The colon or white space that ends a run. */
  after(run: number): number {
    return this.bytes[this.end(run)] as number;
  }

  text(first: number, last: number): string {
    return this.bytes.toString('utf8', this.start(first), this.end(last));
  }
}
