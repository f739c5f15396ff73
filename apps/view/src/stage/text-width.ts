const context = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

/** In pixels. `font` is a weight and a size, as the style sheet sets them. */
export function widthOfText(text: string, font: string): number {
  context.font = `${font} system-ui, sans-serif`;
  return Math.ceil(context.measureText(text).width);
}
