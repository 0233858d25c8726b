const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Runs work that is told of Ctrl-C and may tidy up. A second Ctrl-C ends the process as usual. */
export async function untilInterrupted<Result>(
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const interrupt = (): void => controller.abort();
  for (const signal of SIGNALS) process.once(signal, interrupt);
  try {
    return await work(controller.signal);
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
