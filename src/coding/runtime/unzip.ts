/** The bytes of one of `PythonFiles`. */
export function unzipped(base64: string): Response {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  // In WebKit a worker with no origin cannot read a Blob.
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream('gzip')));
}
