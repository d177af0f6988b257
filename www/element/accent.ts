// The host's accent colour, for what is drawn into the canvas.

type Colour = [number, number, number];

/** CSS has many ways to write a colour, and a canvas turns any of them into sRGB. */
function inSrgb(colour: string): Colour {
  const context = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = context.getImageData(0, 0, 1, 1).data;
  return [red, green, blue];
}

export class Accent {
  #known: { written: string; colour: Colour } | undefined;

  /** The style sheet gives `probe` the accent as its `accent-color`. */
  constructor(readonly probe: HTMLElement) {}

  /** Null unless the host has set one. */
  read(): Colour | null {
    const style = getComputedStyle(this.probe);
    if (!style.getPropertyValue("--ridgepole-accent")) return null;
    if (this.#known?.written !== style.accentColor)
      this.#known = { written: style.accentColor, colour: inSrgb(style.accentColor) };
    return this.#known.colour;
  }
}
