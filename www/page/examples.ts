// The example lots. The build writes each again for every language, with its rooms and roofs named in that.
import { names, word } from "../api/phrase.js";
import { shippedFor } from "../languages/shipped.js";

export const EXAMPLES = {
  cottage: word("Cottage with dormers"),
  garden: word("Furnished, with a garden"),
  courtyard: word("Courtyard house"),
  hillside: word("Hillside house"),
  street: word("Street"),
  blockout: word("Level block-out"),
};

/** What things in them are called. */
export const NAMES = names("example", [
  "bedroom",
  "chalet",
  "floor",
  "hall",
  "kitchen",
  "main roof",
  "player",
  "porch",
  "sitting room",
  "wing",
]);

export function exampleAddress(file: string, tag: string): string {
  const language = shippedFor(tag) ?? "en";
  return language === "en" ? `examples/lots/${file}.json` : `examples/lots/${language}/${file}.json`;
}
