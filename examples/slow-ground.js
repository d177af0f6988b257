import { Lot, init } from "../dist/element.js";

await init();
const lot = new Lot({ width: 95, depth: 95 });
const hills = (x, z) =>
  Math.sin((x * Math.PI) / 95) * Math.sin((z * Math.PI) / 95) * (4 + 3 * Math.sin(x / 8) * Math.cos(z / 11));

// A real source would fetch the chunk here.
lot.setGroundSource(async ({ column, row, size }) => {
  await new Promise((resolve) => setTimeout(resolve, 1000 + 500 * (column + 3 * row)));
  return Array.from({ length: size * size }, (_, index) =>
    hills(column * size + (index % size), row * size + Math.floor(index / size)),
  );
});

const element = Object.assign(document.querySelector("ridgepole-lot"), {
  lot,
  tool: "raise",
  camera: { distance: 130 },
});
setInterval(() => (document.querySelector("output").value = `Waiting: ${element.lot.waitingSteps()}`), 200);
