// Bytes as compressed text, for links and for what the page carries inside itself.

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** The alphabet is the one for URLs, and there is no padding. */
export function toBase64(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function deflate(text: string): Promise<Uint8Array> {
  const stream = new Response(text).body?.pipeThrough(new CompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Rejects if the bytes are damaged, or would make more than `most`. */
export function inflate(bytes: Uint8Array<ArrayBuffer>, most = Infinity): Promise<ArrayBuffer> {
  let total = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      total += chunk.length;
      if (total > most) throw new RangeError("too large");
      controller.enqueue(chunk);
    },
  });
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
  return new Response(stream).arrayBuffer();
}

/** Texts by their paths, as bundle.ts packs them. */
export async function unpackFiles(packed: string): Promise<Record<string, string>> {
  return JSON.parse(new TextDecoder().decode(await inflate(fromBase64(packed)))) as Record<string, string>;
}
