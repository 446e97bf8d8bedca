// What another app has sent by the device's share sheet. The service worker has kept it for this page.

/** @returns {Promise<File | undefined>} */
export async function takeShared() {
  const address = new URL(location.href);
  if (!address.searchParams.has("shared")) return undefined;
  address.searchParams.delete("shared");
  history.replaceState(history.state, "", address);
  const cacheName = `minesweeper-shared ${new URL("./", address)}`;
  const kept = await globalThis.caches?.match("shared", { cacheName });
  const content = await kept?.blob();
  await globalThis.caches?.delete(cacheName);
  return content && new File([content], decodeURIComponent(kept?.headers.get("Name") ?? ""));
}
