// The ghosts. decide() is called when one of them enters a junction.
// game.ghost is its number, and game.tile the junction.

const STEPS = { u: [0, -1], d: [0, 1], l: [-1, 0], r: [1, 0] };

function decide(game) {
  const [x, y] = game.tile;
  const [toX, toY] = game.player.tile;
  function distance(move) {
    const [across, down] = STEPS[move];
    return Math.hypot(x + across - toX, y + down - toY);
  }
  const moves = game.legal.sort((a, b) => distance(a) - distance(b));
  mark(game.player.tile, "red");
  const isBlue = game.ghosts[game.ghost].mode === "frightened";
  return isBlue ? moves.at(-1) : moves[0];
}
