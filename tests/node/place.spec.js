import { expect, test } from "@playwright/test";
import { parsePlace } from "../../www/ui/place.ts";

test("a place reads the same however it is typed or copied", () => {
  const typed = [
    "51.5, -0.12",
    " 51.5 −0.12 ",
    "51.5,-0.12",
    "51,5; -0,12",
    "51.5° N, 0.12° W",
    "0.12w 51.5n",
    `51°30'00.0"N 0°07'12.0"W`,
    "51° 30′ N, 0° 7.2′ W",
  ];
  expect(typed.map(parsePlace)).toEqual(typed.map(() => ({ latitude: 51.5, longitude: -0.12 })));
  expect(["London", "51.5", "1, 2, 3"].map(parsePlace)).toEqual([undefined, undefined, undefined]);
});
