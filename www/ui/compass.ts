// The ways that a slope or an edge can face.
import { word } from "../api/phrase.js";

/** Keys: within a label, by itself, and as the name of a slope. */
interface Facing {
  within: string;
  alone: string;
  slope: string;
}

const POINTS: Facing[] = [
  { within: word("north"), alone: word("North"), slope: word("North slope") },
  { within: word("north-east"), alone: word("North east"), slope: word("North east slope") },
  { within: word("east"), alone: word("East"), slope: word("East slope") },
  { within: word("south-east"), alone: word("South east"), slope: word("South east slope") },
  { within: word("south"), alone: word("South"), slope: word("South slope") },
  { within: word("south-west"), alone: word("South west"), slope: word("South west slope") },
  { within: word("west"), alone: word("West"), slope: word("West slope") },
  { within: word("north-west"), alone: word("North west"), slope: word("North west slope") },
];
const FLAT: Facing = { within: word("flat"), alone: word("Flat"), slope: word("Flat slope") };

export function facing(azimuth: number | null): Facing {
  return azimuth === null ? FLAT : (POINTS[Math.round(azimuth / 45) % POINTS.length] as Facing);
}
