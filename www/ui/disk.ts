// Files to and from the user's disk.

export function download(content: BlobPart, name: string): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(new Blob([content])),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function chooseFile(accept: string, use: (file: File) => void): void {
  choose({ accept }, ([file]) => file && use(file));
}

export function chooseFiles(accept: string, use: (files: File[]) => void): void {
  choose({ accept, multiple: true }, use);
}

function choose(options: { accept: string; multiple?: boolean }, use: (files: File[]) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", ...options });
  input.addEventListener("change", () => use(Array.from(input.files ?? [])));
  input.click();
}
