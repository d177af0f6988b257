// Times are medians in milliseconds.
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Times several pieces of work by turns, so that a busy moment on the machine hits them alike. Each is a function of a
 * number that never repeats, with how often to call it in a round: the browser's clock is too coarse for quick work.
 * The first third of the rounds only warms the code up.
 */
export async function timeByTurns(works, rounds = 15) {
  const times = works.map(() => []);
  let turn = 0;
  for (let round = 0; round < rounds; round++) {
    for (const [index, [work, batch]] of works.entries()) {
      const start = performance.now();
      // oxlint-disable-next-line no-await-in-loop -- each call is timed alone
      for (let call = 0; call < batch; call++) await work(turn++);
      if (round >= rounds / 3) times[index].push((performance.now() - start) / batch);
    }
  }
  return times.map(median);
}

/** Like `map`, for work that must not overlap. */
export async function inTurn(items, work) {
  const results = [];
  // oxlint-disable-next-line no-await-in-loop -- each is timed alone
  for (const item of items) results.push(await work(item));
  return results;
}

/** Goes to and fro, and never comes back to a place soon enough for anything kept to help. */
export const sway = (turn, most) => ((turn * 7) % 199) * (most / 199);
