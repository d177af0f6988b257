// The example lots. The build writes each again for every language, with its rooms, roofs and views named in that.
import { names, word } from "../api/phrase.js";
import { shippedFor } from "../languages/shipped.js";

/** By the names of their files, in the order that the gallery shows them. */
export const EXAMPLES = {
  "queen-anne": word("Queen Anne villa"),
  observatory: word("Observatory by a pond"),
  inn: word("Thatched inn"),
  modern: word("House by the sea"),
  cabin: word("Cabin in the snow"),
  courtyard: word("Courtyard house"),
  "tea-house": word("Tea house and pagoda"),
  hillside: word("Hillside house"),
  garden: word("Furnished, with a garden"),
  terrace: word("Terrace of linked copies"),
  street: word("Street"),
  blockout: word("Level block-out"),
  cottage: word("Cottage with dormers"),
};

/** What things and saved views in them are called. */
export const NAMES = names("example", [
  "across the water",
  "among the books",
  "arcade",
  "at dusk",
  "at the start",
  "at the table",
  "bathroom",
  "bedroom",
  "bridge",
  "by the fire",
  "by the fountain",
  "checkpoint",
  "conservatory",
  "crate",
  "dining room",
  "floor",
  "from above",
  "from the garden",
  "from the keep",
  "from the lane",
  "from the meadow",
  "from the street",
  "gate",
  "goal",
  "guard",
  "guest room",
  "hall",
  "house",
  "in the morning",
  "key",
  "kitchen",
  "landing",
  "lava",
  "library",
  "lookout",
  "main roof",
  "observatory",
  "player",
  "porch",
  "prize",
  "sitting room",
  "stable",
  "study",
  "taproom",
  "tea room",
  "the sea view",
  "under the stars",
  "wing",
]);

export function exampleAddress(file: string, tag: string): string {
  const language = shippedFor(tag) ?? "en";
  return language === "en" ? `examples/lots/${file}.json` : `examples/lots/${language}/${file}.json`;
}
