/** Timing and reporting for the benchmark. Each module exports `run({ paili, report })`. */

/** A seeded generator of integers below a bound. */
export function seededRandom(seed) {
  let state = seed;
  return (bound) => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * bound);
  };
}

export function shuffled(items, random) {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const pick = random(last + 1);
    [result[last], result[pick]] = [result[pick], result[last]];
  }
  return result;
}

export function percentile(values, share) {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

let loops = 0;

/** A loop compiled for one contestant alone, so that no call site is shared and made slow. */
function passOver(inputs, call) {
  const source = `// loop ${loops++}
    const kept = new Array(64);
    return () => {
      const start = performance.now();
      for (let i = 0; i < inputs.length; i++) kept[i & 63] = call(inputs[i], i);
      return ((performance.now() - start) * 1e6) / inputs.length;
    };`;
  return new Function('inputs', 'call', source)(inputs, call);
}

/** Nanoseconds a call with nothing warmed up: neither a cache nor the JIT. */
export const firstPass = (inputs, call) => passOver(inputs, call)();

/**
 * Times contestants `{ name: [inputs, call] }` in turns, so that all meet the same noise.
 * Gives `{ name: nanoseconds a call }`, the median pass after one to warm up.
 */
export function race(contestants, passes = 7) {
  const entries = Object.entries(contestants).map(([name, [inputs, call]]) => ({
    name,
    pass: passOver(inputs, call),
    times: [],
  }));
  for (let round = 0; round <= passes; round++) {
    for (const entry of entries) entry.times.push(entry.pass());
  }
  return Object.fromEntries(
    entries.map(({ name, times }) => [name, percentile(times.slice(1), 0.5)]),
  );
}

export function duration(nanoseconds) {
  if (nanoseconds < 1e3) return `${nanoseconds.toFixed(0)} ns`;
  if (nanoseconds < 1e6) return `${(nanoseconds / 1e3).toFixed(2)} µs`;
  return `${(nanoseconds / 1e6).toFixed(2)} ms`;
}

/** Prints rows, and remembers the targets that were missed. */
export function createReport() {
  const missed = [];
  function figure(name, text, target, met) {
    if (target && !met) missed.push(name);
    const verdict = target ? `  [target ${target}: ${met ? 'met' : 'MISSED'}]` : '';
    console.log(`  ${name.padEnd(38)} ${text}${verdict}`);
  }
  const against = (ours, peer, theirs) =>
    `${duration(ours).padStart(9)}  ${peer} ${duration(theirs)}`;
  return {
    missed,
    /** Any figure, with an optional target in words and whether it was met. */
    figure,
    /** paili should be at least `target` times as fast as the peer. */
    faster(name, ours, peer, theirs, target) {
      const text = `${against(ours, peer, theirs)}: ${(theirs / ours).toFixed(1)}x faster`;
      figure(name, text, target && `${target}x`, theirs / ours >= target);
    },
    /** paili should take at most `target` times as long as the peer. */
    within(name, ours, peer, theirs, target) {
      const text = `${against(ours, peer, theirs)}: ${(ours / theirs).toFixed(2)}x the time`;
      figure(name, text, target && `at most ${target}x`, ours / theirs <= target);
    },
  };
}

export function memoryInUse() {
  // The second pass frees the buffers that the first found dead.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
