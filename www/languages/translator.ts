// `t`, the short way to a language's words.
import type { PhraseValues } from "../api/phrase.js";
import { titled } from "../api/words.js";
import type { Language } from "./language.js";

/** What tells apart the uses of one English text. */
export type Context =
  | "object"
  // What an entity is, such as "Gable roof".
  | "entity"
  // Of an object, such as its legs.
  | "part"
  // On the keyboard.
  | "key"
  | "material"
  | "choice"
  | "tool"
  | "style"
  | "category"
  | "handle"
  | "tab"
  // The name of a room or a roof in an example lot.
  | "example"
  // A kind of roof edge.
  | "edge"
  // For a place that is only a few letters wide.
  | "narrow"
  // The sentence about a lot that has no name.
  | "unnamed"
  // For someone who has no keys and no mouse.
  | "touch";

export interface Translator {
  (key: string, values?: PhraseValues): string;
  in(context: Context, key: string, values?: PhraseValues): string;
  /** A name such as "half-hip", whose key is "Half hip". */
  titled(context: Context, name: string): string;
  readonly language: Language;
}

/** `usual` is the context of the keys that are given none. */
export function translator(language: Language, usual?: Context): Translator {
  const say = (key: string, values?: PhraseValues): string => language.say(key, values, usual);
  return Object.assign(say, {
    in: (context: Context, key: string, values?: PhraseValues) => language.say(key, values, context),
    titled: (context: Context, name: string) => language.say(titled(name), {}, context),
    language,
  });
}
