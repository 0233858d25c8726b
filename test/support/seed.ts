import fc from 'fast-check';

// A fixed seed makes every run the same. Set SEED to explore others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 18) });
