// The few pieces of Markdown that the generated pages are made of.

/** @param {string} text */
export const code = (text) => `\`${text}\``;

/** A value as JavaScript would write it. @param {unknown} value */
export const literal = (value) => code(JSON.stringify(value));

/** A link to a call or a type. TypeDoc fails the build if there is none of that name. @param {string} name */
export const link = (name, text = name) => `{@link ${name} ${text}}`;

/** @param {string[]} blocks */
export const paragraphs = (...blocks) => blocks.filter(Boolean).join("\n\n");

/** @param {string[]} headings @param {string[][]} rows */
export function table(headings, rows) {
  const rule = headings.map(() => "---");
  return [headings, rule, ...rows].map((cells) => `| ${cells.map(onOneLine).join(" | ")} |`).join("\n");
}

/** @param {string} cell */
const onOneLine = (cell) => cell.replaceAll("\n", " ").replaceAll("|", "\\|");
