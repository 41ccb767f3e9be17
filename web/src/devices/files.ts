/** Files and links that go to and come from the player. */

// No maze file is nearly so large. The referee states the exact limit itself.
const MOST_BYTES = 1024 * 1024;

export async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer());
}

export function saveFile(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}

/** Through the phone's own sheet if it has one. True if it went to the clipboard instead. */
export async function share(
  data: { url: string; title: string } | { text: string },
): Promise<boolean> {
  try {
    if (!("share" in (navigator as object))) {
      await navigator.clipboard.writeText("url" in data ? data.url : data.text);
      return true;
    }
    await navigator.share(data);
  } catch {
    // Closed or refused. It is on the screen too.
  }
  return false;
}
