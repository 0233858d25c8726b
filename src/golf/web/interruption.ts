const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const ignore = (): void => {};

/**
 * Runs work that is told of Ctrl-C, or that its window was closed, and may tidy up. A second Ctrl-C ends
 * the process as usual.
 */
export async function untilInterrupted<Result>(
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const interrupt = (signal: NodeJS.Signals): void => {
    // A window that closes hangs up twice, itself and through its shell, and takes no more output.
    if (signal === 'SIGHUP') {
      process.on(signal, ignore);
      for (const stream of [process.stdout, process.stderr])
        stream.removeAllListeners('error').on('error', ignore);
    }
    process.off(signal, interrupt);
    controller.abort();
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    return await work(controller.signal);
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
