// Files to and from the user's disk.
import type { Translator } from "../languages/translator.js";
import { fileNameOf } from "../storage/names.js";

export function download(content: BlobPart, name: string): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(new Blob([content])),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** What the files that are made of a lot are named after. */
export function nameForFiles(t: Translator, name: string | undefined): string {
  return name ?? t("lot");
}

export function downloadLot(t: Translator, file: string, name: string | undefined): void {
  download(file, fileNameOf(nameForFiles(t, name)));
}

export function chooseFile(accept: string, use: (file: File) => void): void {
  choose({ accept }, ([file]) => file && use(file));
}

export function chooseFiles(accept: string, use: (files: File[]) => void): void {
  choose({ accept, multiple: true }, use);
}

function choose(options: { accept: string; multiple?: boolean }, use: (files: File[]) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", ...options });
  // iOS greys out a file whose extension it does not know, even a listed one. What is chosen is checked anyway.
  const listsExtensions = options.accept.startsWith(".");
  if (listsExtensions && navigator.maxTouchPoints > 0) input.removeAttribute("accept");
  input.addEventListener("change", () => use(Array.from(input.files ?? [])));
  input.click();
}
