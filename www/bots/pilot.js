// A pilot. decide() is called on each tile that the player enters,
// and gives one of game.legal: "u", "d", "l" or "r".

function decide(game) {
  const [x, y] = game.tile;
  for (const move of game.legal) {
    const [toX, toY] = game.maze.exits[y][x][move];
    if (game.dots[toY][toX] !== " ") {
      mark([toX, toY], "lime");
      return move;
    }
  }
  log("No dot beside", game.tile);
  return game.legal[Math.floor(Math.random() * game.legal.length)];
}
