/** The peer: a careful recursive win check on 34 counts, with one wild kind. Standard shape only. */
const counts = new Int32Array(34);

/** Puts the lowest tile in each meld or pair that could hold it, spending wilds on the gaps. */
function completes(from, wilds, needsPair) {
  let tile = from;
  while (tile < 34 && counts[tile] === 0) tile++;
  if (tile === 34) return true;
  const held = counts[tile];
  let found = false;
  for (let size = 3; size >= (needsPair ? 2 : 3) && !found; size--) {
    const used = held < size ? held : size;
    if (size - used > wilds) continue;
    counts[tile] -= used;
    found = completes(tile, wilds - size + used, needsPair && size === 3);
    counts[tile] += used;
  }
  if (found || tile >= 27) return found;
  const rank = tile % 9;
  const second = rank < 8 && counts[tile + 1] > 0 ? 1 : 0;
  const third = rank < 7 && counts[tile + 2] > 0 ? 1 : 0;
  if (second + third === 0 || 2 - second - third > wilds) return false;
  counts[tile]--;
  counts[tile + 1] -= second;
  counts[tile + 2] -= third;
  found = completes(tile, wilds - 2 + second + third, needsPair);
  counts[tile]++;
  counts[tile + 1] += second;
  counts[tile + 2] += third;
  return found;
}

/** Counts the natural tiles and returns the number of wilds. */
function count(tiles, wild) {
  counts.fill(0);
  let wilds = 0;
  for (let i = 0; i < tiles.length; i++) {
    if (tiles[i] === wild) wilds++;
    else counts[tiles[i]]++;
  }
  return wilds;
}

export function recursiveCanWin(tiles, wild = -1) {
  return completes(0, count(tiles, wild), true);
}

export function recursiveTingList(tiles, wild = -1) {
  const wilds = count(tiles, wild);
  const waits = [];
  for (let tile = 0; tile < 34; tile++) {
    if (tile === wild) {
      if (wilds < 4 && completes(0, wilds + 1, true)) waits.push(tile);
    } else if (counts[tile] < 4) {
      counts[tile]++;
      if (completes(0, wilds, true)) waits.push(tile);
      counts[tile]--;
    }
  }
  return waits;
}
