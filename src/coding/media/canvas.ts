/** Canvases that are never shown. */
const JPEG_QUALITY = 0.88;

export function contextOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

export async function fileOf(
  canvas: HTMLCanvasElement,
  type: string,
): Promise<Uint8Array<ArrayBuffer>> {
  const blob = await new Promise<Blob | null>((resolve) =>
    canvas.toBlob(resolve, type, JPEG_QUALITY),
  );
  return new Uint8Array(await (blob ?? new Blob()).arrayBuffer());
}
