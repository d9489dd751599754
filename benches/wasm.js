// The part of benches/page.js that times the engine alone. It runs in the page, and draws nothing.

export async function measureEngine(maps) {
  const engine = await import("./wakka.js");
  const { memory } = await engine.default();
  const lines = [];
  const FRAME_MS = 16.5;

  const timed = (action) => {
    const start = performance.now();
    action();
    return performance.now() - start;
  };
  const percentile = (values, share) =>
    values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

  function record(config, frames) {
    const game = new engine.Game();
    game.load_map(maps.usual);
    game.load_config(`seed = 1\nlives = 99\n${config}`);
    game.key("KeyO");
    game.set_speed(1600);
    for (let frame = game.tick(0); frame.position < frames && frame.phase !== "game_over"; )
      frame = game.tick(100);
    return game;
  }

  function open(replay) {
    const game = new engine.Game();
    game.open(replay);
    return { game, ms: timed(() => game.continue_opening(2 ** 30)), length: game.tick(0).length };
  }

  const before = memory.buffer.byteLength;
  const hour = record("difficulty = 3", 3600_000 / FRAME_MS);
  const megabytes = (memory.buffer.byteLength - before) / 1e6;
  const replay = hour.replay();
  hour.watch();
  const { length } = hour.tick(0);
  const seeks = Array.from({ length: 500 }, (_, index) => timed(() => hour.seek((index * 104729) % length)));
  lines.push(
    `A game of ${((length * FRAME_MS) / 60000).toFixed(0)} minutes: history ${megabytes.toFixed(1)} MB, ` +
      `replay ${replay.length} bytes, slowest of 500 seeks ${Math.max(...seeks).toFixed(1)} ms`,
  );

  const rates = Array.from({ length: 9 }, () => {
    const { game, ms } = open(replay);
    game.free();
    return length / ms / 1000;
  });
  lines.push(`Engine, playing that game again: ${percentile(rates, 0.5).toFixed(1)} million frames a second`);

  // The clock is too coarse for one frame, so each is timed over many replays of it. A frame's
  // time is an upper bound for the decisions in it, and most frames hold none.
  const pack = open(
    record("difficulty = 5\nchase_seconds = 60\nscatter_seconds = 1\nfrightened_seconds = 1", 6000).replay(),
  ).game;
  const REPEATS = 12;
  const SNAPSHOT = 64;
  const upTo = (frame) =>
    timed(() => {
      for (let repeat = 0; repeat < REPEATS; repeat++) {
        pack.seek(0);
        pack.seek(frame);
      }
    }) / REPEATS;
  const costs = [];
  for (let frame = 0, last = 0; frame < 6000; frame++) {
    const total = Math.min(upTo(frame), upTo(frame));
    if (frame % SNAPSHOT) costs.push(total - last);
    last = total;
  }
  const deciding = costs.filter((ms) => ms > 0.025);
  lines.push(
    `Difficulty 5, the ${deciding.length} frames of 6000 with a search: median ${percentile(deciding, 0.5).toFixed(2)} ms, ` +
      `99th percentile ${percentile(deciding, 0.99).toFixed(2)} ms`,
  );

  const loads = Array.from({ length: 5 }, () => timed(() => hour.load_map(maps.large)));
  lines.push(`Loading a 256 × 256 map: ${percentile(loads, 0.5).toFixed(0)} ms`);
  return lines;
}
