/** Bouton's strategy, implemented independently of the solver. Returns `[heap index, remaining size]`. */
export function bestMove(heaps, isMisere = false) {
  const moves = heaps.flatMap((size, heap) => Array.from({ length: size }, (_, remaining) => [heap, remaining]));
  const isWinning = ([heap, remaining]) => {
    const after = heaps.with(heap, remaining);
    return after.reduce((sum, size) => sum ^ size) === Number(isMisere && Math.max(...after) <= 1);
  };
  return moves.find(isWinning) ?? moves.at(-1);
}
