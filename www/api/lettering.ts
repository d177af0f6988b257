// The options of a plan or a report, as the core takes them.
import type { Lettering } from "../wasm/ridgepole.js";
import { invalid } from "./error.js";
import { object, only, plain } from "./guard.js";
import type { WordingOptions } from "./types.js";

export function letteringOf(options: WordingOptions | undefined): Lettering {
  const { units, language } = only(object(options ?? {}, "options"), ["units", "language"]);
  if (language !== undefined && typeof language?.lexicon !== "function")
    throw invalid("language", "must be what loadLanguage() resolves with");
  return plain({ units: units ?? undefined, lexicon: language?.lexicon() }, "");
}

/** Parts the options that say how something is written from those that say what it shows. */
export function lettered<Options extends WordingOptions>(
  options: Options | undefined,
): [Omit<Options, keyof WordingOptions>, Lettering] {
  const { units, language, ...rest } = object(options ?? ({} as Options), "options");
  return [plain(rest, ""), letteringOf({ units, language })];
}
